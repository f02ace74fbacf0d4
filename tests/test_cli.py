"""The command line."""

import json
import os
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing
from unittest.mock import Mock

import pygame
import pytest

from supertrash import __version__, cli
from supertrash.cli import main
from supertrash.game import Game
from supertrash.game.events import moves_in
from supertrash.game.rules import Rules
from supertrash.model.learning import Tally
from supertrash.model.progress import Progress
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Seat
from supertrash.model.skills import Skill
from supertrash.play.commands import reports
from supertrash.play.match import first_game, next_game
from supertrash.scenes.app import App
from supertrash.scenes.table.scene import TableScene
from supertrash.scenes.title import TitleScreen
from supertrash.storage.gamefile import read_game
from supertrash.storage.store import Store
from tests.scenes.finished import saved_game, seating
from tests.shipped import ROOT
from tests.storage.hardships import ordinary_user, posix_only, read_only
from tests.storage.playing import begin, play, win
from tests.waiting import PATIENCE


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def games(home):
    """Game 1 is won, and game 2 has had five moves."""
    with closing(Store(home)) as store:
        won = saved_game(store, seating(3), moves=999)
        return won, saved_game(store, seating(mode="learner"), moves=5)


@pytest.fixture
def game_file(games, tmp_path, capsys):
    assert main(["export", "1", "game.json"]) == 0
    capsys.readouterr()
    return tmp_path / "game.json"


@pytest.fixture
def opened(monkeypatch):
    """The scenes that windows open on. Each window is closed after its first frames."""
    scenes, run = [], App.run

    def run_briefly(app, *arguments):
        pygame.event.post(pygame.Event(pygame.QUIT))
        run(app, *arguments)
        scenes.append(app.router.top)

    monkeypatch.setattr(App, "run", run_briefly)
    return scenes


def complaint(capsys):
    """The one line that was printed, on standard error."""
    out, error = capsys.readouterr()
    (line,) = error.splitlines()
    assert line.startswith("supertrash: ")
    assert not out
    return line


def test_no_command_opens_the_title(opened):
    assert main([]) == 0
    assert isinstance(opened[0], TitleScreen)


def test_play_goes_straight_to_the_table(opened):
    assert main(["play", "--mode", "advanced", "--seats", "human, Easy,hard", "--seed", "7"]) == 0
    log = opened[0].source.log
    assert log.events == Game.new("advanced", seats=3, first=0, seed=7).events
    assert [seat.level for seat in log.seating.seats] == [None, "easy", "hard"]


def test_play_pins_a_skill_for_each_person_in_that_game_only(opened, home):
    assert main(["play", "--seats", "human,easy,human", "--skills", "sums,dots, Times"]) == 0
    with closing(Store(home)) as store:
        log = store.open_game(1)
        for table in log.seating, next_game(store, log).seating:
            assert [seat.skill for seat in table.seats] == ["sums", None, "times"]
            assert table.passing_skills
        assert (store.settings.seating, store.progress(None)) == (Seating(), Progress())


@pytest.mark.parametrize("skills", ["", "sums", "sums,sums,sums", "sums,algebra", "sums,"])
def test_a_wrong_skill_or_count_of_them_is_a_wrong_argument(skills, capsys):
    assert main(["play", "--skills", skills]) == 2
    assert "one of match, dots" in complaint(capsys)


def test_skills_lists_the_ladder_and_every_answer_is_true(capsys):
    assert main(["skills", "--json"]) == 0
    ladder = json.loads(capsys.readouterr().out)
    assert [skill["id"] for skill in ladder] == list(Skill)
    for skill in ladder:
        assert {each["answer"] for each in skill["questions"]} == set(range(1, 11))
        for each in skill["questions"]:
            assert set(each["text"]) <= set("0123456789 +-x=?")
            text = each["text"] if "?" in each["text"] else f"{each['text']} = ?"
            assert eval(text.replace("?", str(each["answer"])).replace("x", "*").replace("=", "=="))
    assert main(["skills"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == len(Skill)


def test_players_lists_each_player_and_the_guests(home, capsys):
    with closing(Store(home)) as store:
        ada = store.add_player("Ada", Animal.GOAT)
        win(store, Seating((ada.seat, Seat(Animal.RAT)), stop="porch"), 1)
        play(*begin(store), moves=3)
        store.credit(ada.id, Progress(stops=frozenset({"encore-park"})))
        store.change_learner(ada.id, lambda each: each.pinned_to(Skill.SUMS))
        store.credit(ada.id, Progress(puzzles={"a": 2}, answers={Skill.SUMS: Tally(3, 0, 1)}))
    assert main(["players", "--json"]) == 0
    answers = {"sums": {"right": 3, "helped": 0, "missed": 1}}
    both = {"played": 1, "stops": ["porch"]}
    assert json.loads(capsys.readouterr().out) == [
        {"name": "Ada", "won": 0, "puzzles": 1, "skill": "sums", "answers": answers} | both,
        {"name": None, "won": 1, "puzzles": 0, "skill": "match", "answers": {}} | both,
    ]
    assert main(["players"]) == 0
    assert "right 3, helped 0, missed 1" in capsys.readouterr().out


HOUSE_FLAGS = "--without recycle,landfill --numbers 5 --lucky 2,0 --ending everyone"
HOUSE = {"without": ["recycle", "landfill"], "numbers": 5, "lucky": [2, 0], "ending": "everyone"}


def test_play_and_simulate_take_house_rules(opened, capsys):
    assert main(["play", "--seed", "7", *HOUSE_FLAGS.split()]) == 0
    assert opened[0].source.log.events == Game.new(seed=7, house=HOUSE).events
    command = ["simulate", "--games", "2", *HOUSE_FLAGS.split()]
    assert main([*command, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["house"] == HOUSE
    assert main(command) == 0
    assert HOUSE_FLAGS in capsys.readouterr().out


def test_cards_may_be_left_out_one_flag_at_a_time(opened):
    assert main(["play", "--without", "recycle", "--without", "landfill"]) == 0
    assert opened[0].source.log.events[0].rules.without == ("recycle", "landfill")


@pytest.mark.parametrize("seed", ["0", "-5", "9" * 60])
def test_any_whole_number_is_a_seed_that_survives_a_file(opened, tmp_path, seed):
    assert main(["play", f"--seed={seed}"]) == main(["export", "1", "game.json"]) == 0
    assert read_game(tmp_path / "game.json").events == Game.new(seed=int(seed)).events


@pytest.mark.parametrize("command", [["replay"], []], ids=["replay", "a bare path"])
def test_a_game_file_opens_as_a_replay(opened, game_file, command):
    assert main([*command, str(game_file)]) == 0
    assert isinstance(opened[0], TableScene)


def test_history_lists_games_newest_first(games, capsys):
    won = Game.replay(games[0].events)
    assert main(["history", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == [
        {"id": 2, "mode": "learner", "moves": 5, "winner": None},
        {
            "id": 1,
            "mode": "standard",
            "moves": len(moves_in(won.events)),
            "winner": won.state.winner,
        },
    ]
    assert main(["history"]) == 0
    newer, older = capsys.readouterr().out.splitlines()
    assert "unfinished" in newer
    assert f"won by seat {won.state.winner}" in older


def test_history_gives_the_house_rules_in_force(home, capsys):
    with closing(Store(home)) as store:
        first_game(store, Seating(rules=Rules(numbers=5, lucky=(2, 0))))
    assert main(["history"]) == main(["history", "--json"]) == 0
    row, plain = capsys.readouterr().out.split("\n", 1)
    assert row.endswith("unfinished  --numbers 5  --lucky 2,0")
    assert json.loads(plain)[0]["house"] == {"numbers": 5, "lucky": [2, 0]}


def test_an_empty_history_says_so_and_makes_no_folder(home, capsys):
    assert main(["history"]) == main(["history", "--json"]) == 0
    assert capsys.readouterr().out == "No games yet.\n[]\n"
    assert not home.exists()


def test_an_exported_game_is_the_same_game_and_passes_its_check(games, game_file, capsys):
    assert read_game(game_file).events == games[0].events
    assert main(["check", str(game_file)]) == 0
    assert capsys.readouterr().out.startswith("Every move is legal: standard, 3 seats")


def test_simulate_prints_json(capsys):
    assert (
        main(["simulate", "--seats", "easy,medium", "--games", "4", "--seed", "1", "--json"]) == 0
    )
    result = json.loads(capsys.readouterr().out)
    assert (result["games"], sum(result["wins"]), len(result["wins"])) == (4, 4, 2)


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"{__version__}\n"


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("dance", "dance"),
        ("--colour", "--colour"),
        ("play --mode expert", "expert"),
        ("play --seats human", "2 to 5"),
        ("play --seats " + ",".join(["easy"] * 6), "2 to 5"),
        ("play --seats human,wizard", "wizard"),
        ("play --seed soon", "soon"),
        ("simulate --seats human,easy", "human"),
        ("simulate --games 0", "above 0"),
        ("simulate --games 1.5", "1.5"),
        ("play --without trash", "without can name only"),
        ("play --without ''", "without can name only"),
        ("play --numbers 4", "numbers must be"),
        ("simulate --numbers five", "five"),
        ("simulate --lucky 2,0,0", "each of 2 seats"),
        ("play --lucky 3,0", "lucky"),
        ("play --ending never", "never"),
        ("history 3", "3"),
        ("export 1", "FILE"),
        ("export one out.json", "one"),
        ("export 99 out.json", "no saved game 99"),
        ("export 1 nowhere/out.json", "no such folder"),
        ("export 1 .", "folder"),
        ("check missing.json", "no such file"),
        ("check .", "folder"),
        ("check short.json", "cut short"),
        ("check illegal.json", "move 1 (call)"),
        ("replay illegal.json", "move 1 (call)"),
        ("short.json", "cut short"),
        ("missing.json", "no such file"),
        ("nowhere/game", "no such file"),
        ("''", "invalid choice"),
        ("check ''", "name of a file"),
        ("export 1 games/", "name of a file"),
        ("play --seats ''", "2 to 5"),
        ("play --seed ''", "--seed"),
        ("history --js", "--js"),
        ("export 1 home/saves.db", "database"),
        ("export 1 home/saves.db-wal", "database"),
        ("export 1 home/saves-damaged-1.db", "database"),
    ],
)
def test_a_wrong_argument_or_file_gets_one_clear_line(game_file, opened, capsys, command, named):
    text = game_file.read_text("utf-8")
    game_file.with_name("short.json").write_text(text[:150], "utf-8")
    first_move = f'"{moves_in(read_game(game_file).events)[0]}"'
    game_file.with_name("illegal.json").write_text(text.replace(first_move, '"call"', 1), "utf-8")
    assert main(shlex.split(command)) in (1, 2)
    assert named in complaint(capsys)
    assert not opened


READING_COMMANDS = [["history"], ["history", "--json"], ["export", "1", "game.json"]]


@pytest.mark.parametrize("command", READING_COMMANDS)
def test_games_from_a_newer_release_are_not_called_no_games(games, home, capsys, command):
    with closing(sqlite3.connect(home / "saves.db")) as newer:
        newer.execute("PRAGMA user_version = 99")
    before = (home / "saves.db").read_bytes()
    assert main(command) == 1
    assert "newer" in complaint(capsys)
    assert (home / "saves.db").read_bytes() == before


@posix_only
@pytest.mark.parametrize("command", READING_COMMANDS)
def test_nor_are_games_that_cannot_be_mended_or_reached(monkeypatch, capsys, command):
    with ordinary_user() as folder:
        monkeypatch.setenv("SUPERTRASH_HOME", str(folder))
        (folder / "saves.db").write_bytes(b"junk" * 500)
        with read_only(folder):
            assert main(command) == 1
            assert "damaged" in complaint(capsys)
            folder.chmod(0)
            status = main(command)
            folder.chmod(0o700)
        assert status == 1
        assert complaint(capsys).endswith(f"Can't read the saved games in {folder}.")


def test_damage_that_is_mended_is_a_warning_or_part_of_the_one_line(games, home, capsys):
    damaged = bytes(100) + (home / "saves.db").read_bytes()[100:]
    (home / "saves.db").write_bytes(damaged)
    assert main(["history", "--json"]) == 0
    out, warning = capsys.readouterr()
    assert [game["id"] for game in json.loads(out)] == [2, 1]
    assert "saves-damaged-1.db" in warning
    (home / "saves.db").write_bytes(damaged)
    assert main(["export", "3", "game.json"]) == 1
    line = complaint(capsys)
    assert "no saved game 3" in line
    assert "saves-damaged-2.db" in line


def test_an_export_replaces_an_earlier_one(games, game_file):
    assert main(["export", "2", str(game_file)]) == 0
    assert read_game(game_file).events == games[1].events


def test_a_reader_that_has_left_is_no_fault(home):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        command = [sys.executable, "-m", "supertrash", "history"]
        done = subprocess.run(command, cwd=ROOT, stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")
    assert not home.exists()


@pytest.mark.parametrize(
    "flag", ["--without=cat", "--numbers=4", "--lucky=1", "--lucky=0,3", "--ending=never"]
)
def test_a_wrong_house_rule_is_refused_in_the_language_asked_for(capsys, flag):
    assert main(["simulate", flag, "--language=fr"]) == 2
    assert ", et non " in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("setting", [None, "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"])
def test_no_display_gets_one_clear_line_and_saves_no_game(home, tmp_path, setting):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in unset}
    env |= {setting: str(tmp_path)} if setting else {}
    command = [sys.executable, "-m", "supertrash", "play"]
    done = subprocess.run(
        command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=PATIENCE
    )
    (line,) = done.stderr.splitlines()
    assert line.startswith("supertrash: Could not open a window")
    assert line.endswith("there is no display") or setting == "SDL_VIDEODRIVER"
    assert (done.returncode, done.stdout, home.exists()) == (1, "", False)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Mary\xa0Jo", "Mary\xa0Jo"),
        (
            "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
            "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627",
        ),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("A\x1b[2J\x9b\x07\r\n\u2028\u202eB", "A[2JB"),
    ],
)
def test_history_keeps_all_of_a_name_that_a_terminal_would_not_obey(home, capsys, name, shown):
    seats = tuple(Seat(animal, name=name) for animal in list(Animal)[:2])
    with closing(Store(home)) as store:
        saved_game(store, Seating(seats), moves=999)
    assert main(["history"]) == 0
    assert capsys.readouterr().out.endswith(f"({shown})\n")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_path_need_not_be_utf8_and_cannot_command_the_terminal(games, opened, capsys):
    path = os.fsdecode(b"caf\xe9\x1b[2J.json")
    assert main(["export", "1", path]) == 0
    assert capsys.readouterr().out == "Wrote game 1 to caf??[2J.json.\n"
    assert main(["check", path]) == main([path]) == 0
    assert isinstance(opened[0], TableScene)
    capsys.readouterr()
    for command in ["check", f"no-{path}"], ["history", path], ["export", "1", f"no-{path}/a"]:
        assert main(command) in (1, 2)
        assert complaint(capsys).isprintable()


def test_an_unexpected_exception_is_logged_and_not_shown(home, monkeypatch, capsys):
    monkeypatch.setattr(reports, "history", lambda *_, **__: 1 / 0)
    assert main(["history"]) == 1
    assert complaint(capsys).endswith(str(home / "crash.log"))
    assert "ZeroDivisionError" in (home / "crash.log").read_text("utf-8")


def test_a_crash_log_that_cannot_be_written_is_not_promised(home, monkeypatch, capsys):
    home.write_text("in the way")
    monkeypatch.setattr(reports, "history", lambda *_, **__: 1 / 0)
    assert main(["history"]) == 1
    assert complaint(capsys).endswith("Something went wrong: division by zero")


def test_having_no_data_folder_gets_one_line(monkeypatch, capsys):
    monkeypatch.setattr(cli, "data_folder", Mock(side_effect=RuntimeError("no home")))
    assert main(["history"]) == 1
    assert "no home" in complaint(capsys)


@pytest.mark.parametrize(
    ("command", "status", "shown"),
    [
        ("check missing.json", 1, "no such file"),
        ("play --mode expert", 2, "expert"),
        ("history", 0, "No games yet"),
        ("simulate --seats easy,easy --games 1", 0, "easy"),
        ("--version", 0, __version__),
        ("--help", 0, "simulate"),
    ],
)
def test_with_no_console_a_message_box_speaks(monkeypatch, command, status, shown):
    boxes = []
    with monkeypatch.context() as patch:
        patch.setattr(pygame.display, "message_box", lambda _, text: boxes.append(text))
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        try:
            ended = main(command.split())
        except SystemExit as stop:
            ended = stop.code
    assert (ended, len(boxes)) == (status, 1)
    assert shown in boxes[0]


@pytest.mark.skipif(sys.platform == "win32", reason="there a double click gives no stream at all")
@pytest.mark.parametrize(
    ("arguments", "errors_to", "boxes_shown"),
    [([], os.devnull, 1), (["play"], os.devnull, 0), ([], "log.txt", 0)],
)
def test_a_failed_double_click_is_shown_when_nobody_reads_its_errors(
    monkeypatch, tmp_path, arguments, errors_to, boxes_shown
):
    def no_window(*_, **__):
        raise pygame.error("the screen is unplugged")

    boxes = []
    with (tmp_path / errors_to).open("w") as errors, monkeypatch.context() as patch:
        patch.setattr(pygame.display, "message_box", lambda _, text: boxes.append(text))
        patch.setattr(pygame, "Window", no_window)
        patch.setattr(sys, "stderr", errors)
        assert main(arguments) == 1
    assert boxes == ["Could not open a window: the screen is unplugged"] * boxes_shown


def test_commands_with_no_window_never_import_pygame(game_file):
    commands = [
        ["history"],
        ["export", "1", str(game_file)],
        ["check", str(game_file)],
        ["simulate", "--seats", "easy,easy", "--games", "1"],
        ["replay", "missing.json"],
        ["dance"],
    ]
    script = (
        "import sys; from supertrash.cli import main;"
        f"print([main(command) for command in {commands!r}], 'pygame' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.splitlines()[-1] == "[0, 0, 0, 0, 1, 2] False"
