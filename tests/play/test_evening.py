from unittest import mock

from msgspec.structs import replace

from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Level
from supertrash.play.match import tally, tonight
from tests.luck import NOW
from tests.storage.playing import BOT, GUEST, begin, play, win

HOUR = 3600


def deal(store, hours_ago, moves=1, seating=None):
    with mock.patch("time.time", return_value=NOW - hours_ago * HOUR):
        play(*begin(store, seating), moves)


def hours_ago(games):
    return [(NOW - game.started) / HOUR for game in games]


def test_an_evening_goes_back_to_the_last_long_break(store):
    for hours in 24, 11, 6, 3, 1:
        deal(store, hours)
    assert hours_ago(tonight(store)) == [1, 3, 6]


def test_after_a_long_break_nothing_has_been_played_tonight(store):
    deal(store, 5)
    assert tonight(store) == []


def test_the_journey_and_untouched_deals_neither_count_nor_bridge_a_break(store):
    deal(store, 7)
    deal(store, 4, seating=Seating(stop="yard-1"))
    deal(store, 3, moves=0)
    deal(store, 1)
    assert hours_ago(tonight(store)) == [1]


def test_a_clock_that_was_put_back_keeps_tonight_but_not_next_year(store):
    for hours in -9000, -0.5, 0:
        deal(store, hours)
    assert hours_ago(tonight(store)) == [0, -0.5]


def test_the_tally_follows_players_guests_and_bots_from_seat_to_seat(store):
    ann = store.add_player("Ann", Animal.RAT).seat
    with mock.patch("time.time", return_value=NOW - 24 * HOUR):
        win(store, Seating((ann, BOT)), 0)
    for winner in 0, 1, 2, 2:
        win(store, Seating((ann, GUEST, BOT)), winner)
    latest = win(store, Seating((BOT, replace(ann, animal=Animal.GOAT), GUEST)), 0)
    assert tally(store, latest) == [3, 1, 1]


def test_a_game_dealt_yesterday_and_finished_now_is_in_the_tally(store):
    with mock.patch("time.time", return_value=NOW - 24 * HOUR):
        log = win(store, Seating(), 1)
    assert tally(store, log) == [0, 1]


def test_a_bot_that_stands_in_wins_nothing_for_its_person(store):
    ann, bo = (store.add_player(name, Animal.RAT).seat for name in ("Ann", "Bo"))
    game, log = begin(store, Seating((ann, bo)))
    log.reseat(tuple(replace(each, level=Level.EASY) for each in (ann, bo)))
    play(game, log)
    assert tally(store, log) == [0, 0]
