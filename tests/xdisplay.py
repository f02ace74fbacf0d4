"""A private X server, for tests and benchmarks that drive a real window. Needs Xvfb and xdotool.

with Display() as display:
    app = display.launch([executable, "play"], cwd=folder, env={"SUPERTRASH_HOME": home})
    app.wait_for_title("SUPER TRASH! - ")
    app.click((640, 360))
    app.screenshot().save("table.png")
"""

import contextlib
import os
import re
import signal
import subprocess
import tempfile
import time

from PIL import ImageGrab

from tests.waiting import PATIENCE

_POLL = 0.005


class Display:
    """On leaving its `with` block, it ends everything that it launched, and then the server."""

    def __init__(self, size=(1600, 900)):
        self._apps = []
        screen = f"{size[0]}x{size[1]}x24"
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", screen],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        with self._server.stdout as announcement:
            number = announcement.readline().strip()
        if not number:
            raise RuntimeError(f"Xvfb ended with status {self._server.wait()}")
        self.name = f":{number}"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for app in self._apps:
            app.stop()
        self._server.terminate()
        self._server.wait()

    def launch(self, command, *, cwd=None, env=None):
        """Starts `command` on this display, with `env` laid over the present environment."""
        here = {
            "DISPLAY": self.name,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",  # Emulated GL is six times slower.
        }
        self._apps.append(App(self, command, cwd, os.environ | here | (env or {})))
        return self._apps[-1]

    def xdotool(self, *arguments, check=True):
        done = subprocess.run(
            ["xdotool", *map(str, arguments)],
            env=os.environ | {"DISPLAY": self.name},
            capture_output=True,
            check=check,
        )
        return done.stdout.decode(errors="replace").strip()


class App:
    """A launched command. Its window is the display's only one, so run one app at a time."""

    def __init__(self, display, command, cwd, env):
        self._display = display
        self._output = tempfile.TemporaryFile()  # noqa: SIM115 - closed by stop()
        self.process = subprocess.Popen(
            command,
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=self._output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )

    def _window(self, command, *arguments, check=True):
        # xdotool cannot search by name for an SDL window, whose name is in UTF-8.
        find = ("search", "--onlyvisible", "--limit", 1, "--class", ".")
        return self._display.xdotool(*find, command, *arguments, check=check)

    @property
    def title(self):
        """Empty while there is no window."""
        return self._window("getwindowname", check=False)

    @property
    def box(self):
        """The window's left, top, width and height on the display."""
        lines = self._window("getwindowgeometry", "--shell").splitlines()
        geometry = dict(line.split("=") for line in lines)
        return tuple(int(geometry[key]) for key in ("X", "Y", "WIDTH", "HEIGHT"))

    @property
    def output(self):
        """All that it has written to stdout and stderr."""
        file = self._output.fileno()
        return os.pread(file, os.fstat(file).st_size, 0).decode(errors="replace")

    def wait_for_title(self, pattern, timeout=PATIENCE):
        """Returns the title, once the regular expression `pattern` is found in it."""
        deadline = time.monotonic() + timeout
        while not re.search(pattern, title := self.title):
            status = self.process.poll()
            if status is not None or time.monotonic() > deadline:
                raise AssertionError(
                    f"Wanted the title {pattern!r}, saw {title!r}; status {status}\n{self.output}"
                )
            time.sleep(_POLL)
        return title

    def click(self, point):
        """Presses and releases the left button at `point`, in the window's pixels."""
        x, y = (round(each) for each in point)
        self._window("mousemove", "--window", "%1", x, y)
        self._display.xdotool("click", 1)

    def press(self, key):
        """`key` is an X key name, such as "Escape" or "ctrl+z"."""
        self._window("windowfocus", "--sync")
        self._display.xdotool("key", key)

    def screenshot(self):
        """The window, as a Pillow image."""
        left, top, width, height = self.box
        return ImageGrab.grab((left, top, left + width, top + height), xdisplay=self._display.name)

    def stop(self):
        """Asks it to quit, as closing the window does, then insists. Returns its exit status."""
        if not self._output.closed:
            self.process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self.process.wait(PATIENCE)
            with contextlib.suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self._output.close()
        return self.process.wait()
