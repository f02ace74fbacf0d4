"""The framed board that a menu is pinned to, and the headings on it."""

from collections.abc import Generator, Sequence
from dataclasses import KW_ONLY, dataclass

import pygame

from supertrash.model.seats import Animal
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.cast.pose import Mood
from supertrash.stage import shapes
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.cache import cached
from supertrash.stage.geometry import Size
from supertrash.stage.layout import (
    BUTTON,
    FILL,
    GAP,
    SMALL_GAP,
    Layout,
)
from supertrash.stage.theme import CREAM, DARK_WOOD, SAND, WOOD, Viewport, mix
from supertrash.stage.widgets import Label, Picture, Widget
from supertrash.words import Text

_PLANK = 22
_NOTICE_WIDTH, _NOTICE_PICTURE = 820, 180
FRAME = 46
"""From the edge of a board to what is pinned on it."""


@dataclass(eq=False)
class NoticeBoard(Widget):
    """Paper in a frame of four nailed planks."""

    fill: str = CREAM
    _: KW_ONLY
    peeking: tuple[Animal, ...] = ()
    """Who looks over the top of it, from the right."""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        rect, thick, overhang = self.rect, viewport.px(_PLANK), viewport.px(8)
        for index, animal in enumerate(self.peeking):
            head = picture(face(animal, Mood.DELIGHTED), (viewport.px(120), viewport.px(120)))
            centre = rect.right - viewport.px(156 + 112 * index), rect.top - viewport.px(30)
            draw_centred(surface, head, centre, angle=8 if index % 2 else -8)
        paper = rect.inflate(-2 * (thick + overhang) + 4, -2 * (thick + overhang) + 4)
        surface.fill(viewport.colour(self.fill), paper)
        shade = mix(viewport.colour(self.fill), DARK_WOOD, 0.2)
        surface.fill(shade, (*paper.topleft, paper.width, viewport.px(8)))
        post = pygame.transform.rotate(_plank((rect.height, thick), viewport), 90)
        surface.blit(post, (rect.left + overhang, rect.top))
        surface.blit(post, (rect.right - overhang - thick, rect.top))
        rail = _plank((rect.width, thick), viewport)
        surface.blit(rail, (rect.left, rect.top + overhang))
        surface.blit(rail, (rect.left, rect.bottom - overhang - thick))


@cached
def _plank(size: Size, viewport: Viewport) -> pygame.Surface:
    length, thick = size
    plank = shapes.slab(size, WOOD, viewport, 7, 3)
    for step, x in enumerate(range(3 * thick, length - 5 * thick, 6 * thick)):
        streak = shapes.patch((thick * (2 + step % 2), viewport.px(2)), DARK_WOOD, viewport.px(1))
        plank.blit(streak, (x, thick * (0.38, 0.56, 0.46)[step % 3]))
    for x in viewport.px(19), length - viewport.px(19):
        draw_centred(plank, shapes.disc(viewport.px(10), SAND, viewport), (x, thick / 2))
    return plank


@dataclass(eq=False)
class Heading(Widget):
    """An icon and a few words that name a row of controls."""

    text: Text
    icon: str

    @property
    def written(self) -> Text:
        return self.text

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        side = min(self.rect.height / viewport.unit, 56)
        icon, words = Layout(viewport).columns(self.rect, side, FILL, gap=SMALL_GAP)
        Picture(icon, self.icon).draw(surface, viewport)
        Label(words, self.text, 24, heavy=True, align="left").draw(surface, viewport)


def notice(
    layout: Layout, picture: str, message: Text, details: Sequence[Text]
) -> Generator[Widget, None, pygame.Rect]:
    """Yields a board as tall as its words need, and returns the row left for its buttons."""
    column = layout.box(layout.page, _NOTICE_WIDTH)
    lines = [(message, 36), *((detail, 22) for detail in details)]
    writing = layout.inset(column, FRAME + GAP)
    heights = [layout.text_height(line, size, writing) for line, size in lines]
    heights = [_NOTICE_PICTURE / 2 - FRAME, max(110, heights[0]), *heights[1:], BUTTON]
    whole = sum(heights) + GAP * len(heights) + 2 * FRAME
    above, board = layout.rows(column, _NOTICE_PICTURE / 2, whole, gap=0)
    _, *places, buttons = layout.rows(layout.inset(board, FRAME + GAP, FRAME), *heights)
    yield NoticeBoard(board)
    yield Picture(
        layout.box(above.union(board), _NOTICE_PICTURE, _NOTICE_PICTURE, at="midtop"), picture
    )
    for place, (line, size) in zip(places, lines, strict=True):
        yield Label(place, line, size)
    return buttons
