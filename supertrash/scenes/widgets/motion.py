"""Little movements in a menu, which run once and come to rest."""

from collections.abc import Callable, Hashable

from supertrash.stage.easing import between
from supertrash.stage.scene import Scene

Progress = Callable[[], float]
"""How far a movement has got, from 0 to 1. It is 1 at rest."""

_HOP_TIME = 0.55


def at_rest() -> float:
    return 1


class Motion:
    """Times a scene's movements by its clock, and keeps it drawing until they end."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._began: dict[Hashable, float] = {}

    def at(self, start: float, seconds: float = 0.45, *, times: int = 1) -> Progress:
        """A movement that begins when the scene's clock reads `start`."""
        scene, end = self._scene, start + seconds * times
        if scene.viewport.look.reduced_motion:
            return at_rest
        scene.animate(end - scene.clock)
        return lambda: 1 if scene.clock >= end else between(scene.clock, start, end) * times % 1

    def after(self, key: Hashable, seconds: float = _HOP_TIME, delay: float = 0) -> Progress:
        """A movement that begins `delay` after `start(key)`, and rests if there has been none."""
        return self.at(self._began[key] + delay, seconds) if key in self._began else at_rest

    def start(self, key: Hashable) -> None:
        """Rebuilds the scene, with everything that moves `after(key)` under way."""
        self._began[key] = self._scene.clock
        self._scene.refresh()
