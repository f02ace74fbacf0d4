"""What to call a player, a team and the rules of a game."""

from supertrash.game.rules import RULEBOOK
from supertrash.model.seating import Seating, table_of
from supertrash.model.seats import Player, Rival, Seat
from supertrash.stage.draw.fonts import can_write
from supertrash.words import Message, Spoken, Text, access, menus, names
from supertrash.words import setup as words
from supertrash.words.message import joined
from supertrash.words.results import together


def seat_name(seat: Seat | Player) -> Text:
    """Their name, or their animal's if they have none or it cannot be shown."""
    rival, name = seat.rival if isinstance(seat, Seat) else None, seat.name.strip()
    return name if name and can_write(name) else names.stock_name(seat.animal, rival)


def headline(line: Message, seat: Seat) -> Message:
    """`line` as it is written: with the player's own name, where the voice has their animal's."""
    return line.format(animal=seat_name(seat))


def team_name(seat: Seat) -> Text:
    """Everyone who plays in a seat."""
    is_alone = seat.is_bot or not seat.mates
    return seat_name(seat) if is_alone else together([*map(seat_name, seat.members)])


def seat_names(seating: Seating) -> list[Text]:
    """By seat, and no two alike."""
    called = [team_name(seat) for seat in seating.seats]
    heard = [str(name).casefold() for name in called]
    return [
        access.SAME_NAME.format(name=name, seat=seat) if heard.count(sound) > 1 else name
        for seat, (name, sound) in enumerate(zip(called, heard, strict=True), 1)
    ]


def introduction(rival: Rival) -> Spoken:
    """One line on how `rival` plays."""
    return names.HABITS[rival]


def game_name(seating: Seating) -> Text:
    """The ready table, the mode and any match, such as "Gentle · Learner · First to 3 wins"."""
    parts: list[Text] = [words.TABLES[table_of(seating) or "own"], names.MODES[seating.mode]]
    if seating.wins > 1:
        parts.append(words.FIRST_TO.format(wins=seating.wins))
    return joined(menus.LABELS, parts + [words.COUNTDOWN] * seating.countdown)


def rules_in_words(seating: Seating) -> Text:
    """How a game differs from the rulebook's game in its mode, or "" if it does not."""
    return joined(menus.LABELS, _shared_rules(seating) + [words.LUCKY] * bool(seating.rules.lucky))


def rules_in_full(seating: Seating) -> list[Text]:
    """The same as a list, with the lucky draws of each person or team that has any."""
    return _shared_rules(seating) + [
        words.LUCKY_FOR.format(name=team_name(seat), count=count)
        for seat, count in zip(seating.seats, seating.rules.lucky, strict=False)
        if count
    ]


def _shared_rules(seating: Seating) -> list[Text]:
    rules = seating.rules
    out = [names.CARDS[card] for card in RULEBOOK.actions(seating.mode) if card in rules.without]
    parts: list[Text] = [words.WITHOUT.format(cards=together(out))] if out else []
    if rules.numbers != RULEBOOK.numbers:
        parts.append(words.NUMBERS.format(number=rules.numbers))
    if rules.ending is not RULEBOOK.ending:
        parts.append(words.ENDINGS[rules.ending])
    return parts
