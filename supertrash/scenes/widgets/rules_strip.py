"""Former names, until their last users have moved."""

from types import SimpleNamespace

from supertrash.model.seating import Seating
from supertrash.play.rule_names import rules_in_full, rules_in_words
from supertrash.scenes.widgets.icons import CLOVER, ENDING_ICONS

__all__ = ["CLOVER", "ENDING_ICONS", "marks", "rules_in_words"]


def marks(seating: Seating) -> list[SimpleNamespace]:
    return [SimpleNamespace(label=each) for each in rules_in_full(seating)]
