"""No control covers another, or leaves the window, on any screen at any size."""

import itertools

import pygame

from supertrash.scenes import routes
from supertrash.stage.draw import Viewport
from supertrash.stage.ui import Button
from tests.scenes import tour

SIZES = (
    (800, 600),
    (1024, 600),
    (1280, 720),
    (1366, 690),
    (1024, 768),
    (2560, 1440),
    (2560, 760),
    (768, 1024),
    (1080, 1920),
)
_TOUCHING = 2
"""Rounding may make neighbours share this many pixels."""


def covered(scene):
    controls = [each for each in scene.controls if each.rect]
    for one, other in itertools.combinations(controls, 2):
        if min(one.rect.clip(other.rect).size) > _TOUCHING:
            yield f"{other.id} covers {one.id}"
    for each in controls:
        if not scene.viewport.bounds.contains(each.rect):
            yield f"{each.id} leaves the window"


def test_no_control_covers_another_on_any_screen(driver, tmp_path, monkeypatch):
    tour.bundle_a_licence(tmp_path, monkeypatch)
    app, faults = driver.app, {}

    def crowded_pages():
        tour.crowd(app)
        return (page.name for page in tour.menu_pages(app))

    with driver.undrawn():
        for screens in tour.menus(app), tour.tables(app), tour.other_screens(driver), None:
            for name in screens or crowded_pages():
                driver.wait(4, dt=2)
                scene, usual = driver.scene, driver.scene.viewport
                for size in SIZES:
                    scene.lay_out(Viewport(size))
                    faults |= {f"{name}: {fault}": size for fault in covered(scene)}
                scene.lay_out(usual)
    assert not faults, "\n".join(f"{fault} at {size}" for fault, size in faults.items())


def test_a_covered_control_is_noticed(driver, monkeypatch):
    scene = driver.open(routes.Dialog("Two buttons"))
    buttons = [
        Button(pygame.Rect(left, 100, 90, 90), name, "icons/tick", print, id=name)
        for name, left in (("under", 100), ("over", 150), ("beside", 240))
    ]
    monkeypatch.setattr(scene, "build", lambda: buttons)
    scene.refresh()
    assert list(covered(scene)) == ["over covers under"]
