"""Where everything on the table is, in pixels: a pure function of the window and the seats."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from supertrash.game.actions import LONGEST_REACH
from supertrash.game.cards import MAX_SLOTS
from supertrash.scenes.cast.acting import holding
from supertrash.scenes.cast.drawing import FIGURE
from supertrash.scenes.cast.pose import Pose
from supertrash.scenes.table.arrangements import ARRANGEMENTS, CLOTH, GAP, HEM, Arrangement, Box
from supertrash.scenes.table.places import Spot, Zone
from supertrash.scenes.widgets.cardart import ASPECT, card_size
from supertrash.stage.geometry import Size, from_middle

HELD_SHARE = 0.86
"""The held card's width over that of the animal who holds it."""
_MOST_SPREAD = 1.25
"""In a window of another shape, things move apart by up to this much to fill it."""
_HUB = (5.7, 4.1)
"""The size of the hub, in its own units."""
_COLUMNS = 5
_NARROWEST_CLOTH = 4.2
"""In card widths: enough for a plate to stand on."""
_RULES_SHARE = 0.42
"""The most of the prompt's room that the house rules take."""
_BUST_ASPECT = 1.13
_ONE_ROW = 2
"""A team of up to this many always stands in one row."""
_PEEP = 0.72
"""How much of a bust in a team's back row shows over the front row."""


class Plate(NamedTuple):
    animals: list[Rect]
    """One for each member of the seat."""
    name: Rect
    score: Rect


class TableLayout:
    """The rectangle of every card, cloth and button.

    `slots` is the most that any seat has, and `marks` is how many house rules are shown.
    `puzzle` is the number of slots at each seat, if it is a puzzle, whose cloths are cut to fit.
    A short puzzle has larger cards.
    """

    def __init__(
        self,
        size: Size,
        seats: int,
        slots: int = MAX_SLOTS,
        *,
        marks: int = 0,
        puzzle: Sequence[int] = (),
    ) -> None:
        self.size, self.slots = size, slots
        self._plan = plan = max(ARRANGEMENTS[seats], key=lambda each: _scale(each, size))
        self._scale = _scale(plan, size)
        self.columns = [_balanced(count) for count in puzzle] or [_COLUMNS] * seats
        """How many slots each seat has in a row."""
        zoom = CLOTH[0] / _across(_COLUMNS - 1) if puzzle and slots < _COLUMNS else 1
        self._pitch = self._scale * zoom
        self.card = int(self._pitch)
        """The width of a tableau card."""
        self._wholes = [self._placed((*corner, *CLOTH)) for corner in plan.cloths]
        self.cloths = [self._cut(*each) for each in enumerate(puzzle or [slots] * seats)]
        self.rules, self.prompt = self._rules_and_prompt(marks)
        self.menu, self.mute = _pair(self._placed(plan.menu_buttons))
        self.undo, self.hint = _pair(self._placed(plan.play_buttons))
        self._lay_out_hub(is_puzzle=bool(puzzle))

    def _lay_out_hub(self, *, is_puzzle: bool) -> None:
        self.hub = self._placed(self._plan.hub)
        self.hub_unit = min(self.hub.width / _HUB[0], self.hub.height / _HUB[1])
        self.mover = self._hub_box(1.2 if is_puzzle else 2.85, 1.68, 1.72, 2.8)
        """Whoever is to move stands here."""
        held = FIGURE.card(self.mover.midbottom, holding(Pose(), HELD_SHARE), self.mover.width)
        self.held = Rect(held.topleft, card_size(held.width))
        self.draw = self._hub_card(0.88, 2.42, 1.2)
        self.discard = self._hub_card(4.8, 2.5, 1.2)
        self.bin = self._hub_box(4.8, 2.2, 1.76, 2.3)
        self.mouth = self._hub_box(4.8, 1.36, 1.86, 0.74)
        self.aside = self._hub_card(0.88, 3.73, 0.5)
        self.decline = self._hub_box(4.76, 3.75, 1.88, 0.7)
        self.shout = self._hub_box(2.85, 2.94, 4.6, 2.3)
        self.door = self._hub_box(2.85, 2.05, 5.7, 4.1)
        self.ready = self._hub_box(2.85, 2.1, 2.3, 3.8)
        self.chain = self._hub_box(0.92, 0.8, 1.7, 1.0)
        self.lucky = self._hub_box(0.88, 1.16, 1.5, 0.72)
        self.fan = [self._hub_card(0.8, 0.78, 1.08)] + [
            self._hub_card(0.95 + 1.03 * index, 0.74, 0.94) for index in range(1, LONGEST_REACH)
        ]
        """The top card is the largest, and stands a little apart."""
        self.inside_bin = self._hub_box(3.9, 0.7, 3.54, 1.38)
        """Where a puzzle shows the cards beneath the top one."""
        if is_puzzle:
            self._show_whole_pile()

    def _show_whole_pile(self) -> None:
        """With no draw pile the mover stands aside, which leaves room to see into the bin."""
        self.discard = self._hub_card(3.3, 3.14, 1.2)
        self.bin = self._hub_box(3.3, 2.84, 1.76, 2.3)
        self.chain = self._hub_box(4.95, 2.2, 1.7, 1.0)
        self.fan = [self.discard] + [
            self._hub_card(1.85 + 0.82 * index, 0.7, 0.76) for index in range(1, LONGEST_REACH)
        ]

    def rect(self, spot: Spot) -> Rect:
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
        cloth, columns = self.cloths[seat], self.columns[seat]
        row, column = divmod(number - 1, columns)
        x = cloth.centerx + round((from_middle(column, columns) * (1 + GAP) - 0.5) * self._pitch)
        y = cloth.top + round((HEM * 0.9 + row * (ASPECT + GAP)) * self._pitch)
        return Rect((x, y), card_size(self.card))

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
        top = cloth.top if box[0] >= 0 else self._wholes[seat].top
        left = cloth.right - x - width if seat in self._plan.mirrored else cloth.left + x
        return Rect(left, top + y, width, height)

    def _cut(self, seat: int, slots: int) -> Rect:
        """A cloth that is just large enough. One with a plate on it keeps clear of the hub."""
        whole, columns = self._wholes[seat], self.columns[seat]
        width = max(_across(columns) * self._pitch, _NARROWEST_CLOTH * self._scale)
        depth = (CLOTH[1] - (ASPECT + GAP) * (slots <= columns)) * self._pitch
        side = "midright" if seat in self._plan.mirrored else "midleft"
        is_plate_beside = self._plan.plates[0].name[0] < 0
        anchor = "center" if is_plate_beside else side
        return Rect(0, 0, round(width), round(depth)).move_to(**{anchor: getattr(whole, anchor)})

    def _rules_and_prompt(self, marks: int) -> tuple[Rect, Rect]:
        prompt = self._placed(self._plan.prompt)
        if self._plan.rules:
            return self._placed(self._plan.rules), prompt
        width = round(min(marks * prompt.height * 1.1, prompt.width * _RULES_SHARE))
        taken = width + round(HEM * self._scale) * bool(marks)
        rest = prompt.move_to(left=prompt.left + taken, width=prompt.width - taken)
        return prompt.move_to(width=width), rest

    def _placed(self, box: Box) -> Rect:
        """A box of the plan, in the window."""
        rect = Rect(0, 0, round(box[2] * self._scale), round(box[3] * self._scale))
        x, y = (
            window / 2
            + (box[axis] + box[axis + 2] / 2 - whole / 2)
            * min(window / whole, self._scale * _MOST_SPREAD)
            for axis, (window, whole) in enumerate(zip(self.size, self._plan.size, strict=True))
        )
        rect.center = round(x), round(y)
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
        (left + from_middle(n, across) * pitch, top - rise * tall, width, tall)
        for across, rise in ((behind, _PEEP), (count - behind, 0))
        for n in range(across)
    ]


def _balanced(slots: int) -> int:
    """The length of the first row, if two are as even as they can be."""
    return slots if slots <= _COLUMNS else math.ceil(slots / 2)


def _across(columns: int) -> float:
    """The width of a cloth, in card widths."""
    return columns + (columns - 1) * GAP + 2 * HEM


def _scale(plan: Arrangement, size: Size) -> float:
    return min(size[0] / plan.size[0], size[1] / plan.size[1])


def _pair(box: Rect) -> tuple[Rect, Rect]:
    """A square at each end of `box`."""
    side = box.height
    return Rect(box.left, box.top, side, side), Rect(box.right - side, box.top, side, side)
