"""Measures the contrast between the text on a screen and whatever is really behind it."""

from contextlib import contextmanager
from unittest import mock

import pygame
from PIL import Image

from supertrash.stage.draw import cache, fonts, text


def luminance(colour):
    shares = [channel / 255 for channel in pygame.Color(colour)[:3]]
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    dark, light = sorted((luminance(one), luminance(other)))
    return (light + 0.05) / (dark + 0.05)


class Tracer:
    """Stands in for the font, to find which pixels text covers and what lies beneath them."""

    def __init__(self, font, dyes):
        self._font, self._dyes = font, dyes

    def __getattr__(self, name):
        return getattr(self._font, name)

    def render_to(self, surface, at, line, colour, size):
        """Writes in a dye that stands for `colour`; with no dyes, writes nothing."""
        if self._dyes is not None:
            dye = self._dyes.setdefault(colour, (255, 0, 255 - 25 * len(self._dyes)))
            self._font.render_to(surface, at, line, dye, size=size)


@contextmanager
def traced(dyes, outlined):
    """Text with an outline has that behind it, so it is noted in `outlined` and not drawn."""
    font = fonts._font

    def note_outline(letters, colour, edge):
        outlined.add((tuple(letters.get_at((0, 0))[:3]), colour))
        return pygame.Surface(letters.get_rect().inflate(2 * edge, 2 * edge).size, pygame.SRCALPHA)

    with (
        mock.patch.object(fonts, "_font", lambda heavy: Tracer(font(heavy), dyes)),
        mock.patch.object(text, "_outlined", note_outline),
    ):
        yield


def drawn_afresh(driver):
    scene, surface = driver.scene, driver.surface.copy()
    cache.reset(surface.size)
    surface.fill("#404040")
    scene.lay_out(scene.viewport)
    scene.draw(surface)
    return surface


def inks_and_grounds(driver):
    """Each colour of text on the screen, paired with each colour that is behind some of it."""
    dyes, pairs = {}, set()
    with traced(None, pairs):
        bare = drawn_afresh(driver)
    with traced(dyes, set()):
        dyed = drawn_afresh(driver)
    for ink, dye in dyes.items():
        letters = pygame.mask.from_threshold(dyed, dye, (1, 1, 1))
        behind = letters.to_surface(setsurface=bare.convert_alpha(), unsetcolor=(0, 0, 0, 0))
        image = Image.frombytes("RGBA", behind.size, pygame.image.tobytes(behind, "RGBA"))
        pairs |= {(ink, colour[:3]) for _, colour in image.getcolors(1 << 18) if colour[3]}
    return pairs
