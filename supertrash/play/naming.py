"""What to call a player, or whoever sits in a seat."""

from collections.abc import Callable, Sequence

from supertrash.game.cards import Card, Mode
from supertrash.model.players import Player
from supertrash.model.rivals import Rival
from supertrash.model.seating import Seating
from supertrash.model.seats import Seat
from supertrash.words import Message, Spoken, Text, names, reader, results, rivals, turnlog

can_write: Callable[[str], bool] = bool
"""Whether a name can be shown. The app, which knows its fonts, sets this."""


def seat_name(seat: Seat | Player) -> Text:
    """Their name, or their animal's if they have none or it cannot be shown."""
    rival, name = seat.rival if isinstance(seat, Seat) else None, seat.name.strip()
    usual = rivals.NAMES[rival] if rival else names.ANIMALS[seat.animal]
    return name if name and can_write(name) else usual


def headline(line: Message, seat: Seat) -> Message:
    """`line` as it is written: with the player's own name, where the voice has their animal's."""
    return line.format(animal=seat_name(seat))


def together(members: Sequence[Text]) -> Text:
    *others, last = members
    return results.TOGETHER.format(others=together(others), name=last) if others else last


def team_name(seat: Seat) -> Text:
    """Everyone who plays in a seat."""
    is_alone = seat.is_bot or not seat.mates
    return seat_name(seat) if is_alone else together([*map(seat_name, seat.members)])


def seat_names(seating: Seating) -> list[Text]:
    """By seat, and no two alike."""
    called = [team_name(seat) for seat in seating.seats]
    heard = [str(name).casefold() for name in called]
    return [
        reader.SAME_NAME.format(name=name, seat=seat) if heard.count(sound) > 1 else name
        for seat, (name, sound) in enumerate(zip(called, heard, strict=True), 1)
    ]


def introduction(rival: Rival) -> Spoken:
    """One line on how `rival` plays."""
    return rivals.HABITS[rival]


def card_name(card: Card | None, mode: Mode) -> Message:
    if card is None:
        return turnlog.FACE_DOWN
    if card.colour is None:
        return names.CARDS[card]
    if mode is Mode.ADVANCED:
        return turnlog.COLOURED_CARD.format(colour=names.COLOURS[card.colour], number=card.number)
    # In English it is "an 8".
    return turnlog.EIGHT if card.number == 8 else turnlog.NUMBER_CARD.format(number=card.number)
