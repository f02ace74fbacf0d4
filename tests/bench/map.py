"""Times the journey, the puzzles and the album at 1080p: `python -m tests.bench.map`.

There are 10,000 stored games, no sound, and SDL's dummy window. An opening runs from the press to
the first frame that shows the screen, with only the title's pictures cached. A frame's cost is the
main thread's CPU time.
"""

import statistics
import tempfile
import time
import timeit
from pathlib import Path

import pygame

from supertrash.model.progress import Progress
from supertrash.play.album import take_new
from supertrash.play.journey import STOPS
from supertrash.play.progress import choose_child
from supertrash.play.puzzles.library import puzzles
from supertrash.play.puzzles.puzzle import GRADES
from supertrash.scenes import routes
from supertrash.scenes.app import import_screens
from supertrash.scenes.scenery.trail import litter
from supertrash.stage.draw import cache
from tests.bench.storage import fill
from tests.driver import FRAME, Driver

SIZE = 1920, 1080
GAMES = 10_000
OPENINGS = 5


def frames(driver, until):
    """Runs at 60 frames a second, and returns the cost of each in milliseconds."""
    clock, costs = pygame.Clock(), []
    while not (costs and until()):
        began = time.thread_time()
        driver.step(FRAME)
        costs.append((time.thread_time() - began) * 1000)
        if not until():
            clock.tick(60)
    return costs


def for_seconds(driver, seconds):
    end = time.perf_counter() + seconds
    return frames(driver, lambda: time.perf_counter() > end)


def opening(driver, route):
    """By the clock, in CPU time of all threads, and the worst frame until 2 s after it."""
    cache.reset(SIZE)
    litter.cache_clear()
    driver.services.go_home()
    for_seconds(driver, 1.5)
    began, cpu, main = time.perf_counter(), time.process_time(), time.thread_time()
    driver.open(route)
    built = (time.thread_time() - main) * 1000
    costs = frames(driver, lambda: not driver.app.renderer.is_preparing)
    costs[0] += built
    took = (time.perf_counter() - began) * 1000, (time.process_time() - cpu) * 1000
    return *took, max(costs + for_seconds(driver, 2))


def new_puzzles(driver):
    """The worst frame, and the most frames, while each grade's first new puzzle is looked for."""
    choose_child(driver.app.store, None)
    driver.app.store.credit(None, Progress(puzzles={each.id: each.grade for each in puzzles()}))
    driver.services.go_home(routes.Puzzles())
    menu, searches = driver.scene, []
    for grade in GRADES:
        menu.turn_to(grade - 1)
        searches.append(frames(driver, lambda: menu.next_puzzle))
    return max(map(max, searches)), max(map(len, searches))


def main():
    with tempfile.TemporaryDirectory() as folder:
        fill(Path(folder), GAMES)
        driver = Driver(Path(folder), SIZE, real_time=True)
        import_screens()
        driver.app.store.credit(None, Progress(frozenset(stop.id for stop in STOPS[:11])))
        print(f"{driver.app.store.count_games()} games")
        child = driver.app.store.players()[0].id
        driver.app.store.credit(child, driver.app.store.progress(None))
        choose_child(driver.app.store, child)
        take_new(driver.app.store, child)
        reads = timeit.repeat(lambda: driver.app.store.progress(child), number=1, repeat=50)
        print(f"Reading progress: median {statistics.median(reads) * 1000:.1f} ms by the clock")
        screens = routes.Journey(), routes.Journey("pond")
        for route in *screens, routes.JourneyEnd(), routes.Puzzles(), routes.Album():
            clock, cpu, worst = zip(*(opening(driver, route) for _ in range(OPENINGS)), strict=True)
            print(
                f"{route}: median {statistics.median(clock):.0f} ms by the clock and"
                f" {statistics.median(cpu):.0f} ms of CPU; worst frames {[round(w) for w in worst]}"
            )
        print("New puzzles: worst frame {:.1f} ms, at most {} frames".format(*new_puzzles(driver)))
        for route in routes.Journey(), routes.Puzzles():
            driver.services.go_home(route)
            for_seconds(driver, 23)  # Until then, the hand may be pointing out the corners.
            costs = for_seconds(driver, 5)
            print(f"{route} idles at {sum(costs) / len(costs) / FRAME / 10:.1f}% of a core")
        driver.close()


if __name__ == "__main__":
    main()
