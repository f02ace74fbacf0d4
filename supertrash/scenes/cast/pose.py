"""One frame of acting. Every field moves in steps, so an equal pose needs no redrawing."""

from enum import StrEnum, auto
from typing import NamedTuple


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
