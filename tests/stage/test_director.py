"""The scene stack, the pointer, the keyboard and the controls, with no game in them."""

from functools import partial

import pygame
import pytest

from supertrash.stage.controls import Button, Slider, TextField
from supertrash.stage.scene import Scene
from tests.driver import HeardAudio


class Sample(Scene):
    """Two rows of buttons, above a slider and a text field:

    a b c
    d e f     e is the default, c is disabled and f repeats
    """

    def __init__(self, colour="white", *, overlay=False):
        super().__init__(HeardAudio())
        self.colour, self.overlay = colour, overlay
        self.pressed, self.level, self.text = [], 0, ""

    def draw_backdrop(self, surface):
        if not self.overlay:
            surface.fill(self.colour)

    def back(self):
        self.pressed.append("back")

    def build(self):
        rect = self.viewport.rect
        for index, name in enumerate("abcdef"):
            place = rect(100 + 300 * (index % 3), 100 + 150 * (index // 3), 200, 100)
            traits = {"default": name == "e", "enabled": name != "c", "repeatable": name == "f"}
            yield Button(place, name, "icons/play", partial(self.pressed.append, name), **traits)
        set_level, set_text = partial(setattr, self, "level"), partial(setattr, self, "text")
        yield Slider(rect(100, 400, 800, 60), self.level, 10, set_level, key="slider")
        entered = partial(self.pressed.append, "enter")
        yield TextField(rect(100, 500, 800, 60), self.text, 5, set_text, entered, key="field")


@pytest.fixture
def scene(director):
    director.push(Sample())
    director.draw()
    return director.scene


def send(director, kind, **fields):
    director.handle(pygame.Event(kind, fields))


def click(director, key, then=0.0, button=1):
    point = director.scene.control(key).rect.center
    for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
        send(director, kind, pos=point, button=button)
    director.update(then)


def press(director, *keys, mod=0):
    for key in keys:
        send(director, pygame.KEYDOWN, key=key, mod=mod, scancode=0)


@pytest.mark.parametrize(
    ("keys", "gap", "pressed"),
    [("aa", 0.39, "a"), ("aa", 0.41, "aa"), ("ab", 0, "ab"), ("fff", 0, "fff"), ("c", 0, "")],
)
def test_which_clicks_count(director, scene, keys, gap, pressed):
    for key in keys:
        click(director, key, gap)
    assert "".join(scene.pressed) == pressed


@pytest.mark.parametrize(("button", "pressed"), [(1, ["a"]), (3, ["a"]), (4, [])])
def test_either_button_clicks_but_the_wheel_does_not(director, scene, button, pressed):
    click(director, "a", button=button)
    assert scene.pressed == pressed


def test_a_double_click_does_not_fall_through_to_the_next_scene(director, scene):
    click(director, "f", 0.1)
    director.push(Sample())
    click(director, "f")
    assert director.scene.pressed == []


def test_space_presses_the_default_and_escape_goes_back(director, scene):
    press(director, pygame.K_SPACE, pygame.K_ESCAPE)
    assert scene.pressed == ["e", "back"]


@pytest.mark.parametrize(
    ("keys", "reached"),
    [("", "e"), ("UP", "b"), ("UP UP", "b"), ("LEFT UP", "a"), ("DOWN", "slider"), ("TAB", "f")],
)
def test_the_first_key_shows_the_focus_and_later_ones_move_it(director, scene, keys, reached):
    press(director, pygame.K_TAB, *(getattr(pygame, f"K_{name}") for name in keys.split()))
    assert scene.focused.key == reached


def test_shift_tab_goes_backwards_past_what_is_disabled_and_says_each_name(director, scene):
    press(director, *[pygame.K_TAB] * 3, mod=pygame.KMOD_LSHIFT)
    assert scene.audio.lines == ["e", "d", "b"]


def test_the_focus_survives_a_resize(director, scene):
    click(director, "a")
    director.window.resize((1920, 1080))
    director.draw()
    assert (scene.focused.key, scene.focused.rect.topleft) == ("a", (150, 150))


def test_a_slider_follows_the_pointer_and_the_keys_within_its_range(director, scene):
    click(director, "slider")
    assert scene.level == 5
    press(director, pygame.K_RIGHT)
    assert scene.level == 6
    send(director, pygame.MOUSEBUTTONDOWN, pos=(200, 430), button=1)
    for x, level in (9000, 10), (-50, 0):
        send(director, pygame.MOUSEMOTION, pos=(x, 0))
        assert scene.level == level


def test_a_text_field_keeps_its_keys_to_itself(director, scene):
    click(director, "field")
    press(director, pygame.K_SPACE)
    send(director, pygame.TEXTINPUT, text="Zoë Ann")
    press(director, pygame.K_BACKSPACE, pygame.K_RETURN)
    assert (scene.text, scene.pressed) == ("Zoë ", ["enter"])


def test_a_scene_is_drawn_only_when_it_changes(director, scene):
    director.update(1)
    assert not director.draw()
    scene.animate(0.25)
    drawn = []
    for _ in range(5):
        director.update(0.1)
        drawn.append(director.draw())
    assert drawn == [True, True, True, False, False]


def test_an_overlay_dims_the_scene_beneath_until_it_is_closed(director, scene):
    def corner():
        director.update(1)
        director.draw()
        return director.window.surface.get_at((5, 700))

    director.push(Sample(overlay=True))
    director.window.resize((1400, 720))
    assert 0 < corner().r < 200
    director.pop()
    assert corner() == pygame.Color("white")
    assert scene.viewport.size == (1400, 720)
