"""CPU per frame in a five-bot game, against a floor: `python -m tests.bench.table_frames [SEED]`.

The real program plays a whole game in real time under Xvfb, from the deal to the end of the shout.
A frame's cost is the main thread's CPU time from one `pygame.event.get` to the next, and every
frame that draws counts, from the third. The floor is one picture copied to the whole window and
flipped, which is timed between frames all through the same run.
"""

import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from tests.bench.timing import compiled_modules
from tests.xdisplay import Display

SIZES = (3264, 1836), (1920, 1080)
SEATS = "easy,medium,hard,medium,easy"
FLOOR_EVERY = 90


class Stopwatch:
    """Stands in for `pygame.event.get`, and for the window's `flip`."""

    def __init__(self, app):
        self.app, self.frames, self.floors = app, [], []
        self._get, self._flip = sys.modules["pygame"].event.get, app.window.flip
        self._began, self._drew, self._calls = None, False, 0
        self._picture = app.window.surface.copy()

    def flip(self):
        self._flip()
        self._drew = True

    def get(self, *args, **kwargs):
        if self._began and self._drew:
            self.frames.append((time.thread_time() - self._began, self._moment()))
        self._calls += 1
        if self._calls % FLOOR_EVERY == 0:
            self._time_the_floor()
        if self._moment() == "ResultsScreen":
            self.app.services.quit()
        self._began, self._drew = time.thread_time(), False
        return self._get(*args, **kwargs)

    def _moment(self):
        scene = self.app.router.top
        playing = hasattr(scene, "board") and scene.board.playing
        return type(playing.step.event if playing else scene).__name__

    def _time_the_floor(self):
        surface = self.app.window.surface
        self._picture.blit(surface)
        began = time.thread_time()
        surface.blit(self._picture)
        self._flip()
        self.floors.append(time.thread_time() - began)


def measure(size, seed):
    import pygame

    from supertrash.model.seating import Seating
    from supertrash.model.seats import Animal, Level, Seat
    from supertrash.scenes.app import App
    from supertrash.stage.audio import Audio
    from tests.driver import resize

    with tempfile.TemporaryDirectory() as folder:
        app = App(Path(folder), Audio())
        resize(app.window, size)
        assert (app.window.surface.size, pygame.display.get_driver()) == (size, "x11")
        watch = Stopwatch(app)
        pygame.event.get, app.window.flip = watch.get, watch.flip
        seats = zip(Animal, map(Level, SEATS.split(",")), strict=False)
        app.services.start_game(Seating(tuple(Seat(*each) for each in seats)), seed)
        app.run()
        app.close()
    # The loop draws its first frame before it asks for events, so this starts at the third.
    report(size, watch.frames[1:], statistics.median(watch.floors))


def report(size, frames, floor):
    def line(name, costs):
        ranked = sorted(cost / floor for cost in costs)
        median, p99 = ranked[len(ranked) // 2], ranked[len(ranked) * 99 // 100]
        print(f"{name:>12} {len(costs):6} {median:7.2f} {p99:7.2f} {ranked[-1]:7.2f}")

    print(f"{size[0]}x{size[1]}, in floors of {floor * 1000:.2f} ms")
    print(f"{'':12} frames  median     p99   worst")
    line("all", [cost for cost, _ in frames])
    by_moment = defaultdict(list)
    for cost, moment in frames:
        by_moment[moment].append(cost)
    for moment, costs in by_moment.items():
        line(moment, costs)


def main(seed, sizes):
    with compiled_modules() as env:
        for size in sizes:
            with Display(size) as display:
                command = [sys.executable, "-m", __spec__.name, seed, "inside", *map(str, size)]
                app = display.launch(command, env=env)
                app.process.wait()
                print(app.output, end="")


if __name__ == "__main__":
    match sys.argv[1:]:
        case [seed, "inside", width, height]:
            measure((int(width), int(height)), int(seed))
        case [seed, width, height]:
            main(seed, [(int(width), int(height))])
        case [seed]:
            main(seed, SIZES)
        case _:
            main("1", SIZES)
