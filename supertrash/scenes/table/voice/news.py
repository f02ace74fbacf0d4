"""What has been done to each seat since its last turn, such as "Mom dumped Dad's 8"."""

from collections.abc import Iterable, Sequence
from functools import reduce
from typing import NamedTuple

from supertrash.game import events as ev
from supertrash.game.actions import RULE_OF
from supertrash.game.actions.base import CardEvent
from supertrash.game.cards import Card
from supertrash.game.view import View
from supertrash.model.seating import Seating
from supertrash.play.steps import Step
from supertrash.scenes.naming import seat_name, team_name
from supertrash.words import Message, names
from supertrash.words import cards as words


class Attack(NamedTuple):
    """Whoever's turn it was in `before` used `card` on `victim`."""

    victim: int
    slot: int | None
    """None for a lost turn."""
    card: Card
    before: View

    def line(self, seating: Seating) -> Message:
        view, lines = self.before, words.ATTACKS.get(self.card)
        name = seat_name(seating.member_up(view, view.turn_of))
        rival = team_name(seating.seats[self.victim])
        face = self.slot and view.face_at(self.victim, self.slot)
        if lines is None:
            return words.USED_ON.format(name=name, card=names.CARDS[self.card], rival=rival)
        if face and face.number and lines.on_number:
            return lines.on_number.format(
                name=name, rival=rival, number=words.CardNumber(face.number)
            )
        return lines.plain.format(name=name, rival=rival)


News = tuple[Attack, ...]
"""Oldest first."""


def attacks_in(step: Step) -> News:
    event = step.event
    if isinstance(event, ev.Skipped):
        return (Attack(event.seat, None, Card.INCINERATOR, step.before),)
    if not isinstance(event, CardEvent):
        return ()
    move = event.move()
    return tuple(
        Attack(*spot, rule.card, step.before)
        for rule in RULE_OF.values()
        if isinstance(move, rule.move)
        for spot in rule.targets(event.seat, move)
        if spot.seat != event.seat
    )


def news_after(news: News, step: Step) -> News:
    """A seat's news stays until it has played a turn to the end, or has called."""
    event = step.event
    if isinstance(event, ev.TurnBegan | ev.Called):
        done = event.seat if isinstance(event, ev.Called) else step.before.turn_of
        return tuple(each for each in news if each.victim != done)
    return news + attacks_in(step)


def news_of(steps: Iterable[Step]) -> News:
    nothing: News = ()
    return reduce(news_after, steps, nothing)


def old_news(view: View, history: Sequence[ev.Event]) -> int:
    """How many events at the start of `history` are too old to be news for any seat."""
    waiting = set(range(len(view.tableaux))) - set(view.called)
    turns = [
        (at, event.seat) for at, event in enumerate(history) if isinstance(event, ev.TurnBegan)
    ]
    for at, seat in reversed(turns[:-1]):
        waiting.discard(seat)
        if not waiting:
            return at
    return 0
