"""The events that belong to no action card. Import them from `events`.

Tags and field names are stored in saved games, so they never change.
"""

from msgspec import Struct

from supertrash.game.cards import Card


class Fact(Struct, frozen=True, gc=False, tag_field="event"):
    """The base of every event."""


class Reshuffled(Fact, frozen=True, tag="reshuffled"):
    """The discard pile became the draw pile, in this order, top first."""

    order: tuple[Card, ...]


class Drew(Fact, frozen=True, tag="drew"):
    seat: int
    card: Card


class Took(Fact, frozen=True, tag="took"):
    seat: int
    card: Card


class Placed(Fact, frozen=True, tag="placed"):
    """The held `card` went into `slot`, and `lifted` is now held."""

    seat: int
    slot: int
    card: Card
    lifted: Card


class Discarded(Fact, frozen=True, tag="discarded"):
    """The player chose to discard the held card."""

    seat: int
    card: Card


class Spent(Fact, frozen=True, tag="spent"):
    """The held card was discarded by rule: a used action card, or the last card lifted."""

    seat: int
    card: Card


class LuckyDraw(Fact, frozen=True, tag="lucky_draw"):
    """The discard did not end the turn: `seat` used a lucky draw, and starts its turn again."""

    seat: int


class Skipped(Fact, frozen=True, tag="skipped"):
    seat: int


class TurnBegan(Fact, frozen=True, tag="turn_began"):
    seat: int


class Completed(Fact, frozen=True, tag="completed"):
    """The tableau of `seat` is complete, and its owner is to call."""

    seat: int


class Called(Fact, frozen=True, tag="called"):
    seat: int


class Ended(Fact, frozen=True, tag="ended"):
    """A game that went on after the first call, by `seat`, is over."""

    seat: int
    called: tuple[int, ...]
    shared: bool
    """Whether all who called share the win."""
