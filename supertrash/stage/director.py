"""The stack of scenes: hands input to the top one, and draws it only when it has changed."""

import math
from collections.abc import Hashable

import pygame

from supertrash.stage import cache
from supertrash.stage.art import preloader
from supertrash.stage.geometry import Pixel
from supertrash.stage.scene import REPEAT_GUARD, Scene
from supertrash.stage.theme import Look, Viewport
from supertrash.stage.tips import draw_banner
from supertrash.stage.window import Window
from supertrash.words import Text

_SAME_PLACE = 30
_FADE = 0.16
_DIMMED = (120, 140, 135)


class Director:
    def __init__(self, window: Window, look: Look) -> None:
        self.window = window
        self.look = look
        self.banner: Text = ""
        """A standing notice, shown over every scene."""
        self.viewport = Viewport(window.surface.size, look)
        cache.reset(self.viewport.size)
        self._stack: list[Scene] = []
        self._clock = 0.0
        self._drawn_banner: Text = ""
        self.has_drawn = False
        self._fading: pygame.Surface | None = None
        self._faded_at = 0.0
        self._last_click: tuple[float, Pixel, Hashable] = (-math.inf, (0, 0), None)
        self._clicked_here = False

    @property
    def scene(self) -> Scene:
        return self._stack[-1]

    @property
    def scenes(self) -> tuple[Scene, ...]:
        """Bottom first."""
        return tuple(self._stack)

    def push(self, scene: Scene) -> None:
        self.restack(*self._stack, scene)

    def pop(self) -> None:
        """Closes the top scene, unless it is the only one."""
        if len(self._stack) > 1:
            self.restack(*self._stack[:-1])

    def restack(self, *scenes: Scene) -> None:
        """Makes `scenes`, bottom first, the whole stack."""
        keyboard = bool(self._stack) and self.scene.keyboard
        self.dissolve()
        for closed in set(self._stack) - set(scenes):
            closed.close()
        self._stack = list(scenes)
        self._clicked_here = False
        self.follow_window()
        self._fit(self.scene)
        self.scene.come_to_top(keyboard=keyboard)

    def dissolve(self) -> None:
        """Fades from the picture on show to whatever is drawn next."""
        if self.has_drawn:
            self._fading = None  # One window-sized copy at a time is enough.
            self._fading, self._faded_at = self.window.surface.copy(), self._clock

    def _fit(self, scene: Scene) -> None:
        if scene.viewport is not self.viewport:
            scene.lay_out(self.viewport)

    def follow_window(self) -> None:
        """Lays out again if the window's size or the look has changed."""
        viewport = Viewport(self.window.surface.size, self.look)
        if viewport != self.viewport:
            self.viewport = viewport
            self._fading = None
            self.window.note_size()
            preloader.stop()
            cache.reset(viewport.size)
            self._fit(self.scene)

    def handle(self, event: pygame.Event) -> None:
        self.window.follow(event)
        match event.type:
            case pygame.MOUSEMOTION:
                self.scene.point(self.window.to_pixels(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button <= pygame.BUTTON_RIGHT:
                self._click(self.window.to_pixels(event.pos))
            case pygame.MOUSEBUTTONUP if event.button <= pygame.BUTTON_RIGHT:
                self.scene.release(self.window.to_pixels(event.pos))
            case pygame.MOUSEWHEEL:
                self.scene.wheel(event.y)
            case pygame.KEYDOWN | pygame.TEXTINPUT:
                self.scene.handle_key(event)
            case pygame.WINDOWLEAVE:
                self.scene.point(None)
            case pygame.WINDOWRESTORED | pygame.WINDOWEXPOSED | pygame.WINDOWMAXIMIZED:
                self.scene.animate(0)

    def _click(self, point: Pixel) -> None:
        """Passes a click on, unless it is the second half of a double click."""
        control = self.scene.control_at(point)
        key = control and control.key
        then, there, last_key = self._last_click
        if self._clock - then < REPEAT_GUARD:
            # The first half may have put a new scene or a new control under the pointer.
            same_target = self._clicked_here and key is not None and key == last_key
            same_place = math.dist(point, there) < self.viewport.px(_SAME_PLACE)
            if (same_target or same_place) and not (same_target and control and control.repeatable):
                return
        self._last_click, self._clicked_here = (self._clock, point, key), True
        self.scene.press(point)

    def update(self, dt: float) -> None:
        self._clock += dt
        if not self.window.minimised:  # Nobody could watch the bots play.
            self.scene.update(dt)

    def draw(self) -> bool:
        """Shows the top scene if it has changed, and returns whether it had."""
        self.follow_window()
        scene, surface = self.scene, self.window.surface
        changed = scene.needs_drawing or self._fading or self.banner != self._drawn_banner
        if not changed or self.window.minimised:
            return False
        if scene.overlay:
            self._draw_beneath(surface)
        scene.draw(surface)
        self._draw_fade(surface)
        if self.banner:
            draw_banner(surface, self.viewport, self.banner)
        self._drawn_banner, self.has_drawn = self.banner, True
        self.window.flip()
        return True

    def _draw_beneath(self, surface: pygame.Surface) -> None:
        base = next(scene for scene in reversed(self._stack) if not scene.overlay)
        self._fit(base)
        base.lose_attention()
        base.draw(surface)
        surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)

    def _draw_fade(self, surface: pygame.Surface) -> None:
        left = 1 - (self._clock - self._faded_at) / _FADE
        if self._fading and left > 0:
            self._fading.set_alpha(round(255 * left))
            surface.blit(self._fading)
        else:
            self._fading = None
