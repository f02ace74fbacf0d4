"""Who leads, what has just been done to whom, and the score of a match."""

import pytest

from supertrash.game import Game
from supertrash.game.stacking import stacked_game
from supertrash.model.seating import Seating, UndoRule
from supertrash.model.seats import Animal, Seat
from supertrash.play.match import first_game, next_game, winner_of
from supertrash.play.steps import steps_since
from supertrash.scenes.table.view.plates import leaders, spots_to_go
from supertrash.scenes.table.voice.news import news_of, old_news
from tests.game.playing import TEN, play, random_moves
from tests.scenes.table.sitting import Sitting, saved, stacked
from tests.scenes.tour.sample import played

DAD, MOM, LILY = (
    Seat(each, name=name) for each, name in zip(Animal, ("Dad", "Mom", "Lily"), strict=False)
)
HIDES_TRASH = "- - - - - - - trash - -"
DAD_HAS_AN_EIGHT = "draw, place 8, discard; draw"


def moms_turn(driver, card, seats=(DAD, MOM, LILY)):
    game = stacked_game("standard", [HIDES_TRASH, TEN, TEN], draw=f"R8 {card}" + " trash" * 6)
    table = Seating(seats, undo=UndoRule.FREE)
    driver.services.open_game(saved(driver.app.store, play(game, DAD_HAS_AN_EIGHT), table))
    return Sitting(driver)


@pytest.mark.parametrize(
    ("card", "move", "line"),
    [
        ("landfill", "landfill 0 8", "Mom dumped Dad's 8."),
        ("landfill", "landfill 0 2", "Mom dumped one of Dad's cards."),
        ("recycle", "recycle 8 0 8", "Mom took Dad's 8."),
        ("recycle", "recycle 8 0 2", "Mom swapped a card with Dad."),
    ],
)
def test_news_stays_until_its_seat_has_moved_and_after_undo_and_resume(driver, card, move, line):
    table = moms_turn(driver, card)
    for step in move, "draw, discard", "draw":
        table.play(step)
        assert line in driver.written()
    table.play("discard")
    assert line not in driver.written()
    driver.click("undo")
    assert line in driver.written()
    driver.services.open_game(table.scene.source.log)
    assert line in driver.written()


def test_the_prompt_tells_the_same_story_while_it_happens(driver):
    table = moms_turn(driver, "landfill")
    table.begin("landfill 0 8")
    assert table.prompt == "Mom dumped Dad's 8."


def test_a_burned_turn_is_news_until_the_next_one_is_played(driver):
    table = moms_turn(driver, "incinerator")
    for step in "incinerate, draw, discard", "draw, discard", "draw, discard":
        table.play(step)
        assert "Mom burned Lily's turn." in driver.written()
    table.play("draw, discard")
    assert len(driver.written()) == 1


def test_a_team_is_hit_together_by_whoever_was_playing(driver):
    seats = DAD.joined_by(LILY), MOM.joined_by(Seat(Animal.WORM)), Seat(Animal.GOAT)
    moms_turn(driver, "landfill", seats).play("landfill 0 8")
    assert "Mom dumped Dad and Lily's 8." in driver.written()


@pytest.mark.parametrize("seats", [2, 5])
def test_the_last_few_turns_hold_all_of_the_news(seats):
    game, found = Game.new(seats=seats, seed=3), 0
    for _ in random_moves(game, 1, cap=120):
        view = game.view()
        news = news_of(steps_since(game.events, 0))
        assert news_of(steps_since(game.events, old_news(view, view.history))) == news
        found += len(news)
    assert found


@pytest.mark.parametrize(
    ("mode", "mine", "moves", "to_go", "ahead"),
    [
        ("standard", TEN, "", [10, 10], []),
        ("standard", "G2 trash - - - - - - - -", "draw, place 1, place 2", [8, 10], [0]),
        ("advanced", "G2 trash - - - - - - - -", "draw, place 1, place 2", [9, 10], [0]),
        ("standard", "- - - - - - - - -", "", [9, 10], [0]),
    ],
)
def test_the_crown_is_on_whoever_has_the_fewest_spots_to_go(
    driver, mode, mine, moves, to_go, ahead
):
    game = stacked("R1", mine, mode=mode, moves=moves)
    assert [spots_to_go(game.view(), seat) for seat in (0, 1)] == to_go
    assert leaders(game.view()) == ahead
    plates = Sitting.at(driver, game).scene.view.plates.sprites
    assert [seat for seat in (0, 1) if ("crown", seat) in plates] == ahead


def test_a_match_shows_its_round_and_standings_and_a_single_game_does_not(driver):
    store = driver.app.store
    won = played(first_game(store, Seating((DAD, MOM), wins=3), seed=4))
    driver.services.open_game(next_game(store, won))
    wins = [str(int(seat == winner_of(won))) for seat in (0, 1)]
    assert driver.written()[1:] == ["Round 2", "First to 3", *wins]
    driver.services.open_game(first_game(store, Seating((DAD, MOM))))
    assert len(driver.written()) == 1
