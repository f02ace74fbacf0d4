import cmath
import itertools
import math
import operator

import pytest

from supertrash.locate import asset
from supertrash.stage.audio import DUCKED
from supertrash.stage.sound_device import RATE
from supertrash.words.names import SHOUT
from supertrash.words.speech import clip_path
from tests.assets.levels import FULL_SCALE, decode, loudness, open_mixer, peak

CHAIN = [f"chain-{link}" for link in range(1, 11)]
GROUPS = {
    -33: "focus tick",
    -27: "click flip land shuffle slide smoke spin undo",
    -22: "music",
    -21: "beeps compost creak heartbeat hint recycle refuse rummage trash turn " + " ".join(CHAIN),
    -19: "award complete fanfare incinerator thud",
}
LOUDNESS = {name: level for level, names in GROUPS.items() for name in names.split()}
EFFECTS = sorted(set(LOUDNESS) - {"music"})


@pytest.fixture(scope="module")
def sounds():
    with open_mixer():
        return {path.stem: decode(path) for path in asset("sounds").iterdir()}


def strength(samples, hertz):
    turn = -2j * math.pi * hertz / RATE
    return abs(sum(sample * cmath.exp(turn * i) for i, sample in enumerate(samples)))


def test_the_folder_holds_just_these_sounds(sounds):
    assert set(sounds) == set(LOUDNESS)


@pytest.mark.parametrize("name", LOUDNESS)
def test_a_sound_matches_its_group_and_leaves_headroom(sounds, name):
    assert loudness(sounds[name]) == pytest.approx(LOUDNESS[name], abs=1)
    assert peak(sounds[name]) < -6


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_starts_promptly_and_has_no_click_at_either_end(sounds, name):
    effect = sounds[name]
    assert peak(effect[: RATE // 20]) > peak(effect) - 25
    assert peak([effect[0], effect[-1]]) < -45


def test_each_link_of_a_chain_is_the_next_note_of_the_scale(sounds):
    def semitones_above_a(name):
        start = sounds[name][: RATE // 10]
        return max(range(24), key=lambda step: strength(start, 440 * 2 ** (step / 12)))

    assert [semitones_above_a(name) for name in CHAIN] == [3, 5, 7, 8, 10, 12, 14, 15, 17, 19]


def test_the_music_is_a_small_loop_of_nearly_a_minute(sounds):
    assert 45 <= len(sounds["music"]) / RATE <= 60
    assert asset("sounds/music.ogg").stat().st_size < 450_000


def test_the_music_has_no_jump_or_gap_where_it_loops(sounds):
    end, start = sounds["music"][-RATE // 50 :], sounds["music"][: RATE // 50]
    assert abs(start[0] - end[-1]) <= max(abs(b - a) for a, b in itertools.pairwise(end))
    assert min(peak(end), peak(start)) > -45


def test_the_shout_over_the_fanfare_and_the_music_does_not_clip(sounds):
    with open_mixer():
        shout = decode(asset(f"{clip_path(SHOUT)}.ogg"))
    headroom = FULL_SCALE - DUCKED * max(map(abs, sounds["music"]))
    for start in range(0, RATE, RATE // 20):
        assert max(map(abs, map(operator.add, shout, sounds["fanfare"][start:]))) < headroom
