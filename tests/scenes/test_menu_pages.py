"""How every page of the menus is laid out, coloured and moved, in any window and look."""

import pygame
import pytest

from supertrash.stage.draw import INK, YELLOW, cache, text
from supertrash.stage.ui import Button, Label
from tests.scenes.legibility import contrast
from tests.scenes.tour import crowd, menu_pages


@pytest.mark.parametrize(
    ("size", "large_text", "crowded"),
    [((1024, 600), True, True), ((1366, 690), False, False), ((1024, 1300), False, True)],
)
def test_nothing_leaves_the_window_or_is_cut_short(driver, monkeypatch, size, large_text, crowded):
    fit, cut = text.fit, []

    def watched_fit(words, *args):
        lines, points = fit(words, *args)
        if "".join(lines).count("…") > str(words).count("…"):
            cut.append(words)
        return lines, points

    monkeypatch.setattr(text, "fit", watched_fit)
    if crowded:
        crowd(driver.app)
    driver.services.change_settings(large_text=large_text, reduced_motion=True)
    driver.resize(size)
    cache.reset(size)
    for page in menu_pages(driver.app):
        page.draw(driver.surface)
        assert all(page.viewport.bounds.contains(widget.rect) for widget in page.widgets), page.name
    assert not cut


@pytest.mark.parametrize("high_contrast", [False, True])
def test_text_stands_out_from_what_is_behind_it(driver, high_contrast):
    driver.services.change_settings(high_contrast=high_contrast, reduced_motion=True)
    behind = driver.surface.copy()
    for page in menu_pages(driver.app):
        colour = page.viewport.colour
        page.draw_backdrop(behind)
        for widget in page.widgets:
            if isinstance(widget, Label):
                ground = widget.outline or behind.get_at(widget.rect.center)
                assert contrast(colour(widget.colour), ground) >= 4.5, widget.text
            elif isinstance(widget, Button):
                fill = YELLOW if widget.selected else widget.fill
                assert contrast(colour(INK), colour(fill)) >= 4.5, widget.label
            widget.draw(behind, page.viewport)


def test_every_page_comes_to_rest(driver):
    for page in menu_pages(driver.app):
        page.update(1)
        page.update(30)
        page.draw(driver.surface)
        page.update(0.1)
        assert not page.needs_drawing, page.name


def test_nothing_moves_with_reduced_motion(driver):
    driver.services.change_settings(reduced_motion=True)
    first, later = driver.surface.copy(), driver.surface.copy()
    for page in menu_pages(driver.app):
        page.draw(first)
        page.update(0.25)
        page.draw(later)
        assert pygame.image.tobytes(first, "RGB") == pygame.image.tobytes(later, "RGB"), page.name
