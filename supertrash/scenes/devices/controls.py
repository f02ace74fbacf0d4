"""One-switch scanning, and the way to remapping."""

from collections.abc import Iterator
from functools import partial

from supertrash.scenes import routes
from supertrash.scenes.widgets.explained import Switch
from supertrash.scenes.widgets.notice_board import FRAME, Heading, NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button
from supertrash.stage.layout import FILL, LINE, Share
from supertrash.stage.theme import PAPER, SKY
from supertrash.stage.widgets import Widget
from supertrash.words import devices as words
from supertrash.words import names

_PACES = {6: "slow", 3: "normal", 2: "fast", 1: "instant"}
"""The seconds for each step, with their pictures."""


class ControlsScreen(Screen):
    name = words.CONTROLS

    def build(self) -> Iterator[Widget]:
        layout, settings = self.layout, self.services.settings
        change = self.services.change_settings
        board = layout.box(self.body, 900, 600)
        remap, scanning, heading, paces = layout.rows(
            layout.inset(board, FRAME), FILL, Share(1.2), LINE, Share(1.2)
        )
        yield from self.header(words.CONTROLS, "icons/controller")
        yield NoticeBoard(board)
        open_remap = partial(self.router.push, routes.Remap())
        yield Button(
            remap, words.REMAP, "icons/keyboard", open_remap, id="remap", fill=SKY, size=32
        )
        yield Switch(
            scanning,
            words.SCANNING,
            "icons/switch",
            partial(change, scanning=not settings.scanning),
            id="scanning",
            on=settings.scanning,
            detail=words.SCANNING_DETAIL,
            default=settings.scanning,  # So that it is the first thing that a switch can undo.
            fill=PAPER,
            size=30,
        )
        yield Heading(heading, words.PACE, "icons/switch")
        for (seconds, icon), place in zip(_PACES.items(), layout.grid(paces, 4), strict=True):
            yield Button(
                place,
                str(seconds),
                f"icons/speed-{icon}",
                partial(change, scan_seconds=seconds),
                id=("pace", seconds),
                says=names.NUMBER.format(number=seconds),
                group=words.PACE,
                selected=seconds == settings.scan_seconds,
                fill=PAPER,
                size=32,
            )
