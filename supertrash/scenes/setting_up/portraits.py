"""Animals on big playing cards, and the buttons that choose among them."""

import math
from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial

import pygame

from supertrash.model.seats import Animal
from supertrash.scenes.parts.cast import TINTS, Mood, face
from supertrash.scenes.parts.figures import Figure
from supertrash.scenes.parts.motion import Progress, at_rest
from supertrash.stage import shapes
from supertrash.stage.cache import cached
from supertrash.stage.controls import Button
from supertrash.stage.geometry import Size, columns, square
from supertrash.stage.theme import GRASS, PAPER, TEAL, WHITE, YELLOW, Frame, mix
from supertrash.stage.widgets import Label, Picture, Widget
from supertrash.words import names

_RAYS = 9


@dataclass(eq=False)
class Portrait(Widget):
    """A big playing card with an animal on it, and `name` on a ribbon at its foot."""

    animal: Animal
    name: str
    _: KW_ONLY
    mood: Mood = Mood.CALM
    hop: Progress = at_rest

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        stand = _draw_big_card(surface, self.rect, TINTS[self.animal], self.name, frame)
        Figure(stand, self.animal, mood=self.mood, hop=self.hop).draw(surface, frame)


def _draw_big_card(
    surface: pygame.Surface, rect: pygame.Rect, tint: str, name: str, frame: Frame
) -> pygame.Rect:
    """Draws a big playing card with `name` on its ribbon, and returns the room for a picture."""
    surface.blit(_sunburst(rect.size, tint, frame), rect)
    ribbon = rect.inflate(-frame.px(20), 0)
    ribbon.height = max(frame.px(46), rect.height // 7)
    ribbon.bottom = rect.bottom - frame.px(10)
    surface.blit(shapes.cached_slab(ribbon.size, PAPER, frame, 15), ribbon)
    Label(ribbon.inflate(-frame.px(18), -frame.px(6)), name, 26, heavy=True).draw(surface, frame)
    room = rect.inflate(-frame.px(20), -frame.px(40))
    room.height = ribbon.top - room.top - frame.px(4)
    return room


@cached
def _sunburst(size: Size, tint: str, frame: Frame) -> pygame.Surface:
    card = shapes.slab(size, PAPER, frame, 24)
    inside = card.get_rect().inflate(-frame.px(20), -frame.px(20))
    window = shapes.patch(inside.size, WHITE, frame.px(15)).copy()
    x, y, reach = inside.width / 2, inside.height * 0.38, inside.height
    edges = [math.pi * step / _RAYS for step in range(2 * _RAYS)]
    ends = [f"{x + reach * math.sin(turn)} {y + reach * math.cos(turn)}" for turn in edges]
    rays = "".join(f"M{x} {y}L{a}L{b}Z" for a, b in zip(ends[::2], ends[1::2], strict=True))
    body = (
        f'<rect width="{inside.width}" height="{inside.height}" fill="{tint}"/>'
        f'<path d="{rays}" fill="{mix(tint, WHITE, 0.35)}"/>'
    )
    window.blit(shapes.from_svg(inside.size, body), special_flags=pygame.BLEND_RGB_MULT)
    card.blit(window, inside)
    return card


@dataclass(eq=False)
class AnimalCard(Button):
    """Someone's portrait as a button. `icon` is a badge in its corner."""

    animal: Animal
    _: KW_ONLY
    hop: Progress = at_rest

    @property
    def tip(self) -> str:
        return ""

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        body = self.lifted(frame)
        shapes.draw_shadow(surface, self.rect, frame, 24)
        mood = Mood.DELIGHTED if self.lift else Mood.CALM
        Portrait(body, self.animal, self.label, mood=mood, hop=self.hop).draw(surface, frame)
        side = round(body.width * 0.33)
        badge = pygame.Rect(body.left - frame.px(6), body.top - frame.px(6), side, side)
        surface.blit(shapes.disc(side, PAPER, frame), badge)
        Picture(badge.scale_by(0.72), self.icon).draw(surface, frame)


class NewCard(Button):
    """The back of a card among the portraits: nobody is on it yet."""

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        body = self.lifted(frame)
        shapes.draw_shadow(surface, self.rect, frame, 24)
        _draw_big_card(surface, body, TEAL, self.label, frame)
        side = round(body.width * 0.56)
        button = square(side, (body.centerx, body.top + round(body.height * 0.4)))
        surface.blit(shapes.disc(side, YELLOW if self.lift else GRASS, frame), button)
        Picture(button.scale_by(0.66), self.icon).draw(surface, frame)


def animal_buttons(
    area: pygame.Rect, frame: Frame, chosen: Animal, choose: Callable[[Animal], object]
) -> Iterator[Button]:
    """The six faces in a row, each keyed by its animal."""
    for animal, rect in zip(Animal, columns(area, len(Animal), frame.px(12)), strict=True):
        yield Button(
            rect,
            names.ANIMALS[animal],
            face(animal, Mood.DELIGHTED if animal is chosen else Mood.CALM),
            partial(choose, animal),
            key=animal,
            fill=TINTS[animal],
            icon_only=True,
            selected=animal is chosen,
        )
