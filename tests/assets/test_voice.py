"""If a clip is missing or stale, run `uv run assets/make_voice.py CODE`."""

import json
from pathlib import Path

import pytest

from supertrash.locate import asset
from supertrash.stage.sound_device import RATE
from supertrash.words.languages import available_languages, set_language
from supertrash.words.names import SHOUT
from supertrash.words.speech import clip_name, spoken_lines, voice_of
from tests.assets.levels import decode, loudness, open_mixer, peak

HEARD = Path(__file__).parents[2] / "assets" / "heard"
VOICED = {
    voice_of(code): code
    for code in reversed(available_languages())
    if asset(f"voice/{voice_of(code)}").exists()
}
"""Each voice, and the language that it was recorded from."""


@pytest.fixture(scope="module", params=sorted(VOICED))
def voice(request):
    return request.param


@pytest.fixture(scope="module")
def clips(voice):
    with open_mixer():
        return {path.stem: decode(path) for path in asset(f"voice/{voice}").iterdir()}


@pytest.mark.complete
def test_every_spoken_line_has_a_clip_and_none_is_stale(clips):
    assert set(clips) == set(map(clip_name, spoken_lines()))


@pytest.mark.complete
def test_the_clips_say_todays_lines_and_19_in_20_were_heard_right(voice):
    set_language(VOICED[voice])
    entries = json.loads((HEARD / f"{voice}.json").read_bytes())
    lines = {clip_name(line): line.said for line in spoken_lines() if line != SHOUT}
    assert lines.items() - {(name, said) for name, (said, _, _) in entries.items()} == set()
    assert sum(misheard is None for _, misheard, _ in entries.values()) >= 0.95 * len(entries)


def test_clips_are_opus(voice):
    files = asset(f"voice/{voice}").iterdir()
    assert [path.name for path in files if b"OpusHead" not in path.read_bytes()[:64]] == []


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
