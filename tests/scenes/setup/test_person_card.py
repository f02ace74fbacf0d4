"""A person's card: new players, names, help, and the guest's journey."""

import pygame
import pytest
from msgspec.structs import replace

from supertrash.model.learning import Learner
from supertrash.model.progress import Progress
from supertrash.model.seating import Seating
from supertrash.model.seats import MAX_NAME, Animal, Coat, Help, Seat
from supertrash.play.progress import current_child
from supertrash.scenes import routes
from supertrash.scenes.naming import seat_name
from supertrash.storage.store import Store
from supertrash.words import setup as words

EARNED = Progress(stops=frozenset({"hammock"}), puzzles={"1-1": 1})
GROWING = Progress(learner=Learner().growing())


def written(driver):
    return " ".join(str(widget.written) for widget in driver.scene.widgets)


@pytest.fixture
def add(driver, clicks):
    def add(name, *keys):
        driver.open(routes.NewPlayer())
        clicks(*keys)
        driver.type(name)
        clicks("save")

    return add


@pytest.fixture(params=["from the table", "from anywhere else"])
def sam(request, driver, clicks):
    """A player at the last table, whose card is open."""
    player = driver.app.store.add_player("Sam", Animal.RAT)
    driver.services.change_settings(seating=Seating((player.seat, Seat(Animal.GOAT))))
    clicks("seating")
    is_seat = request.param == "from the table"
    driver.open(routes.SeatCard(0) if is_seat else routes.PlayerCard(player.id))
    return player


def test_any_name_is_kept_as_typed(add, home):
    typed = ["Mary Ann", "Zoë", 'O\'Neil "Jr"', "%s {name} {", "😀 花子", "W" * 500, "Sam", "Sam"]
    for name in typed:
        add(name)
    other_copy = Store(home)
    assert [player.name for player in other_copy.players()] == typed
    other_copy.close()


@pytest.mark.parametrize("name", ["{0} %d {name}" * 30, "\u200b"])
def test_an_awkward_name_can_be_seated_and_questioned(driver, clicks, name):
    clicks("seating", "new")
    driver.type(name)
    for key in "save", ("seat", 0), "remove":
        driver.click(key)
    assert str(seat_name(driver.app.store.players()[0])) in written(driver)


def test_a_name_that_is_in_use_or_cannot_be_drawn_or_kept_is_pointed_out(driver, add):
    add("Sam")
    driver.open(routes.NewPlayer())
    driver.type("sam")
    assert str(words.NAME_IN_USE) in written(driver)
    driver.type("\ue000")
    assert str(words.CANNOT_DRAW) in written(driver)
    driver.press(pygame.K_BACKSPACE)
    driver.type("a" * MAX_NAME)
    assert str(words.LONGEST) in written(driver)


def test_a_blank_name_is_refused(driver, add):
    add("   ")
    assert driver.control("name")
    assert "refuse" in driver.audio.sounds
    assert not driver.app.store.players()


@pytest.mark.parametrize(
    ("keys", "help", "lucky"),
    [
        ([("age", 4)], Help.AT_ONCE, 2),
        ([("age", 6)], Help.AFTER_A_WHILE, 1),
        ([("age", 8)], Help.AFTER_A_WHILE, 0),
        ([("age", None)], Help.NEVER, 0),
        ([], Help.AFTER_A_WHILE, 0),
        ([("age", 4), ("age", 4)], Help.AFTER_A_WHILE, 0),
    ],
)
def test_an_age_sets_help_and_lucky_draws_and_can_be_skipped(driver, add, keys, help, lucky):
    add("Lily", Animal.WORM, *keys)
    [lily] = driver.app.store.players()
    assert (lily.name, lily.animal, lily.help, lily.lucky) == ("Lily", Animal.WORM, help, lucky)


def test_a_new_player_can_become_the_current_child(driver, family, clicks):
    driver.open(routes.NewPlayer(choose=True))
    driver.type("Lily")
    clicks("save")
    assert current_child(driver.app.store).name == "Lily"


def test_every_choice_is_saved_at_once_and_reaches_the_table(driver, sam, clicks):
    seating = clicks(Animal.WORM, Coat.STARRY, Help.NEVER, ("lucky", 2), "quick")
    now = replace(sam, animal=Animal.WORM, coat=Coat.STARRY, help=Help.NEVER, lucky=2, quick=True)
    assert (driver.app.store.players(), seating.seats[0]) == ([now], now.seat)


def test_renaming_needs_a_grown_up_and_can_be_cancelled(driver, sam, clicks, grown_up):
    for last, name in ("cancel", "Sam"), ("save", "Samira"):
        clicks("rename")
        assert not driver.control("name")
        grown_up()
        driver.type("ira")
        assert clicks(last).seats[0].name == driver.app.store.players()[0].name == name
        clicks(("seat", 0))


def test_removing_says_what_goes_needs_a_grown_up_and_frees_the_seat(driver, sam, clicks, grown_up):
    clicks("remove")
    assert "journey, album and scores go too" in written(driver)
    assert driver.app.store.players() == [sam]
    seating = grown_up()
    assert not driver.app.store.players()
    assert seating.people == [Seat(Animal.GOAT)]
    assert not driver.control("Sam")


def test_it_says_when_lucky_draws_are_not_in_force_and_whose_they_are(driver, family, clicks):
    zoe, _, dad = family
    clicks("seating", dad, zoe, ("seat", 1), ("lucky", 2))
    assert str(words.LUCK_OFF) in written(driver)
    clicks("ok", "game", "together", "back", ("seat", 0))
    assert "The team has 2 lucky draws." in written(driver)


def test_a_guest_who_takes_a_name_keeps_her_looks_and_help(driver, clicks):
    clicks("seating", ("seat", 0), Help.AT_ONCE, Coat.STARRY, "give-name")
    driver.type("Zoë")
    seat = clicks("save").seats[0]
    [player] = driver.app.store.players()
    assert seat == player.seat
    assert seat == Seat(Animal.RACCOON, None, "Zoë", player.id, Help.AT_ONCE, coat=Coat.STARRY)


@pytest.fixture(
    params=[
        ("seating", ("seat", 0), "give-name"),
        ("seating", "guest", ("seat", 1), "give-name"),
        ("seating", "new"),
        (),
    ]
)
def asked(request, driver, clicks):
    """Dad's name has been saved, by each route in turn, while the guest has a journey."""
    driver.app.store.credit(None, EARNED)
    clicks(*request.param)
    if not request.param:
        driver.open(routes.NewPlayer())
    driver.type("Dad")
    clicks("save")
    return driver.app.store


def test_a_stray_press_leaves_the_guest_their_journey(driver, asked):
    assert "journey, puzzles, album" in written(driver)
    driver.press(pygame.K_RETURN)
    [dad] = asked.players()
    assert (asked.progress(None), asked.progress(dad.id)) == (EARNED, GROWING)


def test_the_guests_journey_moves_to_a_name_when_asked_to(asked, clicks):
    seating = clicks("player")
    [dad] = asked.players()
    assert (asked.progress(None), asked.progress(dad.id)) == (Progress(), EARNED + GROWING)
    assert seating.members.count(dad.seat) == 1


def test_backing_out_of_the_question_keeps_the_typed_name_and_adds_nobody(driver, asked):
    driver.press(pygame.K_ESCAPE)
    assert (driver.control("name").value, asked.players()) == ("Dad", [])
