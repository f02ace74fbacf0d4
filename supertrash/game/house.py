"""Reads and checks house rules. Every fault is a ValueError of one line that names it."""

from collections.abc import Iterable, Mapping, Set
from typing import Any

from supertrash.game.cards import ACTIONS, MAX_SLOTS, Card
from supertrash.game.rules import MAX_LUCKY, MIN_NUMBERS, RULEBOOK, Ending, Rules
from supertrash.words import Text, refusals

HOUSE_RULES = ("without", "numbers", "lucky", "ending")


def house_rules(house: Mapping[str, Any] | None, seats: int) -> Rules:
    """Parses the public `house` mapping for this many seats, into a canonical `Rules`."""
    if house is None:
        return RULEBOOK
    if not isinstance(house, Mapping):
        raise ValueError(f"house must be a dict of house rules, not {house!r:.40}")
    for key in house:
        if key not in HOUSE_RULES:
            rules = ", ".join(HOUSE_RULES)
            raise ValueError(refusals.NOT_A_HOUSE_RULE.format(given=_shown(key), rules=rules))
    return Rules(
        without=_without(house.get("without", ())),
        numbers=in_range("numbers", house.get("numbers", MAX_SLOTS), MIN_NUMBERS, MAX_SLOTS),
        lucky=_lucky(house["lucky"], seats) if "lucky" in house else (),
        ending=_ending(house.get("ending", Ending.FIRST)),
    )


def house_of(rules: Rules) -> dict[str, Any]:
    """The house rules that differ from the rulebook, as `house_rules` takes them."""
    chosen = {name: getattr(rules, name) for name in HOUSE_RULES}
    return {name: value for name, value in chosen.items() if value != getattr(RULEBOOK, name)}


def checked_rules(rules: Rules, seats: int) -> Rules:
    """Validates `rules` and returns their canonical form. Raises ValueError if they are wrong."""
    return house_rules(house_of(rules), seats)


def listed(name: str, values: Any) -> tuple[Any, ...]:
    """`values` in their order. A set has no order, so it is refused."""
    if isinstance(values, str | bytes | Mapping | Set) or not isinstance(values, Iterable):
        raise ValueError(refusals.NOT_A_LIST.format(name=name, given=_shown(values)))
    return tuple(values)


def in_range(name: Text, value: object, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        fault = refusals.OUT_OF_RANGE.format(name=name, least=least, most=most, given=_shown(value))
        raise ValueError(fault)
    return value


def _without(given: object) -> tuple[Card, ...]:
    codes = tuple(given) if isinstance(given, Set) else listed("without", given)
    for code in codes:
        if code not in ACTIONS:
            cards = ", ".join(ACTIONS)
            raise ValueError(refusals.BAD_WITHOUT.format(cards=cards, given=_shown(code)))
    return tuple([card for card in ACTIONS if card in codes])


def _lucky(given: object, seats: int) -> tuple[int, ...]:
    draws = listed("lucky", given)
    if len(draws) != seats:
        raise ValueError(refusals.BAD_LUCKY.format(seats=seats, given=len(draws)))
    for count in draws:
        in_range(refusals.EACH_LUCKY, count, 0, MAX_LUCKY)
    return draws if any(draws) else ()


def _ending(given: Any) -> Ending:
    if given not in tuple(Ending):
        raise ValueError(refusals.BAD_ENDING.format(endings=", ".join(Ending), given=_shown(given)))
    return Ending(given)


def _shown(value: object) -> str:
    return f"{str(value) if isinstance(value, str) else value!r:.40}"
