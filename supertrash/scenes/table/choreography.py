"""One animation for each event. It sees public views only."""

from supertrash.game import events as ev
from supertrash.game.actions.dumpster import DUMPSTER_REACH
from supertrash.game.cards import Card
from supertrash.game.tableau import best_colour, fills, progress
from supertrash.game.view import View
from supertrash.play.steps import Step
from supertrash.scenes.table import effects, paths, truck
from supertrash.scenes.table.animation import FLIGHT, Animation
from supertrash.scenes.table.hub import seat_to_be_skipped
from supertrash.scenes.table.layout import Layout
from supertrash.scenes.table.places import DRAW, HAND, Spot, Zone, slot
from supertrash.scenes.table.resting import in_discard, is_fanned, resting, top_of_draw
from supertrash.scenes.table.sprites import Pose
from supertrash.scenes.widgets.cast import Mood
from supertrash.stage.theme import Viewport

ACTION = 1.2
FINALE = 3.0
_RIFFLE = 0.5
_DEALING = 0.92
_HIGHEST_NOTE = 10


def choreograph(
    step: Step, layout: Layout, viewport: Viewport, chain: int = 0, held_at: Pose | None = None
) -> Animation:
    """`chain` counts the cards placed this turn; `held_at` is where a drag left the held card."""
    return _Choreographer(step, layout, viewport, chain, held_at).compose()


class _Choreographer:
    def __init__(
        self, step: Step, layout: Layout, viewport: Viewport, chain: int, held_at: Pose | None
    ) -> None:
        self.event, self.before, self.after = step.event, step.before, step.after
        self.layout, self.viewport, self.chain = layout, viewport, chain
        start = resting(step.before, layout)
        if held_at and HAND in start:
            start[HAND] = start[HAND].animated(held_at)
        self.animation = Animation(start, resting(step.after, layout), viewport.look.reduced_motion)

    def compose(self) -> Animation:
        event, animation = self.event, self.animation
        match event:
            case ev.Dealt():
                self._deal()
            case ev.Reshuffled():
                self._reshuffle()
            case ev.Drew():
                animation.sound("flip", 0.08)
                self._now_holding(
                    event.seat, animation.send(top_of_draw(self.before), HAND, 0, 0.4)
                )
            case ev.Took():
                animation.sound("slide")
                animation.send(in_discard(self.before), HAND)
                animation.moods[event.seat] = Mood.DELIGHTED
            case ev.Placed():
                self._place(event)
            case ev.Discarded() | ev.Spent():
                self._discard(event.card)
            case ev.Swapped():
                self._swap(event)
            case ev.Shifted():
                self._shift(event)
            case ev.Dived():
                self._dive(event)
            case ev.Dumped():
                self._dump(event)
            case ev.SetAside():
                self._set_aside(event)
            case ev.BurnedOut():
                self._burn_out()
            case ev.Skipped():
                animation.sound("smoke")
                animation.decorate(effects.smoke_clears(self.layout, event.seat, 0.8))
                animation.moods[event.seat] = Mood.DISMAYED
                animation.last_until(0.8)
            case ev.TurnBegan():  # About as long as clicks are ignored, so none is asked for.
                animation.last_until(0.55)
            case ev.Completed():
                animation.sound("complete")
                animation.last_until(0.3)
            case ev.Called():
                self._finale(event.seat)
        self._notice_one_to_go()
        return animation

    def _deal(self) -> None:
        animation, top = self.animation, top_of_draw(self.after)
        animation.before = {DRAW: animation.after[top], top: animation.after[top]}
        self._riffle(0)
        order = sorted(spot for spot in animation.after if spot.zone is Zone.SLOT)
        for index, spot in enumerate(order):
            begin = _RIFFLE + _DEALING * index / len(order)
            landed = animation.send(DRAW, spot, begin, 0.26, paths.skim, waits=False)
            if index % max(1, len(order) // 12) == 0:
                animation.sound("tick", landed)
        animation.sound("flip", _RIFFLE + _DEALING + 0.2)
        animation.send(DRAW, in_discard(self.after), _RIFFLE + _DEALING + 0.1, waits=False)

    def _riffle(self, begin: float) -> None:
        animation = self.animation
        animation.before[DRAW] = animation.after[DRAW] = animation.after[top_of_draw(self.after)]
        animation.sound("shuffle", begin)
        for index in range(6):
            path = paths.riffle(index % 2 * 2 - 1)
            animation.send(DRAW, DRAW, begin + index * 0.05, 0.25, path, waits=False)

    def _reshuffle(self) -> None:
        pile = [spot for spot in self.animation.before if spot.zone is Zone.DISCARD]
        for spot in pile:
            begin = 0.06 * (pile[-1].number - spot.number)
            self.animation.send(spot, top_of_draw(self.after), begin)
        self._riffle(self.animation.duration)

    def _now_holding(self, seat: int, arrived: float) -> None:
        """The player's reaction to a new card, and the fan that a Dumpster opens."""
        card = self.after.hand
        assert card is not None
        if card is Card.TRASH:
            self.animation.moods[seat] = Mood.DISMAYED
        elif not card.number:
            self.animation.moods[seat] = Mood.DELIGHTED
        if is_fanned(self.after):
            self.animation.sound("creak", max(0, arrived - 0.3))
            self._move_fan(arrived)

    def _move_fan(self, begin: float) -> float:
        """Spreads or gathers the discard pile, and returns the time that it is done."""
        animation, done = self.animation, begin
        opening = is_fanned(self.after)
        pile, fan = (
            (animation.before, animation.after) if opening else (animation.after, animation.before)
        )
        beneath = in_discard(self.after if opening else self.before, DUMPSTER_REACH + 1)
        if beneath in pile:  # Out of reach, it sinks into the Dumpster until the fan closes.
            fan[beneath] = pile[beneath].animated(pile[beneath].pose._replace(width=0))
        shared = [
            spot
            for spot in animation.before
            if spot.zone is Zone.DISCARD and spot in animation.after
        ]
        for index, spot in enumerate(sorted(shared)):
            done = animation.send(spot, spot, begin + 0.04 * index)
        return done

    def _place(self, event: ev.Placed) -> None:
        animation, spot, link = self.animation, slot(event.seat, event.slot), self.chain + 1
        flight = FLIGHT / min(1.5, 1 + 0.08 * self.chain)
        landed = animation.send(HAND, spot, 0, flight)
        arrived = animation.send(spot, HAND, flight * 0.7, flight * 1.2)
        animation.sound(f"chain-{min(link, _HIGHEST_NOTE)}", landed)
        animation.sound("flip", landed + 0.05)
        animation.moods[event.seat] = Mood.DELIGHTED
        animation.decorate(effects.chain_link(self.layout, self.layout.rect(spot), link, landed))
        if event.card is Card.COMPOST:
            animation.sound("compost", landed)
            animation.decorate(effects.compost(self.layout, self.layout.rect(spot), landed))
            animation.last_until(ACTION)
        self._now_holding(event.seat, arrived)

    def _discard(self, card: Card) -> None:
        animation, top = self.animation, in_discard(self.after)
        if card is Card.TRASH:
            duration = FLIGHT if animation.plain else 0.9
            animation.send(HAND, top, 0, duration, paths.crumple)
            animation.sound("trash", duration * 0.3)
            animation.decorate(effects.trash(self.layout, duration))
            return
        begin = max(0, self._move_fan(0) - 0.2) if is_fanned(self.before) else 0
        animation.sound("land", animation.send(HAND, top, begin))

    def _trade(self, one: Spot, other: Spot, duration: float, path: paths.Path) -> float:
        self.animation.send(other, one, 0, duration, path)
        landed = self.animation.send(one, other, 0, duration, path)
        self.animation.sound("land", landed)
        return landed

    def _swap(self, event: ev.Swapped) -> None:
        mine, theirs = slot(event.seat, event.slot), slot(event.rival, event.rival_slot)
        ring = self.layout.rect(mine).union(self.layout.rect(theirs))
        ring = ring.inflate(self.layout.card * 4 - ring.width, self.layout.card * 4 - ring.height)
        centre = ring.clamp(self.viewport.bounds).center
        self.animation.sound("recycle")
        self._trade(mine, theirs, ACTION, paths.orbit(centre, self.layout.card * 1.35))
        self.animation.decorate(effects.recycle(self.layout, centre, ACTION))
        self._react_to_progress(event.seat, event.rival)

    def _shift(self, event: ev.Shifted) -> None:
        moved = slot(event.seat, event.slot)
        landed = self._trade(moved, slot(event.seat, event.home), 0.5, paths.arc)
        self.animation.sound("compost", landed)
        self.animation.decorate(effects.compost(self.layout, self.layout.rect(moved), landed))

    def _dive(self, event: ev.Dived) -> None:
        mine = slot(event.seat, event.slot)
        self.animation.sound("rummage")
        landed = self._trade(mine, in_discard(self.before, event.depth), 0.7, paths.arc)
        self.animation.decorate(effects.rummage(self.layout))
        self.animation.decorate(effects.chain_link(self.layout, self.layout.rect(mine), 1, landed))
        self.animation.last_until(ACTION)
        self._react_to_progress(event.seat)

    def _dump(self, event: ev.Dumped) -> None:
        animation, spot = self.animation, slot(event.rival, event.rival_slot)
        lorry = truck.Truck(self.layout, self.layout.rect(spot))
        animation.send(spot, in_discard(self.after), 0, truck.DURATION, lorry.carry)
        animation.sound(
            "land", animation.send(top_of_draw(self.before), spot, truck.DURATION * 0.6)
        )
        animation.sound("beeps")
        animation.sound("thud", truck.DURATION * truck.TIPPED)
        animation.decorate(lorry.props())
        animation.decorate(
            effects.dust(self.layout, self.layout.discard.center, truck.DURATION * truck.TIPPED)
        )
        animation.moods |= {event.seat: Mood.DELIGHTED, event.rival: Mood.DISMAYED}

    def _set_aside(self, event: ev.SetAside) -> None:
        victim = seat_to_be_skipped(self.after)
        self.animation.sound("incinerator")
        self.animation.send(HAND, Spot(Zone.ASIDE, self.after.aside), 0.55)
        self.animation.decorate(effects.incinerator(self.layout, victim))
        self.animation.moods |= {event.seat: Mood.DELIGHTED, victim: Mood.DISMAYED}

    def _burn_out(self) -> None:
        count = self.before.aside
        for index in range(count):
            to = in_discard(self.after, count - index)
            self.animation.sound(
                "land", self.animation.send(Spot(Zone.ASIDE, count - index), to, index / 10)
            )

    def _finale(self, winner: int) -> None:
        animation = self.animation
        animation.sound("fanfare", 0.5)
        for spot in animation.after:
            if spot.zone is Zone.SLOT and spot.seat == winner:
                animation.send(spot, spot, 0.2 + 0.12 * spot.number, 0.5, paths.hop)
        animation.decorate(effects.confetti(self.layout, FINALE))
        animation.last_until(FINALE)

    def _react_to_progress(self, *seats: int) -> None:
        for seat in seats:
            gained = _to_go(self.before, seat) - _to_go(self.after, seat)
            if gained:
                self.animation.moods[seat] = Mood.DELIGHTED if gained > 0 else Mood.DISMAYED

    def _notice_one_to_go(self) -> None:
        seats = range(len(self.after.tableaux))
        for seat in seats:
            if _to_go(self.after, seat) == 1 < _to_go(self.before, seat):
                last = self.layout.slot(seat, _last_slot(self.after, seat))
                self.animation.sound("heartbeat", self.animation.duration)
                self.animation.decorate(
                    effects.heartbeat(self.viewport, last, self.animation.duration)
                )
                self.animation.moods |= {rival: Mood.DISMAYED for rival in seats if rival != seat}


def _to_go(view: View, seat: int) -> int:
    return len(view.tableaux[seat]) - progress(view.tableaux[seat], view.mode)


def _last_slot(view: View, seat: int) -> int:
    """The one slot that does not count yet: unfilled, or else filled in the wrong colour."""
    faces = view.tableaux[seat]
    wanted = best_colour(faces), None
    ranked = (
        (fills(face, number), bool(face and face.colour in wanted), number)
        for number, face in enumerate(faces, 1)
    )
    return min(ranked)[-1]
