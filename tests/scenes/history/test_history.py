import time

import platformdirs
import pygame
import pytest
from msgspec.structs import replace

from supertrash.game.cards import Card
from supertrash.game.rules import Ending, Rules
from supertrash.model.deletions import UNDO_SECONDS
from supertrash.model.seats import Animal, Level, Seat
from supertrash.play import reports
from supertrash.play.match import first_game
from supertrash.scenes import routes
from supertrash.scenes.history.export import export
from supertrash.scenes.widgets.grownups import GrownUpGate
from supertrash.stage.outline import outline
from supertrash.storage.gamefile import read_game
from supertrash.words import history as words
from supertrash.words import pager
from tests.scenes.finished import saved_game, saved_match, seating
from tests.scenes.tour import played
from tests.storage.playing import play
from tests.storage.test_credit import begin_won_by


@pytest.fixture
def store(driver):
    return driver.app.store


def show(driver):
    driver.open(routes.History())
    driver.step()
    return driver.scene


def pass_the_gate(driver):
    for digit in str(driver.scene.sum.answer):
        driver.press(ord(digit))
    driver.click("confirm")


def test_with_no_games_it_says_so(driver):
    show(driver)
    assert words.EMPTY in driver.written()
    assert driver.audio.lines[-1] == words.EMPTY


def test_games_are_paged_newest_first(driver, store):
    logs = [saved_game(store, seating()) for _ in range(8)]
    scene = show(driver)
    seen = list(scene.games)
    driver.click(pager.NEXT)
    assert [game.id for game in (*seen, *scene.games)] == [log.id for log in reversed(logs)]


def test_it_marks_the_mode_the_round_free_undo_and_an_unfinished_game(driver, store):
    marks = {"Learner", "Round 2", words.FREE_UNDO, words.UNFINISHED}
    saved_game(store, seating())
    show(driver)
    assert not set(map(str, marks)) & set(driver.written())
    saved_match(store, seating(wins=3), rounds=2)
    saved_game(store, seating(mode="learner"), moves=4).rewind(1, free=True)
    show(driver)
    assert set(map(str, marks)) <= set(driver.written())


def test_pressing_a_photograph_says_who_won(driver, store):
    log = saved_game(store, seating())
    show(driver)
    driver.click(("photo", log.id))
    assert driver.audio.lines[-1].endswith(" won")
    assert driver.audio.lines[-1] in driver.written()


def test_any_game_can_be_watched_and_an_unfinished_one_carried_on(driver, store, monkeypatch):
    opened = []
    monkeypatch.setattr(driver.services, "open_game", opened.append)
    won, left = saved_game(store, seating()), saved_game(store, seating(3), moves=5)
    scene = show(driver)
    assert scene.control(("carry-on", won.id)) is None
    monkeypatch.setattr(driver.router, "push", lambda replay: opened.append(replay.record))
    driver.press(pygame.K_SPACE)
    driver.click(("watch", won.id))
    assert [each.events for each in opened] == [left.events, won.events]
    assert opened[0].id == left.id


@pytest.mark.parametrize("action", ["carry-on", "watch", "export"])
def test_a_game_that_has_gone_gets_a_message(driver, store, action):
    log = saved_game(store, seating(), moves=5)
    show(driver)
    store.delete_game(log.id)
    driver.click((action, log.id))
    assert driver.scene.message == words.GONE


def test_an_export_says_where_it_went_and_never_overwrites(driver, store, home):
    log = saved_game(store, seating())
    show(driver)
    for _ in range(2):
        driver.click(("export", log.id))
        (path,) = (each for each in (home / "exports").iterdir() if each.read_bytes() != b"mine")
        assert {path.name, str(path.parent), str(words.EXPORTED)} <= set(driver.written())
        assert read_game(path).events == log.events
        path.write_text("mine")
        driver.press(pygame.K_ESCAPE)
    assert [each.read_text() for each in (home / "exports").iterdir()] == ["mine", "mine"]


def test_an_export_that_fails_says_why(driver, store, home):
    log = saved_game(store, seating())
    show(driver)
    home.mkdir(exist_ok=True)
    (home / "exports").touch()
    driver.click(("export", log.id))
    assert ".json" in str(driver.scene.message)
    assert "folder" in str(driver.scene.message)


def test_exports_go_to_downloads_or_else_documents(store, tmp_path, monkeypatch):
    log = saved_game(store, seating())
    monkeypatch.delenv("SUPERTRASH_HOME")
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path / "Downloads")
    monkeypatch.setattr(platformdirs, "user_documents_path", lambda: tmp_path / "Documents")
    for name in "Documents", "Downloads":
        (tmp_path / name).mkdir()
        assert export(store.load(log.id)).parent == tmp_path / name


def test_deleting_needs_a_grown_up_and_leaves_no_empty_page(driver, store):
    oldest, *_ = [saved_game(store, seating()) for _ in range(7)]
    scene = show(driver)
    driver.press(pygame.K_END)
    driver.click(("delete", oldest.id))
    assert isinstance(driver.scene, GrownUpGate)
    driver.press(pygame.K_SPACE)
    assert (driver.scene, store.count_games()) == (scene, 7)
    driver.click(("delete", oldest.id))
    pass_the_gate(driver)
    assert (store.load(oldest.id), len(scene.games), scene.pages) == (None, 6, 1)
    driver.click(words.DELETE_ALL)
    pass_the_gate(driver)
    assert store.count_games() == 0
    assert words.EMPTY in driver.written()


def read_out(driver):
    return {str(node.label) for node in outline(driver.scene.widgets)}


def test_it_shows_the_house_rules_and_explains_them_when_pressed(driver, store):
    log = first_game(store, seating(rules=Rules(without=(Card.LANDFILL,), numbers=6)))
    show(driver)
    assert {"Played without the Landfill", "Numbers 1 to 6"} <= read_out(driver)
    driver.click(("photo", log.id))
    assert str(driver.scene.named.tip) == "Played without the Landfill · Numbers 1 to 6"


def test_it_shows_everyone_in_a_team(driver, store):
    table = seating(names=("Ann", "Bo"))
    teams = tuple(seat.joined_by(Seat(Animal.GOAT, name=f"{seat.name} Jr")) for seat in table.seats)
    saved_game(store, replace(table, seats=teams))
    show(driver)
    assert {"Ann", "Ann Jr", "Bo", "Bo Jr", "The team won"} <= read_out(driver)


def test_it_marks_a_game_that_a_bot_finished_for_someone(driver, store):
    ann, bo = (store.add_player(name, Animal.RAT).seat for name in ("Ann", "Bo"))
    log = first_game(store, replace(seating(), seats=(ann, bo)), seed=1)
    log.reseat((ann, replace(bo, level=Level.EASY)))
    played(log)
    show(driver)
    assert store.history()[0].winner == 1
    marks = {line for line in read_out(driver) if "bot" in line or "won" in line}
    assert marks == {"A bot finished for Bo", "A bot won"}


def test_the_command_marks_it_too(store, home):
    ann, bo = (store.add_player(name, Animal.RAT).seat for name in ("Ann", "Bo"))
    log = first_game(store, replace(seating(), seats=(ann, bo)), seed=1)
    log.reseat((ann, replace(bo, level=Level.EASY)))
    played(log)
    row = reports.history(home, print, as_json=False)
    assert row.endswith("won by seat 1 (Bo); a bot finished for seat 1 (Bo)")


def test_it_names_everyone_who_shared_a_win(driver, store, home):
    seats = tuple(store.add_player(name, Animal.RAT).seat for name in ("Ann", "Bo", "Cy"))
    play(*begin_won_by(store, seats, (1, 2), Ending.LAST_CHANCE))
    show(driver)
    assert "Shared win: Bo and Cy" in read_out(driver)
    assert "(Bo); shared with seat 2 (Cy)" in reports.history(home, print, as_json=False)


def test_each_kind_of_deletion_can_be_undone(driver, store):
    ann = store.add_player("Ann", Animal.RAT)
    first, _ = saved_game(store, seating()), saved_game(store, seating())
    history = show(driver)
    assert not history.control("deleted")
    store.remove_player(ann.id)
    for button in ("delete", first.id), "delete-all":
        driver.click(button)
        pass_the_gate(driver)
    driver.click("deleted")
    assert {"Ann", "One game", "Every game and score"} <= read_out(driver)
    counts = []
    for _ in range(3):
        driver.click(words.BRING_BACK)
        counts.append((store.count_games(), len(store.players())))
    assert counts == [(1, 0), (2, 0), (2, 1)]
    assert (driver.scene, len(history.games)) == (history, 2)


def test_after_a_week_there_is_nothing_to_bring_back(driver, store, monkeypatch):
    store.delete_game(saved_game(store, seating()).id)
    assert show(driver).control("deleted")
    later = time.time() + UNDO_SECONDS
    monkeypatch.setattr(time, "time", lambda: later)
    assert not show(driver).control("deleted")
