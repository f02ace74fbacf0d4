"""Layered sprites that redraw only what has changed, and props that move as functions of time.

A scene says what should be on show, giving each thing a key. A `Section` keeps a sprite for each
key, and a sprite marks itself dirty only if it is told something new.
"""

import copy
import math
import random
import weakref
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self, TypeVar

import pygame
from pygame import Rect, Surface

from supertrash.stage.draw.theme import Point, Size, Viewport, apart
from supertrash.stage.tween import ease_out, pop
from supertrash.stage.ui.widgets import Widget

CENTRE = (0.5, 0.5)
FOOT = (0.5, 1.0)
"""The pivot of a picture that stands on something."""
_SMOOTHED_UP_TO = 1920 * 1200
"""In a window with more pixels than this, moving sprites need no smoothing."""


class Placing(NamedTuple):
    """Where a picture's pivot is, and how it is drawn about it. Degrees go anticlockwise."""

    x: float
    y: float
    scale: float = 1
    angle: float = 0
    opacity: float = 1


class Sprite(pygame.sprite.DirtySprite):
    """One picture, which may be scaled, turned and faded."""

    angle_step = 10
    """Degrees to round its angle to, in a window where sprites are not smoothed."""

    def __init__(self, *, smooth: bool) -> None:
        super().__init__()
        self.source: Surface | None = None
        """The picture before it was scaled or turned."""
        self._smooth = smooth
        self._shape: tuple[Size, float] = (0, 0), 0
        self._turned: tuple[Surface, float, Surface] | None = None
        self._opacity = 255
        self.image, self.rect = Surface((0, 0)), Rect()
        self.drawn_at = Rect()

    def place(self, picture: Surface, placing: Placing, pivot: Point = CENTRE) -> None:
        """Shows `picture` about `pivot`, which is given as shares of its width and height."""
        x, y, scale, angle, opacity = placing
        arm = pygame.Vector2((0.5 - pivot[0]) * picture.width, (0.5 - pivot[1]) * picture.height)
        centre = arm.rotate(-angle) * scale + (x, y)
        size = max(0, round(picture.width * scale)), max(0, round(picture.height * scale))
        self.show(picture, (centre.x, centre.y), size, angle, opacity)

    def show(
        self,
        picture: Surface,
        centre: Point,
        size: Size | None = None,
        angle: float = 0,
        opacity: float = 1,
    ) -> None:
        step = 0.1 if self._smooth else self.angle_step
        shape = size or picture.size, round(angle / step) * step
        if picture is not self.source or shape != self._shape:
            self.source, self._shape, self._opacity = picture, shape, 255
            self.image, self.dirty = self._transformed(picture, *shape), 1
        assert self.image is not None
        if (alpha := round(255 * opacity)) != self._opacity:
            if self._opacity == 255:  # It may be shared, but a subsurface has its own opacity.
                self.image = self.image.subsurface(self.image.get_rect())
            self.image.set_alpha(alpha)
            self._opacity, self.dirty = alpha, 1
        rect = self.image.get_rect(center=(round(centre[0]), round(centre[1])))
        if rect != self.rect:
            self.rect, self.dirty = rect, 1

    def _transformed(self, picture: Surface, size: Size, angle: float) -> Surface:
        """Filtering costs three to six times as much, so it is kept for where it shows.

        Elsewhere a picture is turned in steps, so that one turning serves for several frames.
        """
        transform = pygame.transform
        if not all(size):
            return Surface((0, 0))
        if self._smooth:
            scaled = picture if size == picture.size else transform.smoothscale(picture, size)
            return transform.rotozoom(scaled, angle, 1) if angle else scaled
        turned = picture
        if angle:
            if self._turned is None or self._turned[:2] != (picture, angle):
                self._turned = picture, angle, transform.rotate(picture, angle)
            turned = self._turned[2]
        if size == picture.size:
            return turned
        return transform.scale_by(turned, (size[0] / picture.width, size[1] / picture.height))


class WidgetSprite(Sprite):
    """A widget, which is drawn again only when one of its fields changes."""

    _look: object = None

    def follow(self, widget: Widget, viewport: Viewport) -> None:
        fields = [value for value in vars(widget).values() if not callable(value)]
        look = type(widget), viewport, fields
        if look != self._look:
            self._look, reach = look, widget.reach(viewport)
            picture, moved = Surface(reach.size, pygame.SRCALPHA), copy.copy(widget)
            moved.rect = widget.rect.move(-reach.x, -reach.y)
            moved.draw(picture, viewport)
            self.show(picture, reach.center)


_Kind = TypeVar("_Kind", bound=Sprite)


class Section:
    """Sprites that are brought up to date together, inside a `with` block.

    Any that is not asked for in the block leaves at its end.
    """

    def __init__(self, group: "pygame.sprite.LayeredDirty[Sprite]", *, smooth: bool) -> None:
        self._group, self._smooth = group, smooth
        self.sprites: dict[Hashable, Sprite] = {}
        self._earlier: dict[Hashable, Sprite] = {}

    def __enter__(self) -> Self:
        self._earlier, self.sprites = self.sprites, {}
        return self

    def __exit__(self, *_: object) -> None:
        for sprite in self._earlier.values():
            sprite.visible = False
        self._earlier = {}

    def sprite(self, key: Hashable, layer: int) -> Sprite:
        return self.sprite_of(Sprite, key, layer)

    def sprite_of(self, kind: type[_Kind], key: Hashable, layer: int) -> _Kind:
        """The sprite with `key`, made if need be. Higher layers are in front."""
        sprite = self._earlier.pop(key, None)
        if sprite is None:
            sprite = kind(smooth=self._smooth)
            self._group.add(sprite, layer=layer)
        elif sprite.layer != layer:
            self._group.change_layer(sprite, layer)
        assert isinstance(sprite, kind)
        self.sprites[key] = sprite
        return sprite

    def show_widgets(self, widgets: Iterable[Widget], viewport: Viewport, layer: int) -> None:
        """Each is a little above the one before."""
        for index, widget in enumerate(widgets):
            self.sprite_of(WidgetSprite, ("widget", index), layer + index).follow(widget, viewport)


class SpriteLayers:
    """The sprites of one scene in a window of one size."""

    def __init__(self, size: Size) -> None:
        self._smooth = size[0] * size[1] <= _SMOOTHED_UP_TO
        # Left alone, the group falls back to drawing everything after one slow frame.
        self._group: pygame.sprite.LayeredDirty[Sprite] = pygame.sprite.LayeredDirty(
            _use_update=True, _time_threshold=math.inf
        )
        # A group and its sprites hold one another, and the collector cannot see how large they are.
        weakref.finalize(self, self._group.empty)

    def section(self) -> Section:
        return Section(self._group, smooth=self._smooth)

    def draw(self, surface: Surface, background: Surface, *, whole: bool) -> bool:
        """Redraws what has changed, or the `whole` surface. Returns whether there was anything."""
        group, changed = self._group, []
        for sprite in [each for each in group.sprites() if each.dirty]:
            rect = Rect(sprite.rect or Rect())
            changed += [sprite.drawn_at, rect] if sprite.visible else [sprite.drawn_at]
            sprite.drawn_at, sprite.dirty = rect, 0
            if not sprite.visible:
                group.remove(sprite)
        # The group would join rectangles that touch, which soon covers half of the window.
        group.lostsprites[:] = [surface.get_rect()] if whole else apart(changed)
        return bool(group.lostsprites) and bool(group.draw(surface, background))


@dataclass(frozen=True, eq=False)
class Prop:
    """A moving picture. `motion` is given the share of `duration` passed since `begin`."""

    image: pygame.Surface
    begin: float
    duration: float
    motion: Callable[[float], Placing]
    pivot: Point = CENTRE
    """As shares of the image's width and height."""
    behind: bool = False
    """Whether moving cards pass in front of it."""

    @property
    def end(self) -> float:
        return self.begin + self.duration

    def show(self, section: Section, layer: int, time: float) -> None:
        if self.begin <= time < self.end:
            placing = self.motion((time - self.begin) / self.duration)
            section.sprite(self, layer).place(self.image, placing, self.pivot)


def scatter(
    images: Sequence[pygame.Surface],
    centre: Point,
    count: int,
    reach: float,
    begin: float,
    *,
    duration: float = 0.7,
    fall: float = 0,
    spin: float = 0,
) -> list[Prop]:
    """Particles that burst out from `centre` to about `reach`, dropping by `fall` as they go."""
    chance = random.Random(f"{centre}{count}")

    def particle(index: int) -> Prop:
        heading = math.tau * (index + chance.random() * 0.7) / count
        distance, turn = reach * chance.uniform(0.7, 1.15), spin * chance.uniform(-1, 1)

        def motion(t: float) -> Placing:
            out = distance * ease_out(t)
            x, y = centre[0] + out * math.cos(heading), centre[1] + out * math.sin(heading)
            return Placing(x, y + fall * t * t, pop(t, 0.3), turn * t)

        return Prop(images[index % len(images)], begin, duration * chance.uniform(0.8, 1), motion)

    return [particle(index) for index in range(count)]
