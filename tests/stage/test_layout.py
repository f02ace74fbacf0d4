import itertools

import pytest
from pygame import Rect

from supertrash.stage.draw import DisplayOptions, Viewport
from supertrash.stage.ui import FILL, Layout, Share

DOUBLE = Layout(Viewport((2560, 1440)))
AREA = Rect(100, 200, 1000, 600)


def test_shares_take_what_fixed_lengths_and_gaps_leave():
    assert DOUBLE.columns(AREA, 80, FILL, Share(3), gap=10) == [
        Rect(100, 200, 160, 600),
        Rect(280, 200, 200, 600),
        Rect(500, 200, 600, 600),
    ]


def test_fixed_lengths_are_centred_or_shrunk_to_fit():
    assert DOUBLE.rows(AREA, 50, 50, gap=0) == [(100, 400, 1000, 100), (100, 500, 1000, 100)]
    assert DOUBLE.rows(AREA, 400, 200, gap=0) == [(100, 200, 1000, 400), (100, 600, 1000, 200)]


def test_halves_are_stacked_in_an_upright_window():
    assert [each.size for each in DOUBLE.halves(AREA, 0)] == [(500, 600)] * 2
    assert [each.size for each in Layout(Viewport((600, 900))).halves(AREA, 0)] == [(1000, 300)] * 2


@pytest.mark.parametrize("size", [(800, 600), (1366, 690), (600, 900), (1024, 1500)])
def test_the_page_takes_nearly_all_of_the_window(size):
    page = Layout(Viewport(size)).page
    assert 0.9 < page.width / size[0] < 1
    assert 0.9 < page.height / size[1] < 1


@pytest.mark.parametrize("count", range(12))
def test_tiles_keep_their_shape_and_stay_apart(count):
    tiles = DOUBLE.tiles(AREA, count, aspect=0.75)
    assert len(tiles) == count
    assert all(AREA.inflate(2, 2).contains(tile) for tile in tiles)
    assert all(tile.width == pytest.approx(0.75 * tile.height, abs=1) for tile in tiles)
    assert not any(one.colliderect(other) for one, other in itertools.combinations(tiles, 2))


def test_a_box_stays_inside_its_area():
    assert DOUBLE.box(AREA, 50, 900, at="bottomright") == Rect(1000, 200, 100, 600)


def test_longer_or_larger_text_needs_more_room():
    large = Layout(Viewport((2560, 1440), DisplayOptions(large_text=True)))
    assert large.text_height("Trash", 20, AREA) > DOUBLE.text_height("Trash", 20, AREA)
    assert DOUBLE.text_height("Trash " * 20, 20, AREA) > 2 * DOUBLE.text_height("Trash", 20, AREA)
