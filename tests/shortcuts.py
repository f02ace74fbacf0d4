"""Spares the suite work that no test is about. Nothing here changes what the game does or draws."""

import functools
import gc
import io
import threading
from collections import OrderedDict
from contextlib import contextmanager

import pygame
import pytest

from supertrash.stage.draw import cache

_PIXELS_KEPT = 50_000_000


class _Drawings:
    """What SDL made of each SVG lately. Every caller gets a copy of its own."""

    def __init__(self):
        self._kept, self._pixels, self._lock = OrderedDict(), 0, threading.Lock()

    def remembering(self, load):
        @functools.wraps(load)
        def remembered(source, *how):
            key = load, source.getvalue() if isinstance(source, io.BytesIO) else source, how
            with self._lock:
                if key not in self._kept:
                    self._keep(key, load(source, *how))
                self._kept.move_to_end(key)
                return self._kept[key].copy()

        return remembered

    def _keep(self, key, picture):
        while self._pixels > _PIXELS_KEPT:
            _, oldest = self._kept.popitem(last=False)
            self._pixels -= oldest.width * oldest.height
        self._kept[key] = picture
        self._pixels += picture.width * picture.height


@contextmanager
def shortcuts():
    """Each SVG is drawn once, and the process trades memory for speed, unlike the game."""
    drawings = _Drawings()
    with pytest.MonkeyPatch.context() as patch:
        for name in "load", "load_sized_svg":
            patch.setattr(pygame.image, name, drawings.remembering(getattr(pygame.image, name)))
        for threshold in cache._M_MMAP_THRESHOLD, cache._M_TRIM_THRESHOLD:
            cache._ask_glibc("mallopt", threshold, 32 << 20)
        patch.setattr(cache, "_ask_glibc", lambda *_: None)
        gc.freeze()
        gc.set_threshold(20_000)
        yield
