"""One game: its log, the state that the log folds to, and the check of a log from outside."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from supertrash.game.deal import deal
from supertrash.game.decide import Outcome, decide
from supertrash.game.events import Dealt, Event, by_move, moves_in
from supertrash.game.fold import fold, start
from supertrash.game.legal import legal_moves
from supertrash.game.moves import IllegalMove, Move, parse_move
from supertrash.game.refusal import why_not
from supertrash.game.state import State
from supertrash.game.view import View, public, view_of


def checked(log: Sequence[Event]) -> list[Event]:
    """The log, made afresh from its deal and its moves. Raises ValueError if that differs."""
    if not log or not isinstance(log[0], Dealt):
        raise ValueError("a game's events must begin with its deal")
    for event in log:
        if not isinstance(event, Event):
            raise ValueError(f"{event!r:.40} is not an event")
    dealt = _dealt_again(log[0])
    made: list[Event] = [dealt]
    state = start(dealt)
    for number, events in enumerate(by_move(log[1:]), 1):
        outcome = _played_again(state, events)
        if outcome is None or outcome.events != events:
            raise ValueError(f"the events of move {number} are not those of a whole, legal move")
        made += outcome.events
        state = outcome.state
    return made


def _dealt_again(dealt: Dealt) -> Dealt:
    if not dealt.deck:
        raise ValueError(
            "a view's history hides the deck, so it cannot be replayed; use game.events"
        )
    return deal(dealt.mode, None, dealt.first, dealt.seed, dealt.deck, dealt.slots, dealt.rules)


def _played_again(state: State, events: Sequence[Event]) -> Outcome | None:
    legal = legal_moves(state)
    recorded = [legal[legal.index(move)] for move in moves_in(events) if move in legal]
    return decide(state, recorded[0]) if recorded else None


class Game:
    """A game of SUPER TRASH! Make one with `Game.new` or `Game.replay`."""

    def __init__(self, events: Iterable[Event]) -> None:
        """Internal: `events` are trusted to be a log that a game has made."""
        self._events: list[Event] = []
        for event, state in fold(events):
            self._events.append(event)
            self._state = state
        self._legal = legal_moves(self._state)
        self._public_events: tuple[Event, ...] = ()

    @classmethod
    def new(
        cls,
        mode: str = "standard",
        seats: int | None = None,
        first: int = 0,
        seed: int | None = None,
        *,
        deck: Iterable[str] | None = None,
        slots: Iterable[int] | None = None,
        house: Mapping[str, Any] | None = None,
    ) -> Self:
        """Deals a game, or raises ValueError naming what is wrong with the arguments.

        `seats` defaults to the length of `slots`, or else two. `slots` gives each seat's number
        of slots. `deck` stacks the mode's whole deck, top first. `seed` fixes every shuffle.
        `house` may give the house rules `without`, `numbers`, `lucky` and `ending`.
        """
        return cls([deal(mode, seats, first, seed, deck, slots, house=house)])

    @classmethod
    def replay(cls, events: Iterable[Event]) -> Self:
        """The game that has this log. Raises ValueError unless a game could have made it."""
        return cls(checked(list(events)))

    @property
    def events(self) -> list[Event]:
        """A copy of the log."""
        return self._events.copy()

    @property
    def state(self) -> State:
        """The whole truth, hidden cards included; see its `to_dict()`."""
        return self._state

    def view(self) -> View:
        """What a person with a perfect memory would know at the table."""
        self._public_events += tuple(map(public, self._events[len(self._public_events) :]))
        return view_of(self._state, self._public_events)

    def legal_moves(self) -> list[Move]:
        """What the seat to move may do; empty once the game is over."""
        return list(self._legal)

    def play(self, move: Move | str) -> list[Event]:
        """Makes a move and returns its events, or raises IllegalMove and changes nothing."""
        if not isinstance(move, Move):
            move = parse_move(move)
        try:
            # Play our own copy: `Place(True)` equals `Place(1)`, but must not reach the log.
            move = self._legal[self._legal.index(move)]
        except ValueError:
            raise IllegalMove(why_not(self.view(), move)) from None
        outcome = decide(self._state, move)
        self._state = outcome.state
        self._events += outcome.events
        self._legal = legal_moves(outcome.state)
        return outcome.events

    def __copy__(self) -> Self:
        """A game that plays on by itself. The default copy would share this one's log."""
        return type(self)(self._events)

    def __eq__(self, other: object) -> bool:
        return self._events == other._events if isinstance(other, Game) else NotImplemented
