"""How far each of the table's rules lets an undo go."""

import pytest

from supertrash.game import Game
from supertrash.model.seating import UndoRule
from supertrash.play.host import Host
from tests.play.hosting import play, run_on
from tests.scenes.table.sitting import seating, stacked
from tests.storage.playing import continued

HIDES_TRASH = "- - - - trash - - - - -"
BOTH_HAVE_FIVES = "draw, place 5, discard; draw, place 5, discard; draw"


def stops(host):
    """The number of moves left after each undo, until no more are allowed."""
    left = []
    while host.can_undo:
        host.undo()
        left.append(host.moves_made)
    return left


@pytest.mark.parametrize(
    ("kinds", "rule"), [("human easy", UndoRule.FREE), ("human easy human", UndoRule.FAIR)]
)
def test_the_default_depends_on_how_many_people_play(kinds, rule):
    assert seating(kinds).undo_rule is rule


@pytest.mark.parametrize("reopened", [False, True])
@pytest.mark.parametrize(
    ("card", "move", "is_fair"),
    [
        ("R1", "discard", True),
        ("R1", "place 1", False),
        ("compost", "place 5", True),
        ("recycle", "recycle 1 1 1", True),
        ("landfill", "landfill 1 5", True),
        ("landfill", "landfill 1 1", False),
        ("dumpster", "dumpster 3 5", True),
        ("dumpster", "dumpster 3 6", False),
        ("incinerator", "incinerate", True),
    ],
)
def test_fair_takes_back_only_a_move_that_showed_no_new_card(
    host_of, store, card, move, is_fair, reopened
):
    game = stacked(f"R5 B5 {card}", HIDES_TRASH, HIDES_TRASH, discard="G6", moves=BOTH_HAVE_FIVES)
    host = play(host_of(game), move)
    assert stops(Host(continued(store)) if reopened else host) == [7] * is_fair


def test_fair_does_not_go_back_past_a_card_that_a_bot_drew(host_of):
    host = host_of(stacked("trash trash", moves="draw"), "human easy", undo=UndoRule.FAIR)
    assert play(host, "discard").can_undo
    assert not run_on(host).can_undo


def test_free_stops_at_each_choice_of_a_person_back_to_the_deal(host_of, store):
    game = stacked("trash trash trash", moves="draw, discard; draw, discard; draw")
    host = host_of(game, "human easy")
    assert stops(host) == [4, 1, 0]
    assert continued(store).events == game.events[:1]
    assert store.history()[0].free_undo


def test_free_passes_over_the_moves_of_quick_play(host_of):
    game = stacked("R5", HIDES_TRASH, moves="draw, place 5, discard")
    assert stops(host_of(game, "human easy", seat={"quick": True})) == [0]


@pytest.mark.parametrize(("kinds", "rule"), [("human easy", UndoRule.OFF), ("easy easy", None)])
def test_nothing_is_undone_if_it_is_off_or_no_person_has_chosen(host_of, kinds, rule):
    host = host_of(stacked("trash", moves="draw, discard"), kinds, undo=rule)
    host.undo()
    assert (host.can_undo, host.moves_made) == (False, 2)


def test_a_win_cannot_be_undone(host_of):
    host = host_of(stacked("R1", mine="trash", moves="draw, place 1, call"), "human easy")
    host.undo()
    assert host.view.winner == 0


def test_the_bots_answer_to_an_undone_position_is_dropped(host_of):
    host = play(host_of(Game.new(seed=2), "human easy"), "draw, discard")
    host.automatic_move()
    host.undo()
    assert host.automatic_move() is None
