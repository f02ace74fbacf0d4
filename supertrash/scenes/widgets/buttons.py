"""Round badges, switches with an explanation, and writing that the voice reads out."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

import pygame

from supertrash.scenes.widgets.icons import emblem
from supertrash.stage.audio import Audio
from supertrash.stage.draw import (
    GRASS,
    INK,
    PAPER,
    SAND,
    WHITE,
    YELLOW,
    Viewport,
    draw_centred,
    lettering,
    mix,
    shapes,
    square,
)
from supertrash.stage.ui import FILL, Button, Control, Label, Layout, Picture, Role
from supertrash.words import Text

_ICON_SHARE, _FACE_SHARE = 0.72, 0.9


def draw_badge(
    surface: pygame.Surface, rect: pygame.Rect, art: str, fill: str, viewport: Viewport
) -> None:
    side = min(rect.size)
    share = _FACE_SHARE if art.startswith("<svg") else _ICON_SHARE
    draw_centred(surface, shapes.disc(side, fill, viewport), rect.center)
    draw_centred(surface, emblem(art, round(side * share), viewport), rect.center)


class Badge(Button):
    """A round button, with its label on a tag beneath unless it is `icon_only`."""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        body = self.lifted(viewport)
        tag = Layout(viewport).box(body, height=34, at="midbottom")
        side = min(body.size) if self.icon_only else min(body.width, body.height - viewport.px(24))
        disc = square(side, (body.centerx, body.top + side / 2))
        fill = YELLOW if self.selected else viewport.colour(self.fill)
        fill = mix(fill, WHITE, 0.3) if self.lift > 0 else fill
        draw_badge(surface, disc, self.icon, fill, viewport)
        if not self.icon_only:
            surface.blit(shapes.cached_slab(tag.size, PAPER, viewport, 12), tag)
            words = tag.inflate(-viewport.px(14), -viewport.px(4))
            Label(words, self.label, 19, heavy=True).draw(surface, viewport)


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


@dataclass(eq=False)
class ReadAloud(Control):
    """Lies over words that are written already, and says them when pressed or pointed at."""

    audio: Audio
    then: Callable[[], object] | None = None
    note: Text = ""
    """More words, for its tip."""

    @property
    def role(self) -> Role:
        return Role.TEXT

    @property
    def tip(self) -> Text:
        return self.note

    def activate(self) -> None:
        self.audio.say(self.says)
        if self.then:
            self.then()
