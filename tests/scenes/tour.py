"""The ways to every screen of the game, for the tests of them all and the review sheets."""

import importlib
import pkgutil

from msgspec.structs import replace

from supertrash import locate, scenes
from supertrash.bots import make_bot
from supertrash.game import Game
from supertrash.game.cards import Mode
from supertrash.model.places import Place
from supertrash.model.progress import Progress
from supertrash.model.records import Record
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Help, Level, Seat
from supertrash.play.album import REWARDS
from supertrash.play.host import Host
from supertrash.play.journey import STOPS
from supertrash.play.match import first_game, next_game
from supertrash.play.puzzles.library import puzzles
from supertrash.scenes import routes
from supertrash.scenes.help.howto_pages import PAGES
from supertrash.scenes.table.places import fanned
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.actions import Action, Device
from supertrash.stage.router import Route
from supertrash.stage.scene import Person
from supertrash.words import devices, history
from tests.play.puzzling import puzzle
from tests.scenes.table.sitting import Sitting, seating, stacked

NAMES = ("Zoë", "Dad")
PATHS = (
    ("seating", ("seat", 0), "team-up"),
    ("seating", ("seat", 0), "help"),
    ("seating", ("seat", 1)),
    ("seating", "tables", "grown-ups", "first"),
    ("seating", "grown-ups", "more"),
    ("grown-ups", "players", "new"),
    (
        "grown-ups",
        "settings",
    ),
    (
        "grown-ups",
        "about",
    ),
    ("grown-ups", "how-to-play", *(("page", index) for index in range(1, len(PAGES)))),
)
"""The ids of the controls to press, from the title."""
PLAIN = [
    route
    for route in Route.__subclasses__()
    if not route.__struct_fields__ and route is not routes.Title
]
"""The routes that take no arguments."""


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


def collector():
    """Some of everything, all of it presented already."""
    return Progress(
        deeds={"game": 7, "win": 3, "chain-3": 4, "chain-7": 1, "bin-trash": 6, "lucky-draw": 2},
        awards={"chain": 3, "win": 1, "trash": 12, "kind": 1},
        found={1: 12, 2: 9, 3: 7, 6: 2, 9: 1},
        missed={2: 1, 6: 5, 7: 2, 9: 4},
        shown=frozenset(REWARDS),
    )


def tables(app):
    """Opens each in turn, and yields its name."""
    for seats, mode in zip(
        range(2, 6), ("standard", "learner", "standard", "advanced"), strict=True
    ):
        log = first_game(app.store, family(app, seats, Mode(mode)), seed=seats)
        app.services.open_game(played(log, 11 * seats))
        yield f"table-{seats}-{mode}"


def menus(app):
    """Opens each in turn, and yields its name."""
    app.services.go_home()
    yield "title-first-launch"
    seated = family(app, 5)
    app.services.change_settings(seating=seated, tutorial_offered=True)
    won = played(first_game(app.store, seated, seed=3))
    app.services.open_game(won)
    yield "results"
    app.router.top.control("race").activate()
    yield "race"
    app.router.push(routes.DeckCheck(won.events, seated.seats))
    yield "check-the-deck"
    app.router.push(routes.Replay(Record(seated, won.events)))
    app.router.top.control("timeline").on_change(40)
    yield "replay"
    round_one = played(first_game(app.store, family(app, 2, wins=3, countdown=True), seed=4))
    app.services.open_game(round_one)
    yield "standings"
    app.services.open_game(next_game(app.store, round_one))
    yield "countdown"
    app.router.top.control("menu").activate()
    yield "pause"
    app.router.top.control(("seat", 0)).activate()
    yield "hand-over"
    app.router.push(routes.TurnLog(won.events, seated.seats))
    yield "turn-log"
    app.services.go_home()
    yield "title"
    app.router.push(routes.Unfinished([first_game(app.store, family(app, n)) for n in (2, 5)]))
    yield "unfinished"
    app.services.open_lesson(0)
    yield "lesson"
    deep = max(puzzles(), key=lambda each: (len(each.discard), each.grade))
    app.services.go_home(routes.Puzzle(deep, seated.seats[0], Place.PARK, print))
    yield "puzzle"
    app.store.remove_player(app.store.add_player("Gran", Animal.GOAT).id)
    app.router.push(routes.Shout(seated.seats[0], seated.seats[1:], "", lambda: None))
    app.router.top.update(2)
    yield "shout"
    app.services.go_home(routes.Medal(1, seated.seats[0]))
    yield "medal"
    done = frozenset(stop.id for stop in STOPS[:11])
    app.store.credit(None, Progress(done, done - {"porch"}, {puzzles()[1].id: 1}))
    app.services.go_home(routes.Journey())
    yield "journey"
    app.router.push(routes.Meeting("fire-station"))
    yield "meeting"
    app.store.credit(None, collector())
    for route in PLAIN:
        app.services.go_home(route())
        yield route.__name__.lower()
    app.services.go_home(routes.Album())
    app.router.top.turn_to(app.router.top.pages)
    yield "awards"
    app.router.push(routes.Presents([routes.Gift(None, list(REWARDS)[:6])]))
    yield "presents"
    app.services.go_home(routes.SeatEditor(0))
    yield "seat"
    app.router.top.control("help").activate()
    yield "helping"
    app.services.go_home(routes.SeatEditor(0))
    app.router.top.control("team-up").activate()
    yield "team-up"
    app.services.go_home(routes.GrownUpGate(history.ASK_DELETE_ALL, print))
    yield "grown-ups"
    people = [Person(n, NAMES[n], "icons/person") for n in range(len(NAMES))]
    app.services.go_home(routes.Controllers(people))
    yield "controllers"
    app.services.go_home(routes.Remap(), routes.NewBinding(Action.HINT, Device.KEYBOARD))
    yield "new-key"
    app.services.go_home(routes.LetterBoard(devices.LETTERS, NAMES[0], 12, print))
    yield "letter-board"
    app.services.go_home(routes.Oops(app.folder / "crash.log"))
    yield "oops"
    app.services.go_home(routes.Repairing(lambda: 0.4))
    yield "repairing"


def bundle_a_licence(folder, monkeypatch):
    """As a packaged build does. Without one, the screens that show them cannot be reached."""
    (folder / "licences").mkdir()
    (folder / "licences" / "Example.txt").write_text("Anyone may use this.\n\n" * 40)
    monkeypatch.setattr(locate, "asset", folder.joinpath)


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
    seated = Seating((players[0].seat, *bots[:4]), wins=10, countdown=True)
    app.services.change_settings(seating=seated)
    first_game(app.store, replace(seated, seats=seated.seats[:3]))


def along(app, *paths):
    """Follows each path from the title, and yields the page that each press leads to."""
    for path in paths:
        app.services.go_home()
        for id in path:
            app.router.top.control(id).activate()
            yield app.router.top


def menu_pages(app):
    """Opens each page of `PATHS` in turn, and yields it undrawn."""
    app.services.go_home()
    yield app.router.top
    yield from along(app, *PATHS)
    app.router.push(routes.GrownUpGate(history.ASK_DELETE, print))
    yield app.router.top


def other_screens(driver):
    """The screens and states that the review sheets leave out."""
    app = driver.app
    licence = "grown-ups", "about", "licences", ("licence", "Example")
    for page in along(app, PATHS[0], ("grown-ups", "players", "new"), licence):
        yield page.name
    app.services.go_home(routes.History())
    next(each for each in driver.scene.controls if each.says == history.EXPORT).activate()
    yield "exported"
    app.services.go_home(routes.Dialog(history.GONE))
    yield "dialog"
    Sitting.at(driver, stacked("dumpster", discard="G6", moves="draw")).click(fanned(1))
    yield "dumpster"
    Sitting.at(driver, stacked("R1", mine="trash", moves="draw, place 1"))
    yield "shout button"
    hopeless = puzzle("R2 R1 trash R4 R5", hand="R4", theirs="R1 R2 R3 R4 trash")
    app.services.go_home(routes.Puzzle(hopeless, Seat(Animal.RAT), Place.PARK, print))
    driver.wait_until(lambda: driver.scene.control("step-back"))
    yield "dead end"
    for seats in range(2, 6):
        game = Game.new(seats=seats, seed=1)
        while not (game.state.aside and game.state.hand in ("recycle", "dumpster", "compost")):
            legal = [str(move) for move in game.legal_moves()]
            game.play(next(each for each in ("incinerate", "draw", "discard") if each in legal))
        Sitting.at(driver, game)
        yield f"action cards, {seats} seats"
        app.router.push(routes.Replay(Record(seating("human " * seats), game.events)))
        driver.scene.control("timeline").on_change(5)
        yield f"replay, {seats} seats"
