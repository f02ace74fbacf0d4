"""What holds for every screen that looks back on games, in any window and with any names."""

from itertools import combinations, cycle

import pygame
import pytest

from supertrash.model.awards import Award
from supertrash.model.seats import MAX_NAME, Animal
from supertrash.scenes import routes
from supertrash.scenes.results.screen import ResultsScreen
from supertrash.stage.draw import DisplayOptions, Viewport, fit
from supertrash.stage.ui import Button, Label
from supertrash.words import results
from supertrash.words.speech import spoken_lines
from tests.scenes.finished import named_seating, saved_game, saved_match, seating
from tests.scenes.legibility import contrast
from tests.scenes.tour import collector

NAMES = ["W" * MAX_NAME, "Wm " * 166, "Zoë 🦝\0{}", "i" * MAX_NAME, "Al"]
SIZES = [(1280, 720), (1024, 600), (1366, 690), (2560, 1440), (1024, 1400), (3440, 1000)]


def screens(driver, count):
    """Opens each in turn, and yields it."""
    for route in routes_to_them(driver.app.store, count):
        driver.services.go_home(route)
        yield driver.scene


def routes_to_them(store, count):
    yield routes.FamilyBook()
    players = [store.add_player(*each) for each in zip(NAMES[:count], Animal, strict=False)]
    saved_game(store, named_seating(players), moves=3).rewind(1, free=True)
    log = saved_game(store, named_seating(players))
    yield routes.Results(log)
    yield routes.Results(saved_match(store, named_seating(players, wins=10, countdown=True), 2))
    yield routes.Results(saved_match(store, named_seating(players, wins=2)))
    store.credit(players[1].id, collector())
    yield routes.FamilyBook()
    store.remove_player(players[0].id)
    store.delete_game(log.id)
    yield routes.FamilyBook()


def inked(label, viewport):
    """Where a label's letters are, and whether any had to be left out."""
    lines, size = fit(label.text, label.rect.size, viewport.text_px(label.size), label.heavy)
    area = label.rect.move_to(height=len(lines) * size, centery=label.rect.centery)
    return area, lines[-1].endswith("…") and not str(label.text).endswith("…")


@pytest.mark.parametrize("count", [2, 3, 4, 5])
def test_nothing_overlaps_leaves_the_window_or_is_cut_short(driver, count):
    spoken = set(spoken_lines())
    for scene in screens(driver, count):
        for index, size in enumerate(SIZES):
            viewport = Viewport(size, DisplayOptions(large_text=index % 2 != count % 2))
            scene.lay_out(viewport)
            viewport, where = scene.viewport, (scene.name, size)
            assert all(viewport.bounds.contains(widget.rect) for widget in scene.widgets), where
            for one, other in combinations(scene.controls, 2):
                assert not one.rect.colliderect(other.rect), (where, one.id, other.id)
            for control in scene.controls:
                assert min(control.rect.size) >= viewport.px(44), (where, control.id)
                assert control.says in spoken
            labels = [
                each for each in scene.widgets if isinstance(each, Label) and not each.outline
            ]
            taken = [each.rect for each in scene.controls if isinstance(each, Button)]
            for label in labels:
                is_a_name = str(label.text).strip() in map(str.strip, NAMES)
                area, cut = (label.rect, False) if is_a_name else inked(label, viewport)
                assert not cut, (where, label.text)
                assert area.inflate(-2, -2).collidelist(taken) < 0, (where, label.text)
                taken.append(area)


@pytest.mark.parametrize("size", [(1024, 600), (1366, 690)])
def test_every_award_fits_on_the_narrowest_crate(driver, size):
    scene = ResultsScreen(driver.services, saved_game(driver.app.store, seating(5)))
    titles = [*results.BEST.values(), *results.GOOD.values(), *results.KIND_TITLES]
    details = [*results.DETAILS.values(), results.NO_TURN]
    viewport = Viewport(size, DisplayOptions(large_text=True))
    for title, detail in zip(titles, cycle(details)):
        scene.awards = (Award("kind", title, detail.format(count=10)),) * 5
        scene.lay_out(viewport)
        labels = (each for each in scene.widgets if isinstance(each, Label))
        assert [label.text for label in labels if inked(label, viewport)[1]] == []


def test_writing_stands_out_from_what_is_behind_it(driver):
    driver.services.change_settings(reduced_motion=True)
    for scene in screens(driver, 5):
        labels = [each for each in scene.widgets if isinstance(each, Label) and not each.outline]
        scene.widgets = [each for each in scene.widgets if each not in labels]
        scene.draw(driver.surface)
        for label in labels:
            behind = pygame.transform.average_color(driver.surface, label.rect)
            assert contrast(label.colour, behind) >= 4.5, (scene.name, label.text)


def test_each_comes_to_rest_on_the_picture_that_reduced_motion_shows_at_once(driver):
    for scene in screens(driver, 2):
        driver.services.change_settings(reduced_motion=True)
        driver.wait(0.4, dt=0.2)
        assert not scene.needs_drawing
        still = driver.picture()
        driver.services.change_settings(reduced_motion=False)
        driver.wait(30, dt=15)
        scene.update(1)
        assert not scene.needs_drawing, scene.name
        assert driver.picture() == still, scene.name
