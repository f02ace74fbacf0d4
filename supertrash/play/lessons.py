"""The tutorial's lessons: real games on stacked decks, with one move open at each step."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import structs

from supertrash.game.cards import Mode
from supertrash.game.events import Event
from supertrash.game.moves import Move, parse_move
from supertrash.game.stacking import stacked_game
from supertrash.model.seating import Seating, UndoRule
from supertrash.model.seats import Animal, Help, Level, Seat
from supertrash.play.host import Host
from supertrash.play.steps import Step
from supertrash.words import Text, cards, names
from supertrash.words import help as words

_PUPIL, _RIVAL = Seat(Animal.RACCOON, help=Help.AT_ONCE), Seat(Animal.SEAGULL, Level.EASY)
_ANY = "- - - - -"
_RIVAL_HAS_A_FIVE = ("draw", "discard", "draw", "place 5", "discard")


@dataclass(frozen=True)
class Lesson:
    id: str
    """Stored with a player's progress once the lesson is done."""
    title: Text
    picture: str
    tableaux: tuple[str, str]
    draw: str
    script: tuple[tuple[str, Text], ...]
    """Every move of both seats, each with what is said before it, or "" for the usual prompt."""
    mode: Mode = Mode.STANDARD
    discard: str = "trash"
    prelude: tuple[str, ...] = ()
    """Moves made before the lesson is shown."""


def _card_lesson(card: str) -> tuple[str, Text, str]:
    return card, names.CARDS[card], f"cards/{card}"


LESSONS = (
    Lesson(
        "basics",
        words.FIRST_GAME,
        "cards/R1",
        mode=Mode.LEARNER,
        tableaux=("G3 trash B2 R1 Y1", "- - - - G5"),
        draw="R3 Y5 trash B4",
        script=(
            ("draw", words.WELCOME),
            ("place 3", words.FIRST_NUMBER),
            ("place 2", words.LONG_CHAIN),
            ("discard", words.TRASH_ENDS_TURN),
            ("draw", words.RIVAL_PLAYS),
            ("place 5", ""),
            ("discard", words.RIVAL_DISCARDS),
            ("take", words.TAKE),
            ("place 5", words.PLACE_TAKEN),
            ("place 1", words.KEEP_GOING),
            ("discard", words.ALREADY_HAVE),
            ("draw", ""),
            ("discard", words.RIVAL_UNLUCKY),
            ("draw", words.YOUR_TURN),
            ("place 4", ""),
            ("call", words.SHOUT),
        ),
    ),
    Lesson(
        *_card_lesson("compost"),
        tableaux=("- trash R4 G3 -", _ANY),
        draw="compost",
        script=(
            ("draw", words.DRAW),
            ("place 4", cards.COMPOST),
            ("place 3", ""),
            ("place 4", cards.COMPOST_GIVES_WAY),
            ("place 2", ""),
            ("discard", words.DISCARD_TRASH),
        ),
    ),
    Lesson(
        *_card_lesson("dumpster"),
        tableaux=("- - - - - trash", f"{_ANY} -"),
        discard="G6",
        draw="trash trash dumpster",
        prelude=("draw", "discard", "draw", "discard"),
        script=(("draw", cards.DUMPSTER_INTRO), ("dumpster 3 6", cards.DUMPSTER)),
    ),
    Lesson(
        *_card_lesson("recycle"),
        tableaux=(_ANY, "- - - - trash"),
        draw="trash B5 recycle",
        prelude=_RIVAL_HAS_A_FIVE,
        script=(("draw", cards.RECYCLE_INTRO), ("recycle 5 1 5", cards.RECYCLE)),
    ),
    Lesson(
        *_card_lesson("incinerator"),
        tableaux=("- trash - - -", _ANY),
        draw="incinerator R2",
        script=(
            ("draw", words.DRAW),
            ("incinerate", cards.INCINERATOR),
            ("draw", cards.INCINERATOR_DRAW),
            ("place 2", ""),
            ("discard", cards.INCINERATOR_SKIP),
        ),
    ),
    Lesson(
        *_card_lesson("landfill"),
        tableaux=(_ANY, "- - - - trash"),
        draw="trash B5 landfill",
        prelude=_RIVAL_HAS_A_FIVE,
        script=(("draw", cards.LANDFILL_INTRO), ("landfill 1 5", cards.LANDFILL)),
    ),
    Lesson(
        "advanced",
        names.MODES["advanced"],
        "icons/mode-advanced",
        mode=Mode.ADVANCED,
        tableaux=("R2 B3 R4 R5 trash", _ANY),
        draw="R1 trash R3",
        prelude=("draw", *(f"place {slot}" for slot in range(1, 6)), "discard", "draw", "discard"),
        script=(
            ("draw", words.ADVANCED_INTRO),
            ("place 3", words.ADVANCED),
            ("call", words.ADVANCED_SHOUT),
        ),
    ),
)
"""In teaching order. None shows a card that a later one teaches."""


def lesson_named(id: str) -> Lesson:
    return next(lesson for lesson in LESSONS if lesson.id == id)


class _UnsavedLog:
    """A lesson's log, which is kept in memory and allows no undo or change of seats."""

    def __init__(self, seating: Seating, events: list[Event]) -> None:
        self.seating, self.events = seating, events

    def append(self, events: Sequence[Event]) -> None:
        self.events += events

    def rewind(self, moves: int, *, free: bool) -> None:
        raise ValueError("a lesson cannot be undone")


class LessonHost(Host):
    """Hosts a lesson: the next move of its script is the only open one."""

    def __init__(self, lesson: Lesson, pupil: Seat = _PUPIL) -> None:
        """`pupil` gives only a name and looks: help is always on, and Quick play off."""
        game = stacked_game(lesson.mode, lesson.tableaux, lesson.discard, lesson.draw)
        for move in lesson.prelude:
            game.play(move)
        seats = structs.replace(pupil, help=_PUPIL.help, quick=False), _RIVAL
        super().__init__(_UnsavedLog(Seating(seats, lesson.mode, undo=UndoRule.OFF), game.events))
        self._script, self._prelude = list(lesson.script), len(game.events)

    @property
    def played(self) -> Sequence[Event]:
        """The public events since the prelude."""
        return self.view.history[self._prelude :]

    @property
    def is_over(self) -> bool:
        return not self._script

    @property
    def line(self) -> Text:
        """What to say before the next move, if anything."""
        return self._script[0][1] if self._script else ""

    @property
    def open_moves(self) -> Sequence[Move]:
        return [parse_move(move) for move, _ in self._script[:1]]

    def play(self, move: Move) -> list[Step]:
        steps = super().play(move)
        del self._script[0]
        return steps

    def automatic_move(self) -> Move | None:
        return None if self.is_over or self.awaits_person else self.open_moves[0]
