"""Spares the suite work that no test is about. Nothing here changes what the game does or draws."""

import copy
import functools
import gc
import io
import threading
from collections import OrderedDict
from contextlib import contextmanager
from unittest import mock

import pygame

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
def remembered_reads(app):
    """The menus' two commonest questions go to the database only if its file has changed."""
    store, file = app.store, app.folder / "saves.db"

    def remembering(ask):
        answer = functools.lru_cache(maxsize=32)(lambda _header, *who: ask(*who))

        def remembered(*who):
            if not (store.saved and file.exists()):
                return ask(*who)
            with file.open("rb") as opened:  # SQLite counts its commits in these bytes.
                return copy.copy(answer(opened.read(100), *who))

        return remembered

    players, progress = map(remembering, (store.players, store.progress))
    with mock.patch.multiple(store, players=players, progress=progress):
        yield


@contextmanager
def shortcuts():
    """Each SVG is drawn once, and the process trades memory for speed, unlike the game."""
    for threshold in cache._M_MMAP_THRESHOLD, cache._M_TRIM_THRESHOLD:
        cache._ask_glibc("mallopt", threshold, 32 << 20)
    gc.freeze()
    gc.set_threshold(20_000)
    image = pygame.image
    load, load_sized = map(_Drawings().remembering, (image.load, image.load_sized_svg))
    with (
        mock.patch.multiple(image, load=load, load_sized_svg=load_sized),
        mock.patch.object(cache, "_ask_glibc", return_value=None),
    ):
        yield
