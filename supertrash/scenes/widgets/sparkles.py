"""The ring of stars that marks something newly won or tidied."""

import pygame

from supertrash.stage.art import draw_centred, picture
from supertrash.stage.easing import ease_out, lerp, pop

_COUNT = 9


def draw_sparkles(surface: pygame.Surface, area: pygame.Rect, t: float, reach: float = 0.7) -> None:
    """They fly out to `reach` widths from the middle of `area`, as `t` goes from 0 to 1."""
    if 0 < t < 1:
        side, out = round(area.width * reach / 3), area.width * lerp(0.3, reach, ease_out(t))
        for index in range(_COUNT):
            art = picture("props/star" if index % 3 else "props/sparkle", (side, side))
            centre = area.center + pygame.Vector2(0, -out).rotate(360 * index / _COUNT)
            draw_centred(surface, art, centre, scale=pop(t, 0.3), angle=120 * t)
