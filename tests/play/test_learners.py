"""A quick run of the modelled learners. They are models, not children."""

import pytest

from supertrash.model.skills import Skill
from tests.bench import learners


@pytest.mark.parametrize("name", learners.MODELS)
def test_modelled_learners_settle_at_about_four_right_in_five(name):
    found = learners.figures(learners.MODELS[name], 15)
    assert 0.75 <= found.right <= 0.9
    assert found.hard_games <= 1 / 8
    assert found.swings <= 0.1


def test_a_modelled_guesser_never_passes_dots():
    assert learners.highest_step(learners.GUESSER, 15) is Skill.DOTS
