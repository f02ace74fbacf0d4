"""One store of drawn pictures, bounded in bytes, so that memory stays flat."""

import functools
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import ParamSpec

import pygame

from supertrash.stage.geometry import Size
from supertrash.words import language

_Args = ParamSpec("_Args")
_WINDOWFULS = 2.5
"""How many windows' worth of pixels are kept: enough for the busiest table."""


class _Pictures:
    def __init__(self) -> None:
        self.kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self.pixels = 0
        self.limit = 1920 * 1080 * _WINDOWFULS

    def keep(self, key: Hashable, picture: pygame.Surface) -> None:
        self.kept[key] = picture
        self.pixels += picture.width * picture.height
        while self.pixels > self.limit and len(self.kept) > 1:
            _, oldest = self.kept.popitem(last=False)
            self.pixels -= oldest.width * oldest.height


_pictures = _Pictures()


def cached(draw: Callable[_Args, pygame.Surface]) -> Callable[_Args, pygame.Surface]:
    """Remembers what `draw` returns for its (hashable) arguments. Never draw on the result."""

    @functools.wraps(draw)
    def remembered(*args: _Args.args, **kwargs: _Args.kwargs) -> pygame.Surface:
        key = (draw, language(), args, *kwargs.items())
        picture = _pictures.kept.get(key)
        if picture is None:
            picture = draw(*args, **kwargs)
            _pictures.keep(key, picture)
        else:
            _pictures.kept.move_to_end(key)
        return picture

    return remembered


def reset(window: Size) -> None:
    """Forgets every picture, and sets the budget for a window of this size."""
    _pictures.kept.clear()
    _pictures.pixels = 0
    _pictures.limit = max(window[0] * window[1], 1280 * 720) * _WINDOWFULS
