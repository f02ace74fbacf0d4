"""The built executable, played with real clicks from another folder."""

import json
import subprocess
import sys
from contextlib import closing

import pytest

from supertrash.game.events import moves_in
from supertrash.model.seats import Animal
from supertrash.storage.store import Store
from supertrash.words import names
from tests.e2e.family import press_from_the_title
from tests.e2e.player import play_a_game
from tests.shipped import executable

pytestmark = [pytest.mark.shipping, pytest.mark.skipif(sys.platform != "linux", reason="uses Xvfb")]


def test_a_game_is_played_closed_continued_and_won(home, tmp_path):
    folder = tmp_path / "Zoë's games"
    folder.mkdir()
    game, title = play_a_game(
        [executable()], folder, {"SUPERTRASH_HOME": str(home)}, close_after=10
    )

    winner = game.state.winner
    assert title.endswith(f"{names.ANIMALS[list(Animal)[winner]]} wins!")
    listed = subprocess.run([executable(), "history", "--json"], capture_output=True, check=True)
    moves = len(moves_in(game.events))
    assert json.loads(listed.stdout) == [
        {"id": 1, "mode": "standard", "moves": moves, "winner": winner}
    ]
    assert not (home / "crash.log").exists()
    assert not list(folder.iterdir())


def test_a_family_sits_down_together(home):
    with closing(Store(home)) as store:
        family = [store.add_player(name, Animal.POSSUM) for name in ("Zoë", "Sam", "Dad")]
    faces = [("player", each.id) for each in family]
    ids = "seating", *faces, "game", "together", "play", ("person", 0)
    press_from_the_title([executable()], home, ids, until="Table - .* Zoë to move")
    with closing(Store(home)) as store:
        team, bot = store.history()[0].seating.seats
    assert [each.name for each in team.members] == ["Zoë", "Sam", "Dad"]
    assert bot.is_bot
