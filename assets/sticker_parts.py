"""The small pictures that stickers share. Each is centred on the origin."""

import re

from make_cards import BACKS, SPARKLE
from sketch import (
    ART,
    CREAM,
    GOLD,
    INK,
    PAPER,
    disc,
    drawing,
    element,
    filled,
    outlined,
    pen,
    placed,
    tube,
)

from supertrash.game.cards import Colour
from supertrash.model.seats import Back
from supertrash.scenes.widgets.faces import STAR, SUITS, paw_print
from supertrash.scenes.widgets.glyphs import solid_numeral

LINE = 3.5
_COLOURS = {colour.name[0]: colour for colour in Colour}
TEAL = BACKS[Back.PAW].field
ACTIONS = {
    "compost": ("#B9E070", "props/worm-peek"),
    "recycle": ("#7CCDEE", "props/arrows"),
    "dumpster": ("#F49CB0", "props/dumpster"),
    "landfill": ("#F9CF74", "props/truck"),
    "incinerator": ("#A32C46", "props/flame"),
}
"""The colour of each action card, and the prop that stands for it on a small one."""


def art(name: str, x: float, y: float, size: float, turn: float = 0) -> str:
    """Another file's drawing, with its longer side `size` long."""
    box = re.findall(r'viewBox="0 0 (\d+) (\d+)"', (ART / f"{name}.svg").read_text("utf-8"))
    width, height = map(int, box[0])
    centred = placed(-width / 2, -height / 2, drawing(name))
    return placed(x, y, centred, scale=round(size / max(width, height), 3), turn=turn)


def box(width: float, height: float, fill: str, radius: float = 6, line: float = LINE) -> str:
    corner = {"x": -width / 2, "y": -height / 2}
    return element(
        "rect",
        **corner,
        width=width,
        height=height,
        rx=radius,
        fill=fill,
        stroke=INK,
        stroke_width=line,
    )


def card(fill: str, *picture: str) -> str:
    """44 by 60."""
    return "\n".join([box(44, 60, fill), *picture])


def face_up(number: int, letter: str = "") -> str:
    suit = SUITS[_COLOURS[letter or "BRYG"[number % 4]]]
    shape = placed(0, 0, filled(suit.shape, PAPER), scale=0.225)
    numeral = placed(
        0, suit.numeral_drop / 5, solid_numeral(number, suit.numeral, 0.21 * suit.numeral_scale)
    )
    return card(suit.colour, shape, numeral)


def face_down(number: int = 0) -> str:
    if number:
        return card(TEAL, solid_numeral(number, CREAM, 0.28))
    return card(TEAL, disc(0, 0, 15, GOLD), placed(0, 0, paw_print(TEAL), scale=0.27))


def action(name: str) -> str:
    colour, prop = ACTIONS[name]
    if name == "landfill":
        return card(colour, art("props/truck-bed", -5, -4, 26, -24), art(prop, 0, 5, 39))
    return card(colour, art(prop, 0, 0, 48 if name in {"compost", "incinerator"} else 39))


def fan(
    y: float, cards: list[str], step: float, reach: float, scale: float = 1, lean: float = 1
) -> str:
    """Cards `step` degrees apart on an arc of radius `reach`, whose top is at `y`.

    With a `lean` under 1, they stay more upright than the arc.
    """
    turns = [(index - (len(cards) - 1) / 2) * step for index in range(len(cards))]
    return "\n".join(
        placed(
            0, y + reach, placed(0, -reach, each, scale=scale, turn=turn * (lean - 1)), turn=turn
        )
        for turn, each in zip(turns, cards, strict=True)
    )


# Each is about 100 by 128, like a letter of the logo: its outline, its holes and its glint.
GLYPHS = {
    "0": (
        "M50 0C116 0 116 129 50 129C-16 129-16 0 50 0Z",
        "M50 35C65 35 65 94 50 94C35 94 35 35 50 35Z",
        "M16 52Q19 24 36 16",
    ),
    "1": ("M12 24L44 1H80V128H37V47L22 55Z", "", "M28 28L48 14"),
    "2": (
        "M6 14C36-10 94-4 94 42C94 68 72 82 56 94H97L95 128H5V98C30 74 55 60 53 46"
        "C51 33 30 38 16 48Z",
        "",
        "M21 21Q33 13 48 13",
    ),
    "3": (
        "M8 10C44-9 92 0 92 36Q92 54 77 62Q97 71 97 91C97 134 36 136 4 119L10 92"
        "C28 102 59 104 59 88Q59 73 30 75V53Q56 54 56 39C56 24 28 29 15 36Z",
        "",
        "M23 18Q35 12 50 13",
    ),
    "4": ("M42 1H88V72H102V104H88V128H50V104H0V74Z", "M52 42V73H34Z", "M31 45L49 14"),
    "5": (
        "M13 2H90L88 29H45L43 47C80 42 98 60 98 86C98 134 36 136 4 119L10 93"
        "C28 103 60 104 60 86C60 68 30 70 8 74Z",
        "",
        "M23 44L25 15H42",
    ),
    "6": (
        "M88 5L83 32C60 25 42 32 39 57C72 44 99 60 99 89C99 142 2 148 2 72C2 6 48-8 88 5Z",
        "M52 78a12 12 0 0 1 0 24a12 12 0 0 1 0-24ZM43 52Q52 32 82 42V52Q62 46 43 52Z",
        "M17 54Q21 25 43 16",
    ),
    "7": ("M4 2H98V32L62 128H18L54 38H5Z", "", "M17 15H46"),
    "8": (
        "M50 0C96 0 104 46 79 61C110 78 104 129 50 129C-4 129-10 78 21 61C-4 46 4 0 50 0Z",
        "M50 28a10 10 0 0 1 0 20a10 10 0 0 1 0-20ZM50 76a12 12 0 0 1 0 24a12 12 0 0 1 0-24Z",
        "M22 36Q23 19 39 14",
    ),
    "9": (
        "M12 124L17 97C40 104 58 97 61 72C28 85 1 69 1 40C1-13 98-19 98 57C98 123 52 137 12 124Z",
        "M48 27a12 12 0 0 1 0 24a12 12 0 0 1 0-24ZM57 82Q50 102 18 93V83Q38 88 57 82Z",
        "M15 42Q17 21 35 15",
    ),
}


def glyph(digit: str) -> str:
    """A digit in the logo's style, centred on the origin."""
    shape, holes, glint = GLYPHS[digit]

    def solid(colour: str, grow: float, *depths: int) -> list[str]:
        path = element("path", d=shape, fill=colour, stroke=colour, stroke_width=3 + 2 * grow)
        return [placed(0, depth, path) for depth in depths]

    return placed(
        -50,
        -68,
        *solid(INK, 10, 0, 4, 9),
        *solid("#E08E12", 0, 4, 9),
        *solid("#FFD23B", 0, 0),
        *([outlined(holes, INK, 3)] if holes else []),
        pen(glint, "#FFF3B8", 7),
    )


def count(text: str, x: float, y: float, scale: float = 0.36) -> str:
    middle = (len(text) - 1) / 2
    glyphs = [placed((index - middle) * 104, 0, glyph(each)) for index, each in enumerate(text)]
    return placed(x, y, *glyphs, scale=scale, turn=-6)


def star(x: float, y: float, radius: float, turn: float = 0) -> str:
    return placed(x, y, outlined(STAR, GOLD, round(280 / radius)), scale=radius / 90, turn=turn)


def sparkle(x: float, y: float, radius: float = 12) -> str:
    return placed(x, y, outlined(SPARKLE, PAPER, round(260 / radius)), scale=radius / 100)


def paw(x: float, y: float, turn: float = 0) -> str:
    """A paw that holds whatever is under its toes."""
    shape = "M-12 24V16C-26 6 -22 -16 -10 -12C-7 -22 7 -22 10 -12C22 -16 26 6 12 16V24Z"
    toes = pen("M-9 -11L-7 -2M9 -11L7 -2", INK, 3)
    cuff = placed(0, 25, box(32, 10, "#F5683E", 4))
    return placed(x, y, outlined(shape, "#9AA5C4", LINE), toes, cuff, turn=turn)


def arrow(path: str, x: float, y: float, turn: float, colour: str) -> str:
    """A line that ends at (x, y) in a head, which points `turn` degrees clockwise from up."""
    head = placed(x, y, outlined("M-18 4L0 -20L18 4Z", colour, LINE), turn=turn)
    return "\n".join([pen(path, INK, 20), head, pen(path, colour, 13)])


def jigsaw(fill: str) -> str:
    """About 80 across."""
    shape = (
        "M-30 -30H-7C-20 -54 20 -54 7 -30H30V-7C54 -20 54 20 30 7V30H7C20 6 -20 6 -7 30H-30V7"
        "C-6 20 -6 -20 -30 -7Z"
    )
    return placed(-4, 4, outlined(shape, fill, LINE), pen("M-23 -17V-23H-16", PAPER, 3))


def _head(fur: str, behind: str, markings: str, nose: str) -> str:
    """About 60 across."""
    skull = element("ellipse", rx=26, ry=22, fill=fur, stroke=INK, stroke_width=LINE)
    eyes = [
        disc(x, -3, 5.5, PAPER) + disc(x, -3, 4.2, INK) + disc(x - 1, -4.5, 1.3, PAPER)
        for x in (-10.5, 10.5)
    ]
    cheeks = [disc(x, 10, 3.6, "#F7A1B0") for x in (-16, 16)]
    return "\n".join([behind, skull, markings, *cheeks, *eyes, nose])


_SMILE = pen("M-7 11Q0 18 7 11", INK, 2.6)
_PINK_NOSE = disc(0, 6, 3.4, "#E8557F") + _SMILE
RACCOON = _head(
    "#9AA5C4",
    outlined(
        "M-24 -6Q-30 -26 -22 -30Q-12 -28 -6 -18ZM24 -6Q30 -26 22 -30Q12 -28 6 -18Z", "#555C80", LINE
    ),
    filled("M-24 2Q-16 -18 0 -7Q16 -18 24 2Q14 10 0 2Q-14 10 -24 2Z", "#444A6B")
    + filled("M-13 13Q0 -7 13 13Q0 26 -13 13Z", PAPER),
    disc(0, 6, 3.4, INK) + _SMILE,
)
RAT = _head(
    "#C08A58",
    disc(-21, -19, 13, "#F49CB0", LINE) + disc(21, -19, 13, "#F49CB0", LINE),
    "",
    _PINK_NOSE,
)
POSSUM = _head(
    "#C0A4E4",
    disc(-19, -19, 10, "#6A3F84", LINE) + disc(19, -19, 10, "#6A3F84", LINE),
    filled("M0 20C-34 4 -16 -24 0 -10C16 -24 34 4 0 20Z", PAPER),
    _PINK_NOSE,
)
GULL = _head(
    PAPER,
    outlined("M-9 -19L-8 -31L0 -24L7 -32L9 -19Z", PAPER, LINE),
    "",
    outlined("M-9 7Q0 0 9 7L0 17Z", "#FFB82E", 2.6),
)
GOAT = _head(
    "#F3DCA8",
    tube("M-9 -18Q-11 -31 -20 -30M9 -18Q11 -31 20 -30", "#9A6438", 5, 3)
    + outlined(
        "M-22 -10Q-38 -10 -36 4Q-26 4 -22 0ZM22 -10Q38 -10 36 4Q26 4 22 0Z", "#F3DCA8", LINE
    ),
    "",
    _PINK_NOSE,
)


def winner(head: str = RACCOON) -> str:
    return "\n".join([head, art("icons/crown", 0, -31, 38, -6)])
