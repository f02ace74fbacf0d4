"""The title, setting up, a person's card and the table's menu."""

from msgspec.structs import replace

from supertrash.model.progress import Progress
from supertrash.model.seating import ReadyTable, at_table
from supertrash.model.seats import Rival
from supertrash.model.skills import Skill
from supertrash.play.match import first_game
from supertrash.scenes import routes
from tests.scenes.tour.sample import along, family, played, pupil


def screens(app):
    def press(*ids):
        for id in ids:
            app.router.top.control(id).activate()

    app.services.go_home()
    yield "title-first-launch"
    seated = family(app, 5, wins=3)
    app.services.change_settings(seating=seated)
    zoe, dad, *bots = seated.seats
    team = replace(seated, seats=(replace(zoe, lucky=2).joined_by(dad), *bots))
    for seating in family(app, 2), at_table(team, ReadyTable.GENTLE):
        log = played(first_game(app.store, seating, seed=4), moves=20)
    app.services.open_game(log)
    press("menu")
    yield "pause"
    press(("seat", 0))
    yield "card-of-a-team"
    press("team-up")
    yield "team-up"
    app.services.go_home()
    yield "title"
    pupil(app.store, zoe.player, Skill.SUMS)
    press("seating", ("seat", 0))
    yield "card"
    press(("skill", Skill.TIMES))
    yield "card-with-a-chosen-skill"
    press("grow")
    app.store.credit(None, Progress(rivals=frozenset(Rival)))
    press("ok", ("seat", 2))
    yield "card-of-a-bot"
    press("ok", "new")
    yield "new-player"
    app.services.go_home(routes.FirstTurn(seated))
    yield "first-turn"


def pages(app):
    app.services.go_home()
    yield app.router.top
    yield from along(
        app,
        ("seating", ("seat", 0), "team-up"),
        ("seating", ("seat", 0)),
        ("seating", ("seat", 1)),
        ("seating", "new"),
        ("seating", "game"),
    )
    app.services.go_home(routes.FirstTurn(family(app, 5)))
    yield app.router.top
