"""An on-screen keyboard, for filling in a text field by touch, controller or switch."""

import math
from collections.abc import Callable, Iterator
from functools import partial

import pygame

from supertrash.scenes.services import Services
from supertrash.scenes.widgets.decor import FRAME, NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.draw import GRASS, PAPER, PINK, SKY
from supertrash.stage.input import Action, Device, capital
from supertrash.stage.ui import BUTTON, FILL, SMALL_GAP, Button, TextField, Widget
from supertrash.words import Text, menus
from supertrash.words import access as words

PAGES: tuple[Text, ...] = (
    words.ALPHABET,
    "àáâãäåæçèéêëìíîïñòóôõöøœùúûüýß",
    "1234567890ąćčďęěğłńňőřśşšťůűźž",
)


class LetterKey(Button):
    """One key. It has no icon or voice clip: its letter serves as both picture and name."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.says = ""


class LetterBoardScreen(Screen):
    """Calls `on_change` after every letter, so the text is kept however the screen is left."""

    name = words.LETTERS
    overlay = True

    def __init__(
        self,
        services: Services,
        label: Text,
        text: str,
        limit: int,
        on_change: Callable[[str], object],
    ) -> None:
        super().__init__(services)
        self._label, self._text, self._limit, self._on_change = label, text, limit, on_change
        self._may_type = services.input.device is Device.MOUSE
        """Whether a keyboard is likely to be at hand as well."""
        self._page = 0
        self._capitals = _starts_a_word(text)

    def build(self) -> Iterator[Widget]:
        layout, page = self.layout, str(PAGES[self._page])
        down = 6 if layout.upright else math.ceil(len(page) / 10)
        board = layout.box(layout.page, 1232, 1100 if layout.upright else 660)
        tool_rows = 2 if layout.upright else 1
        field, letters, tools = layout.rows(
            layout.inset(board, FRAME), BUTTON, FILL, 100 * tool_rows
        )
        yield NoticeBoard(board)
        yield TextField(
            field,
            self._label,
            self._text,
            self._limit,
            self._set,
            self.back,
            id="text",
            has_board=False,
            focusable=self._may_type,
        )
        places = layout.grid(letters, math.ceil(len(page) / down), down, SMALL_GAP)
        for index, (small, place) in enumerate(zip(page, places, strict=False)):
            letter = capital(small) if self._capitals else small
            press = partial(self._type, letter)
            yield LetterKey(
                place, letter, "", press, id=("letter", index), fill=PAPER, size=46, repeatable=True
            )
        yield from self._tools(layout.tiles(tools, 5, 2.1, gap=SMALL_GAP))

    def _tools(self, places: list[pygame.Rect]) -> Iterator[Widget]:
        capitals, more, space, rub_out, ok = places
        tool = partial(Button, size=22, repeatable=True, group=words.LETTERS)
        yield tool(
            capitals,
            words.CAPITALS,
            "icons/text-size",
            self._flip_case,
            id="capitals",
            selected=self._capitals,
        )
        yield tool(
            more,
            words.MORE_LETTERS,
            "icons/accents",
            self._turn_page,
            id="more",
            fill=SKY,
            shortcut=Action.NEXT_PAGE,
        )
        yield tool(space, words.SPACE, "icons/space", partial(self._type, " "), id="space")
        yield tool(
            rub_out,
            menus.RUB_OUT,
            "icons/undo",
            self._rub_out,
            id="rub-out",
            fill=PINK,
            shortcut=Action.UNDO,
        )
        yield tool(ok, menus.OK, "icons/tick", self.back, id="ok", fill=GRASS, shortcut=Action.MENU)

    def _type(self, letter: str) -> None:
        if len(self._text) < self._limit:
            self._set(self._text + letter)
        else:
            self.audio.play("refuse")

    def _rub_out(self) -> None:
        self._set(self._text[:-1])

    def _set(self, text: str) -> None:
        self._text = text.lstrip()
        self._capitals = _starts_a_word(self._text)
        self._on_change(self._text)
        if self._may_type and not self.focus.visible:
            self.focus_on("text")
        self.refresh()

    def _flip_case(self) -> None:
        self._capitals = not self._capitals
        self.refresh()

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(PAGES)
        self.refresh()


def _starts_a_word(text: str) -> bool:
    return text[-1:] in " -"
