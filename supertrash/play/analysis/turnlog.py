"""A log in plain words. It tells only what everyone at the table saw."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import assert_never

from supertrash.game import events as ev
from supertrash.game.cards import Card, Mode
from supertrash.game.state import State
from supertrash.game.turns import by_turn
from supertrash.words import Message, Text
from supertrash.words import turnlog as words
from supertrash.words.names import CARDS, COLOURS


@dataclass(frozen=True)
class Turn:
    seat: int
    lines: tuple[Message, ...]


def turn_log(events: Iterable[ev.Event], names: Sequence[Text]) -> list[Turn]:
    """Each turn so far, oldest first, in whole sentences. `names` is by seat."""
    return [
        Turn(seat, tuple(line for event, after in steps for line in sentences(event, after, names)))
        for seat, steps in by_turn(events)
    ]


def sentences(event: ev.Event, after: State, names: Sequence[Text]) -> Iterator[Message]:
    """Cards that an event does not name are read from the faces of `after`, never from under."""
    if isinstance(event, ev.Reshuffled):
        yield words.RESHUFFLED
    if isinstance(event, ev.Dealt | ev.Reshuffled):
        return
    name, mode, faces = names[event.seat], after.mode, after.tableaux[event.seat].faces
    match event:
        case ev.Drew():
            yield words.DREW.format(name=name, card=card_name(event.card, mode))
        case ev.Took():
            yield words.TOOK.format(name=name, card=card_name(event.card, mode))
        case ev.Placed():
            yield words.PLACED.format(
                name=name, slot=event.slot, card=card_name(event.lifted, mode)
            )
        case ev.Discarded():
            yield words.BINNED.format(name=name, card=card_name(event.card, mode))
        case ev.Swapped():
            yield words.SWAPPED.format(
                name=name,
                given=card_name(after.tableaux[event.rival].faces[event.rival_slot - 1], mode),
                slot=event.slot,
                received=card_name(faces[event.slot - 1], mode),
                rival=names[event.rival],
                rival_slot=event.rival_slot,
            )
        case ev.Shifted():
            card = faces[event.home - 1]
            assert card is not None
            yield words.SHIFTED.format(card=card_name(card, mode), home=event.home, slot=event.slot)
        case ev.Dived():
            given, found = card_name(event.given, mode), card_name(event.found, mode)
            yield words.DIVED.format(name=name, given=given, slot=event.slot, found=found)
        case ev.Dumped():
            rival = names[event.rival]
            yield words.DUMPED.format(
                name=name,
                card=card_name(event.card, mode),
                rival=rival,
                rival_slot=event.rival_slot,
            )
            yield words.REFILLED.format(rival=rival)
        case ev.SetAside():
            yield words.SET_ASIDE.format(name=name)
        case ev.Skipped():
            yield words.SKIPPED.format(name=name)
        case ev.Completed():
            yield words.COMPLETED.format(name=name)
        case ev.LuckyDraw():
            yield words.LUCKY.format(name=name)
        case ev.Called():
            line = words.CALLED_AND_PLAY_WENT_ON if after.winner is None else words.CALLED
            yield line.format(name=name)
        case ev.Ended():
            for seat in event.called if event.shared else (event.seat,):
                yield words.WON.format(name=names[seat])
        case ev.Spent() | ev.BurnedOut() | ev.TurnBegan():
            pass
        case _:
            assert_never(event)


def card_name(card: Card | None, mode: Mode) -> Message:
    if card is None:
        return words.FACE_DOWN
    if card.colour is None:
        return CARDS[card]
    if mode is Mode.ADVANCED:
        return words.COLOURED_CARD.format(colour=COLOURS[card.colour], number=card.number)
    return words.EIGHT if card.number == 8 else words.NUMBER_CARD.format(number=card.number)
