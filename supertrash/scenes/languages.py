"""The list of languages, each written and spoken in itself."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle

from supertrash.scenes.services import Services
from supertrash.scenes.widgets.notice_board import FRAME, NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button
from supertrash.stage.layout import FILL, FOOTER, WIDE_BUTTON
from supertrash.stage.theme import ORANGE, PAPER, PINK, SKY
from supertrash.stage.widgets import Widget
from supertrash.words import Text, common, headings, language
from supertrash.words.languages import available_languages, own_name

_ASPECT, _WIDEST = 3.0, 520
_FILLS = (PAPER, SKY, ORANGE, PINK)
"""In turn, so that a child who cannot read can tell neighbours apart."""


class _LanguageButton(Button):
    @property
    def tip(self) -> Text:
        """No tip is needed, since the language's name is written on the button."""
        return ""


class Languages(Screen):
    name = headings.LANGUAGE

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._names = {code: own_name(code) for code in available_languages()}

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        board, footer = layout.rows(self.body, FILL, FOOTER)
        yield from self.header(self.name, "icons/language")
        yield NoticeBoard(board)
        places = layout.tiles(layout.inset(board, FRAME), len(self._names), _ASPECT, _WIDEST)
        for place, (code, name), fill in zip(places, self._names.items(), cycle(_FILLS)):
            yield _LanguageButton(
                layout.inset(place, 4),
                name,
                "icons/voice",
                partial(self._choose, code),
                id=("language", code),
                says=replace(common.OWN_NAME, voice=code),
                group=self.name,
                selected=code == language(),
                default=code == language(),
                fill=fill,
                size=34,
            )
        yield replace(self.ok_button(layout.box(footer, WIDE_BUTTON)), default=False)

    def _choose(self, code: str) -> None:
        self.services.choose_language(code)
        self.audio.say(common.OWN_NAME)
