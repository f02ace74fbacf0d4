"""The screens of the desktop, and where a window goes on them. Lengths are the desktop's own."""

import functools
import sys
from collections.abc import Sequence
from types import ModuleType
from typing import Any

import pygame
from pygame import Rect

from supertrash.stage.geometry import Pixel, Size

_SMALLEST = (1024, 600)
"""On a screen that has room for it."""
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
