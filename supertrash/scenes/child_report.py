"""For grown-ups: a page for each child, which states only what was recorded."""

from collections.abc import Iterator
from functools import partial

import pygame

from supertrash.game.cards import NUMBERS
from supertrash.model.deeds import Deed
from supertrash.model.progress import Progress
from supertrash.play.album import REWARDS, STICKERS
from supertrash.play.naming import seat_name
from supertrash.play.progress import seat_of
from supertrash.play.puzzles.puzzle import GRADES
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.animals import Portrait
from supertrash.scenes.widgets.cardart import ASPECT, card_picture, style_for
from supertrash.scenes.widgets.meter import draw_meter
from supertrash.scenes.widgets.notice_board import FRAME, Heading, NoticeBoard
from supertrash.scenes.widgets.pager import PAGER, PagedScreen
from supertrash.stage.art import draw_centred
from supertrash.stage.layout import FILL, LINE, SMALL_GAP, Share
from supertrash.stage.theme import PAPER
from supertrash.stage.widgets import Drawing, Label, Picture, Widget, grouped
from supertrash.words import Text, seating
from supertrash.words import family as words

_CARDS = {card.number: card for card in NUMBERS if card.colour == NUMBERS[0].colour}
_NAME_ROW, _METER = 76, 16


class ChildReport(PagedScreen):
    name = words.PROGRESS

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        store = services.store
        self._children = [player.seat for player in store.players()]
        if not self._children or store.progress(None) != Progress():
            self._children.append(seat_of(store, None))

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        body, tools = yield from self.frame(self.name, "icons/players", PAGER)
        child = self._children[self.paginate(len(self._children), 1)[0]]
        progress = self.services.store.progress(child.player)
        yield NoticeBoard(body, PAPER)
        left, right = layout.split(layout.inset(body, FRAME + 4), Share(1), Share(1.7), gap=36)
        who, totals = layout.rows(left, _NAME_ROW, FILL, gap=SMALL_GAP)
        head, name = layout.columns(who, _NAME_ROW, FILL)
        yield Portrait(head, costume_of(child))
        yield Label(
            name, seat_name(child) if child.player else seating.GUEST, 38, heavy=True, align="left"
        )
        yield from self._totals(totals, progress)
        puzzles, numbers, note = layout.rows(right, 116, FILL, LINE + 8, gap=SMALL_GAP)
        yield from grouped(words.PUZZLES, self._puzzles(puzzles, progress))
        yield from grouped(words.NUMBERS, self._numbers(numbers, progress))
        line = words.STILL_COUNTING if progress.uncounted else words.HOW_COUNTED
        yield Label(note, line, 18, align="left")
        yield from self.page_buttons(tools)

    def _totals(self, area: pygame.Rect, progress: Progress) -> Iterator[Widget]:
        def towards(name: str) -> Text:
            reward = REWARDS[name]
            return words.SO_MANY_OF.format(some=reward.count(progress), all=reward.needed)

        stickers = sum(sticker.is_earned(progress) for sticker in STICKERS)
        lines: list[tuple[str, Text, Text]] = [
            ("cards", words.GAMES, str(progress.deeds.get(Deed.GAME, 0))),
            ("trophy", words.WINS, str(progress.deeds.get(Deed.WIN, 0))),
            ("learn", words.LESSONS, towards("all-lessons")),
            ("journey", words.STOPS, towards("journey-done")),
            ("album", words.STICKERS, words.SO_MANY_OF.format(some=stickers, all=len(STICKERS))),
        ]
        layout = self.layout
        rows = layout.grid(area, 1, len(lines), gap=4)
        for row, (icon, label, value) in zip(rows, lines, strict=True):
            picture, name, number = layout.columns(row, LINE, FILL, 130, gap=SMALL_GAP)
            yield Picture(picture, f"icons/{icon}")
            yield Label(name, label, 24, align="left")
            yield Label(number, value, 26, heavy=True, align="right")

    def _puzzles(self, area: pygame.Rect, progress: Progress) -> Iterator[Widget]:
        layout = self.layout
        heading, row = layout.rows(area, LINE, FILL, gap=2)
        yield Heading(heading, words.PUZZLES, "icons/puzzles")
        for grade, cell in zip(GRADES, layout.grid(row, len(GRADES)), strict=True):
            stars, count = layout.rows(cell, 26, FILL, gap=0)
            for star in layout.columns(stars, *[24] * grade, gap=0):
                yield Picture(star, "icons/star")
            yield Label(count, str(progress.solved(grade)), 28, heavy=True)

    def _numbers(self, area: pygame.Rect, progress: Progress) -> Iterator[Widget]:
        layout = self.layout
        heading, rest = layout.rows(area, LINE, FILL, gap=SMALL_GAP)
        yield Heading(heading, words.NUMBERS, "icons/tick")
        for number, cell in zip(
            _CARDS, layout.grid(rest, len(_CARDS) // 2, 2, gap=12), strict=True
        ):
            found = progress.found.get(number, 0)
            tries = found + progress.missed.get(number, 0)
            card, meter, count = layout.rows(cell, FILL, _METER, 30, gap=3)
            yield Drawing(
                cell, partial(self._paint, number, card, meter, found / tries if tries else None)
            )
            line = words.SO_MANY_OF.format(some=found, all=tries) if tries else words.NO_TRIES
            yield Label(count, line, 20, heavy=bool(tries))

    def _paint(
        self,
        number: int,
        area: pygame.Rect,
        meter: pygame.Rect,
        share: float | None,
        surface: pygame.Surface,
    ) -> None:
        width = min(area.width, int(area.height / ASPECT))
        card = card_picture(_CARDS[number], width, None, style_for(self.viewport.look))
        draw_centred(surface, card, area.center)
        if share is not None:
            draw_meter(surface, meter.scale_by(0.8, 1), share, self.viewport)
