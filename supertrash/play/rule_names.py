"""The rules of a game in plain words."""

from supertrash.game.rules import RULEBOOK
from supertrash.model.seating import Seating
from supertrash.model.tables import table_of
from supertrash.play.naming import team_name, together
from supertrash.words import Text, common, house, names
from supertrash.words import seating as words
from supertrash.words.message import joined


def game_name(seating: Seating) -> Text:
    """The ready table, the mode and any match, such as "Gentle · Learner · First to 3 wins"."""
    parts: list[Text] = [house.TABLES[table_of(seating) or "own"], names.MODES[seating.mode]]
    if seating.wins > 1:
        parts.append(words.FIRST_TO.format(wins=seating.wins))
    return joined(common.LABELS, parts + [words.COUNTDOWN] * seating.countdown)


def rules_in_words(seating: Seating) -> Text:
    """How a game differs from the rulebook's game in its mode, or "" if it does not."""
    return joined(common.LABELS, _shared_rules(seating) + [house.LUCKY] * bool(seating.rules.lucky))


def rules_in_full(seating: Seating) -> list[Text]:
    """The same as a list, with the lucky draws of each person or team that has any."""
    return _shared_rules(seating) + [
        house.LUCKY_FOR.format(name=team_name(seat), count=count)
        for seat, count in zip(seating.seats, seating.rules.lucky, strict=False)
        if count
    ]


def _shared_rules(seating: Seating) -> list[Text]:
    rules = seating.rules
    out = [names.CARDS[card] for card in RULEBOOK.actions(seating.mode) if card in rules.without]
    parts: list[Text] = [house.WITHOUT.format(cards=together(out))] if out else []
    if rules.numbers != RULEBOOK.numbers:
        parts.append(house.NUMBERS.format(number=rules.numbers))
    if rules.ending is not RULEBOOK.ending:
        parts.append(house.ENDINGS[rules.ending])
    return parts
