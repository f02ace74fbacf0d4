"""Sound, speed, display and language. Every change takes effect, and is saved, at once.

Those that a small child could not undo come after the grown-up's check.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

import pygame

from supertrash.model.seats import Animal
from supertrash.model.settings import Speed
from supertrash.scenes import routes
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.buttons import Switch
from supertrash.scenes.widgets.decor import FRAME, Heading, NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.draw import ORANGE, PAPER, PINK, SKY, TEAL, Viewport, square
from supertrash.stage.ui import (
    BUTTON,
    FILL,
    LINE,
    SMALL_BUTTON,
    SMALL_GAP,
    Button,
    Panel,
    Picture,
    Share,
    Slider,
    Widget,
    grouped,
)
from supertrash.words import Text, access, language
from supertrash.words import menus as words
from supertrash.words.languages import available_languages, own_name

_NOTCHES = 10
_CONTROLS = 260
_LANGUAGE_WIDTH = 120
"""The least that a language's button needs."""
_VOLUMES = (
    ("effects", words.EFFECTS, Animal.RACCOON),
    ("music", words.MUSIC, Animal.POSSUM),
    ("voice", words.VOICE, Animal.SEAGULL),
)
_SPEEDS = (
    ("people_speed", words.PEOPLE_SPEED, "icons/person"),
    ("bot_speed", words.BOT_SPEED, "icons/bot"),
)
_DISPLAY = (
    ("reduced_motion", words.REDUCED_MOTION, "icons/motion", SKY),
    ("high_contrast", words.HIGH_CONTRAST, "icons/contrast", PINK),
    ("large_text", words.LARGE_TEXT, "icons/text-size", ORANGE),
    ("fullscreen", words.FULL_SCREEN, "icons/fullscreen", PAPER),
)


@dataclass(eq=False)
class _Volume(Slider):
    """Its knob is an animal, who sings when it is loud and sleeps when it is off."""

    animal: Animal

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        super().draw(surface, viewport)
        share, track = self.value / self.most, self.track
        mood = Mood.DELIGHTED if share > 0.6 else Mood.CALM if share else Mood.ASLEEP
        centre = track.left + round(track.width * share), track.centery - viewport.px(6)
        knob = square(round(self.rect.height * 1.4), centre)
        Picture(knob, face(self.animal, mood)).draw(surface, viewport)


class _Language(Button):
    """A language's button. It shows the language's own name, with no icon or tooltip."""

    @property
    def tip(self) -> Text:
        return ""


class SettingsScreen(Screen):
    """Each control's id is the name of its field in `Settings`; a speed's is (field, speed)."""

    name = words.SETTINGS

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._names = {code: own_name(code) for code in available_languages()}

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        down = 2 if layout.upright else 1
        across = layout.how_many(self.body.width, _LANGUAGE_WIDTH, 0) - 1
        language_rows = math.ceil(len(self._names) / across)
        boards, switches, languages = layout.rows(
            self.body,
            FILL,
            BUTTON * down,
            (SMALL_BUTTON + SMALL_GAP) * language_rows + SMALL_GAP,
            gap=SMALL_GAP,
        )
        sound, speeds = layout.halves(boards, SMALL_GAP)
        yield from self.header(words.SETTINGS, "icons/settings", _CONTROLS)
        name, icon = access.CONTROLS, "icons/controller"
        enter = partial(self.router.push, routes.EditControls())
        ask = partial(self.router.push, routes.GrownUpGate(access.ASK_CONTROLS, enter, name, icon))
        yield Button(self.header_corner(_CONTROLS), name, icon, ask, id="controls")
        yield from grouped(words.SOUND, self._sound(sound))
        yield from self._speeds(speeds)
        places = layout.grid(switches, len(_DISPLAY) // down, down, SMALL_GAP)
        for place, (field, label, icon, fill) in zip(places, _DISPLAY, strict=True):
            on = getattr(self.services.settings, field)
            flip = partial(self._change, field, not on)
            yield Switch(place, label, icon, flip, id=field, on=on, fill=fill, size=23)
        yield from self._languages(languages, language_rows)

    def _sound(self, area: pygame.Rect) -> Iterator[Widget]:
        layout, muted = self.layout, self.services.settings.muted
        yield NoticeBoard(area)
        *rows, switch = layout.rows(
            layout.inset(area, FRAME), *[FILL] * len(_VOLUMES), SMALL_BUTTON, gap=SMALL_GAP
        )
        for row, (field, label, animal) in zip(rows, _VOLUMES, strict=True):
            line = layout.box(row, height=SMALL_BUTTON)
            heading, slider = layout.columns(line, Share(2), Share(3))
            yield Heading(heading, label, f"icons/{field}")
            level = round(getattr(self.services.settings, field) * _NOTCHES)
            change = partial(self._set_volume, field)
            yield _Volume(slider, label, level, _NOTCHES, change, animal, id=field)
        yield Switch(
            switch,
            words.SOUND,
            "icons/sound-off" if muted else "icons/sound-on",
            self.services.toggle_mute,
            id="muted",
            on=not muted,
            fill=PAPER,
        )

    def _speeds(self, area: pygame.Rect) -> Iterator[Widget]:
        layout = self.layout
        yield NoticeBoard(area)
        parts = layout.grid(layout.inset(area, FRAME), 1, len(_SPEEDS))
        for part, (field, heading, icon) in zip(parts, _SPEEDS, strict=True):
            title, choices = layout.rows(layout.box(part, height=190), LINE, FILL, gap=SMALL_GAP)
            yield Heading(title, heading, icon)
            for speed, place in zip(Speed, layout.grid(choices, len(Speed)), strict=True):
                yield Button(
                    place,
                    words.SPEEDS[speed],
                    f"icons/speed-{speed}",
                    partial(self._change, field, speed),
                    id=(field, speed),
                    group=heading,
                    selected=getattr(self.services.settings, field) is speed,
                    fill=PAPER,
                    size=20,
                )

    def _languages(self, area: pygame.Rect, down: int) -> Iterator[Widget]:
        layout = self.layout
        globe, rest = layout.columns(
            layout.inset(area, SMALL_GAP), SMALL_BUTTON, FILL, gap=SMALL_GAP
        )
        yield Panel(area, TEAL, radius=24, shadow=False)
        yield Picture(globe, "icons/language")
        places = layout.grid(rest, math.ceil(len(self._names) / down), down, SMALL_GAP)
        for place, (code, name) in zip(places, self._names.items(), strict=False):
            yield _Language(
                place,
                name,
                "",
                partial(self._ask_for_language, code),
                id=("language", code),
                says=replace(words.OWN_NAME, voice=code),
                group=words.LANGUAGE,
                selected=code == language(),
                fill=PAPER,
            )

    def _ask_for_language(self, code: str) -> None:
        def choose() -> None:
            self.services.choose_language(code)
            self.audio.say(words.OWN_NAME)

        if code == language():
            self.audio.say(words.OWN_NAME)
        else:
            self.router.push(
                routes.GrownUpGate(self._names[code], choose, words.OK, "icons/language")
            )

    def _change(self, field: str, value: object) -> None:
        self.services.change_settings(**{field: value})

    def _set_volume(self, field: str, notches: int) -> None:
        """Plays a sample, unless it is the music's, which is playing already."""
        if field == "voice" and not notches:
            self._change(field, 1 / _NOTCHES)
            turn_off = partial(self._change, field, 0.0)
            self.router.push(
                routes.GrownUpGate(words.ASK_VOICE_OFF, turn_off, words.OK, "icons/tick")
            )
            return
        self._change(field, notches / _NOTCHES)
        if field == "effects":
            self.audio.play("compost")
        elif field == "voice":
            self.audio.say(words.VOICE_SAMPLE)
