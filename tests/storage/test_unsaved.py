"""Play goes on from memory while nothing can be written, and saving catches up."""

import itertools
import shutil
import sqlite3
import threading
from contextlib import closing, suppress

import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.model.progress import Progress
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal
from supertrash.storage import saver
from supertrash.storage.database import Database
from supertrash.storage.sqlite import connections, games
from tests.storage.hardships import full_disk, ordinary_user, posix_only, read_only
from tests.storage.playing import BOT, begin, catch_up, continued, everything_in, play, seat_of, win
from tests.waiting import PATIENCE

SHIPPED_SYNCHRONOUS = connections.SYNCHRONOUS


def an_evening(store):
    """Makes every kind of change, and returns what the store then holds."""
    store.save_settings(replace(store.settings, muted=True))
    ann, gone = (store.add_player(name, Animal.GOAT) for name in ("Ann", "Gone"))
    match = Seating((seat_of(ann), BOT), wins=2)
    store.delete_game(win(store, match, 1).id)
    win(store, match, 0, win(store, match, 0))
    game, log = begin(store, match, previous=win(store, match, 0))
    play(game, log, moves=6)
    log.rewind(3, free=True)
    store.update_player(replace(ann, name="Annie"))
    store.remove_player(gone.id)
    held = everything_in(store)
    assert held["resumable"] == log.events
    assert [entry[-1] for entry in held["history"][:4]] == [True, False, False, False]
    score = held["scores"][-1]
    assert (score.player.name, score.played, score.streak, score.matches_won) == ("Annie", 3, 3, 1)
    return held


def test_a_locked_database(store, launch, locked):
    win(store, Seating(), 0)
    with locked():
        held = an_evening(store)
        store.update()
        assert not store.saving
        assert launch().count_games() == 1
    catch_up(store)
    assert everything_in(launch()) == everything_in(store) == held
    assert store.take_notices() == []


def test_a_database_locked_even_against_readers(store, launch, database):
    game, log = begin(store)
    store.close()
    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        other.execute("PRAGMA locking_mode = EXCLUSIVE")
        other.execute("BEGIN EXCLUSIVE")
        later = launch()
        play(game, continued(later), moves=3)
        assert not later.saving
    catch_up(later)
    assert launch().load(log.id).events == game.events


@posix_only
@pytest.mark.parametrize("earlier_games", [0, 1])
def test_a_read_only_folder(launch, earlier_games):
    with ordinary_user() as folder:
        with closing(launch(folder)) as earlier:
            for _ in range(earlier_games):
                win(earlier, Seating(), 0)
        with read_only(folder):
            store = launch(folder)
            assert store.count_games() == earlier_games
            held = an_evening(store)
            assert not store.saving
        catch_up(store)
        store.close()
        with closing(launch(folder)) as later:
            assert everything_in(later) == held
        assert store.take_notices() == []


@posix_only
@pytest.mark.parametrize("room", [0, 5000, 45_000])
@pytest.mark.parametrize("before", ["nothing", "open", "closed"])
def test_a_full_disk(store, launch, room, before):
    if before != "nothing":
        win(store, Seating(), 0)
    if before == "closed":
        store.close()
    with full_disk(room):
        held = an_evening(store)
        assert not store.saving
    catch_up(store)
    assert held["count"] == 4 + (before != "nothing")
    assert everything_in(launch()) == held
    assert store.take_notices() == []


@posix_only
def test_a_game_killed_on_a_full_disk_resumes(store, launch, folder, tmp_path):
    game, log = begin(store)
    play(game, log, moves=5)
    killed = shutil.copytree(folder, tmp_path / "killed")
    with full_disk():
        later = launch(killed)
        play(game, continued(later), moves=2)
        assert continued(later).events == game.events
    catch_up(later)
    assert [summary.moves for summary in launch(killed).history()] == [7]


def test_a_file_where_the_folder_should_be(store, launch, folder):
    folder.write_text("in the way")
    held = an_evening(store)
    assert not store.saving
    folder.unlink()
    store.close()
    assert store.saving
    assert everything_in(launch()) == held


@posix_only
def test_a_megabyte_holds_a_thousand_moves(store, launch):
    with full_disk(1_000_000):
        for seed in range(11):
            play(*begin(store, seed=seed))
        assert store.saved
    assert sum(summary.moves for summary in launch().history()) > 1000


@posix_only
def test_saving_resumes_after_the_database_was_read_only(launch):
    with ordinary_user() as folder:
        with closing(launch(folder)) as earlier:
            win(earlier, Seating(), 0)
        (folder / "saves.db").chmod(0o444)
        with closing(launch(folder)) as store:
            assert store.count_games() == 1
            begin(store)
            assert not store.saving
            (folder / "saves.db").chmod(0o644)
            catch_up(store)
        assert [path.name for path in folder.iterdir()] == ["saves.db"]


def test_a_move_waits_to_be_shown_but_a_disk_that_hangs_holds_up_nothing(
    store, launch, monkeypatch
):
    game, log = begin(store)
    answering, write = threading.Event(), Database.write
    monkeypatch.setattr(saver, "PATIENCE_SECONDS", 0.001)
    monkeypatch.setattr(Database, "write", lambda *call: answering.wait(PATIENCE) and write(*call))
    ann = store.add_player("Ann", Animal.GOAT)
    assert (store.players(), store.writing_move, store.saved) == ([ann], False, False)
    play(game, log, moves=5)
    store.update()
    assert (store.saving, store.writing_move) == (True, True)
    monkeypatch.setattr(saver, "LATE_SECONDS", 0)
    assert (store.saving, store.writing_move) == (False, False)
    answering.set()
    catch_up(store)
    assert continued(launch()).events == game.events


def test_a_move_is_synced_to_the_disk_off_the_callers_thread(store, monkeypatch):
    monkeypatch.setattr(connections, "SYNCHRONOUS", SHIPPED_SYNCHRONOUS)
    commits, write = [], Database.write

    def watched(database, change):
        def note(connection):
            (level,) = connection.execute("PRAGMA synchronous").fetchone()
            commits.append((level, threading.current_thread() is threading.main_thread()))
            return change(connection)

        return write(database, note)

    monkeypatch.setattr(Database, "write", watched)
    play(*begin(store), moves=3)
    assert commits == [(3, False)] * 4  # EXTRA


def test_a_backlog_is_written_in_one_transaction(store, launch, locked, database):
    def commits():
        return int.from_bytes(database.read_bytes()[24:28])

    win(store, Seating(), 0)
    before = commits()
    with locked():
        held = an_evening(store)
    catch_up(store)
    assert (commits() - before, everything_in(launch())) == (1, held)


def test_screens_are_answered_while_a_backlog_is_being_written(store, locked, monkeypatch):
    writing, go_on, save = threading.Event(), threading.Event(), games.save

    def slowly(*call):
        mark = save(*call)
        writing.set()
        assert go_on.wait(PATIENCE)
        return mark

    win(store, Seating(), 0)
    with locked():
        held = an_evening(store)
        monkeypatch.setattr(games, "save", slowly)
    store.retry()
    assert writing.wait(PATIENCE)
    assert (everything_in(store), store.saved) == (held, False)
    go_on.set()
    catch_up(store)
    assert everything_in(store) == held


def test_leaving_outlasts_a_lock(store, launch, database, monkeypatch):
    win(store, Seating(), 0)
    other = sqlite3.connect(database, isolation_level=None, check_same_thread=False)
    other.execute("BEGIN IMMEDIATE")
    held, tries, watch = an_evening(store), itertools.count(), Database.watch
    monkeypatch.setattr(saver, "LEAVING_SECONDS", PATIENCE)
    monkeypatch.setattr(
        Database, "watch", lambda it: other.close() if next(tries) == 3 else watch(it)
    )
    store.close()
    assert everything_in(launch()) == held


def test_what_would_be_lost_is_listed(store, locked):
    win(store, Seating(), 0)
    assert store.unsaved() == []
    with locked():
        store.credit(None, Progress(shown=frozenset({"sticker"})))
        assert list(map(str, store.unsaved())) == ["Progress in the journey or album"]
        an_evening(store)
        store.credit(None, Progress(puzzles={"a": 1}))
        assert list(map(str, store.unsaved())) == [
            "Moves in 5 games",
            "1 solved puzzle",
            "Changes to players",
            "What was deleted or brought back",
            "Changes to settings",
        ]
    catch_up(store)
    assert store.unsaved() == []


def test_unsaved_games_are_paged_deleted_and_cleared(store, launch, locked):
    for seed in 0, 1, 2:
        begin(store, seed=seed)
    with locked():
        for seed in 3, 4:
            begin(store, seed=seed)
        store.delete_game(2)

        def seeds(*page):
            return [store.load(summary.id).events[0].seed for summary in store.history(*page)]

        assert [seeds(), seeds(2, 1), seeds(1), seeds(9, 3)] == [[4, 3, 2, 0], [3, 2], [4], [0]]
        store.clear_history()
        assert (store.count_games(), continued(store), store.load(1)) == (0, None, None)
        begin(store, seed=5)
        (listed,) = store.history()
    catch_up(store)
    assert store.load(listed.id).events[0].seed == 5
    assert launch().count_games() == 1


def test_an_unsaved_game_opened_twice_becomes_two(store, launch, locked):
    game, log = begin(store)
    with locked():
        play(game, log, moves=1)
        twin, twin_log = Game.replay(game.events), continued(store)
        play(twin, twin_log, moves=5)
        play(game, log, moves=2)
    catch_up(store)
    later = launch()
    assert [later.load(s.id).events for s in later.history()] == [game.events, twin.events]


def test_an_unexpected_error_on_the_savers_thread_is_logged_once(store, folder, monkeypatch):
    monkeypatch.setattr(Database, "write", lambda *_: 1 / 0)
    with suppress(ZeroDivisionError):
        store.add_player("Ann", Animal.GOAT)
    store.close()
    assert (folder / "crash.log").read_text().count("ZeroDivisionError:") == 1
