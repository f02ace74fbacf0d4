"""The game beside a PulseAudio of the test's own, which comes and goes."""

import os
import shutil
import signal
import subprocess
import sys
import time
from array import array

import pytest

from tests.shipped import ROOT
from tests.waiting import PATIENCE, wait_until

pytestmark = [
    pytest.mark.shipping,
    pytest.mark.skipif(not shutil.which("pulseaudio"), reason="needs PulseAudio"),
]
_TO_QUIT = 20
"""Seconds. After thirty, PulseAudio's library gives up on a server by itself."""


class Server:
    """PulseAudio with a null sink, on a socket in `folder`."""

    def __init__(self, folder):
        self._socket = folder / "socket"
        self.env = os.environ | {
            "HOME": str(folder),
            "XDG_CONFIG_HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "PULSE_SERVER": f"unix:{self._socket}",
            "SDL_AUDIODRIVER": "pulseaudio",
        }
        self.process = None

    def start(self):
        self._socket.unlink(missing_ok=True)
        modules = [
            "--load=module-null-sink sink_name=nowhere norewinds=1",
            f"--load=module-native-protocol-unix socket={self._socket} auth-anonymous=1",
        ]
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *modules]
        self.process = subprocess.Popen(command, env=self.env, stderr=subprocess.DEVNULL)
        wait_until(self._answers)

    def _answers(self):
        return not subprocess.run(["pactl", "info"], env=self.env, capture_output=True).returncode

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def plays_sound(self):
        """Records until something is heard, or for `PATIENCE` seconds."""
        command = ["parec", "-d", "nowhere.monitor", "--format=s16ne", "--latency-msec=50"]
        deadline = time.monotonic() + PATIENCE
        with subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE) as recorder:
            heard = False
            while not heard and time.monotonic() < deadline:
                heard = max(array("h", recorder.stdout.read(4096))) > 100
            recorder.kill()
        return heard


@pytest.fixture
def server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("pulse"))  # A socket's path must be short.
    yield server
    server.stop()


@pytest.fixture
def launch(server):
    games = []

    def launch():
        command = [sys.executable, "-m", "supertrash"]
        games.append(subprocess.Popen(command, cwd=ROOT, env=server.env))
        return games[-1]

    yield launch
    for game in games:
        game.kill()
        game.wait()


def test_sound_starts_with_a_late_server_and_returns_after_a_restart(server, launch):
    launch()
    time.sleep(2)
    for _ in "late", "again":
        server.start()
        assert server.plays_sound()
        server.stop()


def test_a_server_that_hangs_does_not_keep_the_game_from_quitting(server, launch):
    server.start()
    game = launch()
    assert server.plays_sound()
    server.process.send_signal(signal.SIGSTOP)
    time.sleep(0.5)
    game.terminate()
    assert game.wait(_TO_QUIT) == 0
