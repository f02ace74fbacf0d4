"""Wide buttons with room for a line of explanation, and switches."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

import pygame

from supertrash.stage import shapes
from supertrash.stage.controls import Button, Role
from supertrash.stage.layout import (
    FILL,
    Layout,
)
from supertrash.stage.text import lettering
from supertrash.stage.theme import GRASS, INK, SAND, WHITE, Viewport
from supertrash.stage.widgets import Picture, Widget
from supertrash.words import Text

_ART_ASPECT = 1.36


@dataclass(eq=False)
class Explained(Button):
    """A wide button with a line of explanation under its label."""

    _: KW_ONLY
    art: Callable[[pygame.Rect], Widget] | None = None
    """Makes a wider picture, to go in place of the icon."""

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        _draw_explained(self, self.detail, surface, face, viewport, self.art)


@dataclass(eq=False)
class Switch(Button):
    """Something that is on or off: its knob moves across and shows a tick or a cross."""

    _: KW_ONLY
    on: bool = False

    @property
    def role(self) -> Role:
        return Role.SWITCH

    @property
    def value(self) -> bool:
        return self.on

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        layout = Layout(viewport)
        rest, end = layout.columns(face, FILL, 66, gap=6)
        track = layout.box(end, height=36)
        _draw_explained(self, self.detail, surface, rest, viewport)
        surface.blit(shapes.cached_slab(track.size, GRASS if self.on else SAND, viewport), track)
        knob = pygame.Rect(track.topleft, (track.height, track.height))
        if self.on:
            knob.right = track.right
        surface.blit(shapes.disc(knob.width, WHITE, viewport), knob)
        mark = knob.scale_by(0.6 if self.on else 0.4)
        Picture(mark, "icons/tick" if self.on else "icons/close").draw(surface, viewport)


def _draw_explained(
    button: Button,
    detail: Text,
    surface: pygame.Surface,
    face: pygame.Rect,
    viewport: Viewport,
    art: Callable[[pygame.Rect], Widget] | None = None,
) -> None:
    width = min(round(face.height * (_ART_ASPECT if art else 1)), face.width * 2 // 5)
    icon = face.move_to(width=width)
    place = icon.inflate(-viewport.px(10), -viewport.px(4))
    (art(place) if art else Picture(place, button.icon)).draw(surface, viewport)
    left = icon.right + viewport.px(8)
    room, ink = face.right - left - viewport.px(4), viewport.colour(INK)
    write = partial(lettering, colour=ink, align="left")
    box = room, round(face.height * (0.45 if detail else 1))
    lines = [write(button.label, box, viewport.text_px(button.size), heavy=True)]
    if detail:
        box = room, face.height - lines[0].height
        lines.append(write(detail, box, viewport.text_px(20)))
    top = face.centery - sum(line.height for line in lines) // 2
    for line in lines:
        top = surface.blit(line, (left, top)).bottom
