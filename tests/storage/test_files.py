"""Files in the data folder are opened, deleted, replaced and restored, in play and after a kill."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest

from supertrash.game import Game
from supertrash.model.seating import Seating
from supertrash.storage.gamefile import GameFileError, read_game, write_game
from supertrash.storage.sqlite import games
from supertrash.storage.store import Store
from supertrash.words import storage as words
from tests.shipped import ROOT
from tests.storage.batching import in_one_write
from tests.storage.children import child
from tests.storage.hardships import posix_only
from tests.storage.playing import begin, continued, everything_in, play, win
from tests.waiting import wait_until

pytestmark = posix_only

SIX_MOVES = play(Game.new(seed=7), moves=6).events


@pytest.fixture
def folder(home):
    return home


def fill(folder, count):
    with closing(Store(folder)) as store:
        with in_one_write():
            for seed in range(count):
                play(*begin(store, seed=seed), moves=12)
        return everything_in(store)


@pytest.fixture
def backup(tmp_path):
    """The database of another computer, with 12 games."""
    fill(tmp_path / "other", 12)
    return tmp_path / "other" / "saves.db"


@contextmanager
def game_to_kill(folder):
    """Yields a function that has a game in another process make a move."""

    def move(dropping=""):
        process.stdin.write(f"{dropping}\n".encode())
        process.stdin.flush()
        assert process.stdout.readline() == b"shown\n"

    with child("obey", folder) as process:
        try:
            assert process.stdout.readline() == b"ready\n"
            yield move
        finally:
            process.kill()


def kill_in_a_commit(folder):
    before = (folder / "saves.db").read_bytes()
    with child("die_in_commit", folder) as process:
        assert process.wait() == -signal.SIGKILL
    assert (folder / "saves.db").read_bytes() != before
    assert (folder / "saves.db-journal").exists()


def test_dropping_the_database_on_the_window_loses_no_move(folder, database, launch):
    with game_to_kill(folder) as move:
        move(dropping=database)
        history = [sys.executable, "-m", "supertrash", "history"]
        subprocess.run(history, cwd=ROOT, check=True, capture_output=True)
        for _ in range(5):
            move()
    assert continued(launch()).events == SIX_MOVES


@pytest.mark.parametrize("link", [None, os.link, os.symlink])
def test_the_database_is_never_opened_as_a_game_file(store, database, tmp_path, monkeypatch, link):
    record, path = store.load(begin(store)[1].id), database
    if link:
        link(database, path := tmp_path / "game.json")
    with monkeypatch.context() as patch:
        patch.setattr(type(path), "open", lambda *_, **__: pytest.fail("it was opened"))
        with pytest.raises(GameFileError, match="database of saved games"):
            read_game(path)
        with pytest.raises(GameFileError, match="database of saved games"):
            write_game(path, record)


def delete_every_file(folder):
    for path in folder.iterdir():
        path.unlink()


def move_to_the_bin(folder):
    (folder / "saves.db").rename(folder.with_name("binned.db"))


def strew_junk(folder):
    for ending in "journal", "wal", "shm":
        (folder / f"saves.db-{ending}").write_bytes(b"junk" * 2000)


@pytest.mark.parametrize("meddle", [delete_every_file, shutil.rmtree, move_to_the_bin, strew_junk])
def test_meddling_during_play_loses_nothing(folder, launch, meddle):
    earlier = fill(folder, 2)
    with game_to_kill(folder) as move:
        for _ in range(3):
            move()
            meddle(folder)
            move()
    store = launch()
    assert continued(store).events == SIX_MOVES
    assert everything_in(store)["games"][1:] == earlier["games"]
    assert store.take_notices() == []


def test_a_deleted_database_is_put_back_without_waiting_for_a_move(store, launch, database):
    game, _ = begin(store)
    database.unlink()
    wait_until(lambda: store.update() or database.exists())
    assert continued(launch()).events == game.events


@pytest.mark.parametrize("name", ["saves.db", "saves.db-journal"])
def test_a_file_deleted_in_the_middle_of_a_write(store, launch, folder, monkeypatch, name):
    game, log = begin(store)
    summarise = games.summarise
    with monkeypatch.context() as patch:
        patch.setattr(
            games, "summarise", lambda *call: (summarise(*call), (folder / name).unlink())
        )
        play(game, log, moves=2)
    assert store.saved
    assert [launch().load(each.id).events for each in launch().history()] == [game.events]


def test_a_backup_copied_in_during_play_gains_the_game(folder, database, backup, launch):
    with game_to_kill(folder) as move:
        for number in range(6):
            if number == 3:
                shutil.copyfile(backup, database)
            move()
    store = launch()
    assert (store.count_games(), continued(store).events) == (13, SIX_MOVES)


def test_a_database_that_is_replaced_during_play_is_kept(store, launch, folder, backup, tmp_path):
    win(store, Seating(), 0)
    game, log = begin(store)
    held = everything_in(store)
    backup.replace(folder / "saves.db")
    play(game, log, moves=1)
    assert store.take_notices() == [words.REPLACED.format(name="saves-replaced-1.db")]
    assert (store.count_games(), continued(store).events) == (13, game.events)
    (folder / "saves-replaced-1.db").rename(tmp_path / "saves.db")
    assert everything_in(launch(tmp_path)) == held


def test_a_commit_that_was_killed_is_rolled_back(folder, database, launch):
    held = fill(folder, 20)
    kill_in_a_commit(folder)
    store = launch()
    assert (everything_in(store), store.take_notices()) == (held, [])
    assert list(folder.iterdir()) == [database]


@pytest.mark.parametrize("origin", ["another computer", "earlier", "the first release"])
def test_a_backup_restored_after_a_kill_is_whole(folder, database, backup, launch, origin):
    if origin == "earlier":
        folder.mkdir()
        shutil.copyfile(backup, database)
    elif origin == "the first release":
        backup = ROOT / "tests/fixtures/backups-v1/twelve-games.db"
    fill(folder, 20)
    kill_in_a_commit(folder)
    shutil.copyfile(backup, database)
    store = launch()
    assert (len(everything_in(store)["games"]), store.take_notices()) == (12, [])
    assert (folder / "saves-leftover-1.db-journal").exists()


def test_so_is_one_that_is_just_one_commit_longer(folder, database, launch, tmp_path):
    fill(folder, 20)
    twin = shutil.copytree(folder, tmp_path / "twin")
    with closing(launch(twin)) as other, closing(launch()) as store:
        begin(store, seed=30)
        play(*begin(other, seed=31), moves=1)
        held = everything_in(other)
    kill_in_a_commit(folder)
    shutil.copyfile(twin / "saves.db", database)
    assert everything_in(launch()) == held


def test_the_journal_of_a_copy_that_is_writing_is_left_alone(folder, database, launch):
    fill(folder, 20)
    with closing(sqlite3.connect(database, isolation_level=None)) as other:
        other.execute("PRAGMA cache_size = 1")
        other.execute("BEGIN IMMEDIATE")
        other.execute("UPDATE entries SET played = 1000000")
        launch().count_games()
        assert sorted(path.name for path in folder.iterdir()) == ["saves.db", "saves.db-journal"]
