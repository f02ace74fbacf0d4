"""A child's album."""

from supertrash.scenes import routes
from tests.scenes.tour.sample import collector


def screens(app):
    app.store.credit(None, collector())
    app.services.go_home(routes.Album())
    yield "album"
    app.router.top.turn_to(app.router.top.pages)
    yield "awards"
