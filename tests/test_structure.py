"""The shape of the package, where the import contracts cannot state it."""

import graphlib
import inspect
import re
from pathlib import Path

import grimp

from recipe.project import ROOT
from supertrash.stage.input import Bindings, Input
from supertrash.stage.ui import Director, Scene, Widget
from supertrash.stage.window import Window
from supertrash.worker import Worker
from tests.scenes.tour import screen_classes

PACKAGE = ROOT / "supertrash"
RAW_INPUT = re.compile(
    r"\b(K_\w+|KSCAN_\w+|KMOD_\w+|KEY(DOWN|UP)|TEXTINPUT|MOUSE(MOTION|WHEEL|BUTTON\w+)|scancode)\b"
    r"|pygame\.(key|mouse|scrap)\b"
)


def files_with(pattern):
    return {
        path.relative_to(PACKAGE).as_posix()
        for path in PACKAGE.rglob("*.py")
        if re.search(pattern, path.read_text(encoding="utf-8"))
    }


def home_of(*things):
    """The files that define these classes or functions."""
    return {Path(inspect.getfile(each)).relative_to(PACKAGE).as_posix() for each in things}


def test_there_is_no_import_circle():
    """The graph includes imports inside functions and under TYPE_CHECKING."""
    graph = grimp.build_graph("supertrash", cache_dir=None)
    imports = {each: graph.find_modules_directly_imported_by(each) for each in graph.modules}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(imports)


def test_raw_input_is_named_only_by_the_bindings_and_their_reader():
    assert files_with(RAW_INPUT) == home_of(Bindings, Input)


def test_only_the_window_takes_events_from_the_queue():
    assert files_with(r"pygame\.event\.(get|poll|wait)\(") == home_of(Window)


def test_only_a_worker_starts_a_thread():
    assert files_with(r"\b(Thread|Timer|ThreadPoolExecutor|start_new_thread)\(") == home_of(Worker)


def test_nothing_on_a_screen_moves_by_a_clock_of_its_own():
    """`perf_counter` is allowed: it bounds slices of work, and moves nothing."""
    clocks = files_with(r"get_ticks\(|set_timer\(|monotonic\(|[+-]= dt\b")
    drawing = files_with(r"def (build|draw\w*)\(|\.blit\(|\bSection\b")
    screens = {path for path in files_with(r"import pygame|supertrash\.stage") if "scenes/" in path}
    assert {path for path in clocks if path.startswith("stage/ui/")} == home_of(Director)
    assert clocks & (drawing | screens) == set()


def test_no_widget_or_menu_is_more_than_four_classes_deep():
    def family(kind):
        return [kind, *(each for child in kind.__subclasses__() for each in family(child))]

    screen_classes()  # Imports them all.
    ours = [each for each in family(Widget) + family(Scene) if "supertrash" in each.__module__]
    deep = [each for each in ours if sum(base in ours for base in each.__mro__) > 4]
    assert deep == []


LITERAL_PLACE = re.compile(r"Rect\(\s*[1-9]")


def test_only_the_table_has_literal_rectangles():
    assert LITERAL_PLACE.search("Rect(24, 16, 76, 72)")
    found = {path for path in files_with(LITERAL_PLACE) if path.startswith("scenes/")}
    table = {path for path in found if path.startswith("scenes/table/")}
    assert found == table
