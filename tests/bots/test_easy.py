from supertrash.bots import make_bot
from supertrash.bots.helpful import helpful_moves
from supertrash.game.actions.landfill import Landfill
from supertrash.game.actions.recycle import Recycle
from supertrash.game.cards import Card, Mode
from supertrash.game.moves import Place, Take
from tests.bots.positions import position, views

EASY = make_bot("easy", seed=1)


def test_easy_never_takes_or_dumps_a_face_up_card():
    attacks = [
        (view, move)
        for view in views()
        if isinstance(move := EASY.choose(view), Recycle | Landfill)
    ]
    assert len(attacks) > 30
    assert all(view.tableaux[move.rival][move.rival_slot - 1] is None for view, move in attacks)


def test_easy_declines_an_attack_when_every_card_is_face_up():
    for card in "recycle", "landfill":
        assert str(EASY.choose(position("standard", ["? ?", "R1 R9"], card))) == "discard"


def test_easy_places_what_fits_and_keeps_its_composts():
    placed = 0
    for view in views():
        can_place = any(isinstance(move, Place) for move in view.legal_moves)
        if can_place and (view.mode is not Mode.ADVANCED or view.hand is Card.COMPOST):
            assert isinstance(EASY.choose(view), Place)
            placed += 1
    assert placed > 500


def test_easy_overlooks_the_bin_at_times_and_its_seed_says_when():
    chances = [view for view in views() if helpful_moves(view) == [Take()]]
    taken = [EASY.choose(view) == Take() for view in chances]
    assert 0.3 < sum(taken) / len(taken) < 0.7
    assert taken != [make_bot("easy", seed=2).choose(view) == Take() for view in chances]
