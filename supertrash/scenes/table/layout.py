"""Where everything on the table is, in pixels: a pure function of the window and the seats."""

from pygame import Rect

from supertrash.game.actions.dumpster import DUMPSTER_REACH
from supertrash.scenes.table.arrangements import (
    ARRANGEMENTS,
    GAP,
    GRID,
    PAD,
    Arrangement,
    Box,
)
from supertrash.scenes.table.places import Spot, Zone
from supertrash.scenes.widgets.cardart import ASPECT, card_size
from supertrash.stage.geometry import Size

_MOST_SPREAD = 1.25
"""In a window of another shape, things move apart by up to this much to fill it."""
_HUB = (5.7, 4.1)
_COLUMNS = 5


class Layout:
    def __init__(self, size: Size, seats: int) -> None:
        self.size = size
        plan = max(ARRANGEMENTS[seats], key=lambda each: _scale(each, size))
        self._plan = plan
        self._scale = _scale(plan, size)
        self.card = int(self._scale)
        """The width of a tableau card."""
        self.plate_beside = plan.plate_beside
        self.mats = [self._placed((*corner, *plan.mat)) for corner in plan.seats]
        self.prompt = self._placed(plan.prompt)
        self.menu, self.mute = _pair(self._placed(plan.menu_buttons))
        self.undo, self.hint = _pair(self._placed(plan.play_buttons))

        self.hub = self._placed(plan.hub)
        self.hub_unit = min(self.hub.width / _HUB[0], self.hub.height / _HUB[1])
        self.draw = self._hub_card(0.93, 2.34, 1.18)
        self.discard = self._hub_card(4.77, 2.34, 1.18)
        self.held = self._hub_card(2.85, 2.83, 1.76)
        self.aside = self._hub_card(0.93, 3.7, 0.56)
        self.decline = self._hub_box(4.77, 3.67, 1.84, 0.86)
        self.shout = self._hub_box(2.85, 2.84, 5.5, 2.6)
        self.fan = [
            self._hub_card(0.6 + 1.125 * index, 0.74, 1.0) for index in range(DUMPSTER_REACH)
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
        row, column = divmod(number - 1, _COLUMNS)
        grid = self.grid(seat)
        x = grid.left + round((PAD + column * (1 + GAP)) * self._scale)
        y = grid.top + round((PAD * 0.8 + row * (ASPECT + GAP)) * self._scale)
        return Rect((x, y), card_size(self.card))

    def grid(self, seat: int) -> Rect:
        """The part of a seat's mat that holds its cards."""
        grid = Rect(0, 0, round(GRID[0] * self._scale), round(GRID[1] * self._scale))
        grid.bottomright = self.mats[seat].bottomright
        return grid

    def plate(self, seat: int) -> Rect:
        """The rest of its mat."""
        mat, grid = self.mats[seat], self.grid(seat)
        if self.plate_beside:
            return Rect(mat.topleft, (mat.width - grid.width, mat.height))
        return Rect(mat.topleft, (mat.width, mat.height - grid.height))

    def _placed(self, box: Box) -> Rect:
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
        rect = Rect((0, 0), card_size(box.width))
        rect.center = box.center
        return rect


def _scale(plan: Arrangement, size: Size) -> float:
    return min(size[0] / plan.size[0], size[1] / plan.size[1])


def _pair(box: Rect) -> tuple[Rect, Rect]:
    """A square at each end of `box`."""
    side = box.height
    return Rect(box.left, box.top, side, side), Rect(box.right - side, box.top, side, side)
