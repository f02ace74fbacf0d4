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


@pytest.fixture
def converts_as_on_a_mac():
    """`Surface.convert` copies the format of the display surface, so that is given alpha."""
    display = pygame.display.get_surface()
    display.__init__((1, 1), pygame.SRCALPHA, 32)  # With no depth, it would read its freed self.
    assert pygame.Surface((1, 1)).convert().get_masks()[3]
    yield
    display.__init__((1, 1), 0, 32)


def drawn_on(driver, flags, beneath):
    """The top scene half faded in and then whole, in a window that held the color `beneath`."""
    surface, renderer = pygame.Surface(SIZE, flags), driver.app.renderer
    surface.fill(beneath)
    pictures = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Window, "surface", surface)
        renderer.dissolve()
        renderer.draw(driver.router.scenes)  # Prepares it.
        for dt in 0.08, 1:
            renderer.update(dt)
            assert renderer.draw(driver.router.scenes)
            pictures.append(grab(driver))
    return pictures


def difference(one, other):
    return max(most for _, most in ImageChops.difference(one, other).getextrema())


@pytest.mark.usefixtures("converts_as_on_a_mac")
def test_every_screen_looks_the_same_in_a_window_with_alpha(home, tmp_path, monkeypatch):
    tour.bundle_a_licence(tmp_path, monkeypatch)
    faults = []
    with closing(Driver(home, SIZE)) as driver:
        for source in tour.menus(driver.app), tour.tables(driver.app), tour.other_screens(driver):
            while True:
                with driver.undrawn():
                    if (name := next(source, None)) is None:
                        break
                    driver.wait(4, dt=2)
                driver.step(0)  # The animals' poses are drawn ahead, and show from the next frame.
                plain, mac = (drawn_on(driver, flags, "gray") for flags in (0, pygame.SRCALPHA))
                # A hole in a picture that both share shows as whatever was in the window before.
                pairs = [*zip(plain, mac, strict=True), (plain[1], drawn_on(driver, 0, "red")[1])]
                if (worst := max(difference(*pair) for pair in pairs)) > ROUNDING:
                    faults.append(f"{name} is off by {worst}")
    assert not faults, "\n".join(faults)


def test_no_picture_is_converted_to_the_format_of_the_window():
    sources = (ROOT / "supertrash").rglob("*.py")
    assert [each for each in sources if re.search(r"\.convert\(\)", each.read_text("utf-8"))] == []
