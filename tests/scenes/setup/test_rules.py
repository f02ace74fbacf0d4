"""Which game: the ready tables, the single switches, matches and undo."""

import pytest

from supertrash.game.cards import Card, Mode
from supertrash.game.rules import RULEBOOK, Ending, Rules
from supertrash.model.seating import ReadyTable, Seating, UndoRule, table_of
from supertrash.scenes.setup.page import Duration
from supertrash.storage.store import Store
from supertrash.words import names
from supertrash.words import setup as words


@pytest.fixture
def page(driver, clicks):
    clicks("seating", "game")
    return driver


def test_a_change_is_on_disk_at_once_and_explained(driver, clicks, home):
    clicks("seating", "game", ("mode", Mode.ADVANCED))
    assert driver.audio.lines[-1] == names.MODE_LINES["advanced"]
    other_copy = Store(home)
    assert other_copy.settings.seating.mode is Mode.ADVANCED
    other_copy.close()


def test_each_ready_table_says_what_it_is(driver, family, clicks):
    clicks("seating", *family, "game")
    for table in reversed(ReadyTable):
        assert table_of(clicks(table)) is table
        assert driver.audio.lines[-1] == words.TABLE_LINES[table]
        assert [each for each in ReadyTable if driver.control(each).selected] == [table]


def test_together_needs_two_people(driver, clicks):
    assert table_of(clicks("seating", "game", ReadyTable.TOGETHER)) is ReadyTable.RULEBOOK
    assert driver.audio.lines[-1] == words.NEEDS_TWO


def test_five_seat_advanced_warns_by_picture_and_aloud(driver, clicks):
    def pictures(seating):
        return Duration(driver.surface.get_rect(), seating).pictures

    assert "icons/warning" not in pictures(clicks("seating", "bot", "bot", "bot", "game"))
    assert pictures(clicks(("mode", Mode.ADVANCED))) == ["icons/warning", *["icons/hourglass"] * 5]
    assert driver.audio.lines[-1] == words.LONG


def test_what_is_chosen_is_shown_beside_play_and_dealt(page, clicks):
    chosen = clicks(("mode", Mode.ADVANCED), "countdown", Card.COMPOST, ("numbers", 7), "back")
    game = page.control("game")
    assert game.value == "Our rules · Advanced · First to 3 wins · Countdown"
    assert str(game.detail) == "Left out: Compost · Numbers 1 to 7"
    clicks("play")
    assert page.app.store.history()[0].seating == chosen


def test_choosing_the_rulebook_after_a_match_deals_the_rulebooks_game(page, clicks):
    clicks("countdown", ("numbers", 7), "play")
    page.services.go_home()
    clicks("seating", "game", ReadyTable.RULEBOOK, "play")
    assert page.app.store.history()[0].seating == Seating()


def test_single_switches_mix_and_can_be_put_back(page, clicks):
    rules = clicks(Card.LANDFILL, Card.COMPOST, ("numbers", 7), ("ending", "everyone")).rules
    assert rules == Rules((Card.COMPOST, Card.LANDFILL), 7, (), Ending.EVERYONE)
    assert (page.control(Card.LANDFILL).value, page.control(Card.RECYCLE).value) == (False, True)
    assert (
        clicks(Card.LANDFILL, Card.COMPOST, ("numbers", 10), ("ending", "first")).rules == RULEBOOK
    )


def test_lucky_draws_are_used_by_every_table_but_the_rulebook_until_switched(family, clicks):
    zoe, sam, dad = family
    assert clicks("seating", dad, zoe, ("seat", 1), ("lucky", 2), "ok", "game").rules == RULEBOOK
    assert clicks("lucky").rules == Rules(lucky=(0, 2, 0))
    assert clicks(ReadyTable.TOGETHER).rules.lucky == (2, 0)
    assert clicks(ReadyTable.RULEBOOK, ("numbers", 9)).rules.lucky == ()
    assert clicks(ReadyTable.GENTLE).rules.lucky == (0, 2, 0)
    assert clicks("lucky", "back", sam).rules.lucky == ()


def test_a_match_is_to_two_to_ten_wins(page, clicks):
    assert clicks(words.FEWER_WINS, words.MORE_WINS).wins == 2
    for _ in range(12):
        page.click(words.MORE_WINS, pause=0)
    assert page.services.settings.seating.wins == 10


@pytest.mark.parametrize(
    "way_back", [[ReadyTable.RULEBOOK], [ReadyTable.GENTLE], [words.FEWER_WINS] * 2]
)
def test_only_a_match_counts_down(page, clicks, way_back):
    seating = clicks(words.COUNTDOWN)
    assert (seating.wins, seating.countdown) == (3, True)
    seating = clicks(*way_back)
    assert (seating.wins, seating.countdown) == (1, False)


def test_the_undo_rule_follows_the_seats_until_it_is_chosen(page, clicks):
    clicks("back", "guest", "game")
    assert page.control(("undo", UndoRule.FAIR)).selected
    assert clicks(("undo", UndoRule.OFF)).undo is UndoRule.OFF
    assert page.audio.lines[-1] == words.UNDO_LINES["off"]


@pytest.mark.parametrize("mode", [Mode.STANDARD, Mode.ADVANCED])
def test_a_mode_does_not_promise_the_cards_that_the_table_leaves_out(driver, clicks, mode):
    clicks("seating", "game", ReadyTable.BEDTIME, ("mode", mode))
    assert driver.audio.lines[-1] == names.MODES[mode]
