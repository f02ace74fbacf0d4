"""Plays the game in a real window with real clicks, knowing only its title and its layout.

To play any build, name its command. Under Wine that must be by `start`, as a double click does:

    python -m tests.e2e.player wine start /wait /unix dist/SuperTrash.exe
"""

import contextlib
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from supertrash.game import Game
from supertrash.scenes.table.layout import TableLayout
from tests.scenes.table.aim import keen_move, spots_in
from tests.xdisplay import Display

SEED = 75
"""Deals a short game in which every action card is used."""
PAST_THE_GUARDS = 0.7
"""A click is ignored just after the turn passes, or just after another in the same place."""
_BEFORE_A_SECOND_TRY = 20
"""A game that the machine held up through that pause still ignores the click."""


class Player:
    """Plays every seat of a new game, and mirrors it in `game`."""

    def __init__(self, display, command, folder, env, *, mode="standard", seats=2, seed=SEED):
        if str(command[-1]).endswith(".exe"):
            env = {"SDL_VIDEODRIVER": "windows", **env}
        self._launch = lambda *arguments: display.launch(
            [*command, *arguments], cwd=folder, env=env
        )
        self.game = Game.new(mode, seats=seats, seed=seed)
        self.moves = 0
        self._seats = seats
        people = ",".join(["human"] * seats)
        self.app = self._launch("play", "--mode", mode, "--seats", people, "--seed", str(seed))
        self._wait_for_table()

    def _wait_for_table(self):
        self.app.wait_for_title(f"Table - {self.moves} moves? made")
        self._layout = TableLayout(self.app.box[2:], self._seats)
        time.sleep(PAST_THE_GUARDS)

    def make(self, move):
        before = self.game.view()
        spots = spots_in(self.game, move)
        self.game.play(move)
        self.moves += 1
        made = f"Table - {self.moves} moves? made|Results"
        self._click(spots)
        try:
            self.app.wait_for_title(made, _BEFORE_A_SECOND_TRY)
        except AssertionError:
            self._click(spots)
            self.app.wait_for_title(made)
        after = self.game.view()
        has_passed = after.to_move != before.to_move
        if after.hand is None or has_passed:
            time.sleep(PAST_THE_GUARDS)

    def _click(self, spots):
        for index, spot in enumerate(spots):
            time.sleep(PAST_THE_GUARDS if spot in spots[:index] else 0)
            self.app.click(self._layout.rect(spot).center)

    def play(self, moves=None):
        """Makes that many moves, or plays on to the results screen."""
        while self.game.legal_moves() and self.moves != moves:
            self.make(keen_move(self.game))
        if moves is None:
            self.app.wait_for_title("Results")

    def close(self):
        """With no window manager, Alt+F4 closes only a Windows build. A signal closes the rest."""
        self.app.press("alt+F4")
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.app.process.wait(2)
        self.app.stop()

    def close_and_continue(self):
        """Closes the program, starts it again, and presses Continue."""
        self.close()
        self.app = self._launch()
        self.app.wait_for_title("Title")
        time.sleep(PAST_THE_GUARDS)
        self.app.press("space")
        self._wait_for_table()


def play_a_game(command, folder, env, *, close_after=None, **table):
    """Plays to the results, closing once on the way if asked. Returns the game and the title."""
    with Display((1280, 800)) as display:
        player = Player(display, command, folder, env, **table)
        if close_after:
            player.play(close_after)
            player.close_and_continue()
        player.play()
        assert "Traceback" not in player.app.output
        title = player.app.title
        player.close()
        return player.game, title


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        words = [
            str(Path(word).absolute()) if "/" in word and Path(word).is_file() else word
            for word in sys.argv[1:]
        ]
        saves = str(Path(scratch, "saves"))  # In full, since Wine starts in the program's folder.
        print(play_a_game(words, scratch, {"SUPERTRASH_HOME": saves}, close_after=10)[1])
