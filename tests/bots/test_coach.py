"""Each reason is checked against the position by plain counting, apart from the coach's own."""

import re
from dataclasses import dataclass
from functools import cache
from inspect import getsource
from itertools import product

import pytest

from supertrash.bots import coach
from supertrash.bots.effects import after
from supertrash.bots.helpful import sensible_move
from supertrash.game import Game, moves
from supertrash.game.actions.dumpster import Dumpster
from supertrash.game.actions.incinerator import Incinerate
from supertrash.game.actions.landfill import Landfill
from supertrash.game.actions.recycle import Recycle
from supertrash.game.cards import Card, Colour, Mode
from supertrash.game.decide import decide
from supertrash.game.state import State
from supertrash.game.tableau import filled, fills, fits, is_complete, progress
from supertrash.game.view import View
from supertrash.play.judgement import judge
from supertrash.words import table as lines
from supertrash.words.speech import VALUES, spoken_lines
from tests.bots.positions import met_in_play, play_out, position

LINES = {name: getattr(lines, name) for name in re.findall(r"\blines\.([A-Z_]+)", getsource(coach))}
"""Every line that the coach can give."""


@dataclass
class Hint:
    """A hint, what its line names, and the state that the real rules reach by following it."""

    view: View
    move: moves.Move
    later: State
    number: int
    colour: Colour | None

    def __post_init__(self):
        view = self.view
        self.own = view.tableaux[view.to_move]
        self.own_later = self.later.tableaux[view.to_move].faces
        self.card = view.discard[0] if self.move == moves.Take() else view.hand
        self.slot = getattr(self.move, "slot", self.card and self.card.number)
        self.seen = [face for faces in view.tableaux for face in faces if face] + [*view.discard]

    @property
    def under(self):
        return self.own[self.slot - 1]

    @property
    def target(self):
        return self.view.tableaux[self.move.rival][self.move.rival_slot - 1]

    def gone(self, number, colour=None):
        return sum(card.number == number and colour in (None, card.colour) for card in self.seen)

    def left(self, faces):
        return len(faces) - progress(faces, self.view.mode)

    def gets_closer(self):
        colours = Colour if self.view.mode == "advanced" else [None]
        return any(filled(self.own_later, each) > filled(self.own, each) for each in colours)

    def adds_colour(self):
        with_card = (*self.own[: self.slot - 1], self.card, *self.own[self.slot :])
        return filled(with_card, self.colour) > filled(self.own, self.colour)

    def both_of_a_number_are_held(self):
        others = [f for seat, f in enumerate(self.view.tableaux) if seat != self.view.to_move]
        held = [face for faces in others for face in faces if face and face.colour is self.colour]
        return len(held) > len(set(held))

    def completes(self):
        return self.later.complete and self.later.to_move == self.view.to_move

    def is_runner_up(self):
        return self.view.rules.ending == "everyone" and bool(self.view.called)

    def could_get_closer(self):
        tables = (after(self.view, move).tableaux for move in self.view.legal_moves)
        return any(self.left(each[self.view.to_move]) < self.left(self.own) for each in tables)

    def passes_over_another_colour(self):
        card = self.view.hand or self.view.discard[0]
        most = max(filled(self.own, each) for each in Colour)
        is_closest = filled(self.own, self.colour) == most
        return fits(card, self.own, self.view.mode) and card.colour != self.colour and is_closest

    def slows_a_leader(self):
        left = self.left(self.view.tableaux[self.move.rival])
        later = self.left(self.later.tableaux[self.move.rival].faces)
        return left == min(filter(None, map(self.left, self.view.tableaux))) < later


TAKE_OR_PLACE = moves.Take | moves.Place
ATTACK = Recycle | Landfill

# For each line: the moves that it can be said of, and what must then be so.
TRUTHS = {
    "CALL": (moves.Call, lambda h: is_complete(h.own, h.view.mode)),
    "WINS": (moves.Move, lambda h: h.completes() and not h.is_runner_up()),
    "FINISHES": (moves.Move, lambda h: h.completes() and h.is_runner_up()),
    "BEST_CHANCE": (moves.Move, lambda h: len(h.view.legal_moves) > 1),
    "NOTHING_TO_TAKE": (moves.Draw, lambda h: moves.Take() not in h.view.legal_moves),
    "BETTER_TO_DRAW": (moves.Draw, lambda h: moves.Take() in h.view.legal_moves),
    "TAKE_IT": (moves.Take, lambda h: h.slot == h.number and fits(h.card, h.own, h.view.mode)),
    "FREES_COMPOST": (TAKE_OR_PLACE, lambda h: h.under is Card.COMPOST),
    "TURNS_UP": (moves.Place, lambda h: h.under is None),
    "FILLS_SPOT": (moves.Place, lambda h: filled(h.own_later) > filled(h.own)),
    "MUST_PLACE": (moves.Place, lambda h: h.view.must_place),
    "GO_FOR_COLOUR": (TAKE_OR_PLACE, Hint.adds_colour),
    "MOSTLY_GONE": (
        moves.Place,
        lambda h: h.card is Card.COMPOST and h.slot == h.number and h.gone(h.number) > 4,
    ),
    "BOTH_GONE": (moves.Place, lambda h: h.card is Card.COMPOST and h.gone(h.slot, h.colour) == 2),
    "ANY_COLOUR": (moves.Place, lambda h: h.card is Card.COMPOST and h.under.colour != h.colour),
    "JUST_TRASH": (moves.Discard, lambda h: h.card is Card.TRASH),
    "NO_SPOT": (moves.Discard, lambda h: h.view.legal_moves == (h.move,)),
    "KEEP_COLOUR": (moves.Discard, lambda h: h.under.colour == h.colour != h.card.colour),
    "WHY_NO_USE": (moves.Discard, lambda h: not h.could_get_closer()),
    "LOCKED_AWAY": (moves.Draw | moves.Discard, Hint.both_of_a_number_are_held),
    "COLLECTING": (moves.Draw | moves.Discard, Hint.passes_over_another_colour),
    "SWAP_FOR_COMPOST": (Recycle, lambda h: h.target is Card.COMPOST),
    "SWAP_FOR_NEEDED": (Recycle, Hint.gets_closer),
    "DIVE": (Dumpster, Hint.gets_closer),
    "DUMP_COMPOST": (Landfill, lambda h: h.target is Card.COMPOST),
    "HARD_TO_REPLACE": (
        Landfill,
        lambda h: (
            h.seen.count(h.target) == 2
            if h.view.mode == "advanced"
            else h.gone(h.target.number) > 4
        ),
    ),
    "SLOW_THE_LEADER": (ATTACK, Hint.slows_a_leader),
    "SETS_THEM_BACK": (
        ATTACK,
        lambda h: (
            fills(h.target, h.move.rival_slot)
            and not fills(
                h.later.tableaux[h.move.rival].faces[h.move.rival_slot - 1], h.move.rival_slot
            )
        ),
    ),
    "INCINERATE": (Incinerate, lambda h: h.later.burning is not None),
}


def read(reason):
    """The name of the line that `reason` says, with the number and the colour in it."""
    for name, line in LINES.items():
        pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>\\w+)", re.escape(line.id))
        if found := re.fullmatch(pattern, str(reason)):
            colour = found.groupdict().get("colour")
            return name, int(found.groupdict().get("number", 0)), colour and Colour(colour)
    raise AssertionError(f"not in the catalogue: {reason}")


def after_a_call():
    """Positions that follow the first call, in games that go on."""
    for seed, mode, ending in product(range(3), Mode, ["everyone", "last-chance"]):
        game = Game.new(mode, 5, seed=seed, house={"ending": ending, "numbers": 6})
        while (view := game.view()).legal_moves:
            if view.called:
                yield game.state, view
            game.play(judge(view).move)


@cache
def advice_given():
    return [(state, view, judge(view)) for state, view in (*met_in_play(), *after_a_call())]


@cache
def hints_by_line():
    hints = {name: [] for name in LINES}
    for state, view, advice in advice_given():
        later = decide(state, advice.move).state
        for line in filter(None, [advice.reason, advice.why_leave]):
            name, number, colour = read(line)
            hints[name].append(Hint(view, advice.move, later, number, colour))
    return hints


@pytest.mark.parametrize("name", LINES)
def test_each_reason_is_given_and_is_true_whenever_it_is(name):
    kind, is_true = TRUTHS[name]
    assert hints_by_line()[name]
    for hint in hints_by_line()[name]:
        assert isinstance(hint.move, kind), hint
        assert is_true(hint), hint


def test_each_truth_is_about_a_line_that_the_coach_gives():
    assert set(TRUTHS) == set(LINES)


def test_the_coach_seldom_lacks_a_particular_reason():
    assert len(hints_by_line()["BEST_CHANCE"]) < 0.03 * len(advice_given())


def test_every_reason_is_short_and_spoken():
    reasons = {advice.reason for _, _, advice in advice_given()}
    assert reasons <= set(spoken_lines())
    longest = {name: max(map(str, values), key=len) for name, values in VALUES.items()}
    assert max(len(str(line.format(**longest))) for line in LINES.values()) <= 60


def test_the_coach_counts_cards():
    table = ["R1 R2 R3 R4 ? R6 ? R8 ? R10", "? ? ? ? ? ? G7 ? ? ?"]
    advice = judge(position("standard", table, "compost", "trash " * 5 + "R7 R7 B7 B7 Y7"))
    assert str(advice.reason) == "Most of the 7s are gone, so put your Compost there."


def test_there_is_no_advice_once_the_game_is_over():
    with pytest.raises(ValueError, match="the game is over"):
        judge(play_out(Game.new(seed=1), sensible_move).view())
