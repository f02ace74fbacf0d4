"""The host saves moves, asks the bots, and shows nobody a secret."""

import pytest

from supertrash.game import Game, IllegalMove
from supertrash.game.moves import Draw, Place
from supertrash.model.seats import Animal, Level, Rival, Seat
from supertrash.play import host as sliced_task
from tests.game.playing import run_down
from tests.play.hosting import play, reseated, run_on, thought
from tests.scenes.table.sitting import stacked
from tests.storage.playing import continued


def test_a_move_is_saved_as_it_is_made(host_of, store):
    host = play(host_of(stacked("R1")), "draw, place 1")
    assert continued(store).events == stacked("R1", moves="draw, place 1").events
    assert host.moves_made == 2


def test_an_illegal_move_changes_and_saves_nothing(host_of, store):
    game = stacked("R1")
    host = host_of(game)
    with pytest.raises(IllegalMove):
        host.play(Place(1))
    assert (host.view, host.moves_made, continued(store).events) == (game.view(), 0, game.events)


def test_steps_lead_from_one_view_to_the_next(host_of):
    host = host_of(stacked("incinerator trash", moves="draw, incinerate, draw"))
    steps = host.play(host.open_moves[0])
    assert [step.before for step in steps[1:]] == [step.after for step in steps[:-1]]
    assert (steps[0].before.hand, steps[-1].after.discard) == ("trash", host.view.discard)


def test_steps_give_away_neither_the_seed_nor_a_shuffle(host_of):
    (deal,) = host_of(Game.new(seed=77)).opening()
    assert (deal.event.seed, deal.event.deck) == (0, ())
    reshuffle, _ = host_of(run_down(Game.new(seed=77))).play(Draw())
    assert list(reshuffle.event.order) == sorted(reshuffle.event.order)


def test_only_a_new_game_opens_with_the_deal(host_of):
    assert host_of(stacked("R1", moves="draw")).opening() == []


def test_a_person_is_never_moved_for(host_of):
    host = host_of(stacked("trash", moves="draw"))
    assert host.awaits_person
    assert host.automatic_move() is None


def test_bots_finish_the_game_and_then_nothing_more_happens(host_of, store):
    host = run_on(host_of(Game.new(seed=1), "easy medium"))
    assert store.history()[0].winner == host.view.winner is not None
    assert (host.automatic_move(), host.awaits_person, host.can_undo) == (None, False, False)


def test_how_thinly_a_bot_is_sliced_does_not_change_its_moves(host_of, monkeypatch):
    views = []
    for seconds in 0, 10:
        monkeypatch.setattr(sliced_task, "SLICE", seconds)
        views.append(run_on(host_of(Game.new("advanced", seed=3), "hard human")).view)
    assert views[0] == views[1]


def test_a_reseat_drops_the_old_bots_thinking(host_of, monkeypatch):
    """Easy's Landfill goes for a face-down card, and Hard's for one that counts."""
    monkeypatch.setattr(sliced_task, "SLICE", 0)
    moves = "draw, discard; draw, place 1, place 2, discard; draw"
    game = stacked("trash R1 landfill", theirs="R2 trash - - -", moves=moves)
    host = host_of(game, "hard human")
    assert host.automatic_move() is None
    host = reseated(host, Seat(Animal.RACCOON, Level.EASY))
    assert thought(host.automatic_move).rival_slot > 2


def test_a_seat_that_is_handed_over_is_played_by_its_new_owner(host_of, store):
    host = host_of(stacked("R1"))
    host = reseated(host, Seat(Animal.RACCOON, Level.EASY))
    assert thought(host.automatic_move) == Draw()
    assert continued(store).seating.seats[0].is_bot
    host = reseated(host, Seat(Animal.RACCOON))
    assert host.automatic_move() is None


@pytest.mark.parametrize(("rival", "move"), [(None, "incinerate"), (Rival.FIRE_WARDEN, "discard")])
def test_a_rival_plays_in_its_own_style(host_of, rival, move):
    host = play(host_of(stacked("incinerator")), "draw")
    host = reseated(host, Seat(Animal.GOAT, Level.MEDIUM, rival=rival))
    assert str(thought(host.automatic_move)) == move


def test_the_judgement_is_for_the_position_as_it_is_now(host_of):
    host = host_of(stacked("R7"))
    assert host.judge(host.open_moves).move == Draw()
    host.play(Draw())
    assert host.judge(host.open_moves).move == Place(7)
