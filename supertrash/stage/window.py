"""The one real window, and where it goes on the desktop's screens."""

import functools
import math
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from types import ModuleType
from typing import Any

import pygame
from pygame import Rect

from supertrash.locate import asset
from supertrash.printable import kept_in_order, printable
from supertrash.stage.draw import cache
from supertrash.stage.draw.theme import Pixel, Point, Size
from supertrash.words import commands

_SMALLEST = (1024, 600)
"""The minimum size, on a screen that has room for it."""
_COMFORTABLE = (1600, 900)
"""A first window is this large, or else as large as its screen allows."""
_SHARE_OF_A_LARGE_SCREEN = 0.85
_BORDER, _TITLE_BAR = 4, 36
"""What is allowed for the window's frame."""


@functools.cache
def linked_library(module: ModuleType, dll: str) -> Any:
    """The copy of SDL or SDL_mixer that pygame's `module` uses, for calls that pygame lacks."""
    import ctypes

    # Except on Windows, a module also gives the functions of the libraries that it links to.
    return ctypes.CDLL(dll if sys.platform == "win32" else module.__file__)


def work_areas() -> list[Rect]:
    """Each screen without its task bar, Dock or menu bar. The main screen is first."""
    import ctypes

    sdl, areas = linked_library(pygame.display, "SDL2.dll"), []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = (ctypes.c_int * 4)()
        sdl.SDL_GetDisplayUsableBounds(index, bounds)
        areas.append(Rect(*bounds) or Rect((0, 0), size))  # X11 may leave a screen out of its area.
    return areas


def smallest_size(areas: Sequence[Rect]) -> Size:
    """A size that fits on every screen whichever way it is turned, which X11 does not report."""
    side = min(min(area.size) for area in areas)
    width, height = _room(Rect(0, 0, side, side)).size
    return min(_SMALLEST[0], width), min(_SMALLEST[1], height)


def opening_place(size: Size | None, position: Pixel | None, areas: Sequence[Rect]) -> Rect:
    """Where it was left if that is still on a screen, or else the middle of the main one."""
    if size is None:
        share = areas[0].scale_by(_SHARE_OF_A_LARGE_SCREEN)
        size = max(share.width, _COMFORTABLE[0]), max(share.height, _COMFORTABLE[1])
    least = smallest_size(areas)
    whole = areas[0].unionall(areas)
    size = min(max(size[0], least[0]), whole.width), min(max(size[1], least[1]), whole.height)
    if position:
        middle = position[0] + size[0] // 2, position[1] + size[1] // 2
        if any(a.left <= middle[0] < a.right and a.top <= middle[1] < a.bottom for a in areas):
            return fitted(Rect(position, size), areas)
    room = _room(areas[0])
    return Rect((0, 0), size).move_to(center=room.center).clip(room)


def fitted(window: Rect, areas: Sequence[Rect]) -> Rect:
    """`window`, shrunk and moved as little as puts it all on the screen that has most of it."""
    area = max(areas, key=lambda each: each.clip(window).width * each.clip(window).height)
    if area.contains(window) and window.top > area.top:  # Which leaves a title bar to drag it by.
        return window
    room = _room(area)
    size = min(window.width, room.width), min(window.height, room.height)
    return Rect(window.topleft, size).clamp(room)


def _room(area: Rect) -> Rect:
    """What is left of `area` inside a window's frame."""
    width, height = area.width - 2 * _BORDER, area.height - _TITLE_BAR - _BORDER
    return Rect(area.left + _BORDER, area.top + _TITLE_BAR, width, height)


_ICON_SIDE = 512 if sys.platform == "darwin" else 128
"""The Dock shows the window's icon, magnified and at twice the density."""
_UNSEEN_DRIVERS = ("dummy", "evdev", "offscreen")
"""What SDL falls back to when it finds no display."""
_XSS = "libXss.so.1"
"""The player's own must be used. PyInstaller would bundle X11 if it saw this name in the call."""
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
        self._areas = work_areas()
        self.restored = opening_place(size, position, self._areas)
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
        self._window.minimum_size = smallest_size(self._areas)
        self._window.position = self.restored.topleft  # X11 has put the frame there instead.
        self._fullscreen = False
        self._earlier = self.restored
        self._maximised_area = 0
        self._said_restored = False
        self.minimised, self.maximised = False, maximised
        self.is_damaged = False
        """Whether the window was uncovered or restored, and must be redrawn in full."""
        if maximised:
            self._window.maximize()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def handle(self) -> int:
        """The native window handle, or 0."""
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

    def keep_awake(self, awake: bool) -> None:
        """Holds off the screen saver, or lets it start again."""
        pygame.display.set_allow_screensaver(not awake)
        if not awake and pygame.display.get_driver() == "x11":
            _resume_screen_saver(self._window.id)

    def keep_on_screen(self) -> None:
        """Fits it to its screen if the screens have changed. SDL does not always say so."""
        areas = work_areas()
        if areas == self._areas or self.minimised or self.maximised or self._fullscreen:
            return
        self._areas = areas
        self._window.minimum_size = smallest_size(areas)
        if (place := fitted(self.bounds, areas)) != self.bounds:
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


def _resume_screen_saver(window_id: int) -> None:
    """Without D-Bus, SDL suspends X11's screen saver and never resumes it.

    Only the connection that suspended it can, and it does no harm if that has not happened.
    """
    import ctypes

    sdl, info = linked_library(pygame.display, "SDL2.dll"), (ctypes.c_uint64 * 9)()
    sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
    sdl.SDL_GetVersion(info)  # An SDL_SysWMinfo: version and system, then the connection.
    if sdl.SDL_GetWindowWMInfo(ctypes.c_void_p(sdl.SDL_GetWindowFromID(window_id)), info):
        with suppress(OSError):  # Without this library, SDL has suspended nothing.
            ctypes.CDLL(_XSS).XScreenSaverSuspend(ctypes.c_void_p(info[1]), False)


def _next_event() -> pygame.Event:
    try:
        return pygame.event.poll()
    except SystemError as error:
        # pygame takes a dropped file's name for UTF-8. Its failure holds the name's bytes.
        if not isinstance(error.__cause__, UnicodeDecodeError):
            raise
        return pygame.Event(pygame.DROPFILE, file=os.fsdecode(error.__cause__.object))
