"""Runs the slow jobs on a database, upgrading and recovery, on a thread of their own."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress

from supertrash.worker import Worker

BRIEF_SECONDS = 0.1
"""Even a caller that must not wait gives a repair this long, so that a small one goes unseen."""
_REPORT_SECONDS = 0.1
_STOPPING_SECONDS = 10
_REST_SECONDS, _REST_PER_SECOND = 5, 30

Report = Callable[[float], object]
"""A callback for a job's progress, from 0 to 1."""
_Job = Callable[[Report], None]


class _Stopped(Exception):
    """Raised by the progress callback to cancel a job."""


class Repairs:
    """Runs one job at a time. A job is not repeated on an unchanged file until after a delay."""

    def __init__(self, signature: Callable[[], object], *, wait: bool, report: Report | None):
        self._signature = signature
        self._waits, self._report = wait, report
        self._worker = Worker("supertrash-repairs")
        self._job: Future[None] | None = None
        self._started = self._done = 0.0
        self._stopping = False
        self._resting: dict[_Job, tuple[object, float]] = {}

    @property
    def running(self) -> bool:
        job = self._job
        return job is not None and not job.done()

    @property
    def is_unfinished(self) -> bool:
        """Whether the last `wait` gave up on a job, which may have ended since."""
        return self._job is not None

    @property
    def progress(self) -> float:
        """How much of the latest job is done."""
        return self._done if self.running else 1

    def start(self, job: _Job) -> bool:
        """Returns False if it is too soon to repeat `job`."""
        signature, until = self._resting.get(job, (None, 0))
        if time.monotonic() < until and signature == self._signature():
            return False
        self._started, self._done, self._stopping = time.monotonic(), 0, False
        self._job = self._worker.submit(self._run, job)
        return True

    def wait(self) -> bool:
        """Waits for the running job as long as this caller may. Returns whether it has ended."""
        while (job := self._job) is not None:
            left = self._started + BRIEF_SECONDS - time.monotonic()
            try:
                job.exception(_REPORT_SECONDS if self._waits else max(left, 0))
            except TimeoutError:
                if not self._waits:
                    return False
                if self._report:
                    self._report(self._done)
            else:
                self._job = None
                job.result()
        return True

    def insist(self) -> None:
        """From now on, callers wait for a job however long it takes, and it may repeat at once."""
        self._waits = True
        self._resting.clear()

    def stop(self) -> bool:
        """Abandons the running job, which changes nothing. Returns False if it hangs."""
        self._stopping = True
        return self._worker.close(_STOPPING_SECONDS)

    def _run(self, job: _Job) -> None:
        with suppress(_Stopped):
            job(self._advance)
            now = time.monotonic()
            rest = max(_REST_SECONDS, _REST_PER_SECOND * (now - self._started))
            self._resting[job] = self._signature(), now + rest

    def _advance(self, done: float) -> None:
        if self._stopping:
            raise _Stopped
        self._done = done
