"""Runs one of the system's own programs. Import it late: a launch should not pay for it."""

import os
import subprocess
import sys
from collections.abc import Sequence


def output_of(command: Sequence[str]) -> bytes:
    """Raises `OSError` or `SubprocessError` if it is missing, fails or takes over two seconds."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # The system's programs must not load the app's libraries.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    done = subprocess.run(command, capture_output=True, env=environment, timeout=2, check=True)
    return done.stdout
