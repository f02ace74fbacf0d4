"""A damaged database is kept, what can be read is recovered, and the player is told."""

import os
import random
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from supertrash.model.seating import Seating
from supertrash.model.seats import Animal
from supertrash.model.settings import Settings
from supertrash.storage.sqlite.schema import PAGE_SIZE
from supertrash.storage.store import Store
from supertrash.words import storage as words
from tests.storage.hardships import ordinary_user, paused_recovery, posix_only, read_only
from tests.storage.playing import (
    begin,
    catch_up,
    continued,
    everything_in,
    let_a_week_pass,
    play,
    seat_of,
    win,
)
from tests.waiting import wait_until

RECOVERED = words.RECOVERED.format(name="saves-damaged-1.db")


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """The bytes of a sound database, and what it holds."""
    folder = tmp_path_factory.mktemp("sound")
    with closing(Store(folder)) as store:
        store.save_settings(Settings(muted=True))
        ann, gone = (store.add_player(name, Animal.GOAT) for name in ("Ann", "Gone"))
        long = [store.add_player("🦝" * 500, Animal.RAT) for _ in range(3)]
        match = Seating((seat_of(ann), seat_of(gone)), wins=2)
        win(store, match, 0, win(store, match, 0, slots=6), slots=6)
        store.delete_game(win(store, match, 1, slots=6).id)
        win(store, Seating(tuple(map(seat_of, long))), 2)
        play(*begin(store, match), moves=40)
        store.remove_player(gone.id)
        let_a_week_pass(store)
        held = everything_in(store)
    return (folder / "saves.db").read_bytes(), held


@pytest.fixture
def held(sound, folder, database):
    folder.mkdir()
    database.write_bytes(sound[0])
    return sound[1]


def overwrite(path, start, data):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(data)


def assert_nothing_invented(found, held):
    for _, events, _, _ in found["games"]:
        assert any(events == whole[: len(events)] for _, whole, _, _ in held["games"])


def assert_saves_again(store, launch):
    game, log = begin(store, seed=77)
    play(game, log, moves=3)
    assert store.saving
    with closing(launch()) as later:
        assert continued(later).events == game.events
        assert later.take_notices() == []


@pytest.mark.parametrize("length", [16, 100, PAGE_SIZE])
def test_a_ruined_start_loses_nothing(held, launch, database, folder, length):
    overwrite(database, 0, b"\xa5" * length)
    damaged = database.read_bytes()
    store = launch()
    assert store.take_notices() == [RECOVERED]
    assert everything_in(store) == held
    assert store.take_notices() == []
    assert (folder / "saves-damaged-1.db").read_bytes() == damaged
    assert_saves_again(store, launch)


@pytest.mark.parametrize("table", ["entries", "games", "results"])
def test_a_ruined_root_page_loses_nothing(held, launch, database, sql, table):
    ((root,),) = sql("SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    overwrite(database, (root - 1) * PAGE_SIZE, bytes(PAGE_SIZE))
    store = launch()
    found = everything_in(store)
    assert store.take_notices() == [RECOVERED]
    assert (found["games"], found["scores"]) == (held["games"], held["scores"])


def test_ruined_records_lose_no_game_or_score(held, launch, database, sql):
    ((root,),) = sql("SELECT rootpage FROM sqlite_master WHERE name = 'records'")
    overwrite(database, (root - 1) * PAGE_SIZE, bytes(PAGE_SIZE))
    store = launch()
    found = everything_in(store)
    assert store.take_notices() == [RECOVERED]
    assert (found["games"], found["scores"]) == (held["games"], held["scores"])


def test_lost_players_come_back_from_their_games(held, launch, sql):
    sql("UPDATE records SET body = x'00' WHERE kind = 'player' AND body != CAST('null' AS BLOB)")
    found = everything_in(launch())
    assert (found["players"], found["scores"]) == (held["players"], held["scores"])


def test_a_missing_table(held, launch, sql):
    sql("DROP TABLE results")
    store = launch()
    assert everything_in(store) == held
    assert store.take_notices() == [RECOVERED]


def test_a_file_cut_short_keeps_its_earlier_games(held, launch, database):
    database.write_bytes(database.read_bytes()[:-5000])
    store = launch()
    found = everything_in(store)
    assert store.take_notices() == [RECOVERED]
    assert found["games"][-2:] == held["games"][-2:]
    assert found["settings"] == held["settings"]
    assert_nothing_invented(found, held)


def test_a_move_that_changed_silently_cuts_its_game_there(held, launch, sql):
    sql(
        """UPDATE entries SET body = CAST(replace(replace(replace(body,
            '"seat":0', '?'), '"seat":1', '"seat":0'), '?', '"seat":1') AS BLOB)
        WHERE game = 5 AND number = 31"""
    )
    store = launch()
    assert continued(store).header.moves == 30
    assert store.take_notices() == [RECOVERED]
    assert everything_in(store)["games"][1:] == held["games"][1:]


@pytest.mark.parametrize(
    "change",
    [
        "records SET body = CAST(replace(body, 'Ann', 'Aon') AS BLOB)",
        "records SET body = CAST('false' AS BLOB) WHERE key = 'muted'",
        "records SET key = 'mutee' WHERE key = 'muted'",
        "results SET won = 1 - won WHERE game = 1",
        "results SET chain = chain + 1",
        "results SET match_won = 0",
        "results SET mode = 'standarc'",
        "results SET player = player + 1",
        "games SET continued = 0",
        "games SET played = played + 1024 WHERE id = 1",
        "games SET id = 64 WHERE id = 2",
        "games SET header = CAST(replace(header, '\"winner\":2', '\"winner\":0') AS BLOB)",
    ],
)
def test_a_changed_value_is_noticed(held, launch, sql, change):
    sql(f"UPDATE {change}")
    store = launch()
    found = everything_in(store)
    assert store.take_notices() == [RECOVERED]
    assert found["games"] == held["games"]
    assert set(found["scores"]) == set(held["scores"])


@pytest.mark.parametrize("table", ["records", "games", "results"])
def test_a_row_that_drops_out_of_its_page_is_noticed(held, launch, database, sql, table):
    ((root,),) = sql("SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    cells = (root - 1) * PAGE_SIZE + 4
    overwrite(database, cells, bytes([database.read_bytes()[cells] - 1]))
    store = launch()
    everything_in(store)
    assert store.take_notices() == [RECOVERED]


def test_no_flipped_bit_changes_an_answer_unnoticed(sound, launch, tmp_path):
    content, held = sound
    chance = random.Random(1)
    in_use = [at for at in range(100, len(content)) if content[at]]
    for at in chance.sample(in_use, 40):
        flipped = bytearray(content)
        flipped[at] ^= 1 << chance.randrange(8)
        (folder := tmp_path / str(at)).mkdir()
        (folder / "saves.db").write_bytes(flipped)
        with closing(launch(folder)) as store:
            scores = store.scoreboard()
            games = [store.load(summary.id) for summary in store.history()]
            if not store.take_notices():
                assert (store.settings, scores) == (held["settings"], held["scores"])
                assert [game.events for game in games] == [game[1] for game in held["games"]]


@pytest.mark.parametrize(
    ("at", "data"), [(18, b"\0"), (18, b"\3"), (19, b"\3"), (60, b"\x80"), (62, b"\3\xe9")]
)
def test_a_wrong_mode_or_an_absurd_version_is_damage(held, launch, database, at, data):
    overwrite(database, at, data)
    store = launch()
    assert store.take_notices() == [RECOVERED]
    assert everything_in(store) == held
    assert_saves_again(store, launch)


def test_a_file_cut_to_nothing_is_noticed(held, launch, database):
    database.write_bytes(b"")
    store = launch()
    assert store.take_notices() == [RECOVERED]
    assert_saves_again(store, launch)


def test_deleted_games_do_not_return_after_damage(held, launch, database, monkeypatch):
    def connect(*arguments, **options):
        """Some builds of SQLite overwrite deleted rows by default, and most do not."""
        connection = plain_connect(*arguments, **options)
        connection.execute("PRAGMA secure_delete = OFF")
        return connection

    plain_connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", connect)
    with closing(launch()) as store:
        store.clear_history()
        let_a_week_pass(store)
    overwrite(database, 0, bytes(100))
    assert launch().history() == []


def test_recovery_keeps_the_free_undo_mark(store, launch, database):
    game, log = begin(store)
    play(game, log, moves=4)
    for kept, free in (3, True), (2, False):
        log.rewind(kept, free=free)
    store.close()
    overwrite(database, 0, bytes(100))
    later = launch()
    assert later.history()[0].free_undo
    assert later.load(log.id).free_undo


@pytest.fixture
def slow_recovery(held, database, monkeypatch):
    """Damages the database. Its recovery stops half way until the event is set."""
    overwrite(database, 0, bytes(100))
    with paused_recovery(monkeypatch) as go_on:
        yield go_on


def test_recovery_need_not_be_waited_for(held, slow_recovery, launch):
    store = launch(wait_for_repairs=False)
    assert (store.history(), store.unreadable, store.settings) == ([], True, Settings())
    store.save_settings(Settings(large_text=True))
    game, _ = begin(store)
    wait_until(lambda: 0 < store.repair_progress < 1)
    assert not store.saving
    slow_recovery.set()
    catch_up(store)
    store.update()
    assert (store.repair_progress, store.take_notices()) == (None, [RECOVERED])
    assert store.settings == Settings(muted=True, large_text=True)
    assert (store.count_games(), continued(store).events) == (held["count"] + 1, game.events)


def test_a_caller_that_waits_is_told_the_progress(held, slow_recovery, launch):
    told = []
    store = launch(report=lambda done: (told.append(done), done and slow_recovery.set()))
    assert 0 < max(told) <= 1
    assert everything_in(store) == held


def close_during(store, recovery, has_heard):
    """Closes `store`, and lets its recovery go on only once that has heard of the closing."""

    def go_on():
        wait_until(lambda: has_heard(store._database.repairs))
        recovery.set()

    threading.Thread(target=go_on).start()
    store.close()


def test_leaving_during_recovery_changes_nothing(slow_recovery, launch, folder, database):
    before = database.read_bytes()
    store = launch(wait_for_repairs=False)
    close_during(store, slow_recovery, lambda repairs: repairs._stopping)
    assert (list(folder.iterdir()), database.read_bytes()) == ([database], before)


def test_leaving_with_unsaved_moves_waits_for_recovery(held, slow_recovery, launch):
    store = launch(wait_for_repairs=False)
    game, _ = begin(store)
    close_during(store, slow_recovery, lambda repairs: repairs._waits)
    assert continued(launch()).events == game.events


def test_files_that_are_no_database_are_each_kept(launch, folder, database):
    folder.mkdir()
    for number in 1, 2:
        database.write_text(f"shopping list {number}\n" * 50)
        with closing(launch()) as store:
            assert len(store.take_notices()) == 1
            assert_saves_again(store, launch)
    for number in 1, 2:
        assert f"list {number}" in (folder / f"saves-damaged-{number}.db").read_text()


def test_damage_found_by_a_move_is_mended_under_it(held, launch, sql):
    store = launch()
    game, log = begin(store)
    store.close()
    sql("DROP TABLE results")
    play(game, log, moves=3)
    assert store.saving
    assert store.take_notices() == [RECOVERED]
    assert (store.count_games(), continued(store).events) == (held["count"] + 1, game.events)


@pytest.mark.parametrize("in_use", ["saves.db", ".supertrash-*"])
def test_a_file_that_may_not_be_renamed_leaves_all_for_the_next_launch(
    held, launch, database, folder, monkeypatch, in_use
):
    def rename(old, new):
        if old.match(in_use):
            raise PermissionError
        os.rename(old, new)  # noqa: PTH104

    overwrite(database, 0, bytes(100))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", rename)
        with closing(launch()) as store:
            assert store.take_notices() == [words.DAMAGED]
    assert list(folder.iterdir()) == [database]
    assert everything_in(launch()) == held


@posix_only
def test_a_copy_follows_the_database_that_another_has_recovered(held, launch, sql):
    game, log = begin(launch())
    sql("DROP TABLE results")
    other = launch()
    other.scoreboard()
    assert other.take_notices() == [RECOVERED]
    play(game, log, moves=3)
    assert (other.count_games(), continued(other).events) == (held["count"] + 1, game.events)


@posix_only
def test_damage_in_a_read_only_folder_is_told_and_left(launch):
    with ordinary_user() as folder:
        (folder / "saves.db").write_bytes(b"junk" * 500)
        with read_only(folder), closing(launch(folder)) as store:
            game, _ = begin(store)
            assert continued(store).events == game.events
            assert not store.saving
            assert store.take_notices() == [words.DAMAGED]
        assert (folder / "saves.db").read_bytes() == b"junk" * 500


@pytest.mark.parametrize("seed", range(25))
def test_random_damage_never_raises_or_invents(held, launch, database, seed):
    chance = random.Random(seed)
    for _ in range(chance.choice([1, 5, 40])):
        start = chance.randrange(100, database.stat().st_size)
        overwrite(database, start, chance.randbytes(chance.choice([1, 8, 600])))
    store = launch()
    records = filter(None, [store.load(summary.id) for summary in store.history()])
    assert_nothing_invented({"games": [(0, r.events, 0, 0) for r in records]}, held)
    store.scoreboard()
    assert_saves_again(store, launch)
