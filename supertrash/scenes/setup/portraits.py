"""Animals on big playing cards, and the buttons that choose among them."""

import math
from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial

import pygame

from supertrash.model.seats import Animal
from supertrash.scenes.widgets.cast import TINTS, Mood, face
from supertrash.scenes.widgets.figures import Figure
from supertrash.stage import shapes
from supertrash.stage.animation import AT_REST, Tween
from supertrash.stage.cache import cached
from supertrash.stage.controls import Button
from supertrash.stage.geometry import Size, columns, square
from supertrash.stage.theme import GRASS, PAPER, TEAL, WHITE, YELLOW, Viewport, mix
from supertrash.stage.widgets import Label, Picture, Widget
from supertrash.words import Text, names, seating

_RAYS = 9


@dataclass(eq=False)
class Portrait(Widget):
    """A big playing card with an animal on it, and `name` on a ribbon at its foot."""

    animal: Animal
    name: Text
    _: KW_ONLY
    mood: Mood = Mood.CALM
    hop: Tween = AT_REST

    @property
    def written(self) -> Text:
        return self.name

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        stand = _draw_big_card(surface, self.rect, TINTS[self.animal], self.name, viewport)
        Figure(stand, self.animal, mood=self.mood, hop=self.hop).draw(surface, viewport)


def _draw_big_card(
    surface: pygame.Surface, rect: pygame.Rect, tint: str, name: Text, viewport: Viewport
) -> pygame.Rect:
    """Draws a big playing card with `name` on its ribbon, and returns the room for a picture."""
    surface.blit(_sunburst(rect.size, tint, viewport), rect)
    ribbon = rect.inflate(-viewport.px(20), 0)
    ribbon.height = max(viewport.px(46), rect.height // 7)
    ribbon.bottom = rect.bottom - viewport.px(10)
    surface.blit(shapes.cached_slab(ribbon.size, PAPER, viewport, 15), ribbon)
    Label(ribbon.inflate(-viewport.px(18), -viewport.px(6)), name, 26, heavy=True).draw(
        surface, viewport
    )
    room = rect.inflate(-viewport.px(20), -viewport.px(40))
    room.height = ribbon.top - room.top - viewport.px(4)
    return room


@cached
def _sunburst(size: Size, tint: str, viewport: Viewport) -> pygame.Surface:
    card = shapes.slab(size, PAPER, viewport, 24)
    inside = card.get_rect().inflate(-viewport.px(20), -viewport.px(20))
    window = shapes.patch(inside.size, WHITE, viewport.px(15)).copy()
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
    hop: Tween = AT_REST

    @property
    def tip(self) -> Text:
        return ""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        body = self.lifted(viewport)
        shapes.draw_shadow(surface, self.rect, viewport, 24)
        mood = Mood.DELIGHTED if self.lift else Mood.CALM
        Portrait(body, self.animal, self.label, mood=mood, hop=self.hop).draw(surface, viewport)
        side = round(body.width * 0.33)
        badge = pygame.Rect(body.left - viewport.px(6), body.top - viewport.px(6), side, side)
        surface.blit(shapes.disc(side, PAPER, viewport), badge)
        Picture(badge.scale_by(0.72), self.icon).draw(surface, viewport)


class NewCard(Button):
    """The back of a card among the portraits: nobody is on it yet."""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        body = self.lifted(viewport)
        shapes.draw_shadow(surface, self.rect, viewport, 24)
        _draw_big_card(surface, body, TEAL, self.label, viewport)
        side = round(body.width * 0.56)
        button = square(side, (body.centerx, body.top + round(body.height * 0.4)))
        surface.blit(shapes.disc(side, YELLOW if self.lift else GRASS, viewport), button)
        Picture(button.scale_by(0.66), self.icon).draw(surface, viewport)


def animal_buttons(
    area: pygame.Rect, viewport: Viewport, chosen: Animal, choose: Callable[[Animal], object]
) -> Iterator[Button]:
    """The six faces in a row, each with its animal as its id."""
    for animal, rect in zip(Animal, columns(area, len(Animal), viewport.px(12)), strict=True):
        yield Button(
            rect,
            names.ANIMALS[animal],
            face(animal, Mood.DELIGHTED if animal is chosen else Mood.CALM),
            partial(choose, animal),
            id=animal,
            group=seating.PICK_ANIMAL,
            fill=TINTS[animal],
            icon_only=True,
            selected=animal is chosen,
        )
