"""The public interface: `Game`, `IllegalMove`, the notation and `to_dict()`."""

import copy
import json
import pickle
from itertools import accumulate

import pytest
from msgspec.structs import asdict, replace

import supertrash.game
from supertrash.game import Game
from supertrash.game.cards import Card
from supertrash.game.events import by_move
from supertrash.game.stacking import stacked_game
from tests.game.playing import TEN, legal, play, random_games, refusal, tableau, truth

DECK = [str(card) for card in Game.new("standard", seed=1).events[0].deck]


def test_the_exports_are_game_and_illegal_move():
    assert sorted(supertrash.game.__all__) == ["Game", "IllegalMove"]


def test_a_move_or_its_notation_is_played_and_gives_the_new_events():
    by_move, by_notation = (Game.new("standard", seats=3, first=0, seed=7) for _ in range(2))
    dealt = by_move.events
    (draw,) = (move for move in by_move.legal_moves() if str(move) == "draw")
    new = by_move.play(draw)
    assert new == by_notation.play("draw")
    assert by_move.events == dealt + new != dealt


def test_games_are_equal_when_their_logs_are():
    game = Game.new(seed=7)
    assert game == Game.new(seed=7) == Game.replay(iter(game.events))
    assert game not in (Game.new(seed=8), play(Game.new(seed=7), "draw"), "a game")


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_plays_on_by_itself(duplicate):
    game = play(Game.new(seed=7), "draw")
    twin = duplicate(game)
    assert (twin, twin.view()) == (game, game.view())
    twin.play("discard")
    assert game == play(Game.new(seed=7), "draw")
    assert twin == play(game, "discard")


def test_a_game_changes_so_it_has_no_hash_but_its_log_and_moves_do():
    game = Game.new(seed=7)
    with pytest.raises(TypeError, match="unhashable"):
        hash(game)
    assert tuple(Game.new(seed=7).events) in {tuple(game.events)}
    assert set(Game.new(seed=7).legal_moves()) == set(game.legal_moves())


def test_nothing_that_a_game_hands_out_can_change_it():
    game, untouched = Game.new(seed=7), play(Game.new(seed=7), "draw")
    game.play("draw").clear()
    game.events.clear()
    game.legal_moves().clear()
    game.state.to_dict()["tableaux"][0].clear()
    Game.replay(game.events).play("discard")
    with pytest.raises(AttributeError):
        game.state.to_move = 1
    assert (game, game.view()) == (untouched, untouched.view())
    assert legal(game) == legal(untouched)


def test_to_dict_is_the_whole_truth_in_plain_types():
    game = stacked_game("standard", ["incinerator G10", "trash"], "B3", "Y1 compost R7")
    state = play(game, "draw, place 1, incinerate, draw").state.to_dict()
    assert repr(json.loads(json.dumps(state))) == repr(state)
    assert state.pop("draw")[0] == "R7"
    assert state == {
        "mode": "standard",
        "to_move": 0,
        "hand": "compost",
        "aside": 1,
        "tableaux": [["Y1", "?G10"], ["?trash"]],
        "discard": ["B3"],
        "called": [],
        "winner": None,
    }


def test_a_deck_is_dealt_to_short_tableaux_in_order():
    game = Game.new("standard", seats=3, deck=DECK, slots=[2, 1, 3])
    dealt = " ".join(tableau(game, seat) for seat in range(3))
    assert dealt.replace("?", "").split() == DECK[:6]
    assert [len(row) for row in truth(game, "tableaux")] == [2, 1, 3]
    assert truth(game, "discard") + truth(game, "draw") == DECK[6:]


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        ({"mode": "expert"}, "mode must be one of learner, standard, advanced, not 'expert'"),
        ({"mode": ["standard"]}, "mode must be"),
        ({"mode": None}, "mode must be"),
        *[({"seats": n}, "seats must be .* 2 to 5") for n in (1, 6, 0, -2, 2.0, "3", True)],
        *[({"seats": 3, "first": n}, "first must be .* 0 to 2") for n in (3, -1, None, "0", True)],
        *[({"seed": seed}, "seed must be a whole number") for seed in ("7", 1.5, True, [1])],
        *[({"slots": [10, n]}, "slots must be .* 1 to 10") for n in (0, 11, -1, 5.0, "5", None)],
        ({"slots": 10}, "slots must be a list"),
        ({"slots": {6, 5}}, "slots must be a list"),
        ({"slots": [10]}, "slots must have .* 2 to 5 seats, not 1"),
        ({"slots": [10] * 6}, "slots must have .* 2 to 5 seats, not 6"),
        ({"seats": 3, "slots": [10, 10]}, "each of 3 seats, not 2"),
        ({"deck": 108}, "deck must be a list"),
        ({"deck": " ".join(DECK)}, "deck must be a list"),
        ({"deck": []}, "0 cards instead of 108"),
        ({"deck": DECK[1:]}, f"107 cards instead of 108; too few of {DECK[0]}"),
        ({"deck": [*DECK, "R7"]}, "109 cards instead of 108; too many of R7"),
        ({"deck": [c.replace("G10", "R7") for c in DECK]}, "too many of R7; too few of G10"),
        ({"mode": "learner", "deck": DECK}, "108 cards instead of 88; too many of .*compost"),
        *[({"deck": [c, *DECK[1:]]}, "not a card") for c in ("R11", "r7", "?R7", 7, None, [])],
    ],
)
def test_a_wrong_set_up_is_a_value_error_that_names_the_fault(arguments, fault):
    with pytest.raises(ValueError, match=fault):
        Game.new(**arguments)


def test_a_replay_of_something_that_is_not_a_log_says_so():
    log = play(Game.new(seed=7), "draw").events
    for events in [], log[1:], ["draw"]:
        with pytest.raises(ValueError, match="must begin with its deal"):
            Game.replay(events)
    with pytest.raises(ValueError, match="'discard' is not an event"):
        Game.replay([*log, "discard"])


def test_a_log_may_be_cut_between_moves_and_nowhere_else():
    for game in random_games(4, cap=30):
        log = game.events
        ends = set(accumulate(map(len, by_move(log))))
        for length in range(max(1, len(log) - 60), len(log) + 1):
            if length in ends:
                assert Game.replay(log[:length]).events == log[:length]
            else:
                with pytest.raises(ValueError, match="whole, legal move"):
                    Game.replay(log[:length])


def test_a_log_with_a_gap_or_a_repeat_names_the_move():
    log = play(Game.new(seats=3, seed=7), "draw, discard; draw, discard").events
    for events, move in [
        (log + log, 5),
        (log[:1] + log[2:], 1),
        (log[:1] + log[3:], 1),
        (log[:1] + log[4:], 1),
        (log[:2] + log[1:], 2),
    ]:
        with pytest.raises(ValueError, match=f"move {move} "):
            Game.replay(events)


def test_a_public_history_is_not_a_log_even_before_the_first_move():
    for game in Game.new(seed=7), play(Game.new(seed=7), "draw, discard"):
        with pytest.raises(ValueError, match="history hides the deck"):
            Game.replay(game.view().history)
    in_order = Game.new(seed=0, deck=sorted(DECK))
    assert Game.replay(in_order.events) == in_order


def test_a_log_with_any_card_changed_is_refused():
    forged = {}
    for game in random_games(12):
        log = game.events
        for at, event in enumerate(log):
            for field, value in asdict(event).items():
                if field in ("deck", "order") or isinstance(value, Card):
                    forged[type(event), field] = [*log[:at], forge(event, field), *log[at + 1 :]]
    assert len(forged) == 11
    for log in forged.values():
        with pytest.raises(ValueError, match=r"whole, legal move|deck has"):
            Game.replay(log)


def forge(event, field):
    value = getattr(event, field)
    if field == "order":
        return replace(event, order=value[::-1])
    if field == "deck":
        return replace(event, deck=(*value[:-1], forge_card(value[-1])))
    return replace(event, **{field: forge_card(value)})


def forge_card(card):
    return Card.R2 if card is Card.R1 else Card.R1


@pytest.mark.parametrize("wrong", [{"first": 2}, {"slots": (10, 11)}, {"mode": "expert"}])
def test_a_log_whose_deal_is_wrong_is_refused(wrong):
    with pytest.raises(ValueError, match=next(iter(wrong))):
        Game.replay([replace(Game.new(seed=7).events[0], **wrong)])


def test_an_illegal_move_says_why_and_changes_nothing():
    game = play(stacked_game("standard", [TEN, TEN], draw="R7"), "draw")
    assert refusal(game, "place 11") == "There is no spot 11 there."
