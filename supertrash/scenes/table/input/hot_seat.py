"""The people at the table: who they are, cheering while they wait, and a child's extra presses."""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import partial

from supertrash.model.seating import Seating
from supertrash.model.seats import Help, Seat
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.naming import seat_name, seat_names
from supertrash.scenes.table.board import Board, Chair
from supertrash.scenes.table.motion.animation import BIG_CHEER, Feeling, Reaction
from supertrash.scenes.table.view.plates import plate_of, sitters
from supertrash.scenes.table.voice import screen_reader
from supertrash.stage.audio import Audio
from supertrash.stage.tween import Tween
from supertrash.stage.ui import Control, Hotspot, Person
from supertrash.words import names
from supertrash.words import table as words

QUIET = 1.1
"""Seconds with no press, once the turn is seen to pass, after which a child has stopped."""


def people_at(seating: Seating) -> list[Person]:
    return list(_people(seating).values())


def _people(seating: Seating) -> dict[Chair, Person]:
    """A guest's id is their animal and coat, plus a count, since old games can have two alike."""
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


class HotSeat:
    """Makes the controls for cheering, and keeps a child's extra presses from the next person.

    When the turn leaves a young child, presses on the child's device are ignored until there has
    been none for `QUIET`.
    """

    def __init__(self, board: Board, audio: Audio) -> None:
        self._board, self._audio = board, audio
        self.forget()

    @property
    def everyone(self) -> dict[Chair, Person]:
        return _people(self._board.seating)

    def forget(self) -> None:
        """Ends the guard, as after an undo or a change of seats."""
        self._child: Chair | None = None
        self._device: Hashable = None
        """What the child last moved with, if anything."""
        self._quiet: Tween | None = None
        """None until the turn is seen to leave the child."""

    def update(self) -> None:
        board = self._board
        if self._quiet and self._quiet.done:
            self.forget()
        if self._child and not self._quiet and board.mover_chair != self._child:
            self._quiet = board.timeline.tween(QUIET)
        if not self._child and _is_young_child(board.mover):
            self._child = board.mover_chair

    def moved(self, mover: Seat, chair: Chair, device: Hashable) -> None:
        """A person's press has made a move."""
        self._device = device
        self._child, self._quiet = chair if _is_young_child(mover) else None, None

    def pressed(self, device: Hashable, *, is_guarded: bool) -> None:
        """A press on the child's device keeps the guard up. One on another is somebody else's."""
        if self._device not in (None, device):
            if is_guarded:
                self.forget()
        elif self._quiet:
            self._quiet = self._board.timeline.tween(QUIET)

    @property
    def guard_left(self) -> float:
        """From 1 down to 0."""
        return 1 - self._quiet.value if self._quiet else 1

    @property
    def child(self) -> Seat | None:
        """The child whose extra presses are being ignored, if any."""
        return dict(_chairs(self._board.seating))[self._child] if self._child else None

    def guards(self, chair: Chair) -> bool:
        """Whether a press now must not move for the person in `chair`."""
        return self._child not in (None, chair)

    def cheering_controls(self) -> Iterator[Control]:
        owners = seat_names(self._board.seating)
        for chair, member in _chairs(self._board.seating):
            if chair == self._board.mover_chair or chair.seat not in self._board.layout.seats:
                continue
            rect = plate_of(self._board, chair.seat).animals[chair.member]
            label = words.CHEER.format(name=seat_name(member))
            cheer = partial(self.cheer, chair)
            group = screen_reader.cards_of(owners[chair.seat], member.is_bot)
            yield Hotspot(
                rect, label, cheer, id=chair, quiet_on_hover=True, focusable=not member.is_bot,
                group=group, says=names.ANIMALS[member.animal], tooltip="",
            )  # fmt: skip

    def cheer(self, chair: Chair) -> None:
        self._board.react(chair.seat, Reaction(Feeling.CHEER, size=BIG_CHEER))
        self._audio.play(f"{dict(_chairs(self._board.seating))[chair].animal}-cheer")


def _is_young_child(seat: Seat) -> bool:
    """A named player whose help comes at once."""
    return not seat.is_bot and bool(seat.name) and seat.help is Help.AT_ONCE
