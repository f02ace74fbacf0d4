"""What the voice says about number skills: counting aloud, reading a question, and the prompts."""

import re
from dataclasses import dataclass

from supertrash.words import Message, Spoken

COUNT = Spoken("{value}", context="counting", note="Counted aloud, so nothing but the number.")
COUNTED = sorted({*range(21), *(times * each for times in range(1, 11) for each in range(2, 11))})
"""The values that `COUNT` is recorded with."""

_JOINER = 'Read aloud between the two numbers of "{}", as a teacher would.'
JOINERS = {
    "+": Spoken("plus", note=_JOINER.format("3 + 4")),
    "-": Spoken("minus", note=_JOINER.format("9 - 2")),
    "+ ? =": Spoken("plus what makes", note=_JOINER.format("3 + ? = 10")),
    "- ? =": Spoken("minus what makes", note=_JOINER.format("17 - ? = 10")),
}

HOW_MANY = Spoken("How many? Press that spot.", note="The card shows things to count.")
HOW_MANY_IN_ALL = Spoken("How many in all?", note="The card shows two groups of things.")
FIND_ITS_SPOT = Spoken("Find its spot.", context="question", note="The card in the child's hand.")
LETS_COUNT = Spoken("Let's count.")
IT_GOES_HERE = Spoken("It goes here.", note="Shows the spot of the card in the child's hand.")
NEW_KIND = Spoken("You have a new kind of card!", note="The child has moved up to a harder skill.")
REACH_STEP = Spoken("Reach this step in numbers.", note="How to earn a number skill's sticker.")


@dataclass(frozen=True, slots=True, repr=False)
class Reading(Message):
    """A question in words. The voice says it by playing the clips of its parts in a row."""

    @property
    def parts(self) -> list[Spoken]:
        arguments = dict(self.arguments)
        parts = (arguments[name] for name in ("first", "joiner", "second"))
        return [part for part in parts if isinstance(part, Spoken)]


def reading(question: str) -> Reading:
    """How "3 + 4", "9 - 2", "3 + ? = 10" or "17 - ? = 10" is read. Any other is a `ValueError`."""
    found = re.fullmatch(r"(\d+) (\D+) (\d+)", question)
    if not found or found[2] not in JOINERS or not {int(found[1]), int(found[3])} <= set(COUNTED):
        raise ValueError(f"the voice cannot read {question!r}")
    first, second = (COUNT.format(value=int(found[group])) for group in (1, 3))
    sentence = Reading("{first} {joiner} {second}")
    return sentence.format(first=first, joiner=JOINERS[found[2]], second=second)
