import pytest

from supertrash.game import Game
from supertrash.game import events as ev
from supertrash.game.stacking import stacked_game
from supertrash.locate import asset
from supertrash.model.awards import Award, awards
from supertrash.words import Spoken
from supertrash.words import results as words
from tests.game.playing import TEN, play, random_games

TRASHY = "trash trash trash trash - - - - - -"


def as_read(game):
    return tuple(
        Award(each.kind, str(each.title), str(each.detail)) for each in awards(game.events)
    )


@pytest.fixture(scope="module")
def results():
    return [(game, awards(game.events)) for game in random_games(120)]


def test_the_longest_chain_is_named_with_its_length():
    game = stacked_game("standard", ["R2 R3 trash - - - - - - -", TEN], draw="R1")
    first, _ = as_read(play(game, "draw, place 1, place 2, place 3, discard"))
    assert first == Award("chain", "Longest chain", "3 cards in a row")


def test_a_tie_is_not_called_the_longest():
    game = stacked_game(
        "standard", ["R2 G9 - - - - - - - -", "B2 Y9 - - - - - - - -"], draw="R1 B1"
    )
    play(game, "draw, place 1, place 2, discard; " * 2 + "draw")
    given = {award.title for award in as_read(game)}
    assert "Great chain" in given
    assert not given & {"Longest chain", "Fastest start", "Busiest player"}


def test_a_comeback_is_the_ground_made_up_on_the_leader_after_the_first_round():
    game = stacked_game("standard", ["R2 R3 R9 - - - - - - -", TRASHY], draw="R1 B1 - B2 - B3")
    play(game, "draw, place 1, place 2, place 3, discard; draw, place 1, discard")
    play(game, "draw, discard; draw, place 2, discard; draw, discard; draw, place 3, discard")
    assert as_read(game)[1] == Award("comeback", "Best comeback", "Caught up by 2 spots")


def test_a_streak_counts_a_seats_own_turns_that_each_gained_a_slot():
    game = stacked_game("standard", [TRASHY, TEN], draw="R1 - R2 - R9 - R3")
    play(game, "draw, place 1, discard; draw, discard; draw, place 2, discard; draw, discard")
    play(game, "draw, discard; draw, discard; draw, place 3, discard")
    assert as_read(game)[0] == Award("streak", "Longest streak", "2 good turns in a row")


def test_the_winner_and_a_near_miss_are_both_honoured():
    game = stacked_game("standard", ["G9 -", "G8"], draw="R1 B1")
    play(game, "draw, place 1, discard; draw, place 1, call")
    assert as_read(game) == (
        Award("close", "So close", "Only one spot to go"),
        Award("win", "Champion", "Filled every spot"),
    )


def test_seats_that_never_had_a_turn_each_get_something_kind():
    game = stacked_game("standard", ["-"] * 5, draw="R1")
    _, *waiting = as_read(play(game, "draw, place 1, call"))
    assert {award.detail for award in waiting} == {"Waited patiently for a turn"}
    assert len({award.title for award in waiting}) == 4


def test_a_seat_with_turns_but_no_feat_is_not_said_to_have_waited():
    game = play(stacked_game("standard", [TEN, TEN], draw="R1"), "draw, discard")
    assert [award.detail for award in as_read(game)] == [
        "Played a turn",
        "Waited patiently for a turn",
    ]


def test_a_game_with_no_move_still_has_an_award_for_every_seat():
    assert len(set(awards(Game.new(seats=5).events))) == 5


def test_every_seat_gets_an_award_of_its_own(results):
    for game, given in results:
        assert len({award.title for award in given}) == len(game.state.tableaux)


def test_every_award_has_a_sticker(results):
    for kind in {award.kind for _, given in results for award in given}:
        assert asset(f"art/stickers/award-{kind}.svg").is_file()


@pytest.mark.parametrize(
    ("feat", "counts"),
    [
        ("compost", lambda event: isinstance(event, ev.Placed) and event.card == "compost"),
        ("recycle", lambda event: isinstance(event, ev.Swapped)),
        ("dumpster", lambda event: isinstance(event, ev.Dived)),
        ("landfill", lambda event: isinstance(event, ev.Dumped)),
        ("incinerator", lambda event: isinstance(event, ev.SetAside)),
        ("bin", lambda event: isinstance(event, ev.Took)),
        ("trash", lambda event: isinstance(event, ev.Discarded) and event.card == "trash"),
        ("cards", lambda event: isinstance(event, ev.Placed)),
    ],
)
def test_a_counted_award_is_true_of_the_log(results, feat, counts):
    titles = words.BEST[feat], words.GOOD[feat]
    checked = 0
    for game, given in results:
        seats = [event.seat for event in game.events if counts(event)]
        for seat, award in enumerate(given):
            if award.title in titles:
                count = seats.count(seat)
                assert award.detail == words.DETAILS[feat].format(count=count)
                unmatched = all(seats.count(other) < count for other in set(seats) - {seat})
                assert (award.title == words.BEST[feat]) == unmatched
                checked += 1
    assert checked


def test_every_line_fits_its_rosette():
    titles = [*words.BEST.values(), *words.GOOD.values(), *words.KIND_TITLES]
    assert all(isinstance(title, Spoken) and len(str(title)) <= 18 for title in titles)
    assert len(set(titles)) == len(titles)
    details = [*words.DETAILS.values(), words.NO_TURN]
    assert all(len(str(each.format(count=n))) <= 30 for each in details for n in (1, 9999))


def test_a_leader_who_is_knocked_back_gives_nobody_a_comeback():
    game = stacked_game(
        "standard",
        ["R2 R3 R4 trash - - - - - -", TEN],
        draw="R1 trash trash landfill - trash landfill - trash landfill",
    )
    play(game, "draw, place 1, place 2, place 3, place 4, discard; draw, discard")
    for slot in 1, 2, 3:
        play(game, f"draw, discard; draw, landfill 0 {slot}")
    assert not any("comeback" in award.kind for award in awards(game.events))
