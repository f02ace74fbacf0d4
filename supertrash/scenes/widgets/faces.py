"""The faces of number cards and questions as SVG text, 200 by 280.

No font is used, so any thread may draw them. `bold` is for High contrast and Larger text.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from supertrash.game.cards import Colour
from supertrash.model.skills import NUMBERS, DotPattern, Question, Skill, Terms
from supertrash.scenes.widgets.glyphs import PEN, glyph, glyph_width, solid_numeral, stretched
from supertrash.scenes.widgets.svg import (
    INK,
    PAPER,
    disc,
    document,
    drawing,
    element,
    filled,
    outlined,
    pen,
    placed,
    rounded_polygon,
    star_corners,
)
from supertrash.stage.draw import from_middle

BOLD_INK, WHITE = "#120A08", "#FFFFFF"


@dataclass(frozen=True)
class Suit:
    colour: str
    light: str
    shade: str
    numeral: str  # dark enough to read on paper
    item: str
    item_size: tuple[int, int]  # when upright, in a drawing that is 80 square
    item_tilt: int  # in degrees, as it is drawn
    shape: str  # about 170 across, centred on the origin
    numeral_drop: int = 0  # how far below the origin the shape is roomiest
    numeral_scale: float = 1.1


CIRCLE = "M0 -82A82 82 0 0 1 0 82A82 82 0 0 1 0 -82Z"
STAR = rounded_polygon(star_corners(outer=96, inner=60, drop=5), 16)
POINTED_STAR = rounded_polygon(star_corners(outer=108, inner=50, drop=8), 10)
TRIANGLE = "M-15 -80Q0 -97 15 -80Q61 -20 82 60Q87 83 64 83H-64Q-87 83 -82 60Q-61 -20 -15 -80Z"
SQUARE = rounded_polygon([(-74, -74), (74, -74), (74, 74), (-74, 74)], 16)

SUITS = {
    Colour.RED: Suit("#E8232B", "#F23F42", "#B5141F", "#CC1522", "can", (43, 66), 14, CIRCLE),
    Colour.YELLOW: Suit(
        "#FFD21F", "#FFE264", "#D19400", "#8A4B00", "banana", (70, 70), 0, STAR, 8, 0.93
    ),
    Colour.GREEN: Suit(
        "#22BB78", "#45CD90", "#0B8A55", "#006E42", "bottle", (35, 73), 18, TRIANGLE, 19, 0.97
    ),
    Colour.BLUE: Suit(
        "#124CC4", "#2864DA", "#0C3692", "#1247B8", "newspaper", (56, 66), 10, SQUARE
    ),
}


def panel(inset: float, fill: str) -> str:
    """The card's own shape, `inset` in from its edge."""
    width, height, radius = 200 - 2 * inset, 280 - 2 * inset, 22 - inset
    return element("rect", x=inset, y=inset, width=width, height=height, rx=radius, fill=fill)


def _sunburst(x: float, y: float, colour: str) -> str:
    """Rays from a point to the straight edges of the card's coloured field."""
    tips = [
        "44 11H78", "122 11H156", "189 26V62", "189 96V126", "189 162V210", "176 269H128",
        "72 269H24", "11 210V162", "11 126V96", "11 62V26",
    ]  # fmt: skip
    return element("path", d="".join(f"M{x} {y}L{tip}Z" for tip in tips), fill=colour)


def _card(suit: Suit, bold: bool, *parts: str, footer: bool = True) -> str:
    if bold:
        return document(200, 280, panel(0, BOLD_INK), panel(6, suit.colour), *parts)
    band = "M11 208Q100 200 189 208V258A11 11 0 0 1 178 269H22A11 11 0 0 1 11 258Z"
    field = panel(11, suit.colour), _sunburst(100, 108, suit.light)
    foot = filled(band, suit.shade) if footer else ""
    return document(200, 280, panel(0, INK), panel(5, PAPER), *field, foot, *parts)


def _sheet(x: float, y: float, width: float, height: float, suit: Suit, bold: bool) -> str:
    """A piece of paper to write or lay things on, centered on a point."""
    box = {"x": x - width / 2, "width": width, "height": height, "rx": 16}
    top = y - height / 2
    if bold:
        return element("rect", **box, y=top, fill=WHITE, stroke=BOLD_INK, stroke_width=4)
    shadow = element("rect", **box, y=top + 6, fill=suit.shade)
    return shadow + element("rect", **box, y=top, fill=PAPER, stroke=INK, stroke_width=4.5)


def _shape(suit: Suit, bold: bool, x: float, y: float, scale: float) -> str:
    shape = POINTED_STAR if bold and suit.shape == STAR else suit.shape
    return placed(x, y, outlined(shape, WHITE if bold else PAPER, 14), scale=scale)


def _inked(term: int, suit: Suit, bold: bool, width: float = PEN) -> str:
    if bold:
        return glyph(term, BOLD_INK, width)
    shadow = placed(2, 4, glyph(term, "#F3DCA8", width))
    return shadow + glyph(term, suit.numeral, width, suit.light)


def _big_numeral(number: int, suit: Suit, bold: bool) -> str:
    if bold:
        paper = element("rect", x=21, y=21, width=158, height=166, rx=12, fill=WHITE)
        return paper + placed(100, 104, solid_numeral(number, BOLD_INK, 1.36))
    scale = suit.numeral_scale * (0.86 if number == 10 else 1)
    return (
        placed(100, 113, pen(suit.shape, suit.shade, 5))
        + placed(100, 108, outlined(suit.shape, PAPER, 5))
        + placed(100, 108 + suit.numeral_drop, _inked(number, suit, bold), scale=scale)
    )


def _small_ten_frame(number: int, suit: Suit) -> str:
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


@lru_cache(maxsize=80)
def number_face(number: int, colour: Colour, bold: bool = False) -> str:
    suit = SUITS[colour]
    if bold:
        foot = _shape(suit, bold, 100, 231, 0.44)
    else:
        item = placed(135, 210, drawing(f"props/{suit.item}"), scale=0.66)
        foot = _small_ten_frame(number, suit) + item
    return _card(suit, bold, _big_numeral(number, suit, bold), foot)


def spot_numeral(number: int, bold: bool = False) -> str:
    """To lie over a back."""
    look = (WHITE, 1.36, 22) if bold else ("#EFE6CF", 1, 21)
    return placed(100, 140, solid_numeral(number, *look))


def spot_badge(number: int, bold: bool) -> str:
    """To lie over the corner of a card that fills a spot without showing its number."""
    well = disc(48, 48, 44, BOLD_INK if bold else "#17504F", 5)
    return document(200, 280, well, placed(48, 48, solid_numeral(number, WHITE, 0.58)))


def paw_print(colour: str) -> str:
    pad = "M-22 16C-12 -8 12 -8 22 16C32 28 22 39 10 35Q0 32 -10 35C-22 39 -32 28 -22 16Z"
    toe = element("ellipse", cy=-39, rx=9, ry=13, fill=colour)
    toes = [placed(0, 13, toe, turn=turn) for turn in (-54, -19, 19, 54)]
    return placed(0, -1, element("path", d=pad, fill=colour), *toes, turn=-10, scale=0.92)


class Thing(NamedTuple):
    """The center of a thing to count, and the room that it has."""

    x: float
    y: float
    width: float
    height: float


def thing(colour: Colour, bold: bool, at: Thing) -> str:
    """The color's own item, upright and plumped to fill its room. In bold, a plain dot."""
    suit = SUITS[colour]
    if bold:
        return disc(at.x, at.y, 0.42 * min(at.width, at.height), BOLD_INK)
    across, down = at.width / suit.item_size[0], at.height / suit.item_size[1]
    item = placed(0, 0, placed(-40, -40, drawing(f"props/{suit.item}")), turn=-suit.item_tilt)
    return placed(at.x, at.y, stretched(item, min(across, 1.4 * down), min(down, 1.4 * across)))


_FIVE = 5
_PIPS = ("4", "26", "246", "0268", "02468")
"""The cells of a three by three grid that a die's faces use."""


def _groups(question: Question) -> Sequence[tuple[int, float, float, float]]:
    """The count, center and size of each die, paw or tray. Over five, it is five and the rest."""
    count = question.answer
    if question.skill is Skill.DOT_SUMS:
        first, second = int(question.terms[0]), int(question.terms[2])
        upper = 98 + 28 * ((first > _FIVE) - (second > _FIVE))
        lower = 196 - upper
        return [(first, 100, 15 + upper / 2, upper), (second, 100, 235 - lower / 2, lower)]
    if question.picture is DotPattern.DICE:
        two = [(_FIVE, 76, 76, 116.0), (count - _FIVE, 124, 200, 116.0)]
        return two if count > _FIVE else [(count, 100, 112, 162.4)]
    two = [(_FIVE, 100, 90, 0.0), (count - _FIVE, 100, 197, 0.0)]
    return two if count > _FIVE else [(count, 100, 140, 0)]


def _cell(index: int) -> Thing:
    return Thing(100 + 35 * from_middle(index % _FIVE, _FIVE), 72 + 88 * (index // _FIVE), 31, 76)


def _toe(index: int, count: int, x: float, y: float) -> Thing:
    angle = (0.66 if count == _FIVE else 0.72) * from_middle(index, count)
    return Thing(x + 68 * math.sin(angle), y + 26 - 78 * math.cos(angle), 30, 31)


def things_on(question: Question) -> list[Thing]:
    """Where a card of dots or a dot sum has its things, in the order that they are counted."""
    if question.skill is Skill.DOTS and question.picture is DotPattern.FRAME:
        return [_cell(index) for index in range(question.answer)]
    things = []
    for count, x, y, size in _groups(question):
        if question.skill is Skill.DOT_SUMS:
            most = max(each[0] for each in _groups(question))
            columns, rows = min(count, _FIVE), math.ceil(count / _FIVE)
            pitch, tall = 172 / min(max(most, 3), _FIVE), 56 if most > _FIVE else 74
            for row, column in (divmod(index, _FIVE) for index in range(count)):
                at = x + pitch * from_middle(column, columns), y + tall * from_middle(row, rows)
                things.append(Thing(*at, pitch - 4, tall - 4))
        elif question.picture is DotPattern.DICE:
            pitch, side = 0.29 * size, 0.33 * size
            for row, column in (divmod(int(cell), 3) for cell in _PIPS[count - 1]):
                things.append(Thing(x + pitch * (column - 1), y + pitch * (row - 1), side, side))
        else:
            things += [_toe(index, count, x, y) for index in range(count)]
    return things


def _paw(count: int, x: float, y: float, bold: bool) -> str:
    """It holds up `count` fingers, each with a round tip for a thing."""
    ink, fur = (BOLD_INK, WHITE) if bold else (INK, "#B9C2D4")
    tips = [_toe(index, count, x, y) for index in range(count)]
    fingers = "".join(f"M{(2 * x + tip.x) / 3} {y + 8}L{tip.x} {tip.y}" for tip in tips)
    palm = f"M{x - 20} {y + 6}Q{x} {y + 16} {x + 20} {y + 6}"
    layers = pen(fingers, ink, 23), pen(palm, ink, 47), pen(fingers, fur, 17), pen(palm, fur, 41)
    pad = "" if bold else pen(f"M{x - 12} {y + 10}Q{x} {y + 15} {x + 12} {y + 10}", "#F49CB0", 19)
    return "".join([*layers, pad, *(disc(tip.x, tip.y, 18, WHITE, 2.5) for tip in tips)])


def _under_things(question: Question, suit: Suit, bold: bool) -> str:
    """The ten frame, dice, paws or trays."""
    ink = BOLD_INK if bold else INK
    groups, parts = _groups(question), []
    if question.skill is Skill.DOT_SUMS:
        for count, x, y, height in groups:
            parts.append(_sheet(x, y, 182, height, suit, bold))
            parts.append("" if count else placed(x, y + 2, _inked(0, suit, bold), scale=0.45))
        y = 27 + groups[0][3]
        parts += [disc(100, y, 17, WHITE, 4), placed(100, y, glyph("+", ink, 15), scale=0.46)]
    elif question.picture is DotPattern.DICE:
        parts += [_sheet(x, y, size, size, suit, bold) for _, x, y, size in groups]
    elif question.picture is DotPattern.PAWS:
        parts.append(_sheet(100, 125, 182, 222, suit, bold))
        parts += [_paw(count, x, y, bold) for count, x, y, _ in groups]
    else:
        parts.append(_sheet(100, 116, 184, 188, suit, bold))
        for index in range(10):
            x, y, *_ = _cell(index)
            cell = {"x": x - 17.5, "y": y - 44, "width": 35, "height": 88, "rx": 7}
            parts.append(element("rect", **cell, fill=WHITE, stroke=suit.shade, stroke_width=1.5))
    return "".join(parts)


def _written(terms: Terms, suit: Suit, bold: bool) -> str:
    """A sum on one line. An equation breaks before its equals sign."""
    rows = [terms[:3], terms[3:]] if "=" in terms else [terms]
    widths = [sum(glyph_width(term) + 9 for term in row) - 9 for row in rows]
    across = min(0.74, 150 / max(widths))
    down, parts = min(across * 1.35, 1.4 / len(rows)), []
    for index, (row, width) in enumerate(zip(rows, widths, strict=True)):
        x, y = 100 - across * width / 2, 111 + 122 * down * from_middle(index, len(rows))
        for term in row:
            tall = down
            if isinstance(term, int):
                body = _inked(term, suit, bold, 20)
            elif term == "?":
                box = {"x": -41, "y": -52, "width": 82, "height": 104, "rx": 16}
                body = element("rect", **box, fill=BOLD_INK if bold else suit.numeral)
                body += glyph(term, WHITE, 15)
            else:
                body, tall = glyph(term, BOLD_INK if bold else INK, 17), across * 1.1
            middle = x + across * glyph_width(term) / 2
            parts.append(placed(middle, y, stretched(body, across, tall)))
            x += across * (glyph_width(term) + 9)
    return _sheet(100, 111, 170, 132 if len(rows) == 1 else 182, suit, bold) + "".join(parts)


def question_face(question: Question, colour: Colour, bold: bool = False) -> str:
    """The question, over the color's shape. Nothing else on it tells the answer."""
    suit = SUITS[colour]
    if question.skill in (Skill.DOTS, Skill.DOT_SUMS):
        things = (thing(colour, bold, at) for at in things_on(question))
        has_dice = question.skill is Skill.DOTS and question.picture is DotPattern.DICE
        is_aside = has_dice and question.answer > _FIVE
        is_roomy = question.skill is Skill.DOTS and question.picture is not DotPattern.PAWS
        at = (38, 243, 0.23) if is_aside else (100, 241, 0.26) if is_roomy else (100, 255, 0.16)
        shape = _shape(suit, bold, *at)
        under = _under_things(question, suit, bold)
        return _card(suit, bold, under, *things, shape, footer=not is_aside)
    item = thing(colour, False, Thing(100, 238, 44, 52))
    if len(question.terms) == 1:
        foot = _shape(suit, bold, 100, 231, 0.44) if bold else item
        return _card(suit, bold, _big_numeral(question.answer, suit, bold), foot)
    shapes = (_shape(suit, bold, x, 241, 0.25) for x in ((100,) if bold else (45, 155)))
    return _card(suit, bold, _written(question.terms, suit, bold), *shapes, "" if bold else item)


_EXAMPLES: dict[Skill, Terms] = {
    Skill.DOT_SUMS: (3, "+", 4),
    Skill.SUMS: (3, "+", 4),
    Skill.TAKE_AWAYS: (9, "-", 2),
    Skill.MAKE_TEN: (3, "+", "?", "=", 10),
    Skill.TEENS: (10, "+", "?", "=", 17),
    Skill.OVER_TEN: (15, "-", 8),
    Skill.EASY_TIMES: ("?", "x", 5, "=", 35),
    Skill.TIMES: ("?", "x", 6, "=", 42),
}


def skill_face(skill: Skill, bold: bool = False) -> str:
    """The card for 7 that stands for a skill. One that hides spots' numbers shows the spots."""
    colour = list(Colour)[list(Skill).index(skill) % len(Colour)]
    suit = SUITS[colour]
    if skill is Skill.MATCH:
        return number_face(7, colour, bold)
    if skill.shown_spots == frozenset(NUMBERS):
        return question_face(Question(skill, _EXAMPLES.get(skill, (7,)), 7), colour, bold)
    parts = [placed(38, 8, _big_numeral(7, suit, bold), scale=0.62)]
    parts.append(_sheet(100, 200, 176, 122, suit, bold))
    for number in NUMBERS:
        row, column = divmod(number - 1, _FIVE)
        x, y = 100 + 33 * from_middle(column, _FIVE), 172 + 56 * row
        parts.append(element("rect", x=x - 15, y=y - 26, width=30, height=52, rx=6, fill="#17504F"))
        if number in skill.shown_spots:
            parts.append(placed(x, y, solid_numeral(number, WHITE, 0.3)))
    return _card(suit, bold, *parts, footer=False)
