"""The family and the games that the tour shows."""

from msgspec.structs import replace

from supertrash.bots import make_bot
from supertrash.game.cards import Mode
from supertrash.model.learning import Answer, Verdict
from supertrash.model.progress import Progress
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Help, Level, Seat
from supertrash.model.skills import questions
from supertrash.play.album import BY_ID
from supertrash.play.host import Host
from supertrash.play.match import first_game
from tests.storage.batching import in_one_write

NAMES = ("Zoë", "Dad")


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


@in_one_write()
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
        shown=frozenset(BY_ID),
    )


def pupil(store, who, skill, misses=3):
    """They are growing at `skill`, and lately some cards were missed and one needed help."""
    store.change_learner(who, lambda each: each.growing(skill))
    verdicts = [Verdict.RIGHT] * (19 - misses) + [Verdict.HELPED] + [Verdict.MISSED] * misses
    for index, verdict in enumerate(verdicts):
        store.credit(who, Progress.of(Answer(questions(skill, index % 10 + 1)[-1], verdict)))


def step_up(store, who, skill):
    store.change_learner(who, lambda each: replace(each.growing(skill), to_celebrate=skill))


def crowd(app):
    """Five seats, more players than fit on a page, and a game to continue."""
    players = [app.store.add_player(f"Sam {count}", Animal.RAT) for count in range(13)]
    bots = [Seat(animal, Level.HARD) for animal in Animal if animal is not Animal.RAT]
    seated = Seating((players[0].seat, *bots[:4]), wins=10, countdown=True)
    app.services.change_settings(seating=seated)
    played(first_game(app.store, replace(seated, seats=seated.seats[:3])), 1)


def along(app, *paths):
    """Follows each path from the title, and yields the page that each press leads to."""
    for path in paths:
        app.services.go_home()
        for id in path:
            app.router.top.control(id).activate()
            yield app.router.top
