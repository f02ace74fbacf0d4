"""How long a game will take, as a row of hourglasses."""

from bisect import bisect
from dataclasses import dataclass

import pygame

from supertrash.model.seating import Seating
from supertrash.play.length import length_of
from supertrash.stage.layout import FILL, SMALL_GAP, Layout, Share
from supertrash.stage.theme import PAPER, PINK, Viewport
from supertrash.stage.widgets import Label, Panel, Picture, Widget
from supertrash.words import Text
from supertrash.words import seating as words

_TURNS = (15, 28, 50, 100)
"""From each of these on, a game gets one more hourglass. The last brings a warning too."""


def is_long(seating: Seating) -> bool:
    return length_of(seating).turns >= _TURNS[-1]


@dataclass(eq=False)
class Duration(Widget):
    seating: Seating

    @property
    def written(self) -> Text:
        return words.MINUTES.format(minutes=length_of(self.seating).minutes)

    @property
    def pictures(self) -> list[str]:
        count = 1 + bisect(_TURNS, length_of(self.seating).turns)
        return ["icons/warning"] * is_long(self.seating) + ["icons/hourglass"] * count

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        layout, pictures = Layout(viewport), self.pictures
        fill = PINK if is_long(self.seating) else PAPER
        row, line = layout.rows(layout.inset(self.rect, SMALL_GAP, 6), Share(1.6), FILL, gap=0)
        Panel(self.rect, fill, radius=14, shadow=False).draw(surface, viewport)
        for name, place in zip(pictures, layout.tiles(row, len(pictures), gap=0), strict=True):
            Picture(place, name).draw(surface, viewport)
        Label(line, self.written, 19, heavy=True).draw(surface, viewport)
