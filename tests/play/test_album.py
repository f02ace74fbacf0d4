"""Every sticker and prize is earned by playing, and by nothing less than its deed."""

import itertools
from contextlib import closing

import pytest
from msgspec.structs import replace

from supertrash.bots import make_bot
from supertrash.game import Game
from supertrash.game.cards import Mode
from supertrash.game.house import house_of
from supertrash.game.moves import parse_move
from supertrash.game.rules import Ending, Rules
from supertrash.locate import asset
from supertrash.model.progress import Progress, earnings
from supertrash.model.seating import Seating, Standings
from supertrash.model.seats import WEARABLES, Animal, Back, JourneyPlace, Level, Seat
from supertrash.model.skills import LADDER
from supertrash.play import album, progress
from supertrash.play.journey import JOURNEY, STOPS, GameStop, LessonStop
from supertrash.play.lessons import LESSONS, LessonHost
from supertrash.play.puzzles.host import PuzzleHost
from supertrash.play.puzzles.library import puzzles_of
from supertrash.scenes.cast.costume import RIVALS
from supertrash.scenes.cast.rivals import rival_seat
from supertrash.storage.store import Store

CHILD, FRIEND = Seat(Animal.RACCOON), Seat(Animal.RAT)
EASY, MEDIUM, HARD = (Seat(Animal.GOAT, level) for level in Level)
SHORT = Rules(numbers=5)


def played(seating, seed):
    seats, house = len(seating.seats), house_of(seating.rules)
    game, bot = Game.new(seating.mode, seats, 0, seed, house=house), make_bot("medium", seed)
    while game.legal_moves():
        game.play(bot.choose(game.view()))
    return game


def play(store, seating, seed=1, previous=None):
    dealt, *events = played(seating, seed).events
    log = store.begin(seating, dealt, previous)
    log.append(events)
    return log


def win(store, seating, previous=None):
    seed = next(seed for seed in itertools.count() if played(seating, seed).state.winner == 0)
    return play(store, seating, seed, previous)


def solve(store, puzzle):
    host = PuzzleHost(puzzle, CHILD)
    for move in (*puzzle.solution, "call"):
        host.play(parse_move(move))
    assert host.is_over
    progress.credit_puzzle(store, None, puzzle, host.view.history)


def learn(store, lesson):
    host = LessonHost(lesson, CHILD)
    while not host.is_over:
        host.play(host.open_moves[0])
    progress.credit_lesson(store, None, lesson.id, host.played)


def travel(store, stops=STOPS):
    for stop in stops:
        if isinstance(stop, GameStop):
            seats = (CHILD, *map(rival_seat, stop.rivals))
            play(store, Seating(seats, stop.mode, rules=stop.rules, stop=stop.id))
            continue
        learn(store, stop.lesson) if isinstance(stop, LessonStop) else solve(store, stop.puzzle)
        progress.credit_stop(store, None, stop.id)


@pytest.fixture(scope="module")
def career(tmp_path_factory):
    """What one child is presented with after each thing that they do."""
    store, new = Store(tmp_path_factory.mktemp("album")), {}

    def after(name):
        new[name] = set(album.take_new(store, None))

    after("nothing")
    win(store, Seating((CHILD, EASY), Mode.LEARNER, rules=SHORT))
    after("learner")
    win(store, Seating((CHILD, MEDIUM), rules=SHORT))
    after("standard")
    win(store, Seating((CHILD, HARD), Mode.ADVANCED, rules=SHORT))
    after("advanced")
    match = Seating((CHILD, EASY), wins=2, rules=SHORT)
    first = win(store, match)
    after("round")
    win(store, match, first)
    after("match")
    play(store, Seating((CHILD.joined_by(FRIEND), EASY), rules=SHORT))
    after("team")
    play(store, Seating((CHILD, *[EASY] * 4), rules=SHORT))
    after("five")
    play(store, Seating((CHILD, EASY), rules=replace(SHORT, ending=Ending.EVERYONE)))
    after("everyone")
    solve(store, puzzles_of(1)[0])
    after("puzzle")
    for puzzle in puzzles_of(5):
        solve(store, puzzle)
    after("puzzles")
    travel(store)
    after("journey")
    for seed in range(20):
        play(store, Seating((CHILD, EASY)), seed)
    after("more")
    for skill in LADDER[1:]:
        store.credit(None, Progress(reached=frozenset([skill])))
        after(skill)
    after("again")
    yield new
    store.close()


@pytest.mark.parametrize("name", [each.id for each in album.STICKERS if not each.is_award])
def test_each_is_earned_by_play_and_presented_once(career, name):
    assert sum(name in new for new in career.values()) == 1


@pytest.mark.parametrize(
    ("after", "names"),
    [
        ("learner", "first-game first-win win-learner beat-easy"),
        ("standard", "win-standard beat-medium"),
        ("advanced", "win-advanced beat-hard"),
        ("match", "match-won"),
        ("team", "team-game"),
        ("five", "five-seats"),
        ("everyone", "everyone-finished"),
        ("puzzle", "first-puzzle"),
        ("puzzles", "ten-puzzles top-grade-puzzle chain-10"),
        (
            "journey",
            "lesson-basics journey-done all-lessons lucky-draw ten-games tidy-park tidy-works",
        ),
        ("more", "fifty-games"),
    ],
)
def test_none_comes_before_its_deed(career, after, names):
    assert career[after] >= set(names.split())
    assert career["nothing"] == career["again"] == set()


def test_the_first_two_places_give_no_award_and_under_half_of_the_stickers(tmp_path):
    with closing(Store(tmp_path)) as store:
        travel(store, (*JOURNEY[JourneyPlace.YARD], *JOURNEY[JourneyPlace.PARK]))
        done = store.progress(None)
    assert not done.awards
    assert len(album.earned(done)) <= len(album.in_album(done)) / 2


def test_each_lesson_has_a_sticker_of_its_own():
    earned = [album.earned(Progress(lessons=frozenset([each.id]))) for each in LESSONS]
    assert len({sticker.id for (sticker,) in earned}) == len(LESSONS)


def test_a_loser_earns_no_win():
    seating = Seating((CHILD, EASY), rules=SHORT)
    games = (played(seating, seed) for seed in itertools.count())
    game = next(each for each in games if each.state.winner)
    deeds = earnings(game.events, seating.seats, Standings(seating, (1,)))[None].deeds
    assert "game" in deeds
    assert not [deed for deed in deeds if deed.startswith(("win", "beat", "match"))]


def test_every_drawing_is_a_sticker():
    drawn = {path.stem for path in asset("art/stickers").iterdir()}
    assert {sticker.id for sticker in album.STICKERS} == drawn


def test_everything_to_choose_has_one_deed_but_what_all_start_with():
    prizes = [each.prize for each in album.STICKERS if each.prize]
    worn = {each for rival in RIVALS.values() for each in WEARABLES if rival.wearing(each) == rival}
    wardrobe = [each for each in WEARABLES if each in prizes or each not in worn]
    free = [prize for prize in (*wardrobe, *Back, *JourneyPlace) if prize not in album.PRIZES]
    assert sorted([*prizes, *free]) == sorted([*wardrobe, *Back, *JourneyPlace])
    assert free == [CHILD.back, CHILD.place]
