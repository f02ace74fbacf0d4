"""House rules as command-line flags, and the error that a command ends with."""

from collections.abc import Mapping

from supertrash.game.house import HOUSE_RULES, house_of, house_rules
from supertrash.game.rules import Rules

_LISTS = ("without", "lucky")


def rules_from_flags(flags: Mapping[str, str | None], seats: int) -> Rules:
    """The rules that the flags' texts spell. Raises ValueError, naming the flag's fault."""
    house = {
        name: [_value(each) for each in text.split(",")] if name in _LISTS else _value(text)
        for name in HOUSE_RULES
        if (text := flags[name]) is not None
    }
    return house_rules(house, seats)


def house_flags(rules: Rules) -> list[str]:
    """The flags that would give these rules, each with its value; none for the rulebook's."""
    return [
        f"--{name} {','.join(map(str, value)) if name in _LISTS else value}"
        for name, value in house_of(rules).items()
    ]


def _value(text: str) -> int | str:
    try:
        return int(text)
    except ValueError:
        return text.strip().lower()


class CommandError(Exception):
    """A command failed. Its message is one line that can be shown to the user."""
