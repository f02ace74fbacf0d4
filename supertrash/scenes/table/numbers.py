"""How the numbers of cards and spots are shown, written and said to the person who has the turn.

Lines carry them as a `CardNumber`, `HeldNumber` or `SpotNumber`, and pass through
`ShownNumbers.worded` on their way to the prompt, the voice or a screen reader.
"""

from dataclasses import dataclass

from supertrash.game.cards import Card, Mode
from supertrash.model.skills import NUMBERS, Question, Skill
from supertrash.words import Message, Spoken, Text, access, cards, names, refusals, sums, table
from supertrash.words.cards import CardNumber, HeldNumber, SpotNumber
from supertrash.words.message import joined

_EVERY_SPOT = frozenset(NUMBERS)
_NUMERALS = (Skill.LANDMARKS, Skill.ORDER)
"""Their question is the card's own numeral."""
_PICTURES = {Skill.DOTS: sums.HOW_MANY, Skill.DOT_SUMS: sums.HOW_MANY_IN_ALL}
"""Their question is things to count, and has a prompt of its own."""
_TIMES = (Skill.EASY_TIMES, Skill.TIMES)
_UNNUMBERED: dict[str, Text] = {
    access.SLOT.id: access.UNNUMBERED_SLOT,
    access.SHOWS.id: access.NEXT_SHOWS,
    cards.DIVED.id: access.UNNUMBERED_DIVED,
    cards.DUMPED.id: access.UNNUMBERED_DUMPED,
    cards.SHIFTED.id: access.UNNUMBERED_SHIFTED,
    cards.SWAPPED.id: access.UNNUMBERED_SWAPPED,
    refusals.WRONG_SPOT.id: sums.FIND_ITS_SPOT,
    table.MOSTLY_GONE.id: table.BEST_CHANCE,
    table.PLACED.id: access.UNNUMBERED_PLACED,
    table.SPOT.id: "",
}
"""For each line that carries a `SpotNumber`, what takes its place while that is hidden."""


def card_name(card: Card | None, mode: Mode, *, held: bool = False) -> Message:
    """`held` is for the card that is in the mover's hand now."""
    if card is None:
        return table.FACE_DOWN
    if card.colour is None:
        return names.CARDS[card]
    number = (HeldNumber if held else CardNumber)(card.number)
    if mode is Mode.ADVANCED:
        return table.COLOURED_CARD.format(colour=names.COLOURS[card.colour], number=number)
    return (table.EIGHT if number == 8 else table.NUMBER_CARD).format(number=number)  # "An 8".


@dataclass(frozen=True, slots=True)
class ShownNumbers:
    """The default shows every number, as on a bot's turn or in a replay."""

    question: Question | None = None
    """What the held card shows in place of its number, until that is answered."""
    spots: frozenset[int] = _EVERY_SPOT
    """The spots that show their numbers, in every tableau."""

    @property
    def hides_spots(self) -> bool:
        return self.spots != _EVERY_SPOT

    def worded(self, line: Text) -> Text:
        """`line`, or a line to use in its place that gives no hidden number away."""
        if not (isinstance(line, Message) and (self.question or self.hides_spots)):
            return line
        arguments = dict(line.arguments)
        values = arguments.values()
        if self.question and any(isinstance(each, HeldNumber) for each in values):
            is_prompt = isinstance(line, Spoken)
            return prompt_for(self.question) if is_prompt else _question_card(self.question, line)
        if any(isinstance(each, SpotNumber) and each not in self.spots for each in values):
            line = _UNNUMBERED[line.id]
            if isinstance(line, Spoken | str):
                return line
        return line.format(
            **{
                name: self.worded(value) if isinstance(value, Message) else value
                for name, value in arguments.items()
            }
        )


ALL_SHOWN = ShownNumbers()


def prompt_for(question: Question) -> Spoken:
    """It is the same for every question of a skill."""
    return _PICTURES.get(question.skill, sums.FIND_ITS_SPOT)


def read_aloud(question: Question) -> Message | None:
    """What the voice reads. It never counts things, and the times skills are for readers."""
    if question.skill in _NUMERALS:
        return names.NUMBER.format(number=question.answer)
    is_unread = question.skill in _PICTURES or question.skill in _TIMES
    return None if is_unread else sums.reading(question.text)


def _question_card(question: Question, ordinary: Message) -> Message:
    """The name of a question card, for a screen reader. `ordinary` is its name once answered."""
    if question.skill in _NUMERALS:
        return ordinary
    numbers = [term for term in question.terms if isinstance(term, int)]
    shown: Text
    if question.skill in _PICTURES:
        groups = [
            joined(access.LIST, [access.THING] * each) or access.NO_THINGS for each in numbers
        ]
        shown = joined(access.PLUS, groups)
    elif question.skill in _TIMES:
        shown = access.TIMES.format(each=numbers[0], total=numbers[1])
    else:
        shown = sums.reading(question.text)
    colour = dict(ordinary.arguments).get("colour")
    line = access.COLOURED_QUESTION.format(colour=colour) if colour else access.QUESTION
    return line.format(question=shown)
