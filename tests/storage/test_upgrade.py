"""Folders that the first release left, with a write-ahead log and without.

It wrote the fixtures. In killed-v1, Bo finished four games; then, with only the log to show for
it, game 2 was deleted and game 5 had six moves. before-killed.db is that database after one game.
"""

import shutil
import sqlite3
import struct
from contextlib import closing
from pathlib import Path

import pytest

from supertrash.game import Game
from supertrash.storage.recovery import pages_of
from supertrash.storage.sqlite.schema import PAGE_SIZE
from supertrash.storage.sqlite.upgrade import with_log_applied
from supertrash.words import storage as words
from tests.storage.hardships import full_disk, ordinary_user, posix_only, read_only
from tests.storage.playing import begin, catch_up, continued, everything_in, play

FIXTURES = Path(__file__).parents[1] / "fixtures"
KILLED, BACKUPS = FIXTURES / "killed-v1", FIXTURES / "backups-v1"
FRAME = 24 + PAGE_SIZE
RECOVERED = words.RECOVERED.format(name="saves-damaged-1.db")


@pytest.fixture
def killed(folder):
    return shutil.copytree(KILLED, folder)


def assert_whole(store, moves=6):
    assert [summary.id for summary in store.history()] == [5, 4, 3, 1]
    assert continued(store).events == play(Game.new(seed=5), moves=moves).events
    assert [(s.player.name, s.played, s.won) for s in store.scoreboard()] == [("Bo", 3, 2)]
    assert not store.unreadable


def edit(path, change):
    content = bytearray(path.read_bytes())
    change(content)
    path.write_bytes(content)


def ruin_header(database):
    database.write_bytes(bytes(100) + database.read_bytes()[100:])


@pytest.mark.parametrize("index", ["kept", "lost"])
def test_a_killed_game_opens_whole(killed, launch, database, sql, index):
    if index == "lost":
        (killed / "saves.db-shm").unlink()
    store = launch()
    assert_whole(store)
    assert store.take_notices() == []
    assert list(killed.iterdir()) == [database]
    assert sql("PRAGMA journal_mode") == [("delete",)]
    assert sql("PRAGMA integrity_check") == [("ok",)]


def test_so_does_one_killed_in_a_checkpoint(killed, launch, database):
    before = database.read_bytes()
    after = pages_of(with_log_applied(before, (killed / "saves.db-wal").read_bytes()))
    pages = dict(after.items() - pages_of(before).items())
    with database.open("r+b") as file:
        for number in sorted(pages)[: len(pages) // 2]:
            file.seek((number - 1) * PAGE_SIZE)
            file.write(pages[number])
    assert_whole(launch())


def test_a_log_torn_by_a_power_cut_loses_only_its_last_move(killed, launch):
    log = killed / "saves.db-wal"
    log.write_bytes(log.read_bytes()[:-PAGE_SIZE] + bytes(PAGE_SIZE))
    assert_whole(launch(), moves=5)


@posix_only
def test_it_opens_in_a_read_only_folder_and_saves_when_it_can(launch):
    files = {name: (KILLED / name).read_bytes() for name in ("saves.db", "saves.db-wal")}
    with ordinary_user() as folder:
        for name, content in files.items():
            (folder / name).write_bytes(content)
        with read_only(folder):
            store = launch(folder)
            log = continued(store)
            play(Game.replay(log.events), log, moves=2)
            assert not store.saving
            assert_whole(store, moves=8)
        catch_up(store)
        store.close()
        with closing(launch(folder)) as later:
            assert_whole(later, moves=8)


@posix_only
def test_it_loses_nothing_to_a_full_disk(killed, launch):
    with full_disk(), closing(launch()) as store:
        assert (store.history(), store.unreadable) == ([], True)
    assert_whole(launch())


@posix_only
def test_a_log_index_that_was_left_read_only_does_not_stop_saving(launch):
    files = {path.name: path.read_bytes() for path in KILLED.iterdir()}
    with ordinary_user() as folder:
        for name, content in files.items():
            (folder / name).write_bytes(content)
        (folder / "saves.db-shm").chmod(0o444)
        with closing(launch(folder)) as store:
            assert_whole(store)
            begin(store)
            assert store.saved


def test_it_is_not_taken_from_a_first_release_that_is_running(killed, launch, database):
    with closing(sqlite3.connect(database)) as first_release:
        first_release.execute("SELECT * FROM games").fetchall()
        store = launch()
        assert_whole(store)
        begin(store)
        assert not store.saving
        assert first_release.execute("PRAGMA user_version").fetchall() == [(1,)]
    catch_up(store)
    assert launch().count_games() == 5


@pytest.mark.parametrize("backup", ["twelve-games.db", "before-killed.db", "../saves-v1.db"])
@pytest.mark.parametrize("upgraded", [False, True])
def test_a_backup_restored_beside_a_stale_log(killed, launch, database, tmp_path, backup, upgraded):
    alone = shutil.copyfile(BACKUPS / backup, tmp_path / "saves.db")
    with closing(launch(tmp_path)) as store:
        held = everything_in(store)
    shutil.copyfile(alone if upgraded else BACKUPS / backup, database)
    store = launch()
    assert (everything_in(store), store.take_notices()) == (held, [])
    assert (killed / "saves-leftover-1.db-wal").exists()


def test_a_later_backup_outranks_the_log_that_led_to_it(killed, launch, database, sql):
    log = (killed / "saves.db-wal").read_bytes()
    sql("PRAGMA wal_checkpoint")
    (killed / "saves.db-wal").write_bytes(log[: -4 * FRAME])
    assert_whole(launch())


@pytest.mark.parametrize("at", [0, 18, 60])
def test_moves_in_the_log_of_a_damaged_database_are_recovered(killed, launch, database, at):
    with closing(sqlite3.connect(database)) as connection:
        if at == 60:  # The log has a header of its own, which would overrule the damaged one.
            connection.execute("PRAGMA wal_checkpoint")
    edit(database, lambda content: content.__setitem__(at, content[at] ^ 1))
    store = launch()
    assert_whole(store)
    assert store.take_notices() == [RECOVERED]


def test_recovery_leaves_out_a_move_that_was_never_committed(killed, launch, database):
    ruin_header(database)
    edit(killed / "saves.db-wal", lambda log: struct.pack_into(">I", log, len(log) - FRAME + 4, 0))
    assert_whole(launch(), moves=5)


def test_recovery_leaves_out_frames_from_an_earlier_use_of_the_log(killed, launch, database):
    def change_salt(log):
        log[len(log) - FRAME + 8] ^= 1

    ruin_header(database)
    edit(killed / "saves.db-wal", change_salt)
    assert_whole(launch(), moves=5)


def test_damage_is_not_given_a_good_checksum_by_the_upgrade(folder, launch, database, sql):
    folder.mkdir()
    shutil.copyfile(BACKUPS / "twelve-games.db", database)
    sql("""UPDATE games SET header = CAST(replace(header, '"winner":1', '"winner":0') AS BLOB)""")
    store = launch()
    assert [summary.winner for summary in store.history()] == [1, 0] * 6
    assert store.take_notices() == [RECOVERED]
