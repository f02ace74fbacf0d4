"""Draws an animal in a pose: which parts it is made of, where each goes, and their colours.

`width` is always the animal's own, from ear to ear. A `Frame` is larger, to leave room for raised
arms, tall hats and hops.

An animal is drawn 200 wide, with its chin near y = 190 and its feet at `GROUND`.
"""

import math
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from string import Template
from typing import NamedTuple

import msgspec
import pygame

from supertrash.locate import asset
from supertrash.model.seats import Animal, Wearable
from supertrash.scenes.cast.acting import STILLS, Arm, Mood, Pose
from supertrash.scenes.cast.costume import Costume, Palette
from supertrash.stage.draw import INK, Pixel, Size, picture

PEN = f'stroke="{INK}" stroke-width="5.5" stroke-linecap="round" stroke-linejoin="round"'
"""The SVG attributes that every part inherits."""
THINGS = "things"
"""The kit that holds what any animal can wear, and the signs."""

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


class Part(msgspec.Struct, frozen=True, array_like=True):
    box: Box
    svg: str
    """SVG elements, in which `${fur}` and the like stand for a palette's colours."""

    def coloured(self, palette: Palette) -> str:
        return Template(self.svg).substitute(palette._asdict(), shade=_shade(palette.fur))


def _shade(colour: str) -> str:
    """A darker and richer `colour`. Mixing in ink would make it muddy."""
    channels = bytes.fromhex(colour[1:])
    return "#" + bytes(round(part * (0.6 + 0.32 * part / 255)) for part in channels).hex()


class Kit(msgspec.Struct, frozen=True):
    """One file's parts, and the points (x, y and scale) at which others are fixed to them."""

    anchors: dict[str, tuple[float, float, float]]
    parts: dict[str, Part]


@cache
def kit(name: str) -> Kit:
    """The kit of an animal, or `THINGS`."""
    return msgspec.json.decode(asset(f"art/cast/{name}.json").read_bytes(), type=Kit)


WIDTH = 200
MIDDLE = 100
GROUND = 324
LEDGE = 226
"""Where a bust ends."""
CARD_TOP = 198
_DRAWN_CARD = 100
"""The width of the card that the holding arms are drawn round."""
_NECK = MIDDLE, 176
_OVER_THE_HEAD = Arm.CHIN, Arm.CHEEK, Arm.REST
_ON_THE_LEDGE = {Arm.DOWN: Arm.REST, Arm.SWING: Arm.REST, Arm.HIP: Arm.REST, Arm.OUT: Arm.FLAP}


class PlacedPart(NamedTuple):
    """A part that is mirrored, scaled and turned about (0, 0), and then moved by (x, y)."""

    part: Part
    x: float = 0
    y: float = 0
    angle: int = 0
    scale: float = 1
    mirrored: bool = False


def whole(costume: Costume, pose: Pose) -> list[PlacedPart]:
    """The pieces of a standing animal, from back to front."""
    x, y, _ = kit(costume.animal).anchors["rump"]
    tail = _turned(_own(costume, "tail"), pose.tail, (x, y))
    legs = [
        *_moved(_own(costume, "leg"), 0, min(0, pose.step)),
        *_moved(_mirrored(_own(costume, "leg")), 0, -max(0, pose.step)),
    ]
    crouch = pose.crouch if legs else 0
    upper = _upper(costume, pose, _own(costume, f"body.{costume.coat}"))
    pieces = [*_moved(tail, 0, crouch), *legs, *_moved(upper, 0, crouch)]
    sign = _moved(_sign(pose), pose.sway + 3 * pose.lean, -pose.hop // 2)
    leaning = _turned(pieces, pose.lean, (MIDDLE, GROUND - 30))
    return [*sign, *_moved(leaning, pose.sway, -pose.hop)]


def head_and_paws(costume: Costume, pose: Pose) -> list[PlacedPart]:
    """The pieces of a bust. It stays on its ledge, so the head does the hopping and leaning."""
    left, right = (_ON_THE_LEDGE.get(arm, arm) for arm in (pose.left, pose.right))
    nod = pose.nod + pose.crouch // 2 - min(6, pose.hop // 3)
    seated = pose._replace(
        left=left, right=right, nod=nod, tilt=pose.tilt or round(pose.lean * 2 / 3)
    )
    return [*_upper(costume, seated, _own(costume, "shoulders")), *_sign(pose)]


def head_alone(costume: Costume, pose: Pose) -> list[PlacedPart]:
    """The pieces of a portrait. A worm keeps its tail, without which it would be a ball."""
    tail = _own(costume, f"arm.{Arm.REST}") if costume.animal is Animal.WORM else []
    return [*tail, *_worn(costume, costume.outfit.neckwear, "neck"), *_head(costume, pose)]


def grip(costume: Costume, pose: Pose) -> list[PlacedPart]:
    """The paws that lie over the edges of a held card."""
    if not pose.card:
        return []
    paw = _moved(_own(costume, "grip"), (pose.card - _DRAWN_CARD) / 2, 0)
    return paw if costume.animal is Animal.WORM else [*paw, *_mirrored(paw)]


def _upper(costume: Costume, pose: Pose, trunk: list[PlacedPart]) -> list[PlacedPart]:
    """The trunk with its arms and head."""
    behind: list[PlacedPart] = []
    before: list[PlacedPart] = []
    if costume.animal is Animal.WORM:
        busier = pose.left if pose.right in (Arm.DOWN, Arm.REST) else pose.right
        trunk = [*trunk, *_arm(costume, pose, busier)]
    else:
        for arm, pieces in (
            (pose.left, _mirrored(_arm(costume, pose, pose.left))),
            (pose.right, _arm(costume, pose, pose.right)),
        ):
            (before if arm in _OVER_THE_HEAD and not pose.card else behind).extend(pieces)
    neckwear = _worn(costume, costume.outfit.neckwear, "neck") or _own(costume, "neckwear")
    head = _moved(_turned(_head(costume, pose), pose.tilt, _NECK), pose.gaze[0], pose.nod)
    return [*behind, *trunk, *neckwear, *head, *before]


def _arm(costume: Costume, pose: Pose, arm: Arm) -> list[PlacedPart]:
    if pose.card:
        return _moved(_own(costume, f"arm.{Arm.HOLD}"), (pose.card - _DRAWN_CARD) / 2, 0)
    return _own(costume, f"arm.{arm}")


def _head(costume: Costume, pose: Pose) -> list[PlacedPart]:
    """The face slides towards the gaze and the ears away from it, so the head seems to turn."""
    across, down = pose.gaze
    ear = _own(costume, f"ear.{pose.ears}")
    face = [
        *_own(costume, f"eyes.{pose.eyes}"),
        *_moved(_own(costume, f"pupils.{pose.eyes}"), 1.9 * across, 1.9 * down),
        *_own(costume, f"brows.{pose.brows}"),
        *_own(costume, f"mouth.{pose.mouth}"),
        *_worn(costume, costume.outfit.glasses, "eyes"),
    ]
    hat = _worn(costume, costume.outfit.hat, "head") or _own(costume, "hat")
    return [
        *_own(costume, "horns"),
        *_moved([*ear, *_mirrored(ear)], -1.5 * across, 0),
        *_own(costume, f"head.{costume.coat}"),
        *_moved(face, 2 * across, 1.5 * down),
        *_moved(hat, 0, -pose.hat),
    ]


def _own(costume: Costume, name: str) -> list[PlacedPart]:
    """The animal's part of this name, or nothing if it has none."""
    part = kit(costume.animal).parts.get(name)
    return [PlacedPart(part)] if part else []


def _worn(costume: Costume, thing: Wearable | None, anchor: str) -> list[PlacedPart]:
    x, y, scale = kit(costume.animal).anchors[anchor]
    return [PlacedPart(kit(THINGS).parts[thing], x, y, scale=scale)] if thing else []


def _sign(pose: Pose) -> list[PlacedPart]:
    return [PlacedPart(kit(THINGS).parts[pose.sign])] if pose.sign else []


def _moved(pieces: list[PlacedPart], across: float, down: float) -> list[PlacedPart]:
    if not (across or down):
        return pieces
    return [piece._replace(x=piece.x + across, y=piece.y + down) for piece in pieces]


def _mirrored(pieces: Iterable[PlacedPart]) -> list[PlacedPart]:
    return [piece._replace(x=WIDTH - piece.x, mirrored=True) for piece in pieces]


def _turned(pieces: list[PlacedPart], angle: int, pivot: tuple[float, float]) -> list[PlacedPart]:
    if not angle:
        return pieces
    turn, centre = turning(angle), complex(*pivot)
    places = (centre + (complex(piece.x, piece.y) - centre) * turn for piece in pieces)
    return [
        piece._replace(x=place.real, y=place.imag, angle=piece.angle + angle)
        for piece, place in zip(pieces, places, strict=True)
    ]


def turning(angle: float) -> complex:
    """What to multiply a point, as a complex number, by to turn it clockwise about (0, 0)."""
    return complex(math.cos(math.radians(angle)), math.sin(math.radians(angle)))


FIGURE_ASPECT = 1.65
"""A standing animal's height over its width, in its own hat."""
_CARD_ASPECT = 1.4

Stamp = tuple[str, Size, Pixel]
"""A part as art, its size, and where its corner goes from the anchor."""


class Frame(NamedTuple):
    """A framing of an actor, such as a bust: its bounds around the anchor, and its pieces."""

    box: Box
    floor: int
    pieces: Callable[[Costume, Pose], list[PlacedPart]]

    def rect(self, anchor: Pixel, width: int) -> pygame.Rect:
        """Where the picture goes. Every pose in every costume stays inside it."""
        left, top, right, bottom = _pixels(self.box, width / WIDTH)
        x, y = self._origin(width)
        return pygame.Rect(left + x, top + y, right - left, bottom - top).move(anchor)

    def card(self, anchor: Pixel, pose: Pose, width: int) -> pygame.Rect:
        """Where the held card goes: below the chin, and between the paws."""
        scale = width / WIDTH
        size = round(pose.card * scale), round(pose.card * scale * _CARD_ASPECT)
        top = anchor[1] + round((CARD_TOP - self.floor) * scale)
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
        return self._replace(pieces=grip)

    def _origin(self, width: int) -> Pixel:
        return -(width // 2), -round(self.floor * width / WIDTH)


FIGURE = Frame((-76, -76, 276, 340), GROUND, whole)
"""A whole animal. Its anchor is the ground between its feet."""
BUST = Frame((-42, -52, 246, 262), LEDGE, head_and_paws)
"""Head, shoulders and paws. Its anchor is the middle of the ledge that it rests on."""


def portrait(costume: Costume, mood: Mood, width: int) -> pygame.Surface:
    """A still head in a square. It is shared between callers: do not draw on it."""
    return picture(face(costume, mood), (width, width))


@lru_cache(maxsize=256)
def face(who: Costume | Animal, mood: Mood = Mood.CALM) -> str:
    """A still head as square art, for anything that takes the name of an icon."""
    costume = who if isinstance(who, Costume) else Costume(who)
    pieces = head_alone(costume, STILLS[mood])
    # The square has room for every mood, so that the head keeps one size.
    every = (piece for pose in STILLS.values() for piece in head_alone(costume, pose))
    return _square(pieces, costume.palette, [(0, 0, WIDTH, WIDTH), *map(_extent, every)])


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
    scale = width / WIDTH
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
    turn = turning(piece.angle) * piece.scale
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
