"""What comes back with a removed player, with the guest, and from a damaged older database."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.model.progress import Progress
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal
from supertrash.model.skills import Skill
from supertrash.play.progress import name_the_guest, put_back
from tests.storage.playing import BOT, GUEST, begin, catch_up, play

STOP = "vegetable-patch"


def started(store, *seats, **options):
    play(*begin(store, Seating(seats, **options)), 6)
    catch_up(store)


def name_dad(store):
    return name_the_guest(store, replace(store.settings.guest, name="Dad"))


@pytest.mark.parametrize("moves", [0, 1])
@pytest.mark.parametrize("guest_is_named", [False, True])
def test_a_player_gets_their_seat_back(store, moves, guest_is_named):
    ann = store.add_player("Ann", store.settings.guest.animal)
    started(store, ann.seat, BOT)
    store.remove_player(ann.id)
    (removal,), (log,) = store.deletions(), store.unfinished()
    play(Game(log.events), log, moves)
    if guest_is_named:
        name_dad(store)
    put_back(store, removal)
    assert store.unfinished()[0].seating.seats == (ann.seat, BOT)


def test_a_removed_players_journey_waits_for_them(store):
    ann = store.add_player("Ann", Animal.GOAT)
    started(store, ann.seat, BOT, stop=STOP)
    store.remove_player(ann.id)
    (game,) = store.history()
    assert not game.resumable
    assert store.open_game(game.id) is None
    put_back(store, store.deletions()[0])
    assert store.unfinished_stop(STOP, ann.id)


def test_the_guests_journey_comes_back_from_a_removed_heir(store):
    store.credit(None, Progress(stops=frozenset({"first"})))
    started(store, store.settings.guest, BOT, stop=STOP)
    store.remove_player(name_dad(store).id)
    put_back(store, next(each for each in store.deletions() if each.heir))
    assert store.unfinished_stop(STOP, None)


def test_the_heir_keeps_an_inherited_skill(store):
    store.change_learner(None, lambda each: each.pinned_to(Skill.SUMS))
    dad = name_dad(store)
    put_back(store, store.deletions()[0])
    assert store.progress(dad.id).learner.skill is Skill.SUMS
    assert store.progress(None).learner.skill is Skill.SUMS


@pytest.mark.parametrize("name", ["family-v1.db", "family-v2.db", "family-v3.db"])
def test_recovery_keeps_the_guest(launch, tmp_path, name):
    whole = (Path(__file__).parents[1] / "fixtures" / name).read_bytes()
    guests = []
    for place, content in ("sound", whole), ("damaged", bytes(100) + whole[100:]):
        (tmp_path / place).mkdir()
        (tmp_path / place / "saves.db").write_bytes(content)
        guests.append(launch(tmp_path / place).settings.guest)
    assert guests[0] == guests[1]


@pytest.mark.parametrize("played_on", [False, True])
@pytest.mark.parametrize("then", ["put back", "name"])
def test_a_game_that_the_guest_got_back_is_not_the_removed_heirs(store, played_on, then):
    store.credit(None, Progress(stops=frozenset({"first"})))
    seat = store.settings.guest
    started(store, seat, BOT)
    store.remove_player(name_dad(store).id)
    removal, handover = store.deletions()
    if played_on:
        (log,) = store.unfinished()
        play(Game(log.events), log, 1)
    put_back(store, handover)
    if then == "name":
        seat = name_the_guest(store, replace(seat, name="Lily")).seat
    else:
        put_back(store, removal)
    assert store.unfinished()[0].seating.seats == (seat, BOT)


@pytest.mark.parametrize("is_guests", [False, True])
def test_the_guest_gets_back_only_the_seats_that_naming_took(store, is_guests):
    store.credit(None, Progress(stops=frozenset({"first"})))
    guest = store.settings.guest
    dad = None if is_guests else name_dad(store)
    game, log = begin(store, Seating((GUEST, BOT)))
    play(game, log, 6)
    seats = (GUEST, guest) if is_guests else (dad.seat, BOT)
    log.reseat(seats)
    if is_guests:
        name_dad(store)
    put_back(store, store.deletions()[0])
    assert store.unfinished()[0].seating.seats == seats


def test_a_seat_goes_to_whoever_has_a_removed_players_latest_name(store):
    ann = store.add_player("An", Animal.GOAT)
    started(store, ann.seat, BOT)
    store.update_player(replace(ann, name="Ann"))
    store.remove_player(ann.id)
    again = store.add_player("Ann", Animal.GOAT)
    assert store.unfinished()[0].seating.seats == (again.seat, BOT)
