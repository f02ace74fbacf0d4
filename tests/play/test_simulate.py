import json
import multiprocessing
import os
import signal
import subprocess
import sys

import pytest

from supertrash.game import Game
from supertrash.play.commands import simulate as simulation
from supertrash.play.commands.options import CommandError
from supertrash.play.commands.simulate import Report, run, simulate
from tests.storage.hardships import posix_only
from tests.waiting import PATIENCE


@pytest.fixture
def cores(monkeypatch):
    return lambda count: monkeypatch.setattr(simulation, "_cores", lambda: count)


def test_a_seed_gives_the_same_report_on_any_number_of_cores(cores):
    reports = []
    for count in 1, 3:
        cores(count)
        reports.append(simulate("standard", ["easy", "medium", "easy"], 50, seed=5))
    assert reports[0] == reports[1]
    assert sum(reports[0].wins) == reports[0].games == 50
    assert len(set(reports[0].turns)) > 5


def test_an_unseeded_run_reports_a_seed_that_repeats_it():
    report = simulate("learner", ["easy", "easy"], 10, None)
    assert simulate("learner", ["easy", "easy"], 10, report.seed) == report
    assert simulate("learner", ["easy", "easy"], 10, report.seed + 1).turns != report.turns


def test_who_begins_rotates(monkeypatch):
    dealt, new = [], Game.new

    def watched(*arguments, **options):
        dealt.append(new(*arguments, **options))
        return dealt[-1]

    monkeypatch.setattr(Game, "new", watched)
    simulate("learner", ["easy"] * 3, 6, seed=1)
    assert [game.events[0].first for game in dealt[-6:]] == [0, 1, 2, 0, 1, 2]


def test_progress_counts_every_game():
    told = []
    simulate("learner", ["easy", "easy"], 5, 1, told.append)
    assert told == [1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("mode", "levels", "games", "fault"),
    [
        ("expert", ["easy", "easy"], 1, "mode must be"),
        ("standard", ["easy"], 1, "seats must be"),
        ("standard", ["easy"] * 6, 1, "seats must be"),
        ("standard", ["easy", "human"], 1, "level must be"),
        ("standard", ["easy", "easy"], 0, "games must be"),
    ],
)
def test_a_wrong_argument_is_named(mode, levels, games, fault):
    with pytest.raises(ValueError, match=fault):
        simulate(mode, levels, games, 1)


def test_intervals_are_wilsons():
    report = Report("standard", ("easy",) * 3, 0, (60, 40, 0), (1,) * 100)
    assert report.interval(0) == pytest.approx((0.5020, 0.6906), abs=1e-4)
    assert report.interval(2) == pytest.approx((0, 0.0370), abs=1e-4)


def test_json_is_all_that_is_printed(capsys):
    data = json.loads(run("standard", ["easy", "hard"], 6, 2, as_json=True))
    assert data["games"] == 6
    assert data["wins"] == list(simulate("standard", ["easy", "hard"], 6, 2).wins)
    assert capsys.readouterr() == ("", "")


def test_the_table_has_rates_intervals_and_lengths():
    printed = run("standard", ["easy", "medium"], 10, 2, as_json=False)
    report = simulate("standard", ["easy", "medium"], 10, 2)
    low, high = report.interval(1)
    row = f"1 medium {report.wins[1]} {report.wins[1] / 10:.1%} {low:.1%} to {high:.1%}"
    assert row in " ".join(printed.split())
    assert f"longest {max(report.turns)}" in printed


def test_a_terminal_is_shown_progress_that_is_then_wiped(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    run("learner", ["easy", "easy"], 3, 1, as_json=True)
    *_, last, wipe, rest = capsys.readouterr().err.split("\r")
    assert last == "Played 3 of 3 games"
    assert wipe.isspace()
    assert not rest


def test_an_interrupt_leaves_no_worker_behind(cores):
    def interrupt(_):
        raise KeyboardInterrupt

    cores(2)
    with pytest.raises(KeyboardInterrupt):
        simulate("standard", ["easy", "easy"], 100_000, 1, interrupt)
    assert not multiprocessing.active_children()


@posix_only
def test_ctrl_c_reaches_the_caller_and_no_worker_complains():
    script = """
import signal
from supertrash.play.commands import simulate
signal.signal(signal.SIGINT, signal.default_int_handler)
simulate._cores = lambda: 2
try:
    simulate.simulate("standard", ["easy"] * 2, 10**6, 1, lambda n: n == 1 and print(flush=True))
except KeyboardInterrupt:
    print("stopped")
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], start_new_session=True, **pipes) as child:
        child.stdout.readline()
        os.killpg(child.pid, signal.SIGINT)
        assert child.communicate(timeout=PATIENCE) == ("stopped\n", "")


def test_a_killed_worker_ends_the_run_with_a_reason(cores):
    def kill_one(done):
        if done == 1:
            multiprocessing.active_children()[0].kill()

    cores(2)
    with pytest.raises(CommandError, match="was stopped"):
        simulate("standard", ["easy", "easy"], 100_000, 1, kill_one)
    assert not multiprocessing.active_children()


def test_so_does_one_that_is_killed_as_it_starts(cores, monkeypatch):
    """On Windows its end of the pipe is then still ours, so the pipe never closes."""
    process = multiprocessing.get_context("spawn").Process
    start = process.start
    monkeypatch.setattr(process, "start", lambda worker: (start(worker), worker.kill()))
    cores(2)
    with pytest.raises(CommandError, match="was stopped"):
        simulate("standard", ["easy", "easy"], 100, 1)


@posix_only
@pytest.mark.parametrize(
    ("send", "name"), [("kill", "SIGTERM"), ("killpg", "SIGTERM"), ("kill", "SIGKILL")]
)
def test_a_run_that_is_ended_from_outside_leaves_no_worker_and_prints_nothing(send, name):
    script = """
from supertrash.play.commands import simulate
simulate._cores = lambda: 2
simulate.simulate("standard", ["easy"] * 2, 10**6, 1, lambda n: n == 2 and print(flush=True))
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], start_new_session=True, **pipes) as child:
        child.stdout.readline()
        getattr(os, send)(child.pid, signal.Signals[name])
        # The pipes close only once every worker has gone.
        assert child.communicate(timeout=PATIENCE) == ("", "")
    assert child.returncode == -signal.Signals[name]


@posix_only
def test_so_does_one_that_is_ended_before_a_worker_has_its_orders():
    script = """
import signal
from multiprocessing import resource_tracker, util
from supertrash.play.commands import simulate
resource_tracker.ensure_running()
spawn = util.spawnv_passfds
util.spawnv_passfds = lambda *call: (spawn(*call), signal.raise_signal(signal.SIGTERM))[0]
simulate._cores = lambda: 2
simulate.simulate("standard", ["easy"] * 2, 10**6, 1)
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=PATIENCE)
    assert (run.returncode, run.stdout, run.stderr) == (-signal.SIGTERM, b"", b"")
