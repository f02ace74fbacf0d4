"""pip installs the game outside the checkout. The git install is of the last commit."""

import subprocess
import sys

import pytest

from recipe.project import ASSETS
from tests.shipped import ROOT, assert_opens_title_and_table, files_in

pytestmark = [pytest.mark.shipping, pytest.mark.skipif(sys.platform != "linux", reason="uses Xvfb")]


def from_wheel(pip, folder):
    pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    pip("install", *folder.glob("supertrash-*.whl"))


def from_git(pip, _folder):
    pip("install", f"git+{ROOT.as_uri()}")


@pytest.mark.parametrize("install", [from_wheel, from_git])
def test_an_installed_game_plays_with_its_own_assets(install, tmp_path, home):
    venv = tmp_path / "venv"
    subprocess.run([sys.executable, "-m", "venv", venv], check=True)
    install(lambda *arguments: subprocess.run([venv / "bin/pip", *arguments], check=True), tmp_path)

    (site,) = venv.glob("lib/*/site-packages")
    shipped = sorted(path.name for path in (site / "supertrash/_assets").iterdir())
    assert shipped == ["art", "languages", "music", "puzzles", "sounds", "voice"]
    for source, target in ASSETS.items():
        assert files_in(site / target) == files_in(ROOT / source)
    assert_opens_title_and_table(venv / "bin/supertrash", tmp_path, home)
