"""Saving, resuming, undoing and listing games and matches."""

import time

import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game.events import moves_in
from supertrash.model.seating import Seating
from supertrash.model.seats import Level
from tests.storage.playing import BOT, GUEST, begin, continued, play, rewound, win

MATCH = Seating((GUEST, BOT), wins=2, countdown=True)


def test_reading_an_empty_store_creates_nothing(store, folder):
    assert store.history() == store.players() == store.scoreboard() == store.take_notices() == []
    assert continued(store) is store.load(1) is store.open_game(1) is None
    assert store.count_games() == 0
    store.save_settings(store.settings)
    store.update()
    store.close()
    assert store.saving
    assert not folder.exists()


def test_reading_changes_no_file(store, launch, folder, database):
    play(*begin(store), moves=5)
    store.close()
    before = database.read_bytes(), database.stat().st_mtime_ns
    reader = launch()
    assert reader.load(reader.history()[0].id).events == continued(reader).events
    reader.close()
    assert (database.read_bytes(), database.stat().st_mtime_ns) == before
    assert list(folder.iterdir()) == [database]


def test_a_game_resumes_after_every_move(store, launch):
    game, log = begin(store)
    other = launch()
    while game.legal_moves():
        assert continued(other).events == log.events == game.events
        play(game, log, moves=1)
        assert store.saving
    assert continued(other) is None


def test_a_resumed_game_stays_one_game(store, launch):
    game, log = begin(store)
    play(game, log, moves=7)
    store.close()
    play(game, continued(launch()))
    (summary,) = launch().history()
    assert (summary.moves, summary.winner) == (len(moves_in(game.events)), game.state.winner)
    assert (summary.round, summary.resumable, summary.free_undo) == (1, False, False)
    assert summary.started == pytest.approx(time.time(), abs=600)


def test_a_new_game_keeps_the_unfinished_one(store):
    first, log = begin(store)
    play(first, log, moves=3)
    win(store, Seating(), 0)
    newer, older = store.history()
    assert store.open_game(newer.id) is None
    play(first, store.open_game(older.id), moves=1)
    assert continued(store).events == first.events
    assert [summary.id for summary in store.history()] == [newer.id, older.id]


@pytest.mark.parametrize("free", [True, False])
@pytest.mark.parametrize("kept", [0, 4])
def test_an_undo_is_appended(store, launch, sql, free, kept):
    game, log = begin(store)
    play(game, log, moves=9)
    log.rewind(kept, free=free)
    game = play(rewound(game, kept), log, moves=2)
    assert continued(launch()).events == log.events == game.events
    assert (store.history()[0].moves, store.history()[0].free_undo) == (kept + 2, free)
    assert sql("SELECT count(*) FROM entries") == [(1 + 9 + 1 + 2,)]


def test_the_free_undo_mark_outlasts_a_fair_undo_and_a_relaunch(store, launch):
    game, log = begin(store)
    play(game, log, moves=5)
    log.rewind(4, free=True)
    continued(launch()).rewind(2, free=False)
    assert launch().history()[0].free_undo
    assert launch().load(log.id).free_undo


def test_an_undo_of_nothing_marks_nothing(store):
    game, log = begin(store)
    play(game, log, moves=2)
    log.rewind(2, free=True)
    log.rewind(99, free=True)
    assert (store.history()[0].moves, store.history()[0].free_undo) == (2, False)


def test_reseating_is_remembered(store, launch):
    _, log = begin(store, Seating((GUEST, BOT)))
    seats = (replace(GUEST, level=Level.HARD), BOT)
    log.reseat(seats)
    assert log.seating.seats == continued(launch()).seating.seats == seats
    assert store.history()[0].seating.seats == seats


def test_a_match_resumes_between_rounds_until_it_is_decided(store, launch):
    win(store, MATCH, 1)
    between = continued(launch())
    assert (between.earlier_winners, Game.replay(between.events).state.winner) == ((), 1)
    second = win(store, replace(MATCH, first=1), 0, between)
    assert continued(launch()).earlier_winners == (1,)
    third = win(store, MATCH, 0, second)
    assert third.earlier_winners == store.load(third.id).earlier_winners == (1, 0)
    assert continued(store) is None
    assert [(s.round, s.resumable) for s in store.history()] == [(3, False), (2, False), (1, False)]
    assert begin(store, MATCH, previous=third)[1].earlier_winners == ()


def test_a_match_left_between_rounds_opens_from_the_history(store):
    first = win(store, MATCH, 1)
    begin(store)
    assert store.open_game(first.id).events == first.events


def test_a_round_that_is_undone_and_won_again_can_be_followed_again(store):
    first = win(store, MATCH, 1)
    game = Game.replay(first.events)
    begin(store, MATCH, previous=first)
    first.rewind(1, free=True)
    play(rewound(game, 1), first)
    assert continued(store).id == first.id


def test_history_comes_in_pages(store):
    ids = [begin(store)[1].id for _ in range(5)][::-1]
    assert [summary.id for summary in store.history()] == ids == [5, 4, 3, 2, 1]
    assert [summary.id for summary in store.history(2, 1)] == ids[1:3]
    assert [summary.id for summary in store.history(offset=3)] == ids[3:]
    assert store.history(0) == store.history(3, 10**30) == []
    assert store.count_games() == 5


@pytest.mark.parametrize("game_id", [0, -7, 99, 10**30, -(10**30)])
def test_an_unknown_id_is_no_game(store, game_id):
    begin(store)
    store.delete_game(game_id)
    assert store.load(game_id) is store.open_game(game_id) is None
    assert store.saving
    assert store.count_games() == 1


def test_the_id_of_a_deleted_game_is_not_used_again(store):
    begin(store)
    begin(store)
    store.delete_game(2)
    assert [summary.id for summary in store.history()] == [1]
    store.clear_history()
    assert (store.history(), continued(store)) == ([], None)
    assert begin(store)[1].id == 3


def test_a_game_deleted_while_in_play_is_saved_whole_by_its_next_move(store):
    game, log = begin(store)
    play(game, log, moves=4)
    store.clear_history()
    play(game, log, moves=1)
    assert continued(store).events == game.events
