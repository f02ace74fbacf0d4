"""The host of one puzzle, and its hints. Each hint narrows the choice."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from supertrash.game.actions import RULE_OF
from supertrash.game.decide import decide
from supertrash.game.events import Event
from supertrash.game.moves import Call, IllegalMove, Move
from supertrash.game.refusal import why_not
from supertrash.game.state import Spot, State
from supertrash.game.view import view_of
from supertrash.model.seating import Seating, UndoRule
from supertrash.model.seats import Animal, Level, Seat
from supertrash.play.host import obvious_move
from supertrash.play.judgement import Judgement
from supertrash.play.puzzles.puzzle import Puzzle
from supertrash.play.puzzles.solver import Solver, filled, is_our_turn, useful_moves
from supertrash.play.steps import Step, steps_from
from supertrash.words import Spoken, table
from supertrash.words import journey as lines

SHORTLIST = 3


@dataclass(frozen=True)
class Hint:
    line: Spoken
    moves: tuple[Move, ...] = ()
    """The moves still to choose from, in no telling order. At least one leads to a solution."""

    @property
    def is_step_back(self) -> bool:
        """Whether there is no solution from here."""
        return not self.moves

    @property
    def is_shortlist(self) -> bool:
        """Whether some of its moves are wrong, so that none of them may be marked."""
        return len(self.moves) > 1


def hints(solver: Solver, state: State) -> list[Hint]:
    """The hints in order: a shortlist of moves if that rules out a tempting card, then the move."""
    solution = solver.solution(state)
    if solution is None:
        return [Hint(lines.STEP_BACK)]
    if not solution:
        return [Hint(table.CALL, (Call(),))]
    right, answer = solution[0], Hint(lines.THIS_MOVE, solution[:1])
    after = {move: decide(state, move).state for move in useful_moves(state)}
    tempting = [move for move in after if move == right or filled(after[move]) > filled(state)]
    wrong = [move for move in tempting if solver.solution(after[move]) is None]
    for count in range(min(len(wrong), SHORTLIST - 1), 0, -1):
        shortlist = tuple(move for move in tempting if move in (right, *wrong[:count]))
        if _cards(state, [right]) < _cards(state, shortlist) < _cards(state, tempting):
            return [Hint(lines.ONE_OF_THESE, shortlist), answer]
    return [answer]


def _cards(state: State, moves: Sequence[Move]) -> set[Spot | int]:
    """The slots, and the depths in the discard pile, at which `moves` aim the held action card."""
    rule = RULE_OF.get(state.hand) if state.hand else None
    if rule is None:
        return set()
    slots = {spot for move in moves for spot in rule.targets(0, move)}
    return {*slots, *map(rule.depth, moves)}


class PuzzleHost:
    """Runs one puzzle, as `Host` runs a game. Nothing is saved, and the opponent never moves."""

    def __init__(self, puzzle: Puzzle, player: Seat) -> None:
        self.puzzle = puzzle
        self._solver = Solver()
        self._trail: list[tuple[State, tuple[Event, ...]]] = [(puzzle.state, ())]
        other = Animal.RAT if player.animal is Animal.SEAGULL else Animal.SEAGULL
        seats = replace(player, level=None, mates=()), Seat(other, Level.EASY)
        self.seating = Seating(seats, puzzle.mode, undo=UndoRule.FREE)
        self._moved()

    def _moved(self) -> None:
        self._state, history = self._trail[-1]
        self.view = view_of(self._state, history)
        self._asked = 0
        self.latest_hint: Hint | None = None

    @property
    def mover(self) -> Seat:
        return self.seating.seats[0]

    @property
    def open_moves(self) -> Sequence[Move]:
        """The legal moves of the one turn, but for a discard, which would only give up."""
        return useful_moves(self._state)

    @property
    def moves_made(self) -> int:
        return len(self._trail) - 1

    def opening(self) -> list[Step]:
        """A puzzle has no deal."""
        return []

    def steps_since(self, count: int) -> list[Step]:
        return steps_from(self.puzzle.state, self.view.history)[count:]

    def play(self, move: Move) -> list[Step]:
        """Makes one of the open moves, or raises IllegalMove."""
        if move not in self.open_moves:
            if is_our_turn(self.view) and move not in self.view.legal_moves:
                raise IllegalMove(why_not(self.view, move))
            raise IllegalMove(lines.STEP_BACK if self.is_stuck else lines.FINISH_IN_ONE_TURN)
        before = self._state
        outcome = decide(before, move)
        self._trail.append((outcome.state, (*self.view.history, *outcome.events)))
        self._moved()
        return steps_from(before, outcome.events)

    @property
    def is_over(self) -> bool:
        """Whether it is solved, and the player has called."""
        return self.view.winner == 0

    @property
    def is_stuck(self) -> bool:
        """Whether it is unsolved with no move left: the time to offer Step back.

        The solver knows sooner, but to show that would give the answer away.
        """
        return not self.is_over and not self.open_moves

    @property
    def awaits_person(self) -> bool:
        return not self.is_over and self.automatic_move() is None

    def automatic_move(self) -> Move | None:
        """The move of Quick play, if there is one."""
        move = obvious_move(self.view) if self.mover.quick else None
        return move if move in self.open_moves else None

    def judge(self, among: Collection[Move]) -> Judgement | None:
        """The move, once a hint has given it, if it is one of `among`."""
        hint = self.latest_hint
        if not hint or len(hint.moves) != 1 or hint.moves[0] not in among:
            return None
        return Judgement(hint.moves, False, hint.line, None)

    def hint(self) -> Hint:
        """The next hint for this position. The last of them is the move, and is then repeated."""
        self._asked += 1
        self.latest_hint = hints(self._solver, self._state)[: self._asked][-1]
        return self.latest_hint

    @property
    def can_undo(self) -> bool:
        return self.moves_made > 0 and not self.is_over

    def undo(self) -> None:
        """Steps back to the latest choice from which the puzzle can be solved, or to the start."""
        if self.can_undo:
            self._trail.pop()
            while self.moves_made and not self._is_open_choice(self._trail[-1][0]):
                self._trail.pop()
            self._moved()

    def _is_open_choice(self, state: State) -> bool:
        return len(useful_moves(state)) > 1 and self._solver.solution(state) is not None
