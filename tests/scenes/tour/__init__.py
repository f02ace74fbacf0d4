"""The ways to every screen of the game, for the tests of them all and the review sheets.

Each area has a module with any of three generators. `screens(app)` opens each screen that the
review sheets show and yields its name, `others(driver)` does the same for further states, and
`pages(app)` yields its menus undrawn.
"""

import importlib
import pkgutil

from supertrash import locate, scenes
from supertrash.scenes import routes
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.ui import Route
from tests.scenes.tour import album, book, journey, puzzles, settings, system, table, way_in
from tests.scenes.tour.sample import NAMES, collector, crowd, family, played
from tests.scenes.tour.table import tables
from tests.shortcuts import remembered_reads

__all__ = ["NAMES", "collector", "crowd", "family", "played", "tables"]

AREAS = way_in, book, table, puzzles, journey, album, settings, system
PLAIN = [
    route
    for route in Route.__subclasses__()
    if not route.__struct_fields__ and route is not routes.Title
]
"""The routes that take no arguments."""


def _each(part, argument):
    for area in AREAS:
        if hasattr(area, part):
            yield from getattr(area, part)(argument)


def menus(app):
    """Opens each in turn, and yields its name."""
    yield from _each("screens", app)
    for route in PLAIN:
        app.services.go_home(route())
        yield route.__name__.lower()


def menu_pages(app):
    return _each("pages", app)


def other_screens(driver):
    """The screens and states that the review sheets leave out."""
    return _each("others", driver)


def every_screen(driver, *, crowded=False):
    """Opens each screen and lets it arrive, undrawn. `crowded` adds the menus at their fullest."""

    def names():
        yield from menus(driver.app)
        yield from tables(driver.app)
        yield from other_screens(driver)
        if crowded:
            crowd(driver.app)
            yield from (f"crowded {page.name}" for page in menu_pages(driver.app))

    opened = names()
    with remembered_reads(driver.app):
        while True:
            with driver.undrawn():
                if (name := next(opened, None)) is None:
                    return
                driver.wait(4, dt=2)
            yield name


def bundle_a_licence(folder, monkeypatch):
    """As a packaged build does. Without one, the screens that show them cannot be reached."""
    (folder / "licences").mkdir()
    (folder / "licences" / "Example.txt").write_text("Anyone may use this.\n\n" * 40)
    monkeypatch.setattr(locate, "asset", folder.joinpath)


def screen_classes():
    """Found by looking, so that a new screen cannot be left out of the tests of them all."""
    for found in pkgutil.walk_packages(scenes.__path__, f"{scenes.__name__}."):
        importlib.import_module(found.name)

    def leaves(kind):
        children = [each for each in kind.__subclasses__() if each.__module__.startswith("super")]
        return {leaf for child in children for leaf in leaves(child)} or {kind}

    return leaves(Screen)
