"""Finds text that does not fit, on every screen."""

from contextlib import contextmanager
from unittest import mock

from supertrash.scenes.table.scene import TableScene
from supertrash.stage.draw import cache, text
from tests.scenes import tour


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
    """Text never leaves its widget, so it overflows only if the widget leaves the window."""
    scene = driver.scene
    cache.reset(driver.surface.size)
    with misfits() as found:
        scene.refresh()
        scene.draw(driver.surface)
        if isinstance(scene, TableScene):  # Its sprites keep the widgets that they last drew.
            for widget in scene.widgets:
                widget.draw(driver.surface, scene.viewport)
    outside = (each for each in scene.widgets if not scene.viewport.bounds.contains(each.rect))
    return found + [f"{str(each.written)!r} overflows" for each in outside if each.written]


def faults_on_tour(driver):
    faults = {}
    with driver.undrawn():
        for screens in tour.menus(driver.app), tour.tables(driver.app), tour.other_screens(driver):
            for name in screens:
                driver.wait(4, dt=2)
                faults |= dict.fromkeys(faults_on_screen(driver), name)
    return [f"{name}: {fault}" for fault, name in faults.items()]
