"""One game as a JSON file that a person can read: its seats, its deal and its moves."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any
from unicodedata import normalize

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import astuple, replace

from supertrash.game import Game, IllegalMove
from supertrash.game.cards import Card, Mode
from supertrash.game.deal import deal
from supertrash.game.events import Dealt, moves_in
from supertrash.game.house import house_of, house_rules
from supertrash.game.rules import MAX_LUCKY, RULEBOOK, Rules
from supertrash.model.matches import Standings
from supertrash.model.records import Record
from supertrash.model.seating import Seating, UndoRule
from supertrash.model.seats import MAX_NAME, Animal, Seat
from supertrash.printable import printable
from supertrash.storage.disk import write_whole
from supertrash.storage.home import data_folder
from supertrash.storage.jsonfile import Refused, cause_of, check_is_file, read_object
from supertrash.storage.sqlite.files import FILE_NAME, has_reserved_name
from supertrash.words import Message, Text
from supertrash.words import storage as words

FORMAT = "supertrash-game"
VERSION = 2
MAX_MOVES = 50_000

_EXACT_AS_DOUBLE = 2**53
_YEAR_3000 = 32_503_680_000
_LONGEST_CAUSE = 200
_ALWAYS_WRITTEN = {
    name: getattr(Seat(Animal.RACCOON), name)
    for name in ("animal", "level", "name", "player", "help", "quick")
}
"""The fields that a program reading the first release's files can count on in a seat."""


class GameFileError(Exception):
    """A game file can't be read or written. The message is one line, fit to show to a player."""


class _Deal(Struct, frozen=True):
    first: int
    slots: tuple[int, ...]
    seed: Any
    """Written as a string, because an editor may round a number of 128 bits."""
    deck: tuple[str, ...]


class _GameFile(Struct, frozen=True, kw_only=True):
    format: str
    version: Annotated[int, Meta(ge=1)]
    started: Annotated[int, Meta(ge=0, le=_YEAR_3000)] = 0
    mode: Mode
    house: Any = UNSET
    extra_cards: tuple[Card, ...] | UnsetType = UNSET
    seats: tuple[Seat, ...]
    wins: int = 1
    countdown: bool = False
    earlier_winners: tuple[int, ...] = ()
    undo: UndoRule | None = None
    free_undo: bool = False
    deal: _Deal
    moves: tuple[Any, ...]


def write_game(path: Path, record: Record) -> None:
    """Writes all of the file, or raises GameFileError and leaves `path` as it was."""
    document = msgspec.to_builtins(_file_of(record))
    document["seats"] = [
        _ALWAYS_WRITTEN | {name: value for name, value in seat.items() if value != {}}
        for seat in document["seats"]
    ]
    text = json.dumps(document, ensure_ascii=False, indent=2)
    # Python's escape for a lone surrogate is also JSON's.
    data = f"{text}\n".encode(errors="backslashreplace")
    try:
        target = Path(os.path.realpath(path))
        _check_replaceable(target)
        write_whole(target, data, mode=0o666)  # It is for sharing, so the umask decides.
    except Refused as refusal:
        raise _error(words.CANNOT_WRITE, path, str(refusal)) from None
    except (OSError, ValueError) as error:
        raise _error(words.CANNOT_WRITE, path, cause_of(error, words.NO_SUCH_FOLDER)) from None


def read_game(path: Path) -> Record:
    """The game in `path`, with every move checked against the rules. Raises GameFileError."""
    try:
        if _is_the_database(path):
            raise Refused(words.IS_SAVED_DATA)
        return _record_of(_parsed(read_object(path, FORMAT)))
    except Refused as refusal:
        raise _error(words.CANNOT_OPEN, path, str(refusal)) from None


def _error(template: Message, path: Path, cause: Text) -> GameFileError:
    cause = str(cause)
    if len(cause) > _LONGEST_CAUSE:
        cause = f"{cause[: _LONGEST_CAUSE // 2]}...{cause[-_LONGEST_CAUSE // 2 :]}"
    line = template.format(name=path.name or path, cause=cause)
    return GameFileError(printable(str(line), "?"))


def _is_the_database(path: Path) -> bool:
    """Opening it, under any name, and closing it would drop the locks of a save in progress."""
    with suppress(OSError, ValueError, RuntimeError):
        return path.samefile(data_folder() / FILE_NAME)
    return False


def _check_replaceable(path: Path) -> None:
    if has_reserved_name(path) or _is_the_database(path):
        raise Refused(words.NAME_OF_SAVED_DATA)
    with suppress(FileNotFoundError):
        check_is_file(path)
        with path.open("r+b") as existing:
            if existing.read(16) == b"SQLite format 3\0":
                raise Refused(words.IS_A_DATABASE)


def _file_of(record: Record) -> _GameFile:
    seating, dealt = record.seating, record.events[0]
    assert isinstance(dealt, Dealt)
    is_new = dealt.rules != RULEBOOK or any(seat.mates or seat.rival for seat in seating.seats)
    return _GameFile(
        format=FORMAT,
        version=VERSION if is_new else 1,  # The first release can open what it would not misread.
        started=record.started,
        mode=dealt.mode,
        house=house_of(dealt.rules) or UNSET,
        extra_cards=dealt.rules.extra or UNSET,
        seats=seating.seats,
        wins=seating.wins,
        countdown=seating.countdown,
        earlier_winners=record.earlier_winners,
        undo=seating.undo,
        free_undo=record.free_undo,
        deal=_Deal(dealt.first, dealt.slots, str(dealt.seed), dealt.deck),
        moves=tuple(map(str, moves_in(record.events))),
    )


def _parsed(document: dict[str, Any]) -> _GameFile:
    if document.get("format") != FORMAT:
        raise Refused(words.NOT_A_GAME)
    version = document.get("version")
    if isinstance(version, int | float) and version > VERSION:
        raise Refused(words.NEWER_FILE)
    try:
        return msgspec.convert(document, _GameFile, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise Refused(words.BAD_FIELD.format(fault=error)) from None
    except RecursionError:
        raise Refused(words.TOO_DEEP) from None


def _record_of(file: _GameFile) -> Record:
    rules = _rules(file)
    game = _dealt(file, rules)
    seats = tuple(_checked_seat(index, seat) for index, seat in enumerate(file.seats))
    seating = Seating(
        seats, file.mode, file.deal.first, file.wins, file.countdown, file.undo, rules
    )
    _check_match(seating, file.earlier_winners)
    if len(file.moves) > MAX_MOVES:
        raise Refused(words.TOO_MANY_MOVES.format(most=MAX_MOVES))
    for number, move in enumerate(file.moves, 1):
        try:
            game.play(move if isinstance(move, str) else _shown(move))
        except IllegalMove as reason:
            cause = words.ILLEGAL_MOVE.format(number=number, move=_shown(move), reason=reason)
            raise Refused(cause) from None
    return Record(seating, game.events, file.started, file.free_undo, file.earlier_winners)


def _shown(move: object) -> str:
    return "..." if isinstance(move, list | dict) else f"{move!s:.30}"


def _checked_seat(index: int, seat: Seat) -> Seat:
    if any(mate.is_bot or mate.rival or mate.mates for mate in seat.mates):
        raise Refused(words.BAD_TEAM.format(seat=index))
    if not all(0 <= member.lucky <= MAX_LUCKY for member in seat.members):
        raise Refused(words.BAD_FIELD.format(fault=f"seats[{index}].lucky"))
    return seat.with_members(lambda one: replace(one, name=normalize("NFC", one.name[:MAX_NAME])))


def _rules(file: _GameFile) -> Rules:
    house = None if file.house is UNSET else file.house
    if isinstance(house, dict):
        house = {rule: _whole(value) for rule, value in house.items()}
    try:
        return replace(house_rules(house, len(file.seats)), extra=file.extra_cards or ())
    except ValueError as fault:
        raise Refused(words.BAD_RULES.format(fault=fault)) from None


def _whole(value: object, *, in_list: bool = False) -> object:
    """An editor that holds numbers as doubles may write 5 as 5.0."""
    if isinstance(value, list) and not in_list:
        return [_whole(each, in_list=True) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _dealt(file: _GameFile, rules: Rules) -> Game:
    first, slots, seed, deck = astuple(file.deal)
    try:
        return Game([deal(file.mode, len(file.seats), first, _seed(seed), deck, slots, rules)])
    except ValueError as fault:
        raise Refused(words.BAD_DEAL.format(fault=fault)) from None


def _seed(written: object) -> int:
    """A bare number is taken only if it is too small for an editor to have rounded it."""
    if isinstance(written, str) or (type(written) is int and abs(written) < _EXACT_AS_DOUBLE):
        with suppress(ValueError):
            return int(written)
    raise Refused(words.BAD_SEED)


def _check_match(seating: Seating, earlier_winners: tuple[int, ...]) -> None:
    score = Standings(seating, earlier_winners)
    if not seating.is_playable or sum(score.wins) != len(earlier_winners) or score.is_decided:
        raise Refused(words.BAD_MATCH)
