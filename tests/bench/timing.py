"""What the benchmarks of the real program share."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

READY = "SUPER TRASH! - "


@contextmanager
def compiled_modules():
    """The environment for a program that runs from compiled modules, as an installed one does."""
    with tempfile.TemporaryDirectory() as folder:
        env = {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
        env["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        warm_up = "import tests.scenes.tour as t, tests.driver; t.screen_classes()"
        subprocess.run([sys.executable, "-c", warm_up], env=os.environ | env, check=True)
        yield env


def seconds_to_title(display, command, home):
    """From the start of the process to the title that its window gets after its first frame."""
    start = time.perf_counter()
    app = display.launch(command, env={"SUPERTRASH_HOME": str(home)})
    app.wait_for_title(READY)
    took = time.perf_counter() - start
    app.stop()
    return took
