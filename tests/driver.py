"""Plays the real app with posted events and a pretend clock, with no display or sound card."""

import functools
import math
import os
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from typing import get_type_hints
from unittest import mock

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("LANGUAGE", "en")

import pygame

from supertrash.scenes.app import App
from supertrash.stage.audio import Audio
from supertrash.stage.draw import cache
from supertrash.stage.ui import Label
from supertrash.storage import saver
from tests.waiting import PATIENCE

FRAME = 1 / 60
BETWEEN_CLICKS = 0.65
"""Long enough that a click is not taken for half of a double click."""


def _nothing(*_):
    return None


def _at_once(job, *args, **kwargs):
    future = Future()
    future.set_result(job(*args, **kwargs))
    return future


def _never(*_, **__):
    future = Future()
    future.cancel()
    return future


@functools.cache
def screen_of(route):
    """The class of the screen that this kind of route opens."""
    builder = route.scene_class()
    return builder if isinstance(builder, type) else get_type_hints(builder)["return"]


def resize(window, size):
    """As dragging its corner would."""
    window._window.size = size


class Wording(str):
    """A line as the player met it. A test may compare it with its text or with its message."""

    def __init__(self, line):
        self.message = line

    def __eq__(self, other):
        return other in (str(self), self.message)

    def __ne__(self, other):
        return not self == other

    __hash__ = str.__hash__


class HeardAudio(Audio):
    """Notes what would have been heard. It is never opened, so it stays silent."""

    def __init__(self):
        super().__init__()
        self.sounds = []
        self.lines = []

    def play(self, name):
        self.sounds.append(name)

    def say(self, line):
        self.lines.append(Wording(line))
        self.announcer.overhear(line)

    say_next = say


class Driver:
    """Unless `real_time`, each frame waits for pictures and saves, and so for no thread."""

    def __init__(self, folder, size=(1280, 720), *, real_time=False):
        self.audio = HeardAudio()
        self.app = App(folder, self.audio)
        self.services, self.router = self.app.services, self.app.router
        self._button_is_down = False
        self._patches = ExitStack()
        if not real_time:
            self.app.renderer.slice = math.inf
            self._patches.enter_context(mock.patch.object(cache.painter, "submit", new=_at_once))
            self._patches.enter_context(mock.patch.object(saver, "PATIENCE_SECONDS", PATIENCE))
        resize(self.app.window, size)
        self.services.go_home()
        pygame.event.clear()
        self.app.window.follow(pygame.Event(pygame.WINDOWSIZECHANGED))
        self.step()

    @property
    def scene(self):
        return self.router.top

    @property
    def surface(self):
        return self.app.window.surface

    def step(self, dt=FRAME):
        self.app.step(pygame.event.get(), dt)

    def wait(self, seconds, dt=0.35):
        """Lets time pass, in long frames unless told otherwise."""
        while seconds > 1e-9:
            self.step(min(dt, seconds))
            seconds -= dt

    def post(self, kind, **fields):
        if kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._button_is_down = kind == pygame.MOUSEBUTTONDOWN
        pygame.event.post(pygame.Event(kind, fields))

    def move_to(self, point):
        self.post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(self._button_is_down, 0, 0))

    def click_at(self, point, pause=BETWEEN_CLICKS):
        self.move_to(point)
        self.post(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
        self.post(pygame.MOUSEBUTTONUP, pos=point, button=1)
        self.step()
        self.wait(pause)

    def open(self, route):
        """Opens a screen over the present one, and returns it."""
        self.router.push(route)
        return self.scene

    def shows(self, route):
        """Whether the screen on top is the one that this kind of route opens."""
        return type(self.scene) is screen_of(route)

    def control(self, name):
        """The control with this id, or else the first with this label, or else None."""
        labelled = (each for each in self.scene.controls if name in (each.label, str(each.label)))
        return self.scene.control(name) or next(labelled, None)

    def centre_of(self, name):
        control = self.control(name)
        assert control, f"no {name!r} among {[each.id for each in self.scene.controls]}"
        return control.rect.center

    def click(self, name, pause=BETWEEN_CLICKS):
        """Clicks the control with this id or label."""
        self.click_at(self.centre_of(name), pause)

    def drag(self, start, end, pause=BETWEEN_CLICKS):
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.step()
        self.move_to(end)
        self.step()
        self.post(pygame.MOUSEBUTTONUP, pos=end, button=1)
        self.step()
        self.wait(pause)

    def press(self, key, mod=0, scancode=0, pause=BETWEEN_CLICKS):
        self.post(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode, unicode="")
        self.post(pygame.KEYUP, key=key, mod=mod, scancode=scancode, unicode="")
        self.step()
        self.wait(pause)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.step()

    def resize(self, size):
        resize(self.app.window, size)
        self.step()

    def screenshot(self, path):
        pygame.image.save(self.surface, path)

    def close(self):
        self._patches.close()
        self.app.close()

    @contextmanager
    def undrawn(self):
        """Skips the drawing, which is most of a frame's cost, while all else goes on."""
        with (
            mock.patch.object(self.app.renderer, "draw", new=_nothing),
            mock.patch.object(cache.painter, "submit", new=_never),
        ):
            yield

    def wait_until(self, condition, seconds=60, dt=0.35):
        """Lets time pass until `condition()` holds, and returns how much passed."""
        waited = 0
        while not condition():
            assert waited < seconds, f"still waiting at {self.scene.caption!r}"
            self.step(dt)
            waited += dt
        return waited

    def picture(self, area=None):
        return pygame.image.tobytes(self.surface.subsurface(area) if area else self.surface, "RGB")

    def written(self):
        """The text of each label on the screen."""
        return [Wording(each.text) for each in self.scene.widgets if isinstance(each, Label)]
