"""The built app, run from another folder with no Python on the PATH."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from zipfile import ZipFile

import grimp
import pytest

from recipe.project import ASSETS, VERSION
from supertrash.game import Game
from supertrash.model.history import Record
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Seat
from supertrash.scenes import routes
from supertrash.storage.gamefile import write_game
from tests.shipped import DIST, ROOT, assert_opens_title_and_table, executable, files_in
from tests.xdisplay import Display

pytestmark = pytest.mark.shipping
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses Xvfb")
NO_PYTHON = {"PATH": ""}


@pytest.fixture
def folder(tmp_path):
    path = tmp_path / "Zoë's games"
    path.mkdir()
    return path


@pytest.fixture
def run(folder):
    def run(*arguments):
        command, env = [executable(), *arguments], os.environ | NO_PYTHON
        return subprocess.run(
            command, cwd=folder, env=env, capture_output=True, text=True, timeout=120
        )

    return run


def asked_for():
    """The folders of assets that the game's code names, whatever pyproject.toml lists."""
    code = "".join(each.read_text("utf-8") for each in (ROOT / "supertrash").rglob("*.py"))
    named = {*re.findall(r'\basset\("(\w+)', code), *re.findall(r'"(\w+)/', code)}
    return named & {"licences", *(each.name for each in (ROOT / "assets").iterdir())}


def shipped_in(folder):
    """The files in a folder, with each archive counted as the folder that it stands for."""
    files = {each for each in files_in(folder) if each.suffix != ".zip"}
    for archive in folder.glob("*.zip"):
        with ZipFile(archive) as packed:
            files |= {Path(archive.stem, name) for name in packed.namelist()}
    return files


def test_it_knows_its_version(run):
    assert run("--version").stdout.strip() == VERSION


def test_simulate_shares_the_work_between_processes_and_agrees_with_the_source(run):
    arguments = ["simulate", "--seats=easy,medium", "--games=200", "--seed=3", "--json"]
    frozen = run(*arguments)
    source = subprocess.check_output([sys.executable, "-m", "supertrash", *arguments], cwd=ROOT)
    assert (frozen.returncode, frozen.stderr) == (0, "")
    assert json.loads(frozen.stdout) == json.loads(source)


def test_check_accepts_a_game_file_and_refuses_a_damaged_one(run, folder):
    game = Game.new("standard", seats=2, first=0, seed=7)
    game.play("draw")
    seating = Seating(tuple(Seat(animal) for animal in list(Animal)[:2]))
    write_game(folder / "good.json", Record(seating, game.events))
    (folder / "bad.json").write_text("{")

    assert run("check", "good.json").returncode == 0
    refused = run("check", "bad.json")
    assert refused.returncode == 1
    (line,) = refused.stderr.splitlines()
    assert "bad.json" in line


def test_history_lists_the_moves_that_bots_make_at_the_table(run, folder):
    assert json.loads(run("history", "--json").stdout) == []
    table = subprocess.Popen(
        [executable(), "play", "--seats=easy,hard"], cwd=folder, env=os.environ | NO_PYTHON
    )
    try:
        deadline = time.monotonic() + 90
        while not any(
            game["moves"] for game in json.loads(run("history", "--json").stdout or "[]")
        ):
            assert table.poll() is None
            assert time.monotonic() < deadline
    finally:
        if sys.platform == "win32":  # Where the launcher passes no signal on to the game.
            subprocess.run(["taskkill", "/f", "/t", "/pid", str(table.pid)], check=False)
        table.terminate()
        table.wait(30)


@pytest.mark.skipif(sys.platform == "darwin", reason="the app is a folder")
def test_it_is_at_most_30_mb():
    assert executable().stat().st_size <= 30_000_000


def test_it_holds_every_module_that_a_command_or_a_screen_can_import():
    graph = grimp.build_graph("supertrash", cache_dir=None)
    scenes = [each.scene for each in vars(routes).values() if hasattr(each, "scene")]
    starts = {"supertrash.cli", *(scene.partition(":")[0] for scene in scenes)}
    needed = starts.union(*map(graph.find_upstream_modules, starts))
    assert "supertrash.stage.reader.adapter" in needed  # It is imported inside a function.
    # The archive's index is not compressed, and gives each name after its length.
    program = executable().read_bytes()
    assert [name for name in needed if bytes([len(name)]) + name.encode() not in program] == []


@linux_only
def test_it_loads_the_parts_that_it_would_silently_go_without():
    wanted = "/accesskit/accesskit.", "/pygame/_sdl2/controller.", "/pygame/system."
    with Display() as display:
        app = display.launch([executable()])
        app.wait_for_title("Title")
        launcher, deadline = app.process.pid, time.monotonic() + 30
        (game,) = Path(f"/proc/{launcher}/task/{launcher}/children").read_text().split()
        maps = Path(f"/proc/{game}/maps")
        while missing := [part for part in wanted if part not in maps.read_text()]:
            assert time.monotonic() < deadline, missing
            time.sleep(0.05)


@linux_only
def test_it_opens_the_title_and_the_table(folder, home):
    assert_opens_title_and_table(executable(), folder, home, NO_PYTHON)


@linux_only
def test_it_unpacks_a_spoken_line_only_when_it_is_said(folder):
    with Display() as display:
        command = [executable(), "--language=es", "play"]
        display.launch(command, env={"TMPDIR": str(folder)}).wait_for_title(" - ")
        deadline = time.monotonic() + 120
        while not (clips := list(folder.glob("_MEI*/supertrash/_assets/voice/*/*.ogg"))):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        assert {clip.parent.name for clip in clips} == {"es"}


@linux_only
def test_it_unpacks_its_assets_and_licences_but_none_of_the_systems_libraries(folder):
    with Display() as display:
        display.launch([executable()], env={"TMPDIR": str(folder)}).wait_for_title(" - ")
        (bundle,) = folder.glob("_MEI*")
        for source, target in ASSETS.items():
            assert shipped_in(bundle / target) == files_in(ROOT / source)
        assert {each.name for each in (bundle / "supertrash/_assets").iterdir()} == asked_for()

        beside = (DIST / "SuperTrash-linux-licences.txt").read_text(encoding="utf-8")
        for name in "Python", "pygame-ce", "SDL", "FreeType", "msgspec", "Nunito", "PyInstaller":
            text = (bundle / f"supertrash/_assets/licences/{name}.txt").read_text(encoding="utf-8")
            assert len(text) > 500
            assert text in beside

        systems = ("libX", "libwayland", "libasound", "libpulse", "libGL", "libstdc++", "libz.")
        assert not [file for file in files_in(bundle) if file.name.startswith(systems)]
    assert not bundle.exists()
