"""How much of a game the voice talks for, from a recording of it: `python -m tests.bench.talk`.

A person with help at once plays the easy bot twice in real time, taking 1.5 s over each choice and
never missing. SDL's disk driver records the voice alone. Pauses under 0.5 s count as talk.
"""

import os
import tempfile
import time
from array import array
from collections import Counter
from itertools import pairwise
from pathlib import Path

from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Help, Level, Seat
from supertrash.scenes.table.board import Phase
from supertrash.stage.audio import Audio
from supertrash.stage.mixer import RATE
from tests import driver as driving

SEATS = Seat(Animal.RACCOON, help=Help.AT_ONCE), Seat(Animal.SEAGULL, Level.EASY)
THINKING = 1.5
TENTH = RATE // 10
LONGEST_PAUSE = 5
AUDIBLE = 200


class CountedAudio(Audio):
    def __init__(self):
        super().__init__()
        self.lines = Counter()

    def say(self, line):
        self.lines[str(line)] += 1
        super().say(line)


def play(driver, seed):
    driver.services.start_game(Seating(SEATS), seed)
    table, waited, last = driver.scene, 0, time.perf_counter()
    while table in driver.router.scenes:
        time.sleep(0.03)
        dt, last = time.perf_counter() - last, time.perf_counter()
        driver.step(dt)
        waited = waited + dt if table.phase is Phase.CHOOSING else 0
        if waited > THINKING:
            driver.click_at(driver.centre_of(table.input.choice.pointed), pause=0)
            waited = 0


def share_of_talk(samples):
    tenths = range(0, len(samples) - TENTH, TENTH)
    loud = [at // TENTH for at in tenths if max(samples[at : at + TENTH]) > AUDIBLE]
    gaps = (later - earlier - 1 for earlier, later in pairwise(loud))
    return (len(loud) + sum(gap for gap in gaps if gap < LONGEST_PAUSE)) / len(tenths)


def main():
    with tempfile.TemporaryDirectory() as folder:
        recording = Path(folder, "voice.raw")
        os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(recording))
        driving.HeardAudio = CountedAudio
        driver = driving.Driver(Path(folder))
        driver.services.change_settings(effects=0.001, music=0)
        driver.audio.open()
        with driver.undrawn():
            for game in 1, 2:
                driver.audio.lines.clear()
                start = recording.stat().st_size // 2
                play(driver, game)
                whole = recording.read_bytes()
                samples = array("h", whole[: len(whole) // 2 * 2])[start:]
                line, times = driver.audio.lines.most_common(1)[0]
                print(
                    f"game {game}: {len(samples) / RATE:.0f} s, {share_of_talk(samples):.0%} talk,"
                    f" {driver.audio.lines.total()} lines; the commonest, {line!r}, {times} times"
                )
        driver.close()


if __name__ == "__main__":
    main()
