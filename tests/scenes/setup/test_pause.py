"""Changing a game that is under way."""

import pytest
from msgspec.structs import replace

from supertrash.model.progress import Progress
from supertrash.model.seating import ReadyTable, Seating, at_table
from supertrash.model.seats import Help, Level, Rival
from supertrash.model.skills import Skill
from supertrash.play.journey import STOPS, GameStop
from supertrash.play.match import first_game, next_game
from supertrash.scenes.cast.rivals import rival_seat
from supertrash.words import menus
from tests.devices import Pad
from tests.scenes.tour import played

BOT = Seating().seats[1]


@pytest.fixture
def log(driver, family, clicks):
    """Zoë's Gentle game against a bot, paused."""
    seating = at_table(Seating((family[0].seat, BOT)), ReadyTable.GENTLE)
    log = played(first_game(driver.app.store, seating, seed=1), moves=4)
    driver.services.open_game(log)
    clicks("menu")
    return log


def test_it_shows_the_rules_in_force_in_words(driver, log):
    rules = "Left out: Recycle, Landfill and Incinerator · Last chance"
    assert {"Gentle · Standard", rules} <= set(driver.written())


def test_start_again_asks_first_and_keeps_the_old_game(driver, log, clicks):
    store, moves = driver.app.store, log.header.moves
    clicks("start-again")
    assert driver.scene.focused.id == "resume"
    clicks("resume")
    assert (str(driver.scene.name), store.count_games()) == ("Table", 1)
    clicks("menu", "start-again", "start-again")
    new, old = store.history()
    assert (new.moves, new.seating) == (0, log.seating)
    assert (old.moves, old.resumable) == (moves, True)


def test_a_later_round_cannot_be_gone_back_to_so_start_again_needs_a_grown_up(
    driver, clicks, grown_up
):
    store = driver.app.store
    second = next_game(store, played(first_game(store, Seating(wins=2), seed=1)))
    driver.services.open_game(played(second, moves=4))
    clicks("menu", "start-again")
    assert store.count_games() == 2
    grown_up()
    assert [game.round for game in store.history()] == [2, 2, 1]


def test_a_latecomer_takes_over_a_bot_or_joins_a_team_and_is_credited(driver, log, family, clicks):
    zoe, sam, dad = family
    clicks(("seat", 1), "take-over", sam, ("seat", 0), "team-up", dad)
    assert [[each.name for each in seat.members] for seat in log.seating.seats] == [
        ["Zoë", "Dad"],
        ["Sam"],
    ]
    assert log.seating.seats[0].members[0] == zoe.seat
    assert log.seating.seats[1].coat is not zoe.coat
    clicks("resume")
    driver.step()
    assert len(driver.scene.people) == 3
    played(log)
    assert [score.played for score in driver.app.store.scoreboard()] == [1, 1, 1]


def test_a_new_player_who_joins_the_guest_leaves_them_their_album_and_their_game(driver, clicks):
    store = driver.app.store
    store.credit(None, Progress(lessons=frozenset({"basics"})))
    driver.services.start_game(Seating(), seed=1)
    clicks("menu", ("seat", 0), "team-up", "new")
    driver.type("Mum")
    clicks("save")
    assert store.progress(None).lessons == {"basics"}
    (game,) = store.history()
    assert [each.name for each in game.seating.seats[0].members] == ["", "Mum"]


def test_a_seat_keeps_its_player_while_a_bot_stands_in(driver, log, family, clicks):
    clicks(("seat", 0), Help.NEVER, "hand-over", Level.HARD)
    assert (log.seating.seats[0].level, log.seating.seats[0].player) == (Level.HARD, family[0].id)
    clicks("person")
    assert log.seating.seats[0] == driver.app.store.players()[0].seat
    assert log.seating.seats[0].help is Help.NEVER


def test_the_bot_plays_for_a_person_once_the_game_goes_on(driver, log, clicks):
    moves = log.header.moves
    clicks(("seat", 0), "hand-over", "ok", "resume")
    with driver.undrawn():
        driver.wait_until(lambda: log.header.moves > moves)


@pytest.mark.parametrize(("leaver", "played_by"), [(0, [0, 0, 1]), (1, [1, 0, 0])])
def test_one_member_leaves_a_team_and_the_other_plays_on(
    driver, log, family, clicks, leaver, played_by
):
    clicks(("seat", 0), "team-up", family[2], ("seat", 0), ("member", leaver))
    assert not driver.control("hand-over")
    clicks("leave", "resume")
    assert len(driver.scene.people) == 1
    played(log)
    assert [score.played for score in driver.app.store.scoreboard()] == played_by


def test_the_next_table_has_the_person_back_and_keeps_a_latecomer(driver, log, family, clicks):
    zoe, _, dad = family
    clicks(("seat", 1), "take-over", dad, ("seat", 0), "hand-over")
    driver.services.change_table(played(log))
    assert (driver.scene.seating.seats, driver.scene.seating.rules) == (
        (zoe.seat, dad.seat),
        log.seating.rules,
    )


@pytest.mark.parametrize("chosen", ["by play", "in set-up", "in the game"])
def test_the_next_table_keeps_a_guests_skill_unless_play_gave_it(driver, chosen):
    services = driver.services
    pinned = Seating((replace(Seating().seats[0], skill=Skill.SUMS), BOT))
    if chosen == "in set-up":
        services.save_settings(seating=pinned)
    dealt = replace(pinned, passing_skills=chosen == "by play")
    services.start_game(Seating() if chosen == "in the game" else dealt)
    log = driver.scene.source.log
    log.reseat(pinned.seats)
    rematch = next_game(services.store, log)
    assert rematch.seating.seats == pinned.seats
    services.change_table(services.store.open_game(rematch.id))
    assert replace(services.settings.seating, first=0) == (
        Seating() if chosen == "by play" else pinned
    )


def test_no_rival_can_be_swapped_into_a_game(driver, log, clicks):
    driver.app.store.credit(None, Progress(rivals=frozenset({Rival.GRANNY})))
    clicks(("seat", 1))
    assert driver.control(Level.HARD)
    assert not driver.control(Rival.GRANNY)


def test_on_the_journey_no_bot_stands_in_and_the_way_out_is_the_map(driver, clicks):
    stop = next(each for each in STOPS if isinstance(each, GameStop))
    seats = Seating().seats[0], *map(rival_seat, stop.rivals)
    driver.services.start_game(Seating(seats, stop=stop.id), seed=1)
    driver.wait(8, dt=2)
    clicks("menu", ("seat", 0))
    assert not driver.control("hand-over")
    clicks("ok")
    assert driver.control("home").label == menus.JOURNEY


def test_controllers_are_claimed_from_here_once_one_is_plugged_in(driver, log, clicks):
    assert not driver.control("controllers")
    driver.services.input.controllers.open()
    pad = Pad(driver)
    try:
        driver.step()
        clicks("controllers")
        assert driver.control("Zoë")
    finally:
        pad.unplug()
