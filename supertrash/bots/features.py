"""Describes each seat's position in the numbers that Hard's evaluation weighs."""

from supertrash.bots.counting import CARD_BIT, Count, layout, numbers_in, routes
from supertrash.bots.finishing import HORIZONS, prospects
from supertrash.game.state import clockwise
from supertrash.game.view import View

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
