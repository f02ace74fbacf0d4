"""Animals that act: as widgets in a menu's troupe, and as sprites at the table."""

import math
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import NamedTuple

import pygame

from supertrash.scenes.cast import acting
from supertrash.scenes.cast.acting import Pose
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.cast.drawing import FIGURE, FIGURE_ASPECT, Frame
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.draw import (
    INK,
    PendingPicture,
    Point,
    Viewport,
    cache,
    cached,
    draw_centred,
    picture,
    shapes,
)
from supertrash.stage.input import InputEvent
from supertrash.stage.tween import AT_REST, Cue, Timeline, Tween, overshoot
from supertrash.stage.ui import Placing, Sprite, Widget

STILL_AFTER = 29.0
"""Seconds without input after which nothing moves."""


@dataclass(eq=False)
class Actor(Widget):
    """An animal as wide as `rect`, anchored to the middle of its bottom edge.

    Raised arms, hats and hops may reach outside `rect`, but never outside `room`.
    """

    costume: Costume
    act: Callable[[], Pose]
    """Gives its pose at this moment."""
    _: KW_ONLY
    frame: Frame = FIGURE
    arrival: Tween = AT_REST
    drawn: Pose | None = field(default=None, init=False)

    @property
    def room(self) -> pygame.Rect:
        return self.frame.rect(self.rect.midbottom, self.rect.width)

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        self.drawn = pose = self.act()
        grown, width, anchor = overshoot(self.arrival.value), self.rect.width, self.rect.midbottom
        if grown < 0.01:
            return
        if self.frame is FIGURE:
            draw_centred(surface, _shadow(width), (anchor[0], anchor[1] - width / 40), scale=grown)
        if self.arrival.done:
            self.frame.draw(surface, anchor, self.costume, pose, width)
        else:
            centre = anchor + (pygame.Vector2(self.room.center) - anchor) * grown
            image = self.frame.render(self.costume, pose, width)
            draw_centred(surface, pygame.transform.scale_by(image, grown), centre)


def standing_in(area: pygame.Rect) -> pygame.Rect:
    """The largest place for a whole animal that stands on the bottom of `area`."""
    width = min(area.width, int(area.height / FIGURE_ASPECT))
    return pygame.Rect(0, 0, width, int(width * FIGURE_ASPECT)).move_to(midbottom=area.midbottom)


class _Reaction(NamedTuple):
    start: Cue
    act: Callable[[float], Pose]
    seconds: float


class Troupe:
    """Gives the current pose of each of a screen's animals, by `id`."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._stirred = timeline.cue()
        self._reactions: dict[Hashable, _Reaction] = {}

    def stir(self) -> None:
        self._stirred = self._timeline.cue()

    @property
    def is_still(self) -> bool:
        return self._timeline.reduced_motion or self._stirred.elapsed >= STILL_AFTER

    def react(
        self,
        id: Hashable,
        act: Callable[[float], Pose],
        seconds: float = acting.REACTION,
        delay: float = 0,
    ) -> None:
        self._reactions[id] = _Reaction(self._timeline.cue().later(delay), act, seconds)

    def act(self, id: Hashable, seed: int, rest: Pose | None = None) -> Callable[[], Pose]:
        """The function to give an `Actor`. Animals with different seeds idle out of step."""
        return partial(self._pose, id, seed, rest or Pose())

    def _pose(self, id: Hashable, seed: int, rest: Pose) -> Pose:
        timeline, reaction = self._timeline, self._reactions.get(id)
        if self.is_still:
            return rest
        if reaction and 0 <= reaction.start.elapsed < reaction.seconds:
            return reaction.act(reaction.start.elapsed)
        # They all move on the same beats, so that fewer frames are drawn.
        idle = acting.idle(
            math.floor(timeline.now * acting.IDLE_RATE) / acting.IDLE_RATE + 0.01, seed
        )
        eyes = rest.eyes if idle.eyes is Pose().eyes else idle.eyes
        return rest._replace(eyes=eyes, nod=idle.nod, tail=idle.tail)


class TroupeScreen(Screen):
    """A screen with `Actor` widgets, each of which is drawn again only when its pose changes."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.troupe = Troupe(self.timeline)

    @property
    def actors(self) -> list[Actor]:
        return [widget for widget in self.widgets if isinstance(widget, Actor)]

    def prepare(self) -> Iterator[PendingPicture | None]:
        for actor in self.actors:
            for request in actor.frame.needs(actor.costume, [actor.act()], actor.rect.width):
                picture(*request)
                yield None
        yield from super().prepare()

    def come_to_top(self, *, show_focus: bool) -> None:
        self.troupe.stir()
        super().come_to_top(show_focus=show_focus)

    def handle(self, event: InputEvent) -> None:
        self.troupe.stir()
        super().handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        for actor in self.actors:
            if actor.act() != actor.drawn:
                self.redraw(actor.room)


@cached
def _shadow(width: int) -> pygame.Surface:
    across, down = width * 0.36, width * 0.06
    return shapes.from_svg(
        (round(2 * across), round(2 * down)),
        f'<ellipse cx="{across}" cy="{down}" rx="{across}" ry="{down}"'
        f' fill="{INK}" opacity="0.2"/>',
    )


class ActorLook(NamedTuple):
    """An actor's framing, costume and width."""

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
