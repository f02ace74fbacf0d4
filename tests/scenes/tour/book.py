"""Results, past games and help."""

from supertrash.model.records import Record
from supertrash.model.seats import Animal
from supertrash.play.match import first_game
from supertrash.scenes import routes
from supertrash.scenes.help.howto_pages import PAGES
from supertrash.words import history
from tests.scenes.tour.sample import along, family, played


def screens(app):
    seated = family(app, 5)
    won = played(first_game(app.store, seated, seed=3))
    app.services.open_game(won)
    yield "results"
    app.router.top.control("race").activate()
    yield "race"
    app.router.push(routes.DeckCheck(won.events, seated.seats))
    yield "check-the-deck"
    app.router.push(routes.Replay(Record(seated, won.events)))
    app.router.top.control("timeline").on_change(40)
    yield "replay"
    round_one = played(first_game(app.store, family(app, 2, wins=3, countdown=True), seed=4))
    app.services.open_game(round_one)
    yield "standings"
    app.router.push(routes.TurnLog(won.events, seated.seats))
    yield "turn-log"
    app.store.remove_player(app.store.add_player("Gran", Animal.GOAT).id)


def others(driver):
    app = driver.app
    for page in along(app, ("grown-ups", "about", "licences", ("licence", "Example"))):
        yield page.name
    app.services.go_home(routes.History())
    next(each for each in driver.scene.controls if each.says == history.EXPORT).activate()
    yield "exported"


def pages(app):
    pages = (("page", index) for index in range(1, len(PAGES)))
    yield from along(
        app, ("grown-ups", "settings"), ("grown-ups", "about"), ("grown-ups", "how-to-play", *pages)
    )
