"""Buttons that show a person as their animal, and the one that changes the current child."""

from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.model.seats import Seat
from supertrash.play.progress import current_child
from supertrash.scenes import routes
from supertrash.scenes.cast import drawing
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.pose import Mood
from supertrash.scenes.services import Services
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.controls import Button
from supertrash.stage.text import lettering
from supertrash.stage.theme import INK, Viewport
from supertrash.words import album as words


@dataclass(eq=False)
class ChildButton(Button):
    """The head of whoever is in `seat`, over its label. `badge` names a small picture."""

    seat: Seat
    badge: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.fill = costume_of(self.seat).tint

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        head = face.inflate(viewport.px(6), viewport.px(8))
        if not self.icon_only:
            room, size = (face.width, face.height // 5), viewport.text_px(self.size)
            name = lettering(self.label, room, size, viewport.colour(INK), heavy=True)
            surface.blit(name, name.get_rect(center=(face.centerx, face.bottom - room[1] / 2)))
            head.height -= room[1] + viewport.px(6)
        mood = Mood.DELIGHTED if self.selected or self.lift > 0 else Mood.CALM
        portrait = drawing.portrait(costume_of(self.seat), mood, min(head.size))
        draw_centred(surface, portrait, head.center)
        if self.badge:
            side = round(face.height * 0.55)
            corner = face.right - side / 8, face.bottom - side / 8
            draw_centred(surface, picture(self.badge, (side, side)), corner)


def child_button(services: Services, rect: pygame.Rect) -> Button:
    """Shows the current child, and leads to a choice of another. Read them again in `shown`."""
    choose = partial(services.router.push, routes.ChildPicker())
    seat = current_child(services.store)
    head = drawing.face(costume_of(seat))
    return ChildButton(
        rect, words.WHO, head, choose, seat, "icons/players", id="child", icon_only=True
    )
