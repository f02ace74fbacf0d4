"""Where everything on the table is: its named places, their pixels, and the order of its layers."""

import math
from collections.abc import Sequence
from enum import IntEnum, StrEnum
from typing import NamedTuple

from pygame import Rect

from supertrash.game.actions import LONGEST_REACH
from supertrash.game.cards import MAX_SLOTS, Colour
from supertrash.scenes.cast.acting import Pose, holding
from supertrash.scenes.cast.drawing import FIGURE
from supertrash.scenes.table.floor_plans import (
    COLUMNS,
    GAP,
    HEM,
    WIDTH,
    Arrangement,
    Box,
    across,
    arrangements,
    down,
)
from supertrash.scenes.widgets.cards import ASPECT, card_size
from supertrash.stage.draw import Size, Viewport, from_middle


class Zone(StrEnum):
    SLOT = "slot"
    DRAW = "draw"
    DISCARD = "discard"
    FAN = "fan"
    HAND = "hand"
    ASIDE = "aside"
    SHOUT = "shout"


class TableSpot(NamedTuple):
    """`number` is a slot, a depth in the Dumpster's fan, or a card's height in its pile.

    A pile's cards are numbered from the bottom, so that each keeps its spot as the pile grows.
    Number 0 is the pile as a whole.
    """

    zone: Zone
    number: int = 0
    seat: int = 0


DRAW = TableSpot(Zone.DRAW)
BIN = TableSpot(Zone.DISCARD)
HAND = TableSpot(Zone.HAND)
ASIDE = TableSpot(Zone.ASIDE)
SHOUT = TableSpot(Zone.SHOUT)


def slot(seat: int, number: int) -> TableSpot:
    return TableSpot(Zone.SLOT, number, seat)


def fanned(depth: int) -> TableSpot:
    return TableSpot(Zone.FAN, depth)


class Gesture(StrEnum):
    """What a click does with a spot. Each has a mark of its own."""

    TAKE = "take"
    PUT = "put"
    DUMP = "dump"
    USE = "use"


Clicks = dict[TableSpot, Gesture]
"""The one or two spots that make a move. Either may come first; the card to be gained is listed
first."""


HELD_SHARE, ASKING_SHARE = 0.86, 1.0
"""The held card's width over that of the animal who holds it, and the same for a question."""
_MOST_SPREAD = 1.25
"""In a window of another shape, things move apart by up to this much to fill it."""
_HUB = (5.7, 4.1)
"""The size of the hub, in its own units."""
_NARROWEST_CLOTH = 4
"""In cards: enough for a plate to stand on."""
_BUTTON, _BAR_GAP, _EDGE = 60, 8, 16
"""The top bar's buttons, the gaps between its parts, and its margin, in the viewport's units."""
_MATCH_HEADING, _MATCH_SEAT = 130, 74
_DRAW_ORDER = 104, 150
"""The height of the strip that shows the draw pile's order, in a wide window and a tall one."""
_BUST_ASPECT = 1.13
_ONE_ROW = 2
"""A team of up to this many always stands in one row."""
_PEEP = 0.72
"""How much of a bust in a team's back row shows over the front row."""


class Layer(IntEnum):
    """Drawing order, back to front. The gaps leave room for things that stack."""

    CLOTH = 1000
    BIN_GLOW = 2000
    FURNITURE = 3000
    PLATES = 4000
    BUSTS = 5000
    CARDS = 6000
    ON_CARDS = 7000
    MOVER = 9000
    HELD = 10_000
    LANDED = 11_000
    PAWS = 12_000
    GLOW = 13_000
    WIDGETS = 14_000
    BEHIND_FLIGHT = 15_000
    FLYING = 16_000
    EFFECTS = 17_000
    HAND = 18_000


class Plate(NamedTuple):
    animals: list[Rect]
    """One for each member of the seat."""
    name: Rect
    score: Rect


class TableLayout:
    """The rectangle of every card, cloth and button.

    `slots` is the most that any seat has. `puzzle` is the number of slots at each seat, if it is a
    puzzle, whose cloths are cut to fit; a short one has larger cards, and `colour` is the one that
    it needs. `solo` shows only the first seat. `match` and `draw_order` make room for those,
    and `ghosts` for a working's stones up to 10.
    """

    def __init__(
        self,
        size: Size,
        seats: int,
        slots: int = MAX_SLOTS,
        *,
        puzzle: Sequence[int] = (),
        colour: Colour | None = None,
        solo: bool = False,
        match: bool = False,
        ghosts: bool = False,
        draw_order: bool = False,
    ) -> None:
        self.size, self.colour = size, colour
        self.seats = range(1 if solo else seats)
        """The seats that are on show."""
        self._lengths = puzzle or [slots] * seats
        self.slots = max(self._lengths[seat] for seat in self.seats)
        self._lay_out_bars(Viewport(size), match=match, draw_order=draw_order)
        zoom = WIDTH / across(_NARROWEST_CLOTH) if puzzle and self.slots < COLUMNS else 1
        self._depth = down(_rows(MAX_SLOTS if ghosts else self.slots)) * zoom
        plans = arrangements(len(self.seats), self._depth)
        self._plan = max(plans, key=lambda each: _scale(each, self._floor.size))
        self._scale = _scale(self._plan, self._floor.size)
        self._pitch = self._scale * zoom
        self.card = int(self._pitch)
        """The width of a tableau card."""
        self.cloths = [self._cloth(seat) for seat in range(seats)]
        self.goal = self._goal()
        """Where a puzzle shows the color that it needs."""
        self._lay_out_hub(is_puzzle=bool(puzzle))

    def _lay_out_bars(self, viewport: Viewport, *, match: bool, draw_order: bool) -> None:
        """The buttons are in the top corners, whoever is playing. The prompt is between them."""
        side, gap, edge = map(viewport.px, (_BUTTON, _BAR_GAP, _EDGE))
        bar = Rect(edge, gap, self.size[0] - 2 * edge, side)
        self.menu, self.hint = bar.move_to(width=side), bar.move_to(width=side, right=bar.right)
        self.mute, self.undo = self.menu.move(side + gap, 0), self.hint.move(-side - gap, 0)
        self.prompt = bar.inflate(-4 * (side + gap) - 2 * gap, 0)
        wanted = viewport.px(_MATCH_HEADING + _MATCH_SEAT * len(self.seats)) * match
        self.match = self.prompt.move_to(width=min(wanted, self.prompt.width))
        if viewport.upright:
            self.match.centerx, self.prompt = bar.centerx, bar.move(0, side + gap)
        elif match:
            left = self.match.right + gap
            self.prompt = self.prompt.move_to(left=left, width=self.prompt.right - left)
        strip = viewport.px(_DRAW_ORDER[viewport.upright]) * draw_order
        self.draw_order = Rect(edge, self.size[1] - strip, bar.width, strip)
        top = self.prompt.bottom + gap // 2
        self._floor = Rect(0, top, self.size[0], self.draw_order.top - top)

    def _lay_out_hub(self, *, is_puzzle: bool) -> None:
        self.hub = self._placed(self._plan.hub)
        self.hub_unit = min(self.hub.width / _HUB[0], self.hub.height / _HUB[1])
        self.mover = self._hub_box(1.2 if is_puzzle else 2.85, 1.68, 1.72, 2.8)
        """Whoever is to move stands here."""
        held = FIGURE.card(self.mover.midbottom, holding(Pose(), HELD_SHARE), self.mover.width)
        self.held = Rect(held.topleft, card_size(held.width))
        asking = Rect((0, 0), card_size(self.mover.width * ASKING_SHARE))
        self.asking = asking.move_to(midbottom=self.held.midbottom)
        """The held card is larger while it shows a question."""
        self.slate = self._hub_box(2.85, 0.68, 5.4, 1.26)
        """Where a working shows its ten frames."""
        self.draw = self._hub_card(0.88, 2.42, 1.2)
        self.discard = self._hub_card(4.8, 2.5, 1.2)
        self.bin = self._hub_box(4.8, 2.2, 1.76, 2.3)
        self.mouth = self._hub_box(4.8, 1.36, 1.86, 0.74)
        self.aside = self._hub_card(0.88, 3.73, 0.5)
        self.decline = self._hub_box(4.72, 3.72, 1.96, 0.66)
        self.shout = self._hub_box(2.85, 3.1, 3.9, 1.95)
        self.lucky = self._hub_box(0.88, 1.16, 1.5, 0.72)
        self.fan = [self._hub_card(0.8, 0.78, 1.08)] + [
            self._hub_card(0.95 + 1.03 * index, 0.74, 0.94) for index in range(1, LONGEST_REACH)
        ]
        """The top card is the largest, and stands a little apart."""
        self.way_out = self._hub_box(5.0, 3.0, 1.4, 1.9)
        """Where a puzzle's dead end has its button."""
        if is_puzzle:
            self._show_whole_pile()

    def _show_whole_pile(self) -> None:
        """With no draw pile the mover stands aside, which leaves room to see into the can."""
        self.discard = self._hub_card(3.3, 3.14, 1.2)
        self.bin = self._hub_box(3.3, 2.84, 1.76, 2.3)
        self.mouth = self._hub_box(3.3, 1.98, 1.76, 0.56)
        self.fan = [self.discard] + [
            self._hub_card(1.85 + 0.82 * index, 0.7, 0.76) for index in range(1, LONGEST_REACH)
        ]

    def inside_bin(self, cards: int) -> Rect:
        """Where a puzzle shows this many cards from beneath the top one."""
        shown = self.fan[1].unionall(self.fan[1 : max(2, cards) + 1])
        return shown.inflate(self.hub_unit * 0.3, self.hub_unit * 0.3)

    def rect(self, spot: TableSpot) -> Rect:
        if spot.zone is Zone.SLOT:
            return self.slot(spot.seat, spot.number)
        if spot.zone is Zone.FAN:
            return self.fan[spot.number - 1]
        return {
            Zone.DRAW: self.draw,
            Zone.DISCARD: self.discard,
            Zone.HAND: self.held,
            Zone.ASIDE: self.aside,
            Zone.SHOUT: self.shout,
        }[spot.zone]

    def slot(self, seat: int, number: int) -> Rect:
        cloth, columns = self.cloths[seat], min(COLUMNS, self._lengths[seat])
        row, column = divmod(number - 1, COLUMNS)
        x = cloth.centerx + round((from_middle(column, columns) * (1 + GAP) - 0.5) * self._pitch)
        y = cloth.top + round((HEM * 0.9 + row * (ASPECT + GAP)) * self._pitch)
        return Rect((x, y), card_size(self.card))

    def stone(self, seat: int, number: int) -> Rect:
        """Where a working stands for any number from 0 to 10, whether or not it has a slot."""
        window, first = Rect((0, 0), self.size), self.slot(seat, 1)
        if not number:
            zero = first.move_to(height=self.card * 0.7, bottom=first.bottom)
            zero.x -= round(self.card * (1 + 2 * HEM))
            is_clear = window.contains(zero) and zero.collidelist([self.hub, *self.cloths]) < 0
            return zero if is_clear else zero.move_to(midbottom=first.move(0, -zero.h / 4).midtop)
        return self.slot(seat, number).clamp(window)

    def cloth_pieces(self, seat: int) -> list[Rect]:
        """The seat's cloth, or if its second row is short, its first row and the leg beneath."""
        cloth, rest = self.cloths[seat], self._lengths[seat] - COLUMNS
        if not 0 < rest < COLUMNS:
            return [cloth]
        return [
            cloth.move_to(height=round(down(1) * self._pitch)),
            cloth.move_to(width=round(across(rest) * self._pitch)),
        ]

    def news(self, seat: int) -> Rect:
        """Where a seat's news is written: beside a short second row, if there is one."""
        foot = down(_rows(self.slots)) * self._pitch / self._scale
        box, rest = (0.1, foot - 0.09, WIDTH - 0.2, 0.6), self._lengths[seat] - COLUMNS
        if rest in (1, 2):
            box = across(rest) + 0.2, down(1) + 0.22, WIDTH - across(rest) - 0.2, 1.1
        return self._beside(seat, self._plan.news or box)

    def plate(self, seat: int, members: int = 1) -> Plate:
        plan = self._plan.plates[members > 1]
        return Plate(
            [self._beside(seat, box) for box in _busts(plan.animals, members)],
            self._beside(seat, plan.name),
            self._beside(seat, plan.score),
        )

    def _beside(self, seat: int, box: Box) -> Rect:
        """`box` is measured from the corner of the seat's cloth."""
        x, y, width, height = (round(length * self._scale) for length in box)
        cloth = self.cloths[seat]
        left = cloth.right - x - width if seat in self._plan.mirrored else cloth.left + x
        return Rect(left, cloth.top + y, width, height)

    def _cloth(self, seat: int) -> Rect:
        """A cloth that is just large enough. That of a seat not on show is below the window."""
        slots, is_alone = self._lengths[seat], len(self.seats) == 1
        columns = min(COLUMNS, slots if is_alone or not seat else max(slots, _NARROWEST_CLOTH))
        cloth = Rect(0, 0, *(round(n * self._pitch) for n in (across(columns), down(_rows(slots)))))
        if seat not in self.seats:
            return cloth.move(0, 2 * self.size[1])
        whole = self._placed((*self._plan.cloths[seat], WIDTH, self._depth))
        anchor = "midtop" if is_alone else "topright" if seat in self._plan.mirrored else "topleft"
        return cloth.move_to(**{anchor: getattr(whole, anchor)})

    def _goal(self) -> Rect:
        if len(self.seats) > 1:
            return self.plate(0).score
        sign, cloth = Rect(0, 0, self._scale * 2.4, self._scale * 0.72), self.cloths[0]
        return sign.move_to(midbottom=(cloth.centerx, cloth.top - self._scale * 0.18))

    def _placed(self, box: Box) -> Rect:
        """A box of the plan, in the window."""
        rect = Rect(0, 0, round(box[2] * self._scale), round(box[3] * self._scale))
        x, y = (
            room / 2
            + (box[axis] + box[axis + 2] / 2 - whole / 2)
            * min(room / whole, self._scale * _MOST_SPREAD)
            for axis, (room, whole) in enumerate(
                zip(self._floor.size, self._plan.size, strict=True)
            )
        )
        rect.center = round(x), self._floor.top + round(y)
        return rect

    def _hub_box(self, x: float, y: float, width: float, height: float) -> Rect:
        """Centred on (x, y), in the hub's own units."""
        rect = Rect(0, 0, round(width * self.hub_unit), round(height * self.hub_unit))
        rect.centerx = round(self.hub.centerx + (x - _HUB[0] / 2) * self.hub_unit)
        rect.centery = round(self.hub.centery + (y - _HUB[1] / 2) * self.hub_unit)
        return rect

    def _hub_card(self, x: float, y: float, width: float) -> Rect:
        box = self._hub_box(x, y, width, width * ASPECT)
        return Rect((0, 0), card_size(box.width)).move_to(center=box.center)


def _busts(area: Box, count: int) -> list[Box]:
    """A large team stands in two rows, the back one first, if that makes its heads larger."""
    x, y, room, height = area

    def width_with(behind: int) -> float:
        tallest = height / (1 + _PEEP * bool(behind))
        return min(tallest / _BUST_ASPECT, room / (0.15 + 0.85 * (count - behind)))

    behind = max((0, count // 2), key=width_with) if count > _ONE_ROW else 0
    width = width_with(behind)
    pitch, tall = min(width, (room - width) / max(1, count - behind - 1)), width * _BUST_ASPECT
    left, top = x + (room - width) / 2, y + height - tall
    return [
        (left + from_middle(n, length) * pitch, top - rise * tall, width, tall)
        for length, rise in ((behind, _PEEP), (count - behind, 0))
        for n in range(length)
    ]


def _rows(slots: int) -> int:
    return math.ceil(slots / COLUMNS)


def _scale(plan: Arrangement, size: Size) -> float:
    return min(size[0] / plan.size[0], size[1] / plan.size[1])
