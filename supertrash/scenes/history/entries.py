"""The turn log's entry for each event. That of an action card's event is part of its look."""

from collections.abc import Sequence
from typing import assert_never

from supertrash.game import events as ev
from supertrash.game.actions.base import CardEvent
from supertrash.game.rules import result_of
from supertrash.game.state import State
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.cast.pose import Mood
from supertrash.scenes.history.entry import BIN_PICTURE, Entry, Seen
from supertrash.scenes.table.cards import look_for
from supertrash.words import Text
from supertrash.words import turnlog as words


def entry_for(
    event: ev.Event, after: State, names: Sequence[Text], cast: Sequence[Costume]
) -> Entry | None:
    """None for an event that is not worth telling. `names` and `cast` are by seat."""
    faces = [tableau.faces for tableau in after.tableaux]
    return entry_seen(event, Seen(after.mode, faces, after.winner, names, cast))


def entry_seen(event: ev.Event, seen: Seen) -> Entry | None:
    """Like `entry_for`, but made only from what was public just after the event."""
    if isinstance(event, ev.Dealt):
        return None
    if isinstance(event, ev.Reshuffled):
        return Entry(("icons/deck",), (words.RESHUFFLED,))
    name = seen.names[event.seat]
    match event:
        case CardEvent():
            told = look_for(event).log_entry(event, seen)
            return told if isinstance(told, Entry | None) else Entry(("icons/cards",), told)
        case ev.Drew():
            line = words.DREW.format(name=name, card=seen.name_of(event.card))
            return Entry((event.card,), (line,))
        case ev.Took():
            line = words.TOOK.format(name=name, card=seen.name_of(event.card))
            return Entry((BIN_PICTURE, event.card), (line,))
        case ev.Placed():
            line = words.PLACED.format(name=name, slot=event.slot, card=seen.name_of(event.lifted))
            return Entry((event.lifted,), (line,))
        case ev.Discarded():
            line = words.BINNED.format(name=name, card=seen.name_of(event.card))
            return Entry((BIN_PICTURE,), (line,))
        case ev.Skipped():
            asleep = seen.portrait(event.seat, Mood.ASLEEP)
            return Entry((asleep, "props/skip-sign"), (words.SKIPPED.format(name=name),))
        case ev.Completed():
            glad = seen.portrait(event.seat, Mood.DELIGHTED)
            return Entry((glad, "icons/tick"), (words.COMPLETED.format(name=name),))
        case ev.LuckyDraw():
            return Entry(("props/lucky",), (words.LUCKY.format(name=name),))
        case ev.Called():
            line = words.CALLED_AND_PLAY_WENT_ON if seen.winner is None else words.CALLED
            return Entry(("icons/megaphone",), (line.format(name=name),))
        case ev.Ended():
            return _winners(event, seen)
        case ev.Spent() | ev.TurnBegan():
            return None
    assert_never(event)


def _winners(event: ev.Ended, seen: Seen) -> Entry:
    result = result_of([event])
    assert result is not None
    return Entry(
        (*(seen.portrait(seat, Mood.DELIGHTED) for seat in result.credited), "icons/trophy"),
        tuple(words.WON.format(name=seen.names[seat]) for seat in result.credited),
    )
