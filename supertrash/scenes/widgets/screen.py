"""Base classes for screens: `Screen`, with services, backdrop and header, and `PagedScreen`."""

import math
from collections.abc import Callable, Generator, Hashable, Iterator
from functools import partial
from typing import NamedTuple

import pygame

from supertrash.scenes import routes
from supertrash.scenes.scenery.yard import paint_yard
from supertrash.scenes.services import Services
from supertrash.stage.draw import CREAM, DEEP_TEAL, GRASS, INK, YELLOW, PendingPicture, Size, cached
from supertrash.stage.input import Action
from supertrash.stage.ui import (
    BUTTON,
    FILL,
    HEADER,
    LINE,
    SMALL_GAP,
    Button,
    Label,
    Layout,
    Panel,
    Picture,
    Scene,
    TextField,
    Widget,
)
from supertrash.words import Text
from supertrash.words import menus as words


class Scenery(NamedTuple):
    """A screen's backdrop, which is drawn by `paint(surface, *arguments)`."""

    paint: Callable[..., None]
    arguments: tuple[Hashable, ...] = ()


class Screen(Scene):
    def __init__(self, services: Services) -> None:
        super().__init__(services.audio)
        self.services = services
        self.router = services.router

    @property
    def scenery(self) -> Scenery:
        return Scenery(paint_yard)

    def prepare(self) -> Iterator[PendingPicture | None]:
        has_scenery = not (self.overlay or self.viewport.look.high_contrast)
        backdrop = _painted.ahead(self.viewport.size, self.scenery) if has_scenery else None
        yield from super().prepare()
        yield backdrop

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        if self.overlay:
            return
        if self.viewport.look.high_contrast:
            surface.fill(self.viewport.colour(DEEP_TEAL))
        else:
            surface.blit(_painted(self.viewport.size, self.scenery))

    @property
    def closes_at_bedtime(self) -> bool:
        """Whether it gives way to the goodnight screen once the animals are in bed."""
        return False

    def back(self) -> None:
        self.router.pop()

    def spell(self, field: TextField) -> None:
        self.router.push(routes.LetterBoard(field.label, field.text, field.limit, field.on_change))

    def perform(self, action: Action) -> bool:
        if action is Action.MUTE:
            self.services.toggle_mute()
        elif action is Action.FULL_SCREEN:
            self.services.toggle_fullscreen()
        return action in (Action.MUTE, Action.FULL_SCREEN)

    @property
    def layout(self) -> Layout:
        return Layout(self.viewport)

    @property
    def body(self) -> pygame.Rect:
        """The page below the header."""
        return self.layout.rows(self.layout.page, HEADER, FILL)[1]

    def header_corner(self, width: float) -> pygame.Rect:
        """The right end of the header, for a screen's own buttons."""
        return self.layout.box(self.layout.page, width, HEADER, at="topright")

    def header(self, title: Text, icon: str, corner: float = 0) -> Iterator[Widget]:
        """A Back button and a heading, which leave `header_corner(corner)` free."""
        layout = self.layout
        row = layout.box(layout.page, height=HEADER, at="midtop")
        back, picture, words, _ = layout.columns(row, HEADER, HEADER, FILL, corner)
        yield self.back_button(back)
        yield Picture(picture, icon)
        yield Label(words, title, 48, colour=CREAM, heavy=True, align="left", outline=INK)

    def frame(
        self, title: Text, icon: str, tools: float
    ) -> Generator[Widget, None, tuple[pygame.Rect, pygame.Rect]]:
        """Yields the header, and returns the body and a bar for buttons that is `tools` wide.

        The bar is in the header's corner in a wide window, and at the foot of an upright one.
        """
        layout = self.layout
        yield from self.header(title, icon, 0 if layout.upright else tools)
        if not layout.upright:
            return self.body, self.header_corner(tools)
        body, foot = layout.rows(self.body, FILL, HEADER)
        return body, layout.box(foot, tools)

    def back_button(self, rect: pygame.Rect) -> Button:
        button = Button(rect, words.BACK, "icons/back", self.back, id="back", icon_only=True)
        button.shortcut = Action.BACK
        return button

    def ok_button(self, rect: pygame.Rect, size: float = 36) -> Button:
        """Closes the screen. The focus starts on it."""
        return Button(
            rect, words.OK, "icons/tick", self.back, id="ok", default=True, fill=GRASS, size=size
        )

    def mute_button(self, rect: pygame.Rect) -> Button:
        muted = self.services.settings.muted
        return Button(
            rect,
            words.UNMUTE if muted else words.MUTE,
            "icons/sound-off" if muted else "icons/sound-on",
            self.services.toggle_mute,
            id="mute",
            icon_only=True,
        )


@cached
def _painted(size: Size, scenery: Scenery) -> pygame.Surface:
    surface = pygame.Surface(size)
    scenery.paint(surface, *scenery.arguments)
    return surface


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
