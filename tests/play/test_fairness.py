import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game import events as ev
from supertrash.game.cards import Card
from supertrash.game.stacking import stacked_game
from supertrash.play.fairness import Shuffle, draw_order
from tests.game.playing import TEN, play, random_games, run_down


def verdicts(events):
    return [shuffle.verified for shuffle in draw_order(events)]


def test_the_deal_shows_the_draw_pile_and_who_got_each_card():
    game = stacked_game("standard", [TEN, "trash -", TEN], draw="R1 landfill")
    pile = game.state.draw
    play(game, "draw, discard; take, place 1, discard; draw, landfill 1 2; draw")
    assert draw_order(game.events) == (Shuffle(pile, taken_by=(0, 2, 1, 0), verified=True),)


def test_each_reshuffle_is_a_new_pile():
    game = play(run_down(Game.new(seed=1)), "draw")
    deal, reshuffle = draw_order(game.events)
    assert len(deal.taken_by) == len(deal.cards) == 87
    assert reshuffle == Shuffle((game.state.hand, *game.state.draw), (1,), verified=True)


def test_honest_games_are_verified():
    for game in random_games(40):
        shuffles = draw_order(game.events)
        assert all(shuffle.verified for shuffle in shuffles)
        assert shuffles[-1].cards[len(shuffles[-1].taken_by) :] == game.state.draw


def test_a_card_drawn_out_of_order_fails_its_own_shuffle_only():
    log = play(run_down(Game.new("learner", seed=1)), "draw").events
    assert verdicts([*log[:-1], replace(log[-1], card=Card.COMPOST)]) == [True, False]
    assert verdicts([log[0], replace(log[1], card=Card.COMPOST), *log[2:]]) == [False, True]


def test_a_card_drawn_from_an_empty_pile_fails():
    log = run_down(Game.new(seed=1)).events
    assert verdicts([*log, ev.Drew(1, Card.R1)]) == [False]


@pytest.mark.parametrize(
    ("card", "move", "kind", "field"),
    [
        ("R2", "place 2", ev.Placed, "lifted"),
        ("dumpster", "dumpster 4 2", ev.Dived, "given"),
        ("trash landfill", "discard; draw, landfill 0 2", ev.Dumped, "card"),
    ],
)
def test_a_landfills_refill_is_followed_through_a_swap_and_checked_when_it_shows(
    card, move, kind, field
):
    game = stacked_game("standard", [TEN, TEN], "Y5", f"landfill G7 recycle {card}")
    play(game, f"draw, landfill 1 1; draw, recycle 1 0 2; draw, {move}")
    log = game.events
    at = max(at for at, event in enumerate(log) if isinstance(event, kind))
    assert (getattr(log[at], field), verdicts(log)) == ("G7", [True])
    log[at] = replace(log[at], **{field: Card.B7})
    assert verdicts(log) == [False]
