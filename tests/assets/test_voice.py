"""If a clip is missing or stale, run `uv run assets/make_voice.py`."""

import pytest

from supertrash.locate import asset
from supertrash.stage.sound_device import RATE
from supertrash.words.speech import clip_name, spoken_lines
from tests.assets.levels import decode, loudness, open_mixer, peak


@pytest.fixture(scope="module")
def clips():
    with open_mixer():
        return {path.stem: decode(path) for path in asset("voice/en").iterdir()}


@pytest.mark.complete
def test_every_spoken_line_has_a_clip(clips):
    assert [line for line in spoken_lines() if clip_name(line) not in clips] == []


@pytest.mark.complete
def test_no_clip_is_stale(clips):
    assert set(clips) - set(map(clip_name, spoken_lines())) == set()


def test_clips_are_level_matched_and_unclipped(clips):
    assert [name for name, clip in clips.items() if not -22 < loudness(clip) < -14] == []
    assert [name for name, clip in clips.items() if peak(clip) > -2] == []


def test_clips_have_no_silence_at_either_end(clips):
    edge = RATE // 10
    assert [
        n for n, clip in clips.items() if min(peak(clip[:edge]), peak(clip[-edge:])) < -55
    ] == []


def test_names_leave_room_for_a_folder_in_a_windows_path(clips):
    assert [name for name in clips if len(name) > 150] == []
