"""The version, the credits, and the licence texts that a packaged build carries."""

import re
import textwrap
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import pygame

from supertrash import __version__
from supertrash.locate import licence_files
from supertrash.model.seats import Animal
from supertrash.scenes import routes
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.decor import FRAME, Heading, NoticeBoard
from supertrash.scenes.widgets.screen import PAGER, PagedScreen
from supertrash.stage.draw import PAPER
from supertrash.stage.ui import (
    FILL,
    LINE,
    SMALL_BUTTON,
    SMALL_GAP,
    Button,
    Label,
    Picture,
    Share,
    Widget,
    grouped,
)
from supertrash.words import menus as words

_PART = 52
_TEXT_SIZE = 19
_LETTER_WIDTH, _LINE_PITCH = 0.6, 1.35
"""As shares of the text's size. Capitals are wider, and shrink a little to fit."""
_FACTS = (
    ("icons/cards", words.UNOFFICIAL),
    ("icons/lock", words.PRIVATE),
    ("icons/voice", words.VOICE_CREDIT),
)


class AboutScreen(PagedScreen):
    name = words.ABOUT

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        body, tools = yield from self.frame(self.name, "icons/about", PAGER)
        game, parts = layout.split(body, Share(3), Share(2.6 if layout.upright else 2), gap=8)
        heading, table = layout.rows(layout.inset(parts, FRAME), LINE, FILL, gap=SMALL_GAP)
        yield from self._game(game)
        yield NoticeBoard(parts)
        yield Heading(heading, words.MADE_WITH, "props/heart")
        files = licence_files()
        yield from grouped(
            words.MADE_WITH, self._licences(table, files) if files else self._parts(table)
        )
        yield from self.page_buttons(tools)

    def _game(self, area: pygame.Rect) -> Iterator[Widget]:
        layout = self.layout
        top, version, *rows = layout.rows(
            layout.inset(area, FRAME), Share(2), LINE, *[FILL] * len(_FACTS), gap=0
        )
        left, logo, right = layout.columns(top, FILL, Share(2.5), FILL, gap=0)
        yield NoticeBoard(area)
        yield Picture(logo, "logo")
        yield Picture(left, face(Animal.RACCOON, Mood.DELIGHTED), angle=10)
        yield Picture(right, face(Animal.GOAT, Mood.DELIGHTED), angle=-10)
        yield Label(version, words.VERSION.format(version=__version__), heavy=True)
        for row, (icon, fact) in zip(rows, _FACTS, strict=True):
            picture, line = layout.columns(row, SMALL_BUTTON, FILL)
            yield Picture(picture, icon)
            yield Label(line, fact, align="left")

    def _parts(self, area: pygame.Rect) -> Iterator[Widget]:
        """The bundled components and their licences. Only a frozen app has the licence texts."""
        rows = self.layout.grid(area, 1, len(words.BUNDLED), gap=0)
        for row, (part, kind) in zip(rows, words.BUNDLED.items(), strict=True):
            name, licence = self.layout.grid(row, 2)
            yield Label(name, part, heavy=True, align="left")
            yield Label(licence, kind, 20, align="right")

    def _licences(self, area: pygame.Rect, files: list[Path]) -> Iterator[Widget]:
        down = self.layout.how_many(area.height, _PART, SMALL_GAP)
        places = self.layout.grid(area, 1, down, SMALL_GAP)
        for index, place in zip(self.paginate(len(files), down), places, strict=False):
            part, read = files[index].stem, partial(self._read, files[index])
            yield Button(
                place, part, "icons/log", read, id=("licence", part), says=words.READ, size=22
            )

    def _read(self, path: Path) -> None:
        try:
            text = path.read_text(encoding="utf-8-sig", errors="replace")
        except OSError as error:
            self.services.tell(words.UNREADABLE.format(cause=error.strerror))
        else:
            self.router.push(routes.LicenceText(path.stem, text))


class LicenceScreen(PagedScreen):
    name = words.LICENCES

    def __init__(self, services: Services, part: str, text: str) -> None:
        super().__init__(services)
        self._part = part
        self._paragraphs = [" ".join(each.split()) for each in re.split(r"\n\s*\n", text.strip())]

    def build(self) -> Iterator[Widget]:
        body, tools = yield from self.frame(self._part, "icons/log", PAGER)
        area, size = self.layout.inset(body, FRAME + SMALL_GAP), self.viewport.text_px(_TEXT_SIZE)
        pitch = round(size * _LINE_PITCH)
        letters = int(area.width / (size * _LETTER_WIDTH))
        lines = [line for each in self._paragraphs for line in (*textwrap.wrap(each, letters), "")]
        yield NoticeBoard(body, PAPER)
        for row, index in enumerate(self.paginate(len(lines) - 1, area.height // pitch)):
            place = area.move_to(top=area.top + pitch * row, height=pitch)
            yield Label(place, lines[index], _TEXT_SIZE, align="left")
        for widget in self.page_buttons(tools):
            if isinstance(widget, Button):
                widget.default = widget.id == "next-page"
            yield widget
