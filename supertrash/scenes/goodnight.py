"""Bedtime: the animals sleep in the yard, and only a grown-up can wake them."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import cycle

import pygame

from supertrash.model.seats import Animal, Hat
from supertrash.model.settings import Bedtime
from supertrash.scenes import routes
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.acting import Pose
from supertrash.scenes.cast.actors import Actor, TroupeScreen
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.cast.drawing import BUST
from supertrash.scenes.scenery import yard
from supertrash.scenes.scenery.brush import Brush, even_scatter
from supertrash.scenes.services import Services
from supertrash.scenes.setup.lineup import saved_seating
from supertrash.scenes.widgets.quitting import ask_to_quit
from supertrash.scenes.widgets.screen import Scenery
from supertrash.stage.draw import CREAM, INK, Size, square
from supertrash.stage.ui import FILL, HEADER, Button, Label, Picture, Widget
from supertrash.words import family as words
from supertrash.words import menus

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


_FEWEST_BEDS = 4


class GoodnightScreen(TroupeScreen):
    name = words.GOODNIGHT
    tune = "lullaby"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        seated = saved_seating(services).members
        company = list(dict.fromkeys(Costume(each.animal, each.coat) for each in seated))
        present = {each.animal for each in company}
        others = [Costume(animal) for animal in Animal if animal not in present]
        beds = min(max(len(company), _FEWEST_BEDS), len(Animal))
        self._sleepers = [each.wearing(Hat.NIGHTCAP) for each in (company + others)[:beds]]

    def shown(self) -> None:
        if not self.opened.elapsed:
            self.audio.play("goodnight")
            self.audio.say(words.GOODNIGHT)

    def back(self) -> None:
        """Does nothing: only a grown-up can leave this screen."""

    @property
    def scenery(self) -> Scenery:
        return Scenery(paint_night)

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        beds = bed_places(self.viewport.size, len(self._sleepers))
        for index, (bed, costume) in enumerate(zip(beds, self._sleepers, strict=True)):
            yield Picture(bed, "places/bed")
            yield Actor(sleeper_in(bed), costume, partial(self._pose, index), frame=BUST)
            yield Picture(bed, "places/bed-blanket")
        row = layout.rows(layout.page, HEADER, FILL)[0]
        quit, heading, mute, wake = layout.columns(row, HEADER, FILL, HEADER, HEADER)
        yield Label(heading, self.name, 56, colour=CREAM, heavy=True, align="left", outline=INK)
        leave = partial(ask_to_quit, self.services)
        yield Button(quit, menus.QUIT, "icons/quit", leave, id="quit", icon_only=True)
        yield self.mute_button(mute)
        ask = partial(
            self.router.push,
            routes.GrownUpGate(words.ASK_WAKE, self._wake, words.WAKE, "icons/tick"),
        )
        yield Button(
            wake, words.WAKE, "icons/grown-ups", ask, id="wake", icon_only=True, default=True
        )

    def _pose(self, index: int) -> Pose:
        return acting.asleep(0 if self.troupe.is_still else self.opened.elapsed, index)

    def _wake(self) -> None:
        self.services.save_settings(bedtime=Bedtime.AWAKE)
        self.services.go_home()
