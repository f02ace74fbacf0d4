"""Finds what a layout spoils: text that does not fit, and controls out of the arrows' reach."""

from collections import deque
from contextlib import contextmanager
from unittest import mock

import pygame

from supertrash.stage.draw import Viewport, cache, text
from supertrash.stage.input import Action
from supertrash.stage.ui import Role, focus
from tests.scenes import tour


def by_arrows(scene):
    focusable = [control for control in scene.controls if control.focusable]
    reached, frontier = {scene.focused}, deque([scene.focused])
    while frontier:
        here = frontier.popleft()
        sideways = () if here.role is Role.SLIDER else (Action.LEFT, Action.RIGHT)
        arrows = Action.UP, Action.DOWN, *sideways
        found = {focus.neighbour(focusable, here, arrow) for arrow in arrows} - reached
        reached |= found
        frontier += found
    return reached


@contextmanager
def misfits():
    """A list that gathers each text drawn that is cut short or has a word split between lines."""
    fit, found = text.fit, []

    def watched_fit(words, *arguments):
        rows, size = fit(words, *arguments)
        if " ".join(rows).replace("- ", "-") != text.tidied(words).replace("- ", "-"):
            found.append(f"{str(words)!r} is drawn as {rows}")
        return rows, size

    with mock.patch.object(text, "fit", watched_fit):
        yield found


def faults_on_screen(driver):
    """Text never leaves its widget, so it overflows only if the widget leaves the window.

    Text that is still cached from an earlier call was checked by that call.
    """
    scene, nowhere = driver.scene, pygame.Surface((1, 1))
    with misfits() as found:
        scene.refresh()
        scene.draw(nowhere)
        for widget in scene.widgets:  # A table's sprites keep the widgets that they last drew.
            widget.draw(nowhere, scene.viewport)
    outside = (each for each in scene.widgets if not scene.viewport.bounds.contains(each.rect))
    return found + [f"{str(each.written)!r} overflows" for each in outside if each.written]


def faults_on_tour(driver, sizes):
    faults = {}
    cache.reset(driver.surface.size)
    with misfits() as while_opening, driver.undrawn():
        for name in tour.every_screen(driver):
            usual = driver.scene.viewport
            for size in sizes:
                driver.scene.lay_out(Viewport(size, usual.look))
                for fault in faults_on_screen(driver) + while_opening:
                    faults.setdefault(fault, f"{name} at {size}")
            driver.scene.lay_out(usual)
    return [f"{where}: {fault}" for fault, where in faults.items()]
