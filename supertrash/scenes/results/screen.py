"""Who won, everyone's award, tonight's tally and the match's score, with one obvious next step."""

from collections.abc import Iterator
from functools import partial

import pygame

from supertrash.game.rules import result_of
from supertrash.model.awards import awards
from supertrash.play.match import next_game, standings, tally
from supertrash.play.progress import as_dressed_now
from supertrash.scenes import routes
from supertrash.scenes.cast.actors import TroupeScreen
from supertrash.scenes.naming import headline
from supertrash.scenes.results.podium import Podium
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.decor import Ribbon
from supertrash.scenes.widgets.stickers import Rewards
from supertrash.stage.draw import CREAM, PLAY_GREEN, PLUM, fit
from supertrash.stage.ui import (
    BUTTON,
    FILL,
    FOOTER,
    HEADER,
    SMALL_GAP,
    Button,
    Control,
    Label,
    Widget,
)
from supertrash.storage.gamelog import GameLog
from supertrash.words import Spoken, Text, family, menus, names
from supertrash.words import results as words

_RIBBON_WIDTH, _RIBBON_HEIGHT = 940, 88
_HEADLINE_SIZES = 46, 28
"""The second is for a headline that needs two lines."""
_NEXT_STEP, _CHANGE, _ALBUM = 380, 290, 240
_TIME_TO_LOOK = 2.0
_NAMELESS = words.SHARED_WIN, words.TEAM_WINS


class ResultsScreen(TroupeScreen):
    """`log` is a game that is over."""

    name = words.RESULTS

    def __init__(self, services: Services, log: GameLog) -> None:
        super().__init__(services)
        result = result_of(log.events)
        assert result is not None
        self.log, self.result = log, result
        self.score = standings(log)
        self.awards = awards(log.events)
        self._winner = log.seating.seats[result.winner]
        self._podium = Podium(self, result, self.score, tally(services.store, log))
        self.earned = Rewards(self, log.seating.people, delay=_TIME_TO_LOOK)

    @property
    def _announcement(self) -> Spoken:
        if len(self.result.credited) > 1 and not self.score.is_match:
            return words.SHARED_WIN
        if self._winner.mates:
            return words.TEAM_WINS
        if self.score.is_match:
            return words.WINS_MATCH if self.score.is_decided else words.WINS_ROUND
        return words.WINS

    @property
    def caption(self) -> Text:
        return words.CAPTION.format(headline=headline(self._announcement, self._winner))

    def shown(self) -> None:
        if not self.opened.elapsed:
            line, animal = self._announcement, names.ANIMALS[self._winner.animal]
            self.audio.say(line if line in _NAMELESS else line.format(animal=animal))

    def update(self, dt: float) -> None:
        super().update(dt)
        self.earned.update()

    def come_to_top(self, *, show_focus: bool) -> None:
        """Reads the costumes again, since someone may have just tried a prize on."""
        self._podium.seats = [
            as_dressed_now(self.services.store, each) for each in self._podium.seats
        ]
        super().come_to_top(show_focus=show_focus)

    def back(self) -> None:
        self.services.go_home()

    def activate(self, control: Control) -> None:
        """The default button waits a moment, so that a player who keeps pressing sees who won."""
        if self.opened.elapsed >= _TIME_TO_LOOK or not control.default:
            super().activate(control)

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        feet = [FOOTER] * (2 if layout.upright else 1)
        top, stage, *rows = layout.rows(layout.page, _RIBBON_HEIGHT, FILL, *feet, gap=SMALL_GAP)
        if layout.upright:
            onward, (ways, pile) = layout.box(rows[0], _NEXT_STEP), layout.grid(rows[1], 2)
        else:
            ways, onward, pile = layout.columns(rows[0], FILL, _NEXT_STEP, FILL, gap=24)
        book, ribbon, replay = layout.columns(top, HEADER, FILL, HEADER, gap=SMALL_GAP)
        yield from self._podium.widgets(stage, self.awards)
        yield from self._headline(layout.box(ribbon, _RIBBON_WIDTH))
        yield from self._ways_out(ways)
        yield self._onward(onward)
        yield from self._looking_back(book, replay)
        pile = layout.box(pile, _ALBUM, at="midright")
        held_at = None if layout.upright else (ribbon.right - replay.width, ribbon.top)
        yield from self.earned.widgets(pile, held_at)

    def _headline(self, area: pygame.Rect) -> Iterator[Widget]:
        ribbon = Ribbon(area, PLUM)
        band, (large, small) = ribbon.writing_area(self.viewport), _HEADLINE_SIZES
        line = headline(self._announcement, self._winner)
        rows, _ = fit(line, band.size, self.viewport.text_px(large), heavy=True)
        is_cut = "…" in "".join(rows)
        yield ribbon
        yield Label(band, line, small if is_cut else large, colour=CREAM, heavy=True)

    def _onward(self, area: pygame.Rect) -> Button:
        services, decided = self.services, self.score.is_decided
        onward = partial(Button, area, default=True, fill=PLAY_GREEN, size=42)
        if services.is_night:
            return onward(family.GOODNIGHT, "icons/bedtime", services.go_home, id="onward")
        return onward(
            words.PLAY_AGAIN if decided else words.NEXT_ROUND,
            "icons/rematch" if decided else "icons/play",
            partial(self.earned.after_steps, self._deal),
            id="again",
        )

    def _deal(self) -> None:
        self.services.open_game(next_game(self.services.store, self.log))

    def _ways_out(self, area: pygame.Rect) -> Iterator[Button]:
        home, table, _ = self.layout.columns(area, BUTTON, _CHANGE, FILL, gap=SMALL_GAP)
        yield Button(home, menus.HOME, "icons/home", self.back, id="home", icon_only=True)
        if not self.services.is_night:
            change = partial(self.earned.after_steps, partial(self.services.change_table, self.log))
            yield Button(table, words.CHANGE, "icons/players", change, id="change", size=24)

    def _looking_back(self, *corners: pygame.Rect) -> Iterator[Button]:
        record = self.log.header.record(self.log.events)
        ways = (
            ("family-book", family.BOOK, routes.FamilyBook()),
            ("replay", menus.WATCH, routes.WatchReplay(record)),
        )
        for corner, (id, label, route) in zip(corners, ways, strict=True):
            place, show = self.layout.box(corner, height=HEADER), partial(self.router.push, route)
            yield Button(place, label, f"icons/{id}", show, id=id, icon_only=True)
