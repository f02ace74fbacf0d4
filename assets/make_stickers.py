"""Writes the album's stickers: `python assets/make_stickers.py`.

Each shows the deed that earns it. They embed cards, props and icons, so run this again after
changing one of those.
"""

import io
import math
from itertools import cycle

import pygame
from sketch import (
    CREAM,
    GOLD,
    INK,
    PAPER,
    disc,
    document,
    filled,
    outlined,
    pen,
    placed,
    tube,
    write,
)
from skill_stickers import skill_stickers
from sticker_parts import (
    ACTIONS,
    GOAT,
    GULL,
    LINE,
    POSSUM,
    RACCOON,
    RAT,
    action,
    arrow,
    art,
    box,
    count,
    face_down,
    face_up,
    fan,
    jigsaw,
    paw,
    sparkle,
    star,
    winner,
)

from supertrash.scenes.widgets.glyphs import solid_numeral

SIDE = 200
SKY, MINT, SUN, ROSE, LILAC, PEACH = (
    "#A5DDF7",
    "#A8E8C4",
    "#FFE68A",
    "#FBC3D2",
    "#D3BCEE",
    "#FFC590",
)
TAKE, PUT = "#4FDCA4", "#FF8FBE"
AWARDS = {
    "chain": "icons/chain",
    "comeback": "icons/comeback",
    "close": "icons/star",
    "win": "icons/crown",
    "streak": "icons/streak",
    "start": "icons/flag",
    "compost": "props/sprout",
    "recycle": "props/arrows",
    "dumpster": "props/dumpster",
    "landfill": "icons/truck",
    "incinerator": "props/fire-ring",
    "bin": "icons/bin",
    "trash": "props/banana",
    "cards": "icons/cards",
    "kind": "props/heart",
}
"""The picture for each kind of award on the results."""

Sticker = tuple[str, ...]
"""The colour of the disc behind the picture, and then the picture, centred on the origin."""


def games(number: int, cards: list[str], step: float) -> Sticker:
    """Cards and the Play triangle."""
    play = disc(-32, 42, 24, TAKE, LINE), outlined("M-39 30L-18 42L-39 54Z", PAPER, 3)
    return (
        SKY,
        fan(-26, cards, step, 76, 1.15),
        *play,
        count(str(number), 18 if number < 10 else 31, 42),
    )


def chain(length: int, colour: str) -> Sticker:
    """Cards turned one after another."""
    step, scale, top = {
        3: (33, 1, -38),
        5: (33, 0.85, -46),
        7: (30, 0.72, -56),
        10: (29, 0.58, -62),
    }[length]
    cards = [face_up(number) for number in range(1, length + 1)]
    reach = 76 if length == 3 else 60
    links = art("icons/chain", 0, 50 if length > 5 else 58, 54, 45)
    return (
        colour,
        fan(top, cards, step, reach, scale, lean=min(1, 2.5 / length)),
        links,
        count(str(length), 0, 8 if length > 5 else 22, 0.32),
    )


def use(name: str) -> Sticker:
    """A paw plays the card."""
    whole = placed(
        -2, -6, art(f"cards/{name}", 0, 0, 142), pen("M-30 54H12", "#D9C49A", 7), turn=-8
    )
    return LILAC, whole, paw(43, 48, -32), sparkle(64, -44), sparkle(-66, 30, 10)


def win(mode: str) -> Sticker:
    """The mode's own icon, and a cup."""
    return (
        SUN,
        art(f"icons/mode-{mode}", -18, -10, 122, -6),
        art("icons/trophy", 42, 38, 76, 8),
        sparkle(56, -44),
    )


def beat(level: str, colour: str) -> Sticker:
    """The winner, a step above that bot."""
    steps = (
        placed(34, 56, box(66, 24, CREAM)),
        placed(-32, 43, box(68, 50, GOLD)),
        placed(-32, 44, solid_numeral(1, INK, 0.3)),
    )
    return (
        colour,
        *steps,
        placed(-32, -6, winner(), scale=1.15),
        art(f"icons/level-{level}", 38, 6, 80),
    )


def lesson(colour: str, subject: str) -> Sticker:
    """What was taught, under a graduate's cap."""
    return colour, subject, art("icons/learn", 8, -52, 84, 10)


def award(icon: str, colour: str) -> Sticker:
    return colour, art(icon, -2, 4, 118, -6), star(50, -50, 24, 14), sparkle(-58, 46)


def ring(parts: list[str], radius: float, scale: float) -> list[str]:
    angles = [math.tau * index / len(parts) for index in range(len(parts))]
    return [
        placed(round(radius * math.sin(angle)), round(-radius * math.cos(angle)), part, scale=scale)
        for angle, part in zip(angles, parts, strict=True)
    ]


def so_close() -> Sticker:
    """Every slot filled but one."""
    cards = [
        placed(-48 + 48 * (index % 3), -32 + 64 * (index // 3), face_up(index + 1), scale=0.98)
        for index in range(5)
    ]
    last = placed(50, 34, box(54, 70, GOLD, 10), face_down(6), turn=10)
    return (
        PEACH,
        placed(0, 0, *cards, last, scale=0.9, turn=-5),
        sparkle(72, -8),
        sparkle(22, 68, 10),
    )


def journey() -> Sticker:
    """A map whose trail reaches the flag."""
    sheet = outlined("M-68 -38L-24 -50L22 -38L68 -50V46L22 58L-24 46L-68 58Z", CREAM, LINE)
    fold = filled("M-24 -48L22 -36V56L-24 44Z", "#F3DCA8")
    trail = pen("M-46 26C-10 62 -34 -12 0 6S44 36 38 -4", "#E08E12", 6)
    stops = [disc(x, y, 7, TAKE, 3) for x, y in ((-22, 26), (0, 6), (30, 20))]
    return (
        MINT,
        sheet,
        fold,
        trail,
        *stops,
        art("icons/home", -48, 14, 38),
        art("icons/flag", 56, -46, 52),
        placed(22, -20, winner(), scale=0.8),
    )


def stickers() -> dict[str, Sticker]:
    up = [face_up(number) for number in range(1, 8)]
    actions = [action(name) for name in ACTIONS]
    cast = [RACCOON, RAT, GULL, GOAT, POSSUM]
    crowned = [winner(head) for head in (POSSUM, RAT, RACCOON)]
    tick = disc(0, 0, 20, PAPER, LINE) + art("icons/tick", 0, 0, 30)
    piece = [jigsaw(colour) for colour in ("#3FB2EE", "#FB8FB2", "#7FD24E", GOLD)]
    bin_below = art("props/bin", -20, 32, 98)
    return {
        "first-game": games(1, [face_down(), up[0]], 26),
        "first-win": (
            SUN,
            placed(0, -30, winner(), scale=1.1),
            art("icons/trophy", 0, 33, 104),
            star(-54, -22, 15, -15),
            star(54, -22, 15, 15),
            sparkle(-48, 42),
            sparkle(48, 42),
        ),
        "ten-games": games(10, [face_down(), *up[:2]], 25),
        "fifty-games": games(50, [face_down(), *up[:4]], 18),
        "ten-wins": (
            SUN,
            art("icons/trophy", -46, -2, 70, -16),
            art("icons/trophy", 46, -2, 70, 16),
            art("icons/trophy", 0, -22, 110),
            count("10", 0, 48, 0.4),
        ),
        "chain-3": chain(3, MINT),
        "chain-5": chain(5, SKY),
        "chain-7": chain(7, ROSE),
        "chain-10": chain(10, PEACH),
        **{f"use-{name}": use(name) for name in ACTIONS},
        "all-five-cards": (
            LILAC,
            fan(-32, actions[:3], 13, 220, 1.12),
            fan(36, actions[3:], 14, 220, 1.12),
            sparkle(-66, 44),
            sparkle(66, 44),
        ),
        "three-composts": (
            MINT,
            fan(-24, [action("compost")] * 3, 28, 96, 1.25),
            count("3", 0, 48, 0.42),
        ),
        "bin-trash": (
            ROSE,
            bin_below,
            art("cards/trash", -18, -38, 84, -10),
            arrow("M36 -52Q60 -40 54 6", 54, 6, 190, PUT),
        ),
        "take-from-bin": (
            MINT,
            bin_below,
            placed(-18, -40, face_up(7, "R"), scale=1.25, turn=-10),
            arrow("M46 30Q58 4 52 -34", 52, -34, -8, TAKE),
        ),
        "lucky-draw": (
            SUN,
            placed(-34, 22, face_down(), turn=-18, scale=1.25),
            placed(-20, 12, face_down(), turn=-5, scale=1.25),
            art("props/lucky", 22, -6, 140),
        ),
        "so-close": so_close(),
        "comeback": (
            PEACH,
            art("icons/speed-slow", -42, 38, 66),
            arrow("M-8 54Q46 56 46 14", 46, 14, 0, TAKE),
            placed(26, -30, winner(), scale=1.15),
            pen("M-48 -22H-20M-38 -38H-18M-38 -6H-22", "#E8862E", 6),
        ),
        **{f"win-{mode}": win(mode) for mode in ("learner", "standard", "advanced")},
        "beat-easy": beat("easy", MINT),
        "beat-medium": beat("medium", SKY),
        "beat-hard": beat("hard", LILAC),
        "five-seats": (
            PEACH,
            disc(0, 0, 42, "#C98F56", LINE),
            *ring(cast, 54, 0.88),
            count("5", 0, 2, 0.3),
        ),
        "team-game": (
            ROSE,
            *(
                placed(
                    x, 44, outlined("M-26 18Q-28 -22 0 -22T26 18Z", "#3FB2EE", LINE), star(0, 2, 10)
                )
                for x in (-34, 34)
            ),
            placed(-35, 4, RACCOON, scale=1.15, turn=8),
            placed(35, 4, RAT, scale=1.15, turn=-8),
            art("props/heart", 0, -50, 56),
        ),
        "match-won": (
            SUN,
            art("icons/countdown", -22, 2, 110),
            art("icons/trophy", 52, 22, 76, 8),
            sparkle(44, -48),
        ),
        "everyone-finished": (
            SKY,
            tube("M-6 -14V-70", "#C98F56", 4),
            *chequered_flag(-4, -70),
            *(
                placed(x, y, head, scale=1.05)
                for (x, y), head in zip(((-46, 12), (46, 12), (0, 44)), crowned, strict=True)
            ),
        ),
        "all-lessons": (
            LILAC,
            *(star(x, y, 22, x / 3) for x, y in ((-46, 32), (46, 32), (0, 50))),
            placed(0, -12, RACCOON, scale=1.25),
            art("icons/learn", 0, -50, 78),
        ),
        "first-puzzle": (
            SKY,
            placed(-4, -4, piece[3], scale=1.45, turn=-10),
            placed(44, 44, tick, scale=1.2),
        ),
        "ten-puzzles": (
            ROSE,
            placed(-26, -22, piece[0], scale=0.95),
            placed(31, -22, piece[2], scale=0.95),
            count("10", 0, 42, 0.42),
        ),
        "top-grade-puzzle": (
            LILAC,
            placed(2, 22, piece[1], scale=1.25),
            fan(-62, [star(0, 0, 16)] * 5, 31, 64),
        ),
        "journey-done": journey(),
        "lesson-basics": lesson(MINT, placed(0, 16, face_up(1), scale=1.7, turn=-6)),
        "lesson-advanced": lesson(
            ROSE, fan(16, [face_up(number, "B") for number in (1, 2, 3)], 20, 110, 1.2)
        ),
        **{
            f"tidy-{place}": (
                SUN,
                art(f"places/{place}-emblem", 0, 0, 124),
                sparkle(58, -48, 16),
                sparkle(-60, 44),
            )
            for place in ("park", "beach", "street", "works")
        },
        **skill_stickers(),
        **{
            f"award-{kind}": award(icon, colour)
            for (kind, icon), colour in zip(AWARDS.items(), cycle([SKY, MINT, ROSE, LILAC]))
        },
    }


def chequered_flag(x: float, y: float) -> list[str]:
    squares = "".join(
        f"M{12 * column} {12 * row}h12v12h-12Z"
        for row in range(3)
        for column in range(row % 2, 4, 2)
    )
    return [placed(x, y, outlined("M0 0H48V36H0Z", PAPER, LINE), filled(squares, INK))]


def grown(mask: pygame.Mask, radius: int) -> pygame.Mask:
    brush = pygame.Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
    pygame.draw.circle(brush, "white", (radius, radius), radius)
    return mask.convolve(
        pygame.mask.from_surface(brush), pygame.Mask(mask.get_size()), (-radius, -radius)
    )


def die_cut(picture: str) -> str:
    """A white border that follows the picture's edge, bridging its narrow gaps."""
    margin, border, bridge = 40, 9, 12
    side = SIDE + 2 * margin
    svg = document(side, side, placed(margin, margin, picture))
    outside = grown(
        pygame.mask.from_surface(pygame.image.load(io.BytesIO(svg.encode()), ".svg")),
        border + bridge,
    )
    outside.invert()
    inside = grown(outside, bridge)
    inside.invert()
    points = [(x - margin + 1, y - margin + 1) for x, y in inside.outline(9)]
    curves = [
        f"{x} {y} {(x + next_x) / 2:g} {(y + next_y) / 2:g}"
        for (x, y), (next_x, next_y) in zip(points, points[1:] + points[:1], strict=True)
    ]
    path = f"M{curves[-1].split(' ', 2)[2]}Q{' '.join(curves)}Z"
    return f'<path d="{path}" fill="#FFFFFF" stroke="#D9C49A" stroke-width="2"/>'


def pictures() -> dict[str, str]:
    """Each sticker's drawing without its border, by its path under the art folder."""
    return {
        f"stickers/{name}.svg": placed(SIDE / 2, SIDE / 2, disc(0, 0, 70, colour), *parts)
        for name, (colour, *parts) in stickers().items()
    }


if __name__ == "__main__":
    write(
        {
            name: document(SIDE, SIDE, die_cut(picture), picture)
            for name, picture in pictures().items()
        }
    )
