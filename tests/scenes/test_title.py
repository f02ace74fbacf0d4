import pygame
import pytest
from msgspec.structs import replace

from supertrash.game.cards import Mode
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Help, Level, Seat
from supertrash.model.settings import Bedtime
from supertrash.model.tables import Table, at_table
from supertrash.play.match import first_game
from supertrash.scenes import routes, title
from supertrash.scenes.cast.drawing import BUST
from supertrash.scenes.widgets.door import Door
from supertrash.stage.theme import YELLOW
from supertrash.words import headings
from tests.scenes.finished import saved_game, seating


@pytest.fixture
def opened(driver, monkeypatch):
    """The games that the title asks the app to open."""
    logs = []
    monkeypatch.setattr(driver.services, "open_game", logs.append)
    return logs


def test_the_very_first_play_is_a_learner_game_with_help_and_the_next_is_the_rulebooks(driver):
    driver.press(pygame.K_SPACE)
    assert str(driver.scene.name) == "Table"
    driver.services.go_home()
    driver.click("play")
    second, first = (game.seating for game in driver.app.store.history())
    assert (first.mode, first.seats[0].help) == (Mode.LEARNER, Help.AT_ONCE)
    assert second == Seating()


def test_the_first_play_keeps_rules_that_were_chosen(driver, opened):
    driver.services.change_settings(seating=Seating(mode=Mode.ADVANCED))
    driver.click("play")
    assert opened[0].seating == Seating(mode=Mode.ADVANCED)


def test_a_child_has_at_most_four_large_choices(driver):
    first_game(driver.app.store, Seating())
    driver.services.go_home()
    ids = {control.id for control in driver.scene.controls if control.focusable}
    large = {"play", *(door.id for door in title.CHOICES)}
    assert len(large) <= 4
    assert ids - large == {"seating", "continue", "mute", "grown-ups"}


def test_a_further_choice_is_one_more_row_of_a_table(driver, monkeypatch):
    door = Door("album", headings.ABOUT, "icons/album", YELLOW, routes.About())
    monkeypatch.setattr(title, "CHOICES", (door,))
    driver.services.go_home()
    driver.click("album")
    assert type(driver.scene).__name__ == "About"


def test_play_seats_players_as_they_are_now(driver, opened):
    player = driver.app.store.add_player("Sam", Animal.RAT)
    driver.services.change_settings(seating=Seating((player.seat, Seat(Animal.GOAT))))
    driver.app.store.update_player(replace(player, name="Samira", help=Help.NEVER))
    driver.click("play")
    assert opened[0].seating.seats[0] == Seat(Animal.RAT, None, "Samira", player.id, Help.NEVER)


def test_an_unfinished_game_is_shown_and_has_the_focus(driver, opened):
    assert not driver.control("continue")
    log = first_game(driver.app.store, Seating((Seat(Animal.WORM), Seat(Animal.GOAT))))
    driver.services.go_home()
    assert driver.control("continue").seating == log.seating
    driver.press(pygame.K_SPACE)
    assert [each.events for each in opened] == [log.events]


def test_several_unfinished_games_are_offered_as_pictures_even_after_a_finished_one(driver, opened):
    store = driver.app.store
    family, alone = (first_game(store, seating(count)) for count in (4, 2))
    saved_game(store, seating(3))
    driver.services.go_home()
    assert driver.scene.focused.id == "play"
    driver.click("continue")
    assert [driver.control(("game", n)).seating for n in (0, 1)] == [alone.seating, family.seating]
    driver.click(("game", 1))
    assert [each.events for each in opened] == [family.events]


def test_the_same_peoples_games_at_different_tables_have_different_pictures(driver):
    games = [
        first_game(driver.app.store, at_table(seating(), table))
        for table in (Table.RULEBOOK, Table.BEDTIME)
    ]
    driver.open(routes.Unfinished(games))
    assert [driver.control(("game", n)).kind for n in (0, 1)] == [
        "icons/table-rulebook",
        "icons/table-bedtime",
    ]


def test_a_whole_team_leans_on_the_dumpster(driver):
    team = Seat(Animal.RAT).joined_by(Seat(Animal.WORM))
    driver.services.change_settings(seating=Seating((team, Seat(Animal.GOAT, Level.EASY))))
    leaning = [each.costume.animal for each in driver.scene.actors if each.frame is BUST]
    assert leaning == [Animal.RAT, Animal.WORM, Animal.GOAT]


def test_pressing_those_who_will_play_chooses_who_plays(driver):
    driver.click_at(driver.scene.actors[0].rect.center)
    assert type(driver.scene).__name__ == "SeatingScreen"


@pytest.mark.parametrize(
    ("key", "screen"),
    [
        (headings.LEARN, "LessonMenu"),
        (headings.HOW_TO_PLAY, "HowToPlay"),
        (headings.SCOREBOARD, "Scoreboard"),
        (headings.HISTORY, "History"),
        (headings.PLAYERS, "Players"),
        (headings.SETTINGS, "SettingsScreen"),
        (headings.ABOUT, "About"),
    ],
)
def test_each_screen_opens_and_escape_comes_back(driver, key, screen):
    driver.click("grown-ups")
    before = driver.scene
    driver.click(key)
    assert type(driver.scene).__name__ == screen
    driver.press(pygame.K_ESCAPE)
    assert driver.scene is before


def test_escape_stays_on_the_title(driver):
    before = driver.scene
    driver.press(pygame.K_ESCAPE)
    assert driver.scene is before
    assert driver.services.running


def test_mute_and_quit(driver):
    driver.click("mute")
    assert driver.services.settings.muted
    driver.click("grown-ups")
    driver.click("Quit")
    driver.press(pygame.K_SPACE)
    assert driver.services.running  # It asks first, and the focus starts on staying.
    driver.click("Quit")
    driver.click("Quit")
    assert not driver.services.running


def test_an_onlooker_cheers_in_its_own_voice_when_pressed(driver):
    driver.click(Animal.GOAT, pause=0.3)
    assert [each.costume.animal for each in driver.scene.actors if each.drawn.hop] == [Animal.GOAT]
    assert driver.audio.sounds == ["goat-cheer"]


def test_the_animals_move_until_nobody_has_been_there_for_30_seconds(driver):
    def frames_drawn():
        return sum(driver.app.step([], 0.2) for _ in range(10))

    driver.wait(4, dt=1)
    assert frames_drawn()
    driver.wait(24, dt=12)
    assert not frames_drawn()
    driver.move_to((5, 5))
    driver.step()
    assert frames_drawn()


def test_drawing_only_the_animals_that_moved_leaves_no_trace(driver):
    driver.wait(3, dt=1)
    driver.click(Animal.GOAT, pause=0)
    driver.wait(2.5, dt=0.1)
    in_parts = driver.picture()
    driver.scene.draw(driver.surface)
    assert driver.picture() == in_parts


def test_each_photograph_shows_how_far_its_players_have_got(driver):
    for moves in 1, 40:
        saved_game(driver.app.store, seating(), moves=moves)
    driver.services.go_home()
    driver.click("continue")
    later, earlier = (driver.control(("game", n)) for n in (0, 1))
    assert earlier.progress == [0, 0]
    assert all(0 < share < 1 for share in later.progress)
    assert driver.picture(later.rect.scale_by(0.8, 0.4)) != driver.picture(
        earlier.rect.scale_by(0.8, 0.4)
    )


def test_three_childrens_own_games_do_not_bury_the_familys(driver):
    family = first_game(driver.app.store, seating(3))
    for child in family.seating.seats:
        first_game(driver.app.store, Seating((child, Seat(Animal.WORM, Level.EASY))))
    driver.services.go_home()
    driver.click("continue")
    assert driver.control(("game", 3)).seating == family.seating


def test_before_the_last_game_of_the_day_play_has_the_moon(driver):
    assert driver.control("play").icon == "icons/play"
    driver.services.change_settings(bedtime=Bedtime.ONE_MORE)
    assert driver.control("play").icon == "icons/bedtime"
