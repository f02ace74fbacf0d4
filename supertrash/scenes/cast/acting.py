"""Poses, and acting and dancing as pure functions from time in seconds to a pose.

A reaction counts its time from when it began, and holds its last pose after `REACTION` seconds.
Everything else repeats. For less motion, show a pose from `STILLS` or keep the time fixed.
"""

import math
from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

from supertrash.model.seats import Animal
from supertrash.stage.tween import hump, lerp, smooth


class Eyes(StrEnum):
    OPEN = auto()
    WIDE = auto()
    HAPPY = auto()
    SHUT = auto()
    WINK = auto()


class Brows(StrEnum):
    LEVEL = auto()
    PUZZLED = auto()
    RAISED = auto()
    FIRM = auto()


class Mouth(StrEnum):
    SMILE = auto()
    HMM = auto()
    LAUGH = auto()
    TALK = auto()
    OH = auto()
    GRIN = auto()
    SET = auto()


class Ears(StrEnum):
    EASY = auto()
    UP = auto()
    BACK = auto()


class Arm(StrEnum):
    DOWN = auto()
    SWING = auto()
    OUT = auto()
    WAVE = auto()
    FLAP = auto()
    UP = auto()
    HIP = auto()
    CHIN = auto()
    CHEEK = auto()
    FIST = auto()
    HOLD = auto()
    REST = auto()


class Sign(StrEnum):
    """A mark in the air beside the head."""

    STARTLE = auto()
    SPARKLE = auto()
    GLITTER = auto()
    SNOOZE = auto()
    SLUMBER = auto()


Gaze = tuple[int, int]
"""Where the eyes point: right and down, each from -2 to 2."""


class Pose(NamedTuple):
    """Lengths are in 200ths of the animal's width, angles in degrees clockwise, and left and
    right as the picture shows them."""

    eyes: Eyes = Eyes.OPEN
    brows: Brows = Brows.LEVEL
    mouth: Mouth = Mouth.SMILE
    ears: Ears = Ears.EASY
    gaze: Gaze = (0, 0)
    left: Arm = Arm.DOWN
    right: Arm = Arm.DOWN
    nod: int = 0
    """How far the head sinks."""
    tilt: int = 0
    """The head's angle."""
    hat: int = 0
    """How far the hat has jumped off the head."""
    crouch: int = 0
    hop: int = 0
    sway: int = 0
    lean: int = 0
    """The whole animal's angle."""
    step: int = 0
    """How far the right foot is lifted or, below zero, the left."""
    tail: int = 0
    """The tail's angle."""
    card: int = 0
    """The width of the card in its paws, if it holds one."""
    sign: Sign | None = None


class Mood(StrEnum):
    """The faces of a still portrait."""

    CALM = auto()
    THINKING = auto()
    DELIGHTED = auto()
    SURPRISED = auto()
    DETERMINED = auto()
    ASLEEP = auto()


STILLS = {
    Mood.CALM: Pose(),
    Mood.THINKING: Pose(brows=Brows.PUZZLED, mouth=Mouth.HMM, gaze=(1, -2), right=Arm.CHIN),
    Mood.DELIGHTED: Pose(Eyes.HAPPY, Brows.RAISED, Mouth.LAUGH, Ears.UP, right=Arm.WAVE),
    Mood.SURPRISED: Pose(
        Eyes.WIDE, Brows.RAISED, Mouth.OH, Ears.UP, left=Arm.CHEEK, right=Arm.CHEEK
    ),
    Mood.DETERMINED: Pose(brows=Brows.FIRM, mouth=Mouth.SET, left=Arm.HIP, right=Arm.FIST),
    Mood.ASLEEP: Pose(Eyes.SHUT, ears=Ears.BACK),
}
"""The pose for each mood when nothing is to move."""


REACTION = 1.8
IDLE_RATE = 6
"""The most times a second that a waiting animal's pose changes."""
RATE = 20
"""The same for an animal that is hopping or dancing."""
AHEAD: Gaze = (0, 0)

_Frame = TypeVar("_Frame")
_STAGGER = 1.37
_BREATH = (0,) * 10 + (2,) * 10
_WAG = (0,) * 31 + (8, 8, 0, -8, -8, 0)
_GLAD = STILLS[Mood.DELIGHTED]._replace(right=Arm.DOWN)


def gaze_at(eyes: Sequence[float], target: Sequence[float]) -> Gaze:
    """The gaze from one point of the screen towards another."""
    across, down = target[0] - eyes[0], target[1] - eyes[1]
    distance = math.hypot(across, down)
    return (round(2 * across / distance), round(2 * down / distance)) if distance else AHEAD


def idle(time: float, seed: int = 0, gaze: Gaze = AHEAD) -> Pose:
    """Breathes, blinks and twitches. Animals with different seeds are out of step."""
    tick = math.floor((time + seed * _STAGGER) * IDLE_RATE)
    blinks = tick % 47 in (17, 37)
    return Pose(
        eyes=Eyes.SHUT if blinks else Eyes.OPEN,
        ears=Ears.UP if tick % 67 in (50, 51) else Ears.EASY,
        gaze=gaze,
        nod=_BREATH[tick % len(_BREATH)],
        tail=_WAG[tick % len(_WAG)],
    )


def thinking(time: float, seed: int = 0) -> Pose:
    """Paw on chin, looking up to one side and then the other."""
    gaze = _loop(((2, -2), (2, -2), (-2, -2)), time + seed * _STAGGER, 1)
    waiting = idle(time, seed, gaze)
    return waiting._replace(brows=Brows.PUZZLED, mouth=Mouth.HMM, left=Arm.HIP, right=Arm.CHIN)


def holding(pose: Pose, card: float = 0.55) -> Pose:
    """`pose` with a card in its paws that is `card` (0.45 to 1) times as wide as the animal.

    The body keeps still, so the card and the paws over it need not be redrawn.
    """
    return pose._replace(
        card=round(200 * card), left=Arm.HOLD, right=Arm.HOLD, nod=min(pose.nod, 3) - 2,
        crouch=0, hop=0, sway=0, lean=0, step=0,
    )  # fmt: skip


def talking(time: float, seed: int = 0, gaze: Gaze = AHEAD) -> Pose:
    shapes = Mouth.TALK, Mouth.SMILE, Mouth.LAUGH, Mouth.TALK, Mouth.OH, Mouth.TALK, Mouth.SMILE
    return idle(time, seed, gaze)._replace(
        mouth=_loop(shapes, time, IDLE_RATE),
        brows=_loop((Brows.RAISED, Brows.LEVEL), time, 1),
        right=_loop((Arm.OUT, Arm.FLAP), time, 1),
    )


def waving(time: float) -> Pose:
    arm = _loop((Arm.WAVE, Arm.FLAP), time, 5)
    return Pose(brows=Brows.RAISED, mouth=Mouth.LAUGH, ears=Ears.UP, right=arm, tilt=-6)


def walking(time: float, heading: int = 1) -> Pose:
    """Walks on the spot, looking right if `heading` is 1 and left if it is -1."""
    stride = _loop((0, 10, 16, 10, 0, -10, -16, -10), time, 12)
    return Pose(
        gaze=(2 * heading, 0),
        step=stride,
        hop=abs(stride) // 3,
        sway=-round(stride / 4),
        nod=0 if stride else 3,
        left=Arm.SWING if stride > 0 else Arm.DOWN,
        right=Arm.SWING if stride < 0 else Arm.DOWN,
        tail=8 * (stride > 0) - 8 * (stride < 0),
    )


def asleep(time: float, seed: int = 0) -> Pose:
    nod, sign = _loop(
        ((8, None), (6, None), (4, Sign.SNOOZE), (4, Sign.SLUMBER), (6, Sign.SLUMBER)),
        time + seed * _STAGGER,
        1.25,
    )
    return STILLS[Mood.ASLEEP]._replace(nod=nod, tilt=6, crouch=6, sign=sign)


def glad(time: float) -> Pose:
    """A reaction: a small bounce and a smile."""
    if time < 0.5:
        return jumping(_GLAD._replace(left=Arm.OUT, right=Arm.OUT), time, 0.5, 10)
    return _GLAD if time < 1 else Pose(mouth=Mouth.GRIN)


def cheering(time: float, chain: int = 3) -> Pose:
    """A reaction that grows with the chain: one fist, both arms, then leaps among stars."""
    hops = 1 if chain < 3 else 2 if chain < 6 else 3
    if time >= hops * 0.5:
        return _GLAD._replace(left=Arm.HIP, right=Arm.FIST) if time < 1.7 else Pose()
    signs = (None,) if chain < 4 else (Sign.SPARKLE,) if chain < 6 else (Sign.SPARKLE, Sign.GLITTER)
    arm = Arm.UP if 0.1 <= time % 0.5 < 0.4 else Arm.WAVE
    pose = _GLAD._replace(
        left=arm if chain >= 3 else Arm.HIP, right=arm, sign=_loop(signs, time, 2), tail=8
    )
    return jumping(pose, time, 0.5, min(32, 4 + 4 * chain))


def setback(time: float) -> Pose:
    """A reaction: a start of surprise, a blink, and then resolve."""
    startled = STILLS[Mood.SURPRISED]
    if time < 0.3:
        lift = hump(_stepped(time) / 0.3)
        return startled._replace(
            left=Arm.FLAP, right=Arm.FLAP, sign=Sign.STARTLE, hop=round(10 * lift),
            hat=round(16 * lift),
        )  # fmt: skip
    if time < 0.85:
        return startled._replace(sign=Sign.STARTLE if time < 0.6 else None)
    if time < 1:
        return Pose(Eyes.SHUT, mouth=Mouth.SET, nod=5, crouch=4)
    return STILLS[Mood.DETERMINED]._replace(nod=4 if 1.25 <= time < 1.4 else 0)


def so_close(time: float) -> Pose:
    """A reaction: holds its breath, winces with a grin, and is ready to try again."""
    if time < 0.45:
        return STILLS[Mood.SURPRISED]._replace(nod=-3)
    if time < 1.4:
        wince = Pose(Eyes.WINK, Brows.PUZZLED, Mouth.GRIN, Ears.BACK, left=Arm.FIST, right=Arm.FIST)
        return wince._replace(tilt=6, crouch=6, sway=_loop((-2, 2), time, 8) if time < 0.95 else 0)
    return STILLS[Mood.DETERMINED]


def jumping(pose: Pose, time: float, seconds: float, height: int) -> Pose:
    """`pose` in a jump that repeats: a crouch, then an arc, with the hat a moment behind."""
    phase = _stepped(time) % seconds / seconds
    if phase < 0.19:
        return pose._replace(crouch=7, nod=3)
    flight = (phase - 0.1) / 0.9
    return pose._replace(hop=round(height * hump(flight)), hat=height // 4 if flight > 0.6 else 0)


def _stepped(time: float) -> float:
    return (math.floor(time * RATE) + 0.01) / RATE


def _loop(frames: Sequence[_Frame], time: float, rate: float) -> _Frame:
    return frames[math.floor(time * rate) % len(frames)]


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
