from functools import partial

import pygame
import pytest

from assets import make_cast
from supertrash.locate import asset
from supertrash.model.seats import JourneyPlace
from supertrash.scenes.scenery import brush, yard
from supertrash.scenes.scenery.table import paint_ground
from supertrash.stage.draw import rasterise

GROUNDS = [partial(paint_ground, place=place) for place in JourneyPlace]
PAINTERS = [yard.paint_yard, *GROUNDS]
SHAPES = [(1024, 600), (1366, 690), (3840, 2160), (3440, 1000), (1024, 1600), (1, 1)]


def painted(paint, size, under="black"):
    surface = pygame.Surface(size)
    surface.fill(under)
    paint(surface)
    return surface


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("size", SHAPES)
@pytest.mark.parametrize("paint", PAINTERS)
def test_the_picture_is_the_same_whatever_was_there_before(paint, size):
    same = pixels(painted(paint, size, "black")) == pixels(painted(paint, size, "magenta"))
    assert same


@pytest.mark.parametrize("size", SHAPES[:-1])
@pytest.mark.parametrize("paint", PAINTERS[:2])
def test_no_outlined_prop_stands_in_the_middle(paint, size):
    surface = painted(paint, size)
    ink = pygame.mask.from_threshold(surface, make_cast.INK, (12, 12, 12))
    middle = pygame.Mask((size[0] // 3, size[1]), fill=True)
    assert ink.count() > 0
    assert ink.overlap_area(middle, (size[0] // 3, 0)) == 0


@pytest.mark.parametrize("size", SHAPES[:2] + SHAPES[3:-1])
@pytest.mark.parametrize("paint", GROUNDS)
def test_a_ground_is_calm_inside_its_border(paint, size):
    surface = painted(paint, size)
    inside = surface.subsurface(surface.get_rect().scale_by(0.6, 0.8))
    assert pygame.mask.from_threshold(inside, make_cast.INK, (60, 60, 60)).count() == 0


def test_every_piece_is_used_and_none_is_rasterised_twice(monkeypatch):
    drawn = []

    def record(name, box):
        drawn.append((name, box))
        return rasterise(name, box)

    monkeypatch.setattr(brush, "rasterise", record)
    painted(yard.paint_yard, (1920, 1080))
    assert len(drawn) == len(set(drawn))
    pieces = {f"yard/{path.stem}" for path in asset("art/yard").glob("*.svg")}
    assert {name for name, _ in drawn} == pieces
