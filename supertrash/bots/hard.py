"""Hard: plays each move forward to the next unseen card, and estimates its chance of winning.

Scores are whole numbers and the rest is +, *, / and square roots, which IEEE 754 defines to
the last bit, so every machine ranks moves alike. `math.exp` and `sum` of floats would not.
"""

from collections.abc import Generator, Sequence
from functools import lru_cache
from itertools import compress
from math import fsum, sqrt
from operator import mul

from supertrash.bots.counting import (
    CARD_BIT,
    Count,
    Route,
    layout,
    numbers_in,
    open_colours,
    routes,
)
from supertrash.bots.effects import targets
from supertrash.bots.helpful import helpful_moves, is_idle_swap, sensible_move
from supertrash.bots.weights import WEIGHTS
from supertrash.game.cards import ACTIONS, Card, Mode
from supertrash.game.decide import decide
from supertrash.game.events import Drew, LuckyDraw
from supertrash.game.moves import Draw, Move, Place
from supertrash.game.state import State, clockwise
from supertrash.game.view import View, imagined, view_of

HORIZONS = (0.2, 0.45, 0.8)
"""How soon the game may end, as fractions of the unseen cards."""
SCALE = 100

# The chance of getting a card that a rival is not collecting, as a share of that of an unseen one.
_LOOSE = 0.6
# Recycles and Dumpsters can stand in for about this many more Composts.
_STAND_INS = 2


@lru_cache(maxsize=8192)
def prospects(supply: tuple[int, ...], composts: int, composts_left: int) -> tuple[int, ...]:
    """For each horizon, the eighth root of the chance of finishing by then, out of `SCALE`.

    `supply` counts the lacking numbers that have: two unseen copies; one unseen and one loose;
    one unseen; one loose; none. It does not matter which of them the Composts cover, as a
    Compost moves on when its number comes. The root stands in for a logarithm.
    """
    return tuple(
        round(SCALE * sqrt(sqrt(sqrt(_chance(supply, composts, composts_left, share)))))
        for share in HORIZONS
    )


def _chance(supply: tuple[int, ...], composts: int, composts_left: int, share: float) -> float:
    unseen, loose = 1 - share, 1 - share * _LOOSE
    misses = (unseen * unseen, unseen * loose, unseen, loose, 1.0)
    # Each number comes or not, and so does each further wild card, which may go to a rival.
    arrivals = [1 - miss for miss, count in zip(misses, supply, strict=True) for _ in range(count)]
    arrivals += [share / 2] * (composts_left + _STAND_INS)
    # at_least[n] is the chance of n or more arrivals.
    at_least = [1.0] + [0.0] * (sum(supply) - composts)
    for chance in arrivals:
        for count in range(len(at_least) - 1, 0, -1):
            at_least[count] += (at_least[count - 1] - at_least[count]) * chance
    return at_least[-1]


Features = tuple[int, ...]

NAMES = (
    # Slots still needed, leaving out one that the top of the discard pile is about to fill.
    "needed",
    "needed_squared",
    "needs_none",
    "needs_one",
    "needed_in_dumpster_reach",
    # What has become of the numbers that are lacking, under a Compost or not.
    "gone",
    "scarce",
    "scarce_beyond_composts",
    "loose",
    "composts",
    # A face-down card is a free draw to come.
    "face_down",
    "any_face_down",
    # Whose go it is.
    "to_move",
    "to_move_needing_one",
    "turns_to_wait",
    "burning",
    "takes",
    "takes_and_plays_on",
    # See `finishing`.
    "finishes_soon",
    "finishes_later",
    "finishes_at_last",
)
_NO_PROSPECTS = (0,) * len(HORIZONS)


def describe(view: View, *, may_take: bool) -> list[list[Features]]:
    """The features of each route of each seat, in the order of `NAMES`; none if it has called.

    The seat to move is about to get a card: an unseen one or, if it `may_take`, the top discard.
    """
    count = Count(view)
    layouts = [layout(faces) for faces in view.tableaux]
    top = CARD_BIT[view.discard[0]] if may_take and view.discard else 0
    described: list[list[Features]] = [[] for _ in layouts]
    order = clockwise(view.to_move - 1, len(layouts), view.called)
    for route in routes(view.mode):
        scarce_numbers, seen = count.scarce(route), numbers_in(count.seen, route)
        in_reach, loose = numbers_in(count.in_reach, route), numbers_in(count.loose, route)
        for wait, seat in enumerate(order):
            own = layouts[seat]
            lacking = own.lacking(route)
            taken = 0 if wait else lacking & numbers_in(top, route)
            lacking ^= taken
            scarce, single = lacking & scarce_numbers, lacking & seen & ~scarce_numbers
            composts = own.composts.bit_count()
            needed = max(0, lacking.bit_count() - composts)
            supply = (
                (lacking & ~seen).bit_count(),
                (single & loose).bit_count(),
                (single & ~loose).bit_count(),
                (scarce & loose).bit_count(),
                (scarce & ~loose).bit_count(),
            )
            described[seat].append(
                (
                    needed,
                    needed * needed,
                    needed == 0,
                    needed == 1,
                    lacking & in_reach & ~own.composts > 0,
                    count.gone(lacking, route),
                    scarce.bit_count(),
                    max(0, scarce.bit_count() - composts),
                    (lacking & loose).bit_count(),
                    composts,
                    own.face_down.bit_count(),
                    own.face_down > 0,
                    not wait,
                    not wait and needed == 1,
                    wait,
                    not wait and view.aside > 0,
                    taken > 0,
                    taken & (own.face_down | own.composts) > 0 and own.face_down > 0,
                    *(prospects(supply, composts, count.composts_left) if route else _NO_PROSPECTS),
                )
            )
    return described


UNIT = 1000
"""A weight of this much multiplies the odds of a route by e."""
FULL_PILE = 60
"""Each weight slides from one value, with this many cards to draw, to another, with none."""
TABLES = ("standard", "duel", "crowd")

_SQUARINGS = 14


def table_for(view: View) -> int:
    """Which of `TABLES` judges this game. Advanced has one for two seats and one for more."""
    if view.mode is not Mode.ADVANCED:
        return TABLES.index("standard")
    return TABLES.index("duel" if len(view.tableaux) == 2 else "crowd")


def fullness(view: View) -> int:
    """How full the draw pile is, from 0 to `FULL_PILE`."""
    return min(view.draw_count, FULL_PILE)


def _has_rivals(view: View) -> bool:
    """Whether the mover can still be beaten by another seat."""
    return not view.is_last_chance and len(view.next_up) > 1


class Judge:
    """Scores the positions that one decision could lead to."""

    def __init__(self, view: View) -> None:
        self._seat = view.to_move
        self._has_rivals = _has_rivals(view)
        self._is_open = [
            [route is None or route in open_colours(view, seat) for route in routes(view.mode)]
            for seat in range(len(view.tableaux))
        ]
        column, full = 2 * table_for(view), fullness(view)
        self._weights = [
            WEIGHTS[name][column] * full + WEIGHTS[name][column + 1] * (FULL_PILE - full)
            for name in NAMES
        ]

    def chance(self, view: View, *, may_take: bool) -> float:
        """The deciding seat's chance of being the next to finish from `view`.

        A seat's strength is the fourth root of its routes' odds, so its best route counts most.
        """
        if view.complete:
            return float(view.to_move == self._seat)
        described = map(compress, describe(view, may_take=may_take), self._is_open)
        strengths = [sqrt(sqrt(fsum(map(self._odds, seat)))) for seat in described]
        own = strengths[self._seat]
        return own / (fsum(strengths) if self._has_rivals else 1 + own)

    def best_route(self, view: View) -> Route:
        """The route by which the deciding seat is likeliest to win."""
        own = map(self._odds, describe(view, may_take=False)[self._seat])
        odds = list(map(mul, own, self._is_open[self._seat]))
        return routes(view.mode)[odds.index(max(odds))]

    def _odds(self, features: Features) -> float:
        """Close to exp(score), as (1 + score / n) ** n."""
        score: int = sum(map(mul, self._weights, features))
        odds = 1 + score / (UNIT * FULL_PILE << _SQUARINGS)
        for _ in range(_SQUARINGS):
            odds *= odds
        return odds


_BRANCHING_DEPTH = 3
"""Further into a chain than this, only Medium's move is followed. That bounds the work."""
_LONG_GAME = 300
"""In turns, all seats together."""
_PATIENCE = 40
"""After this many events with no draw, only gains are taken, so cards cannot circle for ever."""


def hard_move(view: View) -> Generator[None, None, Move]:
    """Yields after each position that it judges."""
    moves = helpful_moves(view) if _is_stalling(view) else _candidates(view)
    if len(moves) == 1:
        return moves[0]
    judge, state = Judge(view), imagined(view)
    if view.hand is Card.COMPOST:
        moves = _scarcest_first(moves, view, judge.best_route(view))
    chances = []
    for move in moves:
        chances.append((yield from _chance_after(judge, state, move, depth=1)))
    return moves[chances.index(max(chances))]


def _candidates(view: View) -> Sequence[Move]:
    """The moves to search: the helpful ones, and in advanced also those that may pay later."""
    hand, own = view.hand, view.tableaux[view.to_move]
    if view.mode is not Mode.ADVANCED or _is_hurrying(view) or _changes_no_own_slot(view):
        return helpful_moves(view)
    if hand and 1 <= hand.number <= len(own) and own[hand.number - 1] is None:
        return helpful_moves(view)  # A free look at a new card is never turned down.
    return [move for move in view.legal_moves if not is_idle_swap(view, move)]


def _is_hurrying(view: View) -> bool:
    """Whether to stop keeping cards from others: someone has called, or the game is long."""
    return bool(view.called) or sum(view.turns_taken) > _LONG_GAME


def _changes_no_own_slot(view: View) -> bool:
    """Whether the held card is an action card that cannot be aimed at the player's own cards."""
    return view.hand in ACTIONS and not any(
        spot.seat == view.to_move for move in view.legal_moves for spot in targets(view, move)
    )


def _scarcest_first(moves: Sequence[Move], view: View, route: Route) -> list[Move]:
    """Sorts a Compost's moves so that a tie goes to the slot that is hardest to fill."""
    count = Count(view)
    return sorted(
        moves,
        key=lambda move: -count.gone(1 << (move.slot - 1), route) if isinstance(move, Place) else 1,
    )


def _is_stalling(view: View) -> bool:
    recent = view.history[-_PATIENCE:]
    return len(recent) == _PATIENCE and not any(isinstance(event, Drew) for event in recent)


def _chance_after(
    judge: Judge, state: State, move: Move, depth: int
) -> Generator[None, None, float]:
    """The chance of winning after `move` and the best moves that follow, up to an unseen card."""
    yield
    if isinstance(move, Draw):
        return judge.chance(view_of(state), may_take=False)
    turns_up = isinstance(move, Place) and not state.tableaux[state.to_move].is_face_up(move.slot)
    outcome = decide(state, move)
    state, view = outcome.state, view_of(outcome.state)
    is_lucky = isinstance(outcome.events[-1], LuckyDraw)  # Taking the card back would waste it.
    if turns_up or view.hand is None:
        return judge.chance(view, may_take=not (turns_up or is_lucky))
    best = 0.0
    for reply in _candidates(view) if depth < _BRANCHING_DEPTH else [sensible_move(view)]:
        best = max(best, (yield from _chance_after(judge, state, reply, depth + 1)))
    return best
