"""Data from newer releases, and the path from older ones."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from supertrash.model.seats import Animal
from supertrash.model.settings import Settings
from supertrash.storage.sqlite import schema
from supertrash.words import storage as words
from tests.storage.playing import begin, continued, everything_in, play

FIXTURES = Path(__file__).parents[1] / "fixtures"
NEWER = len(schema.MIGRATIONS) + 1


def files_in(folder):
    """Every file but SQLite's index of the log, which holds no data and any reader rebuilds."""
    return {p.name: p.read_bytes() for p in folder.iterdir() if not p.name.endswith("-shm")}


def assert_plays_but_leaves_alone(store, folder, before):
    store.save_settings(Settings(muted=True))
    store.add_player("Ann", Animal.RAT)
    store.clear_history()
    game, log = begin(store)
    play(game, log, moves=5)
    store.update()
    assert continued(store).events == game.events
    store.close()
    assert not store.saving
    assert store.take_notices() == [words.NEWER_RELEASE]
    assert files_in(folder) == before


@pytest.mark.parametrize("journal", ["WAL", "DELETE"])
def test_a_newer_database_is_left_untouched(store, launch, folder, sql, journal):
    begin(store)
    store.close()
    sql(f"PRAGMA journal_mode = {journal}")
    sql("DROP TABLE results")
    sql(f"PRAGMA user_version = {NEWER}")
    before = files_in(folder)
    assert_plays_but_leaves_alone(launch(), folder, before)


def test_so_is_one_whose_release_was_killed(store, launch, folder, database, tmp_path):
    begin(store)
    store.close()
    with closing(sqlite3.connect(database, isolation_level=None)) as newer:
        newer.execute("PRAGMA journal_mode = WAL")
        newer.execute("PRAGMA wal_autocheckpoint = 0")
        newer.execute(f"PRAGMA user_version = {NEWER}")
        newer.execute("CREATE TABLE photos AS SELECT zeroblob(50000)")
        killed = shutil.copytree(
            folder, tmp_path / "killed", ignore=shutil.ignore_patterns("*-shm")
        )
    before = files_in(killed)
    assert "saves.db-wal" in before
    assert_plays_but_leaves_alone(launch(killed), killed, before)


def test_the_last_possible_version_is_still_a_newer_one(store, launch, folder, sql):
    begin(store)
    sql("PRAGMA user_version = 1000")
    assert_plays_but_leaves_alone(launch(), folder, files_in(folder))


@pytest.mark.parametrize("written_by", ["saves-v1.db", "saves-v2.db", "this release"])
def test_no_flipped_bit_of_the_version_passes_for_another_release(
    store, launch, database, tmp_path, written_by
):
    play(*begin(store), moves=5)
    sound = (FIXTURES / written_by if written_by.endswith(".db") else database).read_bytes()
    version, found = int.from_bytes(sound[60:64]), []
    for flip in 0, *(1 << bit for bit in range(32)):
        (folder := tmp_path / str(flip)).mkdir()
        (folder / "saves.db").write_bytes(sound[:60] + (version ^ flip).to_bytes(4) + sound[64:])
        later = launch(folder)
        found.append(([later.load(game.id) for game in later.history()], later.scoreboard()))
        begin(later)
        assert (later.saved, len(later.take_notices())) == (True, bool(flip))
        later.close()
    assert found == [found[0]] * 33
    assert found[0][0]


def test_a_newer_release_may_be_one_bit_away(store, launch, folder, sql):
    begin(store)
    sql("CREATE TABLE photos (body)")
    sql(f"PRAGMA user_version = {len(schema.MIGRATIONS) ^ 64}")
    assert_plays_but_leaves_alone(launch(), folder, files_in(folder))


def test_the_last_release_can_tell_that_a_database_is_newer(store, sql):
    """It refuses any version above 2."""
    begin(store)
    assert sql("PRAGMA user_version")[0][0] > 2


def test_a_newer_release_may_take_over_during_a_game(store, sql):
    game, log = begin(store)
    sql(f"PRAGMA user_version = {NEWER}")
    play(game, log, moves=2)
    assert not store.saving
    assert store.take_notices() == [words.NEWER_RELEASE]
    assert sql("SELECT count(*) FROM entries") == [(1,)]


def test_an_older_database_is_migrated(store, launch, sql, monkeypatch):
    play(*begin(store), moves=5)
    held = everything_in(store)
    store.close()
    step = ("ALTER TABLE games ADD COLUMN stars INTEGER DEFAULT 3", "CREATE TABLE photos (body)")
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
    assert everything_in(launch()) == held
    assert sql("SELECT stars FROM games") == [(3,)]
    assert sql("PRAGMA user_version") == [(NEWER,)]


def test_a_migration_that_fails_changes_nothing(store, database, sql, monkeypatch):
    begin(store)
    store.close()
    step = ("DELETE FROM entries", "NOT EVEN SQL")
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:  # noqa: SIM117
        with pytest.raises(sqlite3.OperationalError):
            schema.migrate(connection)
    assert sql("SELECT count(*) FROM entries") == [(1,)]
    assert sql("PRAGMA user_version") == [(NEWER - 1,)]
