"""The commands that list, export and check, and what they print."""

import json
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from supertrash.game import Game
from supertrash.game.events import moves_in
from supertrash.game.house import house_of
from supertrash.model.history import Summary
from supertrash.model.progress import Deed, Progress
from supertrash.model.seating import Seating
from supertrash.model.skills import LADDER, NUMBERS, questions
from supertrash.play.commands.options import CommandError, house_flags
from supertrash.play.puzzles import library
from supertrash.printable import printable
from supertrash.storage.gamefile import GameFileError, read_game, write_game
from supertrash.storage.store import Store
from supertrash.words import Message, Text
from supertrash.words import commands as words
from supertrash.words.names import stock_name
from supertrash.words.results import together
from supertrash.words.setup import GUEST

Warn = Callable[[Text], object]


def history(folder: Path, warn: Warn, *, as_json: bool) -> Text:
    with _reading(folder, warn) as store:
        games = store.history()
        _require_readable(store, folder)
    if as_json:
        return json.dumps([_plain(game) for game in games], indent=2)
    rows = ("  ".join([str(_row(game)), *house_flags(game.seating.rules)]) for game in games)
    return "\n".join(rows) or words.NO_GAMES


def export(folder: Path, warn: Warn, game_id: int, path: Path) -> Text:
    with _reading(folder, warn) as store:
        record = store.load(game_id)
        _require_readable(store, folder)
        if record is None:
            raise CommandError(words.NO_SUCH_GAME.format(id=game_id))
        write_game(path, record)
    return words.EXPORTED.format(id=game_id, path=path)


def check(path: Path) -> Text:
    record = read_game(path)
    return words.CHECKED.format(
        mode=record.seating.mode,
        seats=words.SEAT_COUNT.format(count=len(record.seating.seats)),
        moves=words.MOVE_COUNT.format(count=len(moves_in(record.events))),
        outcome=_outcome(record.seating, Game.replay(record.events).state.winner),
    )


def puzzles(*, as_json: bool) -> Text:
    if as_json:
        return msgspec.json.encode(library.puzzles()).decode()
    rows = (
        words.PUZZLE_ROW.format(
            id=each.id, grade=each.grade, mode=each.mode, cards=" ".join(each.tableaux[0])
        )
        for each in library.puzzles()
    )
    return "\n".join(map(str, rows))


def skills(*, as_json: bool) -> Text:
    if not as_json:
        rows = (
            words.SKILL_ROW.format(
                id=skill,
                count=sum(len(questions(skill, number)) for number in NUMBERS),
                example=questions(skill, 7)[0].text,
            )
            for skill in LADDER
        )
        return "\n".join(map(str, rows))
    ladder = [
        {
            "id": skill,
            "questions": [
                {"text": each.text, "answer": number}
                for number in NUMBERS
                for each in questions(skill, number)
            ],
        }
        for skill in LADDER
    ]
    return json.dumps(ladder, indent=2)


def players(folder: Path, warn: Warn, *, as_json: bool) -> Text:
    """Each player in the order that they were added, and then the guests."""
    with _reading(folder, warn) as store:
        store.finish_counting()
        found = [
            _person(score.player.name, score.played, score.won, store.progress(score.player.id))
            for score in store.scoreboard()
        ]
        guests = store.progress(None)
        played, won = (guests.deeds.get(deed, 0) for deed in (Deed.GAME, Deed.WIN))
        found.append(_person(None, played, won, guests))
        _require_readable(store, folder)
    if as_json:
        return json.dumps(found, indent=2)
    return "\n".join(str(row) for person in found for row in _person_rows(person))


def _person(name: str | None, played: int, won: int, progress: Progress) -> dict[str, Any]:
    from supertrash.play.journey import STOPS  # It loads the bots; a launch must not.

    answered = (skill for skill in LADDER if skill in progress.answers)
    return {
        "name": name,
        "played": played,
        "won": won,
        "stops": sorted(stop.id for stop in STOPS if stop.id in progress.stops),
        "puzzles": len(progress.puzzles),
        "skill": progress.learner.skill,
        "answers": {skill: msgspec.to_builtins(progress.tally(skill)) for skill in answered},
    }


def _person_rows(person: dict[str, Any]) -> Iterator[Text]:
    name = GUEST if person["name"] is None else printable(person["name"])
    counts = {key: person[key] for key in ("played", "won", "puzzles", "skill")}
    yield words.PLAYER_ROW.format(name=f"{name!s:.40}", stops=len(person["stops"]), **counts)
    for skill, tally in person["answers"].items():
        yield words.ANSWERS_ROW.format(id=skill, **tally)


@contextmanager
def _reading(folder: Path, warn: Warn) -> Iterator[Store]:
    """The store's notices join the line of a failure, or are warnings if there is none."""
    with closing(Store(folder)) as store:
        try:
            yield store
        except (CommandError, GameFileError) as failure:
            raise CommandError(" ".join(map(str, [failure, *store.take_notices()]))) from None
        for notice in store.take_notices():
            warn(notice)


def _require_readable(store: Store, folder: Path) -> None:
    """Games that can't be read must not be reported as no games."""
    if store.unreadable:
        raise CommandError(words.UNREADABLE.format(folder=folder))


def _plain(game: Summary) -> dict[str, object]:
    house = house_of(game.seating.rules)
    return {
        "id": game.id,
        "mode": game.seating.mode,
        "moves": game.moves,
        "winner": game.winner,
        **({"house": house} if house else {}),
    }


def _row(game: Summary) -> Text:
    notes = [_outcome(game.seating, game.winner)]
    notes += [_about(words.SHARED_WITH, game.seating, seat) for seat in game.shared_with]
    notes += [_about(words.BOT_FINISHED, game.seating, seat) for seat in game.stand_ins]
    return words.HISTORY_ROW.format(
        id=game.id,
        date=datetime.fromtimestamp(game.started).isoformat(" ", "minutes"),
        mode=game.seating.mode,
        moves=game.moves,
        outcome="; ".join(map(str, notes)),
    )


def _outcome(seating: Seating, winner: int | None) -> Text:
    if winner is None:
        return words.UNFINISHED
    return _about(words.WON_BY, seating, winner)


def _about(line: Message, seating: Seating, seat: int) -> Text:
    members = seating.seats[seat].members
    called = [each.name.strip() or stock_name(each.animal, each.rival) for each in members]
    name = printable(str(together(called)))
    return line.format(seat=seat, name=f"{name:.40}")
