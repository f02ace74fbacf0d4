from supertrash.stage.tween import NEVER, Timeline


def test_a_tween_waits_runs_and_rests():
    timeline = Timeline()
    tween = timeline.tween(2, delay=1, start=10, end=20)
    seen = []
    for _ in range(5):
        seen.append((tween.value, tween.done, timeline.advance(1)))
    assert seen == [
        (10, False, True),
        (10, False, True),
        (15, False, True),
        (20, True, False),
        (20, True, False),
    ]


def test_a_timer_asks_for_no_drawing():
    timeline = Timeline()
    timer = timeline.timer(1)
    assert not timer.done
    assert not timeline.advance(1)
    assert timer.done


def test_a_tween_turns_back_from_where_it_is_at_the_same_pace():
    timeline = Timeline()
    tween = timeline.still(0).towards(1, 4)
    timeline.advance(2)
    assert tween.towards(1, 4) is tween
    tween = tween.towards(0, 4)
    timeline.advance(1)
    assert tween.value == 0.25
    assert tween.towards(0, 0).value == 0


def test_a_tween_made_again_from_its_cue_carries_on():
    timeline = Timeline()
    cue = timeline.cue()
    timeline.advance(1.5)
    assert (cue.tween(2, delay=1).value, cue.later(1).tween(2).value) == (0.25, 0.25)
    assert timeline.is_moving


def test_a_cue_moves_nothing_with_reduced_motion_or_before_it_has_happened():
    timeline = Timeline()
    timeline.reduced_motion = True
    assert (timeline.cue().tween().value, NEVER.tween(delay=5).value) == (1, 1)
    assert not timeline.is_moving
