"""Floor plans of the table for each number of seats, in card widths.

Seats go clockwise from seat 0. Each count has a wide plan and a tall one.
"""

from dataclasses import dataclass

from supertrash.scenes.widgets.cardart import ASPECT

Box = tuple[float, float, float, float]

GAP = 0.1
PAD = 0.14
GRID = (5 + 4 * GAP + 2 * PAD, 2 * ASPECT + GAP + 2 * PAD)
"""A tableau with the margin round it."""
SIDE_PLATE = 1.75
TOP_PLATE = 0.95


@dataclass(frozen=True)
class Arrangement:
    size: tuple[float, float]
    seats: tuple[tuple[float, float], ...]
    """The top left corner of each seat's mat."""
    plate_beside: bool
    """Whether name plates are beside the cards rather than above them."""
    hub: Box
    """The piles, the held card and the Dumpster's fan."""
    prompt: Box
    menu_buttons: Box
    play_buttons: Box

    @property
    def mat(self) -> tuple[float, float]:
        if self.plate_beside:
            return GRID[0] + SIDE_PLATE, GRID[1]
        return GRID[0], GRID[1] + TOP_PLATE


def _upright(seats: tuple[tuple[float, float], ...]) -> Arrangement:
    """A row of seats above the hub and a row below."""
    return Arrangement(
        size=(12.0, 14.6),
        seats=seats,
        plate_beside=False,
        hub=(3.0, 5.7, 6.0, 4.3),
        prompt=(1.5, 4.6, 9.0, 0.9),
        menu_buttons=(0.3, 7.4, 2.1, 1.0),
        play_buttons=(9.6, 7.4, 2.1, 1.0),
    )


ARRANGEMENTS = {
    2: (
        Arrangement(
            size=(13.15, 7.4),
            seats=((0.14, 4.1), (0.14, 0.12)),
            plate_beside=True,
            hub=(7.75, 1.7, 5.3, 3.9),
            prompt=(0.14, 3.41, 7.43, 0.58),
            menu_buttons=(11.5, 0.16, 1.5, 0.7),
            play_buttons=(9.45, 6.25, 1.9, 0.9),
        ),
        Arrangement(
            size=(7.9, 12.6),
            seats=((0.23, 9.25), (0.23, 0.17)),
            plate_beside=True,
            hub=(1.3, 4.35, 5.3, 3.9),
            prompt=(0.23, 3.55, 7.43, 0.6),
            menu_buttons=(0.23, 8.35, 1.6, 0.75),
            play_buttons=(6.06, 8.35, 1.6, 0.75),
        ),
    ),
    3: (
        Arrangement(
            size=(15.4, 8.66),
            seats=((0.16, 4.98), (0.16, 0.2), (7.81, 0.2)),
            plate_beside=True,
            hub=(8.6, 4.5, 5.85, 4.05),
            prompt=(2.2, 3.62, 11.0, 0.74),
            menu_buttons=(0.16, 3.6, 1.7, 0.8),
            play_buttons=(13.54, 3.6, 1.7, 0.8),
        ),
        _upright(((3.16, 10.25), (0.2, 0.2), (6.12, 0.2))),
    ),
    4: (
        Arrangement(
            size=(17.2, 9.0),
            seats=((0.16, 4.68), (0.16, 0.19), (11.36, 0.19), (11.36, 4.68)),
            plate_beside=False,
            hub=(5.95, 3.0, 5.3, 3.9),
            prompt=(6.05, 1.2, 5.1, 1.3),
            menu_buttons=(6.1, 7.75, 2.1, 1.0),
            play_buttons=(9.0, 7.75, 2.1, 1.0),
        ),
        _upright(((0.2, 10.25), (0.2, 0.2), (6.12, 0.2), (6.12, 10.25))),
    ),
    5: (
        Arrangement(
            size=(17.8, 10.0),
            seats=((11.94, 5.68), (0.18, 5.68), (0.18, 0.19), (6.06, 0.19), (11.94, 0.19)),
            plate_beside=False,
            hub=(6.06, 5.65, 5.68, 4.18),
            prompt=(2.6, 4.56, 12.6, 0.86),
            menu_buttons=(0.18, 4.52, 2.0, 0.94),
            play_buttons=(15.62, 4.52, 2.0, 0.94),
        ),
        Arrangement(
            size=(12.0, 14.4),
            seats=((0.2, 10.05), (0.2, 4.55), (0.2, 0.2), (6.12, 0.2), (6.12, 4.55)),
            plate_beside=False,
            hub=(6.12, 10.0, 5.68, 4.18),
            prompt=(2.3, 8.9, 7.4, 0.9),
            menu_buttons=(0.2, 8.9, 1.9, 0.9),
            play_buttons=(9.9, 8.9, 1.9, 0.9),
        ),
    ),
}
