import itertools
import shutil
import wave
from zipfile import ZipFile

import pygame
import pytest
from pygame import mixer

from supertrash import locate
from supertrash.locate import asset
from supertrash.scenes import routes
from supertrash.stage import audio as audio_module
from supertrash.stage.audio import (
    EFFECTS_DUCKED,
    FADE,
    MUSIC_DUCKED,
    REST_AFTER,
    RETRY_AFTER,
    STALE_AFTER,
    Audio,
)
from supertrash.stage.mixer import RATE
from supertrash.words.speech import PAUSE
from supertrash.words.sums import reading

SECONDS = {"short": 1, "middling": 2, "long": 9}
"""The lines that have clips here. Each is known by its length."""


class EndlessSound(mixer.Sound):
    def play(self):
        return super().play(loops=-1)


class EndlessChannel(mixer.Channel):
    def play(self, sound):
        super().play(sound, loops=-1)


@pytest.fixture
def assets(tmp_path, monkeypatch):
    """The mixer keeps real time, so nothing here ends by itself while a slow test looks on."""
    monkeypatch.setattr(mixer, "Sound", EndlessSound)
    monkeypatch.setattr(mixer, "Channel", EndlessChannel)
    for folder in "sounds", "music":
        shutil.copytree(asset(folder), tmp_path / folder)
    (tmp_path / "voice/en").mkdir(parents=True)
    for line, seconds in SECONDS.items():
        with wave.open(str(tmp_path / f"voice/en/{line}.ogg"), "wb") as clip:
            clip.setparams((1, 2, RATE, 0, "NONE", ""))
            clip.writeframes(bytes(2 * RATE * seconds))
    monkeypatch.setattr(locate, "asset", tmp_path.joinpath)
    monkeypatch.setattr(audio_module, "asset", tmp_path.joinpath)
    return tmp_path


@pytest.fixture
def audio(assets):
    audio = Audio()
    audio.open()
    yield audio
    audio.close()


def wait(audio, seconds=0.0):
    """Lets `seconds` pass, then lets the sound thread finish decoding, opening or closing."""
    audio.update(seconds)
    audio._worker.submit(int).result()
    audio.update(0)


def being_said():
    sound = mixer.Channel(0).get_sound()
    return sound and next(line for line, length in SECONDS.items() if length == sound.get_length())


def effects_playing():
    channels = map(mixer.Channel, range(1, mixer.get_num_channels()))
    return [channel.get_sound() for channel in channels if channel.get_busy()]


def use_everything(audio):
    audio.play("click")
    audio.say("Short")
    audio.say_next("Long")
    wait(audio, 0.1)
    audio.set_levels(1, 0.5, 1, muted=False)
    wait(audio, 0.1)


def test_a_line_is_said_from_its_voices_archive(audio, assets):
    shutil.make_archive(assets / "voice/en", "zip", assets / "voice/en")
    shutil.rmtree(assets / "voice/en")
    audio.say("Middling")
    wait(audio)
    assert being_said() == "middling"


@pytest.mark.parametrize("damaged", [False, True])
def test_a_line_that_its_archive_cannot_give_is_silent(audio, assets, damaged):
    shutil.rmtree(assets / "voice/en")
    ZipFile(assets / "voice/en.zip", "w").close()
    if damaged:
        (assets / "voice/en.zip").write_bytes(b"not an archive")
    audio.say("Middling")
    wait(audio)
    assert not audio.speaking


def test_no_device_is_opened_until_asked_for():
    audio = Audio()
    use_everything(audio)
    assert mixer.get_init() is None
    assert not audio.speaking


def test_with_no_device_everything_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    audio = Audio()
    audio.open()
    use_everything(audio)
    assert mixer.get_init() is None
    assert not audio.speaking
    audio.close()


@pytest.mark.parametrize(
    "first_call",
    [
        lambda audio: audio.play("click"),
        lambda audio: audio.play("thud"),
        lambda audio: audio.say("Long"),
        lambda audio: audio.hush(),
        lambda audio: audio.update(0.1),
        lambda audio: audio.set_levels(1, 1, 1, muted=True),
    ],
)
def test_a_device_that_goes_away_leaves_silence(audio, first_call):
    use_everything(audio)
    mixer.quit()
    first_call(audio)
    use_everything(audio)
    assert not audio.speaking


def test_it_can_be_closed_in_mid_line_and_opened_again(audio):
    audio.say("Long")
    audio.close()
    audio.open()
    audio.say("Short")
    wait(audio)
    assert being_said() == "short"


def test_damaged_files_do_not_silence_the_rest(assets):
    for name in ("music/title.opus", "sounds/click.opus", "voice/en/long.ogg"):
        (assets / name).write_bytes(b"OggS and then rubbish")
    audio = Audio()
    audio.open()
    audio.say("Long")
    audio.say_next("Middling")
    for name in ("click", "no-such-effect", "fanfare"):
        audio.play(name)
    wait(audio)
    wait(audio)
    assert (being_said(), len(effects_playing())) == ("middling", 1)
    audio.close()


def test_a_line_is_said_for_as_long_as_its_clip(audio):
    audio.say("Middling!")
    assert audio.speaking
    wait(audio)
    wait(audio, 1.9)
    assert (audio.speaking, being_said()) == (True, "middling")
    wait(audio, 0.2)
    assert not audio.speaking


@pytest.fixture
def parts_of_a_sum(assets):
    """Clips that each hold one level, so that their order can be seen."""
    for level, name in enumerate(["9--counting", "minus", "2--counting"], start=1):
        with wave.open(str(assets / f"voice/en/{name}.ogg"), "wb") as clip:
            clip.setparams((1, 2, RATE, 0, "NONE", ""))
            clip.writeframes(bytes([level, 0]) * (RATE // 2))


def test_a_question_is_read_as_one_line_with_pauses_between_its_clips(audio, parts_of_a_sum):
    audio.say(reading("9 - 2"))
    wait(audio)
    samples = mixer.Channel(0).get_sound().get_raw()[::2]
    runs = [(level, len(list(run)) / RATE) for level, run in itertools.groupby(samples)]
    assert runs == [(1, 0.5), (0, PAUSE), (2, 0.5), (0, PAUSE), (3, 0.5)]
    wait(audio, 1.5)
    assert audio.speaking


def test_a_question_that_lacks_a_clip_is_not_read_in_part(audio, parts_of_a_sum):
    audio.say(reading("9 - 3"))
    wait(audio)
    assert (audio.speaking, being_said()) == (False, None)


def test_only_the_newest_of_a_flurry_of_lines_is_said(audio):
    for line in ["Long", "Short"] * 20 + ["Middling"]:
        audio.say(line)
    wait(audio)
    assert being_said() == "middling"
    wait(audio, 2.1)
    assert not audio.speaking


def test_a_line_with_no_clip_cuts_off_the_last_and_is_silent(audio):
    audio.say("Long")
    wait(audio)
    audio.say("Never recorded")
    wait(audio)
    assert (audio.speaking, being_said()) == (False, None)


def test_only_the_newest_waiting_line_follows(audio):
    for line in ("Short", "Long", "Middling"):
        audio.say_next(line)
    wait(audio)
    assert being_said() == "short"
    wait(audio, 1.1)
    assert being_said() == "middling"
    wait(audio, 2.1)
    assert not audio.speaking


def test_a_line_that_waits_too_long_is_dropped(audio):
    audio.say("Long")
    wait(audio)
    wait(audio, SECONDS["long"] - STALE_AFTER - 0.1)
    audio.say_next("Short")
    wait(audio, STALE_AFTER + 0.2)
    assert not audio.speaking


@pytest.mark.parametrize("interrupt", [Audio.hush, lambda audio: audio.say("Short")])
def test_an_interruption_drops_the_waiting_line(audio, interrupt):
    audio.say("Short")
    audio.say_next("Long")
    interrupt(audio)
    wait(audio)
    wait(audio, 1.1)
    assert not audio.speaking


def test_music_and_effects_duck_under_the_voice_and_come_back(audio):
    def volumes():
        return [mixer.music.get_volume(), *(each.get_volume() for each in effects_playing())]

    audio.set_levels(1, 0.5, 1, muted=False)
    audio.play("fanfare")
    audio.say("Short")
    wait(audio)
    wait(audio, 0.1)
    audio.play("medal")
    wait(audio)
    assert volumes() == pytest.approx([0.5 * MUSIC_DUCKED, *2 * [EFFECTS_DUCKED]], abs=0.01)
    wait(audio, 1)
    assert volumes() == [0.5, 1, 1]


@pytest.fixture
def tunes_started(monkeypatch):
    started, load = [], mixer.music.load
    monkeypatch.setattr(mixer.music, "load", lambda path: (started.append(path.stem), load(path)))
    return started


def test_one_tune_fades_out_before_the_next_begins(audio, tunes_started):
    audio.set_tune("yard")
    audio.update(FADE / 2)
    assert (tunes_started, mixer.music.get_volume()) == ([], 0.5)
    for _ in range(3):
        audio.update(FADE / 2)
    assert (tunes_started, mixer.music.get_volume(), mixer.music.get_busy()) == (["yard"], 1, True)


def test_a_tune_that_is_wanted_again_in_mid_fade_plays_on(audio, tunes_started):
    for tune in "yard", "title":
        audio.set_tune(tune)
        audio.update(FADE / 2)
    assert (tunes_started, mixer.music.get_volume()) == ([], 1)


def test_the_top_scene_chooses_the_tune_unless_it_is_an_overlay(driver, audio, tunes_started):
    driver.app.audio = audio
    driver.scene.tune = "beach"
    driver.router.push(routes.Oops(None))
    for driver.scene.overlay, started in (True, ["beach"]), (False, ["beach", "title"]):
        driver.step(2 * FADE)
        assert tunes_started == started


@pytest.mark.parametrize(
    "touch",
    [
        lambda audio: audio.handle(pygame.Event(pygame.MOUSEMOTION)),
        lambda audio: audio.play("fanfare"),
    ],
)
def test_left_alone_it_fades_and_closes_the_device_until_the_next_touch(audio, touch):
    wait(audio, REST_AFTER - 5)
    touch(audio)
    wait(audio, REST_AFTER - 1)
    assert 0 < mixer.music.get_volume() < 0.5
    for seconds in 1, 10 * RETRY_AFTER:
        audio.handle(pygame.Event(pygame.WINDOWEXPOSED))
        wait(audio, seconds)
        assert mixer.get_init() is None
    touch(audio)
    wait(audio, 0)
    assert (mixer.music.get_busy(), mixer.music.get_volume()) == (True, 1)


def test_a_reminder_does_not_put_off_the_rest_but_a_line_does_end_one(audio):
    wait(audio, 10)
    audio.say("Short")
    wait(audio, 1)
    wait(audio, REST_AFTER - 11)
    wait(audio, 1)
    assert mixer.get_init() is None
    audio.say("Long")
    wait(audio)
    assert being_said() == "long"


def test_what_ends_a_rest_is_heard(audio):
    wait(audio, REST_AFTER)
    audio.play("fanfare")
    audio.say("Long")
    wait(audio)
    assert (being_said(), len(effects_playing())) == ("long", 1)


def test_only_the_latest_effects_stay_in_memory(audio):
    names = [path.stem for path in asset("sounds").iterdir()][:30]
    for name in names:
        audio.play(name)
    wait(audio)
    assert list(audio._effects.kept) == names[-24:]


def test_levels_reach_sounds_that_are_playing(audio):
    audio.play("fanfare")
    audio.say("Long")
    wait(audio)
    audio.set_levels(0.25, 1, 0.75, muted=False)
    assert [effect.get_volume() for effect in effects_playing()] == [0.25]
    assert mixer.Channel(0).get_volume() == 0.75


def test_muting_silences_everything(audio):
    audio.play("fanfare")
    audio.say("Long")
    wait(audio)
    audio.set_levels(1, 1, 1, muted=True)
    audio.play("medal")
    audio.say("Short")
    wait(audio)
    assert [effect.get_volume() for effect in effects_playing()] == [0]
    assert (audio.speaking, being_said(), mixer.music.get_busy()) == (False, None, False)


def test_the_music_stops_while_it_cannot_be_heard(assets):
    audio = Audio()
    audio.set_levels(1, 0, 1, muted=False)
    audio.open()
    assert not mixer.music.get_busy()
    audio.set_levels(1, 0.5, 1, muted=False)
    assert mixer.music.get_busy()
    audio.close()


def test_copies_of_an_effect_do_not_start_together(audio):
    audio.play("fanfare")
    wait(audio)
    audio.play("fanfare")
    assert len(effects_playing()) == 1
    audio.update(0.05)
    audio.play("fanfare")
    assert len(effects_playing()) == 2


def test_a_crowd_of_effects_leaves_the_voice_alone(audio):
    audio.say("Long")
    wait(audio)
    for _ in range(30):
        audio.play("fanfare")
        wait(audio, 0.05)
    assert being_said() == "long"


def removal(which=1, iscapture=0):
    return pygame.Event(pygame.AUDIODEVICEREMOVED, which=which, iscapture=iscapture)


def test_a_lost_device_is_opened_again_at_the_same_levels(audio):
    audio.set_levels(1, 0.5, 1, muted=False)
    audio.handle(removal())
    wait(audio, 0)
    assert mixer.get_init() is None
    wait(audio, RETRY_AFTER)
    audio.play("fanfare")
    wait(audio)
    assert (mixer.music.get_busy(), mixer.music.get_volume()) == (True, 0.5)
    assert len(effects_playing()) == 1


@pytest.mark.parametrize("event", [removal(which=0), removal(iscapture=1)])
def test_unplugging_another_device_changes_nothing(audio, event):
    audio.handle(event)
    wait(audio, 0)
    assert mixer.music.get_busy()


def test_a_missing_device_is_tried_seldom_and_only_while_sound_is_wanted(monkeypatch):
    tries = []
    monkeypatch.setattr(audio_module, "open_mixer", lambda: bool(tries.append(1)))
    audio = Audio()
    audio.open()
    for muted in False, True:
        audio.set_levels(1, 1, 1, muted)
        for _ in range(8):
            wait(audio, RETRY_AFTER / 4)
        assert len(tries) == 3
    audio.close()


def test_a_missing_device_is_found_out_without_holding_the_gil(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    monkeypatch.setattr(mixer, "init", lambda *_, **__: pytest.fail("mixer.init holds the GIL"))
    assert not audio_module.open_mixer()


def test_a_minimised_game_is_silent_until_it_is_back(driver, audio):
    driver.app.audio = audio
    audio.set_levels(0.25, 0.5, 1, muted=False)
    audio.play("fanfare")
    audio.say("Long")
    wait(audio)
    driver.post(pygame.WINDOWMINIMIZED)
    driver.step()
    use_everything(audio)
    assert [effect.get_volume() for effect in effects_playing()] == [0]
    assert (being_said(), mixer.music.get_busy()) == (None, False)
    driver.post(pygame.WINDOWRESTORED)
    driver.step(1)
    assert (mixer.music.get_busy(), mixer.music.get_volume()) == (True, 0.5)


def test_no_sound_is_left_to_end_while_the_mixer_quits(audio, monkeypatch):
    """That deadlock has too narrow an opening for a stress test to find."""
    busy, quit_ = [], mixer.quit
    monkeypatch.setattr(mixer, "quit", lambda: (busy.append(mixer.get_busy()), quit_()))
    audio.play("fanfare")
    wait(audio)
    audio.close()
    assert busy == [False]
