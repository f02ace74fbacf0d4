"""The base class for an action card's input, animation and words at the table."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, TypeVar

import pygame

from supertrash.game.actions.base import CardEvent
from supertrash.game.cards import Card
from supertrash.game.moves import Move
from supertrash.game.view import View
from supertrash.scenes.howto.page import Page
from supertrash.scenes.table.layout import Clicks, TableLayout, TableSpot
from supertrash.scenes.table.motion.animation import AnimationBuilder
from supertrash.scenes.table.motion.effects import prop_ahead, prop_picture
from supertrash.scenes.table.numbers import card_name
from supertrash.stage.draw import PendingPicture
from supertrash.words import Message, Text

_Use = TypeVar("_Use", bound=Move)
_Event = TypeVar("_Event", bound=CardEvent)
Sentences = tuple[Message, ...]


class Seen(NamedTuple):
    """What everyone could see just after an event, and what each seat is called."""

    view: View
    names: Sequence[Text]
    is_latest: bool = False
    """Whether nothing has happened since, so that a card it picked up is still in the hand."""

    def card_at(self, seat: int, slot: int) -> Card | None:
        return self.view.tableaux[seat][slot - 1]

    def name_of(self, card: Card | None) -> Message:
        return card_name(card, self.view.mode)

    def picked_up(self, card: Card) -> Message:
        return card_name(card, self.view.mode, held=self.is_latest)


class CardLook(ABC, Generic[_Use, _Event]):
    """How one action card is clicked, animated, told in words and explained in the help."""

    card: ClassVar[Card]
    events: ClassVar[tuple[type[CardEvent], ...]]
    """The kinds of event that it animates. A test checks that every kind has a look."""
    also_clicked: ClassVar[TableSpot | None] = None
    """For a card that has only one use: another spot that plays it when clicked."""
    props: ClassVar[Mapping[str, float]] = {}
    """The art in props/ that only it uses, each with its width in card widths."""

    @abstractmethod
    def clicks(self, move: _Use, seat: int) -> Clicks:
        """What `seat` clicks to make `move`."""

    @abstractmethod
    def attempt(self, view: View, spot: TableSpot) -> _Use | None:
        """The move that a wrong click on `spot` was most likely meant as, if it was this card's."""

    @abstractmethod
    def animate(self, staging: AnimationBuilder, event: _Event) -> None:
        """Adds the trips, sounds and decoration of one of its events."""

    @abstractmethod
    def log_entry(self, event: _Event, seen: Seen) -> Sentences:
        """One of its events in words, or none if that one is not worth telling."""

    @abstractmethod
    def help_page(self) -> Page:
        """Its page of How to play."""

    def placed(self, staging: AnimationBuilder, spot: TableSpot, landed: float) -> None:
        """Decorates its landing in a slot, if it is a card that can lie in one."""

    def prop(self, name: str, layout: TableLayout) -> pygame.Surface:
        """One of its `props`, at the size of this table."""
        return prop_picture(name, self.props[name] * layout.card)

    def load_ahead(self, layout: TableLayout) -> list[PendingPicture]:
        return [prop_ahead(name, width * layout.card) for name, width in self.props.items()]
