"""How modelled learners fare under the real rule for growing. They are models, not children.

uv run python -m tests.bench.learners [LEARNERS]

A learner's level is a place on the ladder. At that step they get about 80% right, one step higher
65%, and one lower 88%. Larger numbers are harder, and each game is on a better or a worse day.
The cards of each game are those that a seat picked up in a game played by the real engine.
"""

import math
import random
import sys
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from supertrash.game.events import Drew, Placed
from supertrash.game.turns import played_moves
from supertrash.model.learning import Answer, Learner, Verdict
from supertrash.model.skills import LADDER, Skill, questions
from tests.bots.child import child, played

LEARNERS, GAMES, SETTLING = 300, 80, 20
TABLES = ("standard", 2), ("learner", 2), ("standard", 4)
DEALS = 20
"""For each of the tables."""


class Pickup(NamedTuple):
    number: int
    is_free: bool
    """Whether its spot was face down."""
    face_down: int


@dataclass(frozen=True)
class Model:
    start: Skill
    ahead: float = 0
    """How many steps their level starts above `start`."""
    learning: float = 0.04
    """Steps gained in a game."""
    slips: float = 0.05
    """The share of wrong presses on a question that they know."""
    wall: float = 0
    """How many steps harder than usual they find everything above `start`."""
    guesses: bool = False

    def chance(self, step, games, day, pickup):
        if self.guesses:  # The best that guessing can do: a press on any face-down spot.
            return pickup.is_free / max(pickup.face_down, 1)
        climbed = LADDER.index(step) - LADDER.index(self.start)
        lead = self.ahead + self.learning * games - climbed - self.wall * (climbed > 0)
        knows = 1 / (1 + math.exp(-(1.5 + 0.9 * lead - 0.12 * (pickup.number - 5.5) + day)))
        return 0.1 + (0.9 - self.slips) * knows


MODELS = {
    "weak": Model(Skill.DOT_SUMS, ahead=-0.5, learning=0.01, slips=0.1),
    "quick": Model(Skill.DOTS, learning=0.12, slips=0.03),
    "stuck": Model(Skill.SUMS, ahead=1, learning=0, wall=3),
    "started too high": Model(Skill.OVER_TEN, ahead=-4),
    "started too low": Model(Skill.DOTS, ahead=4),
}
GUESSER = Model(Skill.MATCH, guesses=True)


@cache
def real_games():
    """The unseen numbers that the first seat picked up, in each of some games."""
    games = (
        played([child(seed + seat) for seat in range(seats)], mode, seed)
        for mode, seats in TABLES
        for seed in range(DEALS)
    )
    return [list(pickups(game.events)) for game in games]


def pickups(events):
    for before, happened, after in played_moves(events):
        is_unseen = any(
            isinstance(event, Drew)
            or (isinstance(event, Placed) and not before.tableaux[0].is_face_up(event.slot))
            for event in happened
        )
        if before.to_move == 0 and is_unseen and after.hand and after.hand.number:
            faces, number = after.tableaux[0].faces, after.hand.number
            yield Pickup(number, faces[number - 1] is None, faces.count(None))


class Played(NamedTuple):
    step: Skill
    asked: int
    right: int


def life(model, seed, games=GAMES):
    """Each game of one learner."""
    dice, learner = random.Random(seed), Learner().growing(model.start)
    for count in range(games):
        step, day = learner.step, dice.gauss(0, 0.3)
        cards = [each for each in dice.choice(real_games()) if each.is_free or not step.hides_spots]
        rights = [dice.random() < model.chance(step, count, day, each) for each in cards]
        for card, is_right in zip(cards, rights, strict=True):
            verdict = Verdict.RIGHT if is_right else Verdict.MISSED
            learner = learner.after_answer(Answer(questions(step, card.number)[0], verdict))
        learner = learner.after_game()
        yield Played(step, len(cards), sum(rights))


class Figures(NamedTuple):
    right: float
    hard_games: float
    """The share of games with under 60% right."""
    swings: float
    """Steps that undo the step before, for each game."""
    most_swings: float


def figures(model, learners):
    """Once settled, and without the games at the ladder's ends."""
    lives = [list(life(model, seed))[SETTLING:] for seed in range(learners)]
    games = [game for each in lives for game in each if game.asked and game.step in LADDER[2:-1]]
    swings = [swings_in(each) / len(each) for each in lives]
    return Figures(
        sum(game.right for game in games) / sum(game.asked for game in games),
        fmean(game.right < 0.6 * game.asked for game in games),
        fmean(swings),
        max(swings),
    )


def swings_in(games):
    places = (LADDER.index(game.step) for game in games)
    moves = [later - earlier for earlier, later in pairwise(places) if later != earlier]
    return sum(one != other for one, other in pairwise(moves))


def highest_step(model, learners):
    steps = {game.step for seed in range(learners) for game in life(model, seed)}
    return max(steps, key=LADDER.index)


def main(learners=LEARNERS):
    print(f"{learners} of each, games {SETTLING + 1} to {GAMES}, ", end="")
    print(f"{fmean(map(len, real_games())):.1f} cards a game")
    print(f"{'':18}right  games under 60%  swings a game  at worst")
    for name, model in MODELS.items():
        print("{:18}{:5.0%}{:17.1%}{:15.3f}{:10.3f}".format(name, *figures(model, learners)))
    print(f"A guesser gets no further than {highest_step(GUESSER, learners)}.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
