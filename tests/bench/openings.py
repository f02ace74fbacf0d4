"""The longest frame as each screen opens, at 1080p: `python -m tests.bench.openings`.

One process under Xvfb tours every screen. Building a screen counts towards its first frame, and
its frames are timed, as CPU of the main thread, until half a second after it has faded in.
"""

import itertools
import sys
import tempfile
import time
from pathlib import Path
from unittest import mock

SIZE = 1920, 1080
FRAME = 1 / 60


def measure():
    import pygame

    from supertrash.scenes import app
    from supertrash.stage.ui import Router
    from tests.driver import Driver
    from tests.scenes import tour

    building = 0

    def timed(method):
        def call(*arguments):
            nonlocal building
            began = time.thread_time()
            result = method(*arguments)
            building = time.thread_time() - began  # The tour may pass through other screens first.
            return result

        return call

    with (
        tempfile.TemporaryDirectory() as folder,
        mock.patch.object(Router, "_restack", timed(Router._restack)),
    ):
        driver = Driver(Path(folder), SIZE, real_time=True)
        app.import_screens()
        building, rows = 0, []
        for name in itertools.chain(tour.menus(driver.app), tour.tables(driver.app)):
            opened, waited, costs, settled = time.perf_counter(), None, [], 0
            while settled < 30:
                began = time.thread_time()
                drew = driver.app.step(pygame.event.get(), FRAME)
                costs.append(time.thread_time() - began + building)
                building = 0
                waited = waited or (drew and time.perf_counter() - opened)
                settled += bool(waited) and not driver.app.renderer.is_opening
                time.sleep(max(0, FRAME - costs[-1]))
            if name != "shout":  # The tour jumps into the middle of it. table_frames times it.
                rows.append((max(costs), waited, name))
        driver.close()
    print(f"{'':24} longest frame   first picture")
    for cost, waited, name in sorted(rows, reverse=True):
        print(f"{name:24} {cost * 1000:10.1f} ms {waited * 1000:12.0f} ms")


if __name__ == "__main__":
    if sys.argv[1:]:
        measure()
    else:
        from tests.xdisplay import Display

        with Display(SIZE) as display:
            inside = display.launch([sys.executable, "-m", __spec__.name, "inside"])
            inside.process.wait()
            print(inside.output, end="")
