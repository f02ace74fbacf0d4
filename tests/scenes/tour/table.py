"""The table."""

from supertrash.game import Game
from supertrash.game.cards import Mode
from supertrash.game.stacking import stacked_game
from supertrash.model.history import Record
from supertrash.model.skills import Skill
from supertrash.play.match import first_game, next_game
from supertrash.scenes import routes
from supertrash.scenes.table.layout import BIN, fanned, slot
from tests.game.playing import TEN, play
from tests.scenes.table.sitting import Sitting, seating, stacked
from tests.scenes.tour.sample import family, played


def screens(app):
    seated = family(app, 5)
    round_one = played(first_game(app.store, family(app, 2, wins=3, countdown=True), seed=4))
    app.services.open_game(next_game(app.store, round_one))
    yield "countdown"
    app.router.push(routes.Shout(seated.seats[0], seated.seats[1:], "", lambda _: None))
    app.router.top.update(2)
    yield "shout"


def others(driver):
    app = driver.app
    Sitting.at(driver, stacked("dumpster", discard="G6", moves="draw")).click(fanned(1))
    yield "dumpster"
    Sitting.at(driver, stacked("R1", mine="trash", moves="draw, place 1"))
    yield "shout button"
    for skill in Skill.ORDER, Skill.DOTS:
        game = play(stacked_game("standard", [TEN, TEN], draw="B7", lucky=[2, 0]), "draw")
        table = Sitting.at(driver, game, seat={"skill": skill})
        yield f"a question of {skill}"
    table.click(slot(0, 2), BIN)
    table.click(slot(0, 3))
    yield "the working and the answer"
    for seats in range(2, 6):
        game = Game.new(seats=seats, seed=1)
        while not (game.state.aside and game.state.hand in ("recycle", "dumpster", "compost")):
            legal = [str(move) for move in game.legal_moves()]
            game.play(next(each for each in ("incinerate", "draw", "discard") if each in legal))
        Sitting.at(driver, game)
        yield f"action cards, {seats} seats"
        app.router.push(routes.WatchReplay(Record(seating("human " * seats), game.events)))
        driver.scene.control("timeline").on_change(5)
        yield f"replay, {seats} seats"


def tables(app):
    """Opens each in turn, and yields its name."""
    for seats, mode in zip(
        range(2, 6), ("standard", "learner", "standard", "advanced"), strict=True
    ):
        log = first_game(app.store, family(app, seats, Mode(mode)), seed=seats)
        app.services.open_game(played(log, 11 * seats))
        yield f"table-{seats}-{mode}"
