"""The animations away from the table. A generator starts each, and yields how long it lasts."""

from supertrash.model.places import Place
from supertrash.model.progress import Progress
from supertrash.play.album import REWARDS, STICKERS
from supertrash.play.journey import JOURNEY, STOPS, GameStop
from supertrash.play.progress import current_child
from supertrash.scenes import routes
from tests.scenes import tour


def _finish(driver, stops, *, shown=frozenset(REWARDS)):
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
    _finish(driver, STOPS[: len(JOURNEY[Place.YARD]) - 1])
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
        assert driver.control(("rival", stop.rivals[0]))
        yield 3 if stop is games[0] else 1


def ending(driver):
    driver.services.go_home(routes.JourneyEnd())
    yield 7


def stickers(driver):
    """As many as a pile holds drop on it, beside a lesson's medal."""
    _finish(driver, STOPS, shown=frozenset())
    driver.services.go_home(routes.Medal(0, current_child(driver.app.store)))
    assert driver.control("new-rewards")
    yield 6


def presents(driver):
    """The fewer they are, the larger. The more, the faster."""
    for count in 1, 6, len(REWARDS):
        driver.services.go_home(routes.Presents([routes.Gift(None, list(REWARDS)[:count])]))
        yield 1.5 if count == 1 else 3


def album(driver):
    driver.app.store.credit(None, tour.collector())
    driver.services.go_home(routes.Album())
    yield 1
    driver.click(("sticker", STICKERS[0].id), pause=0)
    yield 2.2
    driver.click("next-page", pause=0)
    yield 1


def dressing(driver):
    _finish(driver, STOPS)
    driver.services.go_home(routes.DressUp())
    driver.click(("shelf", 4))
    driver.click(("prize", Place.BEACH), pause=0)
    yield 2


def bottle(driver):
    driver.services.go_home(routes.FirstTurn())
    driver.click("spin", pause=0)
    yield 3


SPECTACLES = {
    each.__name__: each
    for each in (
        *(title, bottle),
        *(tidying, walking, meeting, ending, stickers, presents, album, dressing),
    )
}
