"""The one real window."""

import math
import os
import sys
from collections.abc import Callable

import pygame

from supertrash.locate import asset
from supertrash.printable import kept_in_order, printable
from supertrash.stage import cache, desktop
from supertrash.stage.geometry import Pixel, Point, Size
from supertrash.words import commands

_ICON_SIDE = 512 if sys.platform == "darwin" else 128
"""The Dock shows the window's icon, magnified and at twice the density."""
_UNSEEN_DRIVERS = ("dummy", "evdev", "offscreen")
"""What SDL falls back to when it finds no display."""
_BACK_IN_SIGHT = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWEXPOSED)


class Window:
    """The game's window. Opening it raises `pygame.error` if there is no display."""

    def __init__(
        self,
        title: str,
        size: Size | None,
        position: Pixel | None = None,
        *,
        maximised: bool = False,
        before_showing: Callable[[int], object] | None = None,
    ) -> None:
        """`before_showing` is given the system's handle for the window."""
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        # The click that brings the window forward should count too.
        os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # An input method's list of candidates.
        # Once SDL has suspended X11's screen saver, it cannot resume it without D-Bus.
        os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
        _open_display()
        self._areas = desktop.work_areas()
        self.restored = desktop.opening_place(size, position, self._areas)
        """Its place on the desktop when neither maximised nor full screen."""
        self._window = pygame.Window(
            title,
            self.restored.size,
            self.restored.topleft,
            resizable=True,
            allow_high_dpi=True,
            hidden=bool(before_showing),
        )
        if before_showing:
            self.set_icon()  # In place of pygame's, before it is seen.
            before_showing(self.handle)
            self._window.show()
        self._window.minimum_size = desktop.smallest_size(self._areas)
        self._window.position = self.restored.topleft  # X11 has put the frame there instead.
        self._fullscreen = False
        self._earlier = self.restored
        self._maximised_area = 0
        self._said_restored = False
        self.minimised, self.maximised = False, maximised
        self.is_damaged = False
        """Whether the desktop has spoiled the picture since it was last shown."""
        if maximised:
            self._window.maximize()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def handle(self) -> int:
        """The system's own name for it, or 0."""
        return self._window.handle

    @property
    def bounds(self) -> pygame.Rect:
        """Where it is on the desktop."""
        return pygame.Rect(self._window.position, self._window.size)

    @property
    def has_focus(self) -> bool:
        return self._window.focused

    @property
    def title(self) -> str:
        return self._window.title

    def set_title(self, title: str) -> None:
        if (shown := kept_in_order(printable(title))) != self._window.title:
            self._window.title = shown

    def set_icon(self) -> None:
        icon = pygame.image.load_sized_svg(asset("art/app-icon.svg"), (_ICON_SIDE, _ICON_SIDE))
        self._window.set_icon(icon)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            if fullscreen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
                if self.maximised:
                    self._window.maximize()

    def come_forward(self) -> None:
        """Brings it back from the task bar if need be, and in front of other windows."""
        if self.minimised:
            self._window.restore()
            if self.maximised:  # X11 would restore its size too.
                self._window.maximize()
        self._window.focus()

    def keep_on_screen(self) -> None:
        """Fits it to its screen if the screens have changed. SDL does not always say so."""
        areas = desktop.work_areas()
        if areas == self._areas or self.minimised or self.maximised or self._fullscreen:
            return
        self._areas = areas
        self._window.minimum_size = desktop.smallest_size(areas)
        if (place := desktop.fitted(self.bounds, areas)) != self.bounds:
            self._window.size, self._window.position = place.size, place.topleft

    def events(self) -> list[pygame.Event]:
        """All input since the last call, in order."""
        events = []
        # One name that pygame cannot decode would spoil a whole batch, so drops are taken singly.
        while pygame.event.peek(pygame.DROPFILE):
            events.append(_next_event())
        return events + pygame.event.get(pump=False)

    def follow(self, event: pygame.Event) -> None:
        """Keeps track of how the player has left the window."""
        self.is_damaged |= event.type in _BACK_IN_SIGHT
        if event.type == pygame.WINDOWMINIMIZED:
            self.minimised = True
        elif self.minimised and event.type in _BACK_IN_SIGHT:
            self.minimised = False
        elif event.type == pygame.WINDOWRESTORED and not self._fullscreen:
            self._said_restored = True
            self._note_place()
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED) and not self._fullscreen:
            self._note_place()
        elif event.type == pygame.WINDOWMAXIMIZED and not self._fullscreen:
            if not self.maximised and self.restored.size == self._window.size:
                self.restored = self._earlier  # The resize was reported first.
            self.maximised, self._said_restored = True, False
            self._maximised_area = math.prod(self._window.size)

    def _note_place(self) -> None:
        """Takes its bounds as the maximised ones or the restored ones.

        On X11, SDL says "restored" of a maximised window that comes back from the task bar, and
        then nothing when it really is restored. So it is believed only once the window shrinks.
        """
        size = self._window.size
        if self._said_restored and math.prod(size) < self._maximised_area:
            self.maximised = False
        if self.maximised:
            self._maximised_area = max(self._maximised_area, math.prod(size))
        elif not self.minimised:
            if size != self.restored.size:
                self._earlier = self.restored
            self.restored = self.bounds

    def to_pixels(self, point: Point) -> Pixel:
        """On a high-DPI Mac the pointer is in points, while the surface is in pixels."""
        density = self.surface.width / self._window.size[0]
        return round(point[0] * density), round(point[1] * density)

    def flip(self) -> None:
        self._window.flip()
        self.is_damaged = False

    def close(self) -> None:
        cache.close()
        self._window.destroy()


def _open_display() -> None:
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    wayland_settings = {"WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"} & set(os.environ)
    if sys.platform == "linux" and not (asked_for or wayland_settings):
        # Wayland cannot be there, and its library would print a complaint if it were tried.
        os.environ["SDL_VIDEODRIVER"] = "x11,kmsdrm,offscreen"
    pygame.display.init()
    if pygame.display.get_driver() in _UNSEEN_DRIVERS and not asked_for:
        pygame.display.quit()
        raise pygame.error(str(commands.NO_DISPLAY))
    pygame.event.set_blocked(pygame.DROPTEXT)  # The game has no use for it, and it may not decode.


def _next_event() -> pygame.Event:
    try:
        return pygame.event.poll()
    except SystemError as error:
        # pygame takes a dropped file's name for UTF-8. Its failure holds the name's bytes.
        if not isinstance(error.__cause__, UnicodeDecodeError):
            raise
        return pygame.Event(pygame.DROPFILE, file=os.fsdecode(error.__cause__.object))
