"""Checks how a game is to be set up, and deals it (rules 1 to 4, and 19)."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from supertrash.game.basic_events import Fact
from supertrash.game.cards import MAX_SLOTS, Card, Mode
from supertrash.game.rules import RULEBOOK, Rules
from supertrash.game.shuffle import new_seed, shuffled

MIN_SEATS = 2
MAX_SEATS = 5

_Item = TypeVar("_Item")


class Dealt(Fact, frozen=True, tag="dealt", omit_defaults=True):
    """`deck` is top first: each seat's slots in turn, the first discard, then the draw pile."""

    mode: Mode
    slots: tuple[int, ...]
    first: int
    seed: int
    deck: tuple[Card, ...]
    rules: Rules = RULEBOOK


def deal(
    mode: str,
    seats: int | None,
    first: int,
    seed: int | None,
    deck: Iterable[str] | None,
    slots: Iterable[int] | None,
    rules: Rules = RULEBOOK,
) -> Dealt:
    """The first event of a game. Raises ValueError, naming the fault, for a wrong set-up."""
    if mode not in tuple(Mode):
        raise ValueError(f"mode must be one of {', '.join(Mode)}, not {mode!r}")
    sizes = None if slots is None else tuple(_listed("slots", slots))
    if sizes is not None and not MIN_SEATS <= len(sizes) <= MAX_SEATS:
        raise ValueError(
            f"slots must have counts for {MIN_SEATS} to {MAX_SEATS} seats, not {len(sizes)}"
        )
    if seats is None:
        seats = MIN_SEATS if sizes is None else len(sizes)
    _check_range("seats", seats, MIN_SEATS, MAX_SEATS)
    _check_range("first", first, 0, seats - 1)
    if sizes is None:
        sizes = (MAX_SLOTS,) * seats
    if len(sizes) != seats:
        raise ValueError(f"slots must have one count for each of {seats} seats, not {len(sizes)}")
    for size in sizes:
        _check_range("each count in slots", size, 1, MAX_SLOTS)
    if seed is None:
        seed = new_seed()
    elif type(seed) is not int:
        raise ValueError(f"seed must be a whole number, not {seed!r}")
    whole = rules.deck(Mode(mode))
    order = shuffled(whole, seed, 0) if deck is None else _stacked(deck, whole)
    return Dealt(Mode(mode), sizes, first, seed, order, rules)


def _listed(name: str, values: Iterable[_Item]) -> Iterable[_Item]:
    if isinstance(values, str) or not isinstance(values, Iterable):
        raise ValueError(f"{name} must be a list, not {values!r:.40}")
    return values


def _check_range(name: str, value: object, least: int, most: int) -> None:
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{name} must be a whole number from {least} to {most}, not {value!r}")


def _stacked(codes: Iterable[str], whole: tuple[Card, ...]) -> tuple[Card, ...]:
    cards = []
    for code in _listed("deck", codes):
        try:
            cards.append(Card(code))
        except ValueError:
            raise ValueError(f"deck has {code!r:.40}, which is not a card") from None
    given, wanted = Counter(cards), Counter(whole)
    faults = [] if len(cards) == len(whole) else [f"{len(cards)} cards instead of {len(whole)}"]
    for fault, wrong in ("too many", given - wanted), ("too few", wanted - given):
        if wrong:
            faults.append(f"{fault} of {', '.join(list(wrong)[:5])}")
    if faults:
        raise ValueError(f"deck has {'; '.join(faults)}")
    return tuple(cards)
