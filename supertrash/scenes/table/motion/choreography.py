"""One animation for each event. An action card's own events are animated by its `CardLook`."""

from typing import assert_never

from supertrash.game import events as ev
from supertrash.game.actions.base import CardEvent
from supertrash.game.cards import Card
from supertrash.game.tableau import lacking
from supertrash.model.seating import Seating
from supertrash.play.steps import Step
from supertrash.scenes.table.cards import LOOK_OF, look_for
from supertrash.scenes.table.layout import DRAW, HAND, TableLayout, Zone, slot
from supertrash.scenes.table.motion import cards, effects
from supertrash.scenes.table.motion.animation import (
    BIGGEST_CHEER,
    FLIGHT,
    Animation,
    AnimationBuilder,
    Feeling,
    RecentPlay,
    to_go,
)
from supertrash.scenes.table.motion.cards import (
    CardPose,
    in_discard,
    is_fanned,
    resting,
    top_of_draw,
)
from supertrash.scenes.table.numbers import ALL_SHOWN, ShownNumbers
from supertrash.stage.draw import Viewport
from supertrash.words import table as words

_RIFFLE, _DEALING, _PACKET = 0.5, 0.92, 0.6
"""Seconds for the shuffle, for the deal after it, and for one seat's cards to fly."""
_HIGHEST_NOTE = 10
"""Each link of a chain plays a higher note, up to this one."""
_PRAISED = 5
"""The link of a chain at which the voice joins in."""


def choreograph(
    step: Step,
    memory: RecentPlay,
    seating: Seating,
    layout: TableLayout,
    viewport: Viewport,
    held_at: CardPose | None = None,
    before: ShownNumbers = ALL_SHOWN,
    after: ShownNumbers = ALL_SHOWN,
) -> Animation:
    """`held_at` is where a drag left the held card. Each view has its own shown numbers."""
    start = resting(step.before, layout, before)
    if held_at and HAND in start:
        start[HAND] = start[HAND].animated(held_at)
    animation = Animation(start, resting(step.after, layout, after), viewport.look.reduced_motion)
    staging = AnimationBuilder(
        step.before, step.after, memory, seating, layout, viewport, animation
    )
    _animate(staging, step.event)
    if step.before.is_puzzle:
        staging.shift_pile()
    else:
        _notice_one_to_go(staging)
    if before.question:
        animation.decorate(effects.joy(layout))
    return animation


def _animate(staging: AnimationBuilder, event: ev.Event) -> None:
    animation = staging.animation
    match event:
        case ev.Dealt():
            _deal(staging)
        case ev.Reshuffled():
            _reshuffle(staging)
        case ev.Drew():
            animation.sound("flip", 0.08)
            _now_holding(staging, animation.send(top_of_draw(staging.before), HAND, 0, 0.4))
        case ev.Took():
            animation.sound("slide")
            arrived = animation.send(in_discard(staging.before), HAND)
            staging.react(event.seat, Feeling.GLAD, arrived)
        case ev.Placed():
            _place(staging, event)
        case ev.Discarded():
            _discard(staging, event.card)
            _notice_near_miss(staging, event)
        case ev.Spent():
            _discard(staging, event.card)
        case ev.LuckyDraw():
            _lucky_draw(staging, event.seat)
        case ev.Skipped():
            _skip(staging, event.seat)
        case ev.TurnBegan():
            animation.sound("turn")
            animation.last_until(0.55)
        case ev.Completed():
            _complete(staging, event.seat)
        case ev.Called() | ev.Ended():
            animation.last_until(0.2)  # The shout is a screen of its own.
        case CardEvent():
            look_for(event).animate(staging, event)
        case _:
            assert_never(event)


def _deal(staging: AnimationBuilder) -> None:
    animation, top = staging.animation, top_of_draw(staging.after)
    animation.before = {DRAW: animation.after[top], top: animation.after[top]}
    _riffle(staging, 0)
    order = sorted(spot for spot in animation.after if spot.zone is Zone.SLOT)
    last_seat = len(staging.after.tableaux) - 1
    for spot in order:
        # A seat's cards go as one packet that spreads. Dealt singly, they flicker as they pass.
        begin = _RIFFLE + (_DEALING + 0.2 - _PACKET) * spot.seat / last_seat
        landed = animation.send(DRAW, spot, begin, _PACKET, cards.skim, waits=False)
        if spot.number == 1:
            animation.sound("tick", landed)
    animation.sound("flip", _RIFFLE + _DEALING + 0.2)
    animation.send(DRAW, in_discard(staging.after), _RIFFLE + _DEALING + 0.1, waits=False)


def _riffle(staging: AnimationBuilder, begin: float) -> None:
    animation = staging.animation
    animation.before[DRAW] = animation.after[DRAW] = animation.after[top_of_draw(staging.after)]
    animation.sound("shuffle", begin)
    for index in range(6):
        path = cards.riffle(index % 2 * 2 - 1)
        animation.send(DRAW, DRAW, begin + index * 0.05, 0.25, path, waits=False)


def _reshuffle(staging: AnimationBuilder) -> None:
    animation = staging.animation
    pile = [spot for spot in animation.before if spot.zone is Zone.DISCARD]
    for spot in pile:  # Together, or they would flicker.
        animation.send(spot, top_of_draw(staging.after))
    _riffle(staging, animation.duration)


def _now_holding(staging: AnimationBuilder, arrived: float) -> None:
    """The player's reaction to a new card, and the fan that a Dumpster opens."""
    card, seat = staging.after.hand, staging.after.to_move
    if card is Card.TRASH and not staging.memory.chain:
        staging.react(seat, Feeling.SETBACK, arrived)
    elif card in LOOK_OF and seat not in staging.animation.reactions:
        staging.react(seat, Feeling.GLAD, arrived)
    if is_fanned(staging.after):
        staging.animation.sound("creak", max(0, arrived - 0.3))
        staging.move_fan(arrived)


def _place(staging: AnimationBuilder, event: ev.Placed) -> None:
    animation, layout, spot = staging.animation, staging.layout, slot(event.seat, event.slot)
    chain = (*staging.memory.chain, event.slot)
    link = len(chain)
    flight = FLIGHT / min(1.5, 0.92 + 0.08 * link)
    landed = animation.send(HAND, spot, 0, flight)
    arrived = animation.send(spot, HAND, flight * 0.7, flight * 1.2)
    animation.sound(f"chain-{min(link, _HIGHEST_NOTE)}", landed)
    animation.sound("flip", landed + 0.05)
    animation.decorate(effects.chain(layout, [layout.slot(event.seat, n) for n in chain], landed))
    _cheer_chain(staging, event.seat, link, landed)
    if event.card in LOOK_OF:
        LOOK_OF[event.card].placed(staging, spot, landed)
    _now_holding(staging, arrived)


def _cheer_chain(staging: AnimationBuilder, seat: int, link: int, landed: float) -> None:
    """The player cheers from the third link, and from the fifth the whole table does."""
    if link < effects.CHEERED_FROM:
        staging.react(seat, Feeling.GLAD, landed)
        return
    staging.react(seat, Feeling.CHEER, landed, size=link, aloud=link % 2 == 1)
    if link >= _PRAISED:
        for other in set(range(len(staging.after.tableaux))) - {seat}:
            staging.react(other, Feeling.CHEER, landed + 0.05 * other, size=link - 2)
    if link == _PRAISED:
        staging.animation.lines = words.PRAISE


def _discard(staging: AnimationBuilder, card: Card) -> None:
    animation, top = staging.animation, in_discard(staging.after)
    if card is Card.TRASH:
        duration = FLIGHT if animation.reduced_motion else 0.9
        animation.send(HAND, top, 0, duration, cards.crumple)
        animation.sound("trash", duration * 0.3)
        animation.decorate(effects.trash(staging.layout, duration))
        return
    begin = max(0, staging.move_fan(0) - 0.2) if is_fanned(staging.before) else 0
    animation.sound("land", animation.send(HAND, top, begin))


def _lucky_draw(staging: AnimationBuilder, seat: int) -> None:
    animation = staging.animation
    animation.sound("lucky")
    animation.decorate(effects.lucky_draw(staging.layout))
    staging.react(seat, Feeling.CHEER, 0.3, aloud=True)
    animation.last_until(0.7)


def _skip(staging: AnimationBuilder, seat: int) -> None:
    animation, duration = staging.animation, 0.8
    animation.sound("smoke")
    animation.decorate(effects.smoke_clears(staging.layout, seat, duration))
    staging.react(seat, Feeling.SETBACK)
    animation.last_until(duration)


def _complete(staging: AnimationBuilder, seat: int) -> None:
    """A wave runs along the finished tableau."""
    animation = staging.animation
    animation.sound("complete")
    staging.react(seat, Feeling.CHEER, size=BIGGEST_CHEER)
    for number in range(1, len(staging.after.tableaux[seat]) + 1):
        animation.send(slot(seat, number), slot(seat, number), 0.07 * number, 0.3, cards.hop)


def _notice_near_miss(staging: AnimationBuilder, event: ev.Discarded) -> None:
    """With one slot to go, it is "so close" if a chain ran out or the number was off by one."""
    view = staging.before
    if to_go(view, event.seat) != 1:
        return
    (wanted,) = lacking(view.tableaux[event.seat], view.mode)
    is_next_door = event.card.number and abs(event.card.number - wanted) == 1
    if is_next_door or len(staging.memory.chain) > 1:
        staging.react(event.seat, Feeling.SO_CLOSE)
        staging.animation.sound("so-close")
        staging.animation.lines = words.SO_CLOSE
        staging.animation.last_until(1.1)


def _notice_one_to_go(staging: AnimationBuilder) -> None:
    animation = staging.animation
    for seat in range(len(staging.after.tableaux)):
        if to_go(staging.after, seat) == 1 < to_go(staging.before, seat):
            (number,) = lacking(staging.after.tableaux[seat], staging.after.mode)
            last = staging.layout.slot(seat, number)
            animation.sound("heartbeat", animation.duration)
            animation.decorate(effects.heartbeat(staging.viewport, last, animation.duration))
