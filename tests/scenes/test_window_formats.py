"""On macOS the window's surface has an alpha channel. Every screen must look the same on it."""

import re
from contextlib import closing

import pygame
import pytest
from PIL import ImageChops

from supertrash.stage.window import Window
from tests.driver import Driver
from tests.review.sheets import grab
from tests.scenes import tour
from tests.shipped import ROOT

SIZE = 800, 600
ROUNDING = 8
"""Of 255. pygame blends onto the two formats by different sums."""


def drawn_on(driver, flags):
    """The top scene half faded in, and then drawn straight onto a window with these flags."""
    surface, renderer = pygame.Surface(SIZE, flags), driver.app.renderer
    surface.fill("gray")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Window, "surface", surface)
        for fade in True, False:
            renderer.dissolve(fade=fade)
            assert renderer.draw(driver.router.scenes)
            renderer.update(0.08)
            renderer.draw(driver.router.scenes)
            yield grab(driver)


def difference(one, other):
    return max(most for _, most in ImageChops.difference(one, other).getextrema())


def test_every_screen_looks_the_same_in_a_window_with_alpha(home, tmp_path, monkeypatch):
    tour.bundle_a_licence(tmp_path, monkeypatch)
    faults = []
    with closing(Driver(home, SIZE)) as driver:
        for name in tour.every_screen(driver):
            driver.step(0)  # The animals' poses are drawn ahead, and show from the next frame.
            plain, mac = (list(drawn_on(driver, flags)) for flags in (0, pygame.SRCALPHA))
            if (worst := max(map(difference, plain, mac))) > ROUNDING:
                faults.append(f"{name} is off by {worst}")
    assert not faults, "\n".join(faults)


def test_no_picture_is_converted_to_the_format_of_the_window():
    """On a Mac it would get an alpha channel, which blits clear. No other system shows that."""
    sources = (ROOT / "supertrash").rglob("*.py")
    assert [each for each in sources if re.search(r"\.convert\(\)", each.read_text("utf-8"))] == []
