"""A screen that shows a long list a page at a time, turned by buttons, keys or the wheel."""

import math
from collections.abc import Iterator
from functools import partial

import pygame

from supertrash.scenes.services import Services
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.actions import Action
from supertrash.stage.controls import Button
from supertrash.stage.layout import (
    BUTTON,
    FILL,
    LINE,
    SMALL_GAP,
)
from supertrash.stage.theme import YELLOW
from supertrash.stage.widgets import Label, Panel, Widget
from supertrash.words import Text
from supertrash.words import pager as words

PAGER = 300
"""The width that the page buttons need."""


class PagedScreen(Screen):
    """In `build`, call `paginate` for the part of the list to show, then yield `page_buttons`."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.page = 0
        """Counts from 0. It may be set past the end, to open at the last page."""
        self.pages = 1
        self.turned = self.opened
        """When this page was turned to."""

    def paginate(self, count: int, per_page: int) -> range:
        """The indexes, among `count` items, of those on this page."""
        self.pages = max(1, math.ceil(count / per_page))
        self.page = min(self.page, self.pages - 1)
        return range(count)[self.page * per_page : (self.page + 1) * per_page]

    def page_buttons(self, area: pygame.Rect) -> Iterator[Widget]:
        """An arrow at each end of `area` and the page number between; nothing for one page."""
        if self.pages == 1:
            return
        layout = self.layout
        before, middle, after = layout.columns(area, BUTTON, FILL, BUTTON, gap=SMALL_GAP)
        plate = layout.box(middle, height=LINE + SMALL_GAP)
        position = words.POSITION.format(page=self.page + 1, pages=self.pages)
        yield Panel(plate, radius=16, shadow=False)
        yield Label(layout.inset(plate, SMALL_GAP, 4), position, 22)
        yield self._arrow(before, words.PREVIOUS, "icons/back", self.page - 1)
        yield self._arrow(after, words.NEXT_PAGE, "icons/next", self.page + 1)

    def _arrow(self, rect: pygame.Rect, label: Text, icon: str, page: int) -> Button:
        button = Button(
            rect,
            label,
            icon,
            partial(self.turn_to, page),
            id="next-page" if page > self.page else "previous-page",
            fill=YELLOW,
            icon_only=True,
            repeatable=True,
            enabled=0 <= page < self.pages,
        )
        # It keeps the focus at the last page, so that one press too many does nothing else.
        button.focusable = True
        return button

    def turn_to(self, page: int) -> None:
        page = min(self.pages - 1, max(0, page))
        if page != self.page:
            self.page, self.turned = page, self.timeline.cue()
            self.audio.hush()
            self.audio.play("slide")
            self.refresh()

    def perform(self, action: Action) -> bool:
        destinations = {
            Action.PREVIOUS_PAGE: self.page - 1,
            Action.NEXT_PAGE: self.page + 1,
            Action.FIRST_PAGE: 0,
            Action.LAST_PAGE: self.pages - 1,
        }
        self.turn_to(destinations.get(action, self.page))
        return action in destinations or super().perform(action)
