"""The journey's stops, in order. Their ids are stored with a player's progress, and never change.

Games and puzzles use only the action cards whose lessons have come before them.
"""

import random
from dataclasses import dataclass
from itertools import takewhile

from supertrash.game.cards import RULEBOOK_ACTIONS, Mode
from supertrash.game.events import Dealt
from supertrash.game.rules import Rules
from supertrash.model.places import Place
from supertrash.model.progress import Progress, Who
from supertrash.model.rivals import Rival
from supertrash.play.lessons import LESSONS, Lesson, lesson_named
from supertrash.play.puzzles.library import puzzles
from supertrash.play.puzzles.puzzle import Puzzle
from supertrash.storage.gamelog import GameLog
from supertrash.storage.store import Store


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

_UNFINISHED = 12
"""How many unfinished games are looked through for a stop's."""
_TEACHING_ORDER = [lesson.id for lesson in LESSONS if lesson.id in RULEBOOK_ACTIONS]


def _game(
    name: str, *rivals: Rival, cards: int, numbers: int, lucky: int, mode: Mode = Mode.STANDARD
) -> GameStop:
    """A game with the first `cards` action cards to be taught, and lucky draws for seat 0."""
    draws = (lucky, *[0] * len(rivals)) if lucky else ()
    if not cards:
        return GameStop(name, Mode.LEARNER, Rules(numbers=numbers, lucky=draws), rivals)
    without = tuple(card for card in RULEBOOK_ACTIONS if card not in _TEACHING_ORDER[:cards])
    return GameStop(name, mode, Rules(without=without, numbers=numbers, lucky=draws), rivals)


def _advanced(name: str, *rivals: Rival, numbers: int, lucky: int) -> GameStop:
    cards = len(_TEACHING_ORDER)
    return _game(name, *rivals, cards=cards, numbers=numbers, lucky=lucky, mode=Mode.ADVANCED)


def _lesson(name: str) -> LessonStop:
    return LessonStop(f"lesson-{name}", lesson_named(name))


JOURNEY: dict[Place, tuple[Stop, ...]] = {
    Place.YARD: (
        _lesson("basics"),
        _game("hammock", Rival.SLEEPYHEAD, cards=0, numbers=5, lucky=2),
        _game("porch", Rival.GRANNY, cards=0, numbers=5, lucky=2),
        _game("washing-line", Rival.SLEEPYHEAD, Rival.GRANNY, cards=0, numbers=6, lucky=2),
        _lesson("compost"),
        _game("vegetable-patch", Rival.GARDENER, cards=1, numbers=5, lucky=2),
        PuzzleStop("shed", "5b3b2d4eae"),
        _game("garden-gate", Rival.GARDENER, cards=1, numbers=7, lucky=2),
    ),
    Place.PARK: (
        _lesson("dumpster"),
        _game("pond", Rival.DIVER, cards=2, numbers=6, lucky=2),
        PuzzleStop("sandpit", "f8dd272680"),
        _game("bench", Rival.HOARDER, cards=2, numbers=7, lucky=2),
        _lesson("recycle"),
        _game("seesaw", Rival.SWAPPER, cards=3, numbers=6, lucky=2),
        PuzzleStop("maze", "749adb9045"),
        _game("picnic", Rival.SWAPPER, Rival.SLEEPYHEAD, cards=3, numbers=7, lucky=2),
    ),
    Place.BEACH: (
        _lesson("incinerator"),
        _game("campfire", Rival.FIRE_WARDEN, cards=4, numbers=7, lucky=2),
        PuzzleStop("rock-pool", "df9a489e6e"),
        _game("pier", Rival.DIVER, cards=4, numbers=8, lucky=2),
        _lesson("landfill"),
        _game("dunes", Rival.TRUCKER, cards=5, numbers=7, lucky=2),
        PuzzleStop("sandcastle", "7c737c7206"),
        _game("lighthouse", Rival.COPYCAT, cards=5, numbers=8, lucky=2),
    ),
    Place.STREET: (
        _game("bus-stop", Rival.SLEEPYHEAD, cards=5, numbers=10, lucky=0),
        PuzzleStop("crossing", "9842ef5fff"),
        _game("market", Rival.SWAPPER, cards=5, numbers=10, lucky=1),
        _game("junk-shop", Rival.HOARDER, cards=5, numbers=10, lucky=2),
        PuzzleStop("alley", "87950eb5b9"),
        _game("fire-station", Rival.FIRE_WARDEN, Rival.COPYCAT, cards=5, numbers=8, lucky=2),
        PuzzleStop("roadworks", "55cdedc906"),
        _game("depot", Rival.TRUCKER, cards=5, numbers=10, lucky=1),
    ),
    Place.WORKS: (
        _lesson("advanced"),
        _advanced("greenhouse", Rival.GARDENER, numbers=5, lucky=2),
        PuzzleStop("conveyor", "327a91e41f"),
        _advanced("bottle-bank", Rival.DIVER, numbers=6, lucky=2),
        _game("loading-bay", Rival.BOSS, Rival.GRANNY, cards=5, numbers=8, lucky=2),
        _advanced("sorting-room", Rival.COPYCAT, numbers=6, lucky=2),
        PuzzleStop("control-room", "2a16fff32d"),
        _advanced("office", Rival.BOSS, numbers=6, lucky=2),
    ),
}
STOPS: tuple[Stop, ...] = tuple(stop for stops in JOURNEY.values() for stop in stops)

CHOSEN_SEEDS: dict[str, tuple[int, ...]] = {}
"""Deals in which a sensible child never draws more than three useless cards running."""


def stop_named(id: str) -> Stop | None:
    return next((stop for stop in STOPS if stop.id == id), None)


def place_of(stop: Stop) -> Place:
    return next(place for place, stops in JOURNEY.items() if stop in stops)


def open_stops(progress: Progress) -> tuple[Stop, ...]:
    """Up to the first game or lesson that is not finished. A puzzle holds nobody up."""
    behind = takewhile(lambda stop: stop.id in progress.stops or type(stop) is PuzzleStop, STOPS)
    return STOPS[: len(list(behind)) + 1]


def next_stop(progress: Progress, tried: Stop | None = None) -> Stop:
    """The one after the furthest that was finished, or after a puzzle that was `tried`.

    At the end of the journey it is the first whose star is still to win, or else the last.
    """
    stops, tried = open_stops(progress), tried if isinstance(tried, PuzzleStop) else None
    passed = (
        index for index, stop in enumerate(stops) if stop.id in progress.stops or stop is tried
    )
    ahead = stops[max(passed, default=-1) + 1 :]
    starless = (stop for stop in stops if stop.id not in progress.stops_won)
    return ahead[0] if ahead else next(starless, stops[-1])


def chosen_seed(stop_id: str, previous: GameLog | None = None) -> int | None:
    """One of the stop's chosen deals, but not that of `previous`. None if any shuffle will do."""
    dealt = previous.events[0] if previous else None
    last = dealt.seed if isinstance(dealt, Dealt) else None
    seeds = [seed for seed in CHOSEN_SEEDS.get(stop_id, ()) if seed != last]
    return random.choice(seeds) if seeds else None


def unfinished_game(store: Store, stop: GameStop, who: Who) -> GameLog | None:
    """The game that `who` began at `stop` and has yet to finish."""
    logs = (log for log in store.unfinished(_UNFINISHED) if log.seating.stop == stop.id)
    return next((log for log in logs if log.seating.seats[0].player == who), None)
