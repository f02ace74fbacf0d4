"""A child's journey."""

from supertrash.model.progress import Progress
from supertrash.play.journey import JOURNEY, STOPS
from supertrash.play.progress import current_child
from supertrash.scenes import routes


def screens(app):
    app.services.go_home(routes.Travellers(setting_out=True))
    yield "travellers"
    app.services.go_home(routes.Lesson("basics"))
    yield "lesson"
    who = current_child(app.store).player
    for place, stops in JOURNEY.items():
        done = frozenset(stop.id for stop in STOPS[: STOPS.index(stops[-1])])
        app.store.credit(who, Progress(done, done - {"porch"}))
        app.services.go_home(routes.Journey())
        yield f"journey-{place}"
