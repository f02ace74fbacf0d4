"""Wide buttons with room for a line of explanation, and the switch that is one of them."""

from dataclasses import KW_ONLY, dataclass
from functools import partial

import pygame

from supertrash.stage import shapes
from supertrash.stage.controls import Button
from supertrash.stage.text import lettering
from supertrash.stage.theme import GRASS, INK, SAND, WHITE, Viewport
from supertrash.stage.widgets import Picture
from supertrash.words import Text


@dataclass(eq=False)
class Explained(Button):
    """A wide button with a line of explanation under its label."""

    _: KW_ONLY
    detail: Text = ""
    icon_aspect = 1.0

    def draw_icon(self, surface: pygame.Surface, area: pygame.Rect, viewport: Viewport) -> None:
        Picture(area, self.icon).draw(surface, viewport)

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        width = min(round(face.height * self.icon_aspect), face.width * 2 // 5)
        icon = face.move_to(width=width)
        self.draw_icon(surface, icon.inflate(-viewport.px(10), -viewport.px(4)), viewport)
        left = icon.right + viewport.px(8)
        room, ink = face.right - left - viewport.px(4), viewport.colour(INK)
        write = partial(lettering, colour=ink, align="left")
        share = 0.45 if self.detail else 1
        box = room, round(face.height * share)
        lines = [write(self.label, box, viewport.text_px(self.size), heavy=True)]
        if self.detail:
            box = room, face.height - lines[0].height
            lines.append(write(self.detail, box, viewport.text_px(20)))
        top = face.centery - sum(line.height for line in lines) // 2
        for line in lines:
            top = surface.blit(line, (left, top)).bottom


@dataclass(eq=False)
class Switch(Explained):
    """Something that is on or off: its knob moves across and shows a tick or a cross."""

    _: KW_ONLY
    on: bool = False

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        track = pygame.Rect(0, 0, viewport.px(66), viewport.px(36))
        track.midright = face.right - viewport.px(4), face.centery
        rest = pygame.Rect(face.topleft, (track.left - face.left - viewport.px(6), face.height))
        super().draw_face(surface, rest, viewport)
        surface.blit(shapes.cached_slab(track.size, GRASS if self.on else SAND, viewport), track)
        knob = pygame.Rect(track.topleft, (track.height, track.height))
        if self.on:
            knob.right = track.right
        surface.blit(shapes.disc(knob.width, WHITE, viewport), knob)
        mark = knob.scale_by(0.6 if self.on else 0.4)
        Picture(mark, "icons/tick" if self.on else "icons/close").draw(surface, viewport)
