import pygame
import pytest

from supertrash.stage.draw import Viewport
from supertrash.stage.ui import SpriteLayers
from supertrash.stage.ui.overlays import tip_beside

VIEWPORT = Viewport((1280, 720))


@pytest.mark.parametrize("where", ["center", "topleft", "midright", "bottomright"])
def test_a_tip_is_whole_when_it_is_drawn_as_a_sprite(driver, where):
    control = pygame.Rect(0, 0, 90, 90).move_to(**{where: getattr(VIEWPORT.bounds, where)})
    tip = tip_beside(control, "Trash! It does nothing. Throw it away.", VIEWPORT)
    plain, layered, ground = (pygame.Surface(VIEWPORT.size) for _ in range(3))
    tip.draw(plain, VIEWPORT)
    sprites = SpriteLayers(VIEWPORT.size)
    with sprites.section() as section:
        section.show_widgets([tip], VIEWPORT, 0)
    sprites.draw(layered, ground, whole=True)
    assert VIEWPORT.bounds.contains(tip.rect)
    assert not tip.rect.colliderect(control)
    assert pygame.transform.threshold(None, plain, None, (4, 4, 4), None, 0, layered) == 1280 * 720
