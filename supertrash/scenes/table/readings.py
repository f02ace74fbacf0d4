"""The table in words, for a player who cannot see it. It is given public views and no more."""

import functools
import itertools
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from supertrash.game import events as ev
from supertrash.game.actions import LONGEST_REACH
from supertrash.game.cards import Card, Mode
from supertrash.game.tableau import filled
from supertrash.game.view import View
from supertrash.model.seating import Seating
from supertrash.play.judgement import closest_colour
from supertrash.play.naming import card_name, seat_names, together
from supertrash.play.rule_names import rules_in_full
from supertrash.play.steps import Step
from supertrash.scenes.table.cards.base import Seen
from supertrash.scenes.table.places import DRAW, TableSpot, Zone
from supertrash.scenes.table.resting import is_fanned
from supertrash.scenes.table.story import sentences
from supertrash.words import Message, Text, cards, refusals, table
from supertrash.words import reader as words
from supertrash.words.names import COLOURS

_LABELS = {
    Zone.SLOT: words.SLOT,
    Zone.DISCARD: words.BIN,
    Zone.FAN: words.IN_BIN,
    Zone.HAND: words.HAND,
    Zone.ASIDE: words.ASIDE,
}


def spot_label(spot: TableSpot, card: Card | None, view: View, names: Sequence[Text]) -> Text:
    """Whose card it is, where it lies and what it shows. `card` is None if nothing shows."""
    if spot == DRAW:
        return table.DRAW_PILE
    if spot.zone is Zone.DISCARD and card is None:
        return table.BIN if view.discard else words.EMPTY_BIN
    owner = spot.seat if spot.zone is Zone.SLOT else view.to_move
    return _label(spot, card, view.mode, names[owner])


@functools.lru_cache(maxsize=256)
def _label(spot: TableSpot, card: Card | None, mode: Mode, owner: Text) -> Message:
    line, number = _LABELS[spot.zone], spot.number
    return line.format(name=owner, number=number, depth=number, card=card_name(card, mode))


@functools.lru_cache(maxsize=16)
def cards_of(name: Text, is_bot: bool = False) -> Message:
    """The name of a seat's group of controls."""
    return (words.CARDS_OF_BOT if is_bot else words.CARDS_OF).format(name=name)


def tableau(view: View, seat: int, name: Text) -> Iterator[Message]:
    """A seat's cards, and all that its plate shows."""
    faces = view.tableaux[seat]
    yield words.FILLED.format(name=name, filled=filled(faces), count=len(faces))
    if colour := closest_colour(view, seat):
        yield words.CLOSEST.format(name=name, colour=COLOURS[colour], count=filled(faces, colour))
    hidden, right = [], []
    for number, face in enumerate(faces, 1):
        if face is None:
            hidden.append(number)
        elif face.number == number and view.mode is not Mode.ADVANCED:
            right.append(number)
        else:
            yield words.SHOWS.format(slot=number, card=card_name(face, view.mode))
    for line, numbers in (words.FACE_DOWN, hidden), (words.RIGHT, right):
        if numbers:
            yield line.format(spots=together([*map(str, numbers)]), shown=len(numbers))
    if seat == view.burning:
        yield words.WILL_MISS.format(name=name)
    if seat in view.called:
        yield words.FINISHED.format(name=name, place=view.called.index(seat) + 1)


def hand(view: View, names: Sequence[Text]) -> Iterator[Message]:
    if view.hand:
        yield words.HOLDS.format(name=names[view.to_move], card=card_name(view.hand, view.mode))


def discards(view: View) -> Iterator[Message]:
    """As deep as the table shows them."""
    shown = view.discard[: LONGEST_REACH if is_fanned(view) or view.is_puzzle else 1]
    for depth, card in enumerate(shown):
        yield (words.BENEATH if depth else words.BIN_SHOWS).format(card=card_name(card, view.mode))
    if not shown:
        yield refusals.BIN_EMPTY


def piles(view: View, names: Sequence[Text]) -> Iterator[Text]:
    """All that lies between the tableaux."""
    yield from hand(view, names)
    yield from discards(view)
    if not view.is_puzzle:
        yield words.DRAW_COUNT.format(count=view.draw_count)
    if view.aside:
        yield cards.SET_ASIDE.format(name=names[view.turn_of])


def rules(view: View, seating: Seating) -> list[Text]:
    return rules_in_full(replace(seating, rules=view.rules, mode=view.mode))


def story(steps: Iterable[Step], seating: Seating) -> Iterator[Text]:
    """Every step, in whole sentences."""
    names = seat_names(seating)
    for step in steps:
        yield from sentences(step.event, Seen(step.after, names))


def news(steps: Iterable[Step], seating: Seating) -> Iterator[Text]:
    """Like `story`, but a bot's turn is one line, and whatever it did to a person's cards."""
    names = seat_names(seating)
    people = [index for index, seat in enumerate(seating.seats) if not seat.is_bot]
    for seat, group in itertools.groupby(steps, lambda step: step.before.to_move):
        turn = list(group)
        if seat in people:
            yield from story(turn, seating)
            continue
        notable = [
            step
            for step in turn
            if isinstance(step.event, ev.Skipped | ev.Completed | ev.Called | ev.Ended)
            or any(step.before.tableaux[each] != step.after.tableaux[each] for each in people)
        ]
        gain = filled(turn[-1].after.tableaux[seat]) - filled(turn[0].before.tableaux[seat])
        if gain > 0:
            yield words.TURN_FILLED.format(name=names[seat], count=gain)
        elif not notable and any(isinstance(step.event, ev.Drew | ev.Took) for step in turn):
            yield words.TURN_FILLED_NONE.format(name=names[seat])
        yield from story(notable, seating)


def end_of_last_turn(history: Sequence[ev.Event], seat: int) -> int:
    """How many events there had been when `seat` last ended a turn."""
    end, has_moved = 0, False
    for index, event in enumerate(history):
        if isinstance(event, ev.Drew | ev.Took):
            has_moved = event.seat == seat
        elif isinstance(event, ev.Skipped | ev.TurnBegan) and has_moved:
            end, has_moved = index, False
    return end
