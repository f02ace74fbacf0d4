"""CPU per frame at the table, in a real window: `python -m tests.bench.table_frames`.

Each scenario runs in a fresh process under Xvfb, so every effect is being used for the first
time. A frame is one `App.step` (input, animation, saving, drawing and the flip) that drew, timed
as CPU of the thread that runs it. The frame that opens the table is given apart.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.xdisplay import Display

SIZES = (1920, 1080), (3840, 2160)
BOT_FRAMES = 3000


def every_effect(driver, on_frame):
    from tests.review import moments

    moments.perform(driver, moments.open_showcase(driver), on_frame)


def reshuffle(driver, on_frame):
    from tests.review import moments

    moments.perform(driver, moments.stage(driver, "reshuffle", 5), on_frame)


def hard_bots(driver, on_frame):
    from supertrash.game.cards import Mode
    from supertrash.model.seating import Seating
    from supertrash.model.seats import Animal, Level, Seat
    from supertrash.model.settings import Speed

    seats = tuple(Seat(animal, Level.HARD) for animal in list(Animal)[:5])
    driver.services.change_settings(bot_speed=Speed.FAST)
    driver.services.start_game(Seating(seats, Mode.ADVANCED), seed=1)
    for _ in range(BOT_FRAMES):
        on_frame(1 / 60)


SCENARIOS = {each.__name__: each for each in (every_effect, reshuffle, hard_bots)}


def measure(scenario, size):
    import pygame

    from supertrash.stage.audio import Audio
    from tests.driver import Driver

    times = []
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), size)
        driver.app.audio = Audio()
        driver.app.audio.open()
        driver.wait(2, dt=0.1)
        assert driver.surface.size == size
        assert pygame.display.get_driver() == "x11"
        began = time.thread_time()

        def on_frame(dt):
            nonlocal began
            scene = driver.scene
            began = time.thread_time() if times else began  # The first includes opening the table.
            drew = driver.app.step(pygame.event.get(), dt)
            took = (time.thread_time() - began) * 1000
            if driver.scene is scene and drew:
                times.append(took)

        SCENARIOS[scenario](driver, on_frame)
        driver.close()
    opening, *frames = times
    # The other scenarios stage their games first, which would be counted too.
    note = f"; starting the game {opening:.0f} ms" if scenario == "hard_bots" else ""
    p99 = statistics.quantiles(frames, n=100)[98]
    print(
        f"{size[0]}x{size[1]} {scenario}: {len(frames)} frames, median"
        f" {statistics.median(frames):.1f} ms, p99 {p99:.1f} ms, worst {max(frames):.1f} ms{note}"
    )


def main(bytecode):
    compiled = {"PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
    for size in SIZES:
        with Display(size) as display:
            for scenario in SCENARIOS:
                command = [sys.executable, "-m", __spec__.name, scenario, *map(str, size)]
                app = display.launch(command, env={"PYGAME_HIDE_SUPPORT_PROMPT": "1", **compiled})
                app.process.wait()
                print(app.output, end="")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        measure(sys.argv[1], (int(sys.argv[2]), int(sys.argv[3])))
    else:
        with tempfile.TemporaryDirectory() as folder:
            main(folder)
