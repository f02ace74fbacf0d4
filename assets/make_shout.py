"""Writes the shout's letters and its button: `python assets/make_shout.py`.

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

from supertrash.scenes.table.shout import ASPECT, LETTERS

WHOLE = 1000
"""The width of the whole shout, in the logo's units."""
OUTLINE = 10
BORDER = 8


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
    return files


if __name__ == "__main__":
    write(drawings())
