"""Makes a puzzle of a grade: it plants a solution, and tries layouts until one is hard enough."""

from collections import Counter
from collections.abc import Callable, Collection, Generator
from enum import Enum, auto
from fractions import Fraction
from hashlib import blake2b
from random import Random
from typing import NamedTuple, assert_never

from msgspec import json
from msgspec.structs import replace

from supertrash.game.cards import NUMBERS, Card, Colour, Mode
from supertrash.game.decide import decide
from supertrash.game.rules import RULEBOOK
from supertrash.play.puzzles.puzzle import COLOURS, Puzzle
from supertrash.play.puzzles.solver import Line, Solver, guess_chance

MOST_IN_BIN = 5
_OPPONENT_SLOTS = 5
_CARD = {(card.colour, card.number): card for card in NUMBERS}
_DECK = Counter(RULEBOOK.deck(Mode.STANDARD))


class _Link(Enum):
    """How the planted chain gets into its next slot."""

    NUMBER = auto()
    COMPOST = auto()
    FREED_COMPOST = auto()
    """A number lifts out a Compost that is already down."""
    INCINERATOR = auto()
    DUMPSTER = auto()
    RECYCLE = auto()


def lay_out(rng: Random, slots: int, composts: int, ideas: Collection[str]) -> Puzzle | None:
    """A position with no id, grade or solution; None if the deck has not the cards for it.

    `composts` is how often a Compost is played, if that is among the `ideas`.
    """
    puzzle = _Layout(rng, slots, ideas).planted(composts if Card.COMPOST in ideas else 0)
    cards = Counter([*sum(puzzle.tableaux, puzzle.discard), *filter(None, [puzzle.hand])])
    return puzzle if cards <= _DECK and len(puzzle.discard) <= MOST_IN_BIN else None


class _Layout:
    def __init__(self, rng: Random, slots: int, ideas: Collection[str]) -> None:
        self._rng, self._ideas = rng, ideas
        self._slots = range(1, slots + 1)
        self._colour = rng.choice(list(Colour)) if COLOURS in ideas else None
        self._own = {slot: self._wanted(slot) for slot in self._slots}
        self._bin: list[Card] = []
        self._theirs: list[Card] = []
        self._composted: list[int] = []

    def planted(self, composts: int) -> Puzzle:
        rng = self._rng
        route = rng.sample(self._slots, max(2, len(self._slots) - rng.randint(0, 2)))
        links = self._links(len(route), composts)
        hand: Card | None
        hand, *lifted = map(self._means, links, route)
        self._own |= zip(route, [*lifted, self._last_card(route[-1], links[-1])], strict=True)
        if hand and hand.number and rng.random() < 0.5:
            self._bin.insert(0, hand)
            hand = None
        mode = Mode.ADVANCED if self._colour else Mode.STANDARD
        tableaux = (tuple(self._own.values()), self._opponent())
        return Puzzle("", 0, mode, tableaux, tuple(self._bin), hand)

    def _links(self, length: int, composts: int) -> list[_Link]:
        rng = self._rng
        last = [
            link for link in (_Link.DUMPSTER, _Link.RECYCLE) if link.name.lower() in self._ideas
        ]
        last = rng.sample(last, min(1, len(last)))
        links = [rng.choice([_Link.COMPOST, _Link.FREED_COMPOST]) for _ in range(composts)]
        links += [_Link.INCINERATOR] * (Card.INCINERATOR in self._ideas)
        room = length - len(last)
        return rng.sample((links + [_Link.NUMBER] * room)[:room], room) + last

    def _means(self, link: _Link, slot: int) -> Card:
        """Chooses the card that will fill `slot` by `link`, and places any cards that it needs."""
        match link:
            case _Link.NUMBER:
                return self._wanted(slot)
            case _Link.FREED_COMPOST if self._composted:
                freeing = self._wanted(self._composted.pop())
                self._composted.append(slot)
                return freeing
            case _Link.COMPOST | _Link.FREED_COMPOST:
                self._composted.append(slot)
                return Card.COMPOST
            case _Link.INCINERATOR:
                self._bin.append(self._wanted(slot))
                return Card.INCINERATOR
            case _Link.DUMPSTER:
                self._bin += self._among_decoys(slot, 3)
                return Card.DUMPSTER
            case _Link.RECYCLE:
                shifts = self._composted and self._rng.random() < 0.4
                self._theirs += self._among_decoys(self._composted[-1] if shifts else slot, 2)
                return Card.RECYCLE
        assert_never(link)

    def _last_card(self, slot: int, link: _Link) -> Card:
        """What lies in the slot that is filled last, and so is never played."""
        for card, other in (Card.DUMPSTER, _Link.RECYCLE), (Card.RECYCLE, _Link.DUMPSTER):
            if card in self._ideas and link is other:
                return card
        if self._colour:
            return self._unwanted(slot)
        return self._rng.choice([Card.TRASH, self._any_but(slot)])

    def _among_decoys(self, number: int, decoys: int) -> list[Card]:
        cards = [self._wanted(number), *(self._any_but(number) for _ in range(decoys))]
        if self._colour:
            cards[-1] = self._unwanted(number)
        return self._rng.sample(cards, len(cards))

    def _opponent(self) -> tuple[Card, ...]:
        """It always has a Trash card, so that no swap can finish it first."""
        size = max(len(self._theirs) + 1, min(_OPPONENT_SLOTS, len(self._slots)))
        if not self._theirs:
            return (*map(self._unwanted, range(1, size)), Card.TRASH)
        cards = self._theirs + [Card.TRASH] * (size - len(self._theirs))
        return tuple(self._rng.sample(cards, size))

    def _wanted(self, number: int) -> Card:
        return _CARD[self._colour or self._rng.choice(list(Colour)), number]

    def _unwanted(self, number: int) -> Card:
        """The number in any colour but the one that is collected."""
        return _CARD[self._rng.choice([each for each in Colour if each != self._colour]), number]

    def _any_but(self, number: int) -> Card:
        return self._wanted(self._rng.choice([each for each in self._slots if each != number]))


MOST_POSITIONS = 200
"""A puzzle with more to search is passed over, so that a hint is always found within a frame."""

_C, _D, _R, _I = Card.COMPOST, Card.DUMPSTER, Card.RECYCLE, Card.INCINERATOR


class Grade(NamedTuple):
    above: Fraction
    at_most: Fraction
    """The guess chance lies between these two."""
    slots: tuple[int, int]
    composts: tuple[int, int]
    themes: tuple[tuple[str, ...], ...]
    """The ideas of each puzzle, in rotation."""


_ONE_IDEA = ((_C,), (_D,), (_R,), (_I,), (COLOURS,), (_C,))
_TWO_IDEAS = ((_C,), (_C, _D), (_C, _R), (_C, _I), (_C, COLOURS))
_MIXED = (*_TWO_IDEAS[1:], (_C, _D, _I), (_C, _R, COLOURS), (_C, _D, _R), (_C, _D, COLOURS))
_RICH = (*_MIXED, (_C, _R, _I), (_C, _D, _I, COLOURS), (_C, _D, _R, _I), (_C,))
GRADE = {
    1: Grade(Fraction(3, 10), Fraction(1), (3, 5), (1, 2), _ONE_IDEA),
    2: Grade(Fraction(1, 6), Fraction(3, 10), (5, 6), (1, 2), _TWO_IDEAS),
    3: Grade(Fraction(1, 10), Fraction(1, 6), (6, 8), (1, 3), _MIXED),
    4: Grade(Fraction(1, 25), Fraction(1, 10), (8, 10), (2, 3), _RICH),
    5: Grade(Fraction(0), Fraction(1, 25), (10, 10), (2, 4), _RICH),
}


def generate(
    grade: int, number: int, is_fresh: Callable[[Puzzle], bool]
) -> Generator[None, None, Puzzle]:
    """The first layout for this grade and number that `is_fresh` accepts, in slices.

    Each round of the themes may have one slot more than the last.
    """
    wanted, rng = GRADE[grade], Random(f"{grade}:{number}")
    lap, theme = divmod(number, len(wanted.themes))
    ideas, (fewest, most) = frozenset(wanted.themes[theme]), wanted.slots
    while True:
        yield
        slots = rng.randint(fewest, min(most, fewest + lap))
        puzzle = lay_out(rng, slots, rng.randint(*wanted.composts), ideas)
        if puzzle is None or puzzle.ideas != ideas or not is_fresh(puzzle):
            continue
        chance = yield from guess_chance(puzzle.state)
        if not wanted.above < chance <= wanted.at_most or (_C in ideas and chance == 1):
            continue
        solver = Solver()
        solution = yield from solver.search(puzzle.state)
        if solution and _shows_its_ideas(puzzle, solution) and solver.positions <= MOST_POSITIONS:
            return finished(puzzle, grade, solution)


def finished(puzzle: Puzzle, grade: int, solution: Line) -> Puzzle:
    """`puzzle` with its grade, its solution, and an id that is a hash of its position."""
    position = json.encode([puzzle.mode, puzzle.tableaux, puzzle.discard, puzzle.hand])
    name = blake2b(position, digest_size=5).hexdigest()
    return replace(puzzle, id=name, grade=grade, solution=tuple(map(str, solution)))


def _shows_its_ideas(puzzle: Puzzle, solution: Line) -> bool:
    """Whether the solution uses every visible action card (one, of two that end the turn)."""
    state, unused = puzzle.state, set(puzzle.ideas - {COLOURS})
    for move in solution:
        unused -= {_D, _R} if state.hand in (_D, _R) else {state.hand}
        state = decide(state, move).state
    return len(solution) > 1 and not unused
