"""If a clip is missing or stale, run assets/make_voice.py and then assets/check_numbers.py."""

import json
from pathlib import Path

import pytest
from synth.numerals import QUESTIONS, numbers_in, recordings

from supertrash.locate import asset
from supertrash.stage.mixer import RATE
from supertrash.words.languages import available_languages, set_language
from supertrash.words.names import ANIMALS, NUMBER, SHOUT
from supertrash.words.speech import VALUES, clip_name, spoken_lines, voice_of
from supertrash.words.sums import COUNT, JOINERS
from tests.assets.levels import decode, loudness, open_mixer, peak

HEARD = Path(__file__).parents[2] / "assets" / "heard"
VOICED = {
    voice_of(code): code
    for code in reversed(available_languages())
    if asset(f"voice/{voice_of(code)}").exists()
}
"""Each voice, and the language that it was recorded from."""
SAMPLE = 60
"""How many of a voice's clips are decoded: one script sets the level of them all."""
UNCONFIRMED = {"fr": {"solve-ten-puzzles"}}
"""The recordings whose numbers are still misheard after retakes. docs/sound.md lists them too."""


@pytest.fixture(scope="module", params=sorted(VOICED))
def voice(request):
    return request.param


@pytest.fixture(scope="module")
def files(voice):
    return sorted(asset(f"voice/{voice}").iterdir())


@pytest.fixture(scope="module")
def clips(files):
    with open_mixer():
        return {path.stem: decode(path) for path in files[:: max(1, len(files) // SAMPLE)]}


@pytest.fixture(scope="module")
def ledger(voice):
    """For each clip, what it says, what it was misheard as if it was, and how many takes it had."""
    return json.loads((HEARD / f"{voice}.json").read_bytes())


@pytest.fixture(scope="module")
def checks(voice):
    """For each recording with a number: its digest, what was heard, who confirmed it, failures."""
    return json.loads((HEARD / "numbers" / f"{voice}.json").read_bytes())


def test_each_language_that_ships_has_a_voice():
    assert set(VOICED) >= {"en", "es", "fr", "it", "pt"}


def test_every_spoken_line_has_a_clip_and_none_is_stale(files):
    assert {path.stem for path in files} == set(map(clip_name, spoken_lines()))


def test_the_clips_say_todays_lines(voice, ledger):
    set_language(VOICED[voice])
    lines = {clip_name(line): line.said for line in spoken_lines() if line != SHOUT}
    assert lines.items() - {(name, said) for name, (said, _, _) in ledger.items()} == set()


def test_19_clips_in_20_were_heard_right(ledger):
    assert sum(misheard is None for _, misheard, _ in ledger.values()) >= 0.95 * len(ledger)


def test_every_number_and_animal_was_heard_right(ledger):
    lines = [*ANIMALS.values(), *(NUMBER.format(number=each) for each in VALUES["number"])]
    assert [ledger[name] for name in map(clip_name, lines) if ledger[name][1] is not None] == []


def test_every_recording_with_a_number_was_checked_as_it_is_now(voice, checks):
    set_language(VOICED[voice])
    digests = {name: each.digest for name, each in recordings(voice).items()}
    assert {name: digest for name, (digest, *_) in checks.items()} == digests


def test_a_recogniser_that_chose_no_take_heard_every_other_number_right(voice, checks):
    failed = {name for name, (_, _, confirmed_by, _) in checks.items() if not confirmed_by}
    assert failed == UNCONFIRMED.get(voice, set())


def test_the_checked_questions_have_every_joiner_and_number():
    assert {each for text in QUESTIONS for each in numbers_in(text, "en")} == set(range(21))
    assert {text.strip("0123456789 ") for text in QUESTIONS} == set(JOINERS)


@pytest.mark.parametrize(
    ("code", "text", "numbers"),
    [
        ("en", "Sixteen, then your 6. Someone's tense.", [16, 6]),
        ("en", "thirty-two", [30, 2]),
        ("es", "Dieciséis menos seis", [16, 6]),
        ("fr", "dix-sept moins sept, quatre-vingt-dix", [17, 7, 90]),
        ("it", "tredici più tre", [13, 3]),
        ("pt", "Duas cartas e dois 10", [2, 2, 10]),
    ],
)
def test_numbers_are_found_in_digits_and_in_words(code, text, numbers):
    assert numbers_in(text, code) == numbers


def test_the_voice_counts_to_ten_at_about_two_numbers_a_second(voice):
    names = (clip_name(COUNT.format(value=each)) for each in range(1, 11))
    with open_mixer():
        assert sum(len(decode(asset(f"voice/{voice}/{name}.ogg"))) for name in names) < 6 * RATE


def test_clips_are_opus(files):
    assert [path.name for path in files if b"OpusHead" not in path.read_bytes()[:64]] == []


def test_clips_are_level_matched_and_unclipped(clips):
    assert [name for name, clip in clips.items() if not -22 < loudness(clip) < -14] == []
    assert [name for name, clip in clips.items() if peak(clip) > -2] == []


def test_clips_have_no_silence_at_either_end(clips):
    edge = RATE * 15 // 100  # A tenth of a second, and the lead-in that the encoder needs.
    assert [
        n for n, clip in clips.items() if min(peak(clip[:edge]), peak(clip[-edge:])) < -55
    ] == []


def test_names_leave_room_for_a_folder_in_a_windows_path(files):
    assert [path.stem for path in files if len(path.stem) > 150] == []
