"""A game counts for those who finish it, and were in their seat for half of its moves."""

import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game.events import by_move
from supertrash.game.rules import Ending
from supertrash.model.learning import Learner
from supertrash.model.progress import Deed, Progress
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Coat, Level, Rival, Seat
from supertrash.play.match import tally
from supertrash.storage.credit import earned_in
from supertrash.storage.entries import Begun, Moved, Reseated, header_of
from supertrash.storage.sqlite.games import results_of
from tests.storage.playing import BOT, GUEST, play, win
from tests.storage.test_credit import begin_won_by, by_bot

HARD = replace(BOT, level=Level.HARD, rival=Rival.BOSS)
VISITOR = Seat(Animal.RAT)


@pytest.fixture(scope="module")
def events():
    games = (play(Game.new(Seating().mode, seed=seed)) for seed in range(100))
    return next(game.events for game in games if game.state.winner == 0)


@pytest.fixture
def ann(store):
    return store.add_player("Ann", Animal.GOAT).seat


@pytest.fixture
def ben(store, ann):
    """He has Ann's looks, which must not make him her."""
    return store.add_player("Ben", Animal.GOAT).seat


@pytest.fixture
def won(store, events):
    """Plays a game that seat 0 wins. It changes before its own move `at`, to each of `later`."""

    def won(first, *later, at=-1, stop=""):
        log = store.begin(Seating((first, HARD), stop=stop), events[0])
        moves = by_move(events)[1:]
        change = [number for number, move in enumerate(moves) if Moved(move).seat == 0][at]
        for number, move in enumerate(moves):
            for seat in later if number == change else ():
                log.reseat((seat, HARD))
            log.append(move)
        return log

    return won


def scores(store):
    return [(score.played, score.won, score.streak) for score in store.scoreboard()]


def test_teaming_up_for_the_shout_earns_nothing_and_takes_nothing(store, won, ann, ben):
    store.change_learner(ben.player, Learner.growing)
    before = store.progress(ben.player)
    won(ann, ann.joined_by(ben), stop="porch")
    assert (scores(store), store.progress(ben.player)) == ([(1, 1, 1), (0, 0, 0)], before)
    hers = store.progress(ann.player)
    assert (hers.stops_won, hers.rivals) == ({"porch"}, {Rival.BOSS})
    assert hers.deeds.keys() & {Deed.BEAT_HARD, Deed.TEAM_GAME} == {Deed.BEAT_HARD}


@pytest.mark.parametrize("way", ["bot", "own bot", "her bot", "guest's bot", "guest's team"])
def test_taking_a_seat_for_the_shout_earns_nothing(store, won, ann, ben, way):
    before = {
        "bot": [BOT],
        "own bot": [by_bot(ben)],
        "her bot": [ann, by_bot(ann)],
        "guest's bot": [GUEST, by_bot(GUEST)],
        "guest's team": [GUEST, GUEST.joined_by(ben)],
    }[way]
    log = won(*before, ben)
    assert (scores(store), store.progress(ben.player)) == ([(0, 0, 0)] * 2, Progress())
    assert tally(store, log) == [0, 0]


def test_a_loss_that_was_not_hers_leaves_her_streak(store, ann):
    win(store, Seating((ann, BOT)), 0)
    game, log = begin_won_by(store, (BOT, GUEST), (1,))
    while not game.view().complete:
        play(game, log, moves=1)
    log.reseat((ann, GUEST))
    play(game, log)
    assert scores(store) == [(1, 1, 1)]


def test_half_of_the_moves_is_enough(store, won, events, ann, ben):
    half = sum(Moved(move).seat == 0 for move in by_move(events)[1:]) // 2
    won(BOT, ann, at=half)
    won(BOT, ben, at=half + 1)
    assert scores(store) == [(1, 1, 1), (0, 0, 0)]


def test_the_tally_stays_with_the_one_who_was_joined(store, won, ann, ben):
    won(ann)
    assert tally(store, won(ann, ann.joined_by(ben))) == [2, 0]
    assert tally(store, won(ann.joined_by(ben))) == [1, 0]
    assert tally(store, won(ann)) == [3, 0]


def test_a_guest_who_is_named_keeps_their_moves(store, won, ann):
    log = won(GUEST, replace(GUEST, coat=Coat.STARRY), ann)
    assert Deed.BEAT_HARD in store.progress(ann.player).deeds
    assert (scores(store), tally(store, log)) == ([(1, 1, 1)], [1, 0])


def test_a_guest_who_joins_late_is_still_late_when_named(store, won, ann):
    won(GUEST, GUEST.joined_by(VISITOR), GUEST.joined_by(ann))
    assert scores(store) == [(0, 0, 0)]
    assert store.progress(None).deeds.keys() & {Deed.WIN, Deed.TEAM_GAME} == {Deed.WIN}


def test_a_guest_may_come_back_as_another_animal(store, won):
    won(GUEST, by_bot(GUEST), VISITOR)
    assert Deed.WIN in store.progress(None).deeds


@pytest.mark.parametrize("is_named", [True, False])
def test_after_a_seat_has_called_its_win_follows_the_caller(store, ann, is_named):
    game, log = begin_won_by(store, (GUEST, BOT), (0, 1), Ending.EVERYONE)
    while not game.state.called:
        play(game, log, moves=1)
    for seat in [ann] if is_named else [by_bot(GUEST), ann]:
        log.reseat((seat, BOT))
    play(game, log)
    assert (scores(store), tally(store, log)) == ([(is_named,) * 3], [is_named, 0])
    assert (Deed.WIN in store.progress(None).deeds) != is_named


def test_a_game_finished_by_an_earlier_release_keeps_its_credit(events, ann):
    *moves, shout = (Moved(tuple(move)) for move in by_move(events)[1:])
    begun = Begun(0, Seating((GUEST, BOT)), (), events[0])
    entries = [begun, *moves, Reseated((GUEST.joined_by(ann), BOT)), shout]
    assert Deed.WIN in earned_in(entries)[ann.player].deeds
    (result,) = results_of(header_of(entries), entries)
    assert result.won
    assert result.chain
