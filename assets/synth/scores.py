"""The tunes: one for the title, one for each place and a lullaby. All suit effects in C major."""

from collections.abc import Callable

from synth.instruments import (
    bubble,
    chime,
    drum,
    horn,
    marimba,
    ocarina,
    pipe,
    squeezebox,
    steel_pan,
    tap,
    tin,
    ukulele,
    wood,
)
from synth.music import Player, Score
from synth.signals import Signal, curve, fade, glide, mix, noise

_TITLE = (
    ("C", "E5 .  G5 E5 C5 .  G4 . "),
    ("Am", "A4 C5 .  E5 -  -  .  . "),
    ("F", "F5 .  A5 F5 C5 .  A4 . "),
    ("G7", "B4 D5 .  G5 -  -  .  F5"),
)
_TITLE_QUESTION = (
    ("C", "E5 .  G5 E5 C5 .  E5 G5"),
    ("Am", "A5 -  G5 E5 -  -  C5 . "),
    ("D7", "D5 .  F#5 A5 . F#5 D5 ."),
    ("G7", "G5 -  -  .  .  G4 A4 B4"),
)
_TITLE_ANSWER = (
    ("C", "E5 .  G5 E5 C6 -  G5 . "),
    ("F", "A5 -  G5 F5 -  -  A4 . "),
    ("G7", "G4 B4 D5 F5 E5 .  D5 . "),
    ("C", "C5 -  -  -  .  .  .  . "),
)
_TITLE_BRIDGE = (
    ("F", "A5 -  -  -  G5 -  F5 - "),
    ("G7", "G5 -  -  D5 -  -  .  . "),
    ("Em", "G5 -  -  -  F5 -  E5 - "),
    ("Am", "E5 -  -  C5 -  -  .  . "),
    ("Dm", "D5 -  E5 F5 -  -  A5 - "),
    ("C", "G5 -  -  E5 -  -  C5 - "),
    ("D7", "D5 -  -  E5 F#5 - A5 - "),
    ("G7", "G5 -  -  -  F5 -  D5 . "),
)
_YARD = (
    ("C", "G4 .  C5 .  E5 -  D5 C5"),
    ("Em", "B4 -  -  G4 -  -  .  . "),
    ("F", "A4 .  C5 .  F5 -  E5 D5"),
    ("C", "E5 -  -  -  .  .  .  . "),
    ("Dm", "F5 .  E5 .  D5 -  A4 . "),
    ("C", "C5 .  E5 .  G5 -  E5 . "),
    ("D7", "D5 -  A4 .  C5 -  D5 . "),
    ("G7", "B4 -  -  -  .  .  .  . "),
)
_YARD_BRIDGE = (
    ("Am", "E5 -  -  -  C5 -  -  - "),
    ("Em", "B4 -  -  -  .  .  G4 . "),
    ("F", "A4 -  C5 -  F5 -  -  - "),
    ("C", "E5 -  -  -  .  .  .  . "),
    ("Am", "E5 -  -  -  A5 -  -  - "),
    ("Em", "G5 -  -  -  E5 -  .  . "),
    ("F", "F5 -  E5 -  C5 -  A4 - "),
    ("G7", "D5 -  -  -  .  .  .  . "),
)
_YARD_END = (
    ("Dm", "F5 .  E5 .  D5 -  A5 . "),
    ("C", "G5 .  E5 .  C5 -  E5 . "),
    ("G7", "D5 -  G4 .  A4 .  B4 . "),
    ("C", "C5 -  -  -  .  .  .  . "),
)
_PARK = (
    ("C", "E5 -  -  F5 G5 - "),
    ("C", "C6 -  -  -  G5 - "),
    ("F", "A5 -  F5 -  A5 - "),
    ("C", "G5 -  -  -  .  . "),
    ("Dm", "F5 -  -  E5 D5 - "),
    ("Am", "E5 -  C5 -  A4 - "),
    ("D7", "D5 -  F#5 -  A5 - "),
    ("G7", "G5 -  -  -  F5 - "),
)
_PARK_END = (
    ("Dm", "F5 -  A5 -  F5 - "),
    ("C", "E5 -  G5 -  E5 - "),
    ("G7", "D5 -  -  E5 D5 B4"),
    ("C", "C5 -  -  -  .  . "),
)
_PARK_BRIDGE = (
    ("Am", "A4 C5 E5 .  E5 . "),
    ("E7", "G#4 B4 E5 .  E5 . "),
    ("Am", "A4 C5 E5 .  A5 . "),
    ("C7", "G5 -  -  -  .  . "),
    ("F", "F5 A5 C6 .  A5 . "),
    ("C", "E5 G5 C6 .  G5 . "),
    ("D7", "F#5 .  E5 .  D5 . "),
    ("G7", "G5 .  D5 .  B4 . "),
)
_BEACH = (
    ("C", "G5 .  .  E5 .  G5 E5 . "),
    ("F", "A5 .  .  F5 .  C5 .  . "),
    ("G7", "D5 D5 .  F5 .  B4 D5 . "),
    ("C", "E5 .  .  C5 .  .  .  . "),
    ("C", "G5 .  .  E5 .  G5 C6 . "),
    ("F", "A5 .  .  C6 .  A5 F5 . "),
    ("G7", "G5 G5 .  F5 .  D5 B4 . "),
    ("C", "C5 .  .  C5 .  .  .  . "),
)
_BEACH_BRIDGE = (
    ("F", "C5 -  -  F5 -  -  A5 - "),
    ("C", "G5 -  -  -  -  .  E5 . "),
    ("G7", "F5 -  -  D5 -  -  B4 - "),
    ("C7", "C5 -  -  E5 -  -  G5 - "),
    ("F", "A5 -  -  C6 -  -  A5 - "),
    ("C", "G5 -  -  E5 -  -  .  . "),
    ("D7", "F#5 -  -  A5 -  -  D5 - "),
    ("G7", "G5 -  -  -  .  .  .  . "),
)
_STREET = (
    ("C", "G4 A4 C5 .  D#5 E5 .  C5"),
    ("A7", "E5 -  C#5 A4 -  .  .  . "),
    ("D7", "F#4 A4 C5 .  D5 E5 .  D5"),
    ("G7", "B4 -  G4 -  .  .  .  . "),
    ("C", "G4 A4 C5 .  D#5 E5 .  G5"),
    ("A7", "A5 -  G5 E5 -  .  C#5 . "),
    ("D7", "D5 .  F#5 .  E5 D5 .  B4"),
    ("C", "C5 -  -  .  .  .  .  . "),
)
_STREET_BRIDGE = (
    ("E7", "E5 .  E5 D5 .  B4 G#4 . "),
    ("E7", "B4 -  -  .  .  .  .  . "),
    ("A7", "A5 .  A5 G5 .  E5 C#5 . "),
    ("A7", "E5 -  -  .  .  .  .  . "),
    ("D7", "D5 .  F#5 A5 .  F#5 D5 . "),
    ("D7", "C5 -  A4 -  .  .  .  . "),
    ("G7", "G4 .  B4 .  D5 .  F5 . "),
    ("G7", "G5 .  .  G5 .  .  .  . "),
)
_WORKS = (
    ("Am", "A4 A4 .  E5 .  A4 C5 . "),
    ("F", "A4 A4 .  F5 .  A4 C5 . "),
    ("C", "G4 G4 .  E5 .  G4 C5 E5"),
    ("G", "D5 .  B4 .  G4 .  .  . "),
    ("Am", "A4 A4 .  E5 .  A4 C5 . "),
    ("F", "A4 A4 .  F5 .  C5 A5 . "),
    ("C", "G5 .  E5 .  C5 .  E5 . "),
    ("G", "D5 .  D5 .  G5 .  .  . "),
)
_WORKS_CHORUS = (
    ("F", "C5 -  -  F5 -  -  A5 - "),
    ("G", "G5 -  -  -  D5 -  .  . "),
    ("Em", "E5 -  -  G5 -  -  B5 - "),
    ("Am", "A5 -  -  -  E5 -  .  . "),
    ("F", "F5 -  G5 -  A5 -  C6 - "),
    ("G", "B5 -  A5 -  G5 -  D5 - "),
    ("C", "E5 -  G5 -  C6 -  -  - "),
    ("E7", "B5 -  -  -  G#5 -  .  . "),
)
_LULLABY = (
    ("C", "E5 -  G5 -  E5 - "),
    ("Am", "C5 -  -  -  E5 - "),
    ("F", "F5 -  E5 -  C5 - "),
    ("G", "D5 -  -  -  -  - "),
    ("C", "E5 -  G5 -  C6 - "),
    ("F", "A5 -  -  -  F5 - "),
    ("G7", "D5 -  E5 -  D5 - "),
    ("C", "C5 -  -  -  -  - "),
)
_LULLABY_BRIDGE = (
    ("F", "A4 -  C5 -  F5 - "),
    ("C", "E5 -  -  -  C5 - "),
    ("Dm", "D5 -  F5 -  A4 - "),
    ("G", "B4 -  -  -  -  - "),
    ("Am", "C5 -  E5 -  A5 - "),
    ("Em", "G5 -  -  -  E5 - "),
    ("F", "F5 -  -  -  A4 - "),
    ("G7", "B4 -  -  -  D5 - "),
)


def _struck(instrument: Callable[[float], Signal], strength: float, shine: float = 0) -> Player:
    """`shine` is how loudly chimes double it an octave up."""
    return lambda pitch, _: mix((0, strength * instrument(pitch)), (0, shine * chime(2 * pitch)))


def _blown(instrument: Player, strength: float) -> Player:
    return lambda pitch, seconds: strength * instrument(pitch, seconds)


_RICE = 0.07 * tap(2800, 6000, 0.016)
_BRUSH = 0.12 * tap(900, 4500, 0.05)
_BUCKET = 0.14 * drum(95, 0.04)
_BLOCK = 0.15 * wood(784)
_CAN = 0.22 * tin(587, 0.05)
_WAVE = 0.07 * noise(3.6, 300, 2500) * curve(3.6, 0, 1, 0.6, 0.25, 0)
_STEAM = 0.07 * fade(noise(0.45, 2000, 6000), attack=0.03, release=0.4)
_BIRD = 0.05 * fade(glide(curve(0.13, 2300, 3300, 2700), 1), attack=0.03, release=0.06)
_BELL = 0.05 * mix(*((0.05 * strike, chime(2093)) for strike in range(3)))
_MARIMBA = _struck(marimba, 0.8)
_OCARINA = _blown(ocarina, 0.36)


def _every(bars: int, pattern: str) -> str:
    """`pattern` in the last bar of each so many."""
    return "." * len(pattern) * (bars - 1) + pattern


SCORES = {
    # A swung stroll.
    "title": Score(
        0.56,
        (
            (_TITLE + _TITLE_QUESTION, _MARIMBA),
            (_TITLE_BRIDGE, _OCARINA),
            (_TITLE + _TITLE_ANSWER, _struck(marimba, 0.8, 0.12)),
        ),
        bass="X...X...",
        strum="..X...Xx",
        junk=(
            ("X", _RICE),
            ("X.......", _BUCKET),
            ("......X.", _BLOCK),
            (_every(4, "....XX.X"), _CAN),
        ),
        swing=0.6,
    ),
    # The table's own, and the longest: unhurried and spare, to think and talk over.
    "yard": Score(
        0.63,
        (
            (_YARD, _struck(ukulele, 0.9)),
            (_YARD_BRIDGE, _blown(ocarina, 0.22)),
            (_YARD[:4] + _YARD_END, _struck(marimba, 0.6)),
            (_YARD_BRIDGE, _struck(chime, 0.4)),
        ),
        bass="X..x....",
        strum="..x...xx",
        junk=(("..x...x.", _BRUSH), (".x", _RICE), (_every(4, ".....x.X"), _BLOCK)),
        swing=0.57,
    ),
    # A waltz at the bandstand, with birds.
    "park": Score(
        0.42,
        (
            (_PARK + _PARK[:4] + _PARK_END, _OCARINA),
            (_PARK_BRIDGE, _MARIMBA),
            (_PARK[:4] + _PARK_END, _blown(squeezebox, 0.3)),
        ),
        bass="X.....",
        strum="..X.X.",
        junk=(("..x.x.", _BRUSH), (_every(4, "...XX."), _BIRD)),
    ),
    # A calypso on oil drums, with waves.
    "beach": Score(
        0.5,
        (
            (_BEACH, _struck(steel_pan, 0.55)),
            (_BEACH_BRIDGE, _OCARINA),
            (_BEACH, _struck(steel_pan, 0.55, 0.1)),
        ),
        bass="X..X..X.",
        strum=".x.X.x.X",
        junk=(
            ("Xx", _RICE),
            ("X..X..X...X.X...", _BLOCK),
            ("......xX", 0.2 * drum(220, 0.03)),
            (_every(4, "X......."), _WAVE),
        ),
    ),
    # A buskers' rag, with a bicycle bell.
    "street": Score(
        0.48,
        (
            (_STREET, _blown(squeezebox, 0.4)),
            (_STREET_BRIDGE, _MARIMBA),
            (_STREET, _blown(horn, 0.4)),
        ),
        bass="X.x.X.x.",
        strum="..X...X.",
        junk=(("x.Xxx.Xx", _BRUSH), ("X...X...", _BUCKET), (_every(8, "....X..."), _BELL)),
        swing=0.64,
    ),
    # Machines keeping time, and horns for the journey's end.
    "works": Score(
        0.5,
        (
            (_WORKS, _struck(pipe, 0.9)),
            (_WORKS_CHORUS, _blown(horn, 0.33)),
            (_WORKS, _struck(pipe, 0.9, 0.12)),
        ),
        bass="X.xX..X.",
        strum=".x...x..",
        junk=(
            ("X.", _BUCKET),
            ("..X...X.", _CAN),
            ("xXxx", _BLOCK),
            (_every(2, "......X."), _STEAM),
            (_every(4, ".....X.X"), 0.2 * bubble(300, 700)),
        ),
    ),
    # A music box.
    "lullaby": Score(
        0.8,
        ((_LULLABY, _struck(chime, 0.6)), (_LULLABY_BRIDGE, _blown(ocarina, 0.14))),
        bass="x.....",
        strum="..x.x.",
        junk=(),
        loudness=-28,
    ),
}
