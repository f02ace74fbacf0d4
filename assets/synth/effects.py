"""The recipe for each effect. The tuned ones are in C major, like the music."""

import numpy as np

from synth.animals import calls
from synth.instruments import (
    bass,
    bubble,
    chime,
    crackle,
    drum,
    horn,
    marimba,
    ocarina,
    ring,
    run,
    tap,
    tin,
    ukulele,
    wood,
)
from synth.signals import RATE, Signal, convolve, curve, fade, glide, hertz, mix, noise, sweep

TINY, SOFT, NORMAL, BIG = -33, -27, -21, -19
"""Loudness in dBFS. The more often a sound is heard, the quieter it is."""

_CHAIN = ("C5", "D5", "E5", "F5", "G5", "A5", "B5", "C6", "D6", "E6")
_CHAIN_LOUDNESS = (-23, -23, -22, -20, -19, -17, -15, -15, -14, -14)


def effects() -> dict[str, tuple[int, Signal]]:
    """Every effect by name, with the loudness that it should be given."""
    return {
        "focus": (TINY, wood(1050)),
        "tick": (TINY, mix((0, tap(900, 4000, 0.011)), (0, 0.4 * wood(620)))),
        "spin": (SOFT, mix((0, 0.6 * wood(1250)), (0.016, wood(830)))),
        "click": (SOFT, mix((0, 0.6 * wood(660)), (0.004, bubble(420, 700, 0.07)))),
        "flip": (SOFT, _flip()),
        "slide": (SOFT, sweep(0.24, 900, 1700, 1300) * curve(0.24, 0, 1, 0.7, 0.3, 0)),
        "land": (SOFT, mix((0, 0.7 * drum(190, 0.022)), (0, tap(400, 2400, 0.016)))),
        "shuffle": (SOFT, _shuffle()),
        "smoke": (SOFT, fade(sweep(0.5, 1300, 600, 350) * curve(0.5, 1, 0) ** 2, attack=0.03)),
        "refuse": (NORMAL, run(marimba, "E4 C4", 0.13)),
        "undo": (SOFT, _undo()),
        "turn": (NORMAL, mix((0, run(marimba, "G4 C5", 0.12)), (0.12, 0.5 * _strum()))),
        "hint": (NORMAL, run(chime, "G5 C6 E6", 0.075)),
        **{f"chain-{i + 1}": (level, _link(i)) for i, level in enumerate(_CHAIN_LOUDNESS)},
        **{name: (NORMAL, call) for name, call in calls().items()},
        "trash": (NORMAL, _trash()),
        "compost": (NORMAL, _compost()),
        "recycle": (NORMAL, _recycle()),
        "creak": (NORMAL, _creak()),
        "rummage": (NORMAL, _rummage()),
        "beeps": (NORMAL, mix(*((0.2 * i, ocarina(hertz("G5"), 0.14)) for i in range(3)))),
        "heartbeat": (NORMAL, _heartbeat()),
        "step": (TINY, mix((0, drum(210, 0.02)), (0, 0.8 * tap(500, 2200, 0.02)))),
        "so-close": (NORMAL, _so_close()),
        "lucky": (NORMAL, _lucky()),
        "sticker": (NORMAL, _sticker()),
        "tidy": (NORMAL, _tidy()),
        "dead-end": (SOFT, _dead_end()),
        "goodnight": (SOFT, _goodnight()),
        "medal": (BIG, _medal()),
        "thud": (BIG, _thud()),
        "incinerator": (BIG, _incinerator()),
        "complete": (BIG, _complete()),
        "fanfare": (BIG, _fanfare()),
    }


def _strum() -> Signal:
    return run(ukulele, "G4 C4 E4 C5", 0.014)


def _flip() -> Signal:
    swish = sweep(0.09, 900, 2800) * curve(0.09, 0, 0.5, 0.7, 0)
    return mix((0, swish), (0.07, tap(700, 3500, 0.012)), (0.07, 0.3 * wood(480)))


def _shuffle() -> Signal:
    """A riffle that gathers speed, then the pack knocked square."""
    starts = 0.6 * np.linspace(0, 1, 26) ** 0.8
    cards = ((at, (0.5 + at) * tap(700, 2600 + 60 * i, 0.007, i)) for i, at in enumerate(starts))
    bridge = 0.5 * sweep(0.22, 2400, 1100) * curve(0.22, 0, 1, 0)
    return mix(*cards, (0.6, bridge), (0.84, 0.6 * wood(300)), (0.95, 0.5 * wood(320)))


def _undo() -> Signal:
    """A note played backwards, and a drop."""
    rewind = fade(marimba(hertz("G5"))[RATE // 6 :: -1], attack=0.06)
    return mix((0, rewind), (0.16, bubble(660, 390, 0.16)))


def _link(index: int) -> Signal:
    """Each link is a note higher than the last, and every second one brings in another player."""
    pitch = hertz(_CHAIN[index])
    held = 0.12 * index
    sparkle = run(chime, "C6 E6 G6 C7 G6 C7 E7", 0.03 + 0.012 * index)
    players = (
        marimba(pitch),
        mix((0, 0.4 * ukulele(pitch / 2)), (0.012, 0.08 * ring(2 * pitch, (1, 1, 0.12)))),
        mix((0, 0.4 * drum(130, 0.04)), (0, 0.25 * horn(pitch, 0.1 + held / 2))),
        mix((0, 0.2 * horn(pitch / 2, 0.1 + held)), (0.1, 0.16 * sparkle)),
        mix((0, 0.3 * bass(hertz("C3"))), (0.02, 0.3 * tin(523, 0.25))),
    )
    return mix(*((0, player) for player in players[: index // 2 + 1]))


def _so_close() -> Signal:
    """A whistle that climbs to just under the top note, teeters, and lands on its feet."""
    climb = curve(0.6, 523, 740, 988, 988, 932, 988, 932, 988)
    whistle = fade(glide(climb, 0.5, 0.05), attack=0.03, release=0.1)
    return mix((0, whistle), (0.62, 0.8 * run(marimba, "D5 G5", 0.11)))


def _lucky() -> Signal:
    return mix((0, bubble(500, 1100)), (0.07, 0.7 * run(chime, "C6 G6 E6 A6 G6 C7", 0.055)))


def _sticker() -> Signal:
    """Peeled off, patted down, and admired."""
    peel = sweep(0.22, 1200, 4200) * curve(0.22, 0.4, 0.7, 1, 0) * (1 + noise(0.22, 40, 120))
    pat = mix((0, drum(240, 0.02)), (0, bubble(500, 900, 0.06)))
    return mix((0, 0.4 * peel), (0.26, 0.7 * pat), (0.34, 0.6 * run(chime, "G6 C7", 0.08)))


def _tidy() -> Signal:
    """Two strokes of a broom, and a gleam."""
    stroke = sweep(0.17, 1500, 3400) * curve(0.17, 0.2, 1, 0.5, 0)
    return mix((0, 0.6 * stroke), (0.19, 0.7 * stroke), (0.38, 0.6 * run(chime, "E6 G6 C7", 0.05)))


def _dead_end() -> Signal:
    """A soft bump and a "hmm?" that ends upwards, as a question does."""
    hum = fade(glide(curve(0.42, 330, 330, 330, 392, 440), 0.5, 0.15, 0.05), 0.04, 0.14)
    return mix((0, 0.6 * drum(180, 0.03)), (0, 0.5 * marimba(hertz("G4"))), (0.2, hum))


def _goodnight() -> Signal:
    return mix(
        (0, run(chime, "C6 G5 E5 D5 C5", 0.36)), (1.44, 0.3 * run(ukulele, "C4 E4 G4", 0.07))
    )


def _medal() -> Signal:
    """A drum roll, a horn call and a ring of metal."""
    roll = ((0.04 * i, (0.2 + 0.03 * i) * tap(300, 3000, 0.015, i)) for i in range(10))
    chord = ((0.58, 0.25 * horn(hertz(note), 0.8)) for note in ("C5", "E5", "G5"))
    call = 0.45 * horn(hertz("G4"), 0.15)
    return mix(*roll, (0.42, call), *chord, (0.6, 0.3 * run(chime, "C6 G6 C7", 0.1)))


def _trash() -> Signal:
    crumple = 0.9 * crackle(0.3, 34, 900, 4200)
    return mix((0, crumple), (0.34, tin(310, 0.15)), (0.49, 0.35 * tin(335, 0.1)))


def _compost() -> Signal:
    leaves = 0.12 * crackle(0.25, 16, 1800, 4500)
    sprout = 0.35 * run(marimba, "E5 G5 C6", 0.06)
    return mix((0, bubble(260, 780, 0.12)), (0.05, leaves), (0.11, sprout))


def _recycle() -> Signal:
    there = sweep(0.42, 400, 1900, 800) * curve(0.42, 0, 0.6, 1, 0.4, 0)
    back = sweep(0.46, 600, 2500, 600) * curve(0.46, 0, 0.7, 1, 0.3, 0)
    return mix((0, there), (0.3, back), (0.2, 0.14 * run(chime, "C5 G5 C6", 0.16)))


def _creak() -> Signal:
    """A hinge sticks and slips many times a second, and each slip rings the lid."""
    slips = np.diff(np.floor(np.cumsum(curve(0.55, 35, 75, 150, 120, 190)) / RATE), prepend=0)
    lid = ring(520, (1, 1, 0.007), (1.7, 0.7, 0.006), (2.9, 0.35, 0.004))
    hinge = convolve(slips * curve(0.55, 0.6, 1, 0.9, 0.7, 0.2), lid)
    return mix((0, hinge), (0.56, 0.9 * tin(190, 0.06)))


def _rummage() -> Signal:
    return mix(
        (0, 0.7 * crackle(0.7, 55, 500, 3000)),
        (0.05, 0.6 * tin(520, 0.04)),
        (0.19, 0.5 * wood(340)),
        (0.3, 0.25 * ring(1480, (1, 1, 0.05), (2.3, 0.3, 0.03))),
        (0.43, 0.6 * tin(410, 0.05)),
        (0.56, 0.4 * drum(170, 0.03)),
        (0.66, 0.4 * tin(640, 0.04)),
    )


def _heartbeat() -> Signal:
    beat = mix((0, drum(131, 0.045)), (0.2, 0.75 * drum(165, 0.035)))
    return mix((0, beat), (0.62, 0.85 * beat))


def _thud() -> Signal:
    gravel = 0.2 * crackle(0.3, 20, 400, 2000)
    return mix((0, drum(110, 0.07)), (0, 1.5 * tap(200, 900, 0.06)), (0.07, gravel))


def _incinerator() -> Signal:
    flutter = 1 + 0.6 * noise(1.15, 8, 25)
    roar = (sweep(1.15, 220, 800, 600, 400, 260) + 0.7 * noise(1.15, 100, 380)) * flutter
    return mix((0, roar * curve(1.15, 0, 1, 1, 0.8, 0.5, 0.2, 0)), (0.15, _embers()))


def _embers() -> Signal:
    return 0.55 * crackle(0.9, 19, 1200, 4000)


def _complete() -> Signal:
    whistle = fade(glide(curve(0.36, 392, 560, 1047), 0.3), attack=0.08, release=0.05)
    climb = 0.7 * run(marimba, "C5 E5 G5 C6 E6", 0.07)
    return mix((0, whistle), (0, climb), (0.38, 0.6 * run(chime, "C6 E6 G6", 0.02)))


def _fanfare() -> Signal:
    """Two horns in harmony over a bass and a bucket, ending on a bin lid and chimes."""
    beat = 0.135
    calls = (
        (0, 1, "G4 E4"),
        (1, 1, "C5 G4"),
        (2, 1, "E5 C5"),
        (3, 2, "G5 E5"),
        (5, 1, "E5 C5"),
        (6, 2, "A5 F5"),
        (8, 1, "F5 C5"),
        (9, 2, "B5 G5"),
        (11, 1, "G5 D5"),
        (12, 9, "C6 E5 G4"),
    )
    horns = (
        (start * beat, 0.5 * horn(hertz(note), length * beat) / (1 + 0.6 * voice))
        for start, length, notes in calls
        for voice, note in enumerate(notes.split())
    )
    return mix(
        *horns,
        (3 * beat, 0.35 * run(bass, "C3 F2 G2 C3", 3 * beat)),
        *((step * beat, 0.2 * drum(130, 0.04)) for step in (3, 6, 9, 10, 11, 12)),
        (12 * beat, 0.3 * tin(523, 0.25)),
        (13 * beat, 0.2 * run(chime, "C6 E6 G6 C7 G6 C7", 0.08)),
    )
