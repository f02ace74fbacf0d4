"""Playing with no mouse."""

import itertools

import pygame
import pytest

from supertrash.game import Game, deal
from supertrash.game.cards import Mode
from supertrash.game.events import moves_in
from supertrash.game.stacking import stacked_game
from supertrash.model.seating import Seating
from supertrash.model.skills import Skill
from supertrash.scenes.results.screen import ResultsScreen
from supertrash.scenes.setup.pause import PauseScreen
from supertrash.scenes.table.layout import BIN, DRAW, Zone, slot
from supertrash.stage.draw import Viewport
from supertrash.stage.ui.overlays import Cap
from supertrash.words import names
from supertrash.words import table as words
from tests.game.playing import MODES, TEN, play
from tests.scenes.fitting import by_arrows
from tests.scenes.table.aim import keen_move, spots_in
from tests.scenes.table.sitting import Sitting, stacked

AZERTY = "&é\"'(-è_çà"


def press_number(driver, number):
    """As a French keyboard sends it, where the top row types no digits."""
    driver.press(ord(AZERTY[number - 1]), scancode=pygame.KSCAN_1 + number - 1)


def tab_to(driver, key):
    for _ in range(len(driver.scene.controls) + 2):
        if driver.scene.focused is driver.control(key):
            return
        driver.press(pygame.K_TAB, pause=0)
    pytest.fail(f"Tab never reaches {key}")


def test_a_whole_game_is_played_by_keyboard(sit, driver):
    table = sit(Game.new("standard", seats=3, seed=2))
    while table.is_open:
        expected = table.game
        move, view = keen_move(expected), expected.view()
        for spot in spots_in(expected, move):
            if spot.zone is Zone.SLOT and view.hand not in ("recycle", "landfill"):
                press_number(driver, spot.number)
            else:
                tab_to(driver, spot)
                driver.press(pygame.K_RETURN)
        expected.play(move)
        assert table.game == expected, move
        table.settle()
    assert isinstance(driver.scene, ResultsScreen)


@pytest.mark.parametrize("number", [1, 7, 10])
@pytest.mark.parametrize("row", [pygame.KSCAN_1, pygame.KSCAN_KP_1])
def test_number_keys_choose_spots_by_position(sit, driver, row, number):
    table = sit(stacked("compost", moves="draw"))
    driver.press(ord(AZERTY[number - 1]), pygame.KMOD_NUM, scancode=row + number - 1)
    assert table.game.view().tableaux[0][number - 1] == "compost"


def test_number_keys_aim_a_landfill_at_the_rival(sit, driver):
    table = sit(stacked("landfill", moves="draw"))
    press_number(driver, 7)
    assert str(moves_in(table.game.events)[-1]) == "landfill 1 7"


def test_two_number_keys_make_a_recycle(sit, driver):
    opening = "draw, discard; draw, place 5, discard; draw"
    table = sit(stacked("trash B5 recycle", theirs="- - - - trash - - - - -", moves=opening))
    press_number(driver, 3)
    press_number(driver, 8)
    assert str(moves_in(table.game.events)[-1]) in ("recycle 3 1 8", "recycle 8 1 3")


@pytest.mark.parametrize("mode", MODES)
def test_space_alone_plays_from_the_deal_to_a_win(driver, monkeypatch, mode):
    seeds = iter(range(100))
    monkeypatch.setattr(deal, "new_seed", lambda: next(seeds))
    driver.services.start_game(Seating(mode=Mode(mode)))
    with driver.undrawn():
        for _ in range(6000):
            driver.press(pygame.K_SPACE, pause=0)
            driver.step(1.3)
            if isinstance(driver.scene, ResultsScreen) and driver.scene.score.winners == (0,):
                break
    games = driver.app.store.history()
    assert (games[0].winner, games[0].seating.mode) == (0, mode)
    assert len(games) <= 5


@pytest.mark.parametrize("card", ["compost", "recycle", "dumpster", "landfill", "incinerator"])
def test_space_uses_an_action_card_that_helps(sit, driver, card):
    opening = "draw, discard; draw, place 5, discard; draw"
    table = sit(stacked(f"G6 B5 {card}", theirs="- - - - trash - - - - -", moves=opening))
    made = table.moves_made
    for _ in range(2):
        if table.moves_made == made:
            driver.press(pygame.K_SPACE)
    assert table.moves_made == made + 1
    assert str(moves_in(table.game.events)[-1]) != "discard"


@pytest.mark.parametrize("card", ["B2", "compost", "dumpster", "landfill", "incinerator"])
def test_the_arrows_reach_every_control_in_a_window_of_any_shape(sit, card):
    sizes = [(700, 900), (800, 600), (1366, 768), (900, 900), (760, 1300), (1600, 600)]
    for seats, spots in itertools.product(range(2, 6), (5, 10)):
        game = stacked_game("standard", ["- " * spots] * seats, "trash", card)
        scene = sit(play(game, "draw")).scene
        for size in sizes:
            scene.lay_out(Viewport(size))
            missed = {each for each in scene.controls if each.focusable} - by_arrows(scene)
            assert not [each.id for each in missed], (seats, spots, size)


def test_the_focus_ring_shows_once_a_key_is_used(driver):
    table = Sitting.at(driver, stacked("R1"))
    area = table.scene.board.layout.draw.inflate(70, 30)
    plain = driver.picture(area)
    driver.press(pygame.K_TAB)
    assert driver.scene.focused.id == DRAW
    assert driver.picture(area) != plain


@pytest.mark.parametrize(
    ("spot", "name"),
    [(DRAW, words.DRAW_PILE), (BIN, names.CARD_POWERS["landfill"]), (words.HINT, words.HINT)],
)
def test_whatever_is_focused_says_its_name(sit, driver, spot, name):
    sit(stacked("R1", discard="landfill"))
    driver.press(pygame.K_TAB)
    tab_to(driver, spot)
    assert driver.audio.lines[-1] == name


def test_a_focused_spot_says_its_number(sit, driver):
    sit(stacked("compost", moves="draw"))
    driver.press(pygame.K_TAB)
    tab_to(driver, slot(0, 6))
    assert driver.audio.lines[-1] == "Spot 6"
    assert not driver.scene.named.tip  # It would cover the number of spot 1.


@pytest.mark.parametrize("seats", [2, 5])
@pytest.mark.parametrize(("skill", "hints"), [(Skill.MATCH, 1), (Skill.DOTS, 1), (Skill.DOTS, 2)])
def test_the_picture_of_a_key_is_under_neither_the_hand_nor_a_working(driver, seats, skill, hints):
    game = play(stacked_game("standard", [TEN] * seats, "trash", "B7"), "draw")
    scene = Sitting.at(driver, game, seat={"skill": skill}).scene
    for _ in range(hints):
        driver.press(pygame.K_h)
    driver.wait(6 if skill is Skill.DOTS else 3)
    shown = scene.view.moving.sprites
    over = [each.rect for key, each in shown.items() if key == "hand" or key[0] == "working"]
    caps = [each.rect for each in scene.widgets_to_draw() if isinstance(each, Cap)]
    assert caps
    assert all(cap.collidelist(over) < 0 for cap in caps)


def test_the_tables_shortcuts(sit, driver):
    table = sit(stacked("trash", moves="draw, discard"))
    driver.press(pygame.K_u)
    assert table.moves_made == 1
    driver.press(pygame.K_h)
    driver.wait_until(lambda: "hint" in driver.audio.sounds, seconds=3, dt=0.002)
    driver.press(pygame.K_m)
    assert driver.services.settings.muted
    driver.press(pygame.K_ESCAPE)
    assert isinstance(driver.scene, PauseScreen)


def test_space_pressed_all_through_the_finale_leaves_time_to_see_the_results(sit, driver):
    table = sit(stacked("R1", mine="trash", moves="draw, place 1"))
    presses_at_results = 0
    for _ in range(60):
        driver.press(pygame.K_SPACE, pause=0.25)
        presses_at_results += isinstance(driver.scene, ResultsScreen)
    assert presses_at_results >= 4
    assert not table.is_open
    assert len(driver.app.store.history()) == 2
