"""The end of the journey: the child dances with a trophy, and every rival joins in."""

from collections.abc import Iterator
from functools import partial

import pygame

from supertrash.play.progress import current_child
from supertrash.scenes.cast.costume import RIVALS, Costume, costume_of
from supertrash.scenes.cast.dances import DANCE, dancing
from supertrash.scenes.cast.pose import STILLS, Mood
from supertrash.scenes.cast.troupe import Actor, TroupeScreen, standing_in
from supertrash.scenes.scenery.party import paint_stage
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.emblems import Popping
from supertrash.scenes.widgets.ribbon import Ribbon
from supertrash.scenes.widgets.screen import Scenery
from supertrash.stage.layout import FILL, FOOTER, SMALL_GAP, WIDE_BUTTON, Share
from supertrash.stage.theme import CREAM, PLUM
from supertrash.stage.widgets import Label, Widget
from supertrash.words import headings
from supertrash.words import journey as words

_RIBBON_WIDTH, _RIBBON_HEIGHT = 940, 96
_CHILD, _TROPHY, _TALL_TROPHY = 320, 150, 300
_DANCES = 3


class JourneyEnd(TroupeScreen):
    name = headings.JOURNEY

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
        return Scenery(paint_stage)

    def build(self) -> Iterator[Widget]:
        layout, rivals = self.layout, list(RIVALS.values())
        top, stage, foot = layout.rows(layout.page, _RIBBON_HEIGHT, FILL, FOOTER, gap=SMALL_GAP)
        ribbon = Ribbon(layout.box(top, _RIBBON_WIDTH), PLUM)
        yield ribbon
        yield Label(ribbon.writing_area(self.viewport), words.THE_END, 40, colour=CREAM, heavy=True)
        left, middle, right = layout.columns(stage, Share(1.7), FILL, Share(1.7), gap=0)
        for index, (side, guests) in enumerate([(left, rivals[:5]), (right, rivals[5:])]):
            back = layout.columns(side, *[FILL] * 3, gap=0)
            front = side.inflate(-back[0].width, 0)
            raised = [each.move(0, -each.width * 0.62) for each in back]
            places = [*raised, *layout.columns(front, FILL, FILL, gap=0)]
            for order, (costume, place) in enumerate(zip(guests, places, strict=True)):
                yield self._dancer(costume, place, 1 + index + 2 * order)
        dancer = self._dancer(self._child, layout.box(middle, height=_CHILD, at="midbottom"), 0)
        sky = stage.move_to(height=dancer.rect.top - stage.top)
        trophy = _TALL_TROPHY if layout.upright else _TROPHY
        above = layout.box(sky, trophy, trophy, at="midbottom")
        yield dancer
        yield Popping(above, "icons/trophy", self.opened.tween(0.7, 0.9))
        yield self.ok_button(layout.box(foot, WIDE_BUTTON))

    def _dancer(self, costume: Costume, area: pygame.Rect, order: int) -> Actor:
        act = self.troupe.act(costume, order, STILLS[Mood.DELIGHTED])
        return Actor(standing_in(area), costume, act, arrival=self.opened.tween(delay=0.1 * order))
