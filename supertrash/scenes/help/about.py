"""The version, the credits, and the way to the licences."""

from collections.abc import Iterator

import pygame

from supertrash import __version__
from supertrash.locate import licence_files
from supertrash.model.seats import Animal
from supertrash.scenes import routes
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.cast.pose import Mood
from supertrash.scenes.widgets.notice_board import FRAME, Heading, NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button
from supertrash.stage.layout import (
    FILL,
    FOOTER,
    LINE,
    SMALL_BUTTON,
    SMALL_GAP,
    Share,
)
from supertrash.stage.theme import SKY
from supertrash.stage.widgets import Label, Picture, Widget, grouped
from supertrash.words import about as words
from supertrash.words import headings

_FACTS = (
    ("icons/cards", words.UNOFFICIAL),
    ("icons/lock", words.PRIVATE),
    ("icons/voice", words.VOICE),
)


class About(Screen):
    name = headings.ABOUT

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        game, rest = layout.split(self.body, Share(3), Share(2.6 if layout.upright else 2), gap=8)
        parts, foot = layout.rows(rest, FILL, FOOTER)
        yield from self.header(headings.ABOUT, "icons/about")
        yield from self._game(game)
        yield from grouped(words.MADE_WITH, self._parts(parts))
        if licence_files():
            place, foot = layout.grid(foot, 2)
            yield Button(
                place, words.LICENCES, "icons/log", self._open_licences, id="licences", fill=SKY
            )
        yield self.ok_button(foot)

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
        layout = self.layout
        heading, table = layout.rows(layout.inset(area, FRAME), LINE, FILL, gap=SMALL_GAP)
        yield NoticeBoard(area, peeking=() if layout.upright else (Animal.WORM, Animal.SEAGULL))
        yield Heading(heading, words.MADE_WITH, "props/heart")
        rows = layout.grid(table, 1, len(words.BUNDLED), gap=0)
        for row, (part, kind) in zip(rows, words.BUNDLED.items(), strict=True):
            name, licence = layout.grid(row, 2)
            yield Label(name, part, heavy=True, align="left")
            yield Label(licence, kind, 20, align="right")

    def _open_licences(self) -> None:
        self.router.push(routes.Licences())
