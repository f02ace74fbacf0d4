import pygame
import pytest

from supertrash.play.match import standings, winner_of
from supertrash.scenes import routes
from supertrash.scenes.results.chart import RaceChart
from supertrash.scenes.widgets.emblems import Popping
from supertrash.stage.widgets import Picture
from supertrash.words import common, names
from supertrash.words import results as words
from tests.driver import Driver
from tests.scenes.finished import saved_game, saved_match, seating


def show(driver, log):
    driver.services.go_home(routes.Results(log))
    driver.step()
    return driver.scene


def winning_animal(log):
    return names.ANIMALS[log.seating.seats[winner_of(log)].animal]


def solid(scene, art):
    """How many of a picture the scene shows, leaving out the faint ones that mark a gap."""
    return sum(
        widget.name == art and getattr(widget, "opacity", 1) == 1
        for widget in scene.widgets
        if isinstance(widget, Picture | Popping)
    )


def test_the_winner_is_spoken_written_and_in_the_caption(driver):
    log = saved_game(driver.app.store, seating(3))
    scene = show(driver, log)
    line = f"{winning_animal(log)} wins!"
    assert driver.audio.lines[-1] == line
    assert line in driver.written()
    assert str(scene.caption) == f"Results - {line}"


def test_a_named_winner_is_spoken_as_their_animal_and_written_as_both(driver):
    log = saved_game(driver.app.store, seating(2, names=["{0} %s", "{0} %s"]))
    show(driver, log)
    assert driver.audio.lines[-1] == f"{winning_animal(log)} wins!"
    assert f"{{0}} %s the {winning_animal(log)} wins!" in driver.written()


def test_pressing_or_pointing_at_a_player_says_their_award(driver):
    scene = show(driver, saved_game(driver.app.store, seating(5)))
    for seat, award in enumerate(scene.awards):
        driver.click(("award", seat))
        assert driver.audio.lines[-1] == award.title
        assert {str(award.title), str(award.detail)} <= set(driver.written())
    driver.move_to(driver.centre_of(("award", 0)))
    driver.wait(1.5)
    assert driver.audio.lines[-1] == scene.awards[0].title


def test_space_starts_a_rematch_and_passes_the_first_turn_on(driver, monkeypatch):
    opened = []
    monkeypatch.setattr(driver.services, "open_game", opened.append)
    show(driver, saved_game(driver.app.store, seating(3)))
    driver.press(pygame.K_SPACE, pause=2)
    assert not opened  # That press was left over from the game.
    driver.press(pygame.K_SPACE)
    (log,) = opened
    assert (log.seating.first, len(log.events), log.earlier_winners) == (1, 1, ())


def test_home_and_escape_go_to_the_title(driver):
    title = type(driver.scene)
    log = saved_game(driver.app.store, seating())
    show(driver, log)
    driver.click(common.HOME)
    assert type(driver.scene) is title
    show(driver, log)
    driver.press(pygame.K_ESCAPE)
    assert type(driver.scene) is title


def test_a_game_that_could_not_be_saved_can_still_be_replayed(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    driver, watched = Driver(tmp_path / "file" / "home"), []
    monkeypatch.setattr(driver.router, "push", lambda replay: watched.append(replay.record))
    log = saved_game(driver.app.store, seating())
    show(driver, log)
    driver.click(common.WATCH)
    saving = driver.app.store.saving
    driver.close()
    assert not saving
    assert [(record.events, record.seating) for record in watched] == [(log.events, log.seating)]


def test_coming_back_from_the_deck_does_not_announce_the_winner_again(driver):
    log = saved_game(driver.app.store, seating())
    scene = show(driver, log)
    driver.click(words.CHECK_DECK)
    assert driver.scene.name == words.CHECK_DECK
    driver.press(pygame.K_ESCAPE)
    assert driver.scene is scene
    assert driver.audio.lines.count(f"{winning_animal(log)} wins!") == 1


@pytest.mark.parametrize(("countdown", "backs"), [(False, 0), (True, 27)])
def test_between_rounds_it_shows_a_trophy_a_win_and_the_next_slots(driver, countdown, backs):
    log = saved_match(driver.app.store, seating(3, wins=5, countdown=countdown), rounds=3)
    scene = show(driver, log)
    assert driver.audio.lines[-1] == f"{winning_animal(log)} wins the round!"
    assert solid(scene, "icons/trophy") == 3 + 1  # The round's winner has one beside them too.
    assert solid(scene, "cards/back") == backs


def test_next_round_carries_the_score_on(driver, monkeypatch):
    opened = []
    monkeypatch.setattr(driver.services, "open_game", opened.append)
    log = saved_match(driver.app.store, seating(wins=3), rounds=2)
    assert show(driver, log).focused.label == words.NEXT_ROUND
    driver.click("again")
    assert opened[0].earlier_winners == standings(log).winners


def test_a_match_can_show_its_race_too(driver):
    scene = show(driver, saved_match(driver.app.store, seating(wins=3), rounds=1))
    for tab, charts in (words.RACE, 1), (words.SCORE, 0):
        driver.click(tab)
        assert sum(isinstance(widget, RaceChart) for widget in scene.widgets) == charts


def test_a_decided_match_crowns_its_champion(driver):
    log = saved_match(driver.app.store, seating(wins=2))
    scene = show(driver, log)
    assert driver.audio.lines[-1] == f"{winning_animal(log)} is the champion!"
    assert solid(scene, "icons/crown") >= 1
    assert scene.focused.label == words.REMATCH
