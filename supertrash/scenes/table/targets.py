"""Turns clicks into moves. Mouse and keyboard share these targets, made from the legal moves."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

from supertrash.bots.helpful import best_of, helpful_moves, sensible_move
from supertrash.game import moves
from supertrash.game.cards import Card
from supertrash.game.moves import Move
from supertrash.game.refusal import why_not
from supertrash.game.view import View
from supertrash.scenes.table.places import BIN, DRAW, HAND, SHOUT, Spot, Zone, fanned, slot
from supertrash.words import Text, lessons, table


def clicks(move: Move, seat: int) -> tuple[Spot, ...]:
    """The one or two spots that `seat` clicks to make `move`.

    Two may be clicked in either order; the card to be gained is listed first.
    """
    match move:
        case moves.Draw():
            return (DRAW,)
        case moves.Take() | moves.Discard():
            return (BIN,)
        case moves.Place():
            return (slot(seat, move.slot),)
        case moves.Recycle():
            return slot(move.rival, move.rival_slot), slot(seat, move.slot)
        case moves.Dumpster():
            return fanned(move.depth), slot(seat, move.slot)
        case moves.Landfill():
            return (slot(move.rival, move.rival_slot),)
        case moves.Incinerate():
            return (HAND,)
    return (SHOUT,)


class Choice:
    """One person's decision in one position, which may take two clicks."""

    def __init__(self, view: View, open_moves: Sequence[Move]) -> None:
        self.view = view
        self.picked: Spot | None = None
        """The first of two clicks."""
        self._best_with_picked: list[Move] = []
        self._open = open_moves
        self._by_clicks = {frozenset(self._clicks(move)): move for move in open_moves}
        if moves.Incinerate() in open_moves:
            self._by_clicks[frozenset([DRAW])] = moves.Incinerate()
        self.targets = {spot for spots in self._by_clicks for spot in spots}

    def _clicks(self, move: Move) -> tuple[Spot, ...]:
        return clicks(move, self.view.to_move)

    def move_at(self, spot: Spot) -> Move | None:
        """The move that a click on `spot` would make now."""
        alone = self._by_clicks.get(frozenset([spot]))
        if alone is not None or self.picked is None:
            return alone
        return self._by_clicks.get(frozenset([spot, self.picked]))

    def pick(self, spot: Spot) -> None:
        """Makes `spot` the first of two clicks, or takes that back."""
        self.picked = None if spot == self.picked else spot
        with_it = {move for spots, move in self._by_clicks.items() if self.picked in spots}
        self._best_with_picked = self._open_or_all(best_of(self.view, with_it))

    @property
    def _helpful(self) -> list[Move]:
        """Once one card is picked, only its best partners: any other would waste the swap."""
        return self._all_helpful if self.picked is None else self._best_with_picked

    @cached_property
    def _all_helpful(self) -> list[Move]:
        return self._open_or_all(helpful_moves(self.view))

    @cached_property
    def _sensible(self) -> list[Move]:
        return self._open_or_all([sensible_move(self.view)])

    def _open_or_all(self, wanted: list[Move]) -> list[Move]:
        """A lesson leaves one move open, which need not be one that a bot would like."""
        return list(self._open) if len(self._open) == 1 else wanted

    def helpful_targets(self) -> set[Spot]:
        return set(self._next_clicks(self._helpful))

    def sensible_target(self) -> Spot:
        """The best thing to click next."""
        return next(self._next_clicks(chain(self._sensible, self._helpful, self._open)))

    def next_target(self, move: Move) -> Spot:
        """What to click next in order to make `move`."""
        return next(self._next_clicks([move]), self._clicks(move)[0])

    def _next_clicks(self, wanted: Iterable[Move]) -> Iterator[Spot]:
        for spots in map(self._clicks, wanted):
            if self.picked is None:
                yield spots[0]
            elif self.picked in spots:
                yield from (spot for spot in spots if spot != self.picked)

    def refusal(self, spot: Spot) -> Text:
        """Why a click on `spot`, which is not a target, does nothing."""
        view = self.view
        is_rivals = spot.zone is Zone.SLOT and spot.seat != view.to_move
        if is_rivals and not view.complete and view.hand not in (Card.RECYCLE, Card.LANDFILL):
            return table.NOT_YOUR_CARDS
        meant = self._meant(spot)
        if meant in view.legal_moves or (view.hand is Card.RECYCLE and spot.zone is Zone.SLOT):
            return lessons.FOLLOW_THE_HAND
        return why_not(view, meant)

    def _meant(self, spot: Spot) -> Move:
        """The move that someone who clicks `spot` most likely wants."""
        hand = self.view.hand
        if spot == BIN:
            return moves.Discard() if hand else moves.Take()
        if spot.zone is Zone.FAN:
            return moves.Dumpster(spot.number, 1)
        if spot.zone is not Zone.SLOT:
            return moves.Draw()
        if hand is Card.LANDFILL:
            return moves.Landfill(spot.seat, spot.number)
        dives = (move for move in self._open if isinstance(move, moves.Dumpster))
        return next(
            (moves.Dumpster(each.depth, spot.number) for each in dives), moves.Place(spot.number)
        )
