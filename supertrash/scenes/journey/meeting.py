"""Before a game of the journey, the rivals are shown, and the voice says how each plays."""

from collections.abc import Iterator
from functools import partial

import pygame
from msgspec.structs import replace

from supertrash.model.rivals import Rival
from supertrash.model.seating import Seating
from supertrash.play.journey import GameStop, place_of, stop_named, unfinished_game
from supertrash.play.naming import introduction
from supertrash.play.progress import current_child
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.costume import RIVALS, costume_of
from supertrash.scenes.cast.rivals import rival_seat
from supertrash.scenes.cast.troupe import Actor, TroupeScreen, standing_in
from supertrash.scenes.scenery.clearings import paint_clearing
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.rules_strip import rules_strip
from supertrash.scenes.widgets.screen import Scenery
from supertrash.scenes.widgets.speech_bubble import SpeechBubble
from supertrash.stage.controls import Button, Hotspot
from supertrash.stage.layout import FILL, GAP, SMALL_BUTTON, SMALL_GAP
from supertrash.stage.theme import PLAY_GREEN
from supertrash.stage.widgets import Label, Panel, Widget
from supertrash.words import common, headings, rivals, title
from supertrash.words import journey as words

_BUBBLE, _WIDEST_BUBBLE, _NAME = 130, 520, 280
_CHILD, _SIDE, _PLAY = 300, 240, 170
_TALK = 3.0


class Meeting(TroupeScreen):
    name = headings.JOURNEY

    def __init__(self, services: Services, stop: str) -> None:
        super().__init__(services)
        found = stop_named(stop)
        assert isinstance(found, GameStop)
        self._stop, self._child = found, current_child(services.store)
        self.tune = self._place = place_of(found)
        self._begun = unfinished_game(services.store, found, self._child.player)
        self._waiting, self._turn = list(found.rivals), self.timeline.still()

    def shown(self) -> None:
        self.audio.hush()
        self.troupe.react("child", acting.waving, delay=0.4)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._waiting and self._turn.done and not self.audio.speaking:
            self._introduce(self._waiting[0])

    def _introduce(self, rival: Rival) -> None:
        self._waiting = [each for each in self._waiting if each is not rival]
        self._turn = self.timeline.timer(_TALK)
        self.troupe.react(rival, acting.talking, _TALK)
        self.audio.say(introduction(rival))

    @property
    def _seating(self) -> Seating:
        stop = self._stop
        seats = self._child, *map(rival_seat, stop.rivals)
        return Seating(seats, stop.mode, rules=stop.rules, stop=stop.id)

    def _play(self) -> None:
        if self._begun:
            self.services.open_game(self._begun)
        else:
            self.services.start_game(self._seating)

    @property
    def scenery(self) -> Scenery:
        return Scenery(paint_clearing, (self._place,))

    def build(self) -> Iterator[Widget]:
        layout, stop = self.layout, self._stop
        yield from self.header(words.PLACES[self._place], f"places/{self._place}-emblem")
        if layout.upright:
            stage, foot = layout.rows(self.body, FILL, _CHILD + 4 * GAP)
            own, onward = layout.columns(foot, FILL, FILL)
        else:
            own, stage, onward = layout.columns(self.body, _SIDE, FILL, _SIDE)
        own = layout.box(layout.inset(own, 0, 2 * GAP), height=_CHILD, at="midbottom")
        _, rules, play = layout.rows(onward, FILL, SMALL_BUTTON, _PLAY, gap=SMALL_GAP)
        yield Actor(standing_in(own), costume_of(self._child), self.troupe.act("child", 0))
        places = layout.columns(stage, *[FILL] * len(stop.rivals))
        for index, (rival, place) in enumerate(zip(stop.rivals, places, strict=True)):
            yield from self._rival(rival, place, index)
        met = replace(stop.rules, without=())  # The cards left out are those still to be taught.
        yield from rules_strip(layout, rules, replace(self._seating, rules=met), SMALL_BUTTON)
        label, icon = (title.CONTINUE, "continue") if self._begun else (common.PLAY, "play")
        yield Button(
            play, label, f"icons/{icon}", self._play, id="play", default=True, fill=PLAY_GREEN,
            size=38,
        )  # fmt: skip

    def _rival(self, rival: Rival, area: pygame.Rect, index: int) -> Iterator[Widget]:
        layout, costume = self.layout, RIVALS[rival]
        bubble, tail, stand, name = layout.rows(area, _BUBBLE, 2 * GAP, FILL, SMALL_BUTTON, gap=0)
        bubble, name = layout.box(bubble, _WIDEST_BUBBLE), layout.box(name, _NAME)
        yield Panel(name, costume.tint, shadow=False)
        yield Label(layout.inset(name, GAP, SMALL_GAP), rivals.NAMES[rival], 34, heavy=True)
        place = standing_in(stand).move(0, self.viewport.px(SMALL_GAP))
        yield Actor(place, costume, self.troupe.act(rival, index + 1))
        yield SpeechBubble(bubble, (bubble.centerx + place.width // 3, tail.centery))
        yield Label(layout.inset(bubble, GAP, SMALL_GAP), introduction(rival), 32, heavy=True)
        again = partial(self._introduce, rival)
        yield Hotspot(place, rivals.NAMES[rival], again, id=("rival", rival))
