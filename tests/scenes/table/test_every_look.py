"""What every action card needs beyond its rule, so that a new one cannot lack a part."""

import pytest

from supertrash.game import Game
from supertrash.game.actions import ActionEvent
from supertrash.game.actions.base import CardEvent
from supertrash.game.cards import ACTIONS, Card
from supertrash.game.events import by_move, moves_in
from supertrash.game.fold import apply
from supertrash.game.view import view_of
from supertrash.locate import asset
from supertrash.model.seating import Seating
from supertrash.scenes.howto.pages import pages_for
from supertrash.scenes.table.cards import LOOK_OF
from supertrash.scenes.table.cards.base import Seen
from supertrash.scenes.table.input.choice import clicks
from supertrash.scenes.table.voice.turn_log import sentences
from supertrash.words.cards import ACTION_CARDS
from tests.game.playing import random_games
from tests.game.test_every_card import games, uses_of
from tests.scenes.table.sitting import Sitting


def test_every_action_card_has_a_look_words_and_a_help_page():
    assert set(LOOK_OF) == set(ACTION_CARDS) == set(ACTIONS)
    assert {page.topic for page in pages_for(Seating())} >= set(ACTIONS)


def test_every_kind_of_card_event_belongs_to_one_look():
    owned = [kind for look in LOOK_OF.values() for kind in look.events]
    assert sorted(owned, key=str) == sorted(ActionEvent.__args__, key=str)


@pytest.mark.parametrize("card", ACTIONS)
def test_its_art_is_there(card):
    look = LOOK_OF[card]
    pieces = [piece.what for piece in look.help_page().pieces if type(piece.what) is str]
    names = [f"cards/{card}", *(f"props/{name}" for name in look.props)]
    names += [name for name in pieces if name.startswith(("props/", "icons/"))]
    assert [name for name in names if not asset(f"art/{name}.svg").exists()] == []


@pytest.mark.parametrize("card", ACTIONS)
def test_each_use_has_clicks_of_its_own(card):
    for use in uses_of(card)[:10]:
        view = view_of(use.before)
        ways = {frozenset(clicks(move, view)) for move in view.legal_moves}
        assert len(ways) == len(view.legal_moves)


@pytest.mark.parametrize("card", ACTIONS)
def test_each_use_is_told_in_words(card):
    for use in uses_of(card)[:10]:
        state, told = use.before, []
        for event in use.events:
            state = apply(state, event)
            if isinstance(event, CardEvent) or card is Card.COMPOST:
                told += sentences(event, Seen(view_of(state), "ABCDE"))
        assert told
        assert all(map(str, told))


@pytest.mark.parametrize("kind", ActionEvent.__args__)
def test_the_table_animates_it_and_then_shows_the_truth(driver, kind):
    events = min(
        (
            game.events[: index + 1]
            for game in (*games(), *random_games(40))
            for index, event in enumerate(game.events)
            if isinstance(event, kind)
        ),
        key=len,
    )
    *earlier, last = by_move(events)
    with driver.undrawn():
        table = Sitting.at(driver, Game.replay([event for move in earlier for event in move]))
        (move,) = moves_in(last)
        *first, final = clicks(move, table.game.view())
        table.click(*first)
        table.tap(final)
        board = table.scene.board
        driver.wait_until(lambda: board.playing and isinstance(board.playing.step.event, kind))
        assert board.playing.animation.duration > 0
        table.settle()
        table.check()
