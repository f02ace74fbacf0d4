"""The licence texts that a packaged build carries."""

import re
import textwrap
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from supertrash.locate import licence_files
from supertrash.scenes import routes
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.explained import Explained
from supertrash.scenes.widgets.notice_board import FRAME, NoticeBoard
from supertrash.scenes.widgets.pager import PAGER, PagedScreen
from supertrash.stage.controls import Button
from supertrash.stage.layout import (
    BUTTON,
    SMALL_GAP,
    WIDE_BUTTON,
)
from supertrash.stage.theme import PAPER
from supertrash.stage.widgets import Label, Widget
from supertrash.words import about as words

_TEXT_SIZE = 19
_LETTER_WIDTH, _LINE_PITCH = 0.6, 1.35
"""As shares of the text's size. Capitals are wider, and shrink a little to fit."""


class Licences(PagedScreen):
    name = words.LICENCES

    def build(self) -> Iterator[Widget]:
        layout, files = self.layout, licence_files()
        body, tools = yield from self.frame(words.LICENCES, "icons/log", PAGER)
        yield NoticeBoard(body)
        area = layout.inset(body, FRAME + SMALL_GAP)
        across = layout.how_many(area.width, WIDE_BUTTON)
        places = layout.grid(area, across, layout.how_many(area.height, BUTTON))
        for index, place in zip(self.paginate(len(files), len(places)), places, strict=False):
            path = files[index]
            read = partial(self._read, path)
            yield Explained(
                place,
                path.stem,
                "icons/log",
                read,
                id=("licence", path.stem),
                says=words.READ,
                default=True,
                fill=PAPER,
            )
        yield from self.page_buttons(tools)

    def _read(self, path: Path) -> None:
        try:
            text = path.read_text(encoding="utf-8-sig", errors="replace")
        except OSError as error:
            self.services.tell(words.UNREADABLE.format(cause=error.strerror))
        else:
            self.router.push(routes.LicenceText(path.stem, text))


class LicenceText(PagedScreen):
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
