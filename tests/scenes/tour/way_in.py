"""The title and setting up."""

from supertrash.play.match import first_game
from supertrash.scenes import routes
from tests.scenes.tour.sample import along, family


def screens(app):
    app.services.go_home()
    yield "title-first-launch"
    seated = family(app, 5)
    app.services.change_settings(seating=seated, tutorial_offered=True)
    app.services.open_game(first_game(app.store, family(app, 2), seed=4))
    app.router.top.control("menu").activate()
    yield "pause"
    app.router.top.control(("seat", 0)).activate()
    yield "hand-over"
    app.services.go_home()
    yield "title"
    app.router.push(routes.Unfinished([first_game(app.store, family(app, n)) for n in (2, 5)]))
    yield "unfinished"
    app.services.go_home(routes.SeatEditor(0))
    yield "seat"
    app.router.top.control("help").activate()
    yield "helping"
    app.services.go_home(routes.SeatEditor(0))
    app.router.top.control("team-up").activate()
    yield "team-up"


def others(driver):
    for page in along(driver.app, ("seating", ("seat", 0), "team-up")):
        yield page.name
    driver.app.services.go_home(routes.Players())
    driver.scene.control("new").activate()
    yield "new player"


def pages(app):
    app.services.go_home()
    yield app.router.top
    yield from along(
        app,
        ("seating", ("seat", 0), "team-up"),
        ("seating", ("seat", 0), "help"),
        ("seating", ("seat", 1)),
        ("seating", "tables", "grown-ups", "first"),
        ("seating", "grown-ups", "more"),
        ("grown-ups", "players", "new"),
    )
