"""Dialogs and faults."""

from supertrash.scenes import routes
from supertrash.words import history


def screens(app):
    app.services.go_home(routes.Oops(app.folder / "crash.log"))
    yield "oops"
    app.services.go_home(routes.Repairing(lambda: 0.4))
    yield "repairing"


def others(driver):
    driver.app.services.go_home(routes.Dialog(history.GONE))
    yield "dialog"
