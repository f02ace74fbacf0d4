"""Which game: the ready tables, the single switches, the first turn, matches and undo."""

from collections import Counter

import pytest

from supertrash.game.cards import Card, Mode
from supertrash.game.rules import RULEBOOK, Ending, Rules
from supertrash.model.seating import UndoRule
from supertrash.model.tables import Table, table_of
from supertrash.scenes.setup import first_turn
from supertrash.scenes.setup.duration import Duration
from supertrash.storage.store import Store
from supertrash.words import house, names
from supertrash.words import seating as words


@pytest.fixture
def page(driver, clicks):
    """Behind the grown-ups' door."""
    clicks("seating", "grown-ups")
    return driver


def test_a_change_is_on_disk_at_once_and_explained(driver, clicks, home):
    clicks("seating", "tables", Mode.ADVANCED)
    assert driver.audio.lines[-1] == names.MODE_LINES["advanced"]
    other_copy = Store(home)
    assert other_copy.settings.seating.mode is Mode.ADVANCED
    other_copy.close()


def test_each_ready_table_says_what_it_is(driver, family, clicks):
    clicks("seating", *family, "tables")
    for table in reversed(Table):
        assert table_of(clicks(table)) is table
        assert driver.audio.lines[-1] == house.TABLE_LINES[table]
        assert [each for each in Table if driver.control(each).selected] == [table]


def test_together_needs_two_people(driver, clicks):
    assert table_of(clicks("seating", "tables", Table.TOGETHER)) is Table.RULEBOOK
    assert driver.audio.lines[-1] == words.NEEDS_TWO


def test_five_seat_advanced_warns_by_picture_and_aloud(driver, clicks):
    def pictures(seating):
        return Duration(driver.surface.get_rect(), seating).pictures

    assert "icons/warning" not in pictures(clicks("seating", "bot", "bot", "bot", "tables"))
    assert pictures(clicks(Mode.ADVANCED)) == ["icons/warning", *["icons/hourglass"] * 5]
    assert driver.audio.lines[-1] == words.LONG


def test_the_title_shows_the_table_and_keeps_the_rulebook_one_press_away(driver, clicks):
    assert not driver.control("rulebook")
    bedtime = clicks("seating", "tables", Table.BEDTIME, "play")
    for button, rules in ("rulebook", RULEBOOK), ("play", bedtime.rules):
        driver.services.go_home()
        assert driver.control("play").seating == bedtime
        clicks(button)
        assert driver.app.store.history()[0].seating.rules == rules


def test_single_switches_mix_and_can_be_put_back(page, clicks):
    rules = clicks(Card.LANDFILL, Card.COMPOST, ("numbers", 7), ("ending", "everyone")).rules
    assert rules == Rules((Card.COMPOST, Card.LANDFILL), 7, (), Ending.EVERYONE)
    assert (page.control(Card.LANDFILL).value, page.control(Card.RECYCLE).value) == (False, True)
    assert (
        clicks(Card.LANDFILL, Card.COMPOST, ("numbers", 10), ("ending", "first")).rules == RULEBOOK
    )


def test_a_player_keeps_her_lucky_draws_which_the_rulebook_ignores(driver, family, clicks):
    zoe, _, dad = family
    hers = ("lucky", 1, 0)
    assert clicks("seating", dad, zoe, "grown-ups", hers, hers).rules.lucky == (0, 2, 0)
    assert clicks("ok", "tables", Table.RULEBOOK).rules == RULEBOOK
    assert driver.app.store.players()[0].lucky == 2
    assert clicks(Table.TOGETHER).rules.lucky == (2, 0)
    assert clicks(Table.RULEBOOK, "grown-ups", hers).rules.lucky == (0, 2, 0)
    assert clicks(hers).rules == RULEBOOK


def test_pressing_a_face_chooses_who_begins(page, clicks):
    assert clicks("first", ("seat", 1)).first == 1
    assert page.audio.lines[-1] == "Seagull goes first!"


def test_the_spin_ticks_and_keeps_its_result_secret_until_it_stops(page, clicks):
    clicks("first", words.SPIN)
    faces = [("seat", 0), ("seat", 1)]
    assert not any(page.control(key).selected for key in faces)
    page.wait(first_turn.SPIN_TIME, dt=0.1)
    assert page.control(faces[page.services.settings.seating.first]).selected
    assert page.audio.sounds.count("spin") > 4


def test_the_spin_favours_nobody(page, clicks):
    clicks("ok", "bot", "grown-ups", "first")
    page.services.change_settings(reduced_motion=True)
    page.step()
    results = Counter()
    for _ in range(300):
        page.control(words.SPIN).activate()
        page.scene.update(0.01)
        results[page.services.settings.seating.first] += 1
    # Six standard deviations either side of 100.
    assert all(51 <= results[seat] <= 149 for seat in range(3))


def test_a_match_is_to_two_to_ten_wins(page, clicks):
    assert clicks("more", words.MATCH, words.FEWER_WINS).wins == 2
    for _ in range(12):
        page.click(words.MORE_WINS, pause=0)
    assert page.services.settings.seating.wins == 10


@pytest.mark.parametrize("way_back", [[words.ONE_GAME], [words.FEWER_WINS] * 3])
def test_only_a_match_counts_down(page, clicks, way_back):
    seating = clicks("more", words.COUNTDOWN)
    assert (seating.wins, seating.countdown) == (3, True)
    seating = clicks(*way_back)
    assert (seating.wins, seating.countdown) == (1, False)


def test_the_undo_rule_follows_the_seats_until_it_is_chosen(page, clicks):
    clicks("ok", "guest", "grown-ups", "more")
    assert page.control(UndoRule.FAIR).selected
    assert clicks(UndoRule.OFF).undo is UndoRule.OFF
    assert page.audio.lines[-1] == words.UNDO_LINES["off"]


@pytest.mark.parametrize("mode", [Mode.STANDARD, Mode.ADVANCED])
def test_a_mode_does_not_promise_the_cards_that_the_table_leaves_out(driver, clicks, mode):
    clicks("seating", "tables", Table.BEDTIME, mode)
    assert driver.audio.lines[-1] == names.MODES[mode]
    assert names.MODE_LINES[mode] not in driver.written()
