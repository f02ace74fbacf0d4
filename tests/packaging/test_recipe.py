"""The parts of the build that can be checked without building."""

import importlib.metadata
import io
import subprocess
import sys

import grimp
import pygame
import pytest
from packaging.requirements import Requirement
from PIL import Image

from recipe import command, icons, identity, licences, trim
from recipe.project import BUILD, REQUIREMENTS, ROOT, TITLE
from supertrash.words import names

IMPORT_THE_GAME_WITHOUT = """
import importlib, pathlib, sys
sys.modules.update(dict.fromkeys(set(sys.argv[1:]) - set(sys.modules)))
for file in pathlib.Path("supertrash").rglob("[!_]*.py"):
    importlib.import_module(".".join(file.with_suffix("").parts))
import pygame._sdl2.controller  # The game would go on without it, and say nothing.
"""


def test_the_game_needs_no_module_that_is_left_out_of_the_bundle():
    python = [sys.executable, "-c", IMPORT_THE_GAME_WITHOUT, *trim.EXCLUDED_MODULES]
    done = subprocess.run(python, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    # This also sees imports inside functions.
    graph = grimp.build_graph("supertrash", include_external_packages=True, cache_dir=None)
    assert not graph.modules & set(trim.EXCLUDED_MODULES)


def test_the_download_has_the_games_name():
    assert TITLE == names.GAME
    assert f"Name={TITLE}\n" in (BUILD / "SuperTrash.desktop").read_text()


@pytest.mark.parametrize(
    ("kind", "largest"),
    [("PNG", 256), ("ICO", 256), ("ICNS", 1024)],
)
def test_an_icon_can_be_read_by_another_program(kind, largest):
    icon = Image.open(io.BytesIO(icons.picture() if kind == "PNG" else icons.icon_file(kind)))
    icon.load()
    assert (icon.format, icon.size) == (kind, (largest, largest))
    assert icon.getpixel((0, 0))[3] == 0
    assert icon.getpixel((largest // 2, largest // 2))[3] == 255


@pytest.mark.parametrize(
    ("library", "owners"),
    [
        ("libSDL2-2-50d19f93.0.so.0.3200.10", ["SDL", "yuv2rgb"]),
        ("SDL2_ttf.dll", ["FreeType", "HarfBuzz", "SDL_ttf"]),
        ("libopusfile.0.dylib", ["opusfile"]),
        ("libz.1.3.1.zlib-ng.dylib", ["zlib"]),
        ("libzstd.so.1", []),
    ],
)
def test_a_library_is_known_by_its_file_name_on_any_system(library, owners):
    assert licences.owners(library) == owners


def test_the_licences_open_with_credits_sources_and_the_right_to_replace(monkeypatch):
    monkeypatch.setitem(licences._PACKAGES, "PyInstaller", licences._PACKAGES["msgspec"])
    texts = licences.texts(["SDL2_ttf", "jpeg", "fluidsynth", "sndfile", "xmp", "mpg123"])
    notices = " ".join(next(iter(texts.values())).split())
    assert "based in part on the work of the Independent JPEG Group" in notices
    assert "The FreeType Project (www.freetype.org)" in notices
    assert "You may replace" in notices
    for name in "pygame-ce", "FluidSynth", "libsndfile", "libxmp", "mpg123":
        assert f"{name}: https://" in notices
    assert "mpg123" not in licences.as_one_text(licences.texts([]))


def test_every_kept_lgpl_licence_has_a_source():
    kept = (BUILD / "licences").iterdir()
    under_lgpl = {path.stem for path in kept if "LGPL" in path.read_text("utf-8")}
    assert under_lgpl | {"pygame-ce", *licences.SAME_TEXT} == set(licences.LGPL_SOURCES)


@pytest.mark.parametrize(("machine", "kind"), [("arm64", "apple-silicon"), ("x86_64", "intel")])
def test_each_kind_of_mac_has_a_download_that_the_readme_names(machine, kind):
    name = identity.download_name("macos", machine)
    assert name == f"SuperTrash-macos-{kind}"
    for file in "README.md", ".github/workflows/ci.yml":
        assert f"{name}.zip" in (ROOT / file).read_text("utf-8")


def test_every_kept_licence_belongs_to_a_library():
    kept = {path.stem for path in (BUILD / "licences").iterdir()}
    assert kept - {"AccessKit-Rust"} == set(licences.LIBRARIES) - {"Python", *licences.SAME_TEXT}


@pytest.mark.parametrize(
    ("strings", "problems"),
    [
        (b"\0GLIBC_2.2.5\0GLIBC_2.28\0GLIBCXX_3.4.30\0", []),
        (b"\0GLIBC_2.9\0GLIBC_2.34\0", ["new.so needs glibc 2.34."]),
        (b"\0GLIBC_2.4\0GLIBC_ABI_DT_RELR\0", ["new.so needs glibc 2.36."]),
    ],
)
def test_one_binary_that_needs_a_new_glibc_spoils_a_release(strings, problems, tmp_path):
    old, new = tmp_path / "old.so", tmp_path / "new.so"
    old.write_bytes(b"\0GLIBC_2.17\0")
    new.write_bytes(strings)
    assert command.check_glibc([new, old]) == problems


def test_a_download_over_30_mb_is_a_problem(tmp_path):
    file = tmp_path / "SuperTrash"
    file.write_bytes(bytes(30_000_000))
    assert command.check_size(file) == []
    file.write_bytes(bytes(30_000_001))
    assert command.check_size(file) == ["SuperTrash is over 30 MB."]


@pytest.mark.skipif(sys.platform != "linux", reason="--wine is for Linux")
def test_a_missing_tool_gets_one_clear_line(tmp_path):
    env = {"PATH": "", "SUPERTRASH_BUILD_CACHE": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, BUILD / "package.py", "--wine"], env=env, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert done.stderr == "The build stopped: micromamba is not installed. See docs/building.md.\n"


def test_the_voices_are_credited():
    said = " ".join(licences._notices([]).split())
    assert [name for name in ("Piper", "Kokoro", "SIWIS", "CC BY 4.0") if name not in said] == []


def test_the_notices_of_accesskits_rust_packages_are_for_the_installed_release():
    notices = (BUILD / "licences/AccessKit-Rust.txt").read_text("utf-8")
    assert notices.startswith(f"AccessKit {importlib.metadata.version('accesskit')} ")


@pytest.mark.parametrize(
    ("system", "machine", "is_installed"),
    [("win32", "ARM64", False), ("win32", "AMD64", True), ("darwin", "arm64", True)],
)
def test_accesskit_is_asked_for_only_where_it_has_a_wheel(system, machine, is_installed):
    (accesskit,) = (each for each in map(Requirement, REQUIREMENTS) if each.name == "accesskit")
    computer = {"sys_platform": system, "platform_machine": machine}
    assert accesskit.marker.evaluate(computer) is is_installed


def test_pygame_reads_the_dock_icon_with_its_corners_clear():
    icon = pygame.image.load_basic(io.BytesIO(icons.picture(512, "bmp")))
    assert (icon.get_at((0, 0)).a, icon.get_at((256, 256)).a) == (0, 255)
