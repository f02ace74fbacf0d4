"""Reads a JSON file that anyone may have made or edited, and says plainly what is wrong with it."""

import errno
import json
import re
import stat
from pathlib import Path
from typing import Any

from supertrash.words import Message
from supertrash.words import storage as words

MAX_MEGABYTES = 10
_MAX_BYTES = MAX_MEGABYTES * 1_000_000
_UNFINISHED_TOKEN = re.compile(r"[-+.\\\w]{0,12}")


class Refused(Exception):
    """Its message is the cause, to follow the name of the file."""


def read_object(path: Path, signature: str) -> dict[str, Any]:
    """The JSON object in `path`. Broken JSON without `signature` in it is some other file."""
    data = _read(path)
    encoding = json.detect_encoding(data)
    rough = data.decode(encoding, errors="replace").strip()
    if not rough:
        raise Refused(words.EMPTY)
    try:
        document = json.loads(data.decode(encoding), object_pairs_hook=_without_repeats)
    except RecursionError:
        raise Refused(words.TOO_DEEP) from None
    except ValueError as error:
        cause = _why_broken(error)
        is_ours = signature in rough or (cause == words.CUT_SHORT and rough.startswith("{"))
        raise Refused(cause if is_ours else words.NOT_A_GAME) from None
    if not isinstance(document, dict):
        raise Refused(words.NOT_A_GAME)
    return document


def check_is_file(path: Path) -> None:
    """Refuses a folder, and a device or pipe, which might never end or never answer."""
    mode = path.stat().st_mode
    if not stat.S_ISREG(mode):
        raise Refused(words.IS_A_FOLDER if stat.S_ISDIR(mode) else words.NOT_A_FILE)


def cause_of(error: OSError | ValueError, missing: Message) -> Message:
    """Why the system refused a path. ValueError is how Python refuses an impossible name."""
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return missing
    if isinstance(error, PermissionError):
        return words.NOT_ALLOWED
    if not isinstance(error, OSError) or error.errno == errno.EINVAL:
        return words.BAD_NAME
    return words.SYSTEM_FAULT.format(reason=(error.strerror or str(error)).lower())


def _read(path: Path) -> bytes:
    try:
        check_is_file(path)
        with path.open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise Refused(cause_of(error, words.NO_SUCH_FILE)) from None
    if len(data) > _MAX_BYTES:
        raise Refused(words.TOO_BIG.format(megabytes=MAX_MEGABYTES))
    return data


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Refused(words.KEY_TWICE.format(key=f"{key!r:.40}"))
        found[key] = value
    return found


def _why_broken(error: ValueError) -> Message:
    if isinstance(error, UnicodeDecodeError):
        if error.end == len(error.object):
            return words.CUT_SHORT
        return words.BAD_TEXT.format(line=error.object.count(b"\n", 0, error.start) + 1)
    if not isinstance(error, json.JSONDecodeError):
        return words.NUMBER_TOO_LONG
    rest = error.doc[error.pos :].strip().removesuffix("\0")
    ends_early = error.msg != "Extra data" and _UNFINISHED_TOKEN.fullmatch(rest)
    if ends_early or error.msg.startswith("Unterminated string"):
        return words.CUT_SHORT
    return words.BAD_JSON.format(line=error.lineno, column=error.colno)
