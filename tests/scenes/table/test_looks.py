"""What the table shows: faces, Undo, and that drawing only the changes loses nothing."""

import math
from itertools import combinations

import pygame
import pytest

from supertrash.game import Game
from supertrash.model.seats import Animal, Help
from supertrash.scenes.cast.acting import Eyes, Mouth
from supertrash.scenes.table.board import Chair
from supertrash.scenes.table.layout import slot
from supertrash.stage.draw import YELLOW
from supertrash.stage.ui import sprites
from supertrash.words import table as words
from tests.game.playing import play
from tests.review import moments
from tests.scenes.table.sitting import Sitting, stacked

HAS_A_FIVE = "draw, discard; draw, place 5, discard; draw"
HIDES_TRASH = "- - - - trash - - - - -"


def faces_during(driver, seat, seconds=1.6):
    seen = set()
    for _ in range(round(seconds / 0.1)):
        driver.step(0.1)
        shown = driver.scene.view.moving.sprites
        pose = (shown.get((seat, 0)) or shown["mover"]).pose
        seen.add((pose.eyes, pose.mouth))
    return seen


@pytest.mark.parametrize(
    ("reduced_motion", "put_out"), [(False, (Eyes.WIDE, Mouth.OH)), (True, (Eyes.OPEN, Mouth.SET))]
)
def test_whoever_gains_a_card_is_glad_and_whoever_loses_one_is_put_out(
    driver, reduced_motion, put_out
):
    driver.services.change_settings(reduced_motion=reduced_motion)
    for seat, face, never in (
        (0, (Eyes.HAPPY, Mouth.LAUGH), put_out[1]),
        (1, put_out, Mouth.LAUGH),
    ):
        table = Sitting.at(
            driver, stacked("trash B5 recycle", theirs=HIDES_TRASH, moves=HAS_A_FIVE)
        )
        table.begin("recycle 5 1 5")
        seen = faces_during(driver, seat)
        assert face in seen
        assert never not in {mouth for _, mouth in seen}


def test_the_animals_move_gently_while_someone_thinks_and_are_still_after_30_seconds(driver):
    Sitting.at(driver, stacked("R1", moves="draw"), seat={"help": Help.NEVER})
    area, pictures = driver.control(Chair(1, 0)).rect, set()
    for _ in range(24):
        driver.step(1 / 6)
        pictures.add(driver.picture(area))
    assert len(pictures) >= 3  # A breath in, a breath out, and a blink.
    driver.wait(25, dt=5)
    assert not any(driver.app.step([], 0.5) for _ in range(20))
    driver.move_to((5, 5))
    assert sum(driver.app.step(pygame.event.get(), 0.5) for _ in range(8)) >= 4


def test_only_the_mover_sits_on_yellow(driver):
    table = Sitting.at(driver, Game.new(seats=5, seed=1)).scene

    def is_lit(seat):
        name = table.board.layout.plate(seat).name
        return driver.surface.get_at((name.centerx, name.top - 6)) == pygame.Color(YELLOW)

    assert [seat for seat in range(5) if is_lit(seat)] == [table.board.view.to_move]


def test_each_animal_is_on_the_table_once(driver):
    table = Sitting.at(driver, Game.new(seats=5, seed=1))
    for _ in range(2):
        shown = table.scene.view.moving.sprites
        actors = [each for key, each in shown.items() if hasattr(each, "role") and key != "paws"]
        assert sorted(each.role.costume.animal for each in actors) == sorted(list(Animal)[:5])
        table.play("draw, discard")


def test_each_seats_face_down_cards_have_a_color_of_their_own(driver):
    layout = Sitting.at(driver, Game.new(seats=5, seed=1)).scene.board.layout
    backs = [pygame.transform.average_color(driver.surface, layout.slot(n, 1)) for n in range(5)]
    assert all(math.dist(one[:3], other[:3]) > 30 for one, other in combinations(backs, 2))


@pytest.mark.parametrize(("moves", "flags"), [("draw", 1), ("take, place 1, incinerate, draw", 0)])
def test_the_dumpsters_flag_needs_a_top_card(driver, moves, flags):
    game = stacked("dumpster", "incinerator - -", discard="R1")
    table = Sitting.at(driver, play(game, moves))
    assert len(table.game.state.discard) == flags
    area = table.scene.board.layout.fan[0].inflate(40, 0)
    gold = pygame.mask.from_threshold(driver.surface.subsurface(area), YELLOW, (30, 30, 50))
    assert bool(gold.count() > 100) == flags


def test_undo_is_faded_only_while_there_is_nothing_to_take_back(driver):
    def ink(moves):
        table = Sitting.at(driver, stacked("R4", moves=moves))
        face = driver.surface.subsurface(table.scene.board.layout.undo.scale_by(0.7))
        return pygame.mask.from_threshold(face, "#3b2a26", (40, 40, 40)).count()

    assert ink("draw") == 0 < ink("draw, discard")


@pytest.mark.parametrize(("card", "is_close"), [("R9", True), ("R4", False), ("trash", False)])
def test_the_number_next_to_the_last_one_needed_is_so_close(sit, driver, card, is_close):
    chain = ", ".join(f"place {number}" for number in range(1, 10))
    game = stacked(
        f"G1 trash {card}",
        "G2 G3 G4 G5 G6 G7 G8 G9 trash -",
        moves=f"draw, {chain}, discard; draw, discard; draw",
    )
    sit(game).play("discard")
    assert (
        ("so-close" in driver.audio.sounds) == (words.SO_CLOSE[0] in driver.audio.lines) == is_close
    )


def test_a_chain_of_seven_has_twice_the_decoration_of_a_chain_of_three(sit):
    table, props = sit(stacked("G1", "G2 G3 G4 G5 G6 G7 trash - - -", moves="draw")), []
    for number in range(1, 8):
        table.begin(f"place {number}")
        props.append(len(table.scene.board.playing.animation.props))
    assert props == sorted(set(props))
    assert props[6] >= 1.9 * props[2]


@pytest.mark.parametrize("setting", ["high_contrast", "large_text"])
def test_face_down_numerals_are_bigger_for_those_who_ask(driver, setting):
    def numeral():
        card = driver.surface.subsurface(table.scene.board.layout.rect(slot(0, 8)).scale_by(0.86))
        return pygame.mask.from_threshold(card, "white", (70, 70, 70)).count()

    table = Sitting.at(driver, stacked("R1"))
    usual = numeral()
    driver.services.change_settings(**{setting: True})
    driver.wait(0.5)
    assert numeral() > 1.5 * usual > 0


@pytest.mark.parametrize("smoothed_up_to", [0, 10**7])
def test_drawing_only_what_changed_gives_the_same_picture_as_drawing_it_all(
    driver, monkeypatch, smoothed_up_to
):
    monkeypatch.setattr(sprites, "_SMOOTHED_UP_TO", smoothed_up_to)
    driver.resize((1024, 600))
    made, whole = moments.open_showcase(driver), driver.surface.copy()

    def on_frame(dt):
        driver.step(dt)
        scene = driver.scene
        if (
            hasattr(scene, "board")
            and not driver.app.renderer.is_opening
            and scene.view.is_up_to_date
        ):
            scene.draw(whole)
            assert whole.get_buffer().raw == driver.surface.get_buffer().raw, scene.caption

    moments.perform(driver, made[:-1], on_frame, dt=0.31)


def test_a_frame_in_a_bots_game_draws_a_small_part_of_the_window(driver, monkeypatch):
    Sitting.at(driver, Game.new(seats=5, seed=1), "easy " * 5)
    areas, draw = [], pygame.sprite.LayeredDirty.draw

    def watched(*arguments):
        drawn = draw(*arguments)
        areas.append(sum(rect.w * rect.h for rect in drawn))
        return drawn

    monkeypatch.setattr(pygame.sprite.LayeredDirty, "draw", watched)
    driver.wait(12, dt=0.05)
    assert len(areas) > 100
    assert max(areas) < driver.surface.width * driver.surface.height / 2
