"""What the look of an action card must provide."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

from supertrash.game.actions.base import CardEvent
from supertrash.game.cards import Card
from supertrash.game.moves import Move
from supertrash.game.view import View
from supertrash.scenes.table.places import Clicks, Spot
from supertrash.scenes.table.staging import Staging

_Use = TypeVar("_Use", bound=Move)
_Event = TypeVar("_Event", bound=CardEvent)


class CardLook(ABC, Generic[_Use, _Event]):
    """How one action card is played at the table, and what is shown when it is."""

    card: ClassVar[Card]
    events: ClassVar[tuple[type[CardEvent], ...]]
    """The kinds of event that it animates. A test checks that every kind has a look."""
    also_clicked: ClassVar[Spot | None] = None
    """A further spot that plays a card which can be used in only one way."""

    @abstractmethod
    def clicks(self, move: _Use, seat: int) -> Clicks:
        """What `seat` clicks to make `move`."""

    @abstractmethod
    def attempt(self, view: View, spot: Spot) -> _Use | None:
        """The move that a wrong click on `spot` was most likely meant as, if it was this card's."""

    @abstractmethod
    def animate(self, staging: Staging, event: _Event) -> None:
        """Adds the trips, sounds and decoration of one of its events."""

    def placed(self, staging: Staging, spot: Spot, landed: float) -> None:
        """Decorates its landing in a slot, if it is a card that can lie in one."""
