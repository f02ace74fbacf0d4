"""A deletion can be undone for a week. After that, what it took is gone from the file."""

import math
import shutil
import time
from contextlib import nullcontext
from unittest import mock

import pytest

from supertrash.model.history import DAY_SECONDS
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Seat
from supertrash.storage import saver
from tests.shipped import ROOT
from tests.storage.playing import (
    BOT,
    begin,
    catch_up,
    continued,
    everything_in,
    let_a_week_pass,
    open_on,
    play,
    win,
)
from tests.waiting import wait_until

DELETES = {
    "game": lambda store: store.delete_game(store.history()[0].id),
    "player": lambda store: store.remove_player(store.players()[1].id),
    "history": lambda store: store.clear_history(),
}
each_deletion = pytest.mark.parametrize("delete", DELETES.values(), ids=DELETES)


def fill(store):
    ann, _ = store.add_player("Ann", Animal.GOAT), store.add_player("Secret", Animal.RAT)
    win(store, Seating((ann.seat, BOT)), 0)
    win(store, Seating((ann.seat, Seat(Animal.WORM, name="Visitor"))), 0)
    return everything_in(store)


@each_deletion
@pytest.mark.parametrize("recovered", [False, True])
def test_a_deletion_is_undone_in_a_later_launch(store, launch, database, delete, recovered):
    before = fill(store)
    delete(store)
    after = everything_in(store)
    store.close()
    if recovered:
        database.write_bytes(bytes(100) + database.read_bytes()[100:])
    later = launch()
    later.update()
    assert everything_in(later) == after != before
    (deletion,) = later.deletions()
    later.undo_deletion(deletion.id)
    assert (everything_in(launch()), later.deletions()) == (before, [])


@each_deletion
@pytest.mark.parametrize("games_saved", [False, True])
def test_a_deletion_is_undone_while_nothing_can_be_saved(
    store, launch, locked, delete, games_saved
):
    win(store, Seating(), 0)
    before = fill(store) if games_saved else None
    with locked():
        before = before or fill(store)
        delete(store)
        assert everything_in(store) != before
        store.undo_deletion(store.deletions()[0].id)
        assert everything_in(store) == before
    catch_up(store)
    assert everything_in(launch()) == before


@each_deletion
def test_after_a_week_it_is_gone_from_the_file(store, launch, database, delete):
    fill(store)
    delete(store)
    after, (deletion,) = everything_in(store), store.deletions()
    name = b"Secret" if deletion.player else b"Visitor"
    open_on(store, *range(8))
    assert (len(store.deletions()), name in database.read_bytes()) == (1, True)
    open_on(launch(), 8)
    assert name not in database.read_bytes()
    assert (everything_in(store), store.deletions()) == (after, [])


@each_deletion
@pytest.mark.parametrize("wrong", [-9000, -30, 30, 9000])
@pytest.mark.parametrize("when", ["deleting", "later"])
def test_the_week_survives_a_wrong_clock(store, launch, delete, wrong, when):
    before = fill(store)
    error = wrong * DAY_SECONDS if when == "deleting" else 0
    with mock.patch("time.time", return_value=time.time() + error):
        delete(store)
    for day in [wrong, 0] * 5 + [1, 2, 3, 4, 5, 6]:
        open_on(launch(), day)
    (deletion,) = store.deletions()
    store.undo_deletion(deletion.id)
    assert everything_in(launch()) == before


def test_a_deletion_dated_in_the_future_is_still_erased(store):
    fill(store)
    with mock.patch("time.time", return_value=time.time() + 9000 * DAY_SECONDS):
        store.clear_history()
    let_a_week_pass(store)
    assert (store.deletions(), store.count_games()) == ([], 0)


@pytest.mark.parametrize("saving", [True, False])
def test_games_played_since_a_clearing_are_kept(store, locked, saving):
    fill(store)
    with nullcontext() if saving else locked():
        store.clear_history()
        game, log = begin(store)
        play(game, log, moves=3)
        assert store.count_games() == 1
    let_a_week_pass(store)
    assert (store.count_games(), continued(store).events) == (1, game.events)


def test_the_games_of_an_old_release_are_credited_before_they_are_erased(launch, tmp_path):
    def credited(store):
        everybody = [None, *(player.id for player in store.players())]
        wait_until(
            lambda: store.update() or not any(store.progress(who).uncounted for who in everybody)
        )
        return [store.progress(who) for who in everybody]

    for name in "kept", "cleared":
        (tmp_path / name).mkdir()
        shutil.copy(ROOT / "tests/fixtures/family-v1.db", tmp_path / name / "saves.db")
    with mock.patch.object(saver, "_COUNTING_SECONDS", math.inf):  # A history that takes a week.
        cleared = launch(tmp_path / "cleared")
        cleared.clear_history()
        let_a_week_pass(cleared)
    assert credited(cleared) == credited(launch(tmp_path / "kept"))
    let_a_week_pass(cleared)
    assert cleared.deletions() == []


def test_undoing_a_clearing_leaves_an_earlier_deletion(store):
    fill(store)
    store.delete_game(2)
    store.delete_game(2)
    store.clear_history()
    clearing, single = store.deletions()
    assert (clearing.games_up_to, single.game) == (2, 2)
    store.undo_deletion(clearing.id)
    assert [game.id for game in store.history()] == [1]


def test_what_another_copy_has_brought_back_is_not_erased(store, launch):
    before = fill(store)
    store.clear_history()
    launch().undo_deletion(store.deletions()[0].id)
    let_a_week_pass(store)
    assert everything_in(store) == before
