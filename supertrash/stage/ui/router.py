"""The stack of open scenes, the routes that open them, and the drawing of the top one."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import wait
from importlib import import_module
from typing import ClassVar

import msgspec
import pygame

from supertrash.stage.draw import cache
from supertrash.stage.draw.cache import PendingPicture
from supertrash.stage.draw.theme import DisplayOptions, Viewport
from supertrash.stage.tween import Timeline, Tween
from supertrash.stage.ui.overlays import draw_banner
from supertrash.stage.ui.scene import Scene
from supertrash.stage.window import Window
from supertrash.words import Text

_FADE_SECONDS = 0.16
_DIMMED = (120, 140, 135)
"""The scene under an overlay is multiplied by this colour."""
_LONGEST_WAIT = 60
"""Seconds. It caps a wait's timeout, since the time slice may be infinite."""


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


class Route(msgspec.Struct, frozen=True):
    """Names a scene. Its fields are passed by name to that scene's constructor."""

    scene: ClassVar[str]
    """Where the scene's class is, or a function that builds it, as "package.module:name"."""

    @classmethod
    def scene_class(cls) -> Callable[..., Scene]:
        """Imports the scene's module, if this is the first time."""
        module, _, name = cls.scene.partition(":")
        found: Callable[..., Scene] = getattr(import_module(module), name)
        return found


class Router:
    """Opens and closes scenes. Each is given `services` as its first argument."""

    def __init__(self, renderer: Renderer, services: object) -> None:
        self._renderer, self._services = renderer, services
        self.scenes: tuple[Scene, ...] = ()
        """Bottom first."""

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def tune(self) -> str:
        """The music wanted by the highest scene that is not an overlay."""
        return next((each for each in reversed(self.scenes) if not each.overlay), self.top).tune

    def push(self, route: Route) -> None:
        self._restack(self.scenes, route)

    def replace(self, route: Route) -> None:
        """Opens `route` in place of the top scene."""
        self._restack(self.scenes[:-1], route)

    def reset(self, *routes: Route) -> None:
        """Closes every scene and opens these, bottom first."""
        self._restack((), *routes)

    def pop(self) -> None:
        """Closes the top scene, unless it is the only one."""
        if len(self.scenes) > 1:
            self._restack(self.scenes[:-1])

    def _build(self, route: Route) -> Scene:
        return route.scene_class()(self._services, **msgspec.structs.asdict(route))

    def _restack(self, kept: tuple[Scene, ...], *opened: Route) -> None:
        if self.scenes:
            self.top.audio.hush()  # A spoken line belongs to its screen.
        scenes = (*kept, *map(self._build, opened))
        show_focus = bool(self.scenes) and self.top.focus.visible
        self._renderer.dissolve(fade=scenes[-1].fades_in)
        for closed in set(self.scenes) - set(scenes):
            closed.close()
        if scenes[-1].fades_in and not any(each.overlay for each in (*self.scenes, scenes[-1])):
            cache.make_room()
        self.scenes = scenes
        self._renderer.fit(self.top)
        self.top.come_to_top(show_focus=show_focus)
