"""Pictures are kept, up to a budget."""

import threading

import pygame

from supertrash.stage.draw import cache


def test_the_least_recently_used_picture_is_the_one_forgotten():
    drawn = []

    @cache.cached
    def windowful(name):
        drawn.append(name)
        return pygame.Surface((1280, 720), depth=8)

    cache.reset((1280, 720))
    for other in range(20):
        windowful("often")
        windowful(other)
        cache.end_frame()
    windowful(0)
    assert (drawn.count("often"), drawn.count(0)) == (1, 2)
    cache.reset((1280, 720))
    windowful(0)
    assert drawn.count(0) == 3


def test_a_picture_drawn_ahead_is_drawn_on_another_thread_and_kept_while_it_is_held():
    threads = []

    @cache.cached
    def windowful(name):
        threads.append(threading.current_thread())
        return pygame.Surface((1280, 720), depth=8)

    cache.reset((1280, 720))
    pending = windowful.ahead("held")
    picture = pending.result(5)
    for other in range(20):
        windowful(other)
        cache.end_frame()
    assert windowful("held") is picture
    assert windowful.ahead("held").done()
    assert threads[0] is not threading.main_thread()
    assert len(threads) == 21


def test_what_a_frame_draws_is_kept_for_the_next_even_beyond_the_budget():
    drawn = []

    @cache.cached
    def windowful(number):
        drawn.append(number)
        return pygame.Surface((1280, 720))

    def frame(*numbers):
        for number in numbers:
            windowful(number)
        cache.end_frame()

    cache.reset((1280, 720))
    frame(1, 2, 3, 4)
    frame(5, 1, 2, 3, 4)
    assert drawn == [1, 2, 3, 4, 5]
    frame(6)
    frame(7)
    frame(1)
    assert drawn[5:] == [6, 7, 1]


def test_a_forgotten_picture_that_is_asked_for_while_still_held_is_kept_again():
    drawn = []

    @cache.cached
    def dot(name):
        drawn.append(name)
        return pygame.Surface((1, 1))

    cache.reset((1280, 720))
    held = dot("backdrop")
    dot("other")
    cache.make_room()
    assert dot("backdrop") is held
    del held
    dot("backdrop")
    assert drawn == ["backdrop", "other"]
