"""Players, and the scoreboard."""

import pytest
from msgspec.structs import replace

from supertrash.game.stacking import stacked_game
from supertrash.game.turns import longest_chain
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Help, Score
from tests.storage.playing import BOT, GUEST, begin, continued, play, seat_of, win

NAMES = ["", " a ", "Zoë", "O'Neil\"; DROP TABLE players; --", "%s {0}", "🦝" * 500, "a\0b"]
NAMES += ["\ud800", "\ud83e\udd9d", "null", "two\nlines"]


@pytest.fixture
def ann(store):
    return store.add_player("Ann", Animal.GOAT)


@pytest.fixture
def bo(store):
    return store.add_player("Bo", Animal.RAT)


@pytest.fixture
def both(ann, bo):
    return Seating((seat_of(ann), seat_of(bo)))


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_any_name_is_safe_even_twice(store, launch, name):
    twins = [store.add_player(name, Animal.RAT) for _ in range(2)]
    seating = Seating(tuple(map(seat_of, twins)))
    store.save_settings(replace(store.settings, seating=seating))
    begin(store, seating)
    later = launch()
    assert twins[0].id != twins[1].id
    assert later.players() == twins
    assert later.settings.seating == continued(later).seating == seating


def test_a_rename_shows_in_every_game(store, launch, ann, bo, both):
    _, log = begin(store, both)
    annie = replace(ann, name="Annie", help=Help.NEVER, quick=True)
    store.update_player(annie)
    later = launch()
    assert later.players() == [annie, bo]
    for game in later.history()[0], later.load(log.id), continued(later):
        assert [seat.name for seat in game.seating.seats] == ["Annie", "Bo"]


def test_a_removed_player_leaves_their_games_and_stays_removed(store, launch, ann, bo, both):
    win(store, both, 0)
    store.remove_player(ann.id)
    launch().update_player(replace(ann, name="Back"))
    again = store.add_player("Ann", Animal.GOAT)
    assert store.history()[0].seating == both
    assert [(s.player, s.played) for s in store.scoreboard()] == [(bo, 1), (again, 0)]


def test_the_scoreboard_counts_finished_games(store, ann, bo, both):
    logs = [win(store, both, winner, slots=5) for winner in (0, 0, 1, 0, 0)]
    play(*begin(store, both), moves=30)
    chains = [max(longest_chain(log.events, seat) for log in logs) for seat in (0, 1)]
    assert chains[0] != chains[1]
    assert store.scoreboard() == [Score(ann, 5, 4, 2, chains[0]), Score(bo, 5, 1, 0, chains[1])]


def test_a_streak_goes_by_when_games_were_finished(store, both):
    game, log = begin(store, both)
    winner = play(begin(store, both)[0]).state.winner
    win(store, both, 1 - winner)
    play(game, log)
    assert store.scoreboard()[winner].streak == 1


def test_a_loss_ends_a_streak_before_it_is_saved(store, both, locked):
    for _ in range(2):
        win(store, both, 0)
    with locked():
        win(store, both, 1)
        assert [score.streak for score in store.scoreboard()] == [0, 1]


def test_a_match_is_won_once(store, both):
    log = None
    for winner in 0, 1, 1:
        assert [score.matches_won for score in store.scoreboard()] == [0, 0]
        log = win(store, replace(both, wins=2), winner, log)
    assert [(s.won, s.matches_won) for s in store.scoreboard()] == [(1, 0), (2, 1)]


def test_guests_and_bots_stay_off(store, ann):
    win(store, Seating((GUEST, BOT, seat_of(ann))), 2)
    assert [(s.player, s.won) for s in store.scoreboard()] == [(ann, 1)]


def test_a_player_in_two_seats_has_played_once(store, ann):
    win(store, Seating((seat_of(ann), seat_of(ann))), 1)
    assert [(s.played, s.won) for s in store.scoreboard()] == [(1, 1)]


def test_undone_and_deleted_wins_do_not_count(store, ann, bo, both):
    undone, deleted, _ = (win(store, both, 0) for _ in range(3))
    undone.rewind(1, free=True)
    store.delete_game(deleted.id)
    assert store.scoreboard()[0].won == 1
    store.clear_history()
    assert store.scoreboard() == [Score(ann), Score(bo)]


def test_a_chain_is_the_cards_placed_in_one_turn():
    game = stacked_game("learner", ["R2 R3 trash - trash", "trash - -"], draw="R1 B1 R5")
    for move in [
        "draw",
        "place 1",
        "place 2",
        "place 3",
        "discard",
        "draw",
        "place 1",
        "discard",
        "draw",
        "place 5",
    ]:
        game.play(move)
    assert [longest_chain(game.events, seat) for seat in (0, 1)] == [3, 1]
    assert longest_chain(game.events[:1], 0) == 0
