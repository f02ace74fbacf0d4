"""The built executable, played with real clicks from another folder."""

import json
import subprocess

import pytest

from supertrash.game.events import moves_in
from supertrash.model.seats import Animal
from supertrash.words import names
from tests.e2e.player import play_a_game
from tests.shipped import executable

pytestmark = pytest.mark.shipping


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
