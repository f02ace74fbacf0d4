"""The data folder, and the crash log in it."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from supertrash.storage.folder import MAX_LOG_BYTES, data_folder, write_crash
from supertrash.storage.store import Store
from tests.storage.hardships import posix_only
from tests.storage.playing import begin, continued, play

FIXTURES = Path(__file__).parents[1] / "fixtures"
ODD_NAMES = ["My Saved Games", "ゲームの セーブ", "100% #1 & it's %20"]
if sys.platform == "linux":
    ODD_NAMES += ["what?mode=ro", "not-utf8-\udcff"]


def raised(error):
    try:
        raise error
    except Exception as caught:
        return caught


@pytest.mark.parametrize("name", ODD_NAMES, ids=range(len(ODD_NAMES)))
def test_any_folder_will_do(launch, tmp_path, monkeypatch, name):
    monkeypatch.setenv("SUPERTRASH_HOME", str(tmp_path / name / name))
    game, log = begin(launch(data_folder()))
    play(game, log, moves=3)
    assert continued(launch(data_folder())).events == game.events
    assert (tmp_path / name / name / "saves.db").is_file()


def test_the_override_may_be_relative_or_under_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SUPERTRASH_HOME", "saves")
    assert data_folder() == Path.cwd() / "saves"
    monkeypatch.setenv("SUPERTRASH_HOME", "~/saves")
    assert data_folder() == Path.home() / "saves"


@pytest.mark.skipif(sys.platform != "linux", reason="each system has its own place")
def test_an_empty_override_means_the_usual_place(tmp_path, monkeypatch):
    monkeypatch.setenv("SUPERTRASH_HOME", "")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert data_folder() == tmp_path / "supertrash"


def test_crashes_are_logged_with_their_tracebacks(folder):
    write_crash(folder, raised(KeyError("first")))
    log = write_crash(folder, raised(ValueError("second \ud800"))).read_text(encoding="utf-8")
    assert log.index("KeyError: 'first'") < log.index("ValueError: second")
    assert log.count("in raised") == 2


def test_the_log_is_bounded_and_keeps_the_newest(folder):
    for number in range(12):
        path = write_crash(folder, raised(ValueError(f"{'x' * 500_000} number {number}")))
    assert path.stat().st_size <= MAX_LOG_BYTES
    assert "number 11" in path.read_text(encoding="utf-8")
    assert list(folder.iterdir()) == [path]


def test_a_log_that_cannot_be_written_is_no_second_crash(folder):
    folder.write_text("in the way")
    assert write_crash(folder, ValueError()) is None


def test_a_draft_that_a_killed_game_left_is_removed_but_not_one_in_use(store, folder):
    begin(store)
    store.close()
    abandoned, in_use = folder / ".supertrash-1.tmp", folder / ".supertrash-2.tmp"
    abandoned.touch()
    in_use.touch()
    os.utime(abandoned, (0, 0))
    Store(folder).close()
    assert (abandoned.exists(), in_use.exists()) == (False, True)


def open_to_others(folder):
    return {path.name for path in (folder, *folder.iterdir()) if path.stat().st_mode & 0o077}


def as_the_last_release_left_it(folder, *others):
    folder.mkdir()
    for name in "saves.db", "crash.log", "saves-damaged-1.db", *others:
        shutil.copyfile(FIXTURES / "saves-v2.db", folder / name)
        (folder / name).chmod(0o644)
    folder.chmod(0o755)


@posix_only
@pytest.mark.parametrize("first", ["game", "crash"])
def test_a_new_folder_and_all_in_it_are_their_owners(store, folder, database, first):
    if first == "crash":
        write_crash(folder, ValueError())
    begin(store)
    database.write_bytes(bytes(100) + database.read_bytes()[100:])
    assert store.count_games() == 1
    write_crash(folder, ValueError())
    assert (len(list(folder.iterdir())), open_to_others(folder)) == (3, set())


@posix_only
def test_so_is_one_that_the_last_release_made(launch, folder):
    as_the_last_release_left_it(folder)
    assert (launch().count_games(), open_to_others(folder)) == (2, set())


@posix_only
def test_in_somebodys_own_folder_only_our_files_are_made_private(launch, folder):
    as_the_last_release_left_it(folder, "letter.txt")
    launch()
    assert open_to_others(folder) == {folder.name, "letter.txt"}


@pytest.mark.skipif(sys.platform != "linux", reason="each system has its own place")
def test_the_usual_folder_is_ours_whatever_is_in_it(launch, tmp_path, monkeypatch):
    monkeypatch.setenv("SUPERTRASH_HOME", "")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    as_the_last_release_left_it(data_folder(), "backup.db")
    launch(data_folder())
    assert open_to_others(data_folder()) == {"backup.db"}
