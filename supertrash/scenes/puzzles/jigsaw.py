"""A grade's puzzles as the pieces of a jigsaw. Solving one lifts its piece off the picture."""

import math
from dataclasses import KW_ONLY, dataclass

import pygame

from supertrash.game.cards import ACTIONS
from supertrash.model.places import Place
from supertrash.play.puzzles.puzzle import COLOURS, Puzzle
from supertrash.scenes.scenery.litter import litter
from supertrash.scenes.scenery.maps import paint_map
from supertrash.scenes.widgets.emblems import emblem
from supertrash.stage import shapes
from supertrash.stage.animation import AT_REST, Tween
from supertrash.stage.art import draw_centred, picture, rasterise
from supertrash.stage.cache import cached
from supertrash.stage.controls import Button
from supertrash.stage.easing import ease_in, hump
from supertrash.stage.geometry import Size
from supertrash.stage.theme import INK, WHITE, Viewport, mix

Knobs = tuple[int, int, int, int]
"""For the top, right, bottom and left edges: 1 sticks out, -1 goes in, and 0 is straight."""
_KNOB = 0.2
"""How far a knob reaches, over the shorter side of its piece."""
_IDEA_ART = {**{str(card): f"cards/{card}" for card in ACTIONS}, COLOURS: "icons/mode-advanced"}
_EMBLEM_SIDES = 0.6, 0.42, 0.36, 0.33
"""By how many there are."""


def knobs_of(index: int, across: int, down: int) -> Knobs:
    row, column = divmod(index, across)
    out = 1 if (row + column) % 2 else -1
    return (
        out * (row > 0),
        -out * (column < across - 1),
        out * (row < down - 1),
        -out * bool(column),
    )


@cached
def tidy_place(size: Size, place: Place) -> pygame.Surface:
    """The place, all tidy."""
    surface = pygame.Surface(size).convert()
    paint_map(surface, place)
    for each in litter(size, place):
        art = rasterise(each.lovely, each.box.size)
        surface.blit(art, art.get_rect(midbottom=each.box.midbottom))
    return surface


@dataclass(eq=False)
class Piece(Button):
    """It shows the cards that its puzzle is about. One that is solved can still be pressed."""

    puzzle: Puzzle
    knobs: Knobs
    _: KW_ONLY
    is_solved: bool
    leaving: Tween = AT_REST

    def reach(self, viewport: Viewport) -> pygame.Rect:
        return self.rect.scale_by(1 + 3 * _KNOB)

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        if self.is_clipped_away(surface, viewport):
            return
        x, y = self.rect.center
        fill = mix(self.fill, WHITE, 0.45) if self.lift > 0 else self.fill
        shape = _shape(self.rect.size, self.knobs, fill, viewport)
        if self.is_solved and not self.leaving.done:
            t = self.leaving.value
            centre = x, y - self.rect.height * 0.6 * hump(t / 2)
            draw_centred(surface, shape, centre, scale=1 + hump(t) / 2 - ease_in(t), angle=200 * t)
        elif not self.is_solved or self.lift > 0:
            draw_centred(surface, shape, (x, y))
            ideas = _ideas(self.puzzle.ideas, min(self.rect.size), viewport)
            draw_centred(surface, ideas, (x, y))


@dataclass(eq=False)
class GradeButton(Button):
    """Its icon, as many times as its grade, like the pips of a die."""

    grade: int

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        side = min(face.size)
        pip = picture(self.icon, (round(side * (0.85 if self.grade == 1 else 0.5)),) * 2)
        ring = self.grade - (self.grade in (1, 5))
        for x, y in [*_round_a_circle(ring), (0, 0)][: self.grade]:
            at = face.centerx + x * face.width * 0.39, face.centery + y * face.height * 0.35
            draw_centred(surface, pip, at)


def _round_a_circle(count: int) -> list[tuple[float, float]]:
    first = math.pi * (0.5 - 1 / max(count, 1)) if count != 2 else math.pi / 4
    angles = (first + math.tau * index / count for index in range(count))
    return [(math.cos(angle), math.sin(angle)) for angle in angles]


@cached
def _ideas(ideas: frozenset[str], side: int, viewport: Viewport) -> pygame.Surface:
    whole = pygame.Surface((side * 0.84, side * 0.84), pygame.SRCALPHA)
    each = round(side * _EMBLEM_SIDES[len(ideas) - 1])
    reach = 0 if len(ideas) == 1 else side * (0.17 + 0.01 * len(ideas))
    for idea, (x, y) in zip(sorted(ideas), _round_a_circle(len(ideas)), strict=True):
        art = emblem(_IDEA_ART[idea], each, viewport)
        draw_centred(whole, art, (whole.width / 2 + x * reach, whole.height / 2 + y * reach))
    return whole


@cached
def _shape(size: Size, knobs: Knobs, fill: str, viewport: Viewport) -> pygame.Surface:
    reach = min(size) * _KNOB
    margin = math.ceil(reach) + viewport.line
    body = pygame.Rect((margin, margin), size)
    corners = [pygame.Vector2(at) for at in (body.topleft, body.topright, body.bottomright)]
    corners += [pygame.Vector2(body.bottomleft), corners[0]]
    path = f"M{margin} {margin}"
    for start, end, knob in zip(corners, corners[1:], knobs, strict=False):
        along = (end - start).normalize() * reach
        out, middle = along.rotate(-90) * knob, (start + end) / 2
        neck, *curve = (
            "{} {}".format(*(middle + along * ahead + out * aside))
            for ahead, aside in ((-0.42, 0), (-1.5, 1.25), (1.5, 1.25), (0.42, 0))
        )
        path += f"L{neck}C{' '.join(curve)}" * abs(knob) + f"L{end.x} {end.y}"
    return shapes.from_svg(
        body.inflate(2 * margin, 2 * margin).size,
        f'<path d="{path}Z" fill="{viewport.colour(fill)}" stroke="{viewport.colour(INK)}"'
        f' stroke-width="{viewport.line}" stroke-linejoin="round"/>',
    )
