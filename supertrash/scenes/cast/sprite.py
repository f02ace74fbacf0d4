"""An animal at the table, as a sprite. Menus use `Actor`, which draws its pose at once."""

from concurrent.futures import Future
from typing import NamedTuple

import pygame

from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.cast.drawing import Frame
from supertrash.scenes.cast.pose import Pose
from supertrash.stage import cache
from supertrash.stage.art import picture
from supertrash.stage.geometry import Point
from supertrash.stage.sprites import Placing, Sprite


class ActorLook(NamedTuple):
    """Who is shown, how, and at what size."""

    frame: Frame
    costume: Costume
    width: int

    def load_ahead(self, *poses: Pose) -> list[cache.PendingPicture]:
        """Has the parts of these poses drawn ahead. They stay cached while the result is kept."""
        return [picture.ahead(*part) for part in self.frame.needs(self.costume, poses, self.width)]

    def still_ahead(self) -> cache.PendingPicture:
        """Has the animal drawn once at rest, which leaves its parts in the cache."""
        return cache.painter.submit(self.frame.render, self.costume, Pose(), self.width)


class _Figure(NamedTuple):
    role: ActorLook
    pose: Pose
    picture: pygame.Surface
    anchor: Point
    """As shares of the picture's width and height."""


class ActorSprite(Sprite):
    """Shows its last pose until the painter's thread has drawn the next one."""

    _figure: _Figure | None = None
    _pending: Future[_Figure] | None = None
    _at: Placing | None = None

    @property
    def role(self) -> ActorLook | None:
        return self._figure.role if self._figure else None

    @property
    def pose(self) -> Pose | None:
        return self._figure.pose if self._figure else None

    def act(self, role: ActorLook, pose: Pose, at: Placing) -> bool:
        """Returns whether it has taken up the pose. If not, ask again in the next frame."""
        figure = self._figure
        if figure is None or figure.role != role:
            figure, self._pending = _assemble(role, pose), None
        elif figure.pose != pose and self._pending is None:
            self._pending = cache.painter.submit(_assemble, role, pose)
        if self._pending and self._pending.cancelled():
            self._pending = None
        elif self._pending and self._pending.done():
            figure, self._pending = self._pending.result(), None
        if figure is not self._figure or at != self._at:
            self._figure, self._at = figure, at
            self.place(figure.picture, at, figure.anchor)
        return figure.pose == pose and self._pending is None


def _assemble(role: ActorLook, pose: Pose) -> _Figure:
    frame, costume, width = role
    extent = frame.extent(costume, pose, width)
    whole = pygame.Surface(extent.size, pygame.SRCALPHA)
    frame.draw(whole, (-extent.x, -extent.y), costume, pose, width)
    return _Figure(role, pose, whole, (-extent.x / extent.width, -extent.y / extent.height))
