import pygame
import pytest

from supertrash.model.seats import Animal, JourneyPlace
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.scenery.table import cloth
from supertrash.stage.draw import rasterise
from tests.assets.test_art import luminance

SIZE = 560, 316


def brightness(surface):
    return luminance(pygame.transform.average_color(surface, surface.get_rect().scale_by(0.9)))


@pytest.mark.parametrize("place", JourneyPlace)
def test_a_cloth_lies_under_all_of_the_cards(place):
    drawn = cloth(SIZE, "#f9b36b", place, line=4, lit=False)
    under = drawn.subsurface(drawn.get_rect().inflate(-28, -28))
    assert drawn.size == SIZE
    assert pygame.mask.from_surface(under, 160).count() == under.width * under.height


@pytest.mark.parametrize("place", JourneyPlace)
def test_a_lit_cloth_is_brighter_and_a_face_down_card_is_far_darker(place):
    back = brightness(rasterise("cards/back-1", (100, 140)))
    for tint in [Costume(animal).tint for animal in Animal]:
        plain, lit = (brightness(cloth(SIZE, tint, place, line=4, lit=on)) for on in (False, True))
        assert lit > 1.2 * plain
        assert (plain + 0.05) / (back + 0.05) >= 3


@pytest.mark.parametrize("size", [(1, 1), (9, 300), (560, 168)])
@pytest.mark.parametrize("place", JourneyPlace)
def test_a_cloth_can_be_any_shape(place, size):
    assert cloth(size, "#d3b8ee", place, line=3, lit=True).size == size
