"""Waiting for another thread or process."""

import time

PATIENCE = 120
"""Seconds to wait for what is sure to happen. Only a hang takes so long."""


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
