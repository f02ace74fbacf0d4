"""Every numeral and sign on a card or a spot, as SVG strokes that need no font."""

from typing import NamedTuple

from supertrash.scenes.widgets.svg import pen, placed

PEN = 23


class _Stroke(NamedTuple):
    """A center line for a fat round pen, 84 tall, and where the light catches it."""

    left: float
    right: float
    path: str
    glint: str = ""


# fmt: off
_STROKES = {
    "0": _Stroke(-22.5, 22.5, "M0 -42C30 -42 30 42 0 42C-30 42 -30 -42 0 -42Z",
                 "M-22 -24Q-19 -37 -11 -43"),
    "1": _Stroke(-23, 23, "M-18 -27L3 -42V42M-18 42H23", "M-19 -30L-3 -42"),
    "2": _Stroke(-23, 23, "M-23 -23C-21 -48 23 -50 23 -20C23 2 -10 17 -23 42H24",
                 "M-24 -31Q-19 -42 -8 -45"),
    "3": _Stroke(-24, 24, "M-21 -33C-7 -48 21 -44 21 -23C21 -9 8 -3 -4 -3C12 -3 24 4 24 19"
                 "C24 45 -9 49 -24 32", "M-21 -37Q-14 -44 -5 -45"),
    "4": _Stroke(-29, 29, "M-10 -42L-29 18H29M14 -13V42", "M-13 -42L-19 -24"),
    "5": _Stroke(-23, 23, "M20 -42H-16L-20 -4C0 -15 24 -7 24 16C24 45 -8 49 -23 33",
                 "M-19 -42L-20 -26"),
    "6": _Stroke(-25, 25, "M15 -42C-11 -44 -25 -19 -25 17A25 25 0 0 0 25 17A25 25 0 0 0 -25 17",
                 "M-21 -20Q-16 -34 -5 -41"),
    "7": _Stroke(-24, 24, "M-24 -42H24C10 -18 -2 10 -7 42", "M-25 -45H-7"),
    "8": _Stroke(-24, 24, "M0 -4A20 19 0 0 1 0 -42A20 19 0 0 1 0 -4A24 23 0 0 0 0 42"
                 "A24 23 0 0 0 0 -4", "M-23 -28Q-20 -40 -9 -44"),
    "9": _Stroke(-25, 25, "M25 -17A25 25 0 0 0 -25 -17A25 25 0 0 0 25 -17C25 3 13 23 -2 42",
                 "M-28 -23Q-25 -37 -13 -43"),
    "+": _Stroke(-20, 20, "M-20 0H20M0 -19V19"),
    "-": _Stroke(-18, 18, "M-18 0H18"),
    "x": _Stroke(-16, 16, "M-16 -15L16 15M16 -15L-16 15"),
    "=": _Stroke(-20, 20, "M-20 -14H20M-20 14H20"),
    "?": _Stroke(-32, 32, "M-15 -17C-14 -36 16 -36 16 -16C16 -4 0 -5 0 8M0 30V30.5"),
}
# fmt: on
_NARROW_ONE = _Stroke(-13, 0, "M-13 -31L0 -42V42", "M-14 -34L-3 -43")
"""Beside another digit, a 1 has no foot."""
_GAP = 33.5


def _spaced(term: int | str) -> list[tuple[float, _Stroke]]:
    """Each stroke of a number or a sign, and how far it is from the middle."""
    text = str(term)
    if len(text) == 1:
        return [(0, _STROKES[text])]
    strokes = [_NARROW_ONE if each == "1" else _STROKES[each] for each in text]
    x, spaced = -(sum(each.right - each.left + _GAP for each in strokes) - _GAP + 2.5) / 2, []
    for stroke in strokes:
        spaced.append((x - stroke.left, stroke))
        x += stroke.right - stroke.left + _GAP
    return spaced


def glyph_width(term: int | str) -> float:
    x, last = _spaced(term)[-1]
    return 2 * (x + last.right) + PEN


def glyph(term: int | str, colour: str, width: float = PEN, glint: str = "") -> str:
    """A number or a sign, centered on the origin. `glint` is the color of any highlight."""
    return "".join(
        placed(x, 0, pen(each.path, colour, width), pen(each.glint, glint, 4.5) if glint else "")
        for x, each in _spaced(term)
    )


def solid_numeral(number: int, colour: str, scale: float, width: float = PEN) -> str:
    """A number of several digits is narrowed, so that it stands as tall as the rest."""
    return stretched(glyph(number, colour, width), scale * (0.8 if number > 9 else 1), scale)


def stretched(body: str, across: float, down: float) -> str:
    return f'<g transform="scale({across:g} {down:g})">{body}</g>'
