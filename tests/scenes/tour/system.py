"""Dialogs and faults."""

from unittest import mock

from supertrash.scenes import routes
from supertrash.words import family, storage


def screens(app):
    app.services.go_home(routes.Oops(app.folder / "crash.log"))
    yield "oops"
    app.services.go_home(routes.Repairing(lambda: 0.4))
    yield "repairing"


def others(driver):
    driver.app.services.go_home(routes.Dialog(family.GONE))
    yield "dialog"
    lost = [storage.UNSAVED_GAMES.format(count=2), storage.UNSAVED_PLAYERS]
    with mock.patch.object(driver.app.store, "unsaved", return_value=lost):
        driver.services.go_home()
        driver.services.quit()
        driver.wait(8, dt=1)
        yield "unsaved"
        driver.services.go_home()
