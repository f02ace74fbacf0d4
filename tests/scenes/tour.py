"""The ways to every screen of the game, for the tests of them all and the review sheets."""

import importlib
import pkgutil

from msgspec.structs import replace

from supertrash import scenes
from supertrash.bots import make_bot
from supertrash.game import Game
from supertrash.game.cards import Mode
from supertrash.model.records import Record
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Help, Level, Seat
from supertrash.play.host import Host
from supertrash.play.lessons import LESSONS
from supertrash.play.match import first_game, next_game
from supertrash.scenes.help import licences
from supertrash.scenes.help.about import About
from supertrash.scenes.help.howto import HowToPlay
from supertrash.scenes.help.howto_pages import PAGES
from supertrash.scenes.help.lessons import LessonMenu
from supertrash.scenes.history import History
from supertrash.scenes.history.scoreboard import Scoreboard
from supertrash.scenes.history.turn_log import TurnLog
from supertrash.scenes.oops import Oops
from supertrash.scenes.results.deck_check import DeckCheck
from supertrash.scenes.settings import SettingsScreen
from supertrash.scenes.setup import lineup
from supertrash.scenes.setup.first_turn import FirstTurn
from supertrash.scenes.setup.more_choices import MoreChoices
from supertrash.scenes.setup.players import Players
from supertrash.scenes.setup.seat_editor import SeatEditor
from supertrash.scenes.setup.seating import SeatingScreen
from supertrash.scenes.table.places import fanned
from supertrash.scenes.table.teaching import open_lesson
from supertrash.scenes.widgets.dialog import Dialog
from supertrash.scenes.widgets.grownups import GrownUpGate
from supertrash.scenes.widgets.screen import Screen
from supertrash.words import history, table
from tests.driver import control_of
from tests.scenes.table.sitting import Sitting, seating, stacked

NAMES = ("Zoë", "Dad")
ROUTES = (
    ("seating", ("seat", 0), "name", "new"),
    ("seating", ("seat", 1)),
    ("seating", "first"),
    ("seating", "more"),
    ("Players", "new"),
    ("Settings",),
    ("About",),
    ("How to play", *(("page", index) for index in range(1, len(PAGES)))),
)
"""The keys of the controls to press, from the title."""


def family(app, seats, mode=Mode.STANDARD, **match):
    animals = list(Animal)
    known = {player.name: player for player in app.store.players()}
    players = [
        known.get(name) or app.store.add_player(name, animal)
        for name, animal in zip(NAMES, animals, strict=False)
    ]
    people = [Seat(each.animal, None, each.name, each.id, Help.AT_ONCE) for each in players]
    bots = [Seat(animal, level) for animal, level in zip(animals[2:], Level, strict=False)]
    return Seating(tuple([*people, *bots][:seats]), mode, **match)


def played(log, moves=None):
    """Plays `log` to its end, or until a person holds a card after `moves` moves."""
    host, bot = Host(log), make_bot("medium", 1)
    while not host.is_over:
        if moves and host.moves_made >= moves and host.awaits_person and host.view.hand:
            break
        host.play(bot.choose(host.view))
    return log


def tables(app):
    """Opens each in turn, and yields its name."""
    for seats, mode in zip(
        range(2, 6), ("standard", "learner", "standard", "advanced"), strict=True
    ):
        log = first_game(app.store, family(app, seats, Mode(mode)), seed=seats)
        app.open_game(played(log, 11 * seats))
        yield f"table-{seats}-{mode}"


def menus(app):
    """Opens each in turn, and yields its name."""
    app.go_home()
    yield "title-first-launch"
    seated = family(app, 5)
    app.change_settings(seating=seated, tutorial_offered=True)
    won = played(first_game(app.store, seated, seed=3))
    app.open_game(won)
    yield "results"
    app.push(DeckCheck(app, won.events, seated.seats))
    yield "check-the-deck"
    app.open_replay(Record(seated, won.events))
    app.director.scene.seek(40)
    yield "replay"
    round_one = played(first_game(app.store, family(app, 2, wins=3, countdown=True), seed=4))
    app.open_game(round_one)
    yield "standings"
    app.open_game(next_game(app.store, round_one))
    yield "countdown"
    app.director.scene.control(table.MENU).activate()
    yield "pause"
    app.push(TurnLog(app, won.events, seated.seats))
    yield "turn-log"
    app.go_home()
    yield "title"
    open_lesson(app, LESSONS[0])
    yield "lesson"
    plain = SeatingScreen, FirstTurn, MoreChoices, Players, SettingsScreen, LessonMenu, HowToPlay
    for screen in (*plain, Scoreboard, History, About):
        app.go_home(screen(app))
        yield screen.__name__.lower()
    app.go_home(SeatEditor(app, seated.seats[0], print))
    yield "seat"
    app.go_home(GrownUpGate(app, history.ASK_DELETE_ALL, print))
    yield "grown-ups"
    app.go_home(Oops(app, app.folder / "crash.log"))
    yield "oops"


def bundle_a_licence(folder, monkeypatch):
    """As a packaged build does. Without one, the screens that show them cannot be reached."""
    (folder / "licences").mkdir()
    (folder / "licences" / "Example.txt").write_text("Anyone may use this.\n\n" * 40)
    monkeypatch.setattr(licences, "asset", folder.joinpath)


def screen_classes():
    """Found by looking, so that a new screen cannot be left out of the tests of them all."""
    for found in pkgutil.walk_packages(scenes.__path__, f"{scenes.__name__}."):
        importlib.import_module(found.name)

    def leaves(kind):
        children = [each for each in kind.__subclasses__() if each.__module__.startswith("super")]
        return {leaf for child in children for leaf in leaves(child)} or {kind}

    return leaves(Screen)


def crowd(app):
    """Five seats, more players than fit on a page, and a game to continue."""
    players = [app.store.add_player(f"Sam {count}", Animal.RAT) for count in range(13)]
    bots = [Seat(animal, Level.HARD) for animal in Animal if animal is not Animal.RAT]
    seated = Seating((lineup.seat_for(players[0]), *bots[:4]), wins=10, countdown=True)
    app.change_settings(seating=seated)
    first_game(app.store, replace(seated, seats=seated.seats[:3]))


def along(app, *routes):
    """Follows each route from the title, and yields the page that each press leads to."""
    for route in routes:
        app.go_home()
        for key in route:
            control_of(app.director.scene, key).activate()
            yield app.director.scene


def menu_pages(app):
    """Opens each page of `ROUTES` in turn, and yields it undrawn."""
    app.go_home()
    yield app.director.scene
    yield from along(app, *ROUTES)
    app.push(GrownUpGate(app, history.ASK_DELETE, print))
    yield app.director.scene


def other_screens(driver):
    """The screens and states that the review sheets leave out."""
    app = driver.app
    for page in along(app, ROUTES[0], ("About", "Licences", "Example")):
        yield page.name
    app.go_home(History(app))
    next(each for each in driver.scene.controls if each.says == history.EXPORT).activate()
    yield "exported"
    app.go_home(Dialog(app, history.GONE))
    yield "dialog"
    Sitting.at(driver, stacked("dumpster", discard="G6", moves="draw")).click(fanned(1))
    yield "dumpster"
    Sitting.at(driver, stacked("R1", mine="trash", moves="draw, place 1"))
    yield "shout"
    for seats in range(2, 6):
        game = Game.new(seats=seats, seed=1)
        while not (game.state.aside and game.state.hand in ("recycle", "dumpster", "compost")):
            legal = [str(move) for move in game.legal_moves()]
            game.play(next(each for each in ("incinerate", "draw", "discard") if each in legal))
        Sitting.at(driver, game)
        yield f"action cards, {seats} seats"
        app.open_replay(Record(seating("human " * seats), game.events))
        driver.scene.seek(5)
        yield f"replay, {seats} seats"
