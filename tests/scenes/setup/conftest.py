import pytest

from supertrash.model.seats import Animal
from supertrash.scenes.setup.lineup import saved_seating


@pytest.fixture
def family(driver):
    """Three known players, the first two of whom are the same animal in the same coat."""
    people = ("Zoë", Animal.POSSUM), ("Sam", Animal.POSSUM), ("Dad", Animal.GOAT)
    return [driver.app.store.add_player(*each) for each in people]


@pytest.fixture
def clicks(driver):
    """Clicks controls and players' faces, undrawn, and returns the table that is then set."""

    def click(*keys):
        with driver.undrawn():
            for key in keys:
                driver.click(("player", key.id) if hasattr(key, "seat") else key)
        return saved_seating(driver.services)

    return click


@pytest.fixture
def grown_up(driver, clicks):
    """Answers the grown-up's check."""
    return lambda: clicks(*str(driver.scene.sum.answer), "confirm")
