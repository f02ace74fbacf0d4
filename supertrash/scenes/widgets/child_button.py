"""The button that shows the current child, and leads to a choice of another."""

from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.play.progress import current_child
from supertrash.scenes import routes
from supertrash.scenes.cast import drawing
from supertrash.scenes.cast.costume import Costume, costume_of
from supertrash.scenes.cast.pose import Mood
from supertrash.scenes.services import Services
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.controls import Button
from supertrash.stage.theme import Viewport
from supertrash.words import journey as words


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
    """A screen that has this button must read the current child again in its `shown`."""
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
