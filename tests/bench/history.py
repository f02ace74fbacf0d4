"""Times opening the family book, first frame included, with 10,000 stored games.

Run: python -m tests.bench.history. The target is 100 ms. Each opening starts with no
pictures cached but the title's, and the first also imports its screen.
"""

import statistics
import tempfile
import time
from pathlib import Path

from supertrash.scenes import routes
from supertrash.stage.draw import cache
from tests.bench.storage import fill
from tests.driver import Driver

GAMES = 10_000
OPENINGS = 9
SIZES = (1920, 1080), (3840, 2160)


def opening_ms(driver):
    cache.reset(driver.surface.size)
    driver.services.go_home()
    driver.wait(3, dt=1)
    began, cpu_began = time.perf_counter(), time.process_time()
    driver.open(routes.FamilyBook())
    driver.step()
    return (time.perf_counter() - began) * 1000, (time.process_time() - cpu_began) * 1000


def summary(times):
    return f"median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms"


def main():
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder), GAMES)
        driver = Driver(Path(folder))
        print(f"{driver.app.store.count_games()} games")
        for size in SIZES:
            driver.resize(size)
            waits, cpu = zip(*(opening_ms(driver) for _ in range(OPENINGS)), strict=True)
            print(f"Family book at {size}: clock {summary(waits)}; CPU {summary(cpu)}")
        driver.close()


if __name__ == "__main__":
    main()
