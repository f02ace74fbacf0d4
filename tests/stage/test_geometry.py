from itertools import combinations

import pygame
from hypothesis import given
from hypothesis import strategies as st

from supertrash.stage.draw.theme import apart

rects = st.builds(pygame.Rect, *[st.integers(0, 400)] * 4)


def covered(areas):
    mask = pygame.Mask((800, 800))
    for area in areas:
        mask.draw(pygame.Mask(area.size, fill=True), area.topleft)
    return mask


@given(st.lists(rects, max_size=12))
def test_rectangles_set_apart_cover_all_that_they_did_and_never_overlap(areas):
    parts, wanted = apart(areas), covered(areas)
    assert not any(one.colliderect(other) for one, other in combinations(parts, 2))
    assert covered(parts).overlap_area(wanted, (0, 0)) == wanted.count()


def test_two_long_strips_that_cross_are_not_joined_into_a_square():
    parts = apart([pygame.Rect(0, 0, 1000, 50), pygame.Rect(0, 0, 50, 1000)])
    assert sum(part.w * part.h for part in parts) == 97_500
