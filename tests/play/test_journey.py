import random
from itertools import pairwise, takewhile

import pytest

from supertrash.bots.rivals import STYLES, RivalBot
from supertrash.game.cards import ACTIONS, Mode
from supertrash.game.house import checked_rules
from supertrash.model.progress import Progress
from supertrash.model.seats import JourneyPlace, Level, Rival
from supertrash.play.journey import (
    BOSS,
    CHOSEN_SEEDS,
    JOURNEY,
    STOPS,
    GameStop,
    LessonStop,
    PuzzleStop,
    lesson_due,
    next_stop,
    open_stops,
    place_of,
    stop_named,
)
from supertrash.play.lessons import LESSONS, LessonHost
from tests.bots.child import LONGEST_RUN, child, played, positions

GAMES = [stop for stop in STOPS if isinstance(stop, GameStop)]
EARLY_GAMES = [stop for stop in GAMES if place_of(stop) in (JourneyPlace.YARD, JourneyPlace.PARK)]
STORED_IDS = """
hammock porch lesson-basics washing-line lesson-compost vegetable-patch shed garden-gate
lesson-dumpster pond sandpit bench lesson-recycle seesaw maze picnic
lesson-incinerator campfire rock-pool pier lesson-landfill dunes sandcastle lighthouse
bus-stop crossing market junk-shop alley fire-station roadworks depot
lesson-advanced greenhouse conveyor bottle-bank loading-bay sorting-room control-room office
"""


def lessons_before(stop):
    earlier = takewhile(lambda each: each != stop, STOPS)
    return {each.lesson.id for each in earlier if isinstance(each, LessonStop)}


def test_there_are_five_places_of_eight_stops_and_no_stored_id_is_lost():
    assert list(JOURNEY) == list(JourneyPlace)
    assert {len(stops) for stops in JOURNEY.values()} == {8}
    assert sorted(stop.id for stop in STOPS) == sorted(set(STORED_IDS.split()))


def test_it_starts_with_five_numbers_and_ends_in_advanced_against_hard():
    first, last = GAMES[0], STOPS[-1]
    assert (first.mode, first.rules.numbers) == (Mode.LEARNER, 5)
    assert last.mode is Mode.ADVANCED
    assert [STYLES[rival].level for rival in last.rivals] == [Level.HARD]


def test_every_rival_is_met_and_every_lesson_is_had():
    assert {rival for stop in GAMES for rival in stop.rivals} == set(Rival)
    assert lessons_before(STOPS[-1]) == {lesson.id for lesson in LESSONS}


def test_a_game_has_exactly_the_cards_taught_and_one_follows_each_lesson():
    for stop in GAMES:
        taught = lessons_before(stop)
        assert set(stop.rules.actions(stop.mode)) == taught & set(ACTIONS)
        assert stop.mode is not Mode.ADVANCED or "advanced" in taught
    for stop, following in pairwise(STOPS):
        assert not isinstance(stop, LessonStop) or isinstance(following, GameStop)


def test_puzzles_differ_need_only_what_was_taught_and_rise_through_every_grade():
    stops = [stop for stop in STOPS if isinstance(stop, PuzzleStop)]
    assert len({stop.puzzle for stop in stops}) == len(stops)
    assert all(stop.puzzle.ideas <= lessons_before(stop) for stop in stops)
    grades = [stop.puzzle.grade for stop in stops]
    assert grades == sorted(grades)
    assert set(grades) == {1, 2, 3, 4, 5}


def winner(stop, seed):
    players = [child(seed), *(RivalBot(rival, seed=0).choose for rival in stop.rivals)]
    return played(players, stop.mode, seed, stop.rules, first=0).state.winner


@pytest.mark.parametrize("stop", GAMES, ids=lambda stop: stop.id)
def test_each_game_can_be_dealt_and_played_out(stop):
    assert checked_rules(stop.rules, 1 + len(stop.rivals)) == stop.rules
    assert winner(stop, seed=1) is not None


def test_a_child_wins_most_games_in_the_first_place():
    games = [stop for stop in JOURNEY[JourneyPlace.YARD] if stop in GAMES]
    winners = [winner(stop, seed) for stop in games for seed in range(20)]
    assert winners.count(0) > 0.65 * len(winners)


def finished(count, **more):
    return Progress(stops=frozenset(stop.id for stop in STOPS[:count]), **more)


def test_finishing_a_stop_opens_the_next_and_a_puzzle_holds_nobody_up():
    for count, stop in enumerate(STOPS):
        assert next_stop(finished(count)) is stop
        assert open_stops(finished(count)) == STOPS[: count + 1 + isinstance(stop, PuzzleStop)]
    shed, gate = stop_named("shed"), stop_named("garden-gate")
    assert next_stop(finished(STOPS.index(shed)), tried=shed) is gate
    assert next_stop(finished(STOPS.index(gate)), tried=gate) is gate


def test_the_boss_is_next_until_beaten_and_then_come_games_with_every_rival_in_every_place():
    every = finished(len(STOPS)).stops
    assert next_stop(finished(len(STOPS), stops_won=every - {BOSS.id}), BOSS) is BOSS
    after = (finished(len(STOPS), stops_won=every, deeds={"game": n}) for n in range(30, 330))
    games = [next_stop(progress, BOSS) for progress in after]
    assert {(game.rules.numbers, game.rules.without) for game in games} == {(10, ())}
    assert all(len(set(game.rivals)) == len(game.rivals) for game in games)
    assert all(place_of(one) is not place_of(other) for one, other in pairwise(games))
    assert all(place_of(stop_named(game.id)) is place_of(game) for game in games)
    met = {(game.rivals[0], place_of(game)) for game in games}
    assert len(met) == len(Rival) * len(JourneyPlace)


def test_the_first_place_teaches_on_as_many_spots_as_the_game_that_follows():
    for stop, game in pairwise(JOURNEY[JourneyPlace.YARD]):
        if isinstance(stop, LessonStop):
            assert len(stop.lesson.tableaux[0].split()) == game.rules.numbers


def test_only_a_lesson_changes_the_mode_the_deck_or_the_lucky_draws():
    def rules(stop):
        return stop.mode, stop.rules.actions(stop.mode), stop.rules.lucky_draws(0)

    for game, following in pairwise(GAMES):
        if lessons_before(game) == lessons_before(following):
            assert rules(game) == rules(following), following.id


@pytest.mark.parametrize("stop", [stop for stop in STOPS if isinstance(stop, LessonStop)])
def test_a_lesson_shows_no_card_that_a_later_one_teaches(stop):
    host, seen = LessonHost(stop.lesson), set()
    while True:
        seen |= {host.view.hand, *host.view.discard}.union(*host.view.tableaux)
        if host.is_over:
            break
        host.play(*host.open_moves)
    assert seen & set(ACTIONS) <= lessons_before(stop) | {stop.lesson.id}


@pytest.mark.parametrize("seed", range(20))
def test_progress_that_skips_about_stays_open_and_a_missed_lesson_comes_first(seed):
    done = frozenset(stop.id for stop in random.Random(seed).sample(STOPS, 2 * seed))
    assert done <= {stop.id for stop in open_stops(Progress(done))}
    for stop in open_stops(Progress(done)):
        had = set(done)
        while lesson := lesson_due(stop, Progress(frozenset(had))):
            assert {f"lesson-{name}" for name in lessons_before(lesson)} <= had
            had.add(lesson.id)
        assert {f"lesson-{name}" for name in lessons_before(stop)} <= had


def test_a_lesson_that_was_had_away_from_the_map_is_not_due_again():
    assert not lesson_due(stop_named("vegetable-patch"), finished(4, lessons={"compost"}))


@pytest.mark.parametrize(
    "stop",
    [stop for stop in GAMES if place_of(stop) in (JourneyPlace.YARD, JourneyPlace.PARK)],
    ids=lambda s: s.id,
)
def test_no_sensible_choice_leads_to_more_than_three_useless_draws_running(stop):
    """If a change of the rules or a rival breaks this, find new deals: tests/bench/journey.py."""
    assert len(set(CHOSEN_SEEDS[stop.id])) >= 12
    for seed in CHOSEN_SEEDS[stop.id]:
        assert all(run <= LONGEST_RUN for run, _ in positions(stop, seed)), seed


def test_a_fair_shuffle_can_give_a_longer_run():
    runs = (run for seed in range(20) for run, _ in positions(GAMES[0], seed))
    assert any(run > LONGEST_RUN for run in runs)
