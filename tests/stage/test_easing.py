"""Curves start and end where they should, so that nothing jumps."""

import pytest

from supertrash.stage import tween


@pytest.mark.parametrize("curve", [tween.smooth, tween.ease_in, tween.ease_out, tween.overshoot])
def test_a_journey_goes_from_0_to_1(curve):
    assert (curve(0), curve(1)) == pytest.approx((0, 1))


@pytest.mark.parametrize("curve", [tween.hump, tween.wobble, tween.pop])
def test_a_flourish_comes_back_to_0(curve):
    assert (curve(0), curve(1)) == pytest.approx((0, 0))
    assert abs(curve(0.4)) > 0.5
