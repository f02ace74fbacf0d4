"""A child's journey."""

from supertrash.model.progress import Progress
from supertrash.model.seating import Seating
from supertrash.model.skills import Skill
from supertrash.play.journey import BOSS, JOURNEY, STOPS, stop_named
from supertrash.play.progress import current_child
from supertrash.scenes import routes
from supertrash.scenes.cast.rivals import rival_seat
from tests.scenes.tour.sample import step_up


def screens(app):
    app.services.go_home(routes.Travellers(setting_out=True))
    yield "travellers"
    app.services.go_home(routes.PlayLesson("basics"))
    yield "lesson"
    who = current_child(app.store).player
    for place, stops in JOURNEY.items():
        done = frozenset(stop.id for stop in STOPS[: STOPS.index(stops[-1])])
        app.store.credit(who, Progress(done, done - {"porch"}))
        app.services.go_home(routes.Journey())
        yield f"journey-{place}"


def others(driver):
    step_up(driver.app.store, current_child(driver.app.store).player, Skill.MAKE_TEN)
    driver.services.go_home(routes.Journey())
    driver.wait(1, dt=1)
    yield "step-up"
    for stop in stop_named("washing-line"), BOSS:
        seats = current_child(driver.app.store), *map(rival_seat, stop.rivals)
        driver.services.start_game(Seating(seats, stop.mode, rules=stop.rules, stop=stop.id))
        driver.wait(9, dt=1.5)
        yield f"meeting-{stop.id}"
