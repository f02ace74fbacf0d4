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
SETTLE = 2
"""Seconds for the game to hear of a change that it gives no sign of."""


class Desktop:
    def __init__(self, display):
        self.display = display
        display.launch(["openbox"])
        wait_until(lambda: self.wmctrl("-m"))

    def wmctrl(self, *arguments):
        env = os.environ | {"DISPLAY": self.display.name}
        done = subprocess.run(["wmctrl", *arguments], env=env, capture_output=True, text=True)
        return done.stdout

    def launch(self):
        game = self.display.launch([sys.executable, "-m", "supertrash", "play"], cwd=ROOT)
        wait_until(lambda: " - Table" in self.wmctrl("-l"))
        return game

    @property
    def size(self):
        return tuple(map(int, self.wmctrl("-lG").split()[4:6]))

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
