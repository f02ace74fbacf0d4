"""Checks that a log from outside is one that a game could have made."""

from collections.abc import Sequence

from supertrash.game.deal import deal
from supertrash.game.decide import Outcome, decide
from supertrash.game.events import Dealt, Event, by_move, moves_in
from supertrash.game.fold import start
from supertrash.game.legal import legal_moves
from supertrash.game.state import State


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
