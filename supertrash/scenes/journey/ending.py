"""The Boss is beaten: fireworks over the tidy town, the golden can, and every rival dancing."""

from collections.abc import Iterator
from functools import partial

import pygame

from supertrash.play.progress import current_child
from supertrash.scenes.cast.acting import DANCE, STILLS, Mood, dancing
from supertrash.scenes.cast.actors import Actor, TroupeScreen, standing_in
from supertrash.scenes.cast.costume import RIVALS, Costume, costume_of
from supertrash.scenes.scenery.rooftop import WALL_FOOT, paint_rooftop
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.decor import Ribbon
from supertrash.scenes.widgets.icons import Popping
from supertrash.scenes.widgets.screen import Scenery
from supertrash.stage.draw import CREAM, TEAL, square
from supertrash.stage.ui import FILL, FOOTER, WIDE_BUTTON, Label, Widget
from supertrash.words import journey as words
from supertrash.words import menus

_RIBBON_WIDTH, _RIBBON_HEIGHT = 860, 88
_CHILD, _RIVAL, _CAN = 290, 170, 170
_DANCES = 3
_FIREWORKS = (
    ("gold", 0.31, 0.42, 170),
    ("mint", 0.7, 0.4, 180),
    ("pink", 0.17, 0.36, 130),
    ("gold", 0.85, 0.38, 130),
    ("mint", 0.07, 0.14, 110),
    ("pink", 0.93, 0.14, 110),
)
"""Each one's colour, how far across and down the sky it bursts, and its width."""


class JourneyEndScreen(TroupeScreen):
    name = menus.JOURNEY

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._child = costume_of(current_child(services.store))
        for index, costume in enumerate([self._child, *RIVALS.values()]):
            dance = partial(dancing, animal=costume.animal)
            self.troupe.react(costume, dance, _DANCES * DANCE, delay=0.5 + 0.2 * index)

    def shown(self) -> None:
        self.audio.play("fanfare")
        self.audio.say(words.THE_END)

    @property
    def scenery(self) -> Scenery:
        return Scenery(paint_rooftop)

    def build(self) -> Iterator[Widget]:
        layout, (width, height) = self.layout, self.viewport.size
        for order, (colour, across, down, side) in enumerate(_FIREWORKS):
            burst = square(self.viewport.px(side), (width * across, height * WALL_FOOT * down))
            yield Popping(burst, f"places/firework-{colour}", self.opened.tween(0.6, 0.6 * order))
        top, stage, foot = layout.rows(layout.page, _RIBBON_HEIGHT, FILL, FOOTER, gap=0)
        ribbon = Ribbon(layout.box(top, _RIBBON_WIDTH), TEAL)
        yield ribbon
        yield Label(ribbon.writing_area(self.viewport), words.THE_END, 40, colour=CREAM, heavy=True)
        yield from self._rivals(stage)
        own = standing_in(layout.box(stage, height=_CHILD, at="midbottom"))
        yield self._dancer(self._child, own, 0)
        can = layout.box(stage.move_to(bottom=own.top), _CAN, _CAN, at="midbottom")
        yield Popping(can, "places/golden-can", self.opened.tween(0.7, 0.9))
        yield self.ok_button(layout.box(foot, WIDE_BUTTON, FOOTER - 12, at="midbottom"))

    def _rivals(self, stage: pygame.Rect) -> Iterator[Widget]:
        """In two rows on either side of the child."""
        layout = self.layout
        floor = layout.box(stage, height=_RIVAL, at="midbottom").move(0, self.viewport.px(24))
        left, _, right = layout.columns(floor, FILL, _CHILD * 0.7, FILL, gap=0)
        rivals = list(RIVALS.values())
        for side, guests in (left, rivals[:5]), (right, rivals[5:]):
            back = layout.columns(side, *[FILL] * 3, gap=0)
            front = layout.columns(side.inflate(-back[0].width, 0), FILL, FILL, gap=0)
            places = [*(each.move(0, -floor.height * 0.36) for each in back), *front]
            for order, (costume, place) in enumerate(zip(guests, places, strict=True)):
                yield self._dancer(costume, standing_in(place), 1 + 2 * order + (side is right))

    def _dancer(self, costume: Costume, place: pygame.Rect, order: int) -> Actor:
        act = self.troupe.act(costume, order, STILLS[Mood.DELIGHTED])
        return Actor(place, costume, act, arrival=self.opened.tween(delay=0.1 * order))
