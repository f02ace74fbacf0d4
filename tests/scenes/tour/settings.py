"""Settings, devices and bedtime."""

from supertrash.scenes import routes
from supertrash.stage.input import Action, Device
from supertrash.stage.ui import Person
from supertrash.words import access, menus
from tests.scenes.tour.sample import NAMES


def screens(app):
    app.services.go_home(routes.GrownUpGate(menus.ASK_VOICE_OFF, print))
    yield "grown-ups"
    people = [Person(n, NAMES[n], "icons/person") for n in range(len(NAMES))]
    app.services.go_home(routes.ClaimControllers(people))
    yield "controllers"
    app.services.go_home(routes.EditControls())
    app.router.top.control((Action.CONFIRM, Device.KEYBOARD)).activate()
    yield "new-key"
    app.services.go_home(routes.LetterBoard(access.LETTERS, NAMES[0], 12, print))
    yield "letter-board"


def pages(app):
    app.services.go_home(routes.GrownUpGate(access.ASK_CONTROLS, print))
    yield app.router.top
