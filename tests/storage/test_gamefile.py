import json
import os
import re
import shutil
from pathlib import Path
from unicodedata import normalize

import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game.cards import Card, Mode
from supertrash.game.events import Reshuffled
from supertrash.game.house import HOUSE_RULES
from supertrash.game.rules import Ending, Rules
from supertrash.model.history import Record
from supertrash.model.seating import Seating, UndoRule
from supertrash.model.seats import MAX_NAME, Animal, Coat, Hat, Outfit, Rival, Seat
from supertrash.storage.gamefile import MAX_MATES, MAX_MOVES, GameFileError, read_game, write_game
from tests.storage.hardships import full_disk, ordinary_user, posix_only, read_only
from tests.storage.playing import BOT, GUEST, begin, play

ZOE = Seat(Animal.GOAT, name="Zoë 🦝 \0\ud800", player=2**48)
SEATING = Seating((ZOE, BOT, BOT), Mode.ADVANCED, 2, 3, countdown=True, undo=UndoRule.OFF)
GAME = Game.new("advanced", first=2, seed=2**128 - 12345, slots=[10, 9, 8])
RECORD = Record(SEATING, play(GAME, moves=600).events, 1_800_000_000, True, (2, 1, 2))


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "ゲーム 1.json"
    write_game(path, RECORD)
    return path


def refusal(action, *arguments):
    with pytest.raises(GameFileError) as caught:
        action(*arguments)
    message = str(caught.value)
    assert message.isprintable()
    assert len(message) < 300
    return message


def edit(path, change):
    document = json.loads(path.read_bytes())
    change(document)
    path.write_text(json.dumps(document))


def test_a_game_comes_back_whole(path):
    assert any(isinstance(event, Reshuffled) for event in RECORD.events)
    assert read_game(path) == RECORD
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize(
    ("seat", "rules"),
    [
        (replace(ZOE, coat=Coat.STARRY, outfit=Outfit(Hat.CROWN), lucky=2), Rules()),
        (replace(ZOE, mates=(GUEST,) * MAX_MATES), Rules()),
        (replace(BOT, rival=Rival.GRANNY), Rules()),
        (ZOE, Rules((Card.RECYCLE,), 5, (0, 1), Ending.EVERYONE)),
    ],
)
def test_a_file_is_of_the_newest_version_with_every_field(store, path, seat, rules):
    game, log = begin(store, Seating((seat, BOT), rules=rules))
    play(game, log, moves=20)
    write_game(path, store.load(log.id))
    document = json.loads(path.read_bytes())
    assert (document["version"], tuple(document["house"])) == (3, HOUSE_RULES)
    assert {tuple(each) for each in document["seats"]} == {Seat.__struct_fields__}
    path.write_text(json.dumps(json.loads(path.read_bytes(), parse_int=float)))
    assert read_game(path) == store.load(log.id)


def test_the_file_is_readable(path):
    text = path.read_text(encoding="utf-8")
    assert "Zoë 🦝" in text
    assert '\n    "draw",\n' in text


@pytest.mark.parametrize("moves", [0, 10_000])
def test_a_stored_game_is_exported(store, path, moves):
    game, log = begin(store)
    play(game, log, moves)
    write_game(path, store.load(log.id))
    assert read_game(path) == store.load(log.id)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_an_editor_may_change_the_encoding(path, encoding, newline):
    path.write_text(path.read_text(encoding="utf-8"), encoding=encoding, newline=newline)
    assert read_game(path) == RECORD


@pytest.mark.parametrize("indent", [None, 8, "\t"])
@pytest.mark.parametrize("number", [int, float])
def test_an_editor_may_reindent_reorder_and_use_doubles(path, indent, number):
    document = json.loads(path.read_bytes(), parse_int=number)
    path.write_text(json.dumps(document, indent=indent, sort_keys=True))
    assert read_game(path) == RECORD


def test_an_editor_may_decompose_accents(path):
    path.write_text(normalize("NFD", path.read_text(encoding="utf-8")), encoding="utf-8")
    assert read_game(path) == RECORD


def test_an_endless_name_is_cut(path):
    edit(path, lambda game: game["seats"][0].update(name="a" * 100_000))
    assert read_game(path).seating.seats[0].name == "a" * MAX_NAME


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_is_refused(path, encoding):
    write_game(path, replace(RECORD, events=RECORD.events[:2]))
    whole = path.read_text(encoding="utf-8").strip().encode(encoding)
    path.write_bytes(whole)
    for length in reversed(range(4, len(whole), 1 if encoding == "utf-8" else 7)):
        os.truncate(path, length)
        assert re.search("cut short|UTF-8", refusal(read_game, path)), length


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Dear Gran,", "not a SUPER TRASH! game"),
        (b"\x89PNG\r\n\x1a\n\0\0\xff", "not a SUPER TRASH! game"),
        (b"[1, 2]", "not a SUPER TRASH! game"),
        (b'{"name": "package"}', "not a SUPER TRASH! game"),
        (b'{"format": "supertrash-game",\n oops, "a": 1}', "line 2, column 2"),
        (b'{"format": "supertrash-game",\n"name": "Zo\xeb"}', "not saved as UTF-8"),
        (b'{"format": "supertrash-game", "moves": [], "moves": []}', "'moves' twice"),
        (b'{"format": "supertrash-game", "version": 4}', "newer"),
        (b'{"format": "supertrash-game", "version": ' + b"9" * 9000 + b"}", "too long"),
        (b"[" * 1_000_000, "nested too deeply"),
        (b'{"a":' * 500_000, "nested too deeply"),
        (b" " * 5_000_001, "over 5 MB"),
        (b"[" + b"{}," * 1_000_000, "too many parts"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_game_is_refused(path, content, cause):
    path.write_bytes(content)
    message = refusal(read_game, path)
    assert cause in message
    assert path.name in message


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda game: game["moves"].insert(0, "call"), "move 1 (call) is not allowed"),
        (lambda game: game["moves"].insert(40, "place 11"), "move 41 (place 11)"),
        (lambda game: game["moves"].insert(2, "jump\n" * 9999), "move 3 (jump"),
        (lambda game: game["moves"].insert(2, 7), "move 3 (7)"),
        (lambda game: game["moves"].insert(2, [["draw"]]), "move 3"),
        (lambda game: game.update(moves=["draw"] * (MAX_MOVES + 1)), "too many"),
        (lambda game: game.pop("moves"), "moves"),
        (lambda game: game.update(mode="expert" * 9999), "mode"),
        (lambda game: game.update(mode="\ud800"), "part of it is wrong"),
        (lambda game: game.update(version=0), "version"),
        (lambda game: game.update(started=10**18), "started"),
        (lambda game: game.update(wins=11), "match"),
        (lambda game: game.update(earlier_winners=[3]), "match"),
        (lambda game: game.update(earlier_winners=[1, 1, 1]), "match"),
        (lambda game: game["seats"].append(game["seats"][0]), "4 seats"),
        (lambda game: game["seats"][1].update(animal="cat"), "seats[1].animal"),
        (lambda game: game.update(house={"jokers": 2}), "'jokers' is not a house rule"),
        (lambda game: game.update(house={"numbers": 4}), "numbers must be"),
        (lambda game: game.update(house={"numbers": 5.5}), "numbers must be"),
        (lambda game: game.update(house={"without": ["trash"]}), "without can name only"),
        (lambda game: game.update(house={"without": ["recycle"]}), "its deal is wrong"),
        (lambda game: game.update(house={"lucky": [1]}), "each of 3 seats"),
        (lambda game: game.update(house={"lucky": [[1], {}, None]}), "each count in lucky"),
        (lambda game: game.update(house={"ending": "never\n" * 999}), "ending must be"),
        (lambda game: game["seats"][0].update(mates=[{"animal": "rat"}] * 25), "most is 24"),
        (lambda game: game["seats"][0].update(mates=[{}] * 400_000), "too many parts"),
        (lambda game: game["seats"][0].update(player=10**30), "seats[0].player"),
        (lambda game: game.update(seats=game["seats"] * 2), "'seats': the most is 5"),
        (lambda game: game.update(earlier_winners=[0] * 46), "the most is 45"),
        (lambda game: game.update(house={"without": ["recycle"] * 201}), "the most is 200"),
        (lambda game: game["deal"].update(deck=["R1"] * 201), "the most is 200"),
        (lambda game: game.update(dict.fromkeys(map(str, range(100)))), "too many parts"),
        (lambda game: game.update(house=["numbers"]), "house must be"),
        (lambda game: game["seats"][0].update(lucky=3), "seats[0].lucky"),
        (lambda game: game["seats"][1].update(rival="nobody"), "seats[1].rival"),
        (lambda game: game["seats"][0].update(mates=game["seats"][1:]), "mates of seat 0"),
        (lambda game: game["deal"]["deck"].pop(), "107 cards"),
        (lambda game: game["deal"].update(first=3), "first"),
        (lambda game: game["deal"].update(seed=3.4e38), "seed"),
        (lambda game: game["deal"].update(seed=2**100), "seed"),
        (lambda game: game["deal"].update(seed="9" * 9000), "seed"),
        (lambda game: game["deal"].update(seed=None), "seed"),
    ],
)
def test_a_wrong_game_is_refused(path, change, cause):
    edit(path, change)
    assert cause in refusal(read_game, path)


def test_wrong_paths(path):
    assert "no such file" in refusal(read_game, path.with_name("gone\u2028.json"))
    assert "a folder" in refusal(read_game, path.parent)
    assert "name" in refusal(read_game, Path("a\0b"))
    assert "no such folder" in refusal(write_game, path.parent / "gone" / "a.json", RECORD)
    assert "a folder" in refusal(write_game, path.parent, RECORD)
    assert "a folder" in refusal(write_game, Path(), RECORD)


def test_an_export_never_replaces_the_database(store, database):
    begin(store)
    store.close()
    assert "database" in refusal(write_game, database, RECORD)
    assert store.count_games() == 1
    backup = shutil.copy(database, database.with_name("backup"))
    assert "database" in refusal(write_game, backup, RECORD)


@posix_only
def test_a_pipe_is_refused_without_waiting(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    assert "not an ordinary file" in refusal(read_game, pipe)
    assert "not an ordinary file" in refusal(write_game, pipe, RECORD)
    assert pipe.is_fifo()


@posix_only
def test_a_link_is_written_through(path):
    (link := path.with_name("link.json")).symlink_to(path)
    write_game(link, replace(RECORD, started=5))
    assert read_game(path).started == 5


@posix_only
def test_permissions_are_respected():
    with ordinary_user() as folder:
        write_game(path := folder / "game.json", RECORD)
        with read_only(folder):
            assert "permission" in refusal(write_game, folder / "new.json", RECORD)
        path.chmod(0)
        assert "permission" in refusal(write_game, path, RECORD)
        assert "permission" in refusal(read_game, path)


@posix_only
def test_a_full_disk_leaves_the_old_file(path):
    with full_disk(100):
        assert "Can't write" in refusal(write_game, path, replace(RECORD, started=5))
    assert read_game(path) == RECORD
    assert list(path.parent.iterdir()) == [path]
