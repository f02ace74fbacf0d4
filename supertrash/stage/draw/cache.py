"""Keeps memory flat: one bounded cache of pictures, the thread that fills it, and heap tuning."""

import contextlib
import functools
import gc
import sys
import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future
from typing import Generic, ParamSpec
from weakref import WeakValueDictionary

import pygame

from supertrash.stage.draw.theme import Size
from supertrash.words import language
from supertrash.worker import Worker

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE = 448 * 1024
"""The size from which blocks are mapped singly. A moving card's surface must stay below it."""


def return_large_blocks() -> None:
    """Asks glibc to map large blocks singly, so that freeing one gives its memory back.

    Left alone, it raises that threshold as window-sized surfaces come and go, and then keeps
    their space in a heap that it cannot shrink, one for each thread. Other systems' allocators
    need no asking. Call it before any thread starts.
    """
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE)
    _ask_glibc("mallopt", _M_TRIM_THRESHOLD, 4 * _LARGE)
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)


def return_free_pages() -> None:
    """Gives back the gaps that small pictures have left in the heap."""
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with contextlib.suppress(ImportError, OSError, AttributeError):
            import ctypes

            getattr(ctypes.CDLL(None), function)(*arguments)


@functools.cache
def stop_scanning_modules() -> None:
    """Calls `gc.freeze()`, so that a full collection no longer takes a whole frame.

    Only the first call counts, since frozen objects are never collected.
    """
    gc.freeze()


_Args = ParamSpec("_Args")
_WINDOWFULS = 2.25
"""How many windows' worth of pixels are kept, unless one frame needs more."""

PendingPicture = Future[pygame.Surface]
"""A picture that is being drawn ahead. It stays in the store for as long as this is held."""

painter = Worker("painter")


class _Pictures:
    """An LRU cache of pictures, with weak references to evicted ones that are still in use."""

    def __init__(self, window: Size) -> None:
        self.pending: dict[Hashable, PendingPicture] = {}
        self._recent: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._alive: WeakValueDictionary[Hashable, pygame.Surface] = WeakValueDictionary()
        self._this_frame: set[int] = set()
        self._last_frame: set[int] = set()
        """The ids of the pictures drawn in the last frame, which are never evicted."""
        self._window, self._pixels = window, 0
        self._limit = max(window[0] * window[1], 1280 * 720) * _WINDOWFULS
        self._lock = threading.Lock()

    def find(self, key: Hashable) -> pygame.Surface | None:
        with self._lock:
            picture = self._recent.get(key) or self._alive.get(key)
            return picture and self._use(key, picture)

    def keep(self, key: Hashable, picture: pygame.Surface) -> pygame.Surface:
        """Returns `picture`, unless the other thread has drawn the same one meanwhile."""
        with self._lock:
            return self._use(key, self._alive.setdefault(key, picture))

    def end_frame(self) -> None:
        with self._lock:
            self._last_frame, self._this_frame = self._this_frame, set()

    def make_room(self) -> None:
        """Evicts everything but the last backdrop, which the next scene may share."""
        with self._lock:
            backdrops = [key for key, each in self._recent.items() if each.size == self._window]
            for key in backdrops:
                self._recent.move_to_end(key)
            self._last_frame, self._this_frame = set(), set()
            self._shrink(0)

    def _use(self, key: Hashable, picture: pygame.Surface) -> pygame.Surface:
        self._this_frame.add(id(picture))
        if key in self._recent:
            self._recent.move_to_end(key)
        else:
            self._recent[key] = picture
            self._pixels += picture.width * picture.height
            self._shrink(self._limit)
        return picture

    def _shrink(self, limit: float) -> None:
        while self._pixels > limit and len(self._recent) > 1:
            oldest = next(iter(self._recent.values()))
            if id(oldest) in self._this_frame or id(oldest) in self._last_frame:
                return
            self._recent.popitem(last=False)
            self._pixels -= oldest.width * oldest.height


_pictures = _Pictures((1920, 1080))


class Cached(Generic[_Args]):
    """Caches the picture that a function draws for its hashable arguments. Never draw on it."""

    def __init__(self, draw: Callable[_Args, pygame.Surface]) -> None:
        self._draw = draw
        self.__doc__ = draw.__doc__

    def __call__(self, *args: _Args.args, **kwargs: _Args.kwargs) -> pygame.Surface:
        pictures, key = _pictures, (self, language(), args, *kwargs.items())
        return pictures.find(key) or pictures.keep(key, self._draw(*args, **kwargs))

    def ahead(self, *args: _Args.args, **kwargs: _Args.kwargs) -> PendingPicture:
        """Queues the drawing on the painter's thread. Not for text: fonts are main-thread only."""
        pictures, key = _pictures, (self, language(), args, *kwargs.items())
        pending = pictures.pending.get(key)
        if pending is None and (picture := pictures.find(key)):
            pending = Future()
            pending.set_result(picture)
        elif pending is None:
            pending = pictures.pending[key] = painter.submit(self, *args, **kwargs)
            pending.add_done_callback(lambda _: pictures.pending.pop(key, None))
        return pending


cached = Cached


def reset(window: Size) -> None:
    """Forgets every picture, and sets the budget for a window of this size."""
    global _pictures
    _stop_drawing_ahead()
    _pictures = _Pictures(window)
    return_free_pages()


def end_frame() -> None:
    """Call it after drawing. What the last two frames used is kept, whatever the budget."""
    _pictures.end_frame()


def make_room() -> None:
    """Frees memory before a fade, which holds the old picture, a backdrop and a canvas."""
    _pictures.make_room()
    painter.submit(return_free_pages)


def close() -> None:
    """Waits for the painter's thread to finish. Call it before the display is closed."""
    _stop_drawing_ahead()
    painter.close()


def _stop_drawing_ahead() -> None:
    for pending in list(_pictures.pending.values()):
        pending.cancel()
