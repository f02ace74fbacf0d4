from threading import Event

import pytest

from supertrash.worker import Worker
from tests.waiting import PATIENCE


def test_jobs_run_in_order_and_a_failure_reaches_only_its_own_future():
    worker, done = Worker("test"), []
    futures = [worker.submit(job, 0) for job in (done.append, lambda n: 1 / n, done.append)]
    assert worker.close()
    assert done == [0, 0]
    with pytest.raises(ZeroDivisionError):
        futures[1].result()


def test_a_cancelled_job_is_dropped_and_a_stuck_one_does_not_hold_up_closing():
    worker, gate, done = Worker("test"), Event(), []
    worker.submit(gate.wait)
    assert worker.submit(done.append, "cancelled").cancel()
    kept = worker.submit(done.append, "kept")
    assert not worker.close(0.01)
    gate.set()
    kept.result(PATIENCE)
    assert done == ["kept"]


def test_a_closed_worker_starts_again():
    worker = Worker("test")
    worker.submit(int)
    worker.close()
    assert worker.submit(int, "7").result(PATIENCE) == 7
    worker.close()
