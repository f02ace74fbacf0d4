"""The table's layout, for every number of seats in windows of every shape."""

import math
from itertools import combinations, pairwise

import pygame
import pytest

from supertrash.play.puzzles.library import puzzles
from supertrash.scenes.table.layout import TableLayout

WIDESCREEN = [(1067, 600), (1280, 720), (1920, 1080), (2560, 1440), (3840, 2160)]
SIZES = [
    *WIDESCREEN,
    (1366, 690),
    (760, 600),
    (760, 1300),
    (3440, 1440),
    (5120, 1440),
    *((width, height) for width in range(1024, 2700, 137) for height in range(600, 2600, 149)),
]


@pytest.fixture(params=[2, 3, 4, 5])
def seats(request):
    return request.param


def slots(layout, seat):
    return [layout.slot(seat, number) for number in range(1, 11)]


def parts(layout):
    """Everything that can be on the table at once, by name."""
    names = "match prompt menu mute undo hint draw discard held aside decline".split()  # noqa: SIM905
    return {
        **{name: getattr(layout, name) for name in names},
        **{f"cards {seat}": layout.cloth_pieces(seat)[0] for seat in layout.seats},
        **{f"name {seat}": layout.plate(seat).name for seat in range(len(layout.cloths))},
        **{f"score {seat}": layout.plate(seat).score for seat in range(len(layout.cloths))},
        **{f"news {seat}": layout.news(seat).inflate(0, -layout.card / 4) for seat in layout.seats},
        **{f"fan {depth}": card for depth, card in enumerate(layout.fan, 1)},
    }


@pytest.mark.parametrize("numbers", [5, 6, 10])
def test_nothing_overlaps_or_leaves_the_window(seats, numbers):
    for size in SIZES:
        layout = TableLayout(size, seats, numbers, match=True)
        named, window = parts(layout), pygame.Rect((0, 0), size)
        assert [name for name, rect in named.items() if not window.contains(rect)] == [], size
        pairs = combinations(named, 2)
        assert [(a, b) for a, b in pairs if named[a].colliderect(named[b])] == [], size


def test_the_shout_button_covers_no_tableau_prompt_or_button(seats):
    for size in SIZES:
        layout = TableLayout(size, seats)
        others = [*layout.cloths, layout.prompt, layout.menu, layout.mute, layout.undo, layout.hint]
        assert pygame.Rect((0, 0), size).contains(layout.shout), size
        assert layout.shout.collidelist(others) == -1, size


def test_each_tableau_is_two_rows_of_five_on_its_mat(seats):
    for size in SIZES:
        layout = TableLayout(size, seats)
        for seat, mat in enumerate(layout.cloths):
            cards = slots(layout, seat)
            assert all(mat.contains(card) for card in cards), size
            for members in 1, 2, 4:
                animals, *tags = layout.plate(seat, members)
                assert all(part.collidelist(cards) == -1 for part in (*animals, *tags)), size
                assert all(each.collidelist([layout.prompt, layout.hub]) == -1 for each in animals)
            for row in cards[:5], cards[5:]:
                assert all(a.right < b.left and a.top == b.top for a, b in pairwise(row)), size
            assert cards[0].bottom < cards[5].top, size


def test_the_seats_go_once_round_the_table_clockwise(seats):
    for size in SIZES:
        centres = [pygame.Vector2(mat.center) for mat in TableLayout(size, seats).cloths]
        middle = sum(centres, pygame.Vector2()) / seats
        angles = [math.atan2(*(centre - middle).yx) for centre in centres]
        turns = [(b - a) % math.tau for a, b in pairwise([*angles, angles[0]])]
        assert sum(turns) == pytest.approx(math.tau), size


def test_cards_keep_their_share_of_a_widescreen_window(seats):
    least = 0.075 if seats == 2 else 0.05
    for size in WIDESCREEN:
        assert TableLayout(size, seats).slot(0, 1).width >= least * size[0], size


def test_the_held_card_is_the_largest(seats):
    for size in SIZES:
        layout = TableLayout(size, seats)
        assert layout.held.width > 1.2 * max(layout.card, layout.draw.width), size


def test_the_buttons_stay_put_whoever_plays():
    for size in SIZES:
        layouts = [TableLayout(size, seats, match=seats > 3) for seats in range(2, 6)]
        buttons = [(each.menu, each.mute, each.undo, each.hint) for each in layouts]
        assert buttons == buttons[:1] * 4, size


@pytest.mark.parametrize("numbers", range(5, 11))
def test_spots_lie_in_rows_of_five_with_little_bare_cloth(seats, numbers):
    layout = TableLayout((1280, 720), seats, numbers)
    cards = [layout.slot(0, number + 1) for number in range(numbers)]
    assert [card.top == cards[0].top for card in cards] == [n < 5 for n in range(numbers)]
    assert all(low.left == high.left for high, low in zip(cards, cards[5:], strict=False))
    row, leg = layout.cloth_pieces(0)[0], layout.cloth_pieces(0)[-1]
    cloth = math.prod(row.size) + math.prod(leg.size) - math.prod(row.clip(leg).size)
    assert sum(math.prod(card.size) for card in cards) > 0.7 * cloth


@pytest.mark.parametrize("solo", [False, True])
def test_a_puzzles_cloths_hold_its_cards_and_keep_clear_of_the_rest(solo):
    for lengths in {tuple(map(len, each.tableaux)) for each in puzzles()}:
        for size in SIZES[::3]:
            layout = TableLayout(size, 2, puzzle=lengths, solo=solo)
            others = [layout.prompt, layout.held, layout.bin, layout.way_out, layout.goal]
            for seat in layout.seats:
                mat = layout.cloths[seat]
                cards = [layout.slot(seat, number + 1) for number in range(lengths[seat])]
                assert all(mat.contains(card) for card in cards), (lengths, size)
                assert pygame.Rect((0, 0), size).contains(mat), (lengths, size)
                assert mat.collidelist(others) == -1, (lengths, size)
