"""Results, the family book and help."""

from supertrash.game.cards import Mode
from supertrash.game.rules import Ending, Rules
from supertrash.model.history import Record
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal
from supertrash.model.skills import Skill
from supertrash.play.match import first_game
from supertrash.scenes import routes
from tests.devices import pass_the_check
from tests.scenes.tour.sample import along, family, played, pupil

EVERY_RULE = Seating(
    mode=Mode.ADVANCED,
    wins=3,
    countdown=True,
    rules=Rules(numbers=6, lucky=(1, 0), ending=Ending.LAST_CHANCE),
)


def screens(app):
    seated = family(app, 5)
    won = played(first_game(app.store, seated, seed=3))
    app.services.open_game(won)
    yield "results"
    app.router.push(routes.WatchReplay(Record(seated, won.events)))
    app.router.top.control("timeline").on_change(40)
    yield "replay"
    round_one = played(first_game(app.store, family(app, 2, wins=3, countdown=True), seed=4))
    app.services.open_game(round_one)
    yield "standings"
    app.services.go_home(routes.HowToPlay())
    yield "how-to-play"
    pupil(app.store, seated.seats[1].player, Skill.OVER_TEN)
    for name in "Gran", "Grandpa":
        app.store.remove_player(app.store.add_player(name, Animal.GOAT).id)


def others(driver):
    app = driver.app
    for page in along(app, ("grown-ups", "about", ("licence", "Example"))):
        yield page.name
    yield from (f"how-to-play {page.page}" for page in _every_rule(app))
    app.services.go_home(routes.FamilyBook())
    driver.scene.control("export").activate()
    pass_the_check(driver)
    yield "exported"


def _every_rule(app):
    app.services.go_home(routes.HowToPlay(EVERY_RULE))
    for page in range(app.router.top.pages):
        app.router.top.turn_to(page)
        yield app.router.top


def pages(app):
    yield from along(app, *(("grown-ups", door) for door in ("family-book", "settings", "about")))
    yield from _every_rule(app)
