"""The real window under a real window manager."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from tests.shipped import ROOT
from tests.waiting import wait_until
from tests.xdisplay import Display

pytestmark = [
    pytest.mark.shipping,
    pytest.mark.skipif(not shutil.which("openbox"), reason="needs Openbox"),
]
GAME = [sys.executable, "-m", "supertrash"]
SETTLE = 2
"""Seconds for the game to hear of a change that it gives no sign of."""
IS_SCREEN_SAVED = """
from ctypes import CDLL, c_int, c_void_p
x11, saver, info = CDLL("libX11.so.6"), CDLL("libXss.so.1"), (c_int * 16)()
x11.XOpenDisplay.restype = c_void_p
display = c_void_p(x11.XOpenDisplay(None))
saver.XScreenSaverQueryInfo(display, x11.XDefaultRootWindow(display), info)
print(info[2])  # Its state, which follows an eight-byte window id.
"""


class Desktop:
    def __init__(self, display):
        self.display = display
        display.launch(["openbox"])
        wait_until(lambda: self.wmctrl("-m"))

    def run(self, *command):
        env = os.environ | {"DISPLAY": self.display.name}
        return subprocess.run(
            list(map(str, command)), env=env, capture_output=True, text=True
        ).stdout

    def wmctrl(self, *arguments):
        return self.run("wmctrl", *arguments)

    def launch(self):
        game = self.display.launch([*GAME, "play"], cwd=ROOT)
        wait_until(lambda: " - Table" in self.wmctrl("-l"))
        return game

    @property
    def size(self):
        return tuple(map(int, self.wmctrl("-lG").split()[4:6]))

    @property
    def corner(self):
        return tuple(map(int, self.wmctrl("-lG").split()[2:4]))

    def set_screen(self, width, height):
        """Xvfb cannot rotate, but a change of mode looks the same to a window."""
        name, timings = f"{width}by{height}", [*[width] * 4, *[height] * 4]
        self.run("xrandr", "--newmode", name, 60, *timings)
        self.run("xrandr", "--addmode", "screen", name)
        self.run("xrandr", "--output", "screen", "--mode", name)
        wait_until(lambda: f"DG: {width}x{height}" in self.wmctrl("-d"))

    def set_maximised(self, change):
        before = self.size
        self.wmctrl("-r", "SUPER", "-b", f"{change},maximized_vert,maximized_horz")
        wait_until(lambda: self.size != before)
        time.sleep(SETTLE)

    def minimise_and_bring_back(self):
        self.display.xdotool("getactivewindow", "windowminimize", "--sync")
        time.sleep(SETTLE)
        self.wmctrl("-a", "SUPER")
        time.sleep(SETTLE)


@contextmanager
def desktop_of(size):
    with Display(size) as display:
        yield Desktop(display)


@pytest.mark.parametrize("size", [(768, 1366), (640, 480)])
def test_the_window_fits_the_desktop_and_full_screen_is_exactly_its_size(size):
    with desktop_of(size) as desktop:
        desktop.launch()
        width, height = desktop.size
        assert width < size[0]
        assert height < size[1] - 30
        desktop.display.xdotool("key", "F11")
        wait_until(lambda: desktop.size == size)


def test_a_maximised_window_that_was_minimised_comes_back_as_it_was_left():
    with desktop_of((1400, 800)) as desktop:
        game = desktop.launch()
        ordinary = desktop.size
        desktop.set_maximised("add")
        maximised = desktop.size
        desktop.minimise_and_bring_back()
        assert game.stop() == 0

        game = desktop.launch()
        wait_until(lambda: desktop.size == maximised)
        desktop.minimise_and_bring_back()
        desktop.set_maximised("remove")
        wait_until(lambda: desktop.size == ordinary)
        assert game.stop() == 0

        desktop.launch()
        time.sleep(SETTLE)
        assert desktop.size == ordinary


@pytest.mark.parametrize("is_maximised", [False, True])
def test_the_window_fits_a_screen_that_is_turned_upright(is_maximised):
    with desktop_of((1366, 1366)) as desktop:
        time.sleep(SETTLE)  # Openbox misses a change that comes while it starts.
        desktop.set_screen(1366, 768)
        desktop.launch()
        if is_maximised:
            desktop.set_maximised("add")
        assert desktop.size[0] > 1300
        desktop.set_screen(768, 1366)
        wait_until(lambda: desktop.size[0] <= 768 and 0 <= desktop.corner[0] <= 8)


def test_the_window_reopens_where_it_was_left():
    with desktop_of((1920, 1080)) as desktop:
        game = desktop.launch()
        desktop.wmctrl("-r", "SUPER", "-e", "0,500,300,1100,640")
        time.sleep(SETTLE)
        left_at = desktop.corner, (1100, 640)
        for _ in range(2):  # It must not creep by the height of its title bar.
            assert game.stop() == 0
            game = desktop.launch()
            assert (desktop.corner, desktop.size) == left_at


def test_a_second_launch_brings_back_a_minimised_window_as_it_was():
    with desktop_of((1400, 800)) as desktop:
        desktop.launch()
        desktop.set_maximised("add")
        window, size = desktop.display.xdotool("getactivewindow"), desktop.size
        desktop.display.xdotool("windowminimize", "--sync", window)
        time.sleep(SETTLE)
        assert desktop.display.launch(GAME, cwd=ROOT).process.wait() == 0
        wait_until(lambda: desktop.display.xdotool("getactivewindow", check=False) == window)
        wait_until(lambda: desktop.size == size)


def test_the_screen_saver_starts_while_the_game_is_open():
    with desktop_of((1024, 768)) as desktop:
        desktop.launch()
        desktop.run("xset", "s", 1)
        wait_until(lambda: desktop.run(sys.executable, "-c", IS_SCREEN_SAVED).strip() == "1")


AFTER_A_CONTROLLER = """
import pygame
from supertrash.stage.window import Window
window = Window("Table", None)
window.keep_awake(True)
window.keep_awake(False)
window.set_title("Rested")
while pygame.event.wait().type != pygame.QUIT:
    pass
"""


def test_it_starts_again_once_the_controllers_have_been_put_down():
    with desktop_of((1024, 768)) as desktop:
        script = [sys.executable, "-c", AFTER_A_CONTROLLER]
        desktop.display.launch(script, cwd=ROOT).wait_for_title("Rested")
        desktop.run("xset", "s", 1)
        wait_until(lambda: desktop.run(sys.executable, "-c", IS_SCREEN_SAVED).strip() == "1")
