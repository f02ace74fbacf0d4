import msgspec

from supertrash.game import Game
from supertrash.game.events import by_move
from supertrash.game.rules import RULEBOOK, Result, result_of
from supertrash.game.stacking import stacked_game
from tests.game.playing import TEN, play


def test_the_rulebooks_game_is_the_default_and_is_not_written_down():
    game = Game.new(seed=1)
    assert game.events[0].rules == game.state.rules == game.view().rules == RULEBOOK
    stored = msgspec.to_builtins(game.events[0])
    assert set(stored) == {"event", "mode", "slots", "first", "seed", "deck"}


def test_there_is_a_result_once_the_game_is_over():
    game = play(stacked_game("standard", [TEN, "-"], draw="trash R1"), "draw, discard; draw")
    assert result_of([]) is result_of(play(game, "place 1").events) is None
    log = play(game, "call").events
    assert (
        result_of(log)
        == result_of(by_move(log)[-1])
        == Result(winner=1, credited=(1,), places=((1,),))
    )


def test_the_view_says_whose_turn_an_incinerator_will_burn():
    game = stacked_game("standard", [TEN] * 3, draw="trash trash incinerator trash")
    assert play(game, "draw, discard; draw, discard; draw").view().burning is None
    assert play(game, "incinerate").view().burning == 0
    assert play(game, "draw, discard").view().burning is None
