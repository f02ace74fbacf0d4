"""Choosing a number skill on a person's card."""

import pytest
from msgspec.structs import replace

from supertrash.model.seating import Seating
from supertrash.model.seats import Animal
from supertrash.model.skills import LADDER, Skill
from supertrash.play.host import GameHost
from supertrash.play.match import first_game
from supertrash.scenes import routes
from supertrash.scenes.setup.lineup import saved_seating
from supertrash.scenes.widgets.faces import skill_face
from tests.scenes.tour.sample import collector, pupil


def in_force(driver, seating=None):
    """Each person's skill, if the table were dealt now."""
    store = driver.app.store
    log = first_game(store, seating or saved_seating(driver.services))
    return [GameHost(log, store).skill_of(person) for person in log.seating.people]


@pytest.fixture
def zoe(driver, family, clicks):
    """She is growing at sums, and her card is open."""
    pupil(driver.app.store, family[0].id, Skill.SUMS)
    clicks("seating", family[0], ("seat", 0))
    return lambda: driver.app.store.progress(family[0].id).learner


def test_the_card_shows_all_twelve_skills_and_one_press_chooses_another_or_growing(
    driver, zoe, clicks
):
    offers = [driver.control(("skill", skill)) for skill in LADDER]
    assert len({(str(each.label), str(each.detail)) for each in offers}) == len(LADDER)
    assert [each.icon for each in offers if each.selected] == [skill_face(Skill.SUMS)]
    assert {"Adding", "Sums up to 10"} <= set(driver.written())
    clicks(("skill", Skill.TEENS))
    assert (in_force(driver), driver.control("grow").on) == ([Skill.TEENS], False)
    clicks("grow")
    assert (in_force(driver), driver.control("grow").on) == ([Skill.SUMS], True)


def test_stray_presses_never_lose_the_step_that_a_child_has_reached(driver, zoe, clicks):
    before = zoe()
    clicks(("skill", Skill.SUMS))
    assert zoe() == before
    clicks(("skill", Skill.TIMES), "grow-from-here", "cancel", ("skill", Skill.MATCH), "grow")
    assert zoe() == before
    clicks(("skill", Skill.TIMES), ("skill", Skill.SUMS))
    assert zoe() == before


def test_a_grown_up_can_move_the_step_that_a_child_grows_from(driver, zoe, clicks, grown_up):
    clicks(("skill", Skill.TEENS), "grow-from-here")
    grown_up()
    assert (zoe().step, zoe().pinned, zoe().is_growing) == (Skill.TEENS, None, True)


def test_guests_in_one_team_each_have_their_own_skill(driver, clicks):
    clicks("seating", "guest", ("team-up", 0), ("seat", 1), ("seat", 0))
    clicks(("skill", Skill.DOTS), ("member", 1), ("skill", Skill.TIMES))
    assert in_force(driver) == [Skill.DOTS, Skill.TIMES]


def test_a_guest_who_takes_a_name_keeps_their_skill(driver, clicks):
    clicks("seating", ("seat", 0), ("skill", Skill.ORDER), "give-name")
    driver.type("Lily")
    clicks("save")
    assert in_force(driver) == [Skill.ORDER]


def test_but_not_one_that_play_gave_them_for_a_game(driver, clicks):
    guest, bot = Seating().seats
    pinned = replace(guest, skill=Skill.TIMES), bot
    driver.services.start_game(Seating(pinned, passing_skills=True))
    clicks("menu", ("seat", 0), "give-name")
    driver.type("Lily")
    clicks("save")
    [lily] = driver.app.store.players()
    assert driver.app.store.progress(lily.id).learner.pinned is None


def test_a_change_in_the_middle_of_a_game_reaches_the_table(driver, zoe, clicks):
    clicks("ok", "play", "menu", ("seat", 0), ("skill", Skill.TIMES), "ok", "resume")
    source = driver.scene.source
    assert source.host.skill_of(source.seating.seats[0]) is Skill.TIMES


@pytest.mark.parametrize(
    ("age", "skill"),
    [
        (4, "match"),
        (5, "dots"),
        (6, "dot-sums"),
        (7, "take-aways"),
        (8, "over-ten"),
        (None, "match"),
    ],
)
def test_an_age_sets_where_a_new_player_starts(driver, clicks, age, skill):
    driver.open(routes.NewPlayer())
    driver.type("Lily")
    clicks(("age", age), "save")
    [lily] = driver.app.store.players()
    learner = driver.app.store.progress(lily.id).learner
    assert (learner.skill, learner.is_grown_up) == (skill, not age)
    assert learner.grows(on_journey=True) is bool(age)


def test_who_keeps_them_shows_the_guests_animal_can_be_cancelled_and_lowers_no_step(driver, clicks):
    store = driver.app.store
    store.credit(None, collector())
    pupil(store, None, Skill.SUMS)
    driver.open(routes.NewPlayer())
    driver.type("Lily")
    clicks(Animal.WORM, ("age", 5), "save")
    assert str(driver.control("guest").says) == "Rocky"
    clicks("cancel")
    assert not store.players()
    clicks("save", "player")
    assert store.progress(store.players()[0].id).learner.step is Skill.SUMS
