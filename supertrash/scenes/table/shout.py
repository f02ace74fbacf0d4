"""The shout: rays burst over the table, the letters pop up, and the caller dances."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from supertrash.model.seats import Seat
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.acting import STILLS, Mood, Pose, dancing
from supertrash.scenes.cast.actors import ActorLook, ActorSprite
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import BUST, FIGURE, FIGURE_ASPECT
from supertrash.scenes.routes import Onward
from supertrash.scenes.services import Services
from supertrash.scenes.table.motion.effects import RUBBISH
from supertrash.scenes.table.view.plates import sitters
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.draw import (
    PLAY_GREEN,
    Size,
    Viewport,
    cached,
    from_middle,
    picture,
    rasterise,
)
from supertrash.stage.input import Action, InputEvent, PointerDown
from supertrash.stage.tween import between, ease_in, ease_out, hump, lerp, overshoot
from supertrash.stage.ui import (
    HEADER,
    Button,
    Hotspot,
    Placing,
    Prop,
    Section,
    SpriteLayers,
    Widget,
)
from supertrash.words import Text, names

ASPECT = 0.44
"""The whole shout's height over its width."""


class Letter(NamedTuple):
    """A square picture, already tilted. Its clear margin may reach outside the whole."""

    art: str
    x: float
    """Its centre, as a share of the whole's width."""
    y: float
    """Its centre, as a share of the whole's height."""
    width: float
    """As a share of the whole's width."""


LETTERS = (
    Letter("shout/0", 0.245, 0.285, 0.2),
    Letter("shout/1", 0.373, 0.24, 0.2),
    Letter("shout/2", 0.499, 0.22, 0.2),
    Letter("shout/3", 0.624, 0.235, 0.2),
    Letter("shout/4", 0.748, 0.285, 0.2),
    Letter("shout/5", 0.125, 0.72, 0.36),
    Letter("shout/6", 0.283, 0.715, 0.25),
    Letter("shout/7", 0.443, 0.695, 0.25),
    Letter("shout/8", 0.612, 0.7, 0.25),
    Letter("shout/9", 0.771, 0.72, 0.25),
    Letter("shout/10", 0.915, 0.66, 0.3),
)
"""S U P E R T R A S H !, in the order that they are read and drawn."""


DURATION = 4.0
UNSKIPPABLE = 1.0
"""Seconds in which a press is taken for the second half of a double click."""
_BURST, _LETTER_GAP, _POP = 0.35, 0.075, 0.24
_RAYS = 14
_COLOURS = pygame.Color("#8a56b0"), pygame.Color("#9d6cc4")
_DANCE_BEGINS, _LETTERS_DONE, _WIN_SOUND = 1.0, 1.3, 1.5
"""Seconds from the start."""
_CONFETTI, _PIECE = 16, 0.055
_GLAD = STILLS[Mood.DELIGHTED]
_ONWARD = (380, 150)
_CROWD, _WORDS, _DANCERS, _ABOVE, _BUTTONS = 100, 200, 300, 400, 500
"""Layers, from back to front."""


class ShoutScreen(Screen):
    fades_in = False

    def __init__(
        self,
        services: Services,
        caller: Seat,
        others: Sequence[Seat],
        caption: Text,
        then: Callable[[bool], object],
        onward: Onward | None,
    ) -> None:
        super().__init__(services)
        self.name, self._then, self._onward = caption, then, onward
        self._dancers = [costume_of(member) for member in sitters(caller)]
        self._crowd = [costume_of(member) for seat in others for member in sitters(seat)]
        self.tune = services.router.top.tune
        self._clock = self.timeline.tween(DURATION, end=DURATION)
        self._is_covered = False

    def shown(self) -> None:
        self.audio.play("fanfare")
        self.audio.say(names.SHOUT)

    def lay_out(self, viewport: Viewport) -> None:
        """The letters take the top of the window, and the animals stand along its foot."""
        width, height = viewport.size
        across = min(width * 0.86, height * 0.54 / ASPECT)
        self._words = Rect(0, 0, across, across * ASPECT).move_to(center=(width / 2, height * 0.31))
        self._dancer = round(min(height * 0.38 / FIGURE_ASPECT, width * 0.5 / len(self._dancers)))
        self._sprites = SpriteLayers(viewport.size)
        self._section = self._sprites.section()
        self._pending = [
            _rays.ahead(viewport.size),
            *(_trimmed.ahead(each.art, self._square(each.width)) for each in LETTERS),
            *(picture.ahead(f"props/{name}", self._square(_PIECE)) for name in RUBBISH),
        ]
        for each in self._dancers:
            ActorLook(FIGURE, each, self._dancer).still_ahead()
        for each in self._crowd:
            ActorLook(BUST, each, self._dancer // 2).still_ahead()
        self._confetti: list[Prop] = []
        super().lay_out(viewport)

    def build(self) -> Iterator[Widget]:
        """Any press leaves a shout, unless it ends with a button."""
        if not self._onward:
            bounds = self.viewport.bounds
            yield Hotspot(bounds, names.SHOUT, self.back, id="skip", quiet_on_hover=True)
        elif self._clock.value >= UNSKIPPABLE:
            layout, go_on = self.layout, partial(self._then, True)
            yield self.back_button(layout.box(layout.page, HEADER, HEADER, at="topleft"))
            width, height = self.viewport.size
            place = Rect(0, 0, *map(self.viewport.px, _ONWARD))
            place.center = (width // 2, round(height * 0.62))
            if not self.viewport.upright:
                place.center = (round(width * 0.8), round(height * 0.68))
            yield Button(
                place, *self._onward, go_on, id="onward", default=True, fill=PLAY_GREEN, size=40
            )

    def handle(self, event: InputEvent) -> None:
        if self._onward or event in (Action.MUTE, Action.FULL_SCREEN):
            super().handle(event)
        elif isinstance(event, Action | PointerDown):
            self.back()

    def back(self) -> None:
        if self._clock.value >= UNSKIPPABLE:
            self._then(False)

    def update(self, dt: float) -> None:
        before = self._clock.value
        super().update(dt)
        if before < UNSKIPPABLE <= self._clock.value:
            self.refresh()
        if before < _WIN_SOUND <= self._clock.value:
            self.audio.play(f"{self._dancers[0].animal}-win")
        if before < DURATION and self._clock.done and self._onward:
            self.audio.say_next(self._onward.label)
        elif self._clock.done and not self._onward:
            self._then(False)

    def close(self) -> None:
        del self._sprites, self._section, self._pending

    def draw(self, surface: pygame.Surface, *, whole: bool = True) -> bool:
        self.stale = None
        time = DURATION if self.viewport.look.reduced_motion else self._clock.value
        if time < _BURST:  # The window still holds the table, which the rays grow over.
            _paint_rays(surface, ease_in(time / _BURST))
            return True
        with self._section as section:
            self._show_letters(section, time)
            self._show_animals(section, time)
            if time > _LETTERS_DONE:
                self._confetti = self._confetti or [self._piece(n) for n in range(_CONFETTI)]
            for piece in self._confetti:
                piece.show(section, _ABOVE, time)
            if self._onward:
                section.show_widgets(self.widgets_to_draw(), self.viewport, _BUTTONS)
        whole, self._is_covered = whole or not self._is_covered, True
        return self._sprites.draw(surface, _rays(surface.size), whole=whole)

    def _square(self, share: float) -> Size:
        side = round(share * self._words.width)
        return side, side

    def _show_letters(self, section: Section, time: float) -> None:
        words = self._words
        for index, letter in enumerate(LETTERS):
            begin = _BURST + _LETTER_GAP * index
            if time > begin:
                x, y = words.left + letter.x * words.width, words.top + letter.y * words.height
                size = overshoot(between(time, begin, begin + _POP))
                side, _ = box = self._square(letter.width)
                art = _trimmed(letter.art, box)
                left, top = art.get_offset()
                pivot = (side / 2 - left) / art.width, (side / 2 - top) / art.height
                section.sprite(index, _WORDS + index).place(art, Placing(x, y, size), pivot)

    def _show_animals(self, section: Section, time: float) -> None:
        (width, height), size = self.viewport.size, self._dancer
        is_still, danced = self.viewport.look.reduced_motion, time - _DANCE_BEGINS
        sunk = (1 - ease_out(between(time, _BURST, _BURST + 0.5))) * size * 2
        for index, costume in enumerate(self._dancers):
            pose = dancing(danced, costume.animal) if danced > 0 else Pose()
            x = width / 2 + from_middle(index, len(self._dancers)) * size * 1.25
            at = Placing(x, height * 0.975 + sunk)
            actor = section.sprite_of(ActorSprite, ("dancer", index), _DANCERS + index)
            actor.act(ActorLook(FIGURE, costume, size), _GLAD if is_still else pose, at)
        room = width / 2 - size * (0.65 * len(self._dancers) + 0.2)
        pitch = min(size, room / ((len(self._crowd) + 1) // 2 + 0.2))
        for index, costume in enumerate(self._crowd):
            rank, side = divmod(index, 2)
            x = width / 2 + (2 * side - 1) * (width / 2 - room + pitch * (rank + 0.5))
            pose = acting.cheering((time + 0.13 * index) % 1.5, 6) if danced > 0 else Pose()
            actor = section.sprite_of(ActorSprite, ("crowd", index), _CROWD + index)
            at = Placing(x, height + sunk)
            actor.act(ActorLook(BUST, costume, size // 2), _GLAD if is_still else pose, at)

    def _piece(self, index: int) -> Prop:
        """Rubbish fired up from a bottom corner, once the letters have landed."""
        (width, height), chance = self.viewport.size, random.Random(index)
        landing, peak = width * chance.uniform(0.08, 0.92), height * chance.uniform(0.5, 1.05)
        art = picture(f"props/{RUBBISH[index % len(RUBBISH)]}", self._square(_PIECE))
        spin = chance.uniform(-400, 400)

        def flight(t: float) -> Placing:
            x = lerp(width * (index % 2), landing, ease_out(t) * 0.6 + t * 0.4)
            return Placing(x, height + art.height - peak * hump(t**0.7), 1, spin * t)

        return Prop(art, chance.uniform(_LETTERS_DONE, 2), 2, flight)


@cached
def _trimmed(name: str, box: Size) -> pygame.Surface:
    """The part of a picture that is not clear."""
    whole = rasterise(name, box)
    return whole.subsurface(whole.get_bounding_rect())


@cached
def _rays(size: Size) -> pygame.Surface:
    """The finished rays, at one byte a pixel to save memory."""
    surface = pygame.Surface(size, depth=8)
    surface.set_palette(_COLOURS)
    _paint_rays(surface, 1)
    return surface


def _paint_rays(surface: pygame.Surface, grown: float) -> None:
    """A star of rays from the middle, which covers the surface when fully `grown`."""
    middle = pygame.Vector2(surface.get_rect().center)
    reach = pygame.Vector2(math.hypot(*middle) * grown, 0)
    for index in range(2 * _RAYS):
        edges = (reach.rotate(180 * (index + part) / _RAYS) for part in (0, 1))
        tip = reach.rotate(180 * (index + 0.5) / _RAYS) * (1.25 if index % 2 else 1.05)
        first, last = (middle + edge for edge in edges)
        pygame.draw.polygon(surface, _COLOURS[index % 2], [middle, first, middle + tip, last])
