"""Each player's progress, through everything that can happen to a store."""

import shutil
from collections import Counter
from contextlib import nullcontext
from pathlib import Path

import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.model.awards import awards
from supertrash.model.learning import Answer, Learner, Tally, Verdict
from supertrash.model.progress import Deed, Progress
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Hat, Level, Outfit, Rival, Seat
from supertrash.model.skills import Skill, questions
from supertrash.play import progress
from supertrash.play.puzzles.library import puzzles_of
from supertrash.storage.sqlite import games
from tests.storage.children import child
from tests.storage.hardships import posix_only
from tests.storage.playing import (
    BOT,
    GUEST,
    begin,
    catch_up,
    continued,
    let_a_week_pass,
    play,
    rewound,
    win,
)
from tests.storage.test_copies import report_of
from tests.waiting import wait_until

FIXTURES = Path(__file__).parents[1] / "fixtures"
STOP = Seating((GUEST, replace(BOT, rival=Rival.GRANNY)), stop="porch")
RIGHT = Progress(answers={Skill.DOTS: Tally(right=1)})


def growing(found):
    """The guest's progress, as a new player has it."""
    return found.with_learner(Learner.growing)


def games_of(store, who):
    return store.progress(who).deeds.get(Deed.GAME, 0)


def counted(store):
    wait_until(lambda: store.update() or not store.progress(None).uncounted)
    wait_until(
        lambda: store.update() or not any(store.progress(p.id).uncounted for p in store.players())
    )
    return store


@pytest.fixture
def ada(store):
    """A player with a game, a lesson, a puzzle and a number to her name."""
    player = store.add_player("Ada", Animal.GOAT)
    win(store, Seating((player.seat, BOT)), 0)
    progress.credit_lesson(store, player.id, "basics")
    progress.credit_puzzle(store, player.id, puzzles_of(2)[0], ())
    store.credit(player.id, RIGHT)
    catch_up(store)
    return player


def test_all_of_it_is_there_at_the_next_launch(ada, store, launch):
    found = launch().progress(ada.id)
    assert found.deeds.keys() >= {Deed.GAME, Deed.WIN, Deed.WIN_STANDARD, Deed.BEAT_EASY}
    assert found.awards == {awards(store.load(1).events)[0].kind: 1}
    assert (found.lessons, found.solved(2), found.answers) == ({"basics"}, 1, RIGHT.answers)
    assert store.progress(None) == Progress()


def test_a_puzzle_is_counted_once(store):
    for number in 0, 1, 1:
        progress.credit_puzzle(store, None, puzzles_of(3)[number], ())
    assert store.progress(None).solved(3) == 2


@pytest.mark.parametrize("winner", [0, 1])
def test_a_stop_is_finished_win_or_lose(store, winner):
    win(store, STOP, winner)
    found = store.progress(None)
    assert (found.stops, bool(found.stops_won)) == ({"porch"}, winner == 0)
    assert progress.rivals_met(store) == {Rival.GRANNY}


def test_a_stop_is_resumed_as_that_stop(store, launch):
    play(*begin(store, STOP), moves=3)
    catch_up(store)
    later = launch()
    log = continued(later)
    assert (log.seating.stop, later.progress(None)) == ("porch", Progress())
    play(Game.replay(log.events), log)
    assert later.progress(None).stops == {"porch"}


def test_a_game_is_credited_once_however_it_is_changed_afterwards(store):
    game, log = begin(store)
    play(game, log)
    once = store.progress(None)
    log.reseat((GUEST, BOT))
    log.rewind(log.header.moves - 1, free=True)
    play(rewound(game, log.header.moves), log)
    assert store.progress(None) == once != Progress()


def test_the_credit_is_taken_back_with_a_last_move_that_fails(store, launch, monkeypatch):
    game, log = begin(store, STOP)
    play(game, log, moves=2)
    catch_up(store)
    save = games.save

    def fail_at_the_end(connection, mark, header, *rest):
        if header.winner is not None:
            raise OSError
        return save(connection, mark, header, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(games, "save", fail_at_the_end)
        play(game, log)
        wait_until(lambda: not store.saving)
        assert (games_of(store, None), games_of(launch(), None)) == (1, 0)
    catch_up(store)
    assert games_of(store, None) == games_of(launch(), None) == 1


@posix_only
def test_kills_never_part_a_game_from_its_credit(folder, launch):
    report_of(child("kill_near_the_end", folder))
    store = launch()
    finished = sum(game.winner is not None for game in store.history())
    assert games_of(store, None) == finished > 0


def test_two_copies_add_to_each_others_progress(launch):
    one, other = launch(), launch()
    for copy in one, other, one:
        win(copy, Seating(), 0)
        copy.credit(None, RIGHT)
    progress.credit_stop(other, None, "shed")
    catch_up(one), catch_up(other)
    found = launch().progress(None)
    assert (found.deeds[Deed.WIN], found.tally(Skill.DOTS).right, found.stops) == (3, 3, {"shed"})


def test_a_seat_that_a_bot_finished_earns_nothing(ada, store):
    before = store.progress(ada.id)
    game, log = begin(store, replace(STOP, seats=(ada.seat, GUEST)))
    play(game, log, moves=3)
    log.reseat((replace(ada.seat, level=Level.HARD), GUEST))
    play(game, log)
    assert store.progress(ada.id) == before
    assert games_of(store, None) == 1


def test_all_of_a_team_earn_and_several_guests_earn_once(store):
    team = [store.add_player(name, Animal.RAT) for name in "AB"]
    win(store, Seating((team[0].seat.joined_by(team[1].seat), GUEST, Seat(Animal.GOAT))), 0)
    assert store.progress(team[0].id) == store.progress(team[1].id)
    assert store.progress(team[1].id).deeds.keys() >= {Deed.WIN, Deed.TEAM_GAME}
    assert games_of(store, None) == 1


def test_it_outlives_a_cleared_history(ada, store, launch):
    before = store.progress(ada.id)
    store.clear_history()
    let_a_week_pass(store)
    assert launch().progress(ada.id) == before


def test_it_goes_and_comes_back_with_its_player(ada, store, database):
    before = store.progress(ada.id)
    store.remove_player(ada.id)
    assert store.progress(ada.id) == Progress()
    store.undo_deletion(store.deletions()[0].id)
    assert store.progress(ada.id) == before
    store.remove_player(ada.id)
    let_a_week_pass(store)
    progress.credit_lesson(store, ada.id, "basics")
    catch_up(store)
    assert b"basics" not in database.read_bytes()


def test_a_guest_who_takes_a_name_keeps_a_team_mate_who_joined_on_the_journey(store):
    mate = store.add_player("Mum", Animal.GOAT).seat
    play(*begin(store, replace(STOP, seats=(GUEST.joined_by(mate), *STOP.seats[1:]))), moves=1)
    player = progress.name_the_guest(store, replace(GUEST, name="Ada"))
    assert continued(store).seating.seats[0].members == (player.seat, mate)


def test_a_guest_who_takes_a_name_keeps_the_seat_that_a_bot_is_minding(store):
    game, log = begin(store)
    play(game, log, moves=1)
    log.reseat((replace(store.settings.guest, level=Level.EASY), BOT))
    ada = progress.name_the_guest(store, replace(GUEST, name="Ada"))
    assert continued(store).seating.seats[0] == replace(ada.seat, level=Level.EASY)


@pytest.mark.parametrize("is_locked", [False, True])
def test_a_guest_keeps_it_all_on_taking_a_name(store, launch, locked, is_locked):
    win(store, STOP, 0)
    play(*begin(store, replace(STOP, stop="hammock")), moves=2)
    catch_up(store)
    before, seat = store.progress(None), replace(GUEST, name="Ada")
    if is_locked:
        with locked():
            player = progress.name_the_guest(store, seat)
            assert store.progress(player.id) == growing(before)
    else:
        player = progress.name_the_guest(store, seat)
    catch_up(store)
    later = launch()
    assert (later.progress(player.id), later.progress(None)) == (growing(before), Progress())
    assert progress.current_child(later) == player.seat
    log = continued(later)
    play(Game.replay(log.events), log)
    assert later.progress(player.id).stops == {"porch", "hammock"}


@pytest.mark.parametrize("saving", [True, False])
def test_what_a_new_name_took_from_the_guest_is_put_back(store, launch, locked, saving):
    guest = Seat(Animal.WORM, outfit=Outfit(Hat.CROWN))
    store.save_settings(replace(store.settings, guest=guest))
    win(store, STOP, 0)
    progress.credit_lesson(store, None, "basics")
    progress.credit_puzzle(store, None, puzzles_of(2)[0], ())
    play(*begin(store, replace(STOP, stop="hammock")), moves=2)
    before = store.progress(None)
    with nullcontext() if saving else locked():
        dad = progress.name_the_guest(store, replace(guest, name="Dad"))
        progress.credit_lesson(store, dad.id, "basics")
        progress.credit_stop(store, dad.id, "shed")
        play(*begin(store, Seating((dad.seat, BOT))), moves=2)
        (handover,) = store.deletions()
        progress.put_back(store, handover)
        assert (handover.heir, store.progress(None)) == (dad, before)
    catch_up(store)
    later = launch()
    assert (later.progress(None), progress.current_child(later)) == (before, guest)
    own = Progress({"shed"}, {"shed"}, lessons={"basics"}, learner=before.learner.growing())
    assert later.progress(dad.id) == own
    assert (later.players(), later.deletions()) == ([replace(dad, outfit=Outfit())], [])
    assert [log.seating.seats[0].player for log in later.unfinished()] == [dad.id, None]


def test_it_is_put_back_once_and_even_from_a_removed_player(store, launch):
    win(store, STOP, 0)
    before = store.progress(None)
    store.remove_player(progress.name_the_guest(store, replace(GUEST, name="Dad")).id)
    _, handover = store.deletions()
    for copy in store, launch():
        progress.put_back(copy, handover)
    let_a_week_pass(store)
    assert (store.progress(None), store.players()) == (before, [])


def test_it_stays_the_new_players_when_the_week_is_over(store):
    win(store, STOP, 0)
    before = store.progress(None)
    ada = progress.name_the_guest(store, replace(GUEST, name="Ada"))
    let_a_week_pass(store)
    assert (store.progress(ada.id), store.count_games(), store.deletions()) == (
        growing(before),
        1,
        [],
    )


@pytest.mark.parametrize("table", ["records", "spares", "entries"])
def test_a_ruined_page_loses_none_of_it(ada, store, launch, sql, database, table):
    before = store.progress(ada.id)
    store.close()
    ((page,),) = sql("SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    with database.open("r+b") as file:
        file.seek(4096 * (page - 1))
        file.write(b"\xff" * 4096)
    later = launch()
    later.load(1)
    progress.credit_lesson(later, ada.id, "basics")
    progress.credit_stop(later, None, "shed")
    catch_up(later)
    assert counted(later).progress(ada.id) == before
    assert later.take_notices()


def test_with_both_copies_lost_the_games_are_counted_again(ada, store, launch, sql):
    before = store.progress(ada.id)
    store.close()
    for table in "records", "spares":
        sql(f"UPDATE {table} SET checksum = 0 WHERE kind = 'progress'")
    assert counted(launch()).progress(ada.id) == Progress(deeds=before.deeds, awards=before.awards)


@pytest.mark.parametrize("name", ["saves-v1.db", "family-v1.db"])
def test_the_first_release_is_credited_once_by_two_copies(launch, folder, database, name):
    folder.mkdir()
    shutil.copy(FIXTURES / name, database)
    one, other = launch(), launch()
    expected = Counter(
        who
        for game in one.history()
        if game.winner is not None
        for who in {seat.player for seat in game.seating.seats if not seat.is_bot}
    )
    one.clear_history()
    everybody = [None, *(player.id for player in one.players())]
    wait_until(lambda: one.update() or other.update() or not one.progress(None).uncounted)
    assert {who: games_of(other, who) for who in everybody} == {w: expected[w] for w in everybody}
    assert any(one.progress(who).awards for who in everybody[1:])


def test_a_command_can_wait_for_the_first_release_to_be_credited(launch, folder, database):
    folder.mkdir()
    shutil.copy(FIXTURES / "saves-v1.db", database)
    store = launch()
    store.finish_counting()
    assert [games_of(store, player.id) for player in store.players()] == [2, 3]


def test_each_player_of_the_first_release_has_its_lessons_at_once(launch, folder, database):
    folder.mkdir()
    shutil.copy(FIXTURES / "saves-v1.db", database)
    store = launch()
    newcomer = store.add_player("New", Animal.RAT)
    *earlier, last = (store.progress(player.id).lessons for player in store.players())
    assert earlier == [{"first"}] * len(earlier) != []
    assert (last, store.progress(None).lessons) == (set(), {"first"})
    assert not games_of(counted(store), newcomer.id)


def test_a_guest_who_takes_a_name_keeps_their_unfinished_games_and_nobody_elses(store):
    cousin, own = Seat(Animal.WORM), progress.seat_of(store, None)
    for seats in (own, BOT), (cousin, BOT), (cousin.joined_by(own), BOT), (BOT, own):
        play(*begin(store, Seating(seats)), moves=20)
    ada = progress.name_the_guest(store, replace(own, name="Ada")).id
    seated = [[each.player for each in log.seating.members] for log in store.unfinished()]
    assert seated == [[None, ada], [None, ada, None], [None, None], [ada, None]]


def test_numbers_missed_in_release_1_1_are_worth_practice_until_match_is_played_again():
    old = Progress(by_number={2: Tally(right=4, missed=1), 6: Tally(missed=1), 9: Tally(missed=3)})
    assert [fact.text for fact in old.to_practice(Skill.MATCH)] == ["9", "6"]
    answer = Answer(questions(Skill.MATCH, 9)[0], Verdict.RIGHT)
    assert (old + Progress.of(answer)).to_practice(Skill.MATCH) == []
