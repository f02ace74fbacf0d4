"""Counts cards: where the needed numbers have gone, and which colours can still be finished.

A set of numbers is an int with bit n - 1 for number n, as Hard counts thousands of positions.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from supertrash.bots.effects import is_attack
from supertrash.game.actions import LONGEST_REACH
from supertrash.game.cards import MAX_SLOTS, NUMBERS, Card, Colour, Mode
from supertrash.game.rules import ACTION_COPIES
from supertrash.game.tableau import Faces
from supertrash.game.view import View

ALL_NUMBERS = (1 << MAX_SLOTS) - 1

# A set of cards is the sets of numbers of the four colours, side by side.
_SHIFT = {colour: index * MAX_SLOTS for index, colour in enumerate(Colour)}
_EVERY_COLOUR = sum(1 << shift for shift in _SHIFT.values())
CARD_BIT = dict.fromkeys(Card, 0) | {
    card: 1 << (_SHIFT[card.colour] + card.number - 1) for card in NUMBERS if card.colour
}

Route = Colour | None
"""A target for a tableau: a colour in advanced mode, or None for any colour."""


def routes(mode: Mode) -> tuple[Route, ...]:
    return tuple(_SHIFT) if mode is Mode.ADVANCED else (None,)


def numbers_in(cards: int, route: Route) -> int:
    """The numbers in `cards` that count for `route`, as a bit set."""
    if route is None:
        cards |= cards >> 2 * MAX_SLOTS
        return (cards | cards >> MAX_SLOTS) & ALL_NUMBERS
    return cards >> _SHIFT[route] & ALL_NUMBERS


def cards_of(numbers: int, route: Route) -> int:
    """The cards that have one of these numbers and count for `route`, as a bit set."""
    return numbers * _EVERY_COLOUR if route is None else numbers << _SHIFT[route]


class Holdings(NamedTuple):
    """A tableau as sets: of cards for `home` and `loose`, and of slot numbers for the rest."""

    home: int
    """The numbers that are in their own slots."""
    loose: int
    """The numbers that are misplaced or not of its fullest colour. If colours tie, all of them."""
    composts: int
    face_down: int
    slots: int

    def lacking(self, route: Route) -> int:
        """The numbers still missing for `route`. A slot that holds a Compost counts as missing."""
        return self.slots & ~numbers_in(self.home, route)


@lru_cache(maxsize=256)
def layout(faces: Faces) -> Holdings:
    home = shown = composts = face_down = 0
    for index, face in enumerate(faces):
        if face is None:
            face_down |= 1 << index
        elif face is Card.COMPOST:
            composts |= 1 << index
        else:
            shown |= CARD_BIT[face]
            home |= CARD_BIT[face] if face.number == index + 1 else 0
    by_colour = [home & cards_of(ALL_NUMBERS, colour) for colour in _SHIFT]
    *_, second, fullest = sorted(by_colour, key=int.bit_count)
    kept = fullest if fullest.bit_count() > second.bit_count() else 0
    return Holdings(home, shown & ~kept, composts, face_down, (1 << len(faces)) - 1)


def composts_in(view: View) -> int:
    """How many Composts the game is played with."""
    return ACTION_COPIES * (Card.COMPOST in view.rules.actions(view.mode))


class Count:
    """The cards that lie face up on the table or in the discard pile, and so cannot be drawn."""

    def __init__(self, view: View) -> None:
        seen = [face for faces in view.tableaux for face in faces if face]
        seen += view.discard
        once = twice = 0
        for bit in map(CARD_BIT.__getitem__, seen):
            twice |= once & bit
            once |= bit
        self.seen, self._twice = once, twice
        self.composts_left = composts_in(view) - seen.count(Card.COMPOST)
        self.loose = 0
        """The cards on the table that their owners are not collecting."""
        for faces in view.tableaux:
            self.loose |= layout(faces).loose
        self.in_reach = 0
        """The cards that a Dumpster could find."""
        for card in view.discard[:LONGEST_REACH]:
            self.in_reach |= CARD_BIT[card]

    def gone(self, numbers: int, route: Route) -> int:
        """How many of the cards that would give `route` these numbers have been seen."""
        cards = cards_of(numbers, route)
        return (self.seen & cards).bit_count() + (self._twice & cards).bit_count()

    def scarce(self, route: Route) -> int:
        """The missing numbers that are hard to get, because most or all of their cards are gone."""
        if route is not None:
            return numbers_in(self._twice, route)
        bits = (1 << index for index in range(MAX_SLOTS))
        return sum(bit for bit in bits if self.gone(bit, None) > len(Colour))


COLOURS = tuple(Colour)


def open_colours(view: View, seat: int) -> tuple[Colour, ...]:
    """The colours that are worth collecting for `seat`. There is always at least one.

    A colour is closed when it lacks more numbers than Composts can stand in for, with both cards
    of each locked away in finished tableaux. In a standoff, where every seat still playing waits
    for cards that the others hold, those cards count as locked too, unless the held card could
    take one.
    """
    if view.mode is not Mode.ADVANCED or len(view.tableaux) < 3:
        return COLOURS  # One rival can hold only one card of a pair in its slot.
    unlocked, in_a_standoff = _open(view.tableaux, view.called, composts_in(view))
    if in_a_standoff and not any(is_attack(view, move) for move in view.legal_moves):
        return in_a_standoff[seat]
    return unlocked[seat]


_BySeat = list[tuple[Colour, ...]]


@lru_cache(maxsize=64)
def _open(
    tableaux: tuple[Faces, ...], called: tuple[int, ...], composts: int
) -> tuple[_BySeat, _BySeat]:
    """Each seat's open colours: with only finished tableaux locked, and with all of them locked.

    The second list is empty unless there is a standoff.
    """
    layouts = [layout(faces) for faces in tableaux]
    finished = [layouts[seat] for seat in called]
    unlocked = [
        _least(_shortfalls(own, finished, composts, COLOURS)) if called else COLOURS
        for own in layouts
    ]
    in_a_standoff = []
    for seat, own in enumerate(layouts):
        rivals = layouts[:seat] + layouts[seat + 1 :]
        short = _shortfalls(own, rivals, composts, unlocked[seat])
        fullest = _least({colour: own.lacking(colour).bit_count() for colour in short})
        if seat not in called and not all(short[colour] for colour in fullest):
            return unlocked, []
        in_a_standoff.append(_least(short))
    return unlocked, in_a_standoff


def _shortfalls(
    own: Holdings, holders: Sequence[Holdings], composts: int, colours: Iterable[Colour]
) -> dict[Colour, int]:
    """For each colour, the slots that cannot be filled while `holders` keep their cards."""
    once = twice = 0
    for holder in holders:
        twice |= once & holder.home
        once |= holder.home
        composts -= holder.composts.bit_count()
    return {
        colour: max(0, (own.slots & numbers_in(twice, colour)).bit_count() - composts)
        for colour in colours
    }


def _least(counts: dict[Colour, int]) -> tuple[Colour, ...]:
    least = min(counts.values())
    return tuple(colour for colour, count in counts.items() if count == least)
