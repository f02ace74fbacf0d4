"""Whose record a game goes on: teams, shared wins, bots that stand in, and latecomers."""

import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game.rules import Ending, Rules
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Level
from supertrash.play.match import first_game, standings, start_again
from tests.storage.playing import BOT, GUEST, begin, play, win


@pytest.fixture
def seats(store):
    return [store.add_player(name, Animal.GOAT).seat for name in ("Ann", "Bo", "Cat")]


@pytest.fixture
def tally(store, launch, database, tmp_path):
    """Each player's games and wins, which a recovery must work out the same."""

    def tally():
        (tmp_path / "saves.db").write_bytes(bytes(100) + database.read_bytes()[100:])
        recovered = launch(tmp_path)
        assert (recovered.scoreboard(), recovered.history()) == (
            store.scoreboard(),
            store.history(),
        )
        return [(score.played, score.won) for score in store.scoreboard()]

    return tally


def by_bot(seat):
    return replace(seat, level=Level.EASY)


def begin_won_by(store, seats, called, ending=Ending.FIRST):
    """A short game in which exactly these seats will call, in this order."""
    for seed in range(300):
        house = {"numbers": 5, "ending": ending}
        if play(Game.new("standard", len(seats), seed=seed, house=house)).state.called == called:
            return begin(store, Seating(seats, rules=Rules(numbers=5, ending=ending)), seed)
    raise AssertionError("no seed gives those calls")


def test_a_team_wins_and_loses_together(store, seats, tally):
    ann, bo, cat = seats
    table = Seating((GUEST.joined_by(ann).joined_by(bo), cat))
    for winner in 0, 0, 1:
        win(store, table, winner)
    assert tally() == [(3, 2), (3, 2), (3, 1)]


def test_a_mate_is_renamed_like_anyone(store, seats):
    begin(store, Seating((seats[0].joined_by(seats[1]), BOT)))
    store.update_player(replace(store.players()[1], name="Bobby"))
    assert [each.name for each in store.history()[0].seating.seats[0].members] == ["Ann", "Bobby"]


@pytest.mark.parametrize(
    ("ending", "called", "won"),
    [(Ending.LAST_CHANCE, (1, 2), [0, 1, 1]), (Ending.EVERYONE, (1, 2, 0), [0, 1, 0])],
)
def test_only_last_chance_credits_every_caller(store, seats, tally, ending, called, won):
    play(*begin_won_by(store, tuple(seats), called, ending))
    assert tally() == [(1, each) for each in won]
    assert store.history()[0].seating.rules == Rules(numbers=5, ending=ending)


def test_a_shared_round_wins_the_match_only_for_the_first_caller(store, seats):
    table = Seating(tuple(seats[:2]), wins=2)
    game, _ = begin_won_by(store, table.seats, (0, 1), Ending.LAST_CHANCE)
    play(game, store.begin(table, game.events[0], win(store, table, 0)))
    assert [(s.won, s.matches_won) for s in store.scoreboard()[:2]] == [(2, 1), (1, 0)]


@pytest.mark.parametrize("winner", [0, 1])
def test_a_game_that_a_bot_finished_stays_off_the_record(store, seats, tally, winner):
    ann, bo, cat = seats
    game, log = begin_won_by(store, (ann.joined_by(bo), cat, GUEST, BOT), (winner,))
    play(game, log, moves=3)
    log.reseat((by_bot(ann.joined_by(bo)), cat, by_bot(GUEST), BOT))
    play(game, log)
    assert tally() == [(0, 0), (0, 0), (1, winner)]
    assert store.history()[0].stand_ins == (0, 2)


def test_one_that_she_came_back_to_finish_counts(store, seats, tally):
    game, log = begin_won_by(store, (by_bot(seats[0]), BOT), (0,))
    play(game, log, moves=3)
    log.reseat((seats[0], BOT))
    play(game, log)
    assert (tally()[0], store.history()[0].stand_ins) == ((1, 1), ())


@pytest.mark.parametrize("hands_over", [True, False])
def test_a_seat_is_finished_when_it_calls(store, seats, tally, hands_over):
    before, after = (seats[0], by_bot(seats[0])) if hands_over else (BOT, seats[0])
    game, log = begin_won_by(store, (before, BOT), (0, 1), Ending.EVERYONE)
    while not game.state.called:
        play(game, log, moves=1)
    log.reseat((after, BOT))
    play(game, log)
    assert tally()[0] == ((1, 1) if hands_over else (0, 0))


def test_latecomers_are_credited_under_their_own_names(store, seats, tally):
    ann, bo, cat = seats
    game, log = begin_won_by(store, (ann, BOT), (1,))
    play(game, log, moves=3)
    log.reseat((ann.joined_by(bo), cat))
    play(game, log)
    assert tally() == [(1, 0), (1, 0), (1, 1)]


def test_starting_a_round_again_keeps_the_score_of_the_match(store, seats):
    table = Seating(tuple(seats[:2]), wins=3)
    game, left = begin(store, table, previous=win(store, table, 1))
    play(game, left, moves=3)
    again = start_again(store, left)
    assert (standings(again).wins, len(again.events)) == ((0, 1), 1)
    assert standings(start_again(store, first_game(store, table))).wins == (0, 0)
