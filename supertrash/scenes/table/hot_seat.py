"""The people at the table: who has the mouse, handing it over, and cheering while they wait."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from supertrash.model.seating import Seating
from supertrash.model.seats import Seat
from supertrash.play.naming import headline, seat_name, seat_names
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.table import readings
from supertrash.scenes.table.animation import BIG_CHEER, Feeling, Reaction
from supertrash.scenes.table.board import Board
from supertrash.scenes.table.input import TURN_GUARD
from supertrash.scenes.table.plates import plate_of, sitters
from supertrash.stage.audio import Audio
from supertrash.stage.controls import Control, Hotspot
from supertrash.stage.scene import Person
from supertrash.words import names
from supertrash.words import table as words


class Chair(NamedTuple):
    """One member of one seat."""

    seat: int
    member: int


def people_at(seating: Seating) -> list[Person]:
    return list(_people(seating).values())


def _people(seating: Seating) -> dict[Chair, Person]:
    """A guest is known by their looks. Old games can have guests who look alike."""
    people, seen = {}, Counter[Hashable]()
    for chair, member in _chairs(seating):
        if not member.is_bot:
            who = member.player or (member.animal, member.coat)
            seen[who] += 1
            people[chair] = Person((who, seen[who]), seat_name(member), face(costume_of(member)))
    return people


def _chairs(seating: Seating) -> Iterator[tuple[Chair, Seat]]:
    for index, seat in enumerate(seating.seats):
        for number, member in enumerate(sitters(seat)):
            yield Chair(index, number), member


class _Animal(Hotspot):
    @property
    def tip(self) -> str:
        """None: a bubble would cover its face."""
        return ""


class HotSeat:
    """Follows who has the mouse, and makes the controls for handing it over and for cheering."""

    def __init__(self, board: Board, audio: Audio) -> None:
        self._board, self._audio = board, audio
        self._has_the_mouse: Chair | None = None

    @property
    def everyone(self) -> dict[Chair, Person]:
        return _people(self._board.seating)

    @property
    def mover(self) -> Chair | None:
        """None on a bot's turn."""
        board, seat = self._board, self._board.view.to_move
        members = sitters(board.seating.seats[seat])
        return None if board.mover.is_bot else Chair(seat, members.index(board.mover))

    @property
    def must_hand_over(self) -> bool:
        """Whether the person to move is not the one who chose last."""
        return self._has_the_mouse not in (None, self.mover)

    def take_over(self) -> None:
        self._has_the_mouse = self.mover

    def forget(self) -> None:
        """After an undo or a change of seats, whoever asked for it has the mouse."""
        self._has_the_mouse = None

    def door(self, remind: Callable[[], object]) -> Iterator[Control]:
        """The next person's animal, and round it the piles, which a stray click cannot reach."""
        board = self._board
        turn = headline(words.TURN, board.mover)
        everywhere, ask = board.viewport.bounds, words.PRESS_YOUR_ANIMAL
        yield _Animal(everywhere, ask, remind, id="door", focusable=False, quiet_on_hover=True)
        yield _Animal(
            board.layout.ready, turn, self._ready, id="ready", default=True, quiet_on_hover=True,
            says=words.PRESS_YOUR_ANIMAL,
        )  # fmt: skip

    def cheering_controls(self) -> Iterator[Control]:
        owners = seat_names(self._board.seating)
        for chair, member in _chairs(self._board.seating):
            rect = plate_of(self._board, chair.seat).animals[chair.member]
            label = words.CHEER.format(name=seat_name(member))
            is_waiting = not member.is_bot and chair != self.mover
            cheer = partial(self.cheer, chair)
            group = readings.cards_of(owners[chair.seat])
            yield _Animal(
                rect, label, cheer, id=chair, quiet_on_hover=True, focusable=is_waiting,
                group=group, says=names.ANIMALS[member.animal],
            )  # fmt: skip

    def cheer(self, chair: Chair) -> None:
        if chair == self.mover and self.must_hand_over:
            self._ready()
        else:
            self._board.react(chair.seat, Reaction(Feeling.CHEER, size=BIG_CHEER))
            self._audio.play(f"{dict(_chairs(self._board.seating))[chair].animal}-cheer")

    def _ready(self) -> None:
        if self._board.turn_age >= TURN_GUARD:
            self._audio.play(f"{self._board.mover.animal}-hello")
            self.take_over()
