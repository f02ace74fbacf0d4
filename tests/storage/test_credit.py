"""Whose record a game goes on: teams, shared wins, bots that stand in, and latecomers."""

from contextlib import nullcontext

import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game.events import moves_in
from supertrash.game.rules import Ending, Rules
from supertrash.model.progress import Deed, Progress, deeds_of_moves
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Level
from supertrash.play.match import first_game, next_game, standings, start_again
from supertrash.play.progress import name_the_guest
from tests.storage.playing import BOT, GUEST, begin, play, win


@pytest.fixture
def seats(store):
    return [store.add_player(name, Animal.GOAT).seat for name in ("Ann", "Bo", "Cat")]


@pytest.fixture
def tally(store, launch, database, tmp_path):
    """Each player's games and wins, which a recovery must work out the same."""

    def tally():
        (tmp_path / "saves.db").write_bytes(bytes(100) + database.read_bytes()[100:])
        recovered = launch(tmp_path)
        assert (recovered.scoreboard(), recovered.history()) == (
            store.scoreboard(),
            store.history(),
        )
        return [(score.played, score.won) for score in store.scoreboard()]

    return tally


def by_bot(seat):
    return replace(seat, level=Level.EASY)


def begin_won_by(store, seats, called, ending=Ending.FIRST):
    """A short game in which exactly these seats will call, in this order."""
    for seed in range(300):
        house = {"numbers": 5, "ending": ending}
        if play(Game.new("standard", len(seats), seed=seed, house=house)).state.called == called:
            return begin(store, Seating(seats, rules=Rules(numbers=5, ending=ending)), seed)
    raise AssertionError("no seed gives those calls")


def test_a_team_wins_and_loses_together(store, seats, tally):
    ann, bo, cat = seats
    table = Seating((GUEST.joined_by(ann).joined_by(bo), cat))
    for winner in 0, 0, 1:
        win(store, table, winner)
    assert tally() == [(3, 2), (3, 2), (3, 1)]


def test_a_mate_is_renamed_like_anyone(store, seats):
    begin(store, Seating((seats[0].joined_by(seats[1]), BOT)))
    store.update_player(replace(store.players()[1], name="Bobby"))
    assert [each.name for each in store.history()[0].seating.seats[0].members] == ["Ann", "Bobby"]


@pytest.mark.parametrize(
    ("ending", "called", "won"),
    [(Ending.LAST_CHANCE, (1, 2), [0, 1, 1]), (Ending.EVERYONE, (1, 2, 0), [0, 1, 0])],
)
def test_only_last_chance_credits_every_caller(store, seats, tally, ending, called, won):
    play(*begin_won_by(store, tuple(seats), called, ending))
    assert tally() == [(1, each) for each in won]
    assert store.history()[0].seating.rules == Rules(numbers=5, ending=ending)


def test_a_shared_round_wins_the_match_only_for_the_first_caller(store, seats):
    table = Seating(tuple(seats[:2]), wins=2)
    game, _ = begin_won_by(store, table.seats, (0, 1), Ending.LAST_CHANCE)
    play(game, store.begin(table, game.events[0], win(store, table, 0)))
    assert [(s.won, s.matches_won) for s in store.scoreboard()[:2]] == [(2, 1), (1, 0)]


@pytest.mark.parametrize("winner", [0, 1])
def test_a_game_that_a_bot_finished_stays_off_the_record(store, seats, tally, winner):
    ann, bo, cat = seats
    game, log = begin_won_by(store, (ann.joined_by(bo), cat, GUEST, BOT), (winner,))
    play(game, log, moves=3)
    log.reseat((by_bot(ann.joined_by(bo)), cat, by_bot(GUEST), BOT))
    play(game, log)
    assert tally() == [(0, 0), (0, 0), (1, winner)]
    assert store.history()[0].stand_ins == (0, 2)


def test_one_that_she_came_back_to_finish_counts(store, seats, tally):
    game, log = begin_won_by(store, (by_bot(seats[0]), BOT), (0,))
    play(game, log, moves=3)
    log.reseat((seats[0], BOT))
    play(game, log)
    assert (tally()[0], store.history()[0].stand_ins) == ((1, 1), ())


@pytest.mark.parametrize("hands_over", [True, False])
def test_a_seat_is_finished_when_it_calls(store, seats, tally, hands_over):
    before, after = (seats[0], by_bot(seats[0])) if hands_over else (BOT, seats[0])
    game, log = begin_won_by(store, (before, BOT), (0, 1), Ending.EVERYONE)
    while not game.state.called:
        play(game, log, moves=1)
    log.reseat((after, BOT))
    play(game, log)
    assert tally()[0] == ((1, 1) if hands_over else (0, 0))


def test_latecomers_are_credited_under_their_own_names(store, seats, tally):
    ann, bo, cat = seats
    game, log = begin_won_by(store, (ann, BOT), (1,))
    play(game, log, moves=3)
    log.reseat((ann.joined_by(bo), cat))
    play(game, log)
    assert tally() == [(1, 0), (1, 0), (1, 1)]


def test_starting_a_round_again_keeps_the_score_of_the_match(store, seats):
    table = Seating(tuple(seats[:2]), wins=3)
    game, left = begin(store, table, previous=win(store, table, 1))
    play(game, left, moves=3)
    again = start_again(store, left)
    assert (standings(again).wins, len(again.events)) == ((0, 1), 1)
    assert standings(start_again(store, first_game(store, table))).wins == (0, 0)


def test_a_round_that_was_started_again_cannot_crown_a_second_champion(store, seats):
    table = Seating(tuple(seats[:2]), wins=2)
    game, left = begin(store, table, previous=win(store, table, 0))
    play(game, left, moves=3)
    again = start_again(store, left)
    assert [log.id for log in store.unfinished()] == [again.id]
    assert store.open_game(left.id) is None


@pytest.mark.parametrize("deal_again", [start_again, next_game])
def test_a_bot_stands_in_for_one_deal_only(store, seats, deal_again):
    _, log = begin(store, Seating((seats[0], GUEST, BOT, BOT)))
    log.reseat((by_bot(seats[0]), by_bot(GUEST), by_bot(seats[1]), replace(BOT, level=Level.HARD)))
    assert [seat.level for seat in deal_again(store, log).seating.seats] == [None] * 3 + ["hard"]


@pytest.mark.parametrize("saving", [True, False])
def test_naming_the_guest_changes_nobodys_streak(store, seats, locked, saving):
    guest = store.settings.guest
    win(store, Seating((seats[0], guest), wins=2), 1)
    for _ in range(3):
        win(store, Seating((seats[0], BOT)), 0)
    with nullcontext() if saving else locked():
        name_the_guest(store, replace(guest, name="Dad"))
        ann, *_, dad = store.scoreboard()
        assert [(score.played, score.streak) for score in (ann, dad)] == [
            (4, 3),
            (0, 0),
        ]


@pytest.mark.parametrize("added_again", [True, False])
@pytest.mark.parametrize("way", ["continue", "rematch"])
def test_a_removed_player_gives_way_to_her_namesake_or_a_guest(store, seats, added_again, way):
    game, log = begin(store, Seating((seats[0], BOT), rules=Rules(numbers=5)))
    play(game, log, moves=2 if way == "continue" else 1000)
    store.remove_player(seats[0].player)
    who = store.add_player("ann", Animal.RAT).id if added_again else None
    log = store.unfinished()[0] if way == "continue" else next_game(store, log)
    play(Game.replay(log.events), log)
    assert store.progress(who).deeds[Deed.GAME] == 1


def deeds_after(store, before, after, who, moves_left):
    """Of a game that the first seat wins, with other seats for its last few moves."""
    game, log = begin_won_by(store, before, (0,))
    length = len(moves_in(play(Game.replay(game.events)).events))
    play(game, log, moves=max(length - moves_left, 1))
    log.reseat(after)
    play(game, log)
    return set(store.progress(who.player).deeds)


@pytest.mark.parametrize(
    ("before", "beaten"),
    [(BOT, {Deed.BEAT_EASY}), (GUEST, set()), (replace(BOT, level=Level.HARD), {Deed.BEAT_HARD})],
)
def test_a_bot_is_beaten_at_the_easiest_level_that_it_played(store, seats, before, beaten):
    ann, hard = seats[0], replace(before, level=Level.HARD)
    deeds = deeds_after(store, (ann, before), (ann, hard), ann, moves_left=1)
    assert {deed for deed in deeds if deed.startswith("beat")} == beaten
    assert store.progress(None) == Progress()


@pytest.mark.parametrize(("moves_left", "earned"), [(1, False), (1000, True)])
def test_a_team_game_is_one_played_mostly_as_a_team(store, seats, moves_left, earned):
    ann, bo, _ = seats
    deeds = deeds_after(store, (ann, BOT), (ann.joined_by(bo), BOT), ann, moves_left)
    assert (Deed.TEAM_GAME in deeds) == earned


def test_what_a_stand_in_did_is_not_hers_when_she_comes_back_to_shout(store, seats):
    ann = seats[0]
    deeds = deeds_after(store, (by_bot(ann), BOT), (ann, BOT), ann, moves_left=1)
    bots_work = deeds_of_moves(store.load(1).events, 0)
    assert bots_work
    assert deeds.isdisjoint({*bots_work, Deed.BEAT_EASY})
    assert store.scoreboard()[0].longest_chain == 0


@pytest.mark.parametrize("stays", [0, 1])
def test_whoever_leaves_a_team_earns_nothing_and_the_rest_do(store, seats, tally, stays):
    ann, bo, _ = seats
    leaver = seats[1 - stays]
    assert not deeds_after(store, (ann.joined_by(bo), BOT), (seats[stays], BOT), leaver, 5)
    scores = tally()
    assert (scores[stays], scores[1 - stays]) == ((1, 1), (0, 0))
