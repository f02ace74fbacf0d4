"""Every illegal move is refused with a reason that is true, and changes nothing."""

from itertools import product

import pytest

from supertrash.game import Game, IllegalMove, moves
from supertrash.game.actions.landfill import Landfill
from supertrash.game.stacking import stacked_game
from supertrash.words import names, refusals
from tests.game.model import Model, number
from tests.game.playing import MODES, TEN, legal, play, random_moves, refusal, truth

SLOTS, SEATS, DEPTHS = (-1, 0, 1, 2, 3, 4, 11), (-1, 0, 1, 2, 3), (0, 1, 2, 5, 6)
ATTEMPTS = [
    *[(verb,) for verb in ("draw", "take", "discard", "incinerate", "call")],
    *product(["place"], range(-1, 12)),
    *product(["recycle"], (0, 1, 4), SEATS, (0, 1, 4)),
    *product(["dumpster"], DEPTHS, SLOTS),
    *product(["landfill"], SEATS, SLOTS),
]


def true_reasons(game, table, allowed, verb, *numbers):
    """Every refusal in the catalogue that is true of this move in this position."""
    hand, mine, pile = table.hand, table.mine, table.discard
    slot = depth = seat = their_slot = None
    match verb, *numbers:
        case ["place", slot] | ["recycle", slot, _, _] | ["dumpster", _, slot]:
            pass
    if verb in ("recycle", "landfill"):
        seat, their_slot = numbers[-2:]
    if verb in ("take", "dumpster"):
        depth = numbers[0] if numbers else 1
    seated = seat in range(len(table.tableaux))
    found = pile[depth - 1] if depth in range(1, min(5, len(pile)) + 1) else None
    card = {"take": found, "place": hand}.get(verb)
    value = number(card) if card else 0
    has_slot = slot in range(1, len(mine) + 1)
    needed = {"incinerate": "incinerator"}.get(verb, verb)
    complete = table.is_complete(table.to_move)
    duplicate = 0 < value <= len(mine) and not table.fits(card)
    claims = [
        (refusals.GAME_OVER, table.winner is not None),
        (refusals.MUST_CALL, complete and table.winner is None),
        (refusals.NOT_COMPLETE, verb == "call" and not all_filled(mine)),
        (refusals.NOT_ONE_COLOUR, verb == "call" and all_filled(mine) and not complete),
        (refusals.DRAW_FIRST, not hand and not complete),
        (refusals.HOLDING, hand and verb in ("draw", "take")),
        (refusals.BIN_EMPTY, depth is not None and not pile),
        (refusals.TOO_DEEP, verb == "dumpster" and not found),
        (refusals.NUMBERS_ONLY, found and not number(found)),
        (refusals.MUST_PLACE, game.state.must_place),
        (refusals.NOT_YOURSELF, seat == table.to_move),
        (refusals.NO_SUCH_SEAT.format(seat=seat), seat is not None and not seated),
        (refusals.NO_SUCH_SLOT.format(slot=slot), slot is not None and not has_slot),
        (
            refusals.NO_SUCH_SLOT.format(slot=their_slot),
            seated and not 1 <= their_slot <= len(table.tableaux[seat]),
        ),
        (refusals.NOT_THAT_CARD.format(card=names.CARDS.get(needed)), hand != needed),
        (refusals.NOT_PLACEABLE, verb == "place" and hand != "compost" and not value),
        (refusals.COMPOST_ON_COMPOST, has_slot and card == mine[slot - 1] == "compost"),
        (refusals.JUST_LIFTED, card and game.state.barred_slot == (value or slot)),
        (refusals.WRONG_SPOT.format(number=value), f"place {value}" in allowed),
        (refusals.NO_SPOT_FOR.format(number=value), value > len(mine)),
        (refusals.ALREADY_HAVE.format(number=value), duplicate),
    ]
    return {reason for reason, is_true in claims if is_true}


def all_filled(row):
    return all(code == "compost" or number(code) == slot for slot, code in enumerate(row, 1))


@pytest.mark.parametrize("mode", MODES)
def test_every_illegal_move_in_random_play_gets_a_true_reason(mode):
    for seed in range(4):
        game = Game.new(mode, seed=seed, slots=[3, 2, 3])
        for _ in random_moves(game, seed, cap=40):
            before, allowed, table = game.events, legal(game), Model(game.state.to_dict())
            for attempt in ATTEMPTS:
                notation = " ".join(map(str, attempt))
                if notation not in allowed:
                    with pytest.raises(IllegalMove) as refused:
                        game.play(notation)
                    reasons = true_reasons(game, table, allowed, *attempt)
                    assert str(refused.value) in map(str, reasons), notation
            assert game.events == before


@pytest.mark.parametrize(
    ("draw", "script", "move", "reason"),
    [
        ("trash", "draw, discard", "take", "Only numbers come out of the trash can."),
        ("trash", "draw, discard", "discard", "Pick a card from a pile first."),
        ("trash", "draw", "draw", "Play the card in your hand first."),
        ("trash", "draw", "place 1", "That card doesn't go in a spot."),
        ("trash", "draw", "call", "Fill all your spots first."),
        ("trash", "take", "discard", "You took that card, so put it in its spot."),
        ("trash", "take, place 3, incinerate", "take", "The trash can is empty."),
        ("R2", "draw", "place 1", "That card goes in spot 2."),
        ("R9", "draw", "place 1", "You have no spot for that 9."),
        ("R2", "draw, place 2", "place 2", "You already have your 2."),
        ("R1", "draw, place 1, place 1", "place 1", "That card can't go straight back."),
        ("compost", "draw, place 1", "place 1", "There is a Compost there already."),
        ("R2", "draw", "landfill 1 1", refusals.NOT_THAT_CARD.format(card="Landfill")),
        ("recycle", "draw", "recycle 1 0 2", "Pick another player's card."),
        ("recycle", "draw", "recycle 4 1 4", "There is no spot 4 there."),
        ("landfill", "draw", "landfill 2 1", "There is no seat 2."),
        ("dumpster", "draw", "dumpster 2 1", "The Dumpster can't reach that card."),
    ],
)
def test_the_reason_is_one_that_a_child_can_act_on(draw, script, move, reason):
    game = stacked_game("standard", ["compost B2 incinerator", TEN], "G3", draw)
    assert refusal(play(game, script), move) == str(reason)


def test_a_full_tableau_of_mixed_colours_is_told_about_colour():
    game = stacked_game("advanced", ["B2 trash", TEN], draw="R1")
    play(game, "draw, place 1, place 2")
    assert "one color" in refusal(game, "call")


def test_a_complete_tableau_can_only_call_and_a_won_game_is_over():
    game = play(stacked_game("standard", ["trash", TEN], draw="R1"), "draw, place 1")
    assert refusal(game, "draw") == "You did it! Now shout SUPER TRASH!"
    assert refusal(play(game, "call"), "call") == "The game is over."


@pytest.mark.parametrize(
    "nonsense",
    [
        *["", " ", "fly", "place", "place one", "place 1.0", "place 1 2", "draw 1", "recycle 1 1"],
        *["place {slot}", "%s", "\0", "x" * 10_000],
        *[None, 1, b"draw", ["draw"], moves.Draw, moves.Move()],
        *[moves.Place("1"), moves.Place(None), moves.Place(1.5), Landfill(1, "1")],
    ],
    ids=lambda nonsense: f"{nonsense!r:.20}",
)
def test_what_is_not_a_move_is_refused_in_one_short_line(nonsense):
    game = play(stacked_game("standard", [TEN, TEN], draw="R1"), "draw")
    reason = refusal(game, nonsense)
    assert reason.endswith(" is not a move.")
    assert len(reason) < 60
    assert reason.isprintable()


@pytest.mark.parametrize("one", [True, 1.0])
def test_a_move_that_only_equals_a_legal_one_is_logged_as_the_legal_one(one):
    game = play(stacked_game("standard", [TEN, TEN], draw="R1"), "draw")
    (placed,) = game.play(moves.Place(one))
    assert type(placed.slot) is int
    assert truth(game, "tableaux")[0][0] == "R1"
