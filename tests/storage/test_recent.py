"""The games offered to carry on with."""

from contextlib import nullcontext

import pytest
from msgspec.structs import replace

from supertrash.model.seating import Seating
from supertrash.model.seats import Animal
from supertrash.play.match import next_game, start_again
from tests.storage.playing import BOT, begin, play, win


@pytest.fixture
def tables(store):
    ann, bo = store.add_player("Ann", Animal.GOAT), store.add_player("Bo", Animal.RAT)
    return Seating((ann.seat.joined_by(bo.seat), BOT)), Seating((bo.seat, BOT))


def started(store, seating):
    game, log = begin(store, seating)
    play(game, log, moves=1)
    return log


def test_a_finished_game_does_not_bury_an_unfinished_one(store, launch, tables):
    left = started(store, tables[0])
    between_rounds = win(store, replace(tables[0], wins=2), 0)
    for _ in range(70):
        win(store, tables[1], 0, slots=1)
    assert [log.id for log in launch().unfinished()] == [between_rounds.id, left.id]


def test_nor_do_one_childs_unfinished_games(store, tables):
    game, family = begin(store, tables[0])
    play(game, family, moves=1)
    alone = [started(store, tables[1]).id for _ in range(5)]
    assert [log.id for log in store.unfinished(3)] == [alone[4], alone[3], family.id]
    play(game, family, moves=1)
    assert [log.id for log in store.unfinished(3)] == [family.id, alone[4], alone[3]]


@pytest.mark.parametrize("saving", [True, False])
def test_deals_in_which_no_person_has_moved_push_nothing_out(store, tables, locked, saving):
    real = started(store, tables[1])
    with nullcontext() if saving else locked():
        for _ in range(65):
            begin(store, tables[1])
        play(*begin(store, replace(tables[1], first=1)), moves=1)
        started(store, tables[1]).rewind(0, free=True)
        assert [log.id for log in store.unfinished()] == [real.id]


def test_a_match_is_offered_though_nobody_has_moved_in_its_new_round(store, tables):
    second = next_game(store, win(store, replace(tables[1], wins=2), 0))
    assert [log.id for log in store.unfinished()] == [second.id]


def test_a_stop_is_found_behind_any_number_of_games_until_it_is_started_again(store, tables):
    bo = tables[1].seats[0].player
    stop = started(store, replace(tables[1], stop="porch"))
    for _ in range(65):
        started(store, tables[0])
    found = store.unfinished_stop("porch", bo).id, store.unfinished_stop("porch", None)
    assert found == (
        1,
        None,
    )
    start_again(store, stop)
    assert store.unfinished_stop("porch", bo) is None


def test_a_removed_players_journey_goes_and_comes_back_with_them(store, tables):
    started(store, replace(tables[1], stop="porch"))
    store.remove_player(tables[1].seats[0].player)
    assert store.unfinished() == []
    store.undo_deletion(store.deletions()[0].id)
    assert len(store.unfinished()) == 1


def test_a_game_left_at_one_stop_is_not_found_at_another(store, tables):
    bo = tables[1].seats[0].player
    porch, line = (started(store, replace(tables[1], stop=id)) for id in ("porch", "washing-line"))
    found = [store.unfinished_stop(id, bo) for id in ("porch", "washing-line", "rooftop")]
    assert [log and log.id for log in found] == [porch.id, line.id, None]
