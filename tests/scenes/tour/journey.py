"""A child's journey."""

from supertrash.model.progress import Progress
from supertrash.play.journey import STOPS
from supertrash.play.puzzles.library import puzzles
from supertrash.scenes import routes
from tests.scenes.tour.sample import family


def screens(app):
    app.services.open_lesson(0)
    yield "lesson"
    app.services.go_home(routes.Medal(1, family(app, 2).seats[0]))
    yield "medal"
    done = frozenset(stop.id for stop in STOPS[:11])
    app.store.credit(None, Progress(done, done - {"porch"}, {puzzles()[1].id: 1}))
    app.services.go_home(routes.Journey())
    yield "journey"
    app.router.push(routes.Meeting("fire-station"))
    yield "meeting"
