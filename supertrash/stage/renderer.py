"""Draws the top scene, and only when it has changed."""

from collections.abc import Sequence

import pygame

from supertrash.stage import cache
from supertrash.stage.animation import Timeline
from supertrash.stage.art import preloader
from supertrash.stage.scene import Scene
from supertrash.stage.theme import Look, Viewport
from supertrash.stage.tips import draw_banner
from supertrash.stage.window import Window
from supertrash.words import Text

_FADE = 0.16
_DIMMED = (120, 140, 135)


class Renderer:
    def __init__(self, window: Window, look: Look) -> None:
        self.window = window
        self.look = look
        self.banner: Text = ""
        """A standing notice, shown over every scene."""
        self.viewport = Viewport(window.surface.size, look)
        cache.reset(self.viewport.size)
        self.has_drawn = False
        self._drawn_banner: Text = ""
        self._timeline = Timeline()
        self._fading: pygame.Surface | None = None
        self._fade = self._timeline.still()

    def dissolve(self) -> None:
        """Fades from the picture on show to whatever is drawn next."""
        if self.has_drawn:
            self._fading = None  # One window-sized copy at a time is enough.
            self._fading, self._fade = self.window.surface.copy(), self._timeline.tween(_FADE)

    def fit(self, scene: Scene) -> None:
        """Lays `scene` out, unless it is laid out for the window's size and the look already."""
        viewport = Viewport(self.window.surface.size, self.look)
        if viewport != self.viewport:
            self.viewport = viewport
            self._fading = None
            self.window.note_size()
            preloader.stop()
            cache.reset(viewport.size)
        if scene.viewport is not self.viewport and scene.viewport is not self.viewport.letterboxed:
            scene.lay_out(self.viewport)

    def update(self, dt: float) -> None:
        self._timeline.advance(dt)

    def draw(self, scenes: Sequence[Scene]) -> bool:
        """Shows the last of `scenes` if it has changed, and returns whether it had."""
        scene = scenes[-1]
        self.fit(scene)
        surface = self.window.surface
        changed = scene.needs_drawing or self._fading or self.banner != self._drawn_banner
        if not changed or self.window.minimised:
            return False
        if scene.overlay:
            self._draw_dimmed(surface, next(each for each in reversed(scenes) if not each.overlay))
        scene.draw(surface)
        self._draw_fade(surface)
        if self.banner:
            draw_banner(surface, self.viewport, self.banner)
        self._drawn_banner, self.has_drawn = self.banner, True
        self.window.flip()
        return True

    def _draw_dimmed(self, surface: pygame.Surface, scene: Scene) -> None:
        self.fit(scene)
        scene.lose_attention()
        scene.draw(surface)
        surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)

    def _draw_fade(self, surface: pygame.Surface) -> None:
        if self._fading and not self._fade.done:
            self._fading.set_alpha(round(255 * (1 - self._fade.value)))
            surface.blit(self._fading)
        else:
            self._fading = None
