"""Someone who sits down late is not credited with what was done before they came."""

from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game.events import by_move
from supertrash.model.progress import Deed
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Level
from supertrash.storage.credit import earned_in
from supertrash.storage.entries import Begun, Moved, Reseated
from tests.storage.playing import BOT, GUEST, play

HARD = replace(BOT, level=Level.HARD)


def won_game():
    games = (play(Game.new(Seating().mode, seed=seed)) for seed in range(100))
    return next(game.events for game in games if game.state.winner == 0)


def reseat_for_the_shout(store, before, after):
    events = won_game()
    log = store.begin(Seating((before, HARD)), events[0])
    *moves, shout = by_move(events)[1:]
    for move in moves:
        log.append(move)
    log.reseat((after, HARD))
    log.append(shout)


def test_teaming_up_for_the_shout_earns_only_a_game_played(store):
    ann, ben = store.add_player("Ann", Animal.GOAT), store.add_player("Ben", Animal.RAT)
    reseat_for_the_shout(store, ann.seat, ann.seat.joined_by(ben.seat))
    assert set(store.progress(ben.id).deeds) == {Deed.GAME}
    assert Deed.BEAT_HARD in store.progress(ann.id).deeds
    assert [score.longest_chain > 0 for score in store.scoreboard()] == [True, False]


def test_shouting_for_a_bot_earns_only_a_game_played(store):
    ann = store.add_player("Ann", Animal.GOAT)
    reseat_for_the_shout(store, replace(ann.seat, level=Level.HARD), ann.seat)
    assert set(store.progress(ann.id).deeds) == {Deed.GAME}
    assert not store.progress(ann.id).awards


def test_a_guest_who_is_named_keeps_their_moves(store):
    dad = store.add_player("Dad", Animal.GOAT)
    reseat_for_the_shout(store, GUEST, dad.seat)
    assert Deed.BEAT_HARD in store.progress(dad.id).deeds


def test_a_game_finished_by_an_earlier_release_keeps_its_credit():
    events = won_game()
    *moves, shout = (Moved(tuple(move)) for move in by_move(events)[1:])
    begun = Begun(0, Seating((replace(GUEST, level=Level.HARD), BOT)), (), events[0])
    assert Deed.WIN in earned_in([begun, *moves, Reseated((GUEST, BOT)), shout])[None].deeds
