"""Writes changes in order on a thread of its own, so that no disk can hold up the window."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path

from supertrash.storage.changes import Change, GameChanged
from supertrash.storage.crashlog import write_crash
from supertrash.storage.database import Database, Unavailable
from supertrash.storage.sqlite import progress
from supertrash.worker import Worker

PATIENCE_SECONDS = 0.005
"""How long `save` waits for its write, which on a quick disk lets a move show in the same frame."""
LATE_SECONDS = 1.0
"""A change that has waited this long counts as not being saved."""
RETRY_SECONDS = 0.5
_COUNTING_SECONDS = 0.05
_CLOSING_SECONDS = 10


class Saver:
    """`backlog` holds the changes not yet written. It only shrinks under the database's lock."""

    def __init__(self, database: Database, folder: Path) -> None:
        self.backlog: deque[Change] = deque()
        self.counting = False
        """Whether earlier games are being credited, a few at a time between other writes."""
        self._database, self._folder = database, folder
        self._worker = Worker("supertrash-saver")
        self._job: Future[None] | None = None
        self._failing = self._has_crashed = False
        self._waiting_since = self._tried = self._counted = time.monotonic()

    @property
    def keeping_up(self) -> bool:
        """False while a write has failed or is late."""
        is_late = time.monotonic() - self._waiting_since > LATE_SECONDS
        return not (self.backlog and (self._failing or is_late))

    @property
    def has_moves(self) -> bool:
        return any(isinstance(change, GameChanged) for change in self.backlog.copy())

    def save(self, change: Change) -> None:
        is_first = not self.backlog
        if is_first:
            self._failing, self._waiting_since = False, time.monotonic()
        self.backlog.append(change)
        if not self._failing:
            job = self._start()
            if is_first:
                with suppress(TimeoutError):
                    job.result(PATIENCE_SECONDS)

    def update(self) -> None:
        """Now and then, has the backlog tried again and the file looked at. It never waits."""
        is_idle = self._job is None or self._job.done()
        if is_idle and time.monotonic() >= self._tried + RETRY_SECONDS:
            self._start()
        elif is_idle and self.counting and time.monotonic() >= self._counted + _COUNTING_SECONDS:
            self._job = self._worker.submit(self._run, self._count_games)

    def close(self) -> None:
        """Has one last try at the backlog, but does not wait for ever on a disk that hangs."""
        if self.has_moves:
            self._database.repairs.insist()
        if self.backlog:
            self._start()
        if self._worker.close(_CLOSING_SECONDS):
            self._database.close()

    def _start(self) -> Future[None]:
        self._tried = time.monotonic()
        self._job = self._worker.submit(self._run, self._write_backlog)
        return self._job

    def _run(self, job: Callable[[], None]) -> None:
        """Nobody may be waiting for `job`, so the first unexpected error is logged from here."""
        try:
            job()
        except Exception as error:
            if not self._has_crashed:
                self._has_crashed = True
                write_crash(self._folder, error)
            raise

    def _write_backlog(self) -> None:
        self._database.watch()
        try:
            while self.backlog:
                with self._database.lock:
                    self.backlog[0].write_to(self._database)
                    self.backlog.popleft()
        except Unavailable:
            self._failing = True

    def _count_games(self) -> None:
        try:
            self.counting = self._database.write(progress.count_some_games)
            self._counted = time.monotonic()
        except Unavailable:
            self._counted = time.monotonic() + RETRY_SECONDS
