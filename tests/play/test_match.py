"""Rematches, matches and Countdown."""

import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game.rules import Rules
from supertrash.model.seating import ReadyTable, Seating, Standings, at_table
from supertrash.model.seats import Animal, Level, Seat
from supertrash.play.host import Host
from supertrash.play.match import first_game, next_game, standings, start_again, winner_of
from tests.play.hosting import run_on
from tests.scenes.table.sitting import seating
from tests.storage.playing import continued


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
    assert next_game(store, continued(store)).earlier_winners == (winner_of(round_one),)


@pytest.mark.parametrize("deal_again", [start_again, next_game])
def test_after_a_change_of_seats_the_next_deal_has_the_luck_of_those_now_seated(store, deal_again):
    child, bot = seating("human easy", seat={"lucky": 2}).seats
    log = first_game(store, at_table(Seating((child, bot)), ReadyTable.GENTLE), seed=1)
    log.reseat((replace(child, level=Level.HARD), replace(bot, level=None, lucky=1)))
    assert log.seating.rules.lucky == (2, 0)
    assert deal_again(store, log).seating.rules.lucky == (2, 1)


@pytest.mark.parametrize("choices", [{"rules": Rules(lucky=(1, 0)), "stop": "porch"}, {}])
def test_a_stop_and_the_rulebook_keep_their_luck_whoever_sits_down(store, choices):
    log = first_game(store, seating("human easy", **choices))
    child, bot = log.seating.seats
    log.reseat((child.joined_by(Seat(Animal.WORM, lucky=2)), bot))
    assert start_again(store, log).seating.rules == log.seating.rules
