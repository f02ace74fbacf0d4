import pytest

from tests.devices import Pad


@pytest.fixture
def plug_in(driver, monkeypatch):
    """Plugs in another controller each time that it is called."""
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")  # No window has the focus.
    driver.services.input.controllers.open()
    pads = []
    yield lambda **kind: pads.append(Pad(driver, **kind)) or pads[-1]
    for pad in pads:
        pad.unplug()


@pytest.fixture(autouse=True)
def undrawn(driver):
    with driver.undrawn():
        yield
