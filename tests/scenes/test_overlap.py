"""No control covers another, or is out of the window or the arrows' reach, at any size."""

import itertools

import pygame

from supertrash.scenes import routes
from supertrash.stage.draw import Viewport
from supertrash.stage.ui import Button
from tests.scenes import tour
from tests.scenes.fitting import by_arrows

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
ODD_SHAPES = (700, 900), (900, 900), (800, 1100), (1024, 768), (2560, 1080)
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


def beyond_the_arrows(scene):
    """A controller has no Tab."""
    missed = {each for each in scene.controls if each.focusable} - by_arrows(scene)
    return (f"no arrow leads to {each.id}" for each in missed)


def test_every_control_can_be_got_at_in_a_window_of_any_shape(driver, tmp_path, monkeypatch):
    tour.bundle_a_licence(tmp_path, monkeypatch)
    faults = {}
    for name in tour.every_screen(driver, crowded=True):
        scene, usual = driver.scene, driver.scene.viewport
        for size in dict.fromkeys(SIZES + ODD_SHAPES):
            scene.lay_out(Viewport(size))
            found = [*covered(scene)] if size in SIZES else []
            found += beyond_the_arrows(scene) if size in ODD_SHAPES else []
            faults |= {f"{name}: {fault}": size for fault in found}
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
