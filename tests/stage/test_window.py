"""How large the window opens, and what it may be called."""

import ctypes
import os
import struct
import sys

import pygame
import pytest

from supertrash.stage.window import Window, opening_size
from tests.driver import Driver


@pytest.mark.parametrize("desktop", [(1366, 768), (1920, 1080), (3840, 2160), (1200, 1920)])
def test_the_first_window_fills_most_of_the_desktop_and_leaves_room_for_its_title(desktop):
    width, height = opening_size(None, desktop)
    assert 0.8 * desktop[0] <= width <= desktop[0]
    assert 0.8 * desktop[1] <= height <= desktop[1] - 80


def test_a_remembered_size_is_used_only_if_it_still_fits():
    desktop = 1920, 1080
    assert opening_size((1300, 700), desktop) == (1300, 700)
    assert opening_size((2560, 1440), desktop) == (desktop[0], int(desktop[1] * 0.93))
    assert opening_size((10, 10), desktop) == (1024, 600)


def test_any_name_is_safe_in_the_title(director):
    director.window.set_title("Zoë\0\n\ud800 😀")
    assert director.window.title == "Zoë 😀"


def test_a_maximised_window_is_remembered_with_the_size_that_it_had(home):
    driver = Driver(home, (1024, 640))
    driver.resize((1600, 900))
    for kind in pygame.WINDOWMAXIMIZED, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED:
        driver.post(kind)
    driver.step()
    driver.close()
    settings = driver.services.settings
    assert (settings.window, settings.maximised) == ((1024, 640), True)


def test_a_name_keeps_its_spaces_and_joiners_in_the_title(director):
    director.window.set_title("Mary\xa0Jo 👩\u200d🚀\x1b")
    assert director.window.title == "Mary\xa0Jo 👩\u200d🚀"


@pytest.mark.parametrize("desktop", [(768, 1366), (800, 600), (640, 480), (1024, 600)])
@pytest.mark.parametrize("remembered", [None, (10, 10), (2560, 1440)])
def test_the_window_fits_a_small_desktop(desktop, remembered):
    width, height = opening_size(remembered, desktop)
    assert 0.9 * desktop[0] <= width <= desktop[0]
    assert 400 <= height <= desktop[1] - 30


def test_the_screen_may_sleep(director):
    assert pygame.display.get_allow_screensaver()


def test_coming_back_from_the_task_bar_is_not_taken_for_leaving_maximised(driver):
    window = driver.app.window
    driver.post(pygame.WINDOWMAXIMIZED)
    driver.resize((1600, 900))
    for kind in "MINIMIZED", "RESTORED", "MAXIMIZED", "RESTORED":  # As sent under Openbox.
        driver.post(getattr(pygame, f"WINDOW{kind}"))
    driver.step()
    assert (window.restored_size, window.maximised) == ((1280, 720), True)
    driver.resize((1100, 700))  # No event says that it has been restored.
    assert (window.restored_size, window.maximised) == ((1100, 700), False)


def test_a_window_that_opened_maximised_is_remembered_as_restored_once_it_is(director):
    window = Window("", (1100, 700), maximised=True)
    for size, kind in ((1600, 900), pygame.WINDOWSIZECHANGED), ((1100, 700), pygame.WINDOWRESTORED):
        window.resize(size)  # X11 does not say that it was maximised.
        window.follow(pygame.Event(kind))
    window.close()
    assert (window.restored_size, window.maximised) == ((1100, 700), False)


def drop(kind, name):
    """Queues a drop as SDL does: pygame can post only what it can encode."""
    sdl = ctypes.CDLL(pygame.event.__file__)
    sdl.SDL_strdup.restype = ctypes.c_void_p
    sdl.SDL_PushEvent(struct.pack("IIP", kind, 0, sdl.SDL_strdup(name)).ljust(56, b"\0"))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_drop_that_is_not_utf8_keeps_its_name_and_loses_no_other_event(driver):
    driver.post(pygame.KEYDOWN, key=pygame.K_a)
    drop(pygame.DROPFILE, b"caf\xe9.json")
    drop(pygame.DROPTEXT, b"caf\xe9")
    drop(pygame.DROPFILE, b"tea.json")
    driver.post(pygame.KEYUP, key=pygame.K_a)
    down, first, second, up = driver.app.window.events()
    assert (down.type, up.type) == (pygame.KEYDOWN, pygame.KEYUP)
    assert (os.fsencode(first.file), second.file) == (b"caf\xe9.json", "tea.json")
