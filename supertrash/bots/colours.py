"""Which colours a seat can still finish in advanced, so that nobody waits for a card for ever."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from supertrash.bots.counting import Holdings, composts_in, layout, numbers_in
from supertrash.bots.effects import is_attack
from supertrash.game.cards import Colour, Mode
from supertrash.game.tableau import Faces
from supertrash.game.view import View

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
