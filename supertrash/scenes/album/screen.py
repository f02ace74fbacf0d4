"""The current child's album: pages of stickers, then one of awards."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from supertrash.model.awards import AWARD_ICONS
from supertrash.model.costume import Hat
from supertrash.model.progress import Progress
from supertrash.play.album import GOALS as STICKERS
from supertrash.play.album import Reward
from supertrash.play.progress import current_child
from supertrash.scenes import routes
from supertrash.scenes.album.book import Book
from supertrash.scenes.album.places import AwardPlace, StickerPlace
from supertrash.scenes.cast import drawing
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.pose import Mood
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.animals import HOP, Standing
from supertrash.scenes.widgets.child_button import child_button
from supertrash.scenes.widgets.pager import PAGER, PagedScreen
from supertrash.scenes.widgets.reward_art import deed_line
from supertrash.scenes.widgets.rewards import present_new
from supertrash.stage.animation import AT_REST, NEVER, Tween
from supertrash.stage.controls import Button
from supertrash.stage.geometry import square
from supertrash.stage.layout import FILL, GAP, HEADER
from supertrash.stage.theme import GRASS, PAPER, PINK, SKY, WHITE, YELLOW, mix
from supertrash.stage.widgets import Widget, grouped
from supertrash.words import Text, awards, headings, names
from supertrash.words import album as words

_EACH_LEAF = 6
_SPREADS = math.ceil(len(STICKERS) / (2 * _EACH_LEAF))
_TINTS = [mix(each, WHITE, 0.72) for each in (YELLOW, GRASS, SKY, PINK)]
_TILTS = -5, 4, -3, 6, -6, 3, 5
_SIDE, _DRESS_UP, _FOOT = 190, 150, 190
_PEEK = 2.2


class Album(PagedScreen):
    name = headings.ALBUM

    def __init__(self, services: Services, new: tuple[str, ...]) -> None:
        super().__init__(services)
        self._pressed: object = None
        self._pressed_at = NEVER
        self._child = current_child(services.store)
        self._progress = Progress()

    def come_to_top(self, *, show_focus: bool) -> None:
        self._child = current_child(self.services.store)
        self._progress = self.services.store.progress(self._child.player)
        super().come_to_top(show_focus=show_focus)

    def shown(self) -> None:
        present_new(self.services, [self._child.player])

    def build(self) -> Iterator[Widget]:
        layout, corner = self.layout, PAGER + HEADER + 2 * GAP
        self.paginate(_SPREADS + 1, 1)
        yield from self.header(self.name, "icons/album", HEADER if layout.upright else corner)
        yield child_button(self.services, self.header_corner(HEADER))
        if layout.upright:
            open_book, foot = layout.rows(self.body, FILL, _FOOT)
            figure, dress, _, pager = layout.columns(foot, _DRESS_UP, _SIDE, FILL, PAGER)
            dress, pager = layout.box(dress, height=_DRESS_UP), layout.box(pager, height=HEADER)
        else:
            side, open_book = layout.columns(self.body, _SIDE, FILL)
            figure, dress = layout.rows(side, FILL, _DRESS_UP)
            pager = layout.box(self.header_corner(corner), PAGER, at="midleft")
        is_plain = self.viewport.look.high_contrast
        book = Book(open_book, PAPER if is_plain else _TINTS[self.page % len(_TINTS)])
        yield book
        leaves = [layout.inset(leaf, 26, 22) for leaf in book.leaves(self.viewport)]
        yield from grouped(
            self.name, self._stickers(leaves) if self.page < _SPREADS else self._awards(leaves)
        )
        yield Standing(
            figure, costume_of(self._child), Mood.DELIGHTED, hop=self.turned.tween(HOP, 0.5)
        )
        enter = partial(self.router.push, routes.DressUp())
        hat = drawing.icon(Hat.PARTY_HAT)
        yield Button(dress, words.DRESS_UP, hat, enter, id="dress-up", fill=PINK, default=True)
        yield from self.page_buttons(pager)

    def _stickers(self, leaves: Sequence[pygame.Rect]) -> Iterator[Widget]:
        places = [each for leaf in leaves for each in self._spread_over(leaf)]
        stickers = STICKERS[self.page * len(places) :]
        for index, (place, reward) in enumerate(zip(places, stickers, strict=False)):
            yield StickerPlace(
                place,
                _label(reward),
                partial(
                    self._press, reward.id, reward.is_earned(self._progress), deed_line(reward)
                ),
                reward,
                self._progress,
                _TILTS[index % len(_TILTS)],
                id=("sticker", reward.id),
                says=deed_line(reward),
                arrival=self._arrival(index),
                pressed=self._reaction(reward.id),
            )

    def _spread_over(self, leaf: pygame.Rect) -> list[pygame.Rect]:
        """Squares for a leaf's stickers, every other one a little higher if there is room."""
        across = 3 if leaf.width > leaf.height * 0.9 else 2
        cells = self.layout.grid(leaf, across, _EACH_LEAF // across, gap=GAP / 2)
        side = round(min(cells[0].width, cells[0].height * 0.9))
        sway = (cells[0].height - side) / 5
        return [
            square(side, (cell.centerx, cell.centery + sway * (1 if index % across % 2 else -1)))
            for index, cell in enumerate(cells)
        ]

    def _awards(self, leaves: Sequence[pygame.Rect]) -> Iterator[Widget]:
        half = math.ceil(len(AWARD_ICONS) / 2)
        places = [each for leaf in leaves for each in self.layout.tiles(leaf, half, 0.85, gap=8)]
        for index, (place, (kind, icon)) in enumerate(
            zip(places, AWARD_ICONS.items(), strict=False)
        ):
            title, count = (
                awards.GOOD.get(kind, awards.KIND_TITLES[0]),
                self._progress.awards.get(kind, 0),
            )
            lines = (title,) if count else (title, words.GET_AWARD)
            yield AwardPlace(
                place,
                title,
                partial(self._press, kind, count > 0, *lines),
                icon,
                count,
                id=("award", kind),
                arrival=self._arrival(index),
                pressed=self._reaction(kind),
            )

    def _arrival(self, index: int) -> Tween:
        """Stickers pop up one after another, so that no frame has to rasterise many."""
        return self.turned.tween(0.25, 0.035 * index)

    def _reaction(self, name: str) -> Tween:
        return self._pressed_at.tween(_PEEK) if name == self._pressed else AT_REST

    def _press(self, name: str, is_earned: bool, line: Text, more: Text = "") -> None:
        self._pressed, self._pressed_at = name, self.timeline.cue()
        self.audio.play("sticker" if is_earned else "hint")
        self.audio.say(line)
        if more:
            self.audio.say_next(more)
        self.refresh()


def _label(reward: Reward) -> Text:
    """An action card's sticker takes the card's name, which its spoken line leaves out."""
    return names.CARDS.get(reward.id.removeprefix("use-"), deed_line(reward))
