"""What any screen shows to assistive technology, and what it lets that do."""

import sys
from collections import Counter, deque
from types import SimpleNamespace
from unittest import mock

import accesskit
import pygame
import pytest

from supertrash.game import Game
from supertrash.scenes import routes
from supertrash.stage import audio
from supertrash.stage.audio import Announcer
from supertrash.stage.reader import adapter, screen_reader
from supertrash.stage.reader.tree import NEWS, Item, ItemKind, Request, Verb, plain
from supertrash.stage.ui import Role
from supertrash.stage.window import Window
from supertrash.words import access, menus
from tests.scenes import tour
from tests.scenes.reader.listener import Listener
from tests.scenes.table.sitting import Sitting


@pytest.fixture
def listener(driver):
    with driver.undrawn():
        yield Listener(driver)


def test_every_screen_shows_its_focus_and_a_label_for_each_control_unique_in_its_group(
    driver, listener, tmp_path, monkeypatch
):
    tour.bundle_a_licence(tmp_path, monkeypatch)
    monkeypatch.setattr(accesskit, "unix", mock.Mock(), raising=False)
    monkeypatch.setattr(adapter, "sys", SimpleNamespace(platform="linux"))
    real, seen, faults = adapter.Adapter(0, deque()), set(), []
    for name in tour.every_screen(driver, crowded=True):
        scene = driver.scene
        seen.add(type(scene))
        shown = [item.label for item in listener.items if item.pressable]
        assert sorted(shown) == sorted(plain(each.label) for each in scene.controls), name
        assert listener.focused.label == plain(scene.focused.label), name
        for group in listener.items:
            labels = Counter(item.label for item in listener.members(group) if item.pressable)
            twins = [label for label in labels if labels[label] > 1 or not label]
            # Spots whose numbers are hidden share a label, and the listener counts along them.
            is_counted = name == "a question of order"
            faults += [(name, each) for each in twins if not (is_counted and "'s spot: " in each)]
        real.update(dict(enumerate(listener.items)), 0)  # AccessKit takes every kind of item.
    assert faults == []
    assert tour.screen_classes() - seen == set()


def test_controls_have_a_role_a_value_and_a_group(driver, listener):
    driver.open(routes.EditSettings())
    driver.step()
    music, motion = listener.item("Music"), listener.item("Less motion")
    assert (music.role, music.value, music.most) == (Role.SLIDER, 4, 10)
    assert (motion.role, motion.value) == (Role.SWITCH, False)
    speeds = {item.label: item for item in listener.items if item.children}["Speed for bots"]
    chosen = [item.label for item in listener.members(speeds) if item.value]
    assert (speeds.role, chosen) == (ItemKind.GROUP, ["Normal"])


def test_a_slider_is_set_and_stepped(driver, listener):
    driver.open(routes.EditSettings())
    driver.step()
    for verb, value, level in (
        (Verb.SET, 7.2, 7),
        (Verb.STEP, -1, 6),
        (Verb.SET, "loud", 6),
        (Verb.SET, float("inf"), 10),
        (Verb.SET, float("nan"), 0),
    ):
        listener.ask(verb, "Music", value)
        assert listener.focused.value == level == round(driver.services.settings.music * 10)


def test_a_field_is_filled_outright_or_by_its_letters(driver, listener):
    typed = []
    driver.open(routes.LetterBoard(access.LETTERS, "", 4, typed.append))
    driver.step()
    listener.ask(Verb.SET, "Letters", "Zoë")
    listener.press("y")
    listener.press("y")
    assert listener.item("Letters").value == typed[-1] == "Zoëy"


def test_a_late_request_does_nothing_on_the_next_screen(driver, listener):
    request = Request(Verb.PRESS, listener.number_of("Grown-ups"))
    driver.app.reader.inbox.extend([request, request])
    driver.step()
    driver.app.reader.inbox.append(request)
    driver.step()
    assert len(driver.router.scenes) == 2


def test_a_notice_is_read_once_and_again_when_asked_for(driver, listener):
    listener.heard()
    driver.services.tell(menus.CRASHED)
    driver.wait(1)
    assert listener.heard() == "OK Oops! Something went wrong. Your game is safe."
    for _ in range(2):
        driver.press(pygame.K_l)
        assert listener.heard() == "Oops! Something went wrong. Your game is safe."


def test_with_live_regions_news_stays_off_the_focus(driver, listener):
    listener.has_live_regions = True
    driver.services.tell(menus.NOT_SAVED)
    driver.step()
    assert (listener.news, listener.focused.description) == (str(menus.NOT_SAVED), "")


def test_nothing_is_built_while_the_service_is_off_or_nothing_changes(driver, listener):
    with mock.patch.object(screen_reader, "outline", wraps=screen_reader.outline) as outline:
        driver.wait(1)
        driver.app.reader.inbox.append(False)
        driver.click("grown-ups")
        assert outline.call_count == 0
        driver.app.reader.inbox.append(True)
        driver.step()
        assert listener.item("Settings")


@pytest.fixture
def voice_speaks(driver, monkeypatch):
    """With the service on, says whether the voice speaks while a reader is running or not."""
    monkeypatch.setattr(screen_reader, "ASK_AGAIN_AFTER", 0)
    listener = Listener(driver)

    def speaks(*, reader):
        listener.is_running = reader
        driver.step()
        driver.audio.say(menus.OK)
        driver.wait(1)
        voice = audio.Audio()
        voice.announcer, voice._waking, voice._worker = driver.audio.announcer, True, mock.Mock()
        voice.say(menus.OK)
        return voice.speaking

    return speaks


def test_the_voice_gives_way_only_for_as_long_as_a_reader_runs(driver, voice_speaks):
    Sitting.at(driver, Game.new(seed=1))
    for reader in False, True, False:
        driver.press(pygame.K_t)
        assert voice_speaks(reader=reader) is not reader


def test_a_family_can_keep_both_voices(driver, voice_speaks):
    driver.open(routes.EditControls())
    driver.click("voice_with_reader")
    assert voice_speaks(reader=True)


@pytest.mark.parametrize(("flag", "mutex"), [(0, 0), (1, 0), (0, 44)])
def test_on_windows_narrator_is_known_by_its_mutex(monkeypatch, flag, mutex):
    def get_flag(_action, _size, result, _flags):
        result._obj.value = flag

    system = mock.Mock()
    system.user32.SystemParametersInfoW, system.kernel32.OpenMutexW.return_value = get_flag, mutex
    monkeypatch.setattr(adapter.ctypes, "windll", system, raising=False)
    monkeypatch.setattr(adapter, "sys", SimpleNamespace(platform="win32"))
    assert adapter.is_reader_running() is bool(flag or mutex)
    assert system.kernel32.CloseHandle.call_args_list == [mock.call(mutex)] * bool(mutex)


def test_a_double_press_does_not_reach_the_next_screen(driver, listener):
    driver.open(routes.EditSettings())
    driver.step()
    listener.press("Controls")
    gate = driver.scene
    listener.press("Cancel")
    assert driver.scene is gate
    driver.wait(0.5)
    listener.press("Cancel")
    assert driver.scene is not gate


def test_the_game_runs_on_where_accesskit_cannot_load(driver, monkeypatch):
    monkeypatch.delitem(sys.modules, adapter.__name__)
    monkeypatch.setitem(sys.modules, "accesskit", None)
    driver.app.reader.connect(1)
    driver.click("grown-ups")
    assert (driver.app.reader.adapter, str(driver.scene.name)) == (None, "Grown-ups")


@pytest.mark.parametrize(("system", "module"), [("win32", "windows"), ("darwin", "macos")])
def test_windows_and_macos_get_their_own_adapters(monkeypatch, system, module):
    native = mock.Mock()
    monkeypatch.setattr(accesskit, module, native, raising=False)
    monkeypatch.setattr(adapter, "sys", SimpleNamespace(platform=system))
    reader = screen_reader.ScreenReader(Announcer())
    reader.connect(77)
    make = native.SubclassingAdapter if system == "win32" else native.SubclassingAdapter.for_window
    handle, activate, act = make.call_args.args
    assert (handle, activate()) == (77, None)
    act(SimpleNamespace(action=accesskit.Action.CLICK, target=5, data=None))
    assert list(reader.inbox) == [True, Request(Verb.PRESS, 5)]
    reader.adapter.update({NEWS: Item(ItemKind.NEWS, "Hello")}, 0)
    update = make.return_value.update_if_active
    assert update.call_args.args[0]().nodes[0][1].live == accesskit.Live.POLITE
    update.return_value.raise_events.assert_called_once()


def test_a_window_can_be_adapted_before_it_is_shown(monkeypatch):
    made = mock.Mock(wraps=pygame.Window)
    monkeypatch.setattr(pygame, "Window", made)
    handles = []
    Window("Test", None, before_showing=handles.append).close()
    assert made.call_args.kwargs["hidden"]
    assert len(handles) == 1


def test_a_choice_says_that_it_is_selected(driver, listener):
    driver.open(routes.EditSettings())
    driver.step()
    listener.ask(Verb.FOCUS, "Fast")
    listener.heard()
    driver.press(pygame.K_SPACE)
    assert listener.heard() == "Selected."
