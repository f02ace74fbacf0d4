import os
import tempfile
from pathlib import Path

import hypothesis
import pytest
from hypothesis.internal.conjecture import providers

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"
os.environ.setdefault("PYTHONHASHSEED", "0")  # For xdist's workers, and every other child.

hypothesis.settings.register_profile(
    "repeatable",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("repeatable")
# Or it would mix in constants from whichever modules earlier tests happen to have imported.
providers._get_local_constants = lambda: providers._local_constants


@pytest.fixture(scope="module", autouse=True)
def _no_luck_in_shared_fixtures():
    from tests.luck import no_luck

    with no_luck(seed=1):  # Not a test's seed, or it would be given the same ids again.
        yield


@pytest.fixture(autouse=True)
def _no_luck():
    from tests.luck import no_luck

    with no_luck(seed=0):
        yield


@pytest.fixture(scope="session", autouse=True)
def _display():
    """Art needs one open. It is there for every test, so that none depends on an earlier one."""
    import pygame

    pygame.display.init()
    pygame.display.set_mode((1, 1))


@pytest.fixture(scope="session", autouse=True)
def _shortcuts():
    from tests.shortcuts import shortcuts

    with shortcuts():
        yield


@pytest.fixture
def tmp_path(tmp_path_factory):
    """pytest's own lists every earlier test's folder to number the next, which adds up."""
    return Path(tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp()))


@pytest.fixture(autouse=True)
def _undo_what_an_app_sets(_no_luck):
    from supertrash.words.languages import set_language

    yield
    set_language("en")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data folder of the test's own, so that no test touches real saved games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SUPERTRASH_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def recorded_lines():
    from supertrash.words.speech import spoken_lines

    return set(spoken_lines())


@pytest.fixture
def driver(home, recorded_lines):
    """The app at its title screen. Whatever it then says or plays must be a real clip."""
    from supertrash.locate import asset
    from supertrash.words.speech import parts_of
    from tests.driver import Driver

    driver = Driver(home)
    yield driver
    driver.close()
    said = {part for line in driver.audio.lines for part in parts_of(line.message)}
    assert not said - recorded_lines
    assert set(driver.audio.sounds) <= {path.stem for path in asset("sounds").iterdir()}


@pytest.fixture
def no_system_fonts(monkeypatch):
    from supertrash.stage.draw import cache, fonts

    monkeypatch.setattr(cache, "_pictures", cache._Pictures((1280, 720)))
    monkeypatch.setattr(fonts, "font_for", lambda letters: None)
    monkeypatch.setattr(fonts, "_runs", fonts._runs.__wrapped__)
    monkeypatch.setattr(fonts, "width", fonts.width.__wrapped__)
