"""Screens are reached by routes alone."""

import inspect
import subprocess
import sys
from typing import get_type_hints

import grimp
import pytest

from recipe.project import ROOT, SCREEN_MODULES
from supertrash.scenes import routes
from supertrash.scenes.app import App
from supertrash.scenes.services import Services
from supertrash.stage.ui import Route
from tests.driver import screen_of
from tests.scenes.tour import screen_classes

ROUTES = [each for each in Route.__subclasses__() if each.__module__.startswith(routes.__name__)]


def module_of(route):
    return route.scene.partition(":")[0]


MODULES = set(map(module_of, ROUTES))
SHOW_THE_TITLE = """
import pathlib, sys
from tests.driver import Driver
Driver(pathlib.Path(sys.argv[1])).close()
print(*sys.modules)
"""


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_holds_exactly_what_its_screen_is_built_from(route):
    builder = route.scene_class()
    wanted = get_type_hints(builder.__init__ if inspect.isclass(builder) else builder)
    held = get_type_hints(route)
    services, *others = inspect.signature(builder).parameters
    assert wanted[services] is Services
    assert {name: wanted[name] for name in others} == {
        name: held[name] for name in route.__struct_fields__
    }


def test_every_screen_has_a_route():
    assert set(map(screen_of, ROUTES)) == screen_classes()


def test_the_frozen_app_is_told_of_every_screen():
    assert set(SCREEN_MODULES) >= MODULES


def test_nothing_imports_a_screen():
    graph = grimp.build_graph("supertrash", cache_dir=None)
    importers = {each: graph.find_modules_that_directly_import(each) for each in MODULES}
    built_on = {module_of(routes.PlayGame): {module_of(routes.PlayStop)}}
    assert {each: found for each, found in importers.items() if found} == built_on
    assert graph.find_modules_that_directly_import(App.__module__) == {"supertrash.cli"}


def test_the_title_loads_no_other_screen(home):
    python = [sys.executable, "-c", SHOW_THE_TITLE, home]
    loaded = subprocess.run(python, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert MODULES & set(loaded.split()) == {module_of(routes.Title)}
    assert not {"supertrash.bots", "supertrash.scenes.table"} & set(loaded.split())
