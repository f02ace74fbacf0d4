"""Writes changes in order on a thread of its own, so that no disk can hold up the window."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from supertrash.storage.changes import Change, GameChanged, SavePoints, write_all
from supertrash.storage.database import Database, Unavailable
from supertrash.storage.folder import write_crash
from supertrash.storage.sqlite import progress
from supertrash.worker import Worker

PATIENCE_SECONDS = 0.005
"""How long `save` waits for its write, which on a quick disk lets a move show in the same frame."""
LATE_SECONDS = 1.0
"""A change that has waited this long counts as not being saved."""
RETRY_SECONDS = 0.5
LEAVING_SECONDS = 5.0
"""How long `close` keeps trying to write a backlog."""
_REST_PER_SECOND = 10
"""A long backlog that keeps failing is tried less often, to leave the processor to the game."""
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
            job = self.start()
            if is_first:
                with suppress(TimeoutError):
                    job.result(PATIENCE_SECONDS)

    def update(self) -> None:
        """Retries the backlog and checks the file at intervals, without waiting."""
        is_idle = self._job is None or self._job.done()
        if is_idle and time.monotonic() >= self._tried + RETRY_SECONDS:
            self.start()
        elif is_idle and self.counting and time.monotonic() >= self._counted + _COUNTING_SECONDS:
            self._job = self._worker.submit(self._run, self._count_games)

    def start(self) -> Future[None]:
        """Starts writing the backlog."""
        self._tried = time.monotonic()
        self._job = self._worker.submit(self._run, self._write_backlog)
        return self._job

    def finish_counting(self) -> None:
        with suppress(Unavailable):
            while self.counting:
                self.counting = self._database.write(progress.count_some_games)

    def close(self, *, keep_trying: bool) -> None:
        """Tries the backlog at least once more, but does not wait for ever on a disk that hangs."""
        seconds = LEAVING_SECONDS if keep_trying else 0
        deadline = time.monotonic() + seconds

        def write_in_time() -> None:
            self._write_backlog()
            while self.backlog and time.monotonic() < deadline:
                time.sleep(RETRY_SECONDS / 5)
                self._write_backlog()

        if self.has_moves:
            self._database.repairs.insist()
        if self.backlog:
            self._worker.submit(self._run, write_in_time)
        if self._worker.close(seconds + _CLOSING_SECONDS):
            self._database.close()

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
        began = time.thread_time()
        try:
            while self.backlog:
                self._write_batch()
        except Unavailable:
            self._failing = True
            self._tried = time.monotonic() + _REST_PER_SECOND * (time.thread_time() - began)

    def _write_batch(self) -> None:
        """Writes all that is waiting in one transaction."""
        batch, taken = list(self.backlog.copy()), time.monotonic()

        def write(connection: Connection) -> SavePoints:
            if not self.keeping_up:
                self._database.let_readers_by(connection)
            return write_all(connection, batch)

        with self._database.lock:
            for handle, point in self._database.write(write).items():
                handle.point = point
            self._failing, self._waiting_since = False, taken
            for _ in batch:
                self.backlog.popleft()

    def _count_games(self) -> None:
        try:
            self.counting = self._database.write(progress.count_some_games)
            self._counted = time.monotonic()
        except Unavailable:
            self._counted = time.monotonic() + RETRY_SECONDS
