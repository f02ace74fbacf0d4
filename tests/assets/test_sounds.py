import cmath
import itertools
import math
import operator

import pytest

from supertrash.locate import asset
from supertrash.model.seats import Animal, JourneyPlace
from supertrash.stage.audio import EFFECTS_DUCKED, MUSIC_DUCKED
from supertrash.stage.mixer import RATE
from supertrash.words.names import SHOUT
from supertrash.words.speech import clip_path
from tests.assets.levels import FULL_SCALE, decode, loudness, open_mixer, peak

CHAIN = [f"chain-{link}" for link in range(1, 11)]
CALLS = ("hello", "cheer", "oh", "win")
GROUPS = {
    -33: "focus step tick",
    -27: "click dead-end flip goodnight land shuffle slide smoke spin undo",
    -21: "beeps compost creak heartbeat hint lucky recycle refuse rummage so-close "
    "sticker tidy trash turn",
    -19: "complete fanfare incinerator medal thud",
}
LOUDNESS = {
    **{name: level for level, names in GROUPS.items() for name in names.split()},
    **{f"{animal}-{call}": -21 for animal in Animal for call in CALLS},
    **dict(zip(CHAIN, (-23, -23, -22, -20, -19, -17, -15, -15, -14, -14), strict=True)),
}
TUNES = ["title", "lullaby", *JourneyPlace]


def decode_all(folder):
    with open_mixer():
        return {path.stem: decode(path) for path in asset(folder).iterdir()}


@pytest.fixture(scope="module")
def sounds():
    return decode_all("sounds")


@pytest.fixture(scope="module")
def tunes():
    return decode_all("music")


def strength(samples, hertz):
    turn = -2j * math.pi * hertz / RATE
    return abs(sum(sample * cmath.exp(turn * i) for i, sample in enumerate(samples)))


def test_the_folders_hold_just_these_sounds_and_stay_small(sounds, tunes):
    assert (set(sounds), set(tunes)) == (set(LOUDNESS), set(TUNES))
    files = [*asset("sounds").iterdir(), *asset("music").iterdir()]
    assert sum(path.stat().st_size for path in files) < 2_500_000


@pytest.mark.parametrize("name", LOUDNESS)
def test_a_sound_matches_its_group_and_leaves_headroom(sounds, name):
    assert loudness(sounds[name]) == pytest.approx(LOUDNESS[name], abs=1)
    assert peak(sounds[name]) < -5


@pytest.mark.parametrize("name", LOUDNESS)
def test_an_effect_starts_promptly_and_has_no_click_at_either_end(sounds, name):
    effect = sounds[name]
    assert peak(effect[: RATE // 20]) > peak(effect) - 25
    assert peak([effect[0], effect[-1]]) < -45


def test_each_link_of_a_chain_is_the_next_note_of_the_scale(sounds):
    def semitones_above_a(name):
        start = sounds[name][: RATE // 10]
        return max(range(24), key=lambda step: strength(start, 440 * 2 ** (step / 12)))

    assert [semitones_above_a(name) for name in CHAIN] == [3, 5, 7, 8, 10, 12, 14, 15, 17, 19]


def test_a_chain_of_seven_rings_twice_as_long_as_one_of_three(sounds):
    assert len(sounds["chain-7"]) > 2 * len(sounds["chain-3"])


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_is_long_and_has_no_jump_or_gap_where_it_loops(tunes, name):
    assert len(tunes[name]) / RATE > 35
    end, start = tunes[name][-RATE // 50 :], tunes[name][: RATE // 50]
    assert abs(start[0] - end[-1]) <= max(abs(b - a) for a, b in itertools.pairwise(end))
    assert min(peak(end), peak(start)) > -45


def test_the_shout_over_the_fanfare_and_the_music_does_not_clip(sounds, tunes):
    with open_mixer():
        shout = decode(asset(f"{clip_path(SHOUT)}.ogg"))
    loudest = max(max(max(tune), -min(tune)) for tune in tunes.values())
    headroom = FULL_SCALE - MUSIC_DUCKED * loudest
    fanfare = [EFFECTS_DUCKED * sample for sample in sounds["fanfare"]]
    for start in range(0, RATE, RATE // 20):
        assert max(map(abs, map(operator.add, shout, fanfare[start:]))) < headroom
