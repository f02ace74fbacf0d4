"""The stickers for the number skills. Each has a rosette, and a picture that shows its idea."""

import math

from sketch import CREAM, GOLD, INK, PAPER, disc, element, filled, outlined, pen, placed, tube
from sticker_parts import (
    GOAT,
    GULL,
    LINE,
    POSSUM,
    RACCOON,
    RAT,
    art,
    box,
    count,
    face_down,
    sparkle,
)

from supertrash.scenes.widgets.glyphs import solid_numeral

RED, BLUE, GREEN, PINK, PURPLE, WOOD = (
    "#F5583E",
    "#3FB2EE",
    "#7FD24E",
    "#FB8FB2",
    "#A678E0",
    "#D99A5B",
)
_RIM = "#F5803E"
_PIPS = {
    2: ((-1, 1), (1, -1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
}
_SIGNS = {"+": "M-11 0H11M0 -11V11", "-": "M-11 0H11", "x": "M-9 -9L9 9M9 -9L-9 9"}


def _rosette(colour: str) -> str:
    """A scalloped ring round the sticker's disc."""
    angles = [math.tau * index / 18 for index in range(18)]
    first, *rest = [f"{78 * math.sin(a):.1f} {-78 * math.cos(a):.1f}" for a in angles]
    edge = f"M{first}" + "".join(f"A15 15 0 0 1 {point}" for point in (*rest, first))
    return outlined(f"{edge}Z", _RIM, LINE) + disc(0, 0, 70, colour, LINE)


def _sign(sign: str, x: float, y: float, scale: float = 1) -> str:
    return placed(x, y, tube(_SIGNS[sign], PAPER, 8, LINE), scale=scale, turn=-6)


def _face(x: float, y: float, scale: float = 1) -> str:
    eyes = [disc(at, 0, 6.5, PAPER, 2) + disc(at, 1, 3.6, INK) for at in (-10, 10)]
    return placed(x, y, *eyes, pen("M-7 11Q0 18 7 11", INK, 2.8), scale=scale)


def _die(pips: int, colour: str) -> str:
    dots = [disc(17 * x, 17 * y, 7, colour, 2) for x, y in _PIPS[pips]]
    return "\n".join([box(64, 64, PAPER, 13), *dots])


def dice() -> list[str]:
    return [
        placed(14, -38, RACCOON, scale=1.05, turn=8),
        placed(44, 30, _die(2, BLUE), scale=0.85, turn=16),
        placed(-24, 16, _die(5, RED), scale=1.1, turn=-12),
        sparkle(-42, -42),
    ]


def signposts() -> list[str]:
    def post(number: int, colour: str, x: float, y: float, turn: float) -> str:
        board = box(48 if number == 10 else 40, 42, colour, 9)
        numeral = solid_numeral(number, PAPER, 0.25)
        return placed(x, y, tube("M0 0V52", WOOD, 7, 3), board, numeral, turn=turn)

    hill = outlined("M-65 26Q0 4 65 26A70 70 0 0 1 -65 26Z", GREEN, LINE)
    trail = [disc(x, y, 3.5, CREAM) for x, y in ((-24, 50), (-12, 45), (14, 43), (26, 46))]
    return [
        hill,
        *trail,
        post(5, "#2F86D6", 0, -26, 0),
        post(1, RED, -48, -6, -10),
        post(10, "#8A57CC", 50, -8, 10),
        placed(0, -62, GULL, scale=0.72),
    ]


def stairs() -> list[str]:
    steps = [placed(-50 + 33 * n, 36 - 14 * n, face_down(), scale=0.85) for n in range(4)]
    hops = pen("M-56 2Q-48 -34 -22 -12M-20 -16Q-12 -50 12 -28", RED, 5)
    return [*steps, hops, placed(46, -50, GOAT, scale=0.9, turn=10), sparkle(40, 48)]


def ladybug() -> list[str]:
    spots = (-22, -6), (-34, 18), (-17, 38), (16, -8), (36, 8), (15, 20), (27, 40)
    return [
        tube("M-10 -50Q-16 -68 -28 -68M10 -50Q16 -68 28 -68", INK, 1, 2),
        *(disc(x, -68, 6, PINK, 2.5) for x in (-29, 29)),
        pen("M-44 -6L-60 -14M-48 20H-64M-40 42L-53 54M44 -6L60 -14M48 20H64M40 42L53 54", INK, 6),
        disc(0, 16, 50, RED, LINE),
        pen("M0 -30V66", INK, LINE),
        *(disc(x, y + 2, 8, INK) for x, y in spots),
        element("ellipse", cy=-36, rx=29, ry=22, fill="#9AA5C4", stroke=INK, stroke_width=LINE),
        _face(0, -40),
    ]


def adding() -> list[str]:
    return [
        placed(0, -32, RAT, scale=1.25),
        count("3", -44, 28, 0.46),
        count("4", 44, 22, 0.46),
        _sign("+", 0, 28, 1.1),
    ]


def balloons() -> list[str]:
    def balloon(x: float, y: float, colour: str, turn: float) -> str:
        skin = outlined("M0 24C-30 8 -24 -24 0 -24S30 8 0 24L5 31H-5Z", colour, LINE)
        return placed(x, y, skin, pen("M-12 -6Q-11 -14 -4 -16", PAPER, 3), turn=turn)

    return [
        pen("M-48 8L-20 44M-26 -22L-20 44M-2 6L-20 44M44 -24Q34 -14 40 -4", INK, 2.5),
        balloon(-28, -46, BLUE, -6),
        balloon(-54, -14, GREEN, -22),
        balloon(2, -16, PURPLE, 14),
        balloon(52, -52, RED, 18),
        placed(-20, 48, POSSUM, scale=0.9),
        _sign("-", 24, 28, 0.9),
        count("1", 52, 24, 0.4),
    ]


def _ten_frame(colours: list[str]) -> str:
    cells = [(-52 + 26 * (n % 5), -13 + 26 * (n // 5)) for n in range(10)]
    things = [
        disc(x, y, 10, colour, 2.5) + disc(x - 3, y - 3, 2.6, PAPER)
        for colour, (x, y) in zip(colours, cells, strict=True)
    ]
    return "\n".join([box(140, 62, CREAM, 10), *things])


def making_ten() -> list[str]:
    return [
        placed(0, 28, _ten_frame([RED] * 7 + [GOLD] * 3), turn=-6),
        count("10", -2, -38, 0.42),
        sparkle(56, -40),
        sparkle(-56, -28),
    ]


def ten_and_more() -> list[str]:
    loose = [disc(x, y, 10, BLUE, 2.5) for x, y in ((22, -16), (46, -19), (32, -38))]
    return [
        placed(0, 28, _ten_frame([BLUE] * 10), turn=-6),
        *loose,
        count("13", -28, -36, 0.37),
        sparkle(52, -52),
    ]


def rainbow() -> list[str]:
    bands = [(64, RED), (53, GOLD), (42, BLUE)]
    arcs = [pen(f"M{-r} 30A{r} {r} 0 0 1 {r} 30", colour, 11) for r, colour in bands]
    cloud = outlined("M-16 12A10 10 0 0 1 -14 -7A14 14 0 0 1 12 -7A10 10 0 0 1 16 12Z", PAPER, 3)
    return [
        pen("M-53 30A53 53 0 0 1 53 30", INK, 40),
        *arcs,
        placed(-56, 38, cloud, scale=1.15),
        placed(56, 38, cloud, scale=1.15),
        count("10", 0, 34, 0.32),
        placed(4, -54, RACCOON, scale=0.95, turn=14),
    ]


def starfish() -> list[str]:
    arm = "L-7 -60Q0 -72 7 -60L19 -24"
    arms = [placed(0, 0, outlined(f"M-19 -24{arm}", PINK, LINE), turn=72 * n) for n in range(5)]
    tips = [
        placed(0, 0, disc(0, -48, 3, PAPER), disc(0, -36, 4, PAPER), turn=72 * n) for n in range(5)
    ]
    body = placed(-8, -12, *arms, filled("M0 -31A31 31 0 1 0 .1 -31Z", PINK), *tips, turn=-10)
    return [body, _face(-8, -17), _sign("x", 14, 50), count("5", 50, 42, 0.42)]


def octopus() -> list[str]:
    curls = (
        "M-20 -4Q-50 4 -56 -14T-66 -26",
        "M-18 4Q-40 24 -56 14T-70 16",
        "M-12 6Q-24 36 -42 38T-52 50",
        "M-4 6Q-6 22 -12 34",
    )
    half = "".join(tube(curl, PURPLE, 11, LINE) for curl in curls)
    return [
        half,
        f'<g transform="scale(-1 1)">{half}</g>',
        outlined("M-30 2C-52 -70 52 -70 30 2Q0 18 -30 2Z", PURPLE, LINE),
        _face(0, -20, 1.2),
        art("icons/crown", 2, -62, 46, 6),
        _sign("x", -18, 54),
        count("8", 20, 50, 0.42),
    ]


def skill_stickers() -> dict[str, tuple[str, ...]]:
    """Each one's color and parts, by its id."""
    sky, mint, rose, lilac = "#A5DDF7", "#A8E8C4", "#FBC3D2", "#D3BCEE"
    designs = {
        "dots": (mint, dice),
        "landmarks": (sky, signposts),
        "order": (rose, stairs),
        "dot-sums": (mint, ladybug),
        "sums": (lilac, adding),
        "take-aways": (sky, balloons),
        "make-ten": (mint, making_ten),
        "teens": (rose, ten_and_more),
        "over-ten": (sky, rainbow),
        "easy-times": (sky, starfish),
        "times": (mint, octopus),
    }
    return {
        f"skill-{skill}": (colour, _rosette(colour), *draw())
        for skill, (colour, draw) in designs.items()
    }
