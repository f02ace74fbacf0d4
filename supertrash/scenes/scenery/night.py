"""The yard at night, and the beds that the animals sleep in."""

import math
from itertools import cycle

import pygame

from supertrash.scenes.scenery import yard
from supertrash.scenes.scenery.brush import Brush, even_scatter
from supertrash.stage.geometry import Size, square

_HEAD = 0.62
"""The width of a sleeper's head, as a share of its bed."""
_SKY = "#1F2259", "#6A5AA8"
_HILLS = "#454C8E", "#3A4A80"
_MOONLIGHT = "#6878B0"
"""The daytime colours are multiplied by this."""
_HAZE = "#0C1236"
"""Then this is added to them."""
_STAR_SPACING = 118
_STAR_WIDTHS = 12, 26, 14, 10, 36, 16, 20
_FIREFLIES = 18


def paint_night(surface: pygame.Surface) -> None:
    """Covers `surface` with the yard of the menus under the moon."""
    brush, foot = Brush(surface), round(surface.height * yard.FENCE_FOOT)
    width, height = surface.size
    surface.fill(_HILLS[1])
    brush.fade(*_SKY, 0, foot)
    moon_x, moon_y = width - 340 * brush.step, (160 if width > height else 330) * brush.step
    stars = even_scatter(round(width * foot / (_STAR_SPACING * brush.step) ** 2))
    for (across, down), size in zip(stars, cycle(_STAR_WIDTHS)):
        star = width * across, foot * down
        if math.dist(star, (moon_x, moon_y)) > 150 * brush.step:
            brush.stamp("places/twinkle", size, star)
    brush.stamp("places/moon", 300, (moon_x, moon_y + 150 * brush.step))
    yard.hills(brush, foot, 205, _HILLS)
    brush.stamp("places/town-night", 230, (width * 0.66, foot - 165 * brush.step))
    brush.stamp("places/house-night", 380, (width * 0.33, foot - 70 * brush.step))

    garden = pygame.Surface(surface.size, pygame.SRCALPHA)
    yard.garden(Brush(garden), foot)
    shade = pygame.Surface(surface.size, pygame.SRCALPHA)
    shade.fill(_MOONLIGHT)
    garden.blit(shade, special_flags=pygame.BLEND_RGBA_MULT)
    shade.fill(_HAZE)
    garden.blit(shade, special_flags=pygame.BLEND_RGB_ADD)
    surface.blit(garden)

    brush.row([("places/fairy-lights", 300)], foot - 105 * brush.step, 300)
    for across, down in even_scatter(_FIREFLIES):
        brush.stamp("places/firefly", 50, (width * across, foot + (height - foot) * down))


def bed_places(size: Size, count: int) -> list[pygame.Rect]:
    """A square on the lawn for each of `count` beds, in rows if the window is upright."""
    width, height = size
    top = height * yard.FENCE_FOOT
    columns = math.ceil(count / 2) if height > width else count
    rows = math.ceil(count / columns)
    side = min(width * 0.76 / columns, (height - top) * 0.8 / rows, min(size) * 0.36)
    places = (divmod(index, columns) for index in range(count))
    return [
        square(
            round(side * 0.97),
            (
                width / 2 + side * (column - (min(columns, count - row * columns) - 1) / 2),
                top + (height - top) * 0.46 + side * (row - (rows - 1) / 2),
            ),
        )
        for row, column in places
    ]


def sleeper_in(bed: pygame.Rect) -> pygame.Rect:
    """The place for a bust that lies on the pillow, with its chin above the blanket."""
    width = round(bed.width * _HEAD * 0.86)
    return square(width, bed.center).move_to(bottom=bed.y + round(bed.height * 0.7))
