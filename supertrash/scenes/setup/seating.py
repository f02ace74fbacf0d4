"""Who plays, and in which mode. The other choices are on second pages."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.game.cards import Card, Mode
from supertrash.game.deal import MAX_SEATS, MIN_SEATS
from supertrash.model.seats import Seat
from supertrash.play.naming import seat_name
from supertrash.scenes import routes
from supertrash.scenes.setup import lineup
from supertrash.scenes.setup.portraits import AnimalCard, NewCard
from supertrash.scenes.setup.seating_page import SeatingPage
from supertrash.scenes.widgets.badge import Badge
from supertrash.scenes.widgets.cardart import card_picture
from supertrash.scenes.widgets.cast import TINTS, face, match_icon, seat_icon
from supertrash.scenes.widgets.explained import Explained
from supertrash.scenes.widgets.figures import HOP
from supertrash.stage.animation import NEVER
from supertrash.stage.art import draw_centred
from supertrash.stage.controls import Button
from supertrash.stage.geometry import columns
from supertrash.stage.theme import PAPER, PINK, PLAY_GREEN, Viewport
from supertrash.stage.widgets import Widget
from supertrash.words import common, headings, names
from supertrash.words import seating as words

_CARD_WIDTH, _CARD_PITCH = 216, 244
_FANS = {
    Mode.LEARNER: ("B1", "G3", "Y2"),
    Mode.STANDARD: ("dumpster", "incinerator", "recycle"),
    Mode.ADVANCED: ("R1", "R3", "R2"),
}
"""Left, right and front."""


@dataclass(eq=False)
class _ModeCards(Widget):
    """A fan of the cards that a mode is about."""

    mode: Mode

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        area = self.rect
        for side, code in zip((-1, 1, 0), _FANS[self.mode], strict=True):
            card = card_picture(Card(code), round(area.width * 0.47))
            centre = (
                area.centerx + side * area.width * 0.23,
                area.centery + abs(side) * viewport.px(6),
            )
            draw_centred(surface, card, centre, angle=-12 * side)


class SeatingScreen(SeatingPage):
    name = words.TITLE
    _greeted = NEVER

    def shown(self) -> None:
        if not self.opened.elapsed:
            self.audio.say(words.WELCOME)
        self._greet()

    def build(self) -> Iterator[Widget]:
        rect, seating = self.viewport.rect, self.seating
        yield from self.header(headings.SEATING, "icons/players")
        yield from self._seats()
        places = columns(rect(44, 452, 1192, 128), len(Mode), self.viewport.px(16))
        for mode, place in zip(Mode, places, strict=True):
            yield Explained(
                place,
                names.MODES[mode],
                f"icons/mode-{mode}",
                partial(self.choose, names.MODE_LINES[mode], mode=mode),
                id=mode,
                group=words.MODE,
                art=partial(_ModeCards, mode=mode),
                detail=names.MODE_LINES[mode],
                selected=mode is seating.mode,
                size=30,
            )
        yield from self._ways_on()

    def _ways_on(self) -> Iterator[Widget]:
        rect, seating = self.viewport.rect, self.seating
        starter = seating.seats[seating.first].animal
        yield Badge(
            rect(196, 592, 200, 120),
            words.FIRST,
            face(starter),
            self._open_first_turn,
            id="first",
            fill=TINTS[starter],
        )
        yield Button(
            rect(442, 598, 396, 108),
            common.PLAY,
            "icons/play",
            partial(lineup.start_playing, self.services),
            id="play",
            default=True,
            fill=PLAY_GREEN,
            size=54,
        )
        yield Badge(
            rect(884, 592, 200, 120),
            words.FIRST_TO.format(wins=seating.wins) if seating.wins > 1 else words.MORE,
            match_icon(seating),
            self._open_more_choices,
            id="more",
            says=words.MORE,
            fill=PINK,
        )

    def _seats(self) -> Iterator[Widget]:
        rect, seats = self.viewport.rect, self.seating.seats
        cards = min(MAX_SEATS, len(seats) + 1)
        start = 640 - (_CARD_PITCH * (cards - 1) + _CARD_WIDTH) / 2
        for index, seat in enumerate(seats):
            left = start + _CARD_PITCH * index
            yield AnimalCard(
                rect(left, 140, _CARD_WIDTH, 298),
                seat_name(seat),
                seat_icon(seat),
                partial(self._edit, index),
                seat.animal,
                id=("seat", index),
                group=seat_name(seat),
                says=names.ANIMALS[seat.animal],
                hop=self._greeted.tween(HOP, 0.12 * index),
            )
            if len(seats) > MIN_SEATS:
                yield Badge(
                    rect(left + _CARD_WIDTH - 62, 93, 46, 46),
                    words.REMOVE_SEAT,
                    "icons/close",
                    partial(self._remove, index),
                    id=("remove", index),
                    group=seat_name(seat),
                    icon_only=True,
                    fill=PAPER,
                )
        if len(seats) < MAX_SEATS:
            place = rect(start + _CARD_PITCH * len(seats), 140, _CARD_WIDTH, 298)
            yield NewCard(place, words.ADD_SEAT, "icons/plus", self._add, id="add")

    def _greet(self) -> None:
        self._greeted = self.timeline.cue()
        self.refresh()

    def _add(self) -> None:
        self.save(lineup.with_another_seat(self.seating))
        self._greet()

    def _remove(self, index: int) -> None:
        self.audio.play("slide")
        self.save(lineup.without_seat(self.seating, index))

    def _edit(self, index: int) -> None:
        seats = self.seating.seats

        def reseat(seat: Seat) -> None:
            self.save(lineup.with_seat(self.seating, index, seat))

        others = seats[:index] + seats[index + 1 :]
        self.router.push(routes.SeatEditor(seats[index], reseat, others=others))

    def _open_first_turn(self) -> None:
        self.router.push(routes.FirstTurn())

    def _open_more_choices(self) -> None:
        self.router.push(routes.MoreChoices())
