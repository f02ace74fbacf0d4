"""How to play: a picture book of the rules in force, read aloud, with lessons to try."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.game.cards import Card
from supertrash.model.seating import Seating
from supertrash.scenes import routes
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.howto.page import SHEET_CENTRE, SHEET_SIZE, Arrow, Page, PagePiece
from supertrash.scenes.howto.pages import key_list, pages_for
from supertrash.scenes.services import Services
from supertrash.scenes.setup.lineup import saved_seating
from supertrash.scenes.widgets.animals import HOP, StandingAnimal
from supertrash.scenes.widgets.buttons import draw_badge
from supertrash.scenes.widgets.cards import card_picture, style_for
from supertrash.scenes.widgets.decor import FRAME, NoticeBoard, SpeechBubble
from supertrash.scenes.widgets.screen import PagedScreen
from supertrash.stage.draw import (
    GRASS,
    INK,
    PAPER,
    YELLOW,
    Viewport,
    cached,
    draw_centred,
    mix,
    picture,
    sketch,
    square,
)
from supertrash.stage.tween import Tween, hump, overshoot, smooth
from supertrash.stage.ui import BUTTON, FILL, HEADER, SMALL_GAP, Button, Label, Widget
from supertrash.words import Text, joined, menus
from supertrash.words import help as words

_POP, _POPPING = 0.3, 0.6
"""Seconds that one piece takes to pop up, and over which they all start to."""
_FLIGHT = 0.7
_ARROW_MARGIN = 28
_TAB = 64


@dataclass(eq=False)
class _Shown(Widget):
    """A piece of a page's picture, which pops up or flies in."""

    piece: PagePiece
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


class HowToPlayScreen(PagedScreen):
    """Shows the rules of `seating`, or else of the table last chosen."""

    name = menus.HOW_TO_PLAY

    def __init__(self, services: Services, seating: Seating | None = None) -> None:
        super().__init__(services)
        self._book = pages_for(seating or saved_seating(services))
        self._unsaid: list[Text] = []

    def shown(self) -> None:
        self._tell()

    def turn_to(self, page: int) -> None:
        before = self.page
        super().turn_to(page)
        if self.page != before:
            self._tell()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._unsaid and not self.audio.speaking:
            self.audio.say(self._unsaid.pop(0))

    def _tell(self) -> None:
        self.turned = self.timeline.cue()
        self.refresh()
        first, *self._unsaid = self._book[self.page].lines
        self.audio.say(first)

    def build(self) -> Iterator[Widget]:
        layout, page = self.layout, self._book[self.paginate(len(self._book), 1)[0]]
        narrator, heading = Costume(page.narrator), words.HEADINGS[page.topic]
        body, tabs = yield from self.frame(heading, page.icon, _TAB * len(self._book))
        if layout.upright:
            board, speech, foot = layout.rows(body, FILL, 220, BUTTON)
            figure, bubble = layout.columns(speech, 100, FILL, gap=24)
            buttons = layout.columns(foot, BUTTON, BUTTON, FILL, FILL)
        else:
            board, speech = layout.rows(body, FILL, 160, gap=SMALL_GAP)
            left, figure, bubble, right = layout.columns(speech, HEADER, 116, FILL, 220)
            again, previous = layout.grid(left, 1, 2, SMALL_GAP)
            buttons = [previous, again, *layout.grid(right, 1, 2, SMALL_GAP)]
        yield NoticeBoard(board, mix(narrator.tint, PAPER, 0.5))
        if page.topic == "keys":
            area = layout.inset(board, FRAME + SMALL_GAP, FRAME)
            yield from key_list(area, self.viewport, self.services.input.bindings_in_use)
        else:
            yield from self._illustration(page, layout.inset(board, 34))
        yield StandingAnimal(figure, narrator, hop=self.turned.tween(HOP))
        yield SpeechBubble(bubble, (bubble.left - self.viewport.px(24), bubble.centery))
        yield Label(layout.inset(bubble, 24, 12), joined(menus.SENTENCES, page.lines), 26)
        yield from self._buttons(page, *buttons)
        yield from self._tabs(tabs)

    def _illustration(self, page: Page, area: pygame.Rect) -> Iterator[Widget]:
        flights = 0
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
        places = self.layout.tiles(area, len(self._book), gap=4)
        for index, (page, place) in enumerate(zip(self._book, places, strict=True)):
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

    def _buttons(self, page: Page, *places: pygame.Rect) -> Iterator[Button]:
        previous, again, lesson, following = places
        small = partial(Button, icon_only=True)
        if self.page:
            turn = partial(self.turn_to, self.page - 1)
            yield small(
                previous, menus.PREVIOUS, "icons/back", turn, id="previous-page", repeatable=True
            )
        yield small(again, words.AGAIN, "icons/voice", self._tell, id="again")
        if page.lesson:
            start = partial(self.router.push, routes.PlayLesson(page.lesson))
            yield Button(lesson, words.TRY, "props/hand", start, id="try", fill=YELLOW, size=30)
        onward = partial(Button, following, default=True, fill=GRASS, size=30)
        if self.page + 1 < self.pages:
            turn = partial(self.turn_to, self.page + 1)
            yield onward(menus.NEXT, "icons/next", turn, id="next-page", repeatable=True)
        else:
            yield onward(menus.OK, "icons/tick", self.back, id="ok")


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
