import pygame

from supertrash.model.seats import Animal
from supertrash.play.match import winner_of
from supertrash.scenes import routes
from supertrash.stage.widgets import Label
from supertrash.words import names, pager
from supertrash.words import scoreboard as words
from tests.scenes.finished import named_seating, saved_game, seating


def show(driver):
    driver.open(routes.Scoreboard())
    driver.step()
    return driver.scene


def tally(scene, name, player):
    area = scene.control((name, player.id)).rect
    labels = (each for each in scene.widgets if isinstance(each, Label))
    (text,) = (
        each.text for each in labels if str(each.text).isdigit() and area.contains(each.rect)
    )
    return int(text)


def test_with_only_guests_it_says_how_to_get_on_it(driver):
    saved_game(driver.app.store, seating())
    show(driver)
    assert words.EMPTY in driver.written()
    assert driver.audio.lines[-1] == words.EMPTY


def test_it_shows_each_players_scores_by_mode_with_the_leader_first(driver):
    store = driver.app.store
    players = [store.add_player("Sam", animal) for animal in (Animal.GOAT, Animal.RAT)]
    for _ in range(3):
        winner = players[winner_of(saved_game(store, named_seating(players)))]
    scene = show(driver)
    assert scene.scores[0].player == winner
    for score in store.scoreboard():
        wins = 3 * (score.player == winner)
        tallies = "played", "won", "streak", "chain", "matches"
        shown = [tally(scene, name, score.player) for name in tallies]
        assert shown == [3, wins, wins, score.longest_chain, 0]
    for mode, played in ("learner", 0), ("standard", 3):
        driver.click(names.MODES[mode])
        assert tally(scene, "played", winner) == played
    driver.click(("chain", winner.id))
    assert driver.audio.lines[-1] == words.CHAIN


def test_many_players_are_paged_by_buttons_keys_and_wheel(driver):
    for number in range(9):
        driver.app.store.add_player(f"Kid {number}", Animal.WORM)
    scene = show(driver)

    def first_kid():
        return min(text for text in driver.written() if text.startswith("Kid"))

    driver.click(pager.NEXT)
    assert first_kid() == "Kid 4"
    for _ in range(3):  # The focus stays on the arrow, which does nothing at the last page.
        driver.press(pygame.K_SPACE)
    assert (driver.scene, first_kid()) == (scene, "Kid 8")
    driver.post(pygame.MOUSEWHEEL, y=1)
    driver.step()
    assert first_kid() == "Kid 4"
    for key, kid in (pygame.K_PAGEUP, 0), (pygame.K_END, 8), (pygame.K_HOME, 0):
        driver.press(key)
        assert first_kid() == f"Kid {kid}"
