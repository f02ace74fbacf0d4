from supertrash.game import Game
from supertrash.game.stacking import stacked_game
from supertrash.model.awards import Race, RacePoint, race
from tests.game.playing import TEN, play, random_games


def test_a_race_starts_at_nothing():
    assert race(Game.new(slots=[10, 7]).events) == Race(((0,), (0,)), (10, 7), ())


def test_progress_rises_and_falls_by_turn_with_the_action_cards_marked():
    game = stacked_game("standard", ["compost trash -", "- -"], draw="R1 landfill - recycle")
    play(game, "draw, place 1, place 2, discard; draw, landfill 0 1; draw, recycle 2 1 1")
    assert race(game.events) == Race(
        progress=((0, 2, 1, 0), (0, 0, 0, 1)),
        slots=(3, 2),
        marks=(RacePoint(1, 0, "compost"), RacePoint(2, 1, "landfill"), RacePoint(3, 0, "recycle")),
    )


def test_an_unused_action_card_has_no_mark_and_a_skipped_turn_no_column():
    game = stacked_game("standard", [TEN, TEN], "R1", "incinerator dumpster landfill")
    run = race(play(game, "draw, incinerate, draw, dumpster 1 1; draw, discard").events)
    assert run.marks == (RacePoint(1, 0, "incinerator"), RacePoint(1, 0, "dumpster"))
    assert run.progress == ((0, 1, 1), (0, 0, 0))


def test_in_advanced_only_the_best_colour_counts():
    game = stacked_game("advanced", ["B2 B3 trash -", TEN], draw="R1")
    play(game, "draw, place 1, place 2, place 3, discard")
    assert race(game.events).progress[0] == (0, 2)


def test_the_winner_reaches_the_line_on_the_last_turn_and_nobody_sooner():
    won = [game for game in random_games(30) if game.state.winner is not None]
    assert len(won) > 15
    for game in won:
        run = race(game.events)
        assert run.progress[game.state.winner][-1] == run.slots[game.state.winner]
        assert all(max(line[:-1]) < n for line, n in zip(run.progress, run.slots, strict=True))
