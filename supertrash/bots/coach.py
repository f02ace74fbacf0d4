"""The Hint button: Hard's move, with a reason that is true of the position."""

from collections.abc import Generator
from typing import NamedTuple

from supertrash.bots.counting import Count, Route, layout
from supertrash.bots.effects import after, targets
from supertrash.bots.evaluation import Judge
from supertrash.bots.hard import hard_move
from supertrash.bots.helpful import helpful_moves
from supertrash.bots.standing import Standing, steps
from supertrash.game import events as ev
from supertrash.game import moves
from supertrash.game.cards import Card, Colour, Mode
from supertrash.game.decide import decide
from supertrash.game.state import Spot
from supertrash.game.tableau import best_colour, filled, fills
from supertrash.game.view import View, imagined
from supertrash.words import Message, names
from supertrash.words import coach as lines


class Advice(NamedTuple):
    move: moves.Move
    reason: Message


def advise(view: View) -> Generator[None, None, Advice]:
    """Works in slices, as `Bot.think` does. Raises ValueError if the game is over."""
    move = yield from hard_move(view)
    yield
    if view.complete:
        return Advice(move, lines.CALL)
    return Advice(move, _Explanation(view, move).reason() or lines.BEST_CHANCE)


class _Explanation:
    """Finds the most telling fact about a move, if there is one."""

    def __init__(self, view: View, move: moves.Move) -> None:
        self._view, self._move, self._after = view, move, after(view, move)
        self._seat = view.to_move
        self._own = view.tableaux[view.to_move]
        self._route = Judge(view).best_route(self._after)

    def reason(self) -> Message | None:
        view, move = self._view, self._move
        if self._after.complete and self._after.to_move == self._seat:
            return lines.WINS
        if isinstance(move, moves.Draw):
            return lines.BETTER_TO_DRAW if len(view.legal_moves) > 1 else lines.NOTHING_TO_TAKE
        if view.hand is None:
            top = view.discard[0]
            return self._for_number(top) or lines.TAKE_IT.format(number=top.number)
        if isinstance(move, moves.Discard):
            return self._for_discard()
        if view.hand.number:
            return self._for_number(view.hand) or self._for_placing(view.hand)
        return self._for_this_card() or self._for_attack()

    def _for_this_card(self) -> Message | None:
        """A card with no reasons of its own here still gets those that are true of any card."""
        event = next(filter(ev.move_of, decide(imagined(self._view), self._move).events))
        if isinstance(event, ev.Placed):
            return self._for_compost(event.slot)
        if isinstance(event, ev.Swapped):
            return self._for_swap(Spot(event.rival, event.rival_slot))
        if isinstance(event, ev.Dumped):
            return self._for_dump(Spot(event.rival, event.rival_slot))
        if isinstance(event, ev.Dived):
            return lines.DIVE if self._gets_closer() else None
        return lines.INCINERATE if isinstance(event, ev.SetAside) else None

    def _for_number(self, card: Card) -> Message | None:
        if self._own[card.number - 1] is Card.COMPOST:
            return lines.FREES_COMPOST
        if self._route is None or card.colour is not self._route:
            return None
        fullest = best_colour(self._own)
        is_behind = filled(self._own, self._route) < filled(self._own, fullest)
        if is_behind and self._needed_gone(self._route) < self._needed_gone(fullest):
            return _in_colour(lines.SWITCH_COLOUR, self._route)
        return _in_colour(lines.GO_FOR_COLOUR, self._route)

    def _for_placing(self, card: Card) -> Message | None:
        view = self._view
        if reason := self._for_open_slot(card.number):
            return reason
        if view.must_place:
            return lines.MUST_PLACE
        following = view.tableaux[(self._seat + 1) % len(view.tableaux)]
        if view.aside or card.number > len(following):
            return None
        is_wanted = steps(Standing(following, view.mode).gain(card.number, card)) > 0
        return lines.KEEP_FROM_NEXT if is_wanted else None

    def _for_open_slot(self, slot: int) -> Message | None:
        face = self._own[slot - 1]
        if face is None:
            return lines.TURNS_UP
        return None if fills(face, slot) else lines.FILLS_SPOT

    def _for_compost(self, slot: int) -> Message | None:
        face, route = self._own[slot - 1], self._route
        if face and fills(face, slot) and route in (None, face.colour):
            return None
        if _is_scarce(self._view, slot, route):
            if route is None:
                return lines.MOSTLY_GONE.format(number=slot)
            return _in_colour(lines.BOTH_GONE, route)
        return self._for_open_slot(slot) or (_in_colour(lines.ANY_COLOUR, route) if route else None)

    def _for_discard(self) -> Message | None:
        view = self._view
        assert view.hand is not None
        if view.hand is Card.TRASH:
            return lines.JUST_TRASH
        if not view.hand.number:
            return lines.NO_USE if helpful_moves(view) == [self._move] else None
        if len(view.legal_moves) == 1:
            return lines.NO_SPOT
        face = self._own[view.hand.number - 1]
        if face and face.colour and face.number == view.hand.number:
            return _in_colour(lines.KEEP_COLOUR, face.colour)
        return None

    def _for_swap(self, target: Spot) -> Message | None:
        if self._face(target) is Card.COMPOST:
            return lines.SWAP_FOR_COMPOST
        return lines.SWAP_FOR_NEEDED if self._gets_closer() else None

    def _for_dump(self, target: Spot) -> Message | None:
        card = self._face(target)
        if card is Card.COMPOST:
            return lines.DUMP_COMPOST
        if card is None or not fills(card, target.slot):
            return None
        route = card.colour if self._view.mode is Mode.ADVANCED else None
        return lines.HARD_TO_REPLACE if _is_scarce(self._view, card.number, route) else None

    def _for_attack(self) -> Message | None:
        view = self._view
        rival = next((seat for seat, _ in targets(view, self._move) if seat != self._seat), None)
        if rival is None:
            return None
        before, later = view.tableaux[rival], self._after.tableaux[rival]
        left = [Standing(faces, view.mode).slots_left for faces in view.tableaux]
        if min(left) == left[rival] < Standing(later, view.mode).slots_left:
            return lines.SLOW_THE_LEADER
        return lines.SETS_THEM_BACK if filled(later) < filled(before) else None

    def _face(self, spot: Spot) -> Card | None:
        return self._view.tableaux[spot.seat][spot.slot - 1]

    def _gets_closer(self) -> bool:
        later = self._after.tableaux[self._seat]
        return filled(later, self._route) > filled(self._own, self._route)

    def _needed_gone(self, colour: Colour) -> int:
        own = layout(self._own)
        return Count(self._view).gone(own.lacking(colour) & ~own.composts, colour)


def _is_scarce(view: View, number: int, route: Route) -> bool:
    return bool(Count(view).scarce(route) >> (number - 1) & 1)


def _in_colour(line: Message, colour: Colour) -> Message:
    return line.format(colour=names.COLOURS[colour])
