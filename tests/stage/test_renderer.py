"""What is drawn, and when."""

import math
from concurrent.futures import Future

import pygame

from supertrash.stage.ui import Route, Scene

WHITE, RED = pygame.Color("white"), pygame.Color("red")


class Plain(Scene):
    def __init__(self, audio, colour):
        super().__init__(audio)
        self.colour, self.pending = colour, None

    def prepare(self):
        yield self.pending

    def draw_backdrop(self, surface):
        surface.fill(self.colour)


class ToPlain(Route, frozen=True):
    scene = f"{__name__}:Plain"
    colour: str


def test_only_the_stale_part_is_drawn_again(director):
    director.router.push(ToPlain("white"))
    director.draw()
    director.scene.colour = "red"
    director.scene.redraw(pygame.Rect(0, 0, 10, 10))
    assert director.draw()
    assert [director.window.surface.get_at((x, 5)) for x in (5, 15)] == [RED, WHITE]
    assert not director.draw()


def test_the_old_picture_stays_until_the_next_scene_is_prepared_and_then_fades(director):
    director.router.push(ToPlain("white"))
    director.draw()
    director.renderer.slice = 0.001
    director.router.push(ToPlain("red"))
    director.scene.pending = Future()
    assert not director.draw()
    assert director.renderer.is_preparing
    director.scene.pending.set_result(None)
    director.renderer.slice = math.inf
    greens = []
    while director.renderer.is_opening:
        if director.draw():
            greens.append(director.window.surface.get_at((5, 5)).g)
        director.update(0.04)
    assert greens == sorted(set(greens), reverse=True)
    assert (greens[0], len(greens) >= 5, greens[-1]) == (255, True, 0)
