"""Turns arguments into one command. Each command imports only what it needs."""

import argparse
import errno
import gc
import os
import stat
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn, TextIO

from supertrash import __version__
from supertrash.game.cards import ACTIONS, Mode
from supertrash.game.deal import MAX_SEATS, MIN_SEATS
from supertrash.game.rules import Rules
from supertrash.model.history import Record
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Level, Seat
from supertrash.model.skills import Skill
from supertrash.play.commands.options import CommandError, rules_from_flags
from supertrash.printable import printable
from supertrash.storage.folder import data_folder
from supertrash.storage.gamefile import GameFileError, read_game
from supertrash.words import Text, languages, message_of, names
from supertrash.words import commands as words

_HUMAN = "human"
_COMMANDS = (
    "play",
    "simulate",
    "history",
    "export",
    "check",
    "replay",
    "puzzles",
    "skills",
    "players",
)
_BAD_USAGE, _FAILED, _INTERRUPTED = 2, 1, 130

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


class _UsageError(Exception):
    pass


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # An abbreviation that worked today would be broken by the next option to share it.
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        raise _UsageError(message)

    def _print_message(self, message: str, file: object = None) -> None:
        """Where argparse writes --help and --version."""
        _show(message.rstrip())


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command in `argv`, and returns the exit status."""
    given = list(sys.argv[1:] if argv is None else argv)
    try:
        if given:
            _run(_parsed(given))
        else:
            _open_window()
    except _UsageError as error:
        return _complain(str(error), _BAD_USAGE)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except Exception as error:
        cause = str(error) if isinstance(error, GameFileError | CommandError) else _logged(error)
        if not given and _is_unread(sys.stderr):
            _show_in_a_box(_printable(cause))
        return _complain(cause, _FAILED)
    return 0


def _parsed(given: list[str]) -> argparse.Namespace:
    """`--language` may stand anywhere. It is read first, so that the help is in that language."""
    first, rest = _language_option().parse_known_args(given)
    if first.language:
        try:
            languages.set_language(first.language)
        except languages.LanguageError as error:
            _warn(message_of(error))
    # A file dropped on the program's icon arrives as its only argument.
    if len(rest) == 1 and _is_a_path(rest[0]):
        rest.insert(0, "replay")
    args = _parser().parse_args(rest)
    args.language = first.language
    return args


def _language_option() -> argparse.ArgumentParser:
    codes = ", ".join(languages.available_languages())

    def parse(text: str) -> str:
        if code := languages.closest_language([text]):
            return code
        raise argparse.ArgumentTypeError(words.BAD_LANGUAGE.format(codes=codes, text=text))

    parser = _Parser(add_help=False)
    help_ = _help(words.LANGUAGE.format(codes=codes))
    parser.add_argument("--language", metavar="CODE", type=parse, help=help_)
    return parser


def _is_a_path(argument: str) -> bool:
    """Whether it is a file, or is written like one rather than like a mistyped command."""
    if argument in _COMMANDS or argument.startswith("-"):
        return False
    return os.path.isfile(argument) or any(mark in argument for mark in "./\\")  # noqa: PTH113


def _logged(error: Exception) -> Text:
    """Adds `error` to the crash log if that can be done, and returns what to say of it."""
    from supertrash.storage.folder import write_crash

    log = None
    with suppress(OSError, RuntimeError):  # The fault may be that there is no data folder.
        log = write_crash(data_folder(), error)
    line = words.STOPPED_AND_LOGGED if log else words.STOPPED
    return line.format(cause=str(error) or type(error).__name__, log=log)


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="supertrash", description=str(words.ABOUT), parents=[_language_option()])
    parser.add_argument("--version", action="version", version=__version__)
    add = parser.add_subparsers(dest="command").add_parser

    def add_table(name: str, about: Text, kinds: list[str], seats: str) -> argparse.ArgumentParser:
        command = add(name, help=_help(about))
        modes = [str(mode) for mode in Mode]
        command.add_argument("--mode", choices=modes, default="standard", help=_help(words.MODE))
        help_ = words.SEATS.format(kinds=", ".join(kinds))
        command.add_argument("--seats", type=_seats_of(kinds), default=seats, help=_help(help_))
        command.add_argument("--seed", type=int, help=_help(words.SEED))
        without = words.WITHOUT.format(cards=", ".join(ACTIONS))
        command.add_argument("--without", metavar="CARDS", action="append", help=_help(without))
        command.add_argument("--numbers", metavar="N", help=_help(words.NUMBERS))
        command.add_argument("--lucky", metavar="COUNTS", help=_help(words.LUCKY))
        command.add_argument("--ending", help=_help(words.ENDING))
        return command

    play = add_table("play", words.PLAY, [_HUMAN, *Level], "human,easy")
    play.add_argument("--skills", help=_help(words.SEAT_SKILLS.format(skills=", ".join(Skill))))
    simulate = add_table("simulate", words.SIMULATE, [*Level], "easy,hard")
    simulate.add_argument("--games", type=_count, default=100, help=_help(words.GAMES))
    simulate.add_argument("--json", action="store_true", help=_help(words.JSON))
    for name, about in (
        ("history", words.HISTORY),
        ("players", words.PLAYERS),
        ("puzzles", words.PUZZLES),
        ("skills", words.SKILLS),
    ):
        listing = add(name, help=_help(about))
        listing.add_argument("--json", action="store_true", help=_help(words.JSON))
    export = add("export", help=_help(words.EXPORT))
    export.add_argument("id", metavar="ID", type=_count)
    for command in (
        export,
        add("check", help=_help(words.CHECK)),
        add("replay", help=_help(words.REPLAY)),
    ):
        command.add_argument("file", metavar="FILE", type=_file)
    return parser


def _help(line: Text) -> str:
    """argparse takes its help for a format string."""
    return str(line).replace("%", "%%")


def _seats_of(kinds: Sequence[str]) -> Callable[[str], list[str]]:
    def parse(text: str) -> list[str]:
        seats = [seat.strip().lower() for seat in text.split(",")]
        if not MIN_SEATS <= len(seats) <= MAX_SEATS or not set(seats) <= set(kinds):
            problem = words.BAD_SEATS.format(kinds=", ".join(kinds), text=text)
            raise argparse.ArgumentTypeError(problem)
        return seats

    return parse


def _count(text: str) -> int:
    if not text.isdecimal() or len(text) > 18 or int(text) == 0:
        raise argparse.ArgumentTypeError(words.BAD_COUNT.format(text=text))
    return int(text)


def _file(text: str) -> Path:
    """Path would take "" for this folder, and "games/" for a file called "games"."""
    if not text or text.endswith(("/", os.sep)):
        raise argparse.ArgumentTypeError(words.BAD_FILE.format(text=text))
    return Path(text)


def _rules(args: argparse.Namespace) -> Rules:
    try:
        without = args.without and ",".join(args.without)
        return rules_from_flags(vars(args) | {"without": without}, len(args.seats))
    except ValueError as fault:
        raise _UsageError(str(fault)) from None


def _seats(args: argparse.Namespace) -> tuple[Seat, ...]:
    skills: Sequence[Skill | None] = [None] * len(args.seats)
    if args.skills is not None:
        given = [name.strip().lower() for name in args.skills.split(",")]
        if len(given) != len(args.seats) or not set(given) <= set(Skill):
            problem = words.BAD_SKILLS.format(skills=", ".join(Skill), text=args.skills)
            raise _UsageError(str(problem))
        skills = [Skill(name) for name in given]
    return tuple(
        Seat(animal, skill=skill) if kind == _HUMAN else Seat(animal, Level(kind))
        for animal, kind, skill in zip(Animal, args.seats, skills, strict=False)
    )


def _run(args: argparse.Namespace) -> None:
    from supertrash.play.commands import reports

    match args.command:
        case "play":
            seating = Seating(
                _seats(args), Mode(args.mode), rules=_rules(args), passing_skills=bool(args.skills)
            )
            _open_window(args.language, seating=seating, seed=args.seed)
        case "replay":
            _open_window(args.language, record=read_game(args.file))
        case "simulate":
            from supertrash.play.commands.simulate import run

            _show(run(args.mode, args.seats, args.games, args.seed, args.json, _rules(args)))
        case "history":
            _show(reports.history(data_folder(), _warn, as_json=args.json))
        case "players":
            _show(reports.players(data_folder(), _warn, as_json=args.json))
        case "skills":
            _show(reports.skills(as_json=args.json))
        case "puzzles":
            _show(reports.puzzles(as_json=args.json))
        case "export":
            _show(reports.export(data_folder(), _warn, args.id, args.file))
        case "check":
            _show(reports.check(args.file))
        case _:
            _open_window(args.language)


def _open_window(
    language: str | None = None,
    seating: Seating | None = None,
    seed: int | None = None,
    record: Record | None = None,
) -> None:
    gc.disable()  # Until the first picture: importing makes many objects, and no garbage.
    try:
        from supertrash.scenes.app import launch

        launch(data_folder(), seating, seed, record, language)
    finally:
        gc.enable()


def _show(text: Text, stream: TextIO | None = None) -> None:
    """Prints `text`, or shows it in a message box if this build has no console."""
    stream = stream or sys.stdout
    if stream is None:
        _show_in_a_box(_printable(text))
    else:
        _print(_printable(text), stream)


def _printable(text: Text) -> str:
    return "\n".join(printable(line, "?") for line in str(text).split("\n"))


def _show_in_a_box(text: str) -> None:
    with suppress(ImportError, RuntimeError):  # The fault may be pygame's, or a missing display.
        import pygame

        pygame.display.message_box(names.GAME, text)


def _is_unread(stream: TextIO | None) -> bool:
    """Whether it goes to /dev/null, as from the Finder, or to the log of a Linux desktop."""
    with suppress(OSError):
        if stream and not stream.isatty():
            kind = os.fstat(stream.fileno()).st_mode
            return stat.S_ISCHR(kind) or stat.S_ISSOCK(kind)
    return False


def _print(text: str, stream: TextIO) -> None:
    encoding = stream.encoding or "utf-8"
    try:
        print(text.encode(encoding, "replace").decode(encoding), file=stream, flush=True)
    except OSError as error:
        # Python flushes again on leaving, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        # A reader may leave early, as in `supertrash history | head`. Windows calls that EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise


def _warn(cause: Text) -> None:
    _show(words.COMPLAINT.format(cause=" ".join(str(cause).splitlines())), sys.stderr)


def _complain(cause: Text, status: int) -> int:
    _warn(cause)
    return status
