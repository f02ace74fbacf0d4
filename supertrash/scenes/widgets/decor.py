"""Boards, ribbons, meters, sparkles and speech bubbles."""

from collections.abc import Generator, Sequence
from dataclasses import KW_ONLY, dataclass

import pygame

from supertrash.model.seats import Animal
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.cast.drawing import face
from supertrash.stage.draw import (
    CREAM,
    DARK_WOOD,
    GRASS,
    INK,
    PAPER,
    SAND,
    WHITE,
    WOOD,
    Pixel,
    Size,
    Viewport,
    box,
    cached,
    draw_centred,
    in_units,
    mix,
    picture,
    shapes,
    sketch,
)
from supertrash.stage.tween import ease_out, lerp, pop
from supertrash.stage.ui import BUTTON, FILL, GAP, SMALL_GAP, Label, Layout, Picture, Widget
from supertrash.words import Text

_PLANK = 22
_NOTICE_WIDTH, _NOTICE_PICTURE = 820, 180
FRAME = 46
"""The margin between a board's edge and its contents."""


@dataclass(eq=False)
class NoticeBoard(Widget):
    """Paper in a frame of four nailed planks."""

    fill: str = CREAM
    _: KW_ONLY
    peeking: tuple[Animal, ...] = ()
    """An animal that looks over the board's top right corner, if any."""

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


def draw_meter(
    surface: pygame.Surface, bar: pygame.Rect, share: float, viewport: Viewport, fill: str = GRASS
) -> None:
    radius = min(bar.size) / viewport.unit / 2
    surface.blit(shapes.cached_slab(bar.size, WHITE, viewport, radius), bar)
    filled = 0, 0, round(bar.width * min(share, 1)), bar.height
    surface.blit(shapes.cached_slab(bar.size, fill, viewport, radius), bar, filled)


@dataclass(eq=False)
class Ribbon(Widget):
    """A banner with forked tails, to write a headline on."""

    fill: str

    TAIL = 46
    DROP = 14

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        surface.blit(_ribbon(self.rect.size, viewport.colour(self.fill), viewport), self.rect)

    def writing_area(self, viewport: Viewport) -> pygame.Rect:
        band = self.rect.inflate(-viewport.px(2 * self.TAIL + 24), -viewport.px(self.DROP + 14))
        return band.move(0, -viewport.px(self.DROP / 2))


@cached
def _ribbon(size: Size, fill: str, viewport: Viewport) -> pygame.Surface:
    width, height = in_units(size, viewport)
    tail, top, foot = Ribbon.TAIL, Ribbon.DROP + 3, height - 3
    band = foot - Ribbon.DROP
    end = (
        f'<path d="M{tail + 26} {top}H3l20 {(foot - top) / 2}L3 {foot}H{tail + 26}z"'
        f' fill="{mix(fill, INK, 0.2)}"/>'
        f'<path d="M{tail} {band - 4}l26 {foot - band + 4}V{band - 4}z"'
        f' fill="{mix(fill, INK, 0.6)}"/>'
    )
    stitches = f"M{tail + 12} 11H{width - tail - 12}M{tail + 12} {band - 8}H{width - tail - 12}"
    return sketch(
        size,
        viewport,
        f'{end}<g transform="translate({width} 0) scale(-1 1)">{end}</g>'
        + box(tail, 3, width - 2 * tail, band - 3, fill, 9)
        + f'<path d="{stitches}" fill="none" stroke="{mix(fill, INK, 0.45)}" stroke-width="2"'
        ' stroke-dasharray="8 8"/>',
    )


_COUNT = 9


def draw_sparkles(surface: pygame.Surface, area: pygame.Rect, t: float, reach: float = 0.7) -> None:
    """They fly out to `reach` widths from the middle of `area`, as `t` goes from 0 to 1."""
    if 0 < t < 1:
        side, out = round(area.width * reach / 3), area.width * lerp(0.3, reach, ease_out(t))
        for index in range(_COUNT):
            art = picture("props/star" if index % 3 else "props/sparkle", (side, side))
            centre = area.center + pygame.Vector2(0, -out).rotate(360 * index / _COUNT)
            draw_centred(surface, art, centre, scale=pop(t, 0.3), angle=120 * t)


@dataclass(eq=False)
class SpeechBubble(Widget):
    """A speech bubble, whose tail reaches to `speaker` from its bottom or its left side."""

    speaker: Pixel

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        rect, (x, y), half = self.rect, self.speaker, viewport.px(18)
        surface.blit(shapes.cached_slab(rect.size, PAPER, viewport, 28), rect)
        if y > rect.bottom:
            tail = _tail((2 * half, y - rect.bottom + viewport.line + 1), viewport)
            surface.blit(tail, tail.get_rect(midbottom=(x, y)))
        else:
            tail = _tail((2 * half, rect.left - x + viewport.line + 1), viewport)
            tail = pygame.transform.rotate(tail, -90)
            surface.blit(tail, tail.get_rect(midleft=(x, y)))


@cached
def _tail(size: Size, viewport: Viewport) -> pygame.Surface:
    (width, height), line = size, viewport.line
    outline = f"M{line} 1L{width * 0.4} {height - line}L{width - line} 1"
    return shapes.from_svg(
        size,
        f'<path d="M{line} 0H{width - line}V2H{line}Z{outline}Z" fill="{viewport.colour(PAPER)}"/>'
        f'<path d="{outline}" fill="none" stroke="{viewport.colour(INK)}" stroke-width="{line}"'
        ' stroke-linejoin="round"/>',
    )
