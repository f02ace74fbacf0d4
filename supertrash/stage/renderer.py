"""Draws the top scene: only what has changed, and with no long frame when a scene opens."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import wait

import pygame

from supertrash.stage import cache
from supertrash.stage.animation import Timeline, Tween
from supertrash.stage.cache import PendingPicture
from supertrash.stage.scene import Scene
from supertrash.stage.theme import DisplayOptions, Viewport
from supertrash.stage.tips import draw_banner
from supertrash.stage.window import Window
from supertrash.words import Text

_FADE_SECONDS = 0.16
_DIMMED = (120, 140, 135)
"""The scene under an overlay is multiplied by this colour."""
_LONGEST_WAIT = 60
"""Seconds. A slice can be endless, but a wait's timeout cannot."""


class _Fade:
    """A scene is drawn on `canvas`, which is blended into the window a little more each frame."""

    def __init__(self, canvas: pygame.Surface, tween: Tween) -> None:
        self.canvas, self.tween = canvas, tween
        self._blended = 0.0

    def blend_into(self, surface: pygame.Surface) -> None:
        share = self.tween.value
        step = (share - self._blended) / (1 - self._blended)
        self._blended = share
        if step:
            self.canvas.set_alpha(None if self.tween.done else round(255 * step))
            surface.blit(self.canvas)


class Renderer:
    def __init__(self, window: Window, look: DisplayOptions) -> None:
        self.window = window
        self.look = look
        self.banner: Text = ""
        """A standing notice, shown over every scene."""
        self.slice = 0.011
        """Seconds of each frame that a scene may spend on preparing."""
        self.viewport = Viewport(window.surface.size, look)
        cache.reset(self.viewport.size)
        self.has_drawn = False
        self._drawn_banner: Text = ""
        self._timeline = Timeline()
        self._is_spoiled = True
        """Whether the top scene must be drawn whole."""
        self._next_fade: Tween | None = None
        self._preparing: Iterator[PendingPicture | None] | None = None
        self._awaited: PendingPicture | None = None
        self._fade: _Fade | None = None
        self._dissolved_at = 0.0

    def dissolve(self, *, fade: bool = True) -> None:
        """Keeps the picture on show until the top scene is prepared, and then fades to that."""
        self._is_spoiled = True
        self._next_fade = self._timeline.tween(_FADE_SECONDS) if fade and self.has_drawn else None
        self._preparing = self._awaited = self._fade = None
        self._dissolved_at = time.perf_counter()

    @property
    def is_preparing(self) -> bool:
        return self._preparing is not None

    @property
    def is_opening(self) -> bool:
        return self.is_preparing or self._fade is not None

    def fit(self, scene: Scene) -> None:
        """Lays `scene` out, unless it is laid out for the window's size and the look already."""
        viewport = Viewport(self.window.surface.size, self.look)
        if viewport != self.viewport:
            self.viewport = viewport
            self.dissolve(fade=False)
            cache.reset(viewport.size)
        if scene.viewport is not self.viewport:
            scene.lay_out(self.viewport)

    def update(self, dt: float) -> None:
        if not self.is_preparing:
            self._timeline.advance(dt)

    def draw(self, scenes: Sequence[Scene]) -> bool:
        """Shows the last of `scenes` if it has changed, and returns whether it had."""
        self.fit(scenes[-1])
        if self.window.minimised:
            cache.end_frame()
            return False
        if not self._open(scenes):
            return False
        surface, fade = self.window.surface, self._fade
        drew = self._draw_changes(fade.canvas if fade else surface, scenes)
        if fade:
            fade.blend_into(surface)
            self._fade = None if fade.tween.done else fade
        elif not drew:
            return False
        self.has_drawn = True
        self.window.flip()
        return True

    def _open(self, scenes: Sequence[Scene]) -> bool:
        """Gives a scene that is to fade in one slice for preparing. Returns whether it is ready."""
        if not self._next_fade:
            return True
        # Building the scene counts towards its first slice.
        began = time.perf_counter() if self._preparing else self._dissolved_at
        self._preparing = self._preparing or self._preparation(scenes, self._next_fade)
        deadline = began + self.slice
        while (left := deadline - time.perf_counter()) > 0:
            if self._awaited and not self._awaited.done():
                wait([self._awaited], min(left, _LONGEST_WAIT))
                continue
            try:
                self._awaited = next(self._preparing)
            except StopIteration:
                self._next_fade = self._preparing = self._awaited = None
                return left >= self.slice / 2  # Or the first draw gets a frame to itself.
        return False

    def _preparation(self, scenes: Sequence[Scene], fade: Tween) -> Iterator[PendingPicture | None]:
        # Fresh memory is slow at its first touch, so the painter's thread makes the canvas.
        canvas = cache.painter.submit(self.window.surface.copy)
        for scene in dict.fromkeys([_beneath(scenes), scenes[-1]]):
            self.fit(scene)
            yield from scene.prepare()
        yield canvas
        self._fade = _Fade(canvas.result(), fade)

    def _draw_changes(self, surface: pygame.Surface, scenes: Sequence[Scene]) -> bool:
        scene = scenes[-1]
        whole = self._is_spoiled or self.window.is_damaged or self.banner != self._drawn_banner
        if not (whole or scene.needs_drawing):
            return False
        self._is_spoiled, self._drawn_banner = False, self.banner
        if scene.overlay:
            self._draw_dimmed(surface, _beneath(scenes))
        drew = scene.draw(surface, whole=whole or scene.overlay or bool(self.banner))
        if self.banner:
            draw_banner(surface, self.viewport, self.banner)
        cache.end_frame()
        return drew

    def _draw_dimmed(self, surface: pygame.Surface, scene: Scene) -> None:
        self.fit(scene)
        scene.lose_attention()
        scene.draw(surface)
        surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)


def _beneath(scenes: Sequence[Scene]) -> Scene:
    """The highest scene that fills the window."""
    return next(each for each in reversed(scenes) if not each.overlay)
