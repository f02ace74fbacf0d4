"""An animal as a sprite."""

import pygame

from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.cast.drawing import Frame
from supertrash.scenes.cast.pose import Pose
from supertrash.stage.art import picture
from supertrash.stage.cache import Coming
from supertrash.stage.geometry import Point
from supertrash.stage.sprites import Placing, Sprite


def load_ahead(frame: Frame, costume: Costume, poses: list[Pose], width: int) -> list[Coming]:
    return [picture.ahead(*part) for part in frame.needs(costume, poses, width)]


class ActorSprite(Sprite):
    """It keeps its last pose until the painter's thread has drawn the parts of the next."""

    acted: tuple[Frame, Costume, int, Pose] | None = None
    _figure = pygame.Surface((0, 0))
    _at: Placing | None = None
    _anchor: Point = (0, 0)

    @property
    def pose(self) -> Pose | None:
        return self.acted[3] if self.acted else None

    def act(self, frame: Frame, costume: Costume, pose: Pose, width: int, at: Placing) -> bool:
        """Returns whether it could take up the pose. If not, ask again in the next frame."""
        wanted = frame, costume, width, pose
        if (wanted, at) == (self.acted, self._at):
            return True
        if wanted != self.acted:
            parts = frame.needs(costume, [pose], width)
            is_ready = sum(picture.is_ready(*part) for part in parts) == len(parts)
            if is_ready or not self.acted or self.acted[:3] != wanted[:3]:
                self.acted, extent = wanted, frame.extent(costume, pose, width)
                self._figure = pygame.Surface(extent.size, pygame.SRCALPHA)
                frame.draw(self._figure, (-extent.x, -extent.y), costume, pose, width)
                self._anchor = -extent.x / extent.width, -extent.y / extent.height
        self._at = at
        self.place(self._figure, at, self._anchor)
        return wanted == self.acted
