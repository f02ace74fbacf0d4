"""The journey's stops, in order. Their ids are stored with a player's progress, and never change.

Games and puzzles use only the action cards whose lessons have come before them. Only a lesson
changes the mode or the deck, and the child always has two lucky draws.
"""

import random
from dataclasses import dataclass, replace
from itertools import takewhile

from supertrash.game.cards import ACTIONS, Mode
from supertrash.game.events import Dealt
from supertrash.game.rules import MAX_LUCKY, Rules
from supertrash.model.progress import Deed, Progress
from supertrash.model.seats import JourneyPlace, Rival
from supertrash.play.lessons import LESSONS, Lesson, lesson_named
from supertrash.play.puzzles.library import puzzles
from supertrash.play.puzzles.puzzle import Puzzle
from supertrash.storage.gamelog import GameLog


@dataclass(frozen=True, eq=False)
class GameStop:
    """A game on the journey. The player has seat 0 and begins; the rivals follow in order."""

    id: str
    mode: Mode
    rules: Rules
    rivals: tuple[Rival, ...]


@dataclass(frozen=True, eq=False)
class PuzzleStop:
    id: str
    puzzle_id: str

    @property
    def puzzle(self) -> Puzzle:
        return next(each for each in puzzles() if each.id == self.puzzle_id)


@dataclass(frozen=True, eq=False)
class LessonStop:
    id: str
    lesson: Lesson


Stop = GameStop | PuzzleStop | LessonStop

_TEACHING_ORDER = [lesson.id for lesson in LESSONS if lesson.id in ACTIONS]


def _game(name: str, *rivals: Rival, cards: int, numbers: int) -> GameStop:
    """A game with the first `cards` action cards to be taught."""
    without = tuple(card for card in ACTIONS if card not in _TEACHING_ORDER[:cards])
    lucky = MAX_LUCKY, *[0] * len(rivals)
    rules = Rules(without=without if cards else (), numbers=numbers, lucky=lucky)
    return GameStop(name, Mode.STANDARD if cards else Mode.LEARNER, rules, rivals)


def _advanced(name: str, *rivals: Rival, numbers: int) -> GameStop:
    stop = _game(name, *rivals, cards=len(_TEACHING_ORDER), numbers=numbers)
    return replace(stop, mode=Mode.ADVANCED)


def _lesson(name: str) -> LessonStop:
    return LessonStop(f"lesson-{name}", lesson_named(name))


JOURNEY: dict[JourneyPlace, tuple[Stop, ...]] = {
    JourneyPlace.YARD: (
        _lesson("basics"),
        _game("hammock", Rival.SLEEPYHEAD, cards=0, numbers=5),
        _game("porch", Rival.GRANNY, cards=0, numbers=5),
        _game("washing-line", Rival.SLEEPYHEAD, Rival.GRANNY, cards=0, numbers=6),
        _lesson("compost"),
        _game("vegetable-patch", Rival.GARDENER, cards=1, numbers=5),
        PuzzleStop("shed", "5b3b2d4eae"),
        _game("garden-gate", Rival.GARDENER, cards=1, numbers=7),
    ),
    JourneyPlace.PARK: (
        _lesson("dumpster"),
        _game("pond", Rival.DIVER, cards=2, numbers=6),
        PuzzleStop("sandpit", "f8dd272680"),
        _game("bench", Rival.HOARDER, cards=2, numbers=7),
        _lesson("recycle"),
        _game("seesaw", Rival.SWAPPER, cards=3, numbers=6),
        PuzzleStop("maze", "749adb9045"),
        _game("picnic", Rival.SWAPPER, Rival.SLEEPYHEAD, cards=3, numbers=7),
    ),
    JourneyPlace.BEACH: (
        _lesson("incinerator"),
        _game("campfire", Rival.FIRE_WARDEN, cards=4, numbers=7),
        PuzzleStop("rock-pool", "df9a489e6e"),
        _game("pier", Rival.DIVER, cards=4, numbers=8),
        _lesson("landfill"),
        _game("dunes", Rival.TRUCKER, cards=5, numbers=7),
        PuzzleStop("sandcastle", "7c737c7206"),
        _game("lighthouse", Rival.COPYCAT, cards=5, numbers=8),
    ),
    JourneyPlace.STREET: (
        _game("bus-stop", Rival.SLEEPYHEAD, cards=5, numbers=10),
        PuzzleStop("crossing", "9842ef5fff"),
        _game("market", Rival.SWAPPER, cards=5, numbers=10),
        _game("junk-shop", Rival.HOARDER, cards=5, numbers=10),
        PuzzleStop("alley", "87950eb5b9"),
        _game("fire-station", Rival.FIRE_WARDEN, Rival.COPYCAT, cards=5, numbers=8),
        PuzzleStop("roadworks", "55cdedc906"),
        _game("depot", Rival.TRUCKER, cards=5, numbers=10),
    ),
    JourneyPlace.WORKS: (
        _lesson("advanced"),
        _advanced("greenhouse", Rival.GARDENER, numbers=5),
        PuzzleStop("conveyor", "327a91e41f"),
        _advanced("bottle-bank", Rival.DIVER, numbers=6),
        _advanced("loading-bay", Rival.BOSS, Rival.GRANNY, numbers=5),
        _advanced("sorting-room", Rival.COPYCAT, numbers=6),
        PuzzleStop("control-room", "2a16fff32d"),
        _advanced("office", Rival.BOSS, numbers=6),
    ),
}
STOPS: tuple[Stop, ...] = tuple(stop for stops in JOURNEY.values() for stop in stops)
BOSS = STOPS[-1]
_ENCORES = {f"encore-{place}": place for place in JourneyPlace}
"""The ids of the games that follow a finished journey, and where each is played."""

CHOSEN_SEEDS: dict[str, tuple[int, ...]] = {
    "hammock": (510, 525, 532, 559, 561, 568, 577, 580, 589, 590, 606, 608),
    "porch": (1000, 1003, 1005, 1015, 1016, 1021, 1023, 1028, 1034, 1035, 1037, 1038),
    "washing-line": (1506, 1510, 1514, 1519, 1520, 1538, 1539, 1559, 1577, 1592, 1598, 1604),
    "vegetable-patch": (2641, 2660, 2668, 2698, 2743, 2764, 2842, 2884, 2917, 3032, 3062, 3079),
    "garden-gate": (3779, 3781, 3821, 3885, 4022, 4332, 4570, 4693, 4696, 4910, 4923, 4982),
    "pond": (4505, 4510, 4566, 4584, 4622, 4639, 4660, 4669, 4732, 4753, 4759, 4813),
    "bench": (5521, 5535, 5550, 5582, 5592, 5603, 5630, 5648, 5649, 5663, 5675, 5689),
    "seesaw": (20178, 21421, 22065, 22551, 23429, 23705, 24416, 26911, 31640, 34051, 34912, 36877),
    "picnic": (7871, 7997, 8240, 8291, 8367, 8524, 8881, 8917, 9018, 9185, 9342, 9418),
}
"""Deals in which a sensible child never draws more than three useless cards running.

They depend on the stop's rules and rivals. `tests/bench/journey.py` finds them afresh.
"""


def _encore(id: str, *rivals: Rival) -> GameStop:
    return _game(id, *rivals, cards=len(_TEACHING_ORDER), numbers=10)


def stop_named(id: str) -> Stop | None:
    """An encore's rivals change, so it is returned without them."""
    return _encore(id) if id in _ENCORES else next((stop for stop in STOPS if stop.id == id), None)


def place_of(stop: Stop) -> JourneyPlace:
    return _ENCORES.get(stop.id) or next(place for place in JOURNEY if stop in JOURNEY[place])


def _next_encore(progress: Progress) -> GameStop:
    """Places and rivals rotate with the number of games played. Every third game has two rivals."""
    played, ids = progress.deeds.get(Deed.GAME, 0), list(_ENCORES)
    lap, turn = divmod(played, len(Rival))
    rivals = random.Random(lap).sample(list(Rival), len(Rival))
    second = [rivals[turn - len(Rival) // 2]] if played % 3 == 0 else []
    return _encore(ids[played % len(ids)], rivals[turn], *second)


def _reached(progress: Progress) -> tuple[Stop, ...]:
    """The stops up to the first unfinished game or lesson. Puzzles can be skipped."""
    behind = takewhile(lambda stop: stop.id in progress.stops or type(stop) is PuzzleStop, STOPS)
    return STOPS[: len(list(behind)) + 1]


def open_stops(progress: Progress) -> tuple[Stop, ...]:
    """The stops that the child has reached, and any later one that they have finished."""
    reached = _reached(progress)
    return tuple(stop for stop in STOPS if stop in reached or stop.id in progress.stops)


def next_stop(progress: Progress, tried: Stop | None = None) -> Stop:
    """The stop that Play opens: the one after `tried`, or else after the furthest finished.

    At the end it is the Boss until that game is won, and from then on an encore.
    """
    if BOSS.id in progress.stops_won:
        return _next_encore(progress)
    if tried and tried in STOPS[:-1] and STOPS[STOPS.index(tried) + 1] in open_stops(progress):
        return STOPS[STOPS.index(tried) + 1]
    stops = _reached(progress)
    passed = (index for index, stop in enumerate(stops) if stop.id in progress.stops)
    ahead = stops[max(passed, default=-1) + 1 :]
    return ahead[0] if ahead else BOSS


def lesson_due(stop: Stop, progress: Progress) -> LessonStop | None:
    """The first lesson before `stop` that the child has missed. It is played in its place."""
    before = takewhile(lambda each: each is not stop, STOPS)
    earlier = (each for each in before if isinstance(each, LessonStop))
    missed = (each for each in earlier if each.id not in progress.stops)
    return next((each for each in missed if each.lesson.id not in progress.lessons), None)


def chosen_seed(stop_id: str, previous: GameLog | None = None) -> int | None:
    """One of the stop's chosen deals, but not that of `previous`. None if any shuffle will do."""
    dealt = previous.events[0] if previous else None
    last = dealt.seed if isinstance(dealt, Dealt) else None
    seeds = [seed for seed in CHOSEN_SEEDS.get(stop_id, ()) if seed != last]
    return random.choice(seeds) if seeds else None
