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
from supertrash.scenes.widgets.notice_board import NoticeBoard
from supertrash.scenes.widgets.pager import BESIDE_HEADER, PagedScreen
from supertrash.stage.controls import Button
from supertrash.stage.geometry import grid
from supertrash.stage.theme import PAPER
from supertrash.stage.widgets import Label, Widget
from supertrash.words import about as words

_ACROSS, _DOWN = 3, 5
_TEXT_SIZE = 19
_LETTER_WIDTH, _LINE_PITCH = 0.6, 1.35
"""As shares of the text's size. Capitals are wider, and shrink a little to fit."""


class Licences(PagedScreen):
    fixed_page = True
    name = words.LICENCES

    def build(self) -> Iterator[Widget]:
        rect, files = self.viewport.rect, licence_files()
        yield from self.header(words.LICENCES, "icons/log")
        yield NoticeBoard(rect(24, 100, 1232, 604))
        places = grid(rect(80, 156, 1120, 494), _ACROSS, _DOWN, self.viewport.px(14))
        for index, place in zip(self.paginate(len(files), _ACROSS * _DOWN), places, strict=False):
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
        yield from self.page_buttons(rect(*BESIDE_HEADER))

    def _read(self, path: Path) -> None:
        try:
            text = path.read_text(encoding="utf-8-sig", errors="replace")
        except OSError as error:
            self.services.tell(words.UNREADABLE.format(cause=error.strerror))
        else:
            self.router.push(routes.LicenceText(path.stem, text))


class LicenceText(PagedScreen):
    fixed_page = True
    name = words.LICENCES

    def __init__(self, services: Services, part: str, text: str) -> None:
        super().__init__(services)
        self._part = part
        self._paragraphs = [" ".join(each.split()) for each in re.split(r"\n\s*\n", text.strip())]

    def build(self) -> Iterator[Widget]:
        rect, size = self.viewport.rect, self.viewport.text_px(_TEXT_SIZE)
        area, pitch = rect(84, 152, 1112, 504), round(size * _LINE_PITCH)
        letters = int(area.width / (size * _LETTER_WIDTH))
        lines = [line for each in self._paragraphs for line in (*textwrap.wrap(each, letters), "")]
        yield from self.header(self._part, "icons/log")
        yield NoticeBoard(rect(24, 100, 1232, 604), PAPER)
        for row, index in enumerate(self.paginate(len(lines) - 1, area.height // pitch)):
            place = area.move_to(top=area.top + pitch * row, height=pitch)
            yield Label(place, lines[index], _TEXT_SIZE, align="left")
        for widget in self.page_buttons(rect(*BESIDE_HEADER)):
            if isinstance(widget, Button):
                widget.default = widget.id == "next-page"
            yield widget
