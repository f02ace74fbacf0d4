"""Measures the store with no games and with 10,000: python -m tests.bench.storage"""

import itertools
import shutil
import sqlite3
import statistics
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from supertrash.game import Game
from supertrash.game.cards import Mode
from supertrash.game.events import by_move
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal
from supertrash.storage.codec import encode
from supertrash.storage.entries import Begun, Moved, header_of
from supertrash.storage.sqlite import games
from supertrash.storage.sqlite.connections import connect, transaction
from supertrash.storage.sqlite.files import FILE_NAME
from supertrash.storage.store import Store
from tests.storage.playing import begin, let_a_week_pass, next_move, play, seat_of

GAMES = 10_000
FRAME = 1 / 60
SCREEN_TARGET_MS = 50
_PATTERNS = 24


def fill(folder, count):
    """Gives a new folder four players and `count` whole games, the last of them unfinished."""
    with closing(Store(folder)) as store:
        seats = [seat_of(store.add_player(animal.title(), animal)) for animal in list(Animal)[:4]]
        if count:
            store.close()
            _add_finished(folder, seats, count - 1)
            play(*begin(store, Seating(tuple(seats[:2]))), moves=50)


def _add_finished(folder, seats, count):
    """Stores a few real games over and over, which is far quicker than playing each."""
    patterns = [_entries(seats, seed) for seed in range(min(count, _PATTERNS))]
    encoded = [(each, header_of(each), list(map(encode, each))) for each in patterns]
    with connect(folder / FILE_NAME) as connection, transaction(connection, writing=True):
        for game_id, (entries, header, bodies) in zip(
            range(1, count + 1), itertools.cycle(encoded)
        ):
            mark = games.append_entries(connection, games.SavePoint(game_id), bodies, game_id)
            games.summarise(connection, mark, header, entries, game_id, continued=False)


def _entries(seats, seed):
    mode = Mode.STANDARD if seed % 4 else Mode.LEARNER
    seating = Seating(tuple(seats[: 2 + seed % 3]), mode)
    (dealt,), *moves = by_move(play(Game.new(mode, len(seating.seats), seed=seed)).events)
    return [Begun(int(time.time()), seating, (), dealt), *(Moved(tuple(move)) for move in moves)]


def milliseconds(action, *arguments):
    """The CPU time of the action, on every thread."""
    start = time.process_time()
    action(*arguments)
    return (time.process_time() - start) * 1000


def opening(folder):
    with closing(Store(folder)) as store:
        store.unfinished(1)


def appends(store):
    """The cost of move after move, made one a frame."""
    for seed in itertools.count():
        game, log = begin(store, seed=seed)
        while game.legal_moves():
            yield milliseconds(log.append, game.play(next_move(game)))
            time.sleep(FRAME)


def commits(store):
    """The time from a move to its being on the disk, when it may be shown."""
    for seed in itertools.count():
        game, log = begin(store, seed=seed)
        while game.legal_moves():
            events, start = game.play(next_move(game)), time.perf_counter()
            log.append(events)
            while not store.saved:
                time.sleep(0.0002)
            yield (time.perf_counter() - start) * 1000


def updates(store):
    while True:
        yield milliseconds(store.update)
        time.sleep(FRAME)


def report(name, times, count=None):
    times = sorted(itertools.islice(times, count))
    median, p99 = statistics.median(times), times[int(len(times) * 0.99)]
    print(f"{name:<36} median {median:7.3f} ms   p99 {p99:7.3f}   worst {times[-1]:7.3f}")
    return median


def measure_screens(store):
    """Returns the median of the slowest."""
    screens = {
        "scoreboard": store.scoreboard,
        "first page of history, with count": lambda: (store.count_games(), store.history(20)),
        "four unfinished games": store.unfinished,
        "last page of history": lambda: store.history(20, GAMES - 20),
    }
    return max(report(name, map(milliseconds, [screen] * 30)) for name, screen in screens.items())


def measure_saving(store, folder):
    moves = appends(store)
    report("append", moves, 300)
    report("append, wall time to the disk", commits(store), 300)
    report("update", updates(store), 60)
    with closing(sqlite3.connect(folder / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        report("append, database locked", moves, 200)
        report("update, database locked", updates(store), 200)


def measure_recovery(folder):
    with (folder / FILE_NAME).open("r+b") as file:
        file.write(bytes(100))
    start, cpu = time.perf_counter(), time.process_time()
    with closing(Store(folder, wait_for_repairs=False)) as store:
        print(f"a launch that finds damage goes on after {time.perf_counter() - start:.2f} s")
        while store.repair_progress is not None:
            time.sleep(FRAME)
            store.update()
        print(f"recovery of {store.count_games()} games: {time.process_time() - cpu:.1f} s of CPU")


def main():
    with tempfile.TemporaryDirectory() as scratch:
        folders = {count: Path(scratch, str(count)) for count in (0, 1, GAMES)}
        for count, folder in folders.items():
            fill(folder, count)
        full = folders[GAMES]
        print(f"{GAMES} games take {(full / FILE_NAME).stat().st_size / 1e6:.0f} MB")
        rounds = [
            [milliseconds(opening, folder) for folder in folders.values()] for _ in range(200)
        ]
        for count, times in zip(folders, zip(*rounds, strict=True), strict=True):
            report(f"open and resumable(), {count} games", times)
        with closing(Store(full)) as store:
            assert store.count_games() == GAMES
            slowest = measure_screens(store)
            measure_saving(store, full)
        # A recovered database owes credit for its games, and erases none until that is given.
        measure_recovery(shutil.copytree(full, Path(scratch, "damaged")))
        with closing(Store(full)) as store:
            store.clear_history()
            print(f"erasing every game: {milliseconds(let_a_week_pass, store) / 1000:.1f} s of CPU")
    return 0 if slowest < SCREEN_TARGET_MS else 1


if __name__ == "__main__":
    sys.exit(main())
