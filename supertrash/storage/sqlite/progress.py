"""Each player's progress, as a record.

It cannot always be worked out again from the games, so it has a spare, in another table and so
on another page. Recovery takes whichever it finds.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import replace

from supertrash.model.learning import Tally
from supertrash.model.progress import Everyone, Progress, Who
from supertrash.model.skills import Skill
from supertrash.storage.codec import Damaged, decode, encode
from supertrash.storage.credit import answered_in, earned_in
from supertrash.storage.sqlite import games, records

KIND = "progress"
_GUEST = "guest"
_SHARED_LESSONS = "lessons_done"
"""The setting in which version 1 kept the lessons, for everybody at once."""
_BATCH_SECONDS = 0.005


class _FirstTries(Struct):
    """In a record of version 2: for each number, how often its spot was found or missed."""

    found: dict[int, int] = {}
    missed: dict[int, int] = {}


def _decoded(body: bytes) -> Progress:
    """Version 2's first tries become answers in `match`, and are written back as those."""
    progress: Progress = decode(body, Progress)
    old: _FirstTries = decode(body, _FirstTries)
    by_number = {
        number: Tally(right=old.found.get(number, 0), missed=old.missed.get(number, 0))
        for number in old.found | old.missed
    }
    total = {Skill.MATCH: sum(by_number.values(), Tally())}
    return progress + Progress(answers=total, by_number=by_number) if by_number else progress


def read(connection: Connection) -> Everyone:
    return Everyone(
        (None if key == _GUEST else int(key), _decoded(body))
        for key, body in records.read(connection, KIND).items()
    )


def update(connection: Connection, change: Callable[[Everyone], None]) -> Everyone:
    """Changes what is stored now, so that two copies add to each other's work."""
    before = read(connection)
    after = Everyone(before)
    change(after)
    known = {None, *records.read_players(connection)}
    for who, progress in after.items():
        if who in known and progress != before.get(who):
            _write(connection, who, encode(progress))
    return after


def remove(connection: Connection, player_id: int) -> None:
    _write(connection, player_id, None)


def start_from_history(connection: Connection) -> None:
    """Gives anyone without a record version 1's lessons, and marks their games as uncounted."""
    lessons: frozenset[str] = frozenset()
    with suppress(KeyError, Damaged):
        lessons = decode(records.read(connection, records.SETTING)[_SHARED_LESSONS], frozenset[str])
    records.write(connection, records.SETTING, {_SHARED_LESSONS: None})
    start = Progress(lessons=lessons, uncounted=games.last_played(connection))
    stored = read(connection)
    for who in None, *records.read_players(connection):
        _write(connection, who, encode(stored.get(who, start)))
    if not stored:
        _choose_first_child(connection)


def _choose_first_child(connection: Connection) -> None:
    """Version 1 had no current child. The first named person in the saved seating becomes it."""
    old, known = (
        records.decode_settings(records.read(connection, records.SETTING)),
        records.read_players(connection),
    )
    named = [each.player for each in old.seating.people if each.player in known]
    if named and old.child is None:
        new = replace(old, child=named[0])
        records.write(connection, records.SETTING, records.changed_settings(old, new))


def count_some_games(connection: Connection) -> bool:
    """Credits a few uncounted games, newest first. Returns whether any remain."""

    def count(everyone: Everyone) -> None:
        deadline = time.thread_time() + _BATCH_SECONDS
        while is_behind(everyone) and time.thread_time() < deadline:
            owed = max(progress.uncounted for progress in everyone.values())
            played, entries = games.played_by(connection, owed)
            gains = answered_in(entries)
            gains.add(earned_in(entries))
            for who, progress in everyone.items():
                if progress.uncounted >= max(played, 1):
                    credited = progress + gains[who]
                    everyone[who] = replace(credited, uncounted=max(played - 1, 0))

    return is_behind(update(connection, count))


def is_behind(everyone: Everyone) -> bool:
    return any(progress.uncounted for progress in everyone.values())


def _write(connection: Connection, who: Who, body: bytes | None) -> None:
    for table in "records", "spares":
        records.write(connection, KIND, {_GUEST if who is None else str(who): body}, table)
