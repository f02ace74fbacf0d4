import platformdirs
import pygame
import pytest
from msgspec.structs import replace

from supertrash.game.cards import Card
from supertrash.game.rules import Ending, Rules
from supertrash.model.learning import Answer, Learner, Tally, Verdict
from supertrash.model.progress import Progress
from supertrash.model.seats import Animal, Level, Seat
from supertrash.model.skills import Skill, questions
from supertrash.play.commands import reports
from supertrash.play.journey import STOPS
from supertrash.play.match import first_game, winner_of
from supertrash.play.progress import name_the_guest
from supertrash.scenes import routes
from supertrash.scenes.family_book.export import export
from supertrash.stage.ui.scene import outline
from supertrash.storage.gamefile import read_game
from supertrash.words import family, menus
from tests.devices import pass_the_check
from tests.scenes.finished import named_seating, saved_game, saved_match, seating
from tests.scenes.fitting import faults_on_screen
from tests.scenes.tour import collector, played
from tests.scenes.tour.sample import pupil
from tests.storage.playing import let_a_week_pass, play
from tests.storage.test_credit import begin_won_by


@pytest.fixture
def store(driver):
    return driver.app.store


def show(driver):
    driver.open(routes.FamilyBook())
    driver.step()
    return driver.scene


def rows(driver, kind):
    """What each row of players or of games says, by its label."""
    found = (each for each in driver.scene.controls if each.id[0] == kind)
    return {str(each.label): str(each.detail) for each in found}


def latest(driver):
    show(driver)
    return next(iter(rows(driver, "game").values()))


def checked(driver, button):
    driver.click(button)
    pass_the_check(driver)


def test_an_empty_book_says_how_to_fill_it(driver):
    show(driver)
    assert {str(family.EMPTY), str(family.NOBODY)} <= set(driver.written())


def test_a_player_is_told_in_sentences_of_what_was_recorded_and_no_more(driver, store):
    ada, _ = (store.add_player(name, Animal.GOAT) for name in ("Ada", "Bo"))
    stops = frozenset(stop.id for stop in STOPS[:3])
    store.credit(
        ada.id, Progress(stops, puzzles={"a": 2, "b": 2}, answers={Skill.MATCH: Tally(2, 0, 5)})
    )
    show(driver)
    told = rows(driver, "player")
    assert told["Ada"].startswith(
        "No finished games yet · "
        "Matching · Grows on the journey · First tries so far: 2 right, 5 missed. · "
        f"Journey: 3 of {len(STOPS)} stops. Solved 2 puzzles."
    )
    assert told["Bo"] == "No finished games yet"
    assert not [node for node in outline(driver.scene.widgets) if str(node.label).isdigit()]


def test_it_tells_where_a_child_is_how_it_has_gone_and_what_to_practice(driver, store):
    ada, bo, dad = (store.add_player(name, Animal.GOAT) for name in ("Ada", "Bo", "Dad"))
    pupil(store, ada.id, Skill.TIMES, misses=1)
    helped = Progress.of(Answer(questions(Skill.MATCH, 3)[0], Verdict.HELPED))
    for who in bo, bo, dad:
        store.credit(who.id, helped)
    store.change_learner(bo.id, lambda each: each.growing(Skill.DOTS))
    store.change_learner(dad.id, Learner.as_grown_up)
    show(driver)
    told = {name: line.split(" · ")[1:] for name, line in rows(driver, "player").items()}
    assert told["Ada"][:3] == [
        "Hard times tables",
        "Growing",
        "Last 20 cards: 18 right, 1 missed, 1 with help.",
    ]
    assert told["Ada"][3].split() == ["To", "practice:", "9", "×", "9,", "10", "×", "9"]
    assert told["Bo"] == ["Counting", "Growing", "On earlier kinds of card: 2 with help."]
    assert told["Dad"] == []


def test_it_has_each_players_scores_even_if_they_share_a_name(driver, store):
    players = [store.add_player("Sam", animal) for animal in (Animal.GOAT, Animal.RAT)]
    for _ in range(3):
        winner = winner_of(saved_game(store, named_seating(players)))
    show(driver)
    told = rows(driver, "player")
    assert list(told) == ["Sam", "Sam (2)"]
    lines, chain = list(told.values()), store.scoreboard()[winner].longest_chain
    assert lines[winner].startswith("Won 3 of 3 games")
    assert lines[winner].endswith(f"Won the last 3 games. Longest chain: {chain} cards.")
    assert lines[1 - winner].startswith("Won 0 of 3 games")


@pytest.mark.parametrize("size", [(1024, 600), (1024, 1300)])
def test_five_players_fit_at_once_and_the_rest_and_the_guest_are_a_press_away(driver, store, size):
    driver.resize(size)
    for number in range(6):
        kid = store.add_player(f"Kid {number}", Animal.WORM)
        store.credit(kid.id, collector())
        pupil(store, kid.id, Skill.TEENS)
    store.credit(None, collector())
    show(driver)
    assert list(rows(driver, "player")) == [f"Kid {number}" for number in range(5)]
    assert faults_on_screen(driver) == []
    driver.click(family.MORE_PLAYERS)
    assert list(rows(driver, "player")) == ["Kid 5", "Guests"]
    assert rows(driver, "player")["Guests"].startswith("Won 3 of 7 games")
    driver.click(family.MORE_PLAYERS)
    assert "Kid 0" in rows(driver, "player")


def test_a_player_opens_their_card_and_the_book_then_shows_what_changed(driver, store):
    ann = store.add_player("Ann", Animal.RAT)
    show(driver)
    for button, route in (("player", ann.id), routes.PlayerCard), ("new-player", routes.NewPlayer):
        driver.click(button)
        assert len(driver.router.scenes) == 3, route
        store.update_player(replace(ann, name="Annie"))
        driver.router.pop()
        assert list(rows(driver, "player")) == ["Annie"]


def test_games_are_paged_newest_first(driver, store):
    logs = [saved_game(store, seating()) for _ in range(8)]
    scene = show(driver)
    seen = list(scene.games)
    driver.click(menus.NEXT_PAGE)
    assert [game.id for game in (*seen, *scene.games)] == [log.id for log in reversed(logs)]


def test_a_game_has_its_players_mode_round_and_free_undo(driver, store):
    saved_game(store, seating(names=("Ann", "Bo")))
    assert latest(driver) == "Bo won · Ann and Bo · Standard"
    saved_match(store, seating(wins=3), rounds=2)
    assert latest(driver).endswith("Round 2")
    saved_game(store, seating(mode="learner", names=("Ann", "Bo")), moves=4).rewind(1, free=True)
    assert latest(driver) == f"Not finished · Ann and Bo · Learner · {family.FREE_UNDO}"


def test_any_game_can_be_watched_and_an_unfinished_one_continued(driver, store, monkeypatch):
    opened = []
    monkeypatch.setattr(driver.services, "open_game", opened.append)
    won, left = saved_game(store, seating()), saved_game(store, seating(3), moves=5)
    scene = show(driver)
    monkeypatch.setattr(driver.router, "push", lambda replay: opened.append(replay.record))
    driver.click("continue")
    driver.click(("game", won.id))
    assert scene.control("continue") is None
    driver.click("watch")
    assert [each.events for each in opened] == [left.events, won.events]
    assert opened[0].id == left.id


@pytest.mark.parametrize("action", ["continue", "watch", "export"])
def test_a_game_that_has_gone_gets_a_message(driver, store, action):
    log = saved_game(store, seating(), moves=5)
    show(driver)
    store.delete_game(log.id)
    driver.click(action)
    assert driver.scene.message == family.GONE


def test_an_export_says_where_it_went_and_never_overwrites(driver, store, home):
    log = saved_game(store, seating())
    show(driver)
    for _ in range(2):
        checked(driver, "export")
        (path,) = (each for each in (home / "exports").iterdir() if each.read_bytes() != b"mine")
        assert {path.name, str(path.parent), str(family.EXPORTED)} <= set(driver.written())
        assert read_game(path).events == log.events
        path.write_text("mine")
        driver.press(pygame.K_ESCAPE)
    assert [each.read_text() for each in (home / "exports").iterdir()] == ["mine", "mine"]


def test_an_export_that_fails_says_why(driver, store, home):
    saved_game(store, seating())
    show(driver)
    home.mkdir(exist_ok=True)
    (home / "exports").touch()
    checked(driver, "export")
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


@pytest.mark.parametrize("button", ["export", "delete", "delete-all"])
def test_nothing_lasting_happens_without_a_grown_up(driver, store, home, button):
    first, _ = saved_game(store, seating()), saved_game(store, seating())
    store.delete_game(first.id)
    scene = show(driver)
    driver.click(button)
    driver.press(pygame.K_SPACE)
    assert (driver.scene, store.count_games(), (home / "exports").exists()) == (scene, 1, False)


def test_deleting_leaves_no_empty_page(driver, store):
    oldest, *_ = [saved_game(store, seating()) for _ in range(6)]
    scene = show(driver)
    driver.press(pygame.K_END)
    checked(driver, "delete")
    assert (store.load(oldest.id), len(scene.games), scene.pages) == (None, 5, 1)
    checked(driver, family.DELETE_ALL)
    assert store.count_games() == 0
    assert family.EMPTY in driver.written()


def test_it_gives_the_house_rules(driver, store):
    first_game(store, seating(rules=Rules(without=(Card.LANDFILL,), numbers=6)))
    show(driver)
    assert "Left out: Landfill · Numbers 1 to 6" in " ".join(driver.written())


def test_it_names_everyone_in_a_team(driver, store):
    table = seating(names=("Ann", "Bo"))
    teams = tuple(seat.joined_by(Seat(Animal.GOAT, name=f"{seat.name} Jr")) for seat in table.seats)
    saved_game(store, replace(table, seats=teams))
    assert latest(driver).startswith("The team won · Ann, Ann Jr, Bo and Bo Jr")


def test_it_marks_a_game_that_a_bot_finished_for_someone(driver, store, home):
    ann, bo = (store.add_player(name, Animal.RAT).seat for name in ("Ann", "Bo"))
    log = first_game(store, replace(seating(), seats=(ann, bo)), seed=1)
    log.reseat((ann, replace(bo, level=Level.EASY)))
    played(log)
    assert latest(driver) == "A bot won · Ann and Bo · Standard · A bot finished for Bo"
    row = reports.history(home, print, as_json=False)
    assert row.endswith("won by seat 1 (Bo); a bot finished for seat 1 (Bo)")


def test_it_names_everyone_who_shared_a_win(driver, store, home):
    seats = tuple(store.add_player(name, Animal.RAT).seat for name in ("Ann", "Bo", "Cy"))
    play(*begin_won_by(store, seats, (1, 2), Ending.LAST_CHANCE))
    assert "Shared win: Bo and Cy" in latest(driver)
    assert "(Bo); shared with seat 2 (Cy)" in reports.history(home, print, as_json=False)


def test_each_kind_of_deletion_can_be_undone(driver, store):
    ann = store.add_player("Ann", Animal.RAT)
    store.credit(None, Progress(puzzles={"a": 1}))
    name_the_guest(store, Seat(Animal.GOAT, name="Dad"))
    store.remove_player(ann.id)
    for _ in range(2):
        saved_game(store, seating())
    scene = show(driver)
    checked(driver, "delete")
    checked(driver, "delete-all")
    for line in "All games were deleted", "A game was deleted", "Ann was removed":
        assert line in driver.written()
        driver.click("next-deletion")
    assert "Dad got the guest's journey and album" in driver.written()
    after = []
    for takes_from_dad in True, False, False, False:
        driver.click(family.BRING_BACK)
        if takes_from_dad:
            pass_the_check(driver)
        after.append((len(scene.games), list(rows(driver, "player"))))
    two = ["Dad", "Guests"]
    assert after == [(0, two), (1, two), (2, two), (2, ["Ann", *two])]
    assert not driver.control("bring-back")


def test_once_it_is_erased_there_is_nothing_to_bring_back(driver, store):
    store.delete_game(saved_game(store, seating()).id)
    assert show(driver).control("bring-back")
    let_a_week_pass(store)
    assert not show(driver).control("bring-back")
