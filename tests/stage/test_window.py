"""Where the window opens, and what it may be called."""

import ctypes
import os
import struct
import sys

import pygame
import pytest
from pygame import Rect

from supertrash.stage import window as desktop
from supertrash.stage.window import Window, opening_place, smallest_size
from tests.driver import Driver, resize

MAIN, LEFT = Rect(0, 0, 1920, 1040), Rect(-1366, 200, 1366, 768)


@pytest.mark.parametrize("size", [(1366, 728), (1280, 752), (1536, 816), (800, 600), (640, 480)])
def test_the_first_window_fills_a_small_screen_but_for_its_frame(size):
    area = Rect((0, 25), size)
    place = opening_place(None, None, [area])
    assert area.contains(place.inflate(4, 4).union(place.move(0, -32)))
    assert place.width >= area.width - 10
    assert place.height >= area.height - 40


@pytest.mark.parametrize("size", [(1920, 1080), (3840, 2160), (1200, 1920)])
def test_the_first_window_fills_most_of_a_large_screen(size):
    area = Rect((0, 0), size)
    place = opening_place(None, None, [area])
    assert area.contains(place.move(0, -32))
    assert place.contains(area.scale_by(0.8))


def test_a_remembered_size_is_used_as_far_as_it_fits():
    assert opening_place((1300, 700), None, [MAIN]).size == (1300, 700)
    assert opening_place((2560, 1440), (0, 0), [MAIN]).size == (1912, 1000)
    assert opening_place((10, 10), None, [MAIN]).size == (1024, 600)


@pytest.mark.parametrize("position", [(40, 60), (-1300, 300)])
def test_the_window_reopens_where_it_was_left(position):
    assert opening_place((1100, 640), position, [MAIN, LEFT]) == Rect(position, (1100, 640))


@pytest.mark.parametrize("position", [(-1300, 300), (-32000, -32000), (2**63, 0), (1400, 30)])
@pytest.mark.parametrize("size", [(1100, 640), (-5, 2**63)])
def test_a_place_that_is_on_no_screen_gives_way_to_the_middle(size, position):
    place = opening_place(size, position, [MAIN])
    assert MAIN.contains(place)
    assert abs(place.centerx - MAIN.centerx) <= 1 or size[0] < 0


def test_the_title_bar_is_never_reopened_out_of_reach():
    assert opening_place((1100, 640), (1000, -100), [MAIN]).topleft == (816, 36)


def test_the_least_window_fits_a_screen_that_is_turned_upright():
    assert smallest_size([Rect(0, 0, 1366, 768)])[0] < 768


def test_the_window_shrinks_to_a_screen_that_has_changed_and_only_then(director, monkeypatch):
    window, upright = director.window, Rect(0, 0, 768, 1366)
    window.keep_on_screen()
    assert window.bounds.size == (1280, 720)
    monkeypatch.setattr(desktop, "work_areas", lambda: [upright])
    window.keep_on_screen()
    assert upright.contains(window.bounds)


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


def test_coming_back_from_the_task_bar_is_not_taken_for_leaving_maximised(driver):
    window = driver.app.window
    driver.post(pygame.WINDOWMAXIMIZED)
    driver.resize((1600, 900))
    for kind in "MINIMIZED", "RESTORED", "MAXIMIZED", "RESTORED":  # As sent under Openbox.
        driver.post(getattr(pygame, f"WINDOW{kind}"))
    driver.step()
    assert (window.restored.size, window.maximised) == ((1280, 720), True)
    driver.resize((1100, 700))  # No event says that it has been restored.
    assert (window.restored.size, window.maximised) == ((1100, 700), False)


def test_a_window_that_opened_maximised_is_remembered_as_restored_once_it_is(director):
    window = Window("", (1100, 700), maximised=True)
    for size, kind in ((1600, 900), pygame.WINDOWSIZECHANGED), ((1100, 700), pygame.WINDOWRESTORED):
        resize(window, size)  # X11 does not say that it was maximised.
        window.follow(pygame.Event(kind))
    window.close()
    assert (window.restored.size, window.maximised) == ((1100, 700), False)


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
