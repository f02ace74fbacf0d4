import itertools
from functools import partial

import pytest

from supertrash.model.seats import Animal
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.acting import DANCE, STILLS, Arm, Eyes, Mood, dancing
from tests.review.cast import poses_of


def film(act, seconds):
    return [act(frame / 60) for frame in range(round(seconds * 60))]


def changes(poses):
    return sum(one != other for one, other in itertools.pairwise(poses))


@pytest.mark.parametrize("act", [acting.idle, acting.thinking, acting.asleep])
@pytest.mark.parametrize("seed", range(5))
def test_a_waiting_animal_moves_but_seldom(act, seed):
    poses = film(partial(act, seed=seed), 30)
    assert changes(poses) >= 20
    assert max(changes(poses[start : start + 61]) for start in range(0, 1740, 10)) <= 6


def test_animals_blink_out_of_step():
    films = [film(partial(acting.idle, seed=seed), 30) for seed in range(5)]
    shut = [[pose.eyes is Eyes.SHUT for pose in poses] for poses in films]
    assert all(5 <= changes(eyes) / 2 <= 12 for eyes in shut)
    assert max(map(sum, zip(*shut, strict=True))) <= 2


@pytest.mark.parametrize(
    ("target", "gaze"),
    [((90, 10), (2, 0)), ((10, -5), (0, -2)), ((0, 20), (-1, 1)), ((10, 10), (0, 0))],
)
def test_the_gaze_points_at_its_target(target, gaze):
    assert acting.gaze_at((10, 10), target) == gaze


def test_a_cheer_grows_with_the_chain():
    films = [film(partial(acting.cheering, chain=n), acting.REACTION) for n in (2, 3, 5, 7)]
    airtime = [sum(pose.hop for pose in poses) for poses in films]
    assert airtime == sorted(set(airtime))
    assert airtime[3] >= 2 * airtime[1]
    assert any(pose.left is pose.right is Arm.UP for pose in films[1])


@pytest.mark.parametrize("act", [acting.setback, acting.so_close])
def test_bad_luck_brings_surprise_and_then_resolve(act):
    assert act(0).eyes is Eyes.WIDE
    assert act(acting.REACTION) == STILLS[Mood.DETERMINED]


@pytest.mark.parametrize(
    "act", [acting.glad, acting.setback, acting.so_close, partial(acting.cheering, chain=10)]
)
def test_a_reaction_comes_to_rest(act):
    assert len({act(acting.REACTION + later / 7) for later in range(50)}) == 1


def test_each_animal_has_a_dance_of_its_own_that_comes_round():
    dances = {tuple(poses_of(partial(dancing, animal=each), DANCE)) for each in Animal}
    assert len(dances) == len(Animal)
    assert all(dancing(0.33, each) == dancing(0.33 + DANCE, each) for each in Animal)
