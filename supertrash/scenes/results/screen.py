"""Who won, everyone's award and the score of the match, with one obvious next step."""

from collections.abc import Iterator
from functools import partial

import pygame

from supertrash.game.rules import result_of
from supertrash.model.awards import awards
from supertrash.play.match import next_game, standings
from supertrash.play.naming import headline
from supertrash.play.progress import as_dressed_now, choose_child
from supertrash.scenes import routes
from supertrash.scenes.cast.troupe import TroupeScreen
from supertrash.scenes.results.podium import Podium
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.rewards import PILE_HEIGHT, PILE_WIDTH, NewRewards
from supertrash.scenes.widgets.ribbon import Ribbon
from supertrash.stage.controls import Button, Control
from supertrash.stage.layout import BUTTON, FILL, FOOTER, SMALL_GAP
from supertrash.stage.text import fit
from supertrash.stage.theme import CREAM, PLAY_GREEN, PLUM
from supertrash.stage.widgets import Label, Widget
from supertrash.storage.gamelog import GameLog
from supertrash.words import Spoken, Text, common, family, headings, names
from supertrash.words import results as words

_RIBBON_WIDTH, _RIBBON_HEIGHT = 940, 88
_HEADLINE_SIZES = 46, 28
"""The second is for a headline that needs two lines."""
_NEXT_STEP = 380
_TIME_TO_LOOK = 2.0
_NAMELESS = words.SHARED_WIN, words.TEAM_WINS


class Results(TroupeScreen):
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
        self._podium = Podium(self, result, self.score)
        self.earned = NewRewards(
            self, [each.player for each in log.seating.people], delay=_TIME_TO_LOOK
        )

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
        """A game of the journey leads back to its traveller's map."""
        seating = self.log.seating
        if seating.stop:
            choose_child(self.services.store, seating.seats[0].player)
        self.services.go_home(*[routes.Journey(seating.stop)] if seating.stop else [])

    def activate(self, control: Control) -> None:
        """The default button waits a moment, so that a player who keeps pressing sees who won."""
        if self.opened.elapsed >= _TIME_TO_LOOK or not control.default:
            super().activate(control)

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        top, stage, footer = layout.rows(layout.page, _RIBBON_HEIGHT, FILL, FOOTER, gap=SMALL_GAP)
        pile = layout.box(footer, PILE_WIDTH, at="midright")
        if layout.upright and self.earned.gifts:
            stage, row = layout.rows(stage, FILL, PILE_HEIGHT, gap=SMALL_GAP)
            pile = layout.box(row, PILE_WIDTH)
        yield from self._podium.widgets(stage, self.awards)
        yield from self._headline(layout.box(top, _RIBBON_WIDTH))
        yield from self._buttons(footer)
        yield from self.earned.widgets(pile, None if layout.upright else top.topright)

    def _headline(self, area: pygame.Rect) -> Iterator[Widget]:
        ribbon = Ribbon(area, PLUM)
        band, (large, small) = ribbon.writing_area(self.viewport), _HEADLINE_SIZES
        line = headline(self._announcement, self._winner)
        rows, _ = fit(line, band.size, self.viewport.text_px(large), heavy=True)
        is_cut = "…" in "".join(rows)
        yield ribbon
        yield Label(band, line, small if is_cut else large, colour=CREAM, heavy=True)

    def _buttons(self, footer: pygame.Rect) -> Iterator[Button]:
        services, log, decided = self.services, self.log, self.score.is_decided
        # The footer's two ends are kept free, for what the game has newly earned.
        home, again, race = self.layout.columns(footer, BUTTON, _NEXT_STEP, BUTTON, gap=BUTTON / 2)
        yield Button(home, common.HOME, "icons/home", services.go_home, id="home", icon_only=True)
        onward = partial(Button, again, default=True, fill=PLAY_GREEN, size=42)
        if services.is_night:
            yield onward(family.GOODNIGHT, "icons/bedtime", services.go_home, id="onward")
        elif log.seating.stop:
            yield onward(headings.JOURNEY, "icons/journey", self.back, id="onward")
        else:
            yield onward(
                words.REMATCH if decided else words.NEXT_ROUND,
                "icons/rematch" if decided else "icons/play",
                lambda: services.open_game(next_game(services.store, log)),
                id="again",
            )
        look_back = partial(self.router.push, routes.Race(log.header.record(log.events)))
        yield Button(race, words.RACE, "icons/flag", look_back, id="race", icon_only=True)
