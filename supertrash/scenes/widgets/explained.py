"""A switch, with room for a line of explanation."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

import pygame

from supertrash.stage import shapes
from supertrash.stage.controls import Button, Role
from supertrash.stage.layout import FILL, Layout
from supertrash.stage.text import lettering
from supertrash.stage.theme import GRASS, INK, SAND, WHITE, Viewport
from supertrash.stage.widgets import Picture


@dataclass(eq=False)
class Switch(Button):
    """Something that is on or off: its knob moves across and shows a tick or a cross."""

    _: KW_ONLY
    on: bool = False
    draw_state: "Callable[[Switch, pygame.Surface, pygame.Rect, Viewport], None] | None" = None
    """Draws the face in place of the words and the knob."""

    @property
    def role(self) -> Role:
        return Role.SWITCH

    @property
    def value(self) -> bool:
        return self.on

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        if self.draw_state:
            self.draw_state(self, surface, face, viewport)
            return
        layout = Layout(viewport)
        rest, end = layout.columns(face, FILL, 66, gap=6)
        track = layout.box(end, height=36)
        self._draw_words(surface, rest, viewport)
        surface.blit(shapes.cached_slab(track.size, GRASS if self.on else SAND, viewport), track)
        knob = pygame.Rect(track.topleft, (track.height, track.height))
        if self.on:
            knob.right = track.right
        surface.blit(shapes.disc(knob.width, WHITE, viewport), knob)
        mark = knob.scale_by(0.6 if self.on else 0.4)
        Picture(mark, "icons/tick" if self.on else "icons/close").draw(surface, viewport)

    def _draw_words(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        icon = face.move_to(width=min(face.height, face.width * 2 // 5))
        Picture(icon.inflate(-viewport.px(10), -viewport.px(4)), self.icon).draw(surface, viewport)
        left = icon.right + viewport.px(8)
        room, ink = face.right - left - viewport.px(4), viewport.colour(INK)
        write = partial(lettering, colour=ink, align="left")
        box = room, round(face.height * (0.45 if self.detail else 1))
        lines = [write(self.label, box, viewport.text_px(self.size), heavy=True)]
        if self.detail:
            lines.append(
                write(self.detail, (room, face.height - lines[0].height), viewport.text_px(20))
            )
        top = face.centery - sum(line.height for line in lines) // 2
        for line in lines:
            top = surface.blit(line, (left, top)).bottom
