"""Says which parts make a pose, in what order, and where each one goes.

An animal is drawn 200 wide, with its chin near y = 190 and its feet at `GROUND`.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from supertrash.model.costume import Wearable
from supertrash.model.seats import Animal
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.cast.parts import THINGS, Part, kit
from supertrash.scenes.cast.pose import Arm, Pose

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
