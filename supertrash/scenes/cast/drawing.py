"""Draws an actor in a pose, by blitting parts that are each rasterised once for a size.

`width` is always the animal's own, from ear to ear. A `Frame` is larger, to leave room for raised
arms, tall hats and hops.
"""

import math
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

import pygame

from supertrash.model.costume import Wearable
from supertrash.model.seats import Animal
from supertrash.scenes.cast import rig
from supertrash.scenes.cast.costume import Costume, Palette
from supertrash.scenes.cast.parts import PEN, THINGS, Box, kit
from supertrash.scenes.cast.pose import STILLS, Mood, Pose
from supertrash.scenes.cast.rig import PlacedPart
from supertrash.stage.art import picture
from supertrash.stage.geometry import Pixel, Size

FIGURE_ASPECT = 1.65
"""A standing animal's height over its width, in its own hat."""
_CARD_ASPECT = 1.4

Stamp = tuple[str, Size, Pixel]
"""A part as art, its size, and where its corner goes from the anchor."""


class Frame(NamedTuple):
    """A way to show an actor: the room that it needs round its anchor, and its pieces."""

    box: Box
    floor: int
    pieces: Callable[[Costume, Pose], list[PlacedPart]]

    def rect(self, anchor: Pixel, width: int) -> pygame.Rect:
        """Where the picture goes. Every pose in every costume stays inside it."""
        left, top, right, bottom = _pixels(self.box, width / rig.WIDTH)
        x, y = self._origin(width)
        return pygame.Rect(left + x, top + y, right - left, bottom - top).move(anchor)

    def card(self, anchor: Pixel, pose: Pose, width: int) -> pygame.Rect:
        """Where the held card goes: below the chin, and between the paws."""
        scale = width / rig.WIDTH
        size = round(pose.card * scale), round(pose.card * scale * _CARD_ASPECT)
        top = anchor[1] + round((rig.CARD_TOP - self.floor) * scale)
        return pygame.Rect((0, 0), size).move_to(midtop=(anchor[0], top))

    def draw(
        self, surface: pygame.Surface, anchor: Pixel, costume: Costume, pose: Pose, width: int
    ) -> None:
        """Draws straight on `surface`, which is cheaper than making a picture first."""
        x, y = pygame.Vector2(anchor) + self._origin(width)
        stamps = _stamps(self.pieces, costume, pose, width)
        surface.fblits([(picture(art, size), (x + at[0], y + at[1])) for art, size, at in stamps])

    def render(self, costume: Costume, pose: Pose, width: int) -> pygame.Surface:
        """A new picture, the size of `rect`."""
        room = self.rect((0, 0), width)
        surface = pygame.Surface(room.size, pygame.SRCALPHA)
        self.draw(surface, (-room.x, -room.y), costume, pose, width)
        return surface

    def extent(self, costume: Costume, pose: Pose, width: int) -> pygame.Rect:
        """The part of `rect` that this pose covers, with the anchor at (0, 0)."""
        first, *rest = (
            pygame.Rect(at, size) for _, size, at in _stamps(self.pieces, costume, pose, width)
        )
        return first.unionall(rest).move(self._origin(width))

    def needs(self, costume: Costume, poses: Iterable[Pose], width: int) -> list[tuple[str, Size]]:
        """The art that these poses call for, to be loaded ahead."""
        frames = (_stamps(self.pieces, costume, pose, width) for pose in poses)
        return list(dict.fromkeys((art, size) for stamps in frames for art, size, _ in stamps))

    def with_paws_only(self) -> "Frame":
        """The layer that goes over a held card, in the same rectangle."""
        return self._replace(pieces=rig.grip)

    def _origin(self, width: int) -> Pixel:
        return -(width // 2), -round(self.floor * width / rig.WIDTH)


FIGURE = Frame((-76, -76, 276, 340), rig.GROUND, rig.whole)
"""A whole animal. Its anchor is the ground between its feet."""
BUST = Frame((-42, -52, 246, 262), rig.LEDGE, rig.head_and_paws)
"""Head, shoulders and paws. Its anchor is the middle of the ledge that it rests on."""


def portrait(costume: Costume, mood: Mood, width: int) -> pygame.Surface:
    """A still head in a square. It is shared between callers: do not draw on it."""
    return picture(face(costume, mood), (width, width))


@lru_cache(maxsize=256)
def face(who: Costume | Animal, mood: Mood = Mood.CALM) -> str:
    """A still head as square art, for anything that takes the name of an icon."""
    costume = who if isinstance(who, Costume) else Costume(who)
    pieces = rig.head_alone(costume, STILLS[mood])
    # The square has room for every mood, so that the head keeps one size.
    every = (piece for pose in STILLS.values() for piece in rig.head_alone(costume, pose))
    return _square(pieces, costume.palette, [(0, 0, rig.WIDTH, rig.WIDTH), *map(_extent, every)])


def icon(thing: Wearable) -> str:
    """A thing to wear, alone, as square art."""
    piece = PlacedPart(kit(THINGS).parts[thing])
    return _square([piece], Costume(Animal.RACCOON).palette, [piece.part.box])


def _square(pieces: list[PlacedPart], palette: Palette, boxes: list[Box]) -> str:
    left, top, right, bottom = _union(boxes)
    side = max(right - left, bottom - top)
    corner = (left + right - side) / 2, (top + bottom - side) / 2
    return _document("".join(_svg(piece, palette) for piece in pieces), corner, (side, side), 1)


@lru_cache(maxsize=512)
def _stamps(
    pieces: Callable[[Costume, Pose], list[PlacedPart]], costume: Costume, pose: Pose, width: int
) -> list[Stamp]:
    scale = width / rig.WIDTH
    stamps = []
    for piece in pieces(costume, pose):
        art, size, (x, y) = _stamp(piece._replace(x=0, y=0), costume.palette, scale)
        stamps.append((art, size, (x + round(piece.x * scale), y + round(piece.y * scale))))
    return stamps


@lru_cache(maxsize=1024)
def _stamp(piece: PlacedPart, palette: Palette, scale: float) -> Stamp:
    left, top, right, bottom = _pixels(_extent(piece), scale)
    size = right - left, bottom - top
    return _document(_svg(piece, palette), (left, top), size, scale), size, (left, top)


def _document(svg: str, corner: tuple[float, float], size: tuple[float, float], zoom: float) -> str:
    return (
        f'<svg width="{size[0]}" height="{size[1]}">'
        f'<g transform="translate({-corner[0]} {-corner[1]}) scale({zoom})" {PEN}>{svg}</g></svg>'
    )


def _svg(piece: PlacedPart, palette: Palette) -> str:
    across = -piece.scale if piece.mirrored else piece.scale
    place = f"translate({piece.x} {piece.y}) rotate({piece.angle}) scale({across} {piece.scale})"
    return f'<g transform="{place}">{piece.part.coloured(palette)}</g>'


def _extent(piece: PlacedPart) -> Box:
    left, top, right, bottom = piece.part.box
    turn = rig.turning(piece.angle) * piece.scale
    corners = (
        complex(-x if piece.mirrored else x, y) * turn + complex(piece.x, piece.y)
        for x in (left, right)
        for y in (top, bottom)
    )
    return _union([(at.real, at.imag, at.real, at.imag) for at in corners])


def _union(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _pixels(box: Box, scale: float) -> tuple[int, int, int, int]:
    left, top, right, bottom = (edge * scale for edge in box)
    return math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)
