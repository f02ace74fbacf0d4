"""Stepping through a stored game."""

from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game.cards import Card
from supertrash.game.events import by_move, moves_in
from supertrash.play.replay import Replay
from tests.game.playing import random_games
from tests.scenes.table.sitting import stacked


def test_each_step_shows_what_the_live_game_showed():
    for game in random_games(6, cap=80):
        replay, live = Replay(game.events), Game.replay(game.events[:1])
        for move in moves_in(game.events):
            events = live.play(move)
            steps = replay.forward()
            assert [type(step.event) for step in steps] == [type(event) for event in events]
            assert steps[-1].after == replay.view == replace(live.view(), history=())
        assert tuple(replay.history) == game.view().history
        assert replay.position == replay.length == len(by_move(game.events)) - 1
        assert replay.forward() == []


def test_seeking_stays_within_the_game():
    replay = Replay(stacked("R1", moves="draw, discard").events)
    for wanted, reached, hand in (99, 2, None), (1, 1, "R1"), (-1, 0, None):
        replay.seek(wanted)
        assert (replay.position, replay.view.hand) == (reached, hand)


def test_catching_up_starts_at_the_movers_previous_turn():
    for turns, position in (1, 0), (2, 0), (3, 2), (4, 4):
        replay = Replay(stacked("trash " * 4, moves=", ".join(["draw, discard"] * turns)).events)
        replay.seek_last_round()
        assert replay.position == position


def test_a_card_that_did_not_come_off_the_top_fails_the_check():
    dealt, drew = stacked("R1", moves="draw").events
    assert Replay([dealt, drew]).follows_its_shuffle
    assert not Replay([dealt, replace(drew, card=Card.B2)]).follows_its_shuffle
