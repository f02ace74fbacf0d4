import math

import pygame
import pytest

from supertrash.stage.draw import DisplayOptions
from supertrash.stage.input import Input
from supertrash.stage.ui import Director, Renderer, Router
from supertrash.stage.window import Window
from tests.driver import HeardAudio, resize


class Stage(Director):
    """A window and everything that runs scenes in it, with no game."""

    def __init__(self):
        self.window = Window("Test", None)
        resize(self.window, (1280, 720))
        self.renderer = Renderer(self.window, DisplayOptions())
        self.renderer.slice = math.inf
        self.router = Router(self.renderer, HeardAudio())
        super().__init__(self.window, self.router, Input(self.window))

    @property
    def scene(self):
        return self.router.top

    def update(self, dt):
        super().update(dt)
        self.renderer.update(dt)

    def draw(self):
        return self.renderer.draw(self.router.scenes)


@pytest.fixture
def director():
    stage = Stage()
    yield stage
    stage.window.close()
    pygame.event.clear()
