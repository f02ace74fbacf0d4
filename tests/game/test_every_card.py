"""What must hold of every action card and event, so that a new one cannot lack a part."""

from collections import Counter
from functools import cache

import pytest

from supertrash.bots import make_bot
from supertrash.bots.bot import LEVELS
from supertrash.game import Game
from supertrash.game import events as ev
from supertrash.game.actions import RULE_OF
from supertrash.game.actions.base import Refilled, Shown
from supertrash.game.basic_events import Fact
from supertrash.game.cards import ACTIONS, Mode
from supertrash.game.deal import deal
from supertrash.game.fold import apply
from supertrash.game.moves import parse_move
from supertrash.game.rules import Rules
from supertrash.game.tableau import lacking, progress
from supertrash.game.turns import played_moves
from supertrash.game.view import view_of
from supertrash.model.awards import awards, race
from supertrash.play.judgement import judge
from supertrash.words.results import BEST, GOOD
from tests.game.playing import play, random_games, random_house_games, random_moves


@cache
def games():
    played = []
    for seed in range(8):
        mode = "advanced" if seed % 2 else "standard"
        played.append(Game([deal(mode, 2 + seed % 4, 0, seed, None, None, Rules())]))
        list(random_moves(played[-1], seed, cap=300))
    return played


def uses_of(card):
    """The moves in which `card` was used."""
    uses = [
        move
        for game in games()
        for move in played_moves(game.events)
        if move.before.hand is card and not isinstance(move.events[0], ev.Discarded)
    ]
    assert uses
    return uses


def hidden(state):
    face_down = [
        card
        for tableau in state.tableaux
        for card, face in zip(tableau.cards, tableau.faces, strict=True)
        if not face
    ]
    return Counter([*face_down, *state.draw])


def test_every_action_card_has_a_rule():
    assert set(RULE_OF) == set(ACTIONS)


def test_every_event_is_in_the_stored_union_and_is_met_in_play():
    def leaves(kind):
        return {leaf for child in kind.__subclasses__() for leaf in leaves(child)} or {kind}

    played = [*games(), *random_games(40), *random_house_games(12)]
    met = {type(event) for game in played for event in game.events}
    assert leaves(Fact) == set(ev.Event.__args__) == met


@pytest.mark.parametrize("card", ACTIONS)
def test_its_events_give_back_a_move_that_can_be_written_down(card):
    for use in uses_of(card):
        (move,) = ev.moves_in(use.events)
        assert move in RULE_OF[card].uses(use.before)
        assert parse_move(str(move)) == move


@pytest.mark.parametrize("card", ACTIONS)
def test_its_events_own_up_to_every_hidden_card_that_they_show_or_deal(card):
    for use in uses_of(card):
        before = use.before
        for event in use.events:
            after, changes = apply(before, event), ev.slot_changes(event)
            shown = [
                each.card
                for each in changes
                if isinstance(each, Shown)
                and not before.tableaux[each.spot.seat].is_face_up(each.spot.slot)
            ]
            if not isinstance(event, ev.Reshuffled):
                assert hidden(before) - hidden(after) == Counter(shown)
                assert len(before.draw) - len(after.draw) == sum(
                    isinstance(each, Refilled) for each in changes
                )
            before = after


@pytest.mark.parametrize("card", ACTIONS)
def test_every_bot_and_the_coach_find_a_use_for_it(card):
    views = [view_of(use.before) for use in uses_of(card)[:20]]
    choosers = [make_bot(level, seed=1).choose for level in LEVELS]
    for choose in *choosers, lambda view: judge(view).move:
        assert any(choose(view) in view.legal_moves[:-1] for view in views)


@pytest.mark.parametrize("card", ACTIONS)
def test_it_is_marked_in_the_race_and_has_an_award(card):
    marks = [mark.card for game in games() for mark in race(game.events).marks]
    assert marks.count(card) == len(uses_of(card))
    rest = list(Rules().deck(Mode.STANDARD))
    for each in "R1", "trash", "trash", "trash", "trash", "R2", card:
        rest.remove(each)
    deck = ["trash", "trash", "trash", "trash", "R2", card, "R1", *rest]
    game = play(Game([deal("standard", 2, 0, 0, deck, [2, 2], Rules())]), "draw")
    game.play(game.legal_moves()[0])
    assert awards(game.events)[0].title in (GOOD[card], BEST.get(card))


def test_games_with_every_card_replay():
    for game in games():
        assert Game.replay(game.events) == game


def test_the_slots_that_a_seat_lacks_are_those_that_its_progress_leaves():
    for game in games():
        for move in played_moves(game.events):
            for faces in view_of(move.before).tableaux:
                mode = move.before.mode
                assert len(lacking(faces, mode)) == len(faces) - progress(faces, mode)
