"""Each event in whole sentences, for a screen reader. An action card's are part of its look."""

from typing import assert_never

from supertrash.game import events as ev
from supertrash.game.actions.base import CardEvent
from supertrash.game.rules import result_of
from supertrash.scenes.table.cards import look_for
from supertrash.scenes.table.cards.base import Seen, Sentences
from supertrash.words import table as words
from supertrash.words.cards import SpotNumber


def sentences(event: ev.Event, seen: Seen) -> Sentences:
    """There are none for an event that is not worth telling."""
    if isinstance(event, ev.Dealt | ev.Spent | ev.TurnBegan):
        return ()
    if isinstance(event, ev.Reshuffled):
        return (words.RESHUFFLED,)
    name = seen.names[event.seat]
    match event:
        case CardEvent():
            return look_for(event).log_entry(event, seen)
        case ev.Drew():
            return (words.DREW.format(name=name, card=seen.picked_up(event.card)),)
        case ev.Took():
            return (words.TOOK.format(name=name, card=seen.name_of(event.card)),)
        case ev.Placed():
            lifted = seen.picked_up(event.lifted)
            return (words.PLACED.format(name=name, slot=SpotNumber(event.slot), card=lifted),)
        case ev.Discarded():
            return (words.BINNED.format(name=name, card=seen.name_of(event.card)),)
        case ev.Skipped():
            return (words.SKIPPED.format(name=name),)
        case ev.Completed():
            return (words.COMPLETED.format(name=name),)
        case ev.LuckyDraw():
            return (words.GOT_LUCKY.format(name=name),)
        case ev.Called():
            line = words.CALLED_AND_PLAY_WENT_ON if seen.view.winner is None else words.CALLED
            return (line.format(name=name),)
        case ev.Ended():
            result = result_of([event])
            assert result is not None
            return tuple(words.WON.format(name=seen.names[seat]) for seat in result.credited)
    assert_never(event)
