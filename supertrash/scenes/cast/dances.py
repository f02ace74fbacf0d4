"""Each animal's victory dance: eight beats that repeat."""

import math
from typing import NamedTuple

from supertrash.model.seats import Animal
from supertrash.scenes.cast.acting import RATE, jumping
from supertrash.scenes.cast.pose import Arm, Brows, Ears, Eyes, Mouth, Pose, Sign
from supertrash.stage.easing import lerp, smooth

_BEAT = 0.4
DANCE = 8 * _BEAT
"""How many seconds a dance takes to come round."""


class _Beat(NamedTuple):
    """A pose that the dancer jumps into. `sway` is where it lands, and `hop` is its height."""

    left: Arm
    right: Arm
    lean: int = 0
    sway: int = 0
    step: int = 0
    hop: int = 6
    eyes: Eyes = Eyes.HAPPY
    mouth: Mouth = Mouth.LAUGH


_DISCO = (
    _Beat(Arm.HIP, Arm.UP, -9, step=10, eyes=Eyes.WINK, mouth=Mouth.GRIN),
    _Beat(Arm.HIP, Arm.FIST, mouth=Mouth.GRIN),
) * 2 + (_Beat(Arm.UP, Arm.HIP, 9, step=-10), _Beat(Arm.FIST, Arm.HIP)) * 2
_BALLET = (
    _Beat(Arm.OUT, Arm.UP, -9, -14, 16, eyes=Eyes.SHUT, mouth=Mouth.SMILE),
    _Beat(Arm.OUT, Arm.OUT, 0, 0, eyes=Eyes.SHUT, mouth=Mouth.SMILE),
    _Beat(Arm.UP, Arm.OUT, 9, 14, -16, eyes=Eyes.SHUT, mouth=Mouth.SMILE),
    _Beat(Arm.UP, Arm.UP, hop=26),
) * 2
_FLIGHT = tuple(_Beat(Arm.UP, Arm.UP, sway=x, hop=30) for x in (8, 16, 8, 0, -8, -16, -8, 0))
_JIG = (
    _Beat(Arm.HIP, Arm.WAVE, sway=-20, step=-20, hop=12),
    _Beat(Arm.WAVE, Arm.HIP, sway=20, step=20, hop=12),
) * 3 + (_Beat(Arm.FLAP, Arm.FLAP, hop=16), _Beat(Arm.UP, Arm.UP, hop=24))
_STOMP = (
    _Beat(Arm.FIST, Arm.FIST, -9, -8, 18, 2, mouth=Mouth.GRIN),
    _Beat(Arm.FIST, Arm.FIST, 9, 8, -18, 2, mouth=Mouth.GRIN),
    _Beat(Arm.SWING, Arm.SWING, hop=22, eyes=Eyes.OPEN),
    _Beat(Arm.FLAP, Arm.FLAP, hop=32),
) * 2
_WIGGLE = (
    _Beat(Arm.DOWN, Arm.OUT, -9, -14, hop=0),
    _Beat(Arm.DOWN, Arm.UP, 9, 14, hop=0),
) * 3 + (_Beat(Arm.DOWN, Arm.FIST, hop=14, eyes=Eyes.WINK), _Beat(Arm.DOWN, Arm.UP, hop=28))
_DANCES = {
    Animal.RACCOON: _DISCO,
    Animal.POSSUM: _BALLET,
    Animal.SEAGULL: _FLIGHT,
    Animal.RAT: _JIG,
    Animal.GOAT: _STOMP,
    Animal.WORM: _WIGGLE,
}


def dancing(time: float, animal: Animal) -> Pose:
    beats = _DANCES[animal]
    index, frame = divmod(math.floor(time * RATE), round(_BEAT * RATE))
    beat, last = beats[index % len(beats)], beats[(index - 1) % len(beats)]
    phase = frame / (_BEAT * RATE)
    winding_up = frame < 2
    flapping = animal is Animal.SEAGULL and frame % 4 < 2
    pose = Pose(
        beat.eyes,
        Brows.RAISED,
        beat.mouth,
        Ears.EASY if winding_up else Ears.UP,
        left=Arm.OUT if flapping else _on_the_way(last.left, beat.left, winding_up),
        right=Arm.OUT if flapping else _on_the_way(last.right, beat.right, winding_up),
        sway=round(lerp(last.sway, beat.sway, smooth(min(1, 1.4 * phase)))),
        lean=0 if winding_up else beat.lean,
        step=0 if winding_up else beat.step,
        tail=8 if index % 2 else -8,
        sign=Sign.GLITTER if index % 4 == 3 else Sign.SPARKLE,
    )
    return jumping(pose, (frame + 0.5) / RATE, _BEAT, beat.hop)


def _on_the_way(start: Arm, end: Arm, winding_up: bool) -> Arm:
    """An arm passes through a wave as it goes up or comes down."""
    return Arm.WAVE if winding_up and (start is Arm.UP) != (end is Arm.UP) else end
