"""The puzzles."""

from supertrash.model.places import Place
from supertrash.model.seats import Animal, Seat
from supertrash.play.puzzles.library import puzzles
from supertrash.scenes import routes
from tests.play.puzzling import puzzle
from tests.scenes.tour.sample import family


def screens(app):
    deep = max(puzzles(), key=lambda each: (len(each.discard), each.grade))
    app.services.go_home(routes.Puzzle(deep, family(app, 2).seats[0], Place.PARK, print))
    yield "puzzle"


def others(driver):
    app = driver.app
    hopeless = puzzle("R2 R1 trash R4 R5", hand="R4", theirs="R1 R2 R3 R4 trash")
    app.services.go_home(routes.Puzzle(hopeless, Seat(Animal.RAT), Place.PARK, print))
    driver.wait_until(lambda: driver.scene.control("step-back"))
    yield "dead end"
