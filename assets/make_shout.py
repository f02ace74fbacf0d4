"""Writes the shout's letters, its button and the chain numerals: `python assets/make_shout.py`.

The letters are cut from art/logo.svg, so run this again after changing that.
"""

import math
import re

from sketch import (
    CREAM,
    GOLD,
    INK,
    ORANGE,
    document,
    drawing,
    element,
    filled,
    outlined,
    pen,
    placed,
    rounded_polygon,
    write,
)

from supertrash.scenes.table.shout_letters import ASPECT, LETTERS

WHOLE = 1000
"""The width of the whole shout, in the logo's units."""
OUTLINE = 10
BORDER = 8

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
    "x": (
        "M10 52L30 32L50 53L70 32L90 52L69 72L90 92L70 112L50 91L30 112L10 92L31 72Z",
        "",
        "M25 51L30 46",
    ),
}
YELLOW = "#FFD23B", "#E08E12", "#FFF3B8"
PINK = "#FB8FB2", "#C94C80", "#FFDDE8"


def glyph(character: str, *, border: bool = False) -> str:
    """A digit or `x` in the logo's style, centred on the origin."""
    shape, holes, glint = GLYPHS[character]
    face, side, light = PINK if character == "x" else YELLOW

    def solid(colour: str, grow: float, *depths: int) -> list[str]:
        path = element("path", d=shape, fill=colour, stroke=colour, stroke_width=3 + 2 * grow)
        return [placed(0, depth, path) for depth in depths]

    return placed(
        -50,
        -68,
        *(solid(CREAM, OUTLINE + BORDER, 0, 4, 9) if border else []),
        *solid(INK, OUTLINE, 0, 4, 9),
        *solid(side, 0, 4, 9),
        *solid(face, 0, 0),
        *([outlined(holes, INK, 3)] if holes else []),
        pen(glint, light, 7),
    )


def silhouette(svg: str, colour: str, grow: float) -> str:
    """The same shapes in one colour, `grow` larger all round."""
    bare = re.sub(r' (fill|stroke|stroke-width)="[^"]*"', "", svg)
    return f'<g fill="{colour}" stroke="{colour}" stroke-width="{3 + 2 * grow:.1f}">{bare}</g>'


def logo_letters() -> list[str]:
    """Each letter of the logo with its outline and border, centred on the origin."""
    logo = drawing("logo")
    groups = re.findall(r'<g transform="([^"]*)">(.*?)</g>', logo, re.DOTALL)
    (_, bottle), (_, peel) = groups[10:12]
    # The bottle top under the exclamation mark is the only shape between those two groups.
    cap = logo.partition(bottle + "</g>")[2].partition("<g")[0]

    letters = []
    for transform, shapes in groups[:10]:
        _, _, scale, turn, _, _ = map(float, re.findall(r"-?[\d.]+", transform))
        letters.append([(f"scale({scale}) rotate({turn}) translate(-50 -68)", scale, shapes)])
    letters[5].append(("translate(-32 -100) rotate(-16) scale(1.1)", 1.1, peel))
    letters.append(
        [
            ("translate(6 -32) rotate(188) scale(1.75)", 1.75, bottle),
            ("translate(-822 -270)", 1, cap),
        ]
    )
    return [bordered(pieces) for pieces in letters]


def bordered(pieces: list[tuple[str, float, str]]) -> str:
    """Pieces, each a transform, its scale and its shapes, inside one outline and one border."""
    layers = [
        f'<g transform="{transform}">{silhouette(shapes, colour, grow / scale)}</g>'
        for colour, grow in ((CREAM, OUTLINE + BORDER), (INK, OUTLINE))
        for transform, scale, shapes in pieces
    ]
    layers += [
        f'<g transform="{transform}" stroke="{INK}" stroke-width="6">{shapes}</g>'
        for transform, _, shapes in pieces
    ]
    return "\n".join(layers)


def megaphone() -> str:
    return placed(
        0,
        0,
        outlined("M-30 14L-22 54Q-12 60 -2 52L-8 18Z", GOLD, 6),
        outlined("M-36 -18H-50Q-62 0 -50 18H-36Z", GOLD, 6),
        outlined("M-36 -20Q2 -22 32 -50V50Q2 22 -36 20Z", "#F5483E", 6),
        pen("M-25 -9Q-4 -11 12 -22", "#FFC4AC", 6),
        element("ellipse", cx=34, rx=16, ry=51, fill=CREAM, stroke=INK, stroke_width=6),
        filled("M29 -16Q48 0 29 16Q24 0 29 -16Z", INK),
        pen("M60 -34L71 -43M65 0H78M60 34L71 43", CREAM, 7),
        turn=-16,
    )


def starburst() -> str:
    """Evenly spaced points round an oblong with half-round ends."""
    straight, radius, steps = 150, 120, 28
    half = 2 * straight + math.pi * radius
    corners = []
    for step in range(steps):
        along, reach = half * step / steps, radius + (-7 if step % 2 else 28)
        angle = min(max(along - straight, 0) / radius, math.pi)
        x = min(along, half - along, straight) + reach * math.sin(angle)
        corners.append((x, -reach * math.cos(angle)))
    return rounded_polygon(corners + [(-x, -y) for x, y in corners], 6)


def button(letters: list[str]) -> str:
    """The whole shout and a megaphone, on a slab in a starburst."""
    slab = {"x": 42, "width": 516, "height": 192, "rx": 92, "stroke": INK, "stroke_width": 7}
    words = [
        placed(WHOLE * at.x, WHOLE * ASPECT * at.y, letter)
        for at, letter in zip(LETTERS, letters, strict=True)
    ]
    return document(
        600,
        300,
        placed(300, 150, outlined(starburst(), ORANGE, 7)),
        element("rect", y=60, fill="#53306B", **slab),
        element("rect", y=46, fill="#8E5BAA", **slab),
        pen("M72 94Q90 68 122 62", "#C7A6DC", 7),
        placed(114, 144, megaphone(), scale=0.84),
        placed(176, 57, *words, scale=0.355),
    )


def drawings() -> dict[str, str]:
    """The text of every generated file, by its path under the art folder."""
    letters = logo_letters()
    files = {"props/shout.svg": button(letters)}
    for at, letter in zip(LETTERS, letters, strict=True):
        side = round(WHOLE * at.width)
        files[f"{at.art}.svg"] = document(side, side, placed(side / 2, side / 2, letter))
    for character in GLYPHS:
        name = "times" if character == "x" else f"digit-{character}"
        files[f"shout/{name}.svg"] = document(
            146, 184, placed(73, 92, glyph(character, border=True))
        )
    return files


if __name__ == "__main__":
    write(drawings())
