"""Reads a log by moves or by turns."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from supertrash.game import events as ev
from supertrash.game.fold import apply, fold
from supertrash.game.state import State


class PlayedMove(NamedTuple):
    before: State
    events: list[ev.Event]
    after: State


class PlayedTurn(NamedTuple):
    """What happened in a turn of `seat`: each event, with the state after it."""

    seat: int
    steps: list[tuple[ev.Event, State]]


def played_moves(events: Sequence[ev.Event]) -> list[PlayedMove]:
    """Each move since the deal."""
    _, state = next(fold(events))
    moves = []
    for group in ev.by_move(events)[1:]:
        before, state = state, reduce(apply, group, state)
        moves.append(PlayedMove(before, group, state))
    return moves


def by_turn(events: Iterable[ev.Event]) -> list[PlayedTurn]:
    """The turns in which a move has been made.

    A skip belongs to the turn that caused it, and a call to the turn that completed the tableau,
    even when that turn was another seat's. A lucky draw begins no new turn.
    """
    turns: list[PlayedTurn] = []
    for event, state in fold(events):
        if isinstance(event, ev.Dealt | ev.TurnBegan):
            turns.append(PlayedTurn(state.to_move, []))
        else:
            turns[-1].steps.append((event, state))
    return [turn for turn in turns if turn.steps]


def longest_chain(events: Iterable[ev.Event], seat: int) -> int:
    """The most cards that `seat` placed in any one turn of this log."""
    longest = chain = 0
    for event in events:
        if isinstance(event, ev.TurnBegan):
            chain = 0
        elif isinstance(event, ev.Placed) and event.seat == seat:
            chain += 1
            longest = max(longest, chain)
    return longest
