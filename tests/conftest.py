import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"


@pytest.fixture(autouse=True)
def _undo_what_an_app_sets(monkeypatch):
    from supertrash.play import naming
    from supertrash.words.languages import set_language

    monkeypatch.setattr(naming, "can_write", naming.can_write)
    yield
    set_language("en")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data folder of the test's own, so that no test touches real saved games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SUPERTRASH_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _untimed_saving(monkeypatch):
    """The store waits for a busy test machine, retries at once, and spares the disk its syncs."""
    from supertrash.storage import repairs, saver
    from supertrash.storage.sqlite import connections

    monkeypatch.setattr(saver, "PATIENCE_SECONDS", 20)
    monkeypatch.setattr(saver, "LATE_SECONDS", 20)
    monkeypatch.setattr(saver, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(repairs, "BRIEF_SECONDS", 20)
    monkeypatch.setattr(connections, "SYNCHRONOUS", "OFF")


@pytest.fixture
def driver(home):
    """The app at its title screen. Whatever it then says or plays must be a real clip."""
    from supertrash.locate import asset
    from supertrash.words.speech import spoken_lines
    from tests.driver import Driver

    driver = Driver(home)
    yield driver
    driver.close()
    assert not {line.message for line in driver.audio.lines} - set(spoken_lines())
    assert set(driver.audio.sounds) <= {path.stem for path in asset("sounds").iterdir()}


@pytest.fixture
def no_system_fonts(monkeypatch):
    from supertrash.stage import lines, system_fonts

    monkeypatch.setattr(system_fonts, "font_for", lambda letters: None)
    monkeypatch.setattr(lines, "_runs", lines._runs.__wrapped__)
    monkeypatch.setattr(lines, "width", lines.width.__wrapped__)
