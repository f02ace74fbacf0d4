import random

import pytest

from supertrash.bots import make_bot
from supertrash.bots.rivals import STYLES, RivalBot
from supertrash.game.cards import ACTIONS, Mode
from supertrash.game.rules import Ending, Rules
from supertrash.model.seats import Level, Rival
from supertrash.play.judgement import judge
from supertrash.scenes.cast.rivals import rival_seat
from supertrash.scenes.naming import introduction, seat_name
from tests.bots.child import played
from tests.bots.positions import views
from tests.bots.signatures import SIGNATURES, share


def mix(dice, seats):
    return Rules(
        without=tuple(card for card in ACTIONS if dice.random() < 0.5),
        numbers=dice.randint(5, 7),
        lucky=tuple(dice.randint(0, 2) for _ in range(seats)),
        ending=dice.choice(list(Ending)),
    )


def test_every_rival_has_a_style_and_a_signature_and_they_span_the_levels():
    assert set(Rival) == set(STYLES) == set(SIGNATURES)
    assert {style.level for style in STYLES.values()} == set(Level)


@pytest.mark.parametrize("rival", Rival)
def test_a_seated_rival_is_a_bot_that_is_introduced_by_its_own_name(rival):
    seat = rival_seat(rival)
    assert (seat.rival, seat.level) == (rival, STYLES[rival].level)
    assert str(seat_name(seat)) in str(introduction(rival))


@pytest.mark.parametrize("rival", Rival)
def test_a_rival_keeps_its_habit_and_strays_less_than_half_as_often_as_the_plain_bot(rival):
    for signature in SIGNATURES[rival]:
        games = 6 if signature.mode == "advanced" else 30
        own, chances = share(signature, RivalBot(rival, seed=0), games)
        usual, _ = share(signature, make_bot(STYLES[rival].level, seed=0), games)
        assert chances >= 3
        assert own >= 0.75
        assert 1 - own < (1 - usual) / 2


@pytest.mark.parametrize("rival", Rival)
def test_a_choice_is_legal_and_depends_on_the_view_alone(rival):
    sample, bot = views()[::23], RivalBot(rival, seed=1)
    backwards = [bot.choose(view) for view in reversed(sample)]
    for view, move in zip(reversed(sample), backwards, strict=True):
        assert move in view.legal_moves
        assert move == RivalBot(rival, seed=1).choose(view)


@pytest.mark.parametrize("rival", Rival)
def test_games_end_under_any_rules_among_copies_of_a_rival_and_a_player_who_follows_help(rival):
    dice = random.Random(rival)
    for mode in Mode:
        seats = dice.randint(2, 3)
        players = [RivalBot(rival, seat).choose for seat in range(seats)]
        players.append(lambda view: judge(view).move)
        assert played(players, mode, dice.randrange(1000), mix(dice, seats + 1)).state.called
