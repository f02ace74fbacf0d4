import pytest

from supertrash.game.house import house_rules
from supertrash.play.commands.simulate import simulate
from supertrash.play.length import length_of, mean_rounds
from tests.scenes.table.sitting import seating


@pytest.mark.parametrize(
    ("mode", "kinds", "house"),
    [
        ("learner", "easy medium easy", {"lucky": [2, 1, 0]}),
        ("standard", "easy medium", {}),
        ("standard", "easy medium", {"numbers": 5}),
        ("standard", "easy medium easy medium", {"ending": "everyone", "without": ["landfill"]}),
        ("advanced", "easy medium easy medium easy", {}),
        ("advanced", "easy medium", {"numbers": 6, "ending": "last-chance"}),
    ],
)
def test_the_estimate_is_within_a_quarter_of_simulated_games(mode, kinds, house):
    rules = house_rules(house, len(kinds.split()))
    played = simulate(mode, kinds.split(), 20, seed=2, rules=rules).lengths()["mean"]
    assert length_of(seating(kinds, mode, rules=rules)).turns == pytest.approx(played, rel=0.25)


def test_people_take_longer_than_bots_over_the_same_turns():
    people, bots = length_of(seating("human human")), length_of(seating("easy easy"))
    assert people.turns == bots.turns
    assert people.minutes > bots.minutes >= 1


def test_a_match_counts_its_likely_rounds():
    assert [mean_rounds(5, 1), mean_rounds(2, 2), mean_rounds(2, 4)] == [1, 2.5, 5.8125]
    game, match = length_of(seating()), length_of(seating(wins=2))
    assert match.turns == pytest.approx(2.5 * game.turns, abs=2)
