"""Writes the number cards, the card backs and the suit shapes: `python assets/make_cards.py`.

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

from supertrash.model.seats import Back

# Centre lines for a fat round pen, 84 tall and centred on the origin.
NUMERALS = {
    1: "M-18 -27L3 -42V42M-18 42H23",
    2: "M-23 -23C-21 -48 23 -50 23 -20C23 2 -10 17 -23 42H24",
    3: "M-21 -33C-7 -48 21 -44 21 -23C21 -9 8 -3 -4 -3C12 -3 24 4 24 19C24 45 -9 49 -24 32",
    4: "M-10 -42L-29 18H29M14 -13V42",
    5: "M20 -42H-16L-20 -4C0 -15 24 -7 24 16C24 45 -8 49 -23 33",
    6: "M15 -42C-11 -44 -25 -19 -25 17A25 25 0 0 0 25 17A25 25 0 0 0 -25 17",
    7: "M-24 -42H24C10 -18 -2 10 -7 42",
    8: "M0 -4A20 19 0 0 1 0 -42A20 19 0 0 1 0 -4A24 23 0 0 0 0 42A24 23 0 0 0 0 -4",
    9: "M25 -17A25 25 0 0 0 -25 -17A25 25 0 0 0 25 -17C25 3 13 23 -2 42",
    10: "M-47 -31L-34 -42V42M22 -42C52 -42 52 42 22 42C-8 42 -8 -42 22 -42Z",
}
PEN = 23
# Where the light catches each numeral.
GLINTS = {
    1: "M-19 -30L-3 -42",
    2: "M-24 -31Q-19 -42 -8 -45",
    3: "M-21 -37Q-14 -44 -5 -45",
    4: "M-13 -42L-19 -24",
    5: "M-19 -42L-20 -26",
    6: "M-21 -20Q-16 -34 -5 -41",
    7: "M-25 -45H-7",
    8: "M-23 -28Q-20 -40 -9 -44",
    9: "M-28 -23Q-25 -37 -13 -43",
    10: "M-48 -34L-37 -43M0 -24Q3 -37 11 -43",
}
BOLD_INK = "#120A08"
FOOTER = "M11 208Q100 200 189 208V258A11 11 0 0 1 178 269H22A11 11 0 0 1 11 258Z"


@dataclass(frozen=True)
class Suit:
    name: str
    colour: str
    light: str
    shade: str
    numeral: str  # dark enough to read on paper
    item: str
    shape: str  # about 170 across, centred on the origin
    numeral_drop: int = 0  # how far below the origin the shape is roomiest
    numeral_scale: float = 1.1


CIRCLE = "M0 -82A82 82 0 0 1 0 82A82 82 0 0 1 0 -82Z"
STAR = rounded_polygon(star_corners(outer=96, inner=60, drop=5), 16)
POINTED_STAR = rounded_polygon(star_corners(outer=108, inner=50, drop=8), 10)
TRIANGLE = "M-15 -80Q0 -97 15 -80Q61 -20 82 60Q87 83 64 83H-64Q-87 83 -82 60Q-61 -20 -15 -80Z"
SQUARE = rounded_polygon([(-74, -74), (74, -74), (74, 74), (-74, 74)], 16)

SUITS = {
    "R": Suit("red", "#E8232B", "#F23F42", "#B5141F", "#CC1522", "can", CIRCLE),
    "Y": Suit("yellow", "#FFD21F", "#FFE264", "#D19400", "#8A4B00", "banana", STAR, 8, 0.93),
    "G": Suit("green", "#22BB78", "#45CD90", "#0B8A55", "#006E42", "bottle", TRIANGLE, 19, 0.97),
    "B": Suit("blue", "#124CC4", "#2864DA", "#0C3692", "#1247B8", "newspaper", SQUARE),
}


def panel(inset: float, fill: str) -> str:
    """The card's own shape, `inset` in from its edge."""
    width, height, radius = 200 - 2 * inset, 280 - 2 * inset, 22 - inset
    return element("rect", x=inset, y=inset, width=width, height=height, rx=radius, fill=fill)


def sunburst(x: float, y: float, colour: str) -> str:
    """Rays from a point to the straight edges of the card's coloured field."""
    tips = [
        "44 11H78", "122 11H156", "189 26V62", "189 96V126", "189 162V210", "176 269H128",
        "72 269H24", "11 210V162", "11 126V96", "11 62V26",
    ]  # fmt: skip
    return element("path", d="".join(f"M{x} {y}L{tip}Z" for tip in tips), fill=colour)


def ten_frame(number: int, suit: Suit) -> str:
    """Two rows of five cells, filled up to `number`. The last, the card's own slot, stands out."""
    parts = [element("rect", width=116, height=50, rx=13, fill=PAPER)]
    for index in range(10):
        row, column = divmod(index, 5)
        centre = {"cx": 15 + 21.5 * column, "cy": 14.5 + 21 * row}
        if index + 1 == number:
            parts.append(element("circle", **centre, r=12, fill=INK))
            parts.append(element("circle", **centre, r=7.5, fill=suit.colour))
        else:
            fill = suit.shade if index < number else "#E9DDC0"
            parts.append(element("circle", **centre, r=7.5, fill=fill))
    return placed(17, 212, *parts)


def number_card(number: int, suit: Suit) -> str:
    numeral = NUMERALS[number]
    return document(
        200,
        280,
        panel(0, INK),
        panel(5, PAPER),
        panel(11, suit.colour),
        sunburst(100, 108, suit.light),
        element("path", d=FOOTER, fill=suit.shade),
        placed(100, 113, pen(suit.shape, suit.shade, 5)),
        placed(100, 108, outlined(suit.shape, PAPER, 5)),
        placed(
            100,
            108 + suit.numeral_drop,
            placed(2, 4, pen(numeral, "#F3DCA8", PEN)),
            pen(numeral, suit.numeral, PEN),
            pen(GLINTS[number], suit.light, 4.5),
            scale=suit.numeral_scale * (0.86 if number == 10 else 1),
        ),
        ten_frame(number, suit),
        placed(135, 210, drawing(f"props/{suit.item}"), scale=0.66),
    )


def solid_numeral(number: int, colour: str, scale: float, width: float = PEN) -> str:
    """Centred on the origin. Ten is narrowed, so that it stands as tall as the rest."""
    stroke = pen(NUMERALS[number], colour, width)
    across = 0.8 if number == 10 else 1
    return f'<g transform="scale({scale * across:g} {scale:g})">{stroke}</g>'


def bold_card(number: int, suit: Suit) -> str:
    """Nothing but a huge numeral and the suit's shape."""
    shape = POINTED_STAR if suit.shape == STAR else suit.shape
    paper = element("rect", x=21, y=21, width=158, height=166, rx=12, fill="#FFFFFF")
    return document(
        200,
        280,
        panel(0, BOLD_INK),
        panel(6, suit.colour),
        paper,
        placed(100, 104, solid_numeral(number, BOLD_INK, 1.36)),
        placed(100, 231, outlined(shape, "#FFFFFF", 14), scale=0.44),
    )


def paw_print(colour: str) -> str:
    pad = "M-22 16C-12 -8 12 -8 22 16C32 28 22 39 10 35Q0 32 -10 35C-22 39 -32 28 -22 16Z"
    toe = element("ellipse", cy=-39, rx=9, ry=13, fill=colour)
    toes = [placed(0, 13, toe, turn=turn) for turn in (-54, -19, 19, 54)]
    return placed(0, -1, element("path", d=pad, fill=colour), *toes, turn=-10, scale=0.92)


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


def slot_numeral(number: int) -> str:
    return placed(100, 140, solid_numeral(number, "#EFE6CF", 1, 21))


def bold_slot_numeral(number: int) -> str:
    return placed(100, 140, solid_numeral(number, "#FFFFFF", 1.36, 22))


def suit_badge(suit: Suit) -> str:
    return document(100, 100, placed(50, 51, outlined(suit.shape, suit.colour, 12), scale=0.5))


def drawings() -> dict[str, str]:
    """The text of every generated file, by its path under the art folder."""
    paw = BACKS[Back.PAW]
    # Two backs are also written whole, for menus to use as icons.
    files = {
        "cards/back.svg": back(paw, emblem(paw)),
        "cards/back-1.svg": back(paw, slot_numeral(1)),
    }
    for name, design in BACKS.items():
        files[f"cards/backs/{name}.svg"] = back(design)
        files[f"cards/bold/backs/{name}.svg"] = bold_back(design)
        files[f"cards/emblems/{name}.svg"] = document(200, 280, emblem(design))
    for number in NUMERALS:
        files[f"cards/slots/{number}.svg"] = document(200, 280, slot_numeral(number))
        files[f"cards/bold/slots/{number}.svg"] = document(200, 280, bold_slot_numeral(number))
    for letter, suit in SUITS.items():
        files[f"suits/{suit.name}.svg"] = suit_badge(suit)
        for number in NUMERALS:
            files[f"cards/{letter}{number}.svg"] = number_card(number, suit)
            files[f"cards/bold/{letter}{number}.svg"] = bold_card(number, suit)
    return files


if __name__ == "__main__":
    write(drawings())
