"""How to play: a picture book of the rules, read aloud."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.game.cards import Card
from supertrash.scenes.help.howto_pages import PAGES, Arrow, Piece
from supertrash.scenes.help.keys import key_list
from supertrash.scenes.widgets.cardart import card_picture
from supertrash.scenes.widgets.cast import TINTS
from supertrash.scenes.widgets.emblems import emblem
from supertrash.scenes.widgets.figures import HOP, Figure
from supertrash.scenes.widgets.notice_board import NoticeBoard
from supertrash.scenes.widgets.pager import PagedScreen
from supertrash.scenes.widgets.speech_bubble import SpeechBubble
from supertrash.stage import shapes
from supertrash.stage.animation import Tween
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.cache import cached
from supertrash.stage.controls import Button
from supertrash.stage.easing import hump, overshoot, smooth
from supertrash.stage.geometry import columns
from supertrash.stage.sketching import sketch
from supertrash.stage.theme import GRASS, INK, PAPER, YELLOW, Viewport, mix
from supertrash.stage.widgets import Drawing, Label, Widget
from supertrash.words import Text, common, headings, names, pager
from supertrash.words import howto as words

_POP, _POPPING = 0.3, 0.6
"""Seconds that one piece takes to pop up, and over which they all start to."""
_FLIGHT = 0.7
_ARROW_MARGIN = 28


@dataclass(eq=False)
class _Shown(Widget):
    piece: Piece
    progress: Tween

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        piece, progress = self.piece, self.progress.value
        if not progress:
            return
        centre, scale = pygame.Vector2(self.rect.center), overshoot(progress)
        if piece.origin:
            centre += (
                (pygame.Vector2(piece.origin) - piece.at) * (1 - smooth(progress)) * viewport.unit
            )
            centre.y -= viewport.px(40) * hump(progress)
            scale = 1
        draw_centred(surface, self._image(), centre, scale=scale, angle=piece.angle)

    def _image(self) -> pygame.Surface:
        what, width = self.piece.what, self.rect.width
        if isinstance(what, int):
            return card_picture(None, width, what)
        if what is None or isinstance(what, Card):
            return card_picture(what, width)
        return picture(what, (width, 2 * width))


class _Tab(Button):
    """A round button for a page. The open page's is larger."""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        centre = self.lifted(viewport).center
        side = round(self.rect.width * (1.2 if self.selected else 0.92))
        draw_centred(
            surface, shapes.disc(side, YELLOW if self.selected else PAPER, viewport), centre
        )
        draw_centred(surface, emblem(self.icon, round(side * 0.74), viewport), centre)


class HowToPlay(PagedScreen):
    fixed_page = True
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
        rect = self.viewport.rect
        page = PAGES[self.paginate(len(PAGES), 1)[0]]
        yield from self.header(words.HEADINGS[page.topic], page.icon)
        yield NoticeBoard(rect(40, 100, 1200, 432), mix(TINTS[page.narrator], PAPER, 0.5))
        yield from self._keys() if page.topic == "keys" else self._illustration()
        yield Figure(rect(124, 514, 120, 198), page.narrator, hop=self.turned.tween(HOP))
        yield SpeechBubble(rect(280, 536, 730, 106), self.viewport.point(250, 586))
        yield Label(rect(302, 542, 606, 94), self._line, 26)
        again = rect(920, 554, 72, 70)
        yield Button(
            again, words.AGAIN, "icons/voice", self._tell, id="again", icon_only=True, fill=YELLOW
        )
        yield from self._tabs()
        yield from self._turners()

    def _illustration(self) -> Iterator[Widget]:
        page, flights = PAGES[self.page], 0
        for index, piece in enumerate(page.pieces):
            if piece.origin:
                progress = self.turned.tween(_FLIGHT, _POP + _POPPING + _FLIGHT * flights)
                flights += 1
            else:
                progress = self.turned.tween(_POP, _POPPING * index / len(page.pieces))
            (x, y), side = piece.at, piece.width
            yield _Shown(self.viewport.rect(x - side / 2, y - 1, side, 2), piece, progress)
        for arrow in page.arrows:
            area = self.viewport.rect(*_arrow_bounds(arrow))
            yield Drawing(area, partial(self._draw_arrow, arrow, area))

    def _draw_arrow(self, arrow: Arrow, area: pygame.Rect, surface: pygame.Surface) -> None:
        surface.blit(_arrow_picture(arrow, self.viewport), area)

    def _keys(self) -> Iterator[Widget]:
        area = self.viewport.rect(96, 156, 1096, 324)
        return key_list(area, self.viewport, self.services.input.bindings)

    def _tabs(self) -> Iterator[Widget]:
        places = columns(self.viewport.rect(262, 652, 766, 56), len(PAGES), self.viewport.px(2))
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

    def _turners(self) -> Iterator[Widget]:
        rect = self.viewport.rect
        if self.page:
            turn = partial(self.turn_to, self.page - 1)
            place = rect(20, 590, 96, 100)
            yield Button(
                place,
                pager.PREVIOUS,
                "icons/back",
                turn,
                id="previous-page",
                icon_only=True,
                repeatable=True,
            )
        forward = partial(Button, rect(1036, 550, 204, 146), default=True, fill=GRASS, size=30)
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


def _arrow_bounds(arrow: Arrow) -> tuple[float, float, float, float]:
    (x, y), (to_x, to_y) = arrow.start, arrow.end
    heights = y, to_y, (y + to_y) / 2 + arrow.bend
    bounds = pygame.FRect(min(x, to_x), min(heights), abs(to_x - x), max(heights) - min(heights))
    bounds.inflate_ip(2 * _ARROW_MARGIN, 2 * _ARROW_MARGIN)
    return bounds.x, bounds.y, bounds.width, bounds.height


@cached
def _arrow_picture(arrow: Arrow, viewport: Viewport) -> pygame.Surface:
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
    placed = f'<g transform="translate({-left} {-top})" fill="none">{strokes}</g>'
    return sketch((viewport.px(width), viewport.px(height)), viewport, placed)
