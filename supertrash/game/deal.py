"""Checks how a game is to be set up, and deals it."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from supertrash.game.basic_events import Fact
from supertrash.game.cards import Card, Mode
from supertrash.game.house import checked_rules, house_rules, in_range, listed
from supertrash.game.rules import RULEBOOK, Rules
from supertrash.game.shuffle import new_seed, shuffled

MIN_SEATS = 2
MAX_SEATS = 5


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
    *,
    house: Mapping[str, Any] | None = None,
) -> Dealt:
    """The first event of a game. Raises ValueError, naming the fault, for a wrong set-up.

    `house` is the public spelling of `rules`, and takes their place.
    """
    if mode not in tuple(Mode):
        raise ValueError(f"mode must be one of {', '.join(Mode)}, not {mode!r}")
    sizes = None if slots is None else listed("slots", slots)
    if sizes is not None and not MIN_SEATS <= len(sizes) <= MAX_SEATS:
        raise ValueError(
            f"slots must have counts for {MIN_SEATS} to {MAX_SEATS} seats, not {len(sizes)}"
        )
    if seats is None:
        seats = MIN_SEATS if sizes is None else len(sizes)
    in_range("seats", seats, MIN_SEATS, MAX_SEATS)
    in_range("first", first, 0, seats - 1)
    if house is not None:
        rules = house_rules(house, seats)
    elif rules is not RULEBOOK:
        rules = checked_rules(rules, seats)
    if sizes is None:
        sizes = (rules.numbers,) * seats
    if len(sizes) != seats:
        raise ValueError(f"slots must have one count for each of {seats} seats, not {len(sizes)}")
    for size in sizes:
        in_range("each count in slots", size, 1, rules.numbers)
    if seed is None:
        seed = new_seed()
    elif type(seed) is not int:
        raise ValueError(f"seed must be a whole number, not {seed!r}")
    whole = rules.deck(Mode(mode))
    order = shuffled(whole, seed, 0) if deck is None else _stacked(deck, whole)
    return Dealt(Mode(mode), sizes, first, seed, order, rules)


def _stacked(codes: Iterable[str], whole: tuple[Card, ...]) -> tuple[Card, ...]:
    cards = []
    for code in listed("deck", codes):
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
