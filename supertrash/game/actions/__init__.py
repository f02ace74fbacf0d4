"""The action cards, one module each. Register a new one in `RULE_OF` and `ActionEvent`."""

from typing import Any

from supertrash.game.actions import compost, dumpster, incinerator, landfill, recycle
from supertrash.game.actions.base import CardRule
from supertrash.game.actions.dumpster import Dived
from supertrash.game.actions.incinerator import BurnedOut, SetAside
from supertrash.game.actions.landfill import Dumped
from supertrash.game.actions.recycle import Shifted, Swapped
from supertrash.game.cards import Card

__all__ = [
    "LONGEST_REACH",
    "RULE_OF",
    "ActionEvent",
    "BurnedOut",
    "Dived",
    "Dumped",
    "SetAside",
    "Shifted",
    "Swapped",
]

RULE_OF: dict[Card, CardRule[Any]] = {
    rule.card: rule
    for rule in (
        compost.RULE,
        recycle.RULE,
        dumpster.RULE,
        landfill.RULE,
        incinerator.RULE,
    )
}
LONGEST_REACH = max(rule.reach for rule in RULE_OF.values())
"""How deep into the discard pile any card can reach."""

ActionEvent = Swapped | Shifted | Dived | Dumped | SetAside | BurnedOut
