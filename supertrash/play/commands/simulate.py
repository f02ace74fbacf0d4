"""Plays many games between bots, on every core, and reports who won."""

import json
import math
import multiprocessing
import os
import signal
import statistics
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from hashlib import blake2b
from multiprocessing.connection import wait
from typing import TYPE_CHECKING

from supertrash.bots import make_bot
from supertrash.game import Game
from supertrash.game.house import house_of
from supertrash.game.rules import RULEBOOK, Rules
from supertrash.game.shuffle import new_seed
from supertrash.play.commands.options import CommandError, house_flags
from supertrash.words import Text
from supertrash.words import commands as lines

if TYPE_CHECKING:
    from multiprocessing.connection import _ConnectionBase

    _Pipe = _ConnectionBase[tuple[int, int], tuple[int, int]]

_Z_95 = 1.959964
_BATCH = 20
"""The fewest games that are worth a worker, and how often the count of them is shown."""


@dataclass(frozen=True)
class Report:
    """A run's results: `wins` by seat, and each game's length in `turns`, all seats together."""

    mode: str
    levels: tuple[str, ...]
    seed: int
    wins: tuple[int, ...]
    turns: tuple[int, ...]
    rules: Rules = RULEBOOK

    @property
    def games(self) -> int:
        return len(self.turns)

    def interval(self, seat: int) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate of `seat`."""
        wins, games, square = self.wins[seat], self.games, _Z_95**2
        centre = (wins + square / 2) / (games + square)
        reach = _Z_95 * math.sqrt(wins * (games - wins) / games + square / 4) / (games + square)
        return max(0.0, centre - reach), min(1.0, centre + reach)

    def lengths(self) -> dict[str, float]:
        return {
            "mean": statistics.fmean(self.turns),
            "median": statistics.median(self.turns),
            "shortest": min(self.turns),
            "longest": max(self.turns),
        }


def simulate(
    mode: str,
    levels: Sequence[str],
    games: int,
    seed: int | None,
    progress: Callable[[int], None] | None = None,
    rules: Rules = RULEBOOK,
) -> Report:
    """Plays `games` games, telling `progress` how many are done. Who begins rotates.

    A seed gives the same report on any number of cores. Raises ValueError for a wrong argument,
    and CommandError if a worker is killed.
    """
    if type(games) is not int or games < 1:
        raise ValueError(lines.TOO_FEW_GAMES.format(games=games))
    # The game and the bots judge the other arguments, before any worker starts.
    Game.new(mode, len(levels), seed=seed, house=house_of(rules))
    for level in levels:
        make_bot(level)
    if seed is None:
        seed = new_seed() % 10**9  # Short enough to type in again.
    wins, turns = [0] * len(levels), []
    with _results(partial(_play, mode, tuple(levels), rules, seed), games) as results:
        for winner, length in results:
            wins[winner] += 1
            turns.append(length)
            if progress:
                progress(len(turns))
    return Report(mode, tuple(levels), seed, tuple(wins), tuple(turns), rules)


def run(
    mode: str,
    levels: Sequence[str],
    games: int,
    seed: int | None,
    as_json: bool,
    rules: Rules = RULEBOOK,
) -> str:
    """What `simulate` prints. On Ctrl-C the workers end and KeyboardInterrupt is passed on."""
    with _progress_line(games) as progress:
        report = simulate(mode, levels, games, seed, progress, rules)
    return _json(report) if as_json else _table(report)


def _play(
    mode: str, levels: tuple[str, ...], rules: Rules, seed: int, number: int
) -> tuple[int, int]:
    """The winner of game `number` of a run, and how many turns it took."""
    digest = blake2b(f"{seed}:{number}".encode(), digest_size=16).digest()
    game_seed = int.from_bytes(digest[:8])
    game = Game.new(mode, len(levels), number % len(levels), game_seed, house=house_of(rules))
    bots = [make_bot(level, int.from_bytes(digest[8:])) for level in levels]
    while game.state.winner is None:
        game.play(bots[game.state.to_move].choose(game.view()))
    return game.state.winner, 1 + sum(game.state.turns_taken)


@contextmanager
def _results(
    play: Callable[[int], tuple[int, int]], games: int
) -> Iterator[Iterator[tuple[int, int]]]:
    """Each game's result, in order. Leaving the context ends any workers."""
    workers = min(_cores(), math.ceil(games / _BATCH))
    if workers == 1:
        yield map(play, range(games))
        return
    # Each worker has a pipe and shares nothing else, so either end notices if the other dies.
    context = multiprocessing.get_context("spawn")
    pipes, processes = [], []
    try:
        with _undisturbed():
            for first in range(workers):
                reader, writer = context.Pipe(duplex=False)
                pipes.append(reader)
                share = range(first, games, workers)
                process = context.Process(target=_work, args=(play, share, writer), daemon=True)
                with writer:
                    process.start()
                processes.append(process)
        yield (_receive(pipes[n % workers], processes[n % workers].sentinel) for n in range(games))
    finally:
        for process in processes:
            process.kill()
            process.join()
        for pipe in pipes:
            pipe.close()


def _work(play: Callable[[int], tuple[int, int]], numbers: range, pipe: "_Pipe") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(OSError):  # The command has ended.
        for number in numbers:
            pipe.send(play(number))


def _receive(pipe: "_Pipe", sentinel: int) -> tuple[int, int]:
    """On Windows, the pipe of a worker that dies as it starts never closes."""
    with suppress(EOFError, OSError):
        wait([pipe, sentinel])
        if pipe.poll():
            return pipe.recv()
    raise CommandError(lines.WORKER_LOST)


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def _undisturbed() -> Iterator[None]:
    """For starting workers. They inherit a deafness to Ctrl-C, so only this process hears it.

    SIGTERM is put off, since a worker that never gets its orders prints a traceback.
    """
    if threading.current_thread() is not threading.main_thread():
        yield  # Only the main thread may change a handler.
        return
    put_off: list[int] = []
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    on_terminate = signal.signal(signal.SIGTERM, lambda number, _frame: put_off.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, on_interrupt)
        signal.signal(signal.SIGTERM, on_terminate)
        for number in put_off:
            signal.raise_signal(number)


@contextmanager
def _progress_line(games: int) -> Iterator[Callable[[int], None] | None]:
    """Keeps a count on one line of a terminal, and wipes it at the end."""
    if sys.stderr is None or not sys.stderr.isatty():
        yield None
        return

    def show(done: int) -> None:
        if done % _BATCH == 0 or done in (1, games):
            _overwrite(lines.PROGRESS.format(done=done, games=games))

    try:
        yield show
    finally:
        _overwrite(" " * len(f"{lines.PROGRESS.format(done=games, games=games)}^C") + "\r")


def _overwrite(text: Text) -> None:
    print(f"\r{text}", end="", file=sys.stderr, flush=True)


def _json(report: Report) -> str:
    return json.dumps(
        {
            "mode": report.mode,
            "seats": report.levels,
            "house": house_of(report.rules),
            "seed": report.seed,
            "games": report.games,
            "wins": report.wins,
            "intervals": [report.interval(seat) for seat in range(len(report.levels))],
            "turns": report.lengths(),
        }
    )


def _table(report: Report) -> str:
    rows: list[tuple[str, ...]] = [tuple(map(str, lines.COLUMNS))]
    for seat, (level, wins) in enumerate(zip(report.levels, report.wins, strict=True)):
        low, high = report.interval(seat)
        rate = lines.RATE.format(rate=wins / report.games)
        interval = lines.INTERVAL.format(low=low, high=high)
        rows.append((str(seat), level, f"{wins:,}", str(rate), str(interval)))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    table = ["  ".join(map(str.rjust, row, widths)) for row in rows]
    heading = lines.HEADING.format(mode=report.mode, games=report.games, seed=report.seed)
    flags = " ".join(house_flags(report.rules))
    house = [lines.HOUSE.format(flags=flags)] if flags else []
    return "\n".join(
        map(str, [heading, *house, "", *table, "", lines.LENGTHS.format(**report.lengths())])
    )
