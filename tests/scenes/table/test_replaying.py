"""Watching a stored game, or a file dropped on the window."""

import re
from itertools import chain

import pygame
import pytest

from supertrash.game import Game
from supertrash.model.history import Record
from supertrash.model.settings import Speed
from supertrash.scenes import routes
from supertrash.storage.gamefile import write_game
from supertrash.words import menus, names, results
from supertrash.words import table as words
from tests.scenes.finished import bot_game
from tests.scenes.reader.listener import Listener
from tests.scenes.table.sitting import assert_shows, seating, stacked

MOVES = bot_game("standard", (10, 10, 10), 2)
EVENTS = list(chain(*MOVES))
LENGTH = len(MOVES) - 1


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.step()


@pytest.fixture
def game_file(tmp_path):
    path = tmp_path / "Zoë's game.json"
    write_game(path, Record(seating("human easy hard"), EVENTS))
    return path


@pytest.fixture
def replay(driver, game_file):
    with driver.undrawn():
        drop(driver, game_file)
        yield driver.scene


def position(driver):
    """The move that the counter shows, once the cards have landed and agree with it."""
    driver.wait_until(lambda: driver.shows(routes.PlayGame) and not driver.scene.board.busy, dt=0.1)
    (counter,) = (line for line in driver.written() if line[:1].isdigit())
    made = int(counter.split()[0])
    assert counter == words.POSITION.format(move=made, moves=LENGTH)
    assert_shows(driver.scene, Game.replay(chain(*MOVES[: made + 1])))
    return made


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.INSTANT])
def test_it_plays_every_move_and_stops_at_the_end(driver, replay, speed):
    driver.services.change_settings(bot_speed=speed)
    seen = [0]
    while seen[-1] < LENGTH:
        driver.wait_until(lambda: replay.board.busy, dt=0.1)
        seen.append(position(driver))
    assert seen == list(range(LENGTH + 1))
    assert replay.control("toggle").label == words.PLAY
    driver.click("toggle", pause=0)
    assert position(driver) == 0
    assert not driver.app.store.history()


def test_it_pauses_and_plays_on(driver, replay):
    driver.wait(5)
    driver.click("toggle")
    paused = position(driver)
    driver.wait(10)
    assert position(driver) == paused > 0
    driver.press(pygame.K_SPACE, pause=3)
    assert position(driver) > paused


def test_quick_steps_all_count_and_stop_at_the_ends(driver, replay):
    for _ in range(7):
        driver.click(words.STEP_FORWARD, pause=0.05)
    driver.click(words.STEP_BACK, pause=0.05)
    driver.wait(5)
    assert position(driver) == 6
    for _ in range(9):
        driver.click(words.STEP_BACK, pause=0)
    assert position(driver) == 0


def test_the_timeline_is_clicked_dragged_and_keyed(driver, replay):
    track = replay.control("timeline").rect
    driver.click_at(track.center)
    assert position(driver) == pytest.approx(LENGTH / 2, abs=1)
    driver.drag(track.midleft, (5000, 0))
    assert position(driver) == LENGTH
    driver.click(words.STEP_FORWARD)
    assert position(driver) == LENGTH
    driver.click_at(track.midleft)
    driver.press(pygame.K_RIGHT)
    assert position(driver) == 1


def test_back_returns_to_where_the_file_was_dropped(driver, replay):
    driver.click(menus.BACK)
    assert driver.shows(routes.Title)


def test_a_game_with_no_moves_can_be_watched(driver):
    game = stacked("")
    driver.open(routes.WatchReplay(Record(seating(), game.events)))
    for key in "toggle", words.STEP_FORWARD, "timeline", words.STEP_BACK:
        driver.click(key)
        assert_shows(driver.scene, game)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:200], "cut short"),
        (lambda text: text.replace('"draw"', '"call"', 1), "is not allowed"),
        (lambda text: "[1, 2]", "not a SUPER TRASH! game"),
        (lambda text: "[" * 100_000, "nested"),
    ],
)
def test_a_bad_file_is_refused_and_the_game_goes_on(sit, driver, game_file, spoil, cause):
    table = sit(stacked("R1"))
    game_file.write_text(spoil(game_file.read_text("utf-8")), "utf-8")
    drop(driver, game_file)
    assert driver.shows(routes.Dialog)
    assert cause in driver.written()[0]
    driver.click(menus.OK)
    table.play("draw")


def test_a_file_dropped_in_mid_game_is_watched_and_the_game_goes_on(sit, driver, game_file):
    table = sit(stacked("landfill", moves="draw"))
    table.begin("landfill 1 1")
    drop(driver, game_file)
    assert driver.shows(routes.PlayGame)
    driver.press(pygame.K_ESCAPE)
    table.play("draw")


def test_pointing_at_an_action_card_explains_it(driver):
    driver.open(routes.WatchReplay(Record(seating(), stacked("", discard="landfill").events)))
    driver.move_to(driver.scene.board.layout.discard.center)
    driver.wait(1)
    assert driver.audio.lines[-1:] == [names.CARD_POWERS["landfill"]]


def test_the_switch_shows_the_hidden_cards_of_the_move_on_show(driver, replay):
    replay.control("timeline").on_change(7)
    state = Game.replay(chain(*MOVES[:8])).state
    assert replay.source.secrets is None
    driver.click(results.CHECK_DECK)
    assert replay.source.secrets == (tuple(each.cards for each in state.tableaux), state.draw)
    assert driver.audio.lines[-1] == results.ORDER_KEPT
    assert str(replay.named.tip).startswith(f"{results.ORDER_KEPT} Small cards are")
    driver.click(results.CHECK_DECK)
    assert replay.source.secrets is None


def test_a_game_that_is_still_in_play_keeps_its_secrets(driver):
    driver.open(routes.WatchReplay(Record(seating("human easy hard"), list(chain(*MOVES[:-1])))))
    assert driver.control(results.CHECK_DECK) is None


def test_a_reader_can_step_through_what_happened_and_hear_the_hidden_cards(driver):
    listener = Listener(driver)
    driver.open(routes.WatchReplay(Record(seating("human easy hard"), EVENTS), catch_up=True))
    driver.wait(5)
    start = position(driver)
    assert 0 < start < LENGTH
    listener.heard()
    driver.click(words.STEP_FORWARD, pause=3)
    assert re.search(" (drew|took) ", listener.heard())
    driver.click(results.CHECK_DECK)
    assert re.search("Next in the draw pile: .*Face down for", listener.heard())


def test_the_switch_works_while_cards_are_flying_and_the_replay_runs_on(driver, replay):
    driver.wait_until(lambda: replay.board.busy, dt=0.1)
    driver.click("deck", pause=0)
    assert driver.control("deck").value
    before = replay.source.replay.position
    driver.wait(5)
    assert replay.source.replay.position > before
    assert replay.board.secrets
