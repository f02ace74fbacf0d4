"""Saved data from released versions, which every later release must open whole.

Never rewrite these fixtures. A new version of a format gets a new one beside them.
"""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import astuple

from supertrash.game import Game
from supertrash.game.cards import Card, Mode
from supertrash.game.events import moves_in
from supertrash.game.rules import Ending, Rules
from supertrash.model.learning import Learner, Tally
from supertrash.model.seating import Seating, UndoRule
from supertrash.model.seats import (
    Animal,
    Back,
    Coat,
    Hat,
    Help,
    Level,
    Outfit,
    Player,
    Rival,
    Score,
    Seat,
)
from supertrash.model.settings import Settings, Speed
from supertrash.model.skills import Skill
from supertrash.play.host import GameHost
from supertrash.play.progress import credit_stop, current_child, put_back
from supertrash.storage.gamefile import read_game
from tests.storage.playing import GUEST, catch_up, continued, everything_in, play, seat_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
ZOE = Player(267565409606151, "Zoë", Animal.GOAT, Help.NEVER, quick=True)
KEN = Player(13651298486563, "けん 🦝", Animal.RACCOON)


def match(name, first):
    zoe = Seat(ZOE.animal, name=name, player=ZOE.id)
    seats = zoe, seat_of(KEN), Seat(Animal.SEAGULL, Level.HARD)
    return Seating(seats, Mode.STANDARD, first, wins=2, countdown=True, undo=UndoRule.FREE)


@pytest.fixture
def old_store(launch, folder, database):
    folder.mkdir()
    shutil.copyfile(FIXTURES / "saves-v1.db", database)
    store = launch()
    yield store
    assert store.take_notices() == []


def test_the_version_1_game_file():
    record = read_game(FIXTURES / "game-v1.json")
    assert record.seating == match("Zoë", first=1)
    assert (record.started, record.free_undo, record.earlier_winners) == (1798177504, True, (0,))
    assert record.events[0].seed == 281595222973318803755638905082365601824
    assert record.events[0].slots == (9, 10, 10)
    assert (len(moves_in(record.events)), Game.replay(record.events).state.winner) == (231, 0)


def test_the_version_1_games(old_store):
    history = old_store.history()
    assert [(s.id, s.moves, s.winner, s.round, s.free_undo, s.resumable) for s in history] == [
        (4, 21, None, 1, False, True),
        (3, 43, 0, 1, False, False),
        (2, 231, 0, 2, True, False),
        (1, 92, 0, 1, False, False),
    ]
    assert old_store.load(2) == read_game(FIXTURES / "game-v1.json")
    for summary in history:
        events = old_store.load(summary.id).events
        game = Game.replay(events[:1])
        for move in moves_in(events):
            game.play(move)
        assert (game.events, game.state.winner) == (events, summary.winner)


def test_the_version_1_players_and_settings(old_store):
    assert old_store.scoreboard() == [Score(ZOE, 2, 2, 2, 7, 1), Score(KEN, 3, 0, 0, 5, 0)]
    assert old_store.load(3).seating.seats[0].name == "Gone"
    assert old_store.settings == Settings(
        seating=match("Zoe", first=0),
        people_speed=Speed.SLOW,
        bot_speed=Speed.INSTANT,
        effects=0.5,
        music=0,
        voice=0.25,
        muted=True,
        reduced_motion=True,
        high_contrast=True,
        large_text=True,
        window=(1280, 720),
        fullscreen=True,
        child=ZOE.id,  # Or she would open the guest's album, and find it empty.
    )


def test_the_version_1_game_in_play_carries_on(old_store):
    log = continued(old_store)
    assert log.seating.seats == (Seat(KEN.animal, Level.MEDIUM, KEN.name, KEN.id), GUEST)
    game = play(Game.replay(log.events), log)
    assert (old_store.count_games(), old_store.load(4).events) == (4, game.events)


def test_the_version_1_database_can_be_recovered(old_store, launch, tmp_path):
    (tmp_path / "saves.db").write_bytes(bytes(100) + (FIXTURES / "saves-v1.db").read_bytes()[100:])
    assert everything_in(launch(tmp_path)) == everything_in(old_store)


@pytest.fixture(params=["sound", "recovered"])
def opened(request, launch, folder, database):
    """Opens a fixture as it is, and again with its header ruined."""

    def opened(name):
        content = (FIXTURES / name).read_bytes()
        folder.mkdir()
        database.write_bytes(content if request.param == "sound" else bytes(100) + content[100:])
        return launch()

    return opened


def test_a_familys_scores_are_those_that_the_first_release_gave(opened):
    """Bots finished all of Bo's games but one, and one of Ann's."""
    store = opened("family-v1.db")
    scores = [[score.player.name, *astuple(score)[1:]] for score in store.scoreboard()]
    assert scores == json.loads((FIXTURES / "family-v1-scores.json").read_bytes())["all"]


def test_an_old_game_that_a_bot_finishes_now_does_not_count(opened):
    store = opened("family-v1.db")
    log = continued(store)
    play(Game.replay(log.events), log)
    assert [score.played for score in store.scoreboard()] == [4, 6, 5 + 1]


def test_the_version_2_game_file():
    record = read_game(FIXTURES / "game-v2.json")
    (ann, bo), (bot,) = (seat.members for seat in record.seating.seats)
    assert record.seating.rules == Rules((Card.LANDFILL,), 5, (2, 0), Ending.LAST_CHANCE)
    assert (ann.coat, ann.outfit, ann.back) == (Coat.STARRY, Outfit(Hat.CROWN), Back.MOON)
    assert (ann.lucky, bo.name, bot.rival) == (2, "Bo", Rival.DIVER)
    assert Game.replay(record.events).state.called == (1, 0)


def test_the_version_3_game_file():
    record = read_game(FIXTURES / "game-v3.json")
    assert [seat.skill for seat in record.seating.seats] == [Skill.SUMS, None]
    assert Game.replay(record.events).state.winner is not None


def test_the_version_2_database(opened, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1798211241)
    store = opened("saves-v2.db")
    record = read_game(FIXTURES / "game-v2.json")
    assert store.load(1) == record
    assert tuple(player.seat for player in store.players()) == record.seating.seats[0].members
    assert [(game.id, game.stand_ins) for game in store.history()] == [(2, (0,)), (1, ())]
    assert [(score.played, score.won) for score in store.scoreboard()] == [(2, 1), (1, 1)]
    store.undo_deletion(store.deletions()[0].id)
    assert continued(store).id == 3


@pytest.mark.parametrize("name", ["family-v2.db", "family-v3.db"])
def test_a_familys_evening(opened, name):
    """Zoë left game 2, won round 1, began round 2 twice (4, 5), and left three deals untouched."""
    store = opened(name)
    zoe = store.players()[0]
    assert (store.count_games(), store.scoreboard()[0].won) == (8, 1)
    assert store.progress(zoe.id).puzzles == {"2+0": 2}
    assert store.progress(zoe.id).tally(Skill.MATCH) == Tally(right=1)
    for deletion in store.deletions():
        put_back(store, deletion)
    assert [player.name for player in store.players()[:2]] == ["Zoë", "Max"]
    assert (store.progress(None).stops, store.progress(None).lessons) == ({"porch"}, {"basics"})
    assert store.settings.guest.outfit == Outfit(Hat.CROWN)
    assert [(log.id, log.earlier_winners) for log in store.unfinished(9)] == [(5, (0,)), (2, ())]


def test_version_2s_first_tries_are_kept_once_and_nobody_is_given_a_skill(opened):
    store = opened("family-v2.db")
    zoe = store.players()[0]
    for _ in range(2):
        credit_stop(store, zoe.id, "shed")
        catch_up(store)
    assert store.progress(zoe.id).answers == {Skill.MATCH: Tally(right=1)}
    assert list(store.progress(zoe.id).by_number.values()) == [Tally(right=1)]
    assert store.progress(zoe.id).learner == Learner()


def test_the_answers_and_the_open_question_of_version_3(opened):
    store = opened("family-v3.db")
    found = store.progress(store.players()[0].id)
    assert (found.learner.step, len(found.learner.tries)) == (Skill.SUMS, 3)
    assert Tally.of(found.lately(Skill.SUMS)) == found.tally(Skill.SUMS) == Tally(1, 1, 1)
    assert GameHost(store.open_game(5), store).question.text == "5 + 2"


def test_the_guest_of_version_2_keeps_their_animal_and_help(launch, folder, database):
    folder.mkdir()
    shutil.copyfile(FIXTURES / "family-v2.db", database)
    assert current_child(launch()) == Seat(Animal.WORM, help=Help.AT_ONCE, outfit=Outfit(Hat.CROWN))


def test_the_guests_heir_in_version_3(opened):
    store = opened("family-v3.db")
    handover, _ = store.deletions()
    assert (handover.heir.name, handover.days) == ("Dad", {1, 2})
    assert store.progress(handover.heir.id).stops == {"porch", "shed"}


def test_the_changes_of_seats_of_version_3(opened):
    """Ben joined Ann for her shout, began a game of `play --skills`, and was then removed."""
    store = opened("seats-v3.db")
    assert continued(store).seating.seats[0].player is None
    put_back(store, *store.deletions())
    assert [(score.played, score.won) for score in store.scoreboard()] == [(1, 1), (0, 0)]
    table = continued(store).seating
    assert (table.seats[0].name, table.seats[1].skill) == ("Ben", Skill.SUMS)
    assert table.passing_skills
