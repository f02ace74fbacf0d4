"""Who won, everyone's award, the race or the score of the match, and what to do next."""

from collections.abc import Iterator
from functools import partial

from supertrash.play.analysis.awards import awards
from supertrash.play.analysis.race import race
from supertrash.play.match import next_game, standings
from supertrash.play.naming import seat_name
from supertrash.scenes import routes
from supertrash.scenes.results.chart import RaceChart
from supertrash.scenes.results.podium import GROUND, Stand, glory, stand_widgets
from supertrash.scenes.results.standings import standings_widgets
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.headlines import headline
from supertrash.scenes.widgets.notice_board import NoticeBoard
from supertrash.scenes.widgets.read_aloud import ReadAloud
from supertrash.scenes.widgets.ribbon import Ribbon
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button, Control, Hotspot
from supertrash.stage.text import fit
from supertrash.stage.theme import CREAM, GRASS, PAPER, PLUM
from supertrash.stage.widgets import Label, Picture, Widget, grouped
from supertrash.storage.gamelog import GameLog
from supertrash.words import Spoken, Text, common, names
from supertrash.words import results as words

_STAGE_WIDTHS = {2: 560, 3: 640, 4: 720, 5: 790}
"""By the number of seats. The board has the rest of the screen."""
_WINNERS_EXTRA = 30
_TIME_TO_LOOK = 2.0


class Results(Screen):
    """`log` is a game that has been won."""

    fixed_page = True
    name = words.RESULTS

    def __init__(self, services: Services, log: GameLog) -> None:
        super().__init__(services)
        self.log = log
        self.score = standings(log)
        self.awards = awards(log.events)
        self.showing_score = self.score.is_match
        self._race = race(log.events)
        self._race_begins = self.opened.later(0.4)
        self._seats = log.seating.seats
        self._winner = self.score.winners[-1]
        self._hops = [
            self.opened.later(0 if seat == self._winner else 0.7 + 0.25 * seat)
            for seat in range(len(self._seats))
        ]

    @property
    def _announcement(self) -> Spoken:
        if not self.score.is_match:
            return words.WINS
        return words.WINS_ROUND if self.score.champion is None else words.WINS_MATCH

    @property
    def headline(self) -> Text:
        return headline(self._announcement, self._seats[self._winner])

    @property
    def caption(self) -> Text:
        return words.CAPTION.format(headline=self.headline)

    def shown(self) -> None:
        if not self.opened.elapsed:
            animal = names.ANIMALS[self._seats[self._winner].animal]
            self.audio.say(self._announcement.format(animal=animal))

    def back(self) -> None:
        self.services.go_home()

    def activate(self, control: Control) -> None:
        """Someone who has been pressing Space all game must still get to see who won."""
        if self.opened.elapsed >= _TIME_TO_LOOK or not control.default:
            super().activate(control)

    def build(self) -> Iterator[Widget]:
        width = _STAGE_WIDTHS[len(self._seats)]
        stands = dict(self._stands(width))
        yield from glory(self, stands[self._winner])
        ribbon = Ribbon(self.viewport.rect(20, 14, width, 92), PLUM)
        yield ribbon
        area = ribbon.writing_area(self.viewport)
        # A headline that would be cut short goes on two smaller lines.
        lines, _ = fit(self.headline, area.size, self.viewport.text_px(46), heavy=True)
        size = 46 if lines == [self.headline] else 28
        yield Label(area, self.headline, size, colour=CREAM, heavy=True)
        for seat, stand in stands.items():
            cheer = partial(self._cheer, seat)
            widgets = stand_widgets(self, stand, self._hops[seat], cheer, ("award", seat))
            yield from grouped(seat_name(stand.seat), widgets)
        yield from self._board(width + 32)
        yield from self._buttons()

    def _stands(self, width: float) -> Iterator[tuple[int, Stand]]:
        """In the order of play, turned so that the winner is in the middle."""
        count = len(self._seats)
        each = min(210, (width - _WINNERS_EXTRA) / count)
        left = 20 + (width - _WINNERS_EXTRA - each * count) / 2
        crowned = self.score.is_match and self.score.champion is not None
        for place in range(count):
            seat = (self._winner + place - count // 2) % count
            won = seat == self._winner
            room = each + _WINNERS_EXTRA * won
            sitter, award = self._seats[seat], self.awards[seat]
            yield seat, Stand(sitter, award, left + 1, room - 2, won, won and crowned)
            left += room

    def _cheer(self, seat: int) -> None:
        self._hops[seat] = self.timeline.cue()
        self.audio.play("award")
        self.refresh()

    def _board(self, left: float) -> Iterator[Widget]:
        rect, width = self.viewport.rect, 1264 - left
        top = 92 if self.score.is_match else 14
        yield NoticeBoard(rect(left, top, width, GROUND - top), PAPER)
        if self.score.is_match:
            yield self._tab(left + 12, width, words.SCORE, "icons/trophy", score=True)
            yield self._tab(left + width / 2 + 6, width, words.RACE, "icons/flag", score=False)
        else:
            yield Picture(rect(left + 38, 50, 44, 44), "icons/flag")
            yield Label(rect(left + 90, 50, 220, 44), words.RACE, 30, heavy=True, align="left")
        if self.showing_score:
            area = rect(left + 40, 128, width - 80, GROUND - 162)
            yield from standings_widgets(self, area, self.score)
            goal = words.FIRST_TO.format(number=self.score.seating.wins)
            yield ReadAloud(area, goal, self.audio, id="score")
        else:
            yield from self._chart(left + 36, 124 if self.score.is_match else 94, width - 78)

    def _tab(self, left: float, board: float, label: Text, icon: str, *, score: bool) -> Button:
        return Button(
            self.viewport.rect(left, 20, board / 2 - 18, 64),
            label,
            icon,
            partial(self._show, score=score),
            id=("tab", "score" if score else "race"),
            group=self.name,
            selected=score == self.showing_score,
            size=24,
        )

    def _show(self, *, score: bool) -> None:
        self.showing_score, self._race_begins = score, self.timeline.cue()
        self.refresh()

    def _chart(self, left: float, top: float, width: float) -> Iterator[Widget]:
        area = self.viewport.rect(left, top, width, GROUND - 46 - top)
        animals = [seat.animal for seat in self._seats]
        yield RaceChart(area, self.viewport, self._race, animals, self._race_begins.tween(2.2))
        turns = len(self._race.progress[0]) - 1
        length = words.TURNS.format(count=turns)
        yield Label(self.viewport.rect(left + 60, GROUND - 60, width - 120, 28), length, 18)
        yield Hotspot(area, words.RACE, self._rerun, id="race", says=words.RACE_EXPLAINED)

    def _rerun(self) -> None:
        self.audio.play("slide")
        self._show(score=False)

    def _buttons(self) -> Iterator[Button]:
        rect, services, log = self.viewport.rect, self.services, self.log
        more_rounds = self.score.champion is None
        yield Button(rect(24, 630, 200, 72), common.HOME, "icons/home", self.back, id="home")
        yield Button(
            rect(244, 630, 290, 72),
            words.CHECK_DECK,
            "icons/deck",
            lambda: self.router.push(routes.DeckCheck(log.events, self._seats)),
            id="check-deck",
        )
        yield Button(
            rect(554, 630, 290, 72),
            common.WATCH,
            "icons/replay",
            lambda: self.router.push(routes.Replay(log.header.record(log.events))),
            id="watch",
        )
        yield Button(
            rect(864, 622, 392, 86),
            words.NEXT_ROUND if more_rounds else words.REMATCH,
            "icons/play" if more_rounds else "icons/rematch",
            lambda: services.open_game(next_game(services.store, log)),
            id="again",
            default=True,
            fill=GRASS,
            size=38,
        )
