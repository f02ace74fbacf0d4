import itertools
import re

import pygame
import pytest

from supertrash.bots import make_bot
from supertrash.game import Game
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Coat, Hat, Outfit, Seat
from supertrash.play.match import standings, winner_of
from supertrash.scenes import routes
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.widgets.icons import Popping
from supertrash.stage.draw import fit
from supertrash.stage.ui import Picture
from supertrash.words import menus, names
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


def test_a_named_winner_is_spoken_as_their_animal_and_written_by_name(driver):
    log = saved_game(driver.app.store, seating(2, names=["{0} %s", "{0} %s"]))
    show(driver, log)
    assert driver.audio.lines[-1] == f"{winning_animal(log)} wins!"
    assert "{0} %s wins!" in driver.written()


def test_pressing_or_pointing_at_a_player_says_their_award(driver):
    scene = show(driver, saved_game(driver.app.store, seating(5)))
    driver.wait(3, dt=3)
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
    driver.click(menus.HOME)
    assert type(driver.scene) is title
    show(driver, log)
    driver.press(pygame.K_ESCAPE)
    assert type(driver.scene) is title


def test_a_game_that_could_not_be_saved_can_still_be_replayed(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    driver, watched = Driver(tmp_path / "file" / "home"), []
    log = saved_game(driver.app.store, seating())
    show(driver, log)
    monkeypatch.setattr(driver.router, "push", lambda replay: watched.append(replay.record))
    driver.scene.refresh()
    driver.click(menus.WATCH)
    saving = driver.app.store.saving
    driver.close()
    assert not saving
    assert [(record.events, record.seating) for record in watched] == [(log.events, log.seating)]


@pytest.mark.parametrize(("way", "name"), [("replay", "Replay"), ("family-book", "Family book")])
def test_coming_back_from_a_look_does_not_announce_the_winner_again(driver, way, name):
    log = saved_game(driver.app.store, seating())
    scene = show(driver, log)
    driver.click(way)
    assert str(driver.scene.name) == name
    driver.press(pygame.K_ESCAPE)
    assert driver.scene is scene
    assert driver.audio.lines.count(f"{winning_animal(log)} wins!") == 1


def test_a_step_has_its_wins_tonight_unless_there_are_none(driver):
    for _ in range(3):
        log = saved_game(driver.app.store, seating(3))
    scene = show(driver, log)
    tallies = {
        each.group: str(each.written) for each in scene.widgets if "tonight" in str(each.written)
    }
    assert tallies == {winning_animal(log): "3 wins tonight"}


def test_changing_players_or_game_starts_from_this_table(driver):
    log = saved_game(driver.app.store, seating(4, "learner"))
    show(driver, log)
    driver.click(words.CHANGE)
    table = driver.services.settings.seating
    assert isinstance(driver.scene, routes.WhoPlays.scene_class())
    assert (table.seats, table.mode) == (log.seating.seats, log.seating.mode)


@pytest.mark.parametrize("countdown", [False, True])
def test_between_rounds_it_shows_a_trophy_a_win_and_the_next_slots(driver, countdown):
    log = saved_match(driver.app.store, seating(3, wins=5, countdown=countdown), rounds=3)
    scene = show(driver, log)
    assert driver.audio.lines[-1] == f"{winning_animal(log)} wins the round!"
    assert solid(scene, "icons/trophy") == 3 + 1  # The round's winner has one beside them too.
    spots = sorted(int(each.split()[1]) for each in driver.written() if each.startswith("Next:"))
    assert spots == (sorted(standings(log).slots) if countdown else [])


def test_next_round_carries_the_score_on(driver, monkeypatch):
    opened = []
    monkeypatch.setattr(driver.services, "open_game", opened.append)
    log = saved_match(driver.app.store, seating(wins=3), rounds=2)
    assert show(driver, log).focused.label == words.NEXT_ROUND
    driver.click("again")
    assert opened[0].earlier_winners == standings(log).winners


def test_a_decided_match_crowns_its_champion(driver):
    log = saved_match(driver.app.store, seating(wins=2))
    scene = show(driver, log)
    assert driver.audio.lines[-1] == f"{winning_animal(log)} is the champion!"
    assert solid(scene, "icons/crown") >= 1
    assert scene.focused.label == words.PLAY_AGAIN


@pytest.mark.parametrize("rounds", [1, None])
def test_a_team_wins_a_round_or_a_match_as_a_team(driver, rounds):
    teams = tuple(seat.joined_by(Seat(Animal.WORM)) for seat in seating().seats)
    show(driver, saved_match(driver.app.store, Seating(teams, wins=2), rounds))
    assert driver.audio.lines[-1] == words.TEAM_WINS
    assert "The team wins!" in driver.written()


def ended(driver, ending, table):
    """A saved game in which at least two seats called."""
    for seed in range(200):
        game = Game.new(
            "learner", len(table.seats), seed=seed, house={"ending": ending, "numbers": 5}
        )
        bot = make_bot("easy", seed)
        while game.legal_moves():
            game.play(bot.choose(game.view()))
        if len(called := game.state.to_dict()["called"]) > 1:
            log = driver.app.store.begin(table, game.events[0])
            log.append(game.events[1:])
            return log, called
    raise AssertionError("no game had two calls")


def actors_by_seat(scene):
    return sorted(scene.actors, key=lambda actor: list(Animal).index(actor.costume.animal))


def test_when_everyone_finishes_each_stands_as_high_as_their_place(driver):
    log, called = ended(driver, "everyone", seating(4, "learner"))
    scene = show(driver, log)
    feet = [actor.rect.bottom for actor in actors_by_seat(scene)]
    assert all(feet[better] < feet[worse] for better, worse in itertools.pairwise(called))
    assert {"1", "2", "3", "4"} <= set(driver.written())
    assert all(scene.awards[seat].title != words.GOOD["win"] for seat in called[1:])


def test_a_shared_win_puts_each_winner_on_the_top_step_with_a_trophy(driver):
    log, called = ended(driver, "last-chance", seating(3, "learner"))
    scene = show(driver, log)
    feet = [actor.rect.bottom for actor in actors_by_seat(scene)]
    assert {seat for seat in range(3) if feet[seat] == min(feet)} == set(called)
    assert solid(scene, "icons/trophy") == len(called)
    assert driver.audio.lines[-1] == words.SHARED_WIN


def test_a_team_stands_and_dances_together_in_its_own_clothes(driver):
    mate = Seat(Animal.WORM, name="Zoë", coat=Coat.STARRY, outfit=Outfit(Hat.CROWN))
    teams = tuple(seat.joined_by(mate) for seat in seating(2, names=["Dad", "Mum"]).seats)
    log = saved_game(driver.app.store, Seating(teams))
    scene = show(driver, log)
    driver.wait(3)
    winners = [each for each in scene.actors if each.drawn.sign]
    assert [each.costume for each in winners] == list(
        map(costume_of, teams[winner_of(log)].members)
    )
    assert winners[0].rect.bottom == winners[1].rect.bottom
    assert {"The team wins!", "Dad and Zoë", "Mum and Zoë"} <= set(driver.written())


@pytest.mark.parametrize("size", [(1024, 600), (1024, 1300)])
@pytest.mark.parametrize("name", ["María-Fernanda", "Maximiliana Wolfeschlegelstein-Hausen"])
def test_a_name_that_can_be_fitted_is_never_cut(driver, size, name):
    driver.resize(size)
    log = saved_game(driver.app.store, seating(5, names=[name] * 5))
    scene, line = show(driver, log), f"{name} wins!"
    (label,) = (each for each in scene.widgets if str(each.written) == line)
    lines, _ = fit(line, label.rect.size, scene.viewport.text_px(label.size), heavy=True)
    assert " ".join(lines) == line


def test_a_name_too_long_to_fit_leaves_room_for_the_rest(driver):
    show(driver, saved_game(driver.app.store, seating(2, names=["W" * 500] * 2)))
    scene = driver.scene
    label = next(each for each in scene.widgets if str(each.written).endswith("wins!"))
    lines, _ = fit(label.text, label.rect.size, scene.viewport.text_px(label.size), heavy=True)
    assert re.fullmatch(r"W+… wins!", " ".join(lines))


def test_the_podium_is_still_after_30_seconds(driver):
    show(driver, saved_game(driver.app.store, seating()))
    driver.wait(30, dt=10)
    assert not any(driver.app.step([], 0.2) for _ in range(10))


def test_a_new_sticker_is_held_up_clear_of_everyones_award(driver):
    scene = show(driver, saved_game(driver.app.store, seating(5)))
    held = driver.control("new-stickers").held
    assert held.collidelist([scene.control(("award", seat)).rect for seat in range(5)]) == -1
