"""Writes the card backs and the suit shapes: `python assets/make_cards.py`.

The small pictures on them come from art/props/, so run this again after changing one of those.
"""

from dataclasses import dataclass

from sketch import (
    CREAM,
    GOLD,
    INK,
    ORANGE,
    PAPER,
    document,
    drawing,
    element,
    outlined,
    pen,
    placed,
    rounded_polygon,
    star_corners,
    write,
)

from supertrash.game.cards import Colour
from supertrash.model.seats import Back
from supertrash.scenes.widgets.faces import (
    BOLD_INK,
    CIRCLE,
    SQUARE,
    STAR,
    SUITS,
    TRIANGLE,
    Suit,
    number_face,
    panel,
    paw_print,
    spot_numeral,
)


def moon() -> str:
    crescent = outlined("M6 -39A40 40 0 1 0 39 12A31 31 0 0 1 6 -39Z", GOLD, 4.5)
    cheek = element("circle", cx=-23, cy=15, r=5.5, fill="#F9A24B")
    face = pen("M-27 0Q-21 7 -14 1M-10 20Q-2 27 6 21", INK, 3.5)
    return placed(
        0, 0, crescent, cheek, face, placed(25, -14, outlined(STAR, PAPER, 20), scale=0.15)
    )


def flower() -> str:
    petal = outlined("M0 0C-30 -26 -16 -43 0 -43C16 -43 30 -26 0 0Z", PAPER, 4)
    petals = [placed(0, 0, petal, turn=turn) for turn in range(0, 360, 60)]
    heart = element("circle", r=18, fill=GOLD, stroke=INK, stroke_width=4)
    return placed(0, 0, *petals, heart, pen("M-7 -5v2M7 -5v2M-6 5Q0 11 6 5", INK, 3.5))


def fish() -> str:
    return placed(
        0,
        0,
        outlined("M-18 0L-41 -20Q-35 0 -41 20ZM-8 -18Q0 -38 18 -22Z", GOLD, 4),
        outlined("M-26 0C-12 -32 30 -32 42 0C30 32 -12 32 -26 0Z", ORANGE, 4.5),
        pen("M-8 -10Q-3 0 -8 10M4 -15Q11 0 4 15", CREAM, 5),
        pen("M25 -7v2", INK, 7),
        pen("M25 8Q30 11 34 7", INK, 3),
    )


def prop_motif(name: str) -> str:
    return placed(-42, -41, drawing(f"props/{name}"), scale=1.05)


@dataclass(frozen=True)
class BackDesign:
    """Every back is dark, so that no face-down card can be taken for a filled slot."""

    rim: str
    field: str
    pattern: str
    well: str  # behind the numeral
    sprinkles: tuple[str, ...]  # shapes about 170 across
    rosette: str
    disc: str
    motif: str  # about 90 across


SPARKLE = "M0 -100Q14 -14 100 0Q14 14 0 100Q-14 14 -100 0Q-14 -14 0 -100Z"
LEAF = "M-85 85C-95 -30 -20 -90 85 -85C95 30 20 90 -85 85Z"
WAVE = "M-120 10Q-60 -70 0 -20T120 -50V10Q60 90 0 40T-120 70Z"
HEART = "M0 90C-150 -10 -70 -130 0 -50C70 -130 150 -10 0 90Z"
BOLT = "M30 -110L-75 20H-10L-30 110L75 -20H10Z"

BACKS = {
    Back.PAW: BackDesign(
        "#2F8C85", "#17504F", "#1F6F6B", "#113F3F",
        (STAR, CIRCLE, TRIANGLE, SQUARE), ORANGE, GOLD, paw_print("#17504F"),
    ),
    Back.MOON: BackDesign(
        "#7468B8", "#302A5E", "#5A5099", "#221D47",
        (SPARKLE, STAR), "#B9A8F0", "#4A3F8F", moon(),
    ),
    Back.FLOWER: BackDesign(
        "#6A9440", "#2E4A1E", "#4A722E", "#213816",
        (LEAF,), "#8CC657", "#F49CB0", flower(),
    ),
    Back.FISH: BackDesign(
        "#3D86A8", "#153F57", "#256586", "#0F2E42",
        (WAVE, CIRCLE), "#3FB2EE", "#C9EEFF", fish(),
    ),
    Back.HEART: BackDesign(
        "#AD5A92", "#54244B", "#833B72", "#3F1938",
        (HEART,), "#F49CB0", CREAM, prop_motif("heart"),
    ),
    Back.BANANA: BackDesign(
        "#A8703F", "#523420", "#7A4F2C", "#3D2516",
        (BOLT, SPARKLE), GOLD, "#4FC4B0", prop_motif("banana"),
    ),
}  # fmt: skip


def back(design: BackDesign, *on_top: str) -> str:
    """A sprinkled card with a dark well in the middle."""
    quarter = [(64, 106), (0, 108), (33, 87), (68, 68)]
    sprinkles = [
        placed(100 + x, 140 + y, element("path", d=shape, fill=design.pattern), scale=0.125)
        for (across, down), shape in zip(quarter, design.sprinkles * 4, strict=False)
        for x in sorted({-across, across})
        for y in (-down, down)
    ]
    well = element(
        "circle", cx=100, cy=140, r=72, fill=design.well, stroke=design.pattern, stroke_width=5
    )
    layers = panel(0, INK), panel(5, design.rim), panel(11, design.field)
    return document(200, 280, *layers, *sprinkles, well, *on_top)


def bold_back(design: BackDesign) -> str:
    """With only a row of sprinkles above and below, clear of a huge numeral."""
    sprinkles = [
        placed(x, y, element("path", d=shape, fill=design.pattern), scale=0.125)
        for x, shape in zip((40, 80, 120, 160), design.sprinkles * 4, strict=False)
        for y in (34, 246)
    ]
    dark = element("rect", x=11, y=11, width=178, height=258, rx=11, fill="#000000", opacity=0.6)
    layers = panel(0, BOLD_INK), panel(6, design.pattern), panel(11, design.well), dark
    return document(200, 280, *layers, *sprinkles)


def emblem(design: BackDesign) -> str:
    """The rosette on a card that lies in no slot. It covers the well."""
    rosette = rounded_polygon(star_corners(outer=80, inner=66, points=14), 8)
    disc = element("circle", r=56, fill=design.disc)
    motif = placed(0, 0, design.motif, scale=1.1)
    return placed(100, 140, outlined(rosette, design.rosette, 5), disc, motif)


def suit_badge(suit: Suit) -> str:
    return document(100, 100, placed(50, 51, outlined(suit.shape, suit.colour, 12), scale=0.5))


def drawings() -> dict[str, str]:
    """The text of every generated file, by its path under the art folder."""
    paw = BACKS[Back.PAW]
    # A few cards are also written whole, for menus to use as icons.
    files = {
        "cards/back.svg": back(paw, emblem(paw)),
        "cards/back-1.svg": back(paw, spot_numeral(1)),
        "cards/R1.svg": number_face(1, Colour.RED),
        "cards/G3.svg": number_face(3, Colour.GREEN),
    }
    for name, design in BACKS.items():
        files[f"cards/backs/{name}.svg"] = back(design)
        files[f"cards/bold/backs/{name}.svg"] = bold_back(design)
        files[f"cards/emblems/{name}.svg"] = document(200, 280, emblem(design))
    for colour, suit in SUITS.items():
        files[f"suits/{colour}.svg"] = suit_badge(suit)
    return files


if __name__ == "__main__":
    write(drawings())
