"""One game as a JSON file that a person can read: its seats, its deal and its moves."""

import errno
import json
import os
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Any
from unicodedata import normalize

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, astuple, replace

from supertrash.game import Game, IllegalMove
from supertrash.game.cards import Mode
from supertrash.game.deal import MAX_SEATS, deal
from supertrash.game.events import Dealt, moves_in
from supertrash.game.house import HOUSE_RULES, house_rules
from supertrash.game.rules import MAX_LUCKY, Rules
from supertrash.model.history import Record
from supertrash.model.seating import MAX_WINS, Seating, Standings, UndoRule
from supertrash.model.seats import MAX_NAME, Seat
from supertrash.printable import printable
from supertrash.storage.folder import data_folder, write_whole
from supertrash.storage.sqlite.files import FILE_NAME, has_reserved_name
from supertrash.words import Message, Text
from supertrash.words import storage as words

FORMAT = "supertrash-game"
VERSION = 3
MAX_MEGABYTES = 5
MAX_MOVES = 50_000
MAX_MATES = 24
"""Five full teams can be made one."""
_MAX_ITEMS = {
    "seats": MAX_SEATS,
    "mates": MAX_MATES,
    "earlier_winners": MAX_SEATS * (MAX_WINS - 1),
    "moves": MAX_MOVES,
}
_MAX_OTHER_ITEMS = 200
_MAX_FIELDS = 100
_MAX_OBJECTS = 1000

_EXACT_AS_DOUBLE = 2**53
_YEAR_3000 = 32_503_680_000
_LONGEST_CAUSE = 200


class GameFileError(Exception):
    """A game file can't be read or written. The message is one line, fit to show to a player."""


class _Refused(Exception):
    """Its message is the cause, to follow the name of the file."""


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
    house: Any = None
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
    text = json.dumps(_file_of(record), default=asdict, ensure_ascii=False, indent=2)
    # Python's escape for a lone surrogate is also JSON's.
    data = f"{text}\n".encode(errors="backslashreplace")
    try:
        target = Path(os.path.realpath(path))
        _check_replaceable(target)
        write_whole(target, data, mode=0o666)  # It is for sharing, so the umask decides.
    except _Refused as refusal:
        raise _error(words.CANNOT_WRITE, path, str(refusal)) from None
    except (OSError, ValueError) as error:
        raise _error(words.CANNOT_WRITE, path, _cause_of(error, words.NO_SUCH_FOLDER)) from None


def read_game(path: Path) -> Record:
    """The game in `path`, with every move checked against the rules. Raises GameFileError."""
    try:
        if _is_the_database(path):
            raise _Refused(words.IS_SAVED_DATA)
        return _record_of(_parsed(_decoded(_read(path))))
    except _Refused as refusal:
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
        raise _Refused(words.NAME_OF_SAVED_DATA)
    with suppress(FileNotFoundError):
        _check_is_file(path)
        with path.open("r+b") as existing:
            if existing.read(16) == b"SQLite format 3\0":
                raise _Refused(words.IS_A_DATABASE)


def _file_of(record: Record) -> _GameFile:
    seating, dealt = record.seating, record.events[0]
    assert isinstance(dealt, Dealt)
    house = {rule: getattr(dealt.rules, rule) for rule in HOUSE_RULES}
    house["lucky"] = dealt.rules.lucky or (0,) * len(seating.seats)
    return _GameFile(
        format=FORMAT,
        version=VERSION,
        started=record.started,
        mode=dealt.mode,
        house=house,
        seats=seating.seats,
        wins=seating.wins,
        countdown=seating.countdown,
        earlier_winners=record.earlier_winners,
        undo=seating.undo,
        free_undo=record.free_undo,
        deal=_Deal(dealt.first, dealt.slots, str(dealt.seed), dealt.deck),
        moves=tuple(map(str, moves_in(record.events))),
    )


def _check_is_file(path: Path) -> None:
    """Refuses a folder, and a device or pipe, which might never end or never answer."""
    mode = path.stat().st_mode
    if not stat.S_ISREG(mode):
        raise _Refused(words.IS_A_FOLDER if stat.S_ISDIR(mode) else words.NOT_A_FILE)


def _cause_of(error: OSError | ValueError, missing: Message) -> Message:
    """Why the system refused a path. ValueError is how Python refuses an impossible name."""
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return missing
    if isinstance(error, PermissionError):
        return words.NOT_ALLOWED
    if not isinstance(error, OSError) or error.errno == errno.EINVAL:
        return words.BAD_NAME
    return words.SYSTEM_FAULT.format(reason=(error.strerror or str(error)).lower())


def _read(path: Path) -> bytes:
    most = MAX_MEGABYTES * 1_000_000
    try:
        _check_is_file(path)
        with path.open("rb") as file:
            data = file.read(most + 1)
    except (OSError, ValueError) as error:
        raise _Refused(_cause_of(error, words.NO_SUCH_FILE)) from None
    if len(data) > most:
        raise _Refused(words.TOO_BIG.format(megabytes=MAX_MEGABYTES))
    return data


def _decoded(data: bytes) -> object:
    """The JSON in `data`. Each object is checked as it is read, so a refusal is quick."""
    objects = count(1)

    def checked(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if next(objects) > _MAX_OBJECTS or len(pairs) > _MAX_FIELDS:
            raise _Refused(words.TOO_MANY_PARTS)
        found: dict[str, Any] = {}
        for key, value in pairs:
            most = _MAX_ITEMS.get(key, _MAX_OTHER_ITEMS)
            if key in found:
                raise _Refused(words.KEY_TWICE.format(key=f"{key!r:.40}"))
            if isinstance(value, list) and len(value) > most:
                raise _Refused(words.TOO_MANY.format(key=f"{key!r:.40}", most=most))
            found[key] = value
        return found

    if not data:
        raise _Refused(words.EMPTY)
    try:
        return json.loads(data, object_pairs_hook=checked)
    except json.JSONDecodeError as error:
        raise _Refused(words.BAD_JSON.format(line=error.lineno, column=error.colno)) from None
    except UnicodeDecodeError:
        raise _Refused(words.BAD_TEXT) from None
    except ValueError:
        raise _Refused(words.NUMBER_TOO_LONG) from None
    except RecursionError:
        raise _Refused(words.TOO_DEEP) from None


def _parsed(document: object) -> _GameFile:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise _Refused(words.NOT_A_GAME)
    version = document.get("version")
    if isinstance(version, int | float) and version > VERSION:
        raise _Refused(words.NEWER_FILE)
    try:
        return msgspec.convert(document, _GameFile, strict=False)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise _Refused(words.BAD_FIELD.format(fault=error)) from None
    except RecursionError:
        raise _Refused(words.TOO_DEEP) from None


def _record_of(file: _GameFile) -> Record:
    rules = _rules(file)
    game = _dealt(file, rules)
    seats = tuple(_checked_seat(index, seat) for index, seat in enumerate(file.seats))
    seating = Seating(
        seats, file.mode, file.deal.first, file.wins, file.countdown, file.undo, rules
    )
    _check_match(seating, file.earlier_winners)
    for number, move in enumerate(file.moves, 1):
        try:
            game.play(move if isinstance(move, str) else _shown(move))
        except IllegalMove as reason:
            cause = words.ILLEGAL_MOVE.format(number=number, move=_shown(move), reason=reason)
            raise _Refused(cause) from None
    return Record(seating, game.events, file.started, file.free_undo, file.earlier_winners)


def _shown(move: object) -> str:
    return "..." if isinstance(move, list | dict) else f"{move!s:.30}"


def _checked_seat(index: int, seat: Seat) -> Seat:
    if any(mate.is_bot or mate.rival or mate.mates for mate in seat.mates):
        raise _Refused(words.BAD_TEAM.format(seat=index))
    for member in seat.members:
        if not 0 <= member.lucky <= MAX_LUCKY:
            raise _Refused(words.BAD_FIELD.format(fault=f"seats[{index}].lucky"))
        if not 0 <= (member.player or 0) <= _EXACT_AS_DOUBLE:
            raise _Refused(words.BAD_FIELD.format(fault=f"seats[{index}].player"))
    return seat.with_members(lambda one: replace(one, name=normalize("NFC", one.name[:MAX_NAME])))


def _rules(file: _GameFile) -> Rules:
    house = file.house
    if isinstance(house, dict):
        house = {rule: _whole(value) for rule, value in house.items()}
    try:
        return house_rules(house, len(file.seats))
    except ValueError as fault:
        raise _Refused(words.BAD_RULES.format(fault=fault)) from None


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
        raise _Refused(words.BAD_DEAL.format(fault=fault)) from None


def _seed(written: object) -> int:
    """A bare number is taken only if it is too small for an editor to have rounded it."""
    if isinstance(written, str) or (type(written) is int and abs(written) < _EXACT_AS_DOUBLE):
        with suppress(ValueError):
            return int(written)
    raise _Refused(words.BAD_SEED)


def _check_match(seating: Seating, earlier_winners: tuple[int, ...]) -> None:
    score = Standings(seating, earlier_winners)
    if not seating.is_playable or sum(score.wins) != len(earlier_winners) or score.is_decided:
        raise _Refused(words.BAD_MATCH)
