"""Resident memory in a real 1080p window: `python -m tests.bench.memory [GAMES]`.

One process, with sound, visits each menu that takes no argument, plays games of two to five bots
through to their results, and is then resized. Figures are Linux's VmRSS and VmHWM.
"""

import random
import re
import sys
import tempfile
from pathlib import Path
from unittest import mock

SIZE = 1920, 1080
RESIZES = 50
LONG_FRAME = 0.6


def mib(field="VmRSS"):
    return int(re.search(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def wait(driver, seconds, dt=0.25):
    """Each frame leaves the painter's thread time to finish, as real time would."""
    from supertrash.stage.draw.cache import painter

    while seconds > 0 or driver.app.renderer.is_opening:
        driver.step(dt)
        painter.submit(int).result()
        seconds -= dt


def visit_menus(driver):
    from tests.scenes import tour

    for route in tour.PLAIN:
        driver.services.go_home()
        wait(driver, 1)
        driver.open(route())
        wait(driver, 2)


def play(driver, game):
    from supertrash.model.seating import Seating
    from supertrash.model.seats import Animal, Level, Seat

    seats = tuple(Seat(animal, Level.MEDIUM) for animal in list(Animal)[: 2 + game % 4])
    driver.services.start_game(Seating(seats), seed=game)
    table = driver.scene
    wait(driver, 0.5)
    table.back()
    wait(driver, 0.5)
    driver.scene.back()
    while table in driver.router.scenes:
        wait(driver, LONG_FRAME, LONG_FRAME)
    wait(driver, 3)


def measure(games):
    import pygame

    from supertrash.model.seating import Seating
    from supertrash.scenes.app import import_screens
    from supertrash.stage.audio import Audio
    from tests.driver import Driver

    with tempfile.TemporaryDirectory() as folder:
        with mock.patch("tests.driver.HeardAudio", Audio):  # The driver's own is silent.
            driver = Driver(Path(folder), SIZE, real_time=True)
        import_screens()
        driver.services.audio.open()
        assert pygame.mixer.get_init()
        visit_menus(driver)
        print(f"after the menus: {mib():.0f} MiB")
        for game in range(1, games + 1):
            play(driver, game)
            if game % max(1, games // 5) == 0:
                print(f"after {game} games: {mib():.0f} MiB")
        print(f"peak so far: {mib('VmHWM'):.0f} MiB")
        driver.services.start_game(Seating(), seed=1)
        chance = random.Random(1)
        for count in range(1, RESIZES + 1):
            measured = count % (RESIZES // 5) == 0
            driver.resize(
                SIZE if measured else (chance.randint(1024, 1920), chance.randint(600, 1080))
            )
            wait(driver, 0.2, 0.1)
            if measured:
                print(f"after {count} resizes: {mib():.0f} MiB")
        print(f"peak: {mib('VmHWM'):.0f} MiB")
        driver.close()


def main(games):
    from tests.bench.timing import compiled_modules
    from tests.xdisplay import Display

    with Display(SIZE) as display, compiled_modules() as env:
        app = display.launch([sys.executable, "-m", __spec__.name, games, "inside"], env=env)
        app.process.wait()
        print(app.output, end="")


if __name__ == "__main__":
    games, *inside = sys.argv[1:] or ["20"]
    if inside:
        measure(int(games))
    else:
        main(games)
