"""The real window, played from the title to the results through the accessibility service."""

import re
import sys
import tempfile
from pathlib import Path

import pytest

from recipe.project import ROOT
from supertrash.storage.store import Store
from tests.e2e.accessibility_bus import Bus
from tests.shipped import executable
from tests.waiting import PATIENCE
from tests.xdisplay import Display

pytestmark = [
    pytest.mark.shipping,
    pytest.mark.skipif(sys.platform != "linux", reason="AT-SPI is Linux's"),
]
CLIENT = "/usr/bin/python3", "-u", Path(__file__).with_name("unsighted.py")


@pytest.mark.parametrize("frozen", [False, True])
def test_a_client_sets_up_a_game_and_plays_it_to_the_end(home, frozen):
    command = [executable()] if frozen else [sys.executable, "-m", "supertrash"]
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as folder, Display((1024, 700)) as display:
        bus = Bus(display, Path(folder))
        game = display.launch(command, cwd=ROOT, env=bus.env)
        game.wait_for_title("Title")
        bus.switch("IsEnabled", True)  # Only now, as if a reader had just been started.
        client = display.launch(CLIENT, env=bus.env)
        status, heard = client.process.wait(4 * PATIENCE), client.output
        assert (status, game.output) == (0, ""), heard
        assert game.stop() == 0

    store = Store(home)
    (played,) = store.history(2)
    seats, music = played.seating.seats, store.settings.music
    store.close()
    assert ([seat.name for seat in seats if not seat.is_bot], music) == (["Al"], 0.2)
    assert "Numbers 1 to 5." in heard
    winner = re.search(r"(\w+) shouted SUPER TRASH! and won\.", heard)[1]
    assert (winner == "Al") != seats[played.winner].is_bot
    assert not (home / "crash.log").exists()
