"""Decides what the voice says at the table, and keeps quiet about what a player knows."""

from collections import Counter
from collections.abc import Hashable, Sequence

from supertrash.game.cards import Card
from supertrash.model.seats import Help, Seat
from supertrash.stage.audio import Audio
from supertrash.words import Message, Spoken, names
from supertrash.words import table as words
from supertrash.words.cards import HeldNumber

_TIMES_TOLD = {Help.AT_ONCE: 3, Help.AFTER_A_WHILE: 2, Help.NEVER: 0}
"""How often someone follows an instruction unaided before it is no longer said."""


class TableVoice:
    """The table's voice. `memory` outlasts the game, so a rematch does not teach it all again."""

    def __init__(self, audio: Audio, memory: Counter[Hashable]) -> None:
        self.audio, self._memory = audio, memory
        self._introduced: set[Hashable] = set()

    def turn(self, mover: Seat, *, by_name: bool) -> None:
        """Announces a turn: by name the first time or if `by_name`, and else by an animal sound."""
        if (by_name and not mover.is_bot) or mover not in self._introduced:
            self._introduced.add(mover)
            self.audio.say_next(words.TURN.format(animal=names.ANIMALS[mover.animal]))
        elif not mover.is_bot:
            self.audio.play(f"{mover.animal}-hello")

    def needs_telling(self, person: Seat, line: Message) -> bool:
        return self._memory[_memory_key(person, line)] < _TIMES_TOLD[person.help]

    def is_first_time(self, person: Seat, line: Message) -> bool:
        """True only once for each person and line."""
        self._memory[_memory_key(person, line)] += 1
        return self._memory[_memory_key(person, line)] == 1

    def instruct(self, person: Seat, line: Message, held: Card | None) -> None:
        """Tells a person what to do, unless they have shown that they know."""
        if self.needs_telling(person, line):
            (self.audio.say if held else self.audio.say_next)(line)
        elif held and held.number and person.help is Help.AT_ONCE:
            self.audio.say_next(names.NUMBER.format(number=HeldNumber(held.number)))

    def followed(self, person: Seat, line: Message, *, unaided: bool) -> None:
        """Counts an instruction as followed. A person who needed help hears it again next time."""
        key = _memory_key(person, line)
        known = self._memory[key]
        self._memory[key] = known + 1 if unaided else min(known, _TIMES_TOLD[person.help] - 1)

    def bot_holds(self, card: Card) -> None:
        """Names an action card, the first time that a bot has it."""
        if not card.number and card not in self._introduced:
            self._introduced.add(card)
            self.audio.say_next(names.CARDS[card])

    def remark(self, lines: Sequence[Spoken]) -> None:
        """Says one of `lines`, if the voice is free."""
        if lines and not self.audio.speaking:
            self.audio.say(self._one_of(lines))

    def _one_of(self, lines: Sequence[Spoken]) -> Spoken:
        """The next of `lines`, in rotation."""
        self._memory[lines[0]] += 1
        return lines[(self._memory[lines[0]] - 1) % len(lines)]


def _memory_key(person: Seat, line: Message) -> Hashable:
    return person.player, person.animal, line.id
