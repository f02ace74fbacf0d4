"""Which move a person makes, and where they click. Written apart from the table's targets."""

from supertrash.bots import make_bot
from supertrash.scenes.table.layout import BIN, DRAW, HAND, SHOUT, fanned, slot

ACTIONS = {"recycle", "dumpster", "landfill", "incinerate"}


def spots_for(move, seat):
    match [int(word) if word.isdigit() else word for word in str(move).split()]:
        case ["place", mine]:
            return [slot(seat, mine)]
        case ["recycle", mine, rival, theirs]:
            return [slot(seat, mine), slot(rival, theirs)]
        case ["dumpster", depth, mine]:
            return [fanned(depth), slot(seat, mine)]
        case ["landfill", rival, theirs]:
            return [slot(rival, theirs)]
    return [
        {"draw": DRAW, "take": BIN, "discard": BIN, "incinerate": HAND, "call": SHOUT}[str(move)]
    ]


def spots_in(game, move):
    """Like `spots_for`, with the second try that it takes to bin a number that fits."""
    view = game.view()
    fits = view.hand and view.hand.number and len(view.legal_moves) > 1
    tries = 2 if str(move) == "discard" and fits and view.mode != "advanced" else 1
    return spots_for(move, view.to_move) * tries


def keen_move(game):
    """Uses any action card that can be used, and otherwise plays as a medium bot would."""
    actions = [move for move in game.legal_moves() if str(move).split()[0] in ACTIONS]
    wise = make_bot("medium", seed=1).choose(game.view())
    return actions[-1] if actions and wise not in actions else wise
