import os
import random
import subprocess
import sys

import pytest
from msgspec.structs import replace

from supertrash import bots
from supertrash.bots import make_bot
from supertrash.bots.bot import LEVELS
from supertrash.game import Game
from supertrash.game.events import moves_in
from supertrash.game.tableau import Tableau
from supertrash.game.view import view_of
from supertrash.play.commands.simulate import simulate
from tests.bots.positions import TABLES, met_in_play, play_out, views


def test_make_bot_is_the_only_export():
    assert bots.__all__ == ["make_bot"]


@pytest.mark.parametrize("level", ["expert", "Easy", "", None, []])
def test_a_wrong_level_is_refused_with_the_right_ones(level):
    with pytest.raises(ValueError, match="easy, medium, hard"):
        make_bot(level)


def test_a_wrong_seed_is_refused():
    with pytest.raises(ValueError, match="seed must be a whole number"):
        make_bot("easy", "7")


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("mode", "slots"), TABLES)
def test_bots_finish_a_game_and_then_say_it_is_over(level, mode, slots):
    bot = make_bot(level, seed=1)
    game = play_out(Game.new(mode, seed=1, slots=slots), bot.choose)
    with pytest.raises(ValueError, match="the game is over"):
        bot.choose(game.view())


@pytest.mark.parametrize("level", LEVELS)
def test_changing_the_hidden_cards_never_changes_a_choice(level):
    bot, dice = make_bot(level, seed=3), random.Random(3)
    for state, view in met_in_play()[::5]:
        hidden = [*state.draw]
        for tableau in state.tableaux:
            hidden += [c for c, face in zip(tableau.cards, tableau.faces, strict=True) if not face]
        dice.shuffle(hidden)
        tableaux = tuple(
            Tableau(tuple(face or hidden.pop() for face in tableau.faces), tableau.faces)
            for tableau in state.tableaux
        )
        other = replace(state, tableaux=tableaux, draw=tuple(hidden), seed=state.seed + 1)
        assert bot.choose(view_of(other, view.history)) == bot.choose(view)


@pytest.mark.parametrize("level", LEVELS)
def test_a_game_dealt_with_other_unseen_cards_is_played_the_same(level):
    """As above, but from the deal, so that the history in the view is put to the test too."""
    bot = make_bot(level, seed=4)
    game = Game.new("advanced", seed=4)
    for _ in range(40):
        game.play(bot.choose(game.view()))
    deck, unseen = game.events[0].deck, game.state.draw
    twin = Game.new("advanced", seed=5, deck=[*deck[: -len(unseen)], *reversed(unseen)])
    for _ in range(40):
        twin.play(bot.choose(twin.view()))
    assert twin.state.draw != unseen
    assert moves_in(twin.events) == moves_in(game.events)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_keeps_nothing_between_choices(level):
    sample, bot = views()[::17], make_bot(level, seed=2)
    backwards = [bot.choose(view) for view in reversed(sample)]
    assert backwards[::-1] == [make_bot(level, seed=2).choose(view) for view in sample]


def test_choices_repeat_in_another_process_whatever_its_string_hashes():
    arguments = ("advanced", LEVELS, 2, 8)
    script = (
        f"from supertrash.play.commands.simulate import simulate; print(simulate(*{arguments}))"
    )
    for hash_seed in "1", "2":
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        printed = subprocess.check_output(
            [sys.executable, "-c", script], env=environment, text=True
        )
        assert printed.strip() == str(simulate(*arguments))


def test_medium_beats_easy_in_advanced():
    assert simulate("advanced", ["medium", "easy"], 20, seed=1).wins[0] >= 14


def test_a_bot_given_the_game_itself_asks_for_its_view():
    with pytest.raises(TypeError, match=r"game\.view\(\)"):
        make_bot("hard").choose(Game.new())
