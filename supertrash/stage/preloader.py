"""Draws SVG files on a spare thread, so that their first use holds up no frame."""

import io
import threading
from collections.abc import Iterable

import pygame

from supertrash.locate import asset
from supertrash.stage.geometry import Size

Request = tuple[str, Size]
"""The name of a piece of art, and the box that it is to fit."""


class Preloader:
    """The thread only reads files into new surfaces, which pygame does without the GIL."""

    def __init__(self) -> None:
        self._ready: dict[Request, pygame.Surface] = {}
        self._wanted: dict[Request, None] = {}
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def start(self, requests: Iterable[Request]) -> None:
        """Replaces any earlier list."""
        self.stop()
        self._wanted = dict.fromkeys(requests)
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        with self._lock:
            self._wanted.clear()
        if self._thread:
            self._thread.join()
        self._ready.clear()

    def take(self, request: Request) -> pygame.Surface:
        """The picture if it is ready, or else drawn here and now."""
        with self._lock:
            self._wanted.pop(request, None)
            ready = self._ready.pop(request, None)
        return ready or _load(request)

    def _work(self) -> None:
        while request := self._next():
            try:
                self._ready[request] = _load(request)
            except (pygame.error, OSError):
                return  # `take` meets the same fault where it can be reported.

    def _next(self) -> Request | None:
        with self._lock:
            request = next(iter(self._wanted), None)
            if request:
                del self._wanted[request]
            return request


def is_svg_text(name: str) -> bool:
    """Art that is put together while the game runs has no file: its name is its SVG text."""
    return name.startswith("<svg")


def _load(request: Request) -> pygame.Surface:
    name, (width, height) = request
    box = max(1, width), max(1, height)
    source = io.BytesIO(name.encode()) if is_svg_text(name) else asset(f"art/{name}.svg")
    return pygame.image.load_sized_svg(source, box).convert_alpha()
