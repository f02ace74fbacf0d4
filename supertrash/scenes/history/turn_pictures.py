"""The pictures that tell each event of a turn. They show only what everyone at the table saw."""

from collections.abc import Sequence
from typing import assert_never

from supertrash.game import events as ev
from supertrash.game.cards import Card
from supertrash.game.state import State
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.cast.pose import Mood

Pictures = tuple[Card | str | None, ...]
"""Each is a card, the name of some art, or None for a card that is face down."""

_TRADE = "props/arrows"
_BIN = "props/bin"


def pictures_of(event: ev.Event, after: State, cast: Sequence[Costume]) -> Pictures:
    """Nothing for an event that is not worth telling. `cast` is by seat."""
    match event:
        case ev.Drew():
            return (event.card,)
        case ev.Took():
            return _BIN, event.card
        case ev.Placed():
            return (event.lifted,)
        case ev.Discarded():
            return (_BIN,)
        case ev.Swapped() | ev.Shifted():
            return _recycle(event, after, cast)
        case ev.Dived():
            return _dumpster(event)
        case ev.Dumped():
            return _landfill(event, cast)
        case ev.SetAside():
            return _incinerator()
        case ev.Skipped():
            return face(cast[event.seat], Mood.ASLEEP), "props/skip-sign"
        case ev.Reshuffled():
            return ("icons/deck",)
        case ev.Completed():
            return face(cast[event.seat], Mood.DELIGHTED), "icons/tick"
        case ev.Called():
            return ("icons/megaphone",)
        case ev.LuckyDraw():
            return ("props/lucky",)
        case ev.Ended():
            winners = event.called if event.shared else (event.seat,)
            return *(face(cast[seat], Mood.DELIGHTED) for seat in winners), "icons/trophy"
        case ev.Dealt() | ev.TurnBegan() | ev.Spent() | ev.BurnedOut():
            return ()
    assert_never(event)


def _recycle(event: ev.Swapped | ev.Shifted, after: State, cast: Sequence[Costume]) -> Pictures:
    mine = after.tableaux[event.seat].faces
    if isinstance(event, ev.Shifted):
        return mine[event.home - 1], _TRADE, mine[event.slot - 1]
    given = after.tableaux[event.rival].faces[event.rival_slot - 1]
    return given, _TRADE, mine[event.slot - 1], face(cast[event.rival], Mood.SURPRISED)


def _dumpster(event: ev.Dived) -> Pictures:
    return event.given, _TRADE, event.found, _BIN


def _landfill(event: ev.Dumped, cast: Sequence[Costume]) -> Pictures:
    return face(cast[event.rival], Mood.SURPRISED), event.card, _BIN


def _incinerator() -> Pictures:
    return ("props/flame",)
