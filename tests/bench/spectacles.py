"""The animations other than moves. A generator starts each, and yields how long it lasts."""

from supertrash.model.progress import Progress
from supertrash.model.seats import JourneyPlace
from supertrash.model.skills import Skill
from supertrash.play.album import BY_ID, STICKERS, earned
from supertrash.play.journey import JOURNEY, STOPS, GameStop
from supertrash.scenes import routes
from supertrash.scenes.table.layout import slot
from tests.scenes import tour
from tests.scenes.table.sitting import Sitting, stacked
from tests.scenes.tour.sample import step_up


def _finish(driver, stops, *, shown=frozenset(BY_ID)):
    done = frozenset(stop.id for stop in stops)
    driver.app.store.credit(None, Progress(stops=done, shown=shown))


def title(driver):
    yield 6


def tidying(driver):
    """In each place, with the walk to the next stop."""
    for stops in JOURNEY.values():
        _finish(driver, STOPS[: STOPS.index(stops[3]) + 1])
        driver.services.go_home(routes.Journey(stops[3].id))
        yield 4


def walking(driver):
    """The pointing hand, and then the fastest walk: a dash along a whole path."""
    _finish(driver, STOPS[: len(JOURNEY[JourneyPlace.YARD]) - 1])
    driver.services.go_home(routes.Journey())
    yield 3
    driver.click(("stop", STOPS[0].id), pause=0)
    yield 1


def meeting(driver):
    """Each one, from the map. The first is watched until its rival has spoken."""
    games = [stop for stop in STOPS if isinstance(stop, GameStop)]
    for stop in games:
        _finish(driver, STOPS[: STOPS.index(stop)])
        driver.services.go_home(routes.Journey())
        driver.wait(1)
        driver.click("onward", pause=0)
        yield 6 if stop is games[0] else 1


def ending(driver):
    driver.services.go_home(routes.JourneyEnd())
    yield 7


def stickers(driver):
    """As many as a pile holds drop on it, on the map."""
    _finish(driver, STOPS, shown=frozenset())
    driver.services.go_home(routes.Journey(STOPS[3].id))
    assert driver.control("new-stickers")
    yield 6


def new_stickers(driver):
    """Many at once, in the album."""
    driver.app.store.credit(None, tour.collector())
    new = tuple(sticker.id for sticker in earned(tour.collector()))
    driver.services.go_home(routes.Album(((None, new),)))
    yield 3


def album(driver):
    driver.app.store.credit(None, tour.collector())
    driver.services.go_home(routes.Album())
    yield 1
    driver.click(("sticker", STICKERS[0].id), pause=0)
    yield 2.2
    driver.click("next-page", pause=0)
    yield 1


def bottle(driver):
    driver.services.go_home(routes.FirstTurn(tour.family(driver.app, 5)))
    driver.click("spin", pause=0)
    yield 3


def working(driver):
    """The longest of each kind, and then the right answer."""
    for skill in Skill.DOTS, Skill.TAKE_AWAYS, Skill.OVER_TEN, Skill.TIMES:
        table = Sitting.at(driver, stacked("B9", moves="draw"), seat={"skill": skill})
        table.tap(slot(0, 1))
        yield 7.5
        table.tap(slot(0, 9))
        yield 1.5


def new_card(driver):
    step_up(driver.app.store, None, Skill.SUMS)
    _finish(driver, STOPS[:1])
    driver.services.go_home(routes.Journey())
    yield 6


SPECTACLES = {
    each.__name__: each
    for each in (
        *(title, bottle, working, new_card),
        *(tidying, walking, meeting, ending, stickers, new_stickers, album),
    )
}
