"""The scene stack, the pointer, the keyboard and the controls, with no game in them."""

import sys
from functools import partial

import pygame
import pytest

from supertrash.stage.input import Action
from supertrash.stage.input.events import REPEAT_DELAY
from supertrash.stage.ui import Button, Label, Role, Route, Scene, Slider, TextField
from supertrash.stage.ui.scene import outline
from tests.driver import resize

ON_A_MAC = sys.platform == "darwin"


class Sample(Scene):
    """Two rows of buttons, above a slider and a text field:

    a b c
    d e f     e is the default, c is disabled and f repeats
    """

    def __init__(self, audio, overlay):
        super().__init__(audio)
        self.overlay = overlay
        self.pressed, self.level, self.text = [], 0, ""

    def draw_backdrop(self, surface):
        if not self.overlay:
            surface.fill("white")

    def back(self):
        self.pressed.append("back")

    def build(self):
        def rect(*units):
            return pygame.Rect(*map(self.viewport.px, units))

        for index, name in enumerate("abcdef"):
            place = rect(100 + 300 * (index % 3), 100 + 150 * (index // 3), 200, 100)
            traits = {"default": name == "e", "enabled": name != "c", "repeatable": name == "f"}
            yield Button(
                place, name, "icons/play", partial(self.pressed.append, name), id=name, **traits
            )
        set_level, set_text = partial(setattr, self, "level"), partial(setattr, self, "text")
        yield Slider(rect(100, 400, 800, 60), "Level", self.level, 10, set_level, id="slider")
        entered = partial(self.pressed.append, "enter")
        yield TextField(
            rect(100, 500, 800, 60), "Name", self.text, 5, set_text, entered, id="field"
        )
        yield Label(rect(100, 600, 800, 60), "Small print", group="Foot")
        yield Label(rect(100, 100, 200, 100), "a")


class ToSample(Route, frozen=True):
    scene = f"{__name__}:Sample"
    overlay: bool = False


@pytest.fixture
def scene(director):
    director.router.push(ToSample())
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
    director.router.push(ToSample())
    click(director, "f")
    assert director.scene.pressed == []


@pytest.mark.parametrize(
    ("first", "second", "gap", "pressed"),
    [
        ("RETURN", "RETURN", 0.12, []),
        ("RETURN", "SPACE", 0.12, []),
        ("ESCAPE", "ESCAPE", 0.12, []),
        ("RETURN", "RETURN", 0.41, ["e"]),
        ("RETURN", "ESCAPE", 0.12, ["back"]),
    ],
)
def test_a_key_pressed_twice_does_not_fall_through(director, scene, first, second, gap, pressed):
    press(director, getattr(pygame, f"K_{first}"))
    director.router.push(ToSample())
    director.update(gap)
    press(director, getattr(pygame, f"K_{second}"))
    assert director.scene.pressed == pressed


def test_a_click_leaves_space_on_the_default(director, scene):
    click(director, "a", 1)
    press(director, pygame.K_SPACE)
    assert scene.pressed == ["a", "e"]


def test_so_does_a_click_that_closes_a_screen_which_the_keys_opened(director, scene):
    press(director, pygame.K_UP, pygame.K_UP)
    director.update(1)
    director.router.push(ToSample())
    click(director, "a", 1)
    director.router.pop()
    assert scene.focused.id == "e"


def swipe(peak):
    """As Cocoa reports one, at 60 frames a second: the fingers speed up, and then it coasts."""
    return [peak * n / 8 + 0.01 for n in range(8)] + [peak * 0.93**n + 0.01 for n in range(70)]


@pytest.mark.parametrize(
    ("frames", "turns"),
    [
        (swipe(1), ">"),
        (swipe(25), ">"),
        ([-each for each in swipe(9)], "<"),
        (swipe(9) + [0] * 12 + swipe(9), ">>"),
        (swipe(9)[:45] + swipe(9), ">>"),
        (swipe(9)[:20] + [-each for each in swipe(9)], "><"),
        ([0.1, 0.1], ""),
        ([1, 0, 0, 0, 0] * 4, ">>>>"),
        ([1, 0, 0, 0, 0, 6, 0, 0, 0, 0, -1], ">><"),  # A Mac accelerates notches too.
        ([1, 2, 5, 5, 3, 2, 1, 1], ">"),  # X11 rounds a touchpad's.
    ],
)
@pytest.mark.parametrize("page_takes", [1 / 60, 0.3])
def test_a_swipe_or_a_notch_turns_one_page(director, scene, frames, turns, page_takes):
    performed, carried, dt = [], 0, 1 / 60
    scene.perform = performed.append
    for lines in frames:
        before = len(performed)
        if lines:
            carried = lines + (carried if carried * lines > 0 else 0)
            send(director, pygame.MOUSEWHEEL, y=-int(carried), precise_y=-lines)
            carried -= int(carried)
        director.update(dt)
        dt = page_takes if len(performed) > before else 1 / 60
    assert "".join("><"[each is Action.PREVIOUS_PAGE] for each in performed) == turns


def test_an_input_method_is_told_the_place_after_it_starts_and_in_points(
    director, scene, monkeypatch
):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("start"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    monkeypatch.setattr(type(director.window), "bounds", pygame.Rect(0, 0, 640, 360))
    click(director, "field")
    assert calls == ["start", (50, 250, 400, 30)]


@pytest.mark.parametrize("change", ["push", "replace", "reset", "pop"])
def test_a_spoken_line_ends_with_its_screen(director, scene, change):
    director.router.push(ToSample())
    scene.audio.hush = lambda: scene.audio.lines.append("hushed")
    getattr(director.router, change)(*[ToSample()] * (change != "pop"))
    assert scene.audio.lines == ["hushed"]


def test_space_presses_the_default_and_escape_goes_back(director, scene):
    press(director, pygame.K_SPACE, pygame.K_ESCAPE)
    assert scene.pressed == ["e", "back"]


@pytest.mark.parametrize(
    ("keys", "reached"),
    [("", "e"), ("UP", "b"), ("UP UP", "b"), ("LEFT UP", "a"), ("DOWN", "slider"), ("TAB", "f")],
)
def test_the_first_key_shows_the_focus_and_later_ones_move_it(director, scene, keys, reached):
    press(director, pygame.K_TAB, *(getattr(pygame, f"K_{name}") for name in keys.split()))
    assert scene.focused.id == reached


def test_shift_tab_goes_backwards_past_what_is_disabled_and_says_each_name(director, scene):
    press(director, *[pygame.K_TAB] * 3, mod=pygame.KMOD_LSHIFT)
    assert scene.audio.lines == ["e", "d", "b"]


def test_the_focus_survives_a_resize(director, scene):
    scene.focus_on("a")
    resize(director.window, (1920, 1080))
    director.draw()
    assert (scene.focused.id, scene.focused.rect.topleft) == ("a", (150, 150))


def test_a_slider_follows_the_pointer_and_the_keys_within_its_range(director, scene):
    click(director, "slider")
    assert scene.level == 5
    press(director, pygame.K_RIGHT)
    assert scene.level == 6
    send(director, pygame.MOUSEBUTTONDOWN, pos=(200, 430), button=1)
    for x, level in (9000, 10), (-50, 0):
        send(director, pygame.MOUSEMOTION, pos=(x, 0), buttons=(1, 0, 0))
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
    scene.timeline.tween(0.25)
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

    director.router.push(ToSample(overlay=True))
    resize(director.window, (1400, 720))
    assert 0 < corner().r < 200
    director.router.pop()
    assert corner() == pygame.Color("white")
    assert scene.viewport.size == (1400, 720)


@pytest.mark.parametrize(
    "loss",
    [
        pygame.Event(pygame.WINDOWFOCUSLOST),
        pygame.Event(pygame.WINDOWMINIMIZED),
        pygame.Event(pygame.MOUSEMOTION, pos=(800, 430), buttons=(0, 0, 0)),
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(5, 5), button=3),
    ],
)
def test_a_drag_is_cancelled_when_its_release_is_lost(director, scene, loss):
    cancelled = []
    scene.control("slider").cancel = lambda: cancelled.append(scene.level)
    send(director, pygame.MOUSEBUTTONDOWN, pos=(500, 430), button=1)
    director.handle(loss)
    send(director, pygame.MOUSEMOTION, pos=(900, 430), buttons=(1, 0, 0))
    assert (cancelled, scene.level) == ([5], 5)


def fail_to_paste():
    raise pygame.error("no clipboard")


@pytest.mark.parametrize(
    ("clipboard", "text"),
    [(lambda: "A\nb", "A b"), (b"Zo\xeb".decode, "Zoë"), (fail_to_paste, "")],
)
def test_any_clipboard_can_be_pasted(director, scene, monkeypatch, clipboard, text):
    monkeypatch.setattr(pygame.scrap, "get_text", clipboard)
    click(director, "field")
    press(director, pygame.K_v, mod=pygame.KMOD_LCTRL)
    assert scene.text == text


@pytest.mark.parametrize("end", [pygame.KEYUP, pygame.WINDOWFOCUSLOST])
def test_a_held_backspace_repeats_until_it_is_let_go(director, scene, end):
    click(director, "field")
    send(director, pygame.TEXTINPUT, text="abcde")
    press(director, pygame.K_BACKSPACE)
    left = []
    for dt in REPEAT_DELAY - 0.1, 0.11, 0.06:
        director.update(dt)
        left.append(scene.text)
    send(director, end, key=pygame.K_BACKSPACE)
    director.update(1)
    assert [*left, scene.text] == ["abcd", "abc", "ab", "ab"]


def test_other_held_keys_act_once(director, scene):
    press(director, pygame.K_SPACE)
    for _ in range(5):
        director.update(1)
    assert scene.pressed == ["e"]


def test_text_input_is_on_only_while_a_text_field_has_the_focus(request, monkeypatch):
    switched = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    director = request.getfixturevalue("director")
    director.router.push(ToSample())
    assert switched == ["off"]
    for id, expected in ("a", "off"), ("field", "on"), ("b", "off"), ("field", "on"):
        click(director, id)
        assert switched[-1] == expected
    director.router.push(ToSample())
    director.update(0)
    assert switched == ["off", "on", "off", "on", "off"]


@pytest.mark.parametrize(
    ("key", "scancode", "mod", "actions"),
    [
        (pygame.K_m, pygame.KSCAN_SEMICOLON, pygame.KMOD_CAPS, [Action.MUTE]),
        (pygame.K_m, pygame.KSCAN_M, pygame.KMOD_LSHIFT, [Action.MUTE]),
        (pygame.K_m, pygame.KSCAN_M, pygame.KMOD_LGUI, []),
        (ord("ь"), pygame.KSCAN_M, 0, [Action.MUTE]),
        (ord(","), pygame.KSCAN_M, 0, []),
        (ord("à"), pygame.KSCAN_0, 0, [Action.SLOT_10]),
        (pygame.K_KP8, pygame.KSCAN_KP_8, pygame.KMOD_NUM, [Action.SLOT_8]),
        (pygame.K_KP8, pygame.KSCAN_KP_8, 0, [Action.SLOT_8 if ON_A_MAC else Action.UP]),
    ],
)
def test_which_action_a_key_asks_for(director, scene, key, scancode, mod, actions):
    performed = []
    scene.perform = performed.append
    send(director, pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
    assert performed == actions


def test_the_outline_has_every_control_and_any_other_text(scene):
    assert [node[1:5] for node in outline(scene.widgets)] == [
        *((Role.BUTTON, name, None, "") for name in "abcdef"),
        (Role.SLIDER, "Level", 0, ""),
        (Role.TEXT_FIELD, "Name", "", ""),
        (Role.TEXT, "Small print", None, "Foot"),
    ]
