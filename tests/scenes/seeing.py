"""Finds out from the pixels which art, numerals and words are drawn where."""

import io
import re
from pathlib import Path
from unittest import mock

import pygame

from supertrash.locate import asset
from supertrash.scenes.widgets.glyphs import glyph
from supertrash.stage.draw import cache, fonts
from tests.scenes.legibility import drawn_afresh


class Sight:
    """The screen, drawn with a block of dye in place of each thing that is looked for."""

    def __init__(self):
        self.surface, self._dyes = None, {}

    def dye(self, thing):
        count = len(self._dyes)
        return self._dyes.setdefault(thing, (255, 12 * (count // 16), 255 - 12 * (count % 16)))

    def look(self, driver):
        self.surface = drawn_afresh(driver)
        cache.reset(self.surface.size)  # It holds the dyed pictures.
        return self

    def within(self, area):
        part = self.surface.subsurface(area.clip(self.surface.get_rect()))
        return {
            thing
            for thing, dye in self._dyes.items()
            if pygame.mask.from_threshold(part, dye, (2, 2, 2)).count() > 20
        }


def art_on(driver, names):
    """Where each of these pieces of art can be seen. `names` are as under assets/art."""
    load, wanted = pygame.image.load_sized_svg, {asset(f"art/{name}.svg"): name for name in names}

    def dyed(source, size):
        picture = load(source, size)
        if isinstance(source, Path) and source in wanted:
            picture.fill(sight.dye(wanted[source]), picture.get_bounding_rect())
        return picture

    sight = Sight()
    with mock.patch.object(pygame.image, "load_sized_svg", dyed):
        return sight.look(driver)


def numerals_on(driver):
    """Where each numeral from 1 to 10 can be seen, on a card, a spot or a badge."""
    load, sight = pygame.image.load_sized_svg, Sight()
    first_strokes = {re.search(r' d="(.*?)"', glyph(n, "black"))[1]: n for n in range(1, 11)}

    def block(path):
        if path[1] not in first_strokes:
            return path[0]
        dye = pygame.Color(sight.dye(first_strokes[path[1]])).hex[:7]
        return f'<rect x="-25" y="-42" width="50" height="84" fill="{dye}" stroke="none"/>'

    def dyed(source, size):
        if isinstance(source, io.BytesIO):
            svg = re.sub(r'<path d="(.*?)".*?/>', block, source.getvalue().decode())
            source = io.BytesIO(svg.encode())
        return load(source, size)

    with mock.patch.object(pygame.image, "load_sized_svg", dyed):
        return sight.look(driver)


def words_on(driver):
    """Where each line of text can be seen, whether it is a label or part of a picture."""

    def dyed(surface, at, line, _colour, size, heavy):
        surface.fill(sight.dye(line), (at, (fonts.width(line, size, heavy), size)))

    sight = Sight()
    with mock.patch.object(fonts, "draw", dyed):
        return sight.look(driver)
