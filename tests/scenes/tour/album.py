"""A child's album."""

from supertrash.play.album import REWARDS
from supertrash.scenes import routes
from tests.scenes.tour.sample import collector


def screens(app):
    app.store.credit(None, collector())
    app.services.go_home(routes.Album())
    app.router.top.turn_to(app.router.top.pages)
    yield "awards"
    app.router.push(routes.Presents([routes.Gift(None, list(REWARDS)[:6])]))
    yield "presents"
