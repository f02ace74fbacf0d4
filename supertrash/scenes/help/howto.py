"""How to play: a picture book of the rules, read aloud."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.game.cards import Card
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.help.howto_pages import PAGES
from supertrash.scenes.help.keys import key_list
from supertrash.scenes.help.page import SHEET_CENTRE, SHEET_SIZE, Arrow, Piece
from supertrash.scenes.widgets.animals import HOP, Standing
from supertrash.scenes.widgets.badge import draw_badge
from supertrash.scenes.widgets.cardart import card_picture, style_for
from supertrash.scenes.widgets.notice_board import FRAME, NoticeBoard
from supertrash.scenes.widgets.pager import PagedScreen
from supertrash.scenes.widgets.speech_bubble import SpeechBubble
from supertrash.stage.animation import Tween
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.cache import cached
from supertrash.stage.controls import Button
from supertrash.stage.easing import hump, overshoot, smooth
from supertrash.stage.geometry import square
from supertrash.stage.layout import (
    BUTTON,
    FILL,
    SMALL_GAP,
    Share,
)
from supertrash.stage.sketching import sketch
from supertrash.stage.theme import GRASS, INK, PAPER, YELLOW, Viewport, mix
from supertrash.stage.widgets import Label, Widget
from supertrash.words import Text, common, headings, names, pager
from supertrash.words import howto as words

_POP, _POPPING = 0.3, 0.6
"""Seconds that one piece takes to pop up, and over which they all start to."""
_FLIGHT = 0.7
_ARROW_MARGIN = 28


@dataclass(eq=False)
class _Shown(Widget):
    """A piece of a page's picture, which pops up or flies in."""

    piece: Piece
    progress: Tween
    zoom: float
    """Pixels for each unit of the sheet."""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        piece, progress = self.piece, self.progress.value
        if not progress:
            return
        centre, scale = pygame.Vector2(self.rect.center), overshoot(progress)
        if piece.origin:
            centre += (pygame.Vector2(piece.origin) - piece.at) * (1 - smooth(progress)) * self.zoom
            centre.y -= viewport.px(40) * hump(progress)
            scale = 1
        draw_centred(surface, self._image(viewport), centre, scale=scale, angle=piece.angle)

    def _image(self, viewport: Viewport) -> pygame.Surface:
        what, width, style = self.piece.what, self.rect.width, style_for(viewport.look)
        if isinstance(what, int):
            return card_picture(None, width, what, style)
        if what is None or isinstance(what, Card):
            return card_picture(what, width, None, style)
        return picture(what, (width, 2 * width))


@dataclass(eq=False)
class _ShownArrow(Widget):
    arrow: Arrow
    zoom: float

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        surface.blit(_arrow_picture(self.arrow, self.zoom, viewport), self.rect)


class _Tab(Button):
    """A round button for a page. The open page's is larger."""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        disc = self.lifted(viewport).scale_by(1.15 if self.selected else 0.92)
        draw_badge(surface, disc, self.icon, YELLOW if self.selected else PAPER, viewport)


class HowToPlay(PagedScreen):
    name = headings.HOW_TO_PLAY

    @property
    def _line(self) -> Text:
        topic = PAGES[self.page].topic
        return words.LINES.get(topic) or names.CARD_POWERS[topic]

    def shown(self) -> None:
        self._tell()

    def turn_to(self, page: int) -> None:
        before = self.page
        super().turn_to(page)
        if self.page != before:
            self._tell()

    def back(self) -> None:
        self.audio.hush()
        super().back()

    def _tell(self) -> None:
        self.turned = self.timeline.cue()
        self.refresh()
        self.audio.say(self._line)

    def build(self) -> Iterator[Widget]:
        layout, page = self.layout, PAGES[self.paginate(len(PAGES), 1)[0]]
        narrator = Costume(page.narrator)
        if layout.upright:
            board, speech, tabs, turners = layout.rows(self.body, FILL, 150, 180, BUTTON)
            figure, bubble = layout.columns(speech, 100, FILL, gap=24)
            previous, forward = layout.columns(turners, FILL, Share(2))
        else:
            board, speech, tabs = layout.rows(self.body, FILL, 112, 56, gap=SMALL_GAP)
            previous, figure, bubble, forward = layout.columns(speech, BUTTON, 120, FILL, 190)
            figure = figure.union(figure.move(0, -self.viewport.px(56)))  # In front of the board.
        yield from self.header(words.HEADINGS[page.topic], page.icon)
        yield NoticeBoard(board, mix(narrator.tint, PAPER, 0.5))
        if page.topic == "keys":
            area = layout.inset(board, FRAME + SMALL_GAP)
            yield from key_list(area, self.viewport, self.services.input.bindings_in_use)
        else:
            yield from self._illustration(layout.inset(board, 30))
        yield Standing(figure, narrator, hop=self.turned.tween(HOP))
        yield from self._speech(bubble)
        yield from self._tabs(tabs)
        yield from self._turners(previous, forward)

    def _speech(self, area: pygame.Rect) -> Iterator[Widget]:
        layout = self.layout
        line, end = layout.columns(layout.inset(area, 20, SMALL_GAP), FILL, 72, gap=SMALL_GAP)
        again = layout.box(end, height=72)
        yield SpeechBubble(area, (area.left - self.viewport.px(24), area.centery))
        yield Label(line, self._line, 26)
        yield Button(
            again, words.AGAIN, "icons/voice", self._tell, id="again", icon_only=True, fill=YELLOW
        )

    def _illustration(self, area: pygame.Rect) -> Iterator[Widget]:
        page, flights = PAGES[self.page], 0
        zoom = min(area.width / SHEET_SIZE[0], area.height / SHEET_SIZE[1])
        corner = area.center - pygame.Vector2(SHEET_CENTRE) * zoom
        for index, piece in enumerate(page.pieces):
            if piece.origin:
                progress = self.turned.tween(_FLIGHT, _POP + _POPPING + _FLIGHT * flights)
                flights += 1
            else:
                progress = self.turned.tween(_POP, _POPPING * index / len(page.pieces))
            x, y = corner + pygame.Vector2(piece.at) * zoom
            yield _Shown(square(round(piece.width * zoom), (x, y)), piece, progress, zoom)
        for arrow in page.arrows:
            bounds = _arrow_bounds(arrow)
            place = pygame.Rect(
                corner + pygame.Vector2(bounds.topleft) * zoom, pygame.Vector2(bounds.size) * zoom
            )
            yield _ShownArrow(place, arrow, zoom)

    def _tabs(self, area: pygame.Rect) -> Iterator[Widget]:
        places = self.layout.tiles(area, len(PAGES), gap=4)
        for index, (page, place) in enumerate(zip(PAGES, places, strict=True)):
            yield _Tab(
                place,
                words.HEADINGS[page.topic],
                page.icon,
                partial(self.turn_to, index),
                id=("page", index),
                group=self.name,
                icon_only=True,
                selected=index == self.page,
            )

    def _turners(self, previous: pygame.Rect, following: pygame.Rect) -> Iterator[Widget]:
        if self.page:
            turn = partial(self.turn_to, self.page - 1)
            yield Button(
                previous,
                pager.PREVIOUS,
                "icons/back",
                turn,
                id="previous-page",
                icon_only=True,
                repeatable=True,
            )
        forward = partial(Button, following, default=True, fill=GRASS, size=30)
        if self.page + 1 < self.pages:
            yield forward(
                common.NEXT,
                "icons/next",
                partial(self.turn_to, self.page + 1),
                id="next-page",
                repeatable=True,
            )
        else:
            yield forward(common.OK, "icons/tick", self.back, id="ok")


def _arrow_bounds(arrow: Arrow) -> pygame.FRect:
    (x, y), (to_x, to_y) = arrow.start, arrow.end
    heights = y, to_y, (y + to_y) / 2 + arrow.bend
    bounds = pygame.FRect(min(x, to_x), min(heights), abs(to_x - x), max(heights) - min(heights))
    return bounds.inflate(2 * _ARROW_MARGIN, 2 * _ARROW_MARGIN)


@cached
def _arrow_picture(arrow: Arrow, zoom: float, viewport: Viewport) -> pygame.Surface:
    left, top, width, height = _arrow_bounds(arrow)
    start, end = pygame.Vector2(arrow.start), pygame.Vector2(arrow.end)
    pull = (start + end) / 2 + (0, 2 * arrow.bend)
    heading = (end - pull).normalize() * 22
    one, other = end - heading.rotate(40), end - heading.rotate(-40)
    path = (
        f"M{start.x} {start.y}Q{pull.x} {pull.y} {end.x} {end.y}"
        f"M{one.x} {one.y}L{end.x} {end.y}L{other.x} {other.y}"
    )
    strokes = "".join(
        f'<path d="{path}" stroke="{colour}" stroke-width="{thickness}"/>'
        for colour, thickness in ((viewport.colour(INK), 16), (PAPER, 9))
    )
    placing = f"scale({zoom / viewport.unit}) translate({-left} {-top})"
    size = round(width * zoom), round(height * zoom)
    return sketch(size, viewport, f'<g transform="{placing}" fill="none">{strokes}</g>')
