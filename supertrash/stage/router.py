"""The stack of open scenes, and the routes that they are opened by."""

from collections.abc import Callable
from importlib import import_module
from typing import ClassVar

import msgspec

from supertrash.stage import cache
from supertrash.stage.renderer import Renderer
from supertrash.stage.scene import Scene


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
        """The music wanted by the highest scene that is no overlay."""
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
