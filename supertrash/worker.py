"""The one way that work is run on a thread. Internal."""

from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import Any, ParamSpec, TypeVar

_Args = ParamSpec("_Args")
_Result = TypeVar("_Result")
_Job = tuple["Future[Any]", Callable[[], Any]]


class Worker:
    """A thread that runs jobs one at a time, in the order given. It starts with the first job.

    Unlike `ThreadPoolExecutor` it is a daemon, so a job that hangs on a stalled disk or a dead
    sound server cannot keep the program from ending.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread: Thread | None = None

    def submit(
        self, job: Callable[_Args, _Result], *args: _Args.args, **kwargs: _Args.kwargs
    ) -> Future[_Result]:
        """Queues `job`. Cancelling the future drops a job that has not begun."""
        future: Future[_Result] = Future()
        self._jobs.put((future, lambda: job(*args, **kwargs)))
        if self._thread is None:
            self._thread = Thread(target=_run, args=(self._jobs,), name=self._name, daemon=True)
            self._thread.start()
        return future

    def close(self, seconds: float | None = None) -> bool:
        """Ends the thread after the queued jobs, and returns whether that happened in time."""
        thread, self._thread = self._thread, None
        if thread is None:
            return True
        self._jobs.put(None)
        self._jobs = SimpleQueue()
        thread.join(seconds)
        return not thread.is_alive()


def _run(jobs: SimpleQueue[_Job | None]) -> None:
    while job := jobs.get():
        _settle(*job)
        del job  # Or the last result, which may be a large picture, would be kept while idle.


def _settle(future: Future[_Result], job: Callable[[], _Result]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(job())
        except Exception as error:
            future.set_exception(error)
