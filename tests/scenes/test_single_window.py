"""A second launch on the same data folder leads to the window that is open."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from supertrash.cli import main
from supertrash.scenes import single_window
from supertrash.scenes.app import App
from supertrash.scenes.single_window import SingleWindow
from tests.shipped import ROOT
from tests.waiting import PATIENCE, wait_until

HOLD_THE_LOCK = """
import pathlib, sys
from supertrash.scenes.single_window import SingleWindow
window = SingleWindow(pathlib.Path(sys.argv[1]))
print(window.claim(), flush=True)
input()
"""


@pytest.fixture
def opened(monkeypatch):
    """Notes each window that a launch opens, and closes it at once."""
    windows = []
    monkeypatch.setattr(App, "run", lambda app, _: windows.append(app.router.top.name))
    monkeypatch.setattr(single_window, "PATIENCE_SECONDS", PATIENCE)
    return windows


@pytest.fixture
def first(home):
    with closing(SingleWindow(home)) as window:
        assert not window.take_request()
        yield window


def test_a_plain_launch_brings_the_open_window_forward(first, opened):
    with ThreadPoolExecutor() as threads:
        threads.submit(wait_until, first.take_request)
        assert (main([]), opened) == (0, [])
    assert not first.take_request()


@pytest.mark.parametrize("arguments", [["play"], ["--language=es"]])
def test_a_launch_that_asks_for_something_runs_beside_it(first, opened, arguments):
    assert (main(arguments), len(opened)) == (0, 1)
    assert not first.take_request()


@pytest.mark.usefixtures("first")
def test_another_data_folder_has_a_window_of_its_own(opened, tmp_path, monkeypatch):
    monkeypatch.setenv("SUPERTRASH_HOME", str(tmp_path / "other"))
    assert (main([]), len(opened)) == (0, 1)


@pytest.mark.usefixtures("first")
def test_a_window_that_does_not_answer_blocks_nothing(opened, monkeypatch):
    monkeypatch.setattr(single_window, "PATIENCE_SECONDS", 0)
    assert (main([]), len(opened)) == (0, 1)


def test_a_game_that_is_killed_while_the_next_waits_blocks_nothing(home, opened):
    def kill_when_asked():
        wait_until((home / "window.wanted").exists)
        game.kill()

    command, pipe = [sys.executable, "-c", HOLD_THE_LOCK, home], subprocess.PIPE
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe) as game:
        assert game.stdout.readline().strip() == b"True"
        with ThreadPoolExecutor() as threads:
            threads.submit(kill_when_asked)
            assert (main([]), len(opened)) == (0, 1)


def test_a_folder_that_cannot_be_made_blocks_nothing(home, opened):
    home.write_text("a file is in the way")
    assert (main([]), len(opened)) == (0, 1)
