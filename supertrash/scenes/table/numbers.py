"""How the numbers of cards and spots are shown, written and said to the person who has the turn.

Lines carry them as a `CardNumber`, `HeldNumber` or `SpotNumber`, and pass through
`ShownNumbers.worded` on their way to the prompt, the voice or a screen reader.
"""

from dataclasses import dataclass

from supertrash.game.cards import Card, Mode
from supertrash.model.skills import NUMBERS, Question
from supertrash.words import Message, names, table
from supertrash.words.cards import CardNumber, HeldNumber


def card_name(card: Card | None, mode: Mode, *, held: bool = False) -> Message:
    """`held` is for the card that is in the mover's hand now."""
    if card is None:
        return table.FACE_DOWN
    if card.colour is None:
        return names.CARDS[card]
    number = (HeldNumber if held else CardNumber)(card.number)
    if mode is Mode.ADVANCED:
        return table.COLOURED_CARD.format(colour=names.COLOURS[card.colour], number=number)
    return (table.EIGHT if number == 8 else table.NUMBER_CARD).format(number=number)  # "An 8".


@dataclass(frozen=True, slots=True)
class ShownNumbers:
    """The default shows every number, as on a bot's turn or in a replay."""

    question: Question | None = None
    """What the held card shows in place of its number, until that is answered."""
    spots: frozenset[int] = frozenset(NUMBERS)
    """The spots that show their numbers, in every tableau."""
