import random
from itertools import pairwise

import pygame
import pytest

from supertrash.game.cards import ACTIONS
from supertrash.model.race import Mark, Race
from supertrash.model.seats import Animal
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.results.chart import Lane
from supertrash.scenes.results.curve import Curve
from supertrash.stage.animation import AT_REST


def wandering(turns, seed):
    choose, line = random.Random(seed).choice, [0]
    for _ in range(turns):
        line.append(min(10, max(0, line[-1] + choose((-1, 0, 0, 0, 0, 1, 1)))))
    return tuple(line)


def test_a_short_race_is_drawn_through_every_turn():
    values = (0, 3, 3, 2, 10)
    curve = Curve(values, 20)
    assert [curve.at(turn / 4) for turn in range(5)] == list(values)


@pytest.mark.parametrize("turns", [1, 2, 17, 500])
def test_a_line_starts_and_ends_truly_and_stays_in_range(turns):
    values = wandering(turns, turns)
    heights = [Curve(values, 12).at(step / 200) for step in range(201)]
    assert (heights[0], heights[-1]) == (0, values[-1])
    assert min(values) - 1e-9 <= min(heights) <= max(heights) <= max(values) + 1e-9


def test_a_line_never_dips_unless_a_slot_was_lost():
    curve = Curve((0, 0, 9, 10, 10), 4)
    assert all(a <= b + 1e-9 for a, b in pairwise(curve.at(step / 99) for step in range(100)))


@pytest.mark.parametrize(("turns", "slots"), [(1, (1, 1)), (3, (4, 10)), (500, (10,) * 5)])
def test_any_race_stays_inside_its_chart(driver, turns, slots):
    lines = tuple(tuple(min(n, most) for n in wandering(turns, most)) for most in slots)
    marks = tuple(Mark(t, t % len(slots), ACTIONS[t % 5]) for t in range(1, turns + 1, 3))
    area = pygame.Rect(100, 100, 364, 80)
    surface = pygame.Surface((600, 700), pygame.SRCALPHA)
    viewport = driver.scene.viewport
    Lane(area, Race(lines, slots, marks), 0, Costume(Animal.RAT), AT_REST).draw(surface, viewport)
    assert area.inflate(2, 2).contains(surface.get_bounding_rect())
    assert surface.get_bounding_rect().width > 0.9 * area.width
