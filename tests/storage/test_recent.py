"""The games offered to carry on with, and the tables offered to sit at again."""

import pytest
from msgspec.structs import replace

from supertrash.game.cards import Mode
from supertrash.model.costume import Coat
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Level
from tests.storage.playing import BOT, begin, play, win


@pytest.fixture
def tables(store):
    ann, bo = store.add_player("Ann", Animal.GOAT), store.add_player("Bo", Animal.RAT)
    return Seating((ann.seat.joined_by(bo.seat), BOT)), Seating((bo.seat, BOT))


def test_a_finished_game_does_not_bury_an_unfinished_one(store, launch, tables):
    _, left = begin(store, tables[0])
    between_rounds = win(store, replace(tables[0], wins=2), 0)
    for _ in range(70):
        win(store, tables[1], 0, slots=1)
    assert [log.id for log in launch().unfinished()] == [between_rounds.id, left.id]


def test_nor_do_one_childs_unfinished_games(store, tables):
    game, family = begin(store, tables[0])
    alone = [begin(store, tables[1])[1].id for _ in range(5)]
    assert [log.id for log in store.unfinished(3)] == [alone[4], alone[3], family.id]
    play(game, family, moves=1)
    assert [log.id for log in store.unfinished(3)] == [family.id, alone[4], alone[3]]


def test_each_recent_table_comes_once(store, tables):
    learner = replace(tables[1], mode=Mode.LEARNER)
    for table in learner, replace(tables[0], first=1), tables[1], tables[0]:
        begin(store, table)
    assert store.recent_tables() == [tables[0], tables[1], learner]
    assert store.recent_tables(1) == [tables[0]]


def test_a_recent_table_has_its_players_as_they_are_now(store, tables):
    begin(store, tables[0])
    _, log = begin(store, tables[1])
    log.reseat((replace(tables[1].seats[0], level=Level.EASY), BOT))
    ann, bo = store.players()
    bo = replace(bo, name="Bobby", coat=Coat.STARRY, lucky=2)
    store.update_player(bo)
    assert [table.seats[0] for table in store.recent_tables()] == [
        bo.seat,
        ann.seat.joined_by(bo.seat),
    ]
    store.remove_player(ann.id)
    assert store.recent_tables() == [Seating((bo.seat, BOT))]
