"""The puzzles."""

from supertrash.model.progress import Progress
from supertrash.play.puzzles.library import puzzles
from supertrash.scenes import routes
from tests.play.puzzling import puzzle


def screens(app):
    deep = max(puzzles(), key=lambda each: (len(each.discard), each.grade))
    app.services.go_home(routes.PlayPuzzle(deep))
    yield "puzzle"


def others(driver):
    app = driver.app
    app.services.go_home(routes.PlayPuzzle(puzzle("R2 R1 trash R4 R5", hand="R4")))
    driver.wait_until(lambda: driver.scene.control("undo").default)
    yield "dead end"
    app.store.credit(None, Progress(puzzles={each.id: 1 for each in puzzles() if not each.ideas}))
    app.services.go_home(routes.Puzzles())
    driver.wait_until(lambda: driver.scene.control("lesson"))
    yield "lesson first"
