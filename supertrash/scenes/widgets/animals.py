"""Animals on a menu: whole, as a badge, and as the button that chooses whose journey it is."""

from dataclasses import KW_ONLY, dataclass
from functools import partial

import pygame

from supertrash.play.progress import current_child
from supertrash.scenes import routes
from supertrash.scenes.cast import acting, drawing
from supertrash.scenes.cast.acting import STILLS, Mood, Pose
from supertrash.scenes.cast.actors import Actor, standing_in
from supertrash.scenes.cast.costume import Costume, costume_of
from supertrash.scenes.services import Services
from supertrash.stage.draw import Viewport, draw_centred, picture, shapes
from supertrash.stage.tween import AT_REST, Tween
from supertrash.stage.ui import Button, Widget
from supertrash.words import Text
from supertrash.words import journey as words

HOP = 0.5
"""Seconds that one hop takes."""


@dataclass(eq=False)
class StandingAnimal(Widget):
    """A still `Actor` in `rect`. It springs up on `arrival` and jumps on `hop`."""

    costume: Costume
    mood: Mood = Mood.CALM
    _: KW_ONLY
    hop: Tween = AT_REST
    arrival: Tween = AT_REST
    name: Text = ""

    @property
    def written(self) -> Text:
        return self.name

    def _pose(self) -> Pose:
        if 0 < self.hop.value < 1:
            return acting.jumping(STILLS[Mood.DELIGHTED], self.hop.value * HOP, HOP, 24)
        return STILLS[self.mood]

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        actor = Actor(standing_in(self.rect), self.costume, self._pose, arrival=self.arrival)
        actor.draw(surface, viewport)


@dataclass(eq=False)
class Portrait(Widget):
    """An animal's head on a disc of its colour, which shows whose something is."""

    costume: Costume
    mood: Mood = Mood.CALM

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        side = min(self.rect.size)
        disc = shapes.disc(round(side * 0.92), self.costume.tint, viewport)
        draw_centred(surface, disc, (self.rect.centerx, self.rect.centery + side * 0.04))
        draw_centred(surface, drawing.portrait(self.costume, self.mood, side), self.rect.center)


@dataclass(eq=False)
class _ChildButton(Button):
    """A child's head, with its icon in the corner."""

    costume: Costume

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        head = face.inflate(viewport.px(6), viewport.px(8))
        mood = Mood.DELIGHTED if self.lift > 0 else Mood.CALM
        draw_centred(surface, drawing.portrait(self.costume, mood, min(head.size)), head.center)
        side = round(face.height * 0.55)
        corner = face.right - side / 8, face.bottom - side / 8
        draw_centred(surface, picture(self.icon, (side, side)), corner)


def child_button(services: Services, rect: pygame.Rect) -> Button:
    """Opens the choice of child. The screen must read the current child again in `shown`."""
    choose = partial(services.router.push, routes.Travellers())
    costume = costume_of(current_child(services.store))
    return _ChildButton(
        rect,
        words.WHO,
        "icons/players",
        choose,
        costume,
        id="child",
        fill=costume.tint,
        icon_only=True,
    )
