"""Runs transactions on the database, and deals with whatever is wrong with it."""

from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from sqlite3 import Connection
from threading import Lock, RLock
from typing import TypeVar

from supertrash.storage import folder
from supertrash.storage.repairs import Repairs, Report
from supertrash.storage.sqlite.connections import (
    FAULTS,
    connect,
    empty_database,
    in_memory,
    is_damage,
    transaction,
)
from supertrash.storage.sqlite.files import DatabaseFiles
from supertrash.storage.sqlite.schema import TooNew, TooOld
from supertrash.words import Message
from supertrash.words import storage as words

_Answer = TypeVar("_Answer")
_GLANCE_SECONDS = 0.005


class Unavailable(Exception):
    """The database can't be used just now, and nothing in it has changed."""


class Database:
    """Threads take turns by `lock`. While a repair runs, it alone touches the files."""

    def __init__(self, folder: Path, *, wait_for_repairs: bool, report: Report | None) -> None:
        self.lock = RLock()
        self.notices: deque[Message] = deque()
        self.last_read_failed = False
        self.awaits_repair = False
        """Whether a read has gone unanswered because of a repair. The reader clears it."""
        self._files = DatabaseFiles(folder)
        self.repairs = Repairs(self._files.signature, wait=wait_for_repairs, report=report)
        self._upgraded_copy: Connection | None = None
        self._before_write: Connection | None = None
        """A copy in memory, for readers, while a slow write holds `lock`."""
        self._before_write_lock = Lock()
        self._told: set[Message] = set()

    def read(self, query: Callable[[Connection], _Answer]) -> _Answer:
        """What `query` finds: in an empty database, if there is none or it can't be read."""
        self.last_read_failed = False
        while not self.lock.acquire(timeout=_GLANCE_SECONDS):
            with self._before_write_lock, suppress(*FAULTS):
                if self._before_write:
                    return query(self._before_write)
        try:
            return self._read(query)
        finally:
            self.lock.release()

    def write(self, change: Callable[[Connection], _Answer]) -> _Answer:
        """Runs `change` as one transaction, or raises Unavailable."""
        with self.lock:
            try:
                return self._run_with_repairs(change, writing=True)
            finally:
                self._share(None)

    def let_readers_by(self, connection: Connection) -> None:
        """Call at the start of a write that may be slow. Until it ends, reads use a copy."""
        self._share(in_memory(connection.serialize()))

    def watch(self) -> None:
        """Saves the database in use if it has been deleted or replaced."""
        with self.lock, suppress(OSError):
            if not self.repairs.running:
                self._follow_file()

    def close(self) -> None:
        with self.lock:
            if self.repairs.stop():
                self.watch()
                self._files.release()
                folder.remove_old_drafts(self._files.path.parent)
                self._drop_upgraded_copy()

    def _read(self, query: Callable[[Connection], _Answer]) -> _Answer:
        try:
            return self._run_with_repairs(query, writing=False)
        except Unavailable as failure:
            if not isinstance(failure.__cause__, TooNew):
                with suppress(Unavailable, *FAULTS):
                    return self._read_without_locks(query)
        self.last_read_failed = True
        self.awaits_repair |= self.repairs.is_unfinished
        return _read_nothing(query)

    def _share(self, copy: Connection | None) -> None:
        with self._before_write_lock:
            if self._before_write:
                self._before_write.close()
            self._before_write = copy

    def _run_with_repairs(self, work: Callable[[Connection], _Answer], *, writing: bool) -> _Answer:
        while self.repairs.wait():
            try:
                return self._run(work, writing=writing)
            except FAULTS as fault:
                if isinstance(fault, TooNew):
                    self._tell_once(words.NEWER_RELEASE)
                if not self._start_repair(fault):
                    raise Unavailable from fault
        raise Unavailable

    def _run(self, work: Callable[[Connection], _Answer], *, writing: bool) -> _Answer:
        while True:
            self._follow_file()
            if not self._files.exists():
                if not writing:
                    return _read_nothing(work)
                self._files.create()
            self._files.check()
            with connect(self._files.path) as connection, transaction(connection, writing=writing):
                answer = work(connection)
            self._drop_upgraded_copy()
            if not writing or self._files.put_back_if_deleted() or self._files.is_held():
                return answer
            # The file was replaced during the write, so the new one needs the change too.

    def _read_without_locks(self, query: Callable[[Connection], _Answer]) -> _Answer:
        """For a database that is locked, or whose journal can't be rolled back."""
        if self.repairs.running:
            raise Unavailable
        if self._upgraded_copy:
            return query(self._upgraded_copy)
        with connect(self._files.path, "immutable=1") as reader, transaction(reader, writing=False):
            return query(reader)

    def _follow_file(self) -> None:
        self._files.put_back_if_deleted()
        if kept := self._files.keep_if_replaced():
            self.notices.append(words.REPLACED.format(name=kept.name))

    def _start_repair(self, fault: Exception) -> bool:
        if isinstance(fault, TooOld):
            return self.repairs.start(self._upgrade)
        return is_damage(fault) and self.repairs.start(self._recover)

    def _upgrade(self, report: Report) -> None:
        from supertrash.storage.sqlite.upgrade import upgrade, upgraded_copy

        self._drop_upgraded_copy()
        try:
            upgrade(self._files)
        except FAULTS as fault:
            if is_damage(fault):
                self._recover(report)
                return
            try:
                self._upgraded_copy = upgraded_copy(self._files)
            except FAULTS as second_fault:
                if isinstance(second_fault, TooNew):
                    self._tell_once(words.NEWER_RELEASE)

    def _recover(self, report: Report) -> None:
        from supertrash.storage.recovery import replace_with_rebuilt

        try:
            if kept := replace_with_rebuilt(self._files, report):
                self.notices.append(words.RECOVERED.format(name=kept.name))
        except FAULTS:
            self._tell_once(words.DAMAGED)

    def _drop_upgraded_copy(self) -> None:
        if self._upgraded_copy:
            self._upgraded_copy.close()
            self._upgraded_copy = None

    def _tell_once(self, notice: Message) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)


def _read_nothing(query: Callable[[Connection], _Answer]) -> _Answer:
    with closing(in_memory(_empty_file())) as empty:
        return query(empty)


@cache
def _empty_file() -> bytes:
    with closing(empty_database()) as empty:
        return empty.serialize()
