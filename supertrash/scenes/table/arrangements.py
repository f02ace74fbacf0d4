"""Floor plans of the table for each number of seats, in card widths.

Seats go clockwise from seat 0. Each count has a wide plan and a tall one.
"""

from dataclasses import dataclass

from supertrash.scenes.widgets.cardart import ASPECT

Box = tuple[float, float, float, float]
"""Left, top, width and height."""

GAP, HEM = 0.1, 0.14
"""Between two cards, and between a card and the edge of its cloth."""
CLOTH = (5 + 4 * GAP + 2 * HEM, 2 * ASPECT + GAP + 2 * HEM)
"""A tableau with the margin round it."""


@dataclass(frozen=True)
class PlatePlan:
    """Where a seat's animal, name and score go, from the top left corner of its cloth."""

    animals: Box
    """They rest on its lower edge."""
    name: Box
    score: Box


_ABOVE = (
    PlatePlan((0.12, -0.98, 1.0, 1.06), (1.22, -0.72, 2.2, 0.62), (3.52, -0.78, 2.1, 0.7)),
    PlatePlan((0.12, -0.98, 1.85, 1.06), (2.04, -0.72, 1.4, 0.62), (3.52, -0.78, 2.1, 0.7)),
)
_BESIDE = (
    PlatePlan((-1.66, 0.0, 1.5, 1.7), (-1.76, 1.68, 1.68, 0.6), (-1.76, 2.36, 1.68, 0.76)),
    PlatePlan((-1.78, 0.0, 1.72, 1.7), (-1.76, 1.68, 1.68, 0.6), (-1.76, 2.36, 1.68, 0.76)),
)
_ON_THE_LAWN = (
    PlatePlan((0.1, -1.8, 1.7, 1.88), (1.9, -1.42, 2.05, 0.6), (1.9, -0.76, 2.05, 0.68)),
    PlatePlan((0.1, -1.34, 3.8, 1.42), (0.0, -2.22, 1.85, 0.62), (1.92, -2.25, 2.03, 0.68)),
)


@dataclass(frozen=True)
class Arrangement:
    size: tuple[float, float]
    cloths: tuple[tuple[float, float], ...]
    """The top left corner of each seat's cloth."""
    plates: tuple[PlatePlan, PlatePlan]
    """For one player, and for a team."""
    hub: Box
    """The piles, whoever is to move, and the Dumpster's fan."""
    prompt: Box
    menu_buttons: Box
    play_buttons: Box
    rules: Box | None = None
    """Where the house rules show. With no room of their own, they take some of the prompt's."""
    mirrored: tuple[int, ...] = ()
    """The seats whose plates are at the right."""


def _upright(cloths: tuple[tuple[float, float], ...]) -> Arrangement:
    """A row of seats above the hub and a row below."""
    return Arrangement(
        size=(12.0, 14.6),
        cloths=cloths,
        plates=_ABOVE,
        hub=(3.0, 5.7, 6.0, 4.3),
        prompt=(1.5, 4.6, 9.0, 0.9),
        menu_buttons=(0.3, 7.4, 2.1, 1.0),
        play_buttons=(9.6, 7.4, 2.1, 1.0),
        rules=(0.2, 5.8, 2.7, 1.3),
    )


ARRANGEMENTS = {
    2: (
        Arrangement(
            size=(13.15, 7.4),
            cloths=((0.2, 4.14), (7.27, 4.14)),
            plates=_ON_THE_LAWN,
            hub=(4.22, 0.74, 4.71, 3.38),
            prompt=(2.3, 0.1, 8.55, 0.6),
            menu_buttons=(0.2, 0.12, 1.7, 0.8),
            play_buttons=(11.25, 0.12, 1.7, 0.8),
            rules=(0.2, 1.06, 3.8, 0.66),
            mirrored=(1,),
        ),
        Arrangement(
            size=(7.9, 12.6),
            cloths=((2.0, 9.25), (2.0, 0.24)),
            plates=_BESIDE,
            hub=(1.3, 4.35, 5.3, 3.9),
            prompt=(0.23, 3.58, 7.43, 0.6),
            menu_buttons=(0.23, 8.35, 1.6, 0.75),
            play_buttons=(6.06, 8.35, 1.6, 0.75),
            rules=(1.95, 8.35, 4.0, 0.75),
        ),
    ),
    3: (
        Arrangement(
            size=(15.5, 8.72),
            cloths=((1.92, 5.1), (1.92, 0.3), (9.66, 0.3)),
            plates=_BESIDE,
            hub=(8.7, 4.56, 5.85, 4.05),
            prompt=(2.2, 3.68, 11.1, 0.74),
            menu_buttons=(0.16, 3.66, 1.7, 0.8),
            play_buttons=(13.64, 3.66, 1.7, 0.8),
            rules=(7.85, 4.7, 0.75, 3.8),
        ),
        _upright(((3.16, 11.2), (0.2, 1.2), (6.12, 1.2))),
    ),
    4: (
        Arrangement(
            size=(17.2, 9.1),
            cloths=((0.16, 5.74), (0.16, 1.2), (11.36, 1.2), (11.36, 5.74)),
            plates=_ABOVE,
            hub=(5.95, 2.9, 5.3, 3.9),
            prompt=(6.05, 1.2, 5.1, 1.3),
            menu_buttons=(6.1, 7.75, 2.1, 1.0),
            play_buttons=(9.0, 7.75, 2.1, 1.0),
            rules=(6.05, 0.3, 5.1, 0.74),
        ),
        _upright(((0.2, 11.2), (0.2, 1.2), (6.12, 1.2), (6.12, 11.2))),
    ),
    5: (
        Arrangement(
            size=(17.8, 10.0),
            cloths=((11.94, 6.66), (0.18, 6.66), (0.18, 1.18), (6.06, 1.18), (11.94, 1.18)),
            plates=_ABOVE,
            hub=(6.06, 5.65, 5.68, 4.18),
            prompt=(2.6, 4.58, 12.6, 0.86),
            menu_buttons=(0.18, 4.54, 2.0, 0.94),
            play_buttons=(15.62, 4.54, 2.0, 0.94),
        ),
        Arrangement(
            size=(12.0, 15.3),
            cloths=((0.2, 11.95), (0.2, 5.55), (0.2, 1.18), (6.12, 1.18), (6.12, 5.55)),
            plates=_ABOVE,
            hub=(6.12, 10.9, 5.68, 4.18),
            prompt=(1.2, 9.9, 9.6, 0.86),
            menu_buttons=(0.2, 8.92, 1.9, 0.9),
            play_buttons=(9.9, 8.92, 1.9, 0.9),
            rules=(2.3, 8.92, 7.4, 0.9),
        ),
    ),
}
