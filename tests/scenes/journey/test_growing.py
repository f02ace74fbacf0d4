"""Steps up, their stickers, the games after the journey, and what guides a non-reader."""

import pygame
import pytest

from supertrash.model.learning import Tally
from supertrash.model.progress import Progress
from supertrash.model.seats import Animal
from supertrash.model.skills import LADDER, Skill
from supertrash.play.album import earned
from supertrash.play.journey import STOPS
from supertrash.scenes import routes
from supertrash.scenes.widgets.stickers import NewCard
from supertrash.words import journey as words
from supertrash.words import menus, names, sums
from tests.scenes.finished import saved_game, seating
from tests.scenes.journey.test_travelling import arrive_at, at_a_table, carry_on, play_out, quick
from tests.scenes.tour.sample import collector, step_up

__all__ = ["quick"]


def new_cards(driver):
    return [each.skill for each in driver.scene.widgets if isinstance(each, NewCard)]


@pytest.mark.parametrize("less_motion", [False, True])
def test_the_guest_grows_on_the_journey_and_is_shown_the_new_card_with_no_extra_press(
    quick, less_motion
):
    quick.services.change_settings(reduced_motion=less_motion)
    arrive_at(quick, "hammock")
    for _ in range(3):
        carry_on(quick)
        at_a_table(quick)
        play_out(quick, None)
    assert sums.NEW_KIND not in quick.audio.lines
    carry_on(quick)
    quick.wait_until(lambda: new_cards(quick) == [Skill.DOTS])
    assert quick.wait_until(lambda: not new_cards(quick)) > 3
    at_a_table(quick)
    assert "skill-dots" in quick.app.store.progress(None).shown
    quick.services.go_home(routes.Journey())
    quick.wait(9)
    assert quick.audio.lines.count(sums.NEW_KIND) == 1


def test_a_quick_play_again_still_shows_the_new_card_and_then_deals(quick):
    log = saved_game(quick.app.store, seating())
    step_up(quick.app.store, None, Skill.SUMS)
    quick.services.open_game(log)
    quick.click("again")
    assert new_cards(quick) == [Skill.SUMS]
    at_a_table(quick)
    assert quick.app.store.progress(None).learner.to_celebrate is None


def test_a_child_who_started_high_earns_every_sticker_below_and_one_at_a_time():
    def stickers(right):
        progress = Progress(answers={Skill.OVER_TEN: Tally(right=right)})
        return [each.id for each in earned(progress)]

    counts = [len(stickers(right)) for right in range(0, 600, 15)]
    assert {after - before for before, after in zip([0, *counts], counts, strict=False)} == {0, 1}
    assert stickers(600) == [f"skill-{each}" for each in LADDER[1:-2]]


def test_after_the_journey_next_leads_from_game_to_game_in_other_places(quick):
    every = frozenset(stop.id for stop in STOPS)
    quick.app.store.credit(None, Progress(every, every, deeds={"game": 22}))
    quick.services.go_home(routes.Journey())
    met = []
    for _ in range(2):
        carry_on(quick)
        source = at_a_table(quick)
        met.append((source.decor.place, source.seating.seats[1].rival))
        play_out(quick, None)
    assert all(one != other for one, other in zip(*met, strict=True))


def test_the_title_says_its_two_choices_once_unless_the_player_is_choosing(quick):
    quick.wait(12)
    assert quick.audio.lines == [menus.TOGETHER, menus.MY_JOURNEY]
    quick.services.go_home()
    quick.press(pygame.K_TAB)
    heard = len(quick.audio.lines)
    quick.wait(12)
    assert len(quick.audio.lines) == heard


def test_a_picked_animal_is_named(quick):
    quick.click("journey")
    quick.audio.lines.clear()
    quick.control(Animal.GOAT).activate()
    assert quick.audio.lines == [names.ANIMALS[Animal.GOAT]]


def test_the_map_leads_a_waiting_child_to_a_hat_and_a_puzzle_by_voice(quick):
    quick.app.store.credit(None, collector())
    arrive_at(quick, "porch")
    quick.wait(15)
    assert quick.audio.lines[-2:] == [words.SEE_ALBUM, words.SEE_PUZZLES]
    for id in "album", ("sticker", "first-game"), "back", "puzzles":
        quick.click(id)
    quick.click_at((400, 400))
    assert words.LOOKS_GOOD in quick.audio.lines
    assert words.LIFT_A_PIECE in quick.audio.lines
    assert quick.scene.source.view.is_puzzle


def test_a_helper_can_leave_a_stops_team_but_the_traveller_cannot(quick):
    arrive_at(quick, "porch")
    carry_on(quick)
    at_a_table(quick)
    for id in "menu", ("seat", 0), "team-up", "guest", ("seat", 0):
        quick.click(id)
    assert not quick.control("leave")
    quick.click(("member", 1))
    assert quick.control("leave")
