"""Launch time, and CPU while waiting, of the real program: `python -m tests.bench.launch`.

A launch is timed from the start of the process to the title that its window gets after its first
frame. The contenders take turns on one 1920x1080 Xvfb, with windows of the same size.
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from pygame import Rect

from supertrash.stage.window import opening_place
from tests.bench.storage import fill
from tests.bench.timing import READY, seconds_to_title
from tests.xdisplay import Display

DESKTOP = 1920, 1080
RUNS = 15
IDLE_SECONDS = 10
GAME = [sys.executable, "-m", "supertrash"]
BARE = f"""
import pygame

pygame.init()
window = pygame.Window("Bare", {opening_place(None, None, [Rect((0, 0), DESKTOP)]).size})
window.get_surface().fill("skyblue")
window.flip()
window.title = "{READY}Bare"
clock = pygame.Clock()
while not pygame.event.get(pygame.QUIT):
    clock.tick(60)
"""


def launches(display, work):
    fill(work / "full", 10_000)
    contenders = {
        "bare": ([sys.executable, "-c", BARE], work),
        "no games": (GAME, work / "empty"),
        "10,000 games": (GAME, work / "full"),
    }
    times = {name: [] for name in contenders}
    for _ in range(RUNS):
        for name, (command, home) in contenders.items():
            times[name].append(seconds_to_title(display, command, home))
    bare, empty, full = (statistics.median(each) for each in times.values())
    print(f"launch, median of {RUNS}: bare {bare * 1000:.0f} ms")
    print(f"  no games {empty * 1000:.0f} ms, {empty / bare:.2f} x bare")
    print(f"  10,000 games {full * 1000:.0f} ms, {full / empty:.2f} x no games")


def cpu_seconds(pid):
    """Of every thread, the sound's included."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def share_of_a_core(pid, seconds):
    before = cpu_seconds(pid)
    time.sleep(seconds)
    return (cpu_seconds(pid) - before) / seconds


def waiting(display, work):
    for name, arguments in ("title", []), ("table", ["play", "--seats", "human,easy,easy"]):
        app = display.launch([*GAME, *arguments], env={"SUPERTRASH_HOME": str(work / name)})
        app.wait_for_title(READY)
        time.sleep(4)  # The deal is over by then.
        lively = share_of_a_core(app.process.pid, 23)
        time.sleep(7)
        still = share_of_a_core(app.process.pid, IDLE_SECONDS)
        print(f"at the {name}: {lively:.1%} of a core while waiting, {still:.1%} once all is still")
        app.stop()


if __name__ == "__main__":
    with Display(DESKTOP) as display, tempfile.TemporaryDirectory() as folder:
        # Every contender runs from compiled modules, as an installed program does.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = f"{folder}/bytecode"
        launches(display, Path(folder))
        waiting(display, Path(folder))
