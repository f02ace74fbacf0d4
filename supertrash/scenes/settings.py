"""Sound, speed and display. Every change takes effect, and is saved, at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.model.seats import Animal
from supertrash.model.settings import Speed
from supertrash.scenes.widgets.cast import Mood, face
from supertrash.scenes.widgets.explained import Switch
from supertrash.scenes.widgets.notice_board import Heading, NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button, Slider
from supertrash.stage.geometry import columns
from supertrash.stage.theme import ORANGE, PAPER, PINK, SKY, Viewport
from supertrash.stage.widgets import Picture, Widget
from supertrash.words import common, headings
from supertrash.words import settings as words

_NOTCHES = 10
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
    ("fullscreen", common.FULL_SCREEN, "icons/fullscreen", PAPER),
)


@dataclass(eq=False)
class _Volume(Slider):
    """Its knob is an animal, who sings when it is loud and is sad when it is off."""

    animal: Animal

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        super().draw(surface, viewport)
        share, track = self.value / self.most, self.track
        mood = Mood.DELIGHTED if share > 0.6 else Mood.CALM if share else Mood.DISMAYED
        knob = pygame.Rect(0, 0, self.rect.height * 1.25, self.rect.height * 1.25)
        knob.center = track.left + round(track.width * share), track.centery - viewport.px(6)
        Picture(knob, face(self.animal, mood)).draw(surface, viewport)


class SettingsScreen(Screen):
    """Each control's id is the name of its field in `Settings`; a speed's is (field, speed)."""

    name = headings.SETTINGS

    def build(self) -> Iterator[Widget]:
        yield from self.header(headings.SETTINGS, "icons/settings")
        yield from self._sound()
        yield from self._speeds()
        places = columns(
            self.viewport.rect(32, 584, 1216, 104), len(_DISPLAY), self.viewport.px(14)
        )
        for place, (field, label, icon, fill) in zip(places, _DISPLAY, strict=True):
            on = getattr(self.services.settings, field)
            flip = partial(self._change, field, not on)
            yield Switch(place, label, icon, flip, id=field, on=on, fill=fill, size=23)

    def _sound(self) -> Iterator[Widget]:
        rect, muted = self.viewport.rect, self.services.settings.muted
        yield NoticeBoard(rect(24, 100, 612, 466))
        for row, (field, label, animal) in enumerate(_VOLUMES):
            top = 156 + 92 * row
            yield Heading(rect(74, top, 180, 64), label, f"icons/{field}")
            level = round(getattr(self.services.settings, field) * _NOTCHES)
            change = partial(self._set_volume, field)
            slider = rect(262, top, 320, 64)
            yield _Volume(slider, label, level, _NOTCHES, change, animal, id=field)
        yield Switch(
            rect(74, 430, 512, 84),
            words.SOUND,
            "icons/sound-off" if muted else "icons/sound-on",
            self.services.toggle_mute,
            id="muted",
            on=not muted,
            fill=PAPER,
        )

    def _speeds(self) -> Iterator[Widget]:
        rect = self.viewport.rect
        yield NoticeBoard(rect(644, 100, 612, 466), peeking=(Animal.GOAT, Animal.RAT, Animal.WORM))
        for row, (field, heading, icon) in enumerate(_SPEEDS):
            top = 146 + 190 * row
            yield Heading(rect(694, top, 512, 50), heading, icon)
            places = columns(rect(694, top + 58, 512, 120), len(Speed), self.viewport.px(12))
            for speed, place in zip(Speed, places, strict=True):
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

    def _change(self, field: str, value: object) -> None:
        self.services.change_settings(**{field: value})

    def _set_volume(self, field: str, notches: int) -> None:
        """Plays a sample, unless it is the music's, which is playing already."""
        self._change(field, notches / _NOTCHES)
        if field == "effects":
            self.audio.play("compost")
        elif field == "voice":
            self.audio.say(words.VOICE_SAMPLE)
