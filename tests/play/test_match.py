"""Rematches, matches and Countdown."""

from supertrash.game import Game
from supertrash.model.matches import Standings
from supertrash.play.host import Host
from supertrash.play.match import first_game, next_game, standings, winner_of
from tests.play.hosting import run_on
from tests.scenes.table.sitting import seating


def won(log):
    run_on(Host(log))
    return log


def test_a_seed_gives_the_same_deal_as_the_public_interface(store):
    log = first_game(store, seating("human easy easy", "advanced", first=2), seed=7)
    assert log.events == Game.new("advanced", seats=3, first=2, seed=7).events
    assert winner_of(log) is None


def test_games_with_no_seed_differ(store):
    assert first_game(store, seating()).events != first_game(store, seating()).events


def test_a_rematch_passes_the_first_turn_round_and_starts_afresh(store):
    last = won(first_game(store, seating("easy easy easy", "learner", first=2), seed=1))
    assert standings(last).champion == winner_of(last)
    again = next_game(store, last)
    assert (again.events[0].first, again.earlier_winners) == (0, ())
    assert again.events[0].deck != last.events[0].deck


def test_the_champion_is_the_first_to_enough_wins():
    table = seating("human human human", wins=3)
    assert Standings(table, (0, 1, 1, 0, 2)).champion is None
    assert Standings(table, (0, 1, 1, 0, 1)).champion == 1
    assert Standings(table, (0, 1, 1)).slots == (10, 10, 10)


def test_countdown_to_ten_takes_a_slot_for_each_win(store):
    log = won(first_game(store, seating("easy easy", "learner", wins=10, countdown=True), seed=1))
    while (score := standings(log)).champion is None:
        log = next_game(store, log)
        assert log.events[0].slots == tuple(10 - wins for wins in score.wins)
        assert log.events[0].first == len(score.winners) % 2
        won(log)
    assert log.events[0].slots[score.champion] == 1
    rematch = next_game(store, log)
    assert (rematch.events[0].slots, standings(rematch).wins) == ((10, 10), (0, 0))


def test_a_match_is_resumed_between_rounds(store):
    round_one = won(first_game(store, seating("easy easy", "learner", wins=2), seed=1))
    assert next_game(store, store.resumable()).earlier_winners == (winner_of(round_one),)
