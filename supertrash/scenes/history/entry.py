"""What an entry of the turn log is made of, and what it is made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from supertrash.game.cards import Card, Mode
from supertrash.game.tableau import Faces
from supertrash.play.naming import card_name
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.cast.pose import Mood
from supertrash.words import Message, Text

Pictures = tuple[Card | str | None, ...]
"""Each is a card, the name of some art, or None for a card that is face down."""

TRADE_PICTURE = "props/arrows"
BIN_PICTURE = "props/bin"


class Entry(NamedTuple):
    """One event, in pictures and in whole sentences."""

    pictures: Pictures
    sentences: tuple[Message, ...]


@dataclass(frozen=True)
class Seen:
    """What everyone at the table could see just after an event. The sequences are by seat."""

    mode: Mode
    tableaux: Sequence[Faces]
    winner: int | None
    names: Sequence[Text]
    cast: Sequence[Costume]

    def card_at(self, seat: int, slot: int) -> Card | None:
        return self.tableaux[seat][slot - 1]

    def name_of(self, card: Card | None) -> Message:
        return card_name(card, self.mode)

    def portrait(self, seat: int, mood: Mood) -> str:
        return face(self.cast[seat], mood)
