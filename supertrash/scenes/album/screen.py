"""A player's album. A press on a sticker that has a prize puts it on or takes it off."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from supertrash.model.progress import Who
from supertrash.model.seats import JourneyPlace, Seat
from supertrash.play.album import Sticker, choosing, has_chosen, in_album, take_new
from supertrash.play.progress import current_child, dress, seat_of
from supertrash.scenes import routes
from supertrash.scenes.album.book import Book, StickerPlace
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.scenery.table import cloth, paint_ground
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.animals import HOP, Portrait, StandingAnimal, child_button
from supertrash.scenes.widgets.cards import ASPECT, CardStyle, card_picture
from supertrash.scenes.widgets.screen import PAGER, PagedScreen, Scenery
from supertrash.stage.draw import (
    GRASS,
    PAPER,
    PINK,
    SKY,
    WHITE,
    YELLOW,
    Size,
    Viewport,
    cached,
    draw_centred,
    from_middle,
    mix,
)
from supertrash.stage.tween import AT_REST, NEVER
from supertrash.stage.ui import FILL, GAP, HEADER, Drawing, Hotspot, Widget, grouped
from supertrash.words import Text, menus, results
from supertrash.words import journey as words

_EACH_LEAF = 6
_EACH_PAGE = 2 * _EACH_LEAF
_TINTS = [mix(each, WHITE, 0.72) for each in (YELLOW, GRASS, SKY, PINK)]
_TILTS = -5, 4, -3, 6, -6, 3, 5
_SIDE, _CLOTH, _FOOT = 220, 130, 210
_CARDS_ON_SHOW = 2
_PLACE_ASPECT = 1.26
_PEEK = 2.2


class AlbumScreen(PagedScreen):
    name = menus.ALBUM

    def __init__(self, services: Services, new: tuple[tuple[Who, tuple[str, ...]], ...]) -> None:
        super().__init__(services)
        self._new = new
        self._read_progress()
        self._stirred: Sequence[str] = ()
        """The ids of the stickers that were just pressed or are new, since `_stirred_at`."""
        self._stirred_at = self._dressed_at = NEVER

    @property
    def scenery(self) -> Scenery:
        return Scenery(paint_ground, (self._child.place,))

    def _read_progress(self) -> None:
        store = self.services.store
        self._child = seat_of(store, self._new[0][0]) if self._new else current_child(store)
        self._progress = store.progress(self._child.player)

    def come_to_top(self, *, show_focus: bool) -> None:
        """Turns to the first new sticker, if there is one. The child may have changed."""
        self._read_progress()
        new = take_new(self.services.store, self._child.player)
        new += self._new[0][1] if self._new else ()
        ids = [sticker.id for sticker in in_album(self._progress)]
        if new:
            self.page = min(map(ids.index, new)) // _EACH_PAGE
            self._stirred, self._stirred_at = new, self.timeline.cue().later(0.6)
        super().come_to_top(show_focus=show_focus)

    def build(self) -> Iterator[Widget]:
        layout, corner = self.layout, PAGER + HEADER + 2 * GAP
        stickers = in_album(self._progress)
        on_page = [stickers[index] for index in self.paginate(len(stickers), _EACH_PAGE)]
        yield from self.header(self.name, "icons/album", HEADER if layout.upright else corner)
        yield from self._other_albums(self.header_corner(HEADER))
        if layout.upright:
            open_book, foot = layout.rows(self.body, FILL, _FOOT)
            figure, mat, _, pager = layout.columns(foot, _FOOT * 0.8, _SIDE, FILL, PAGER)
            pager = layout.box(pager, height=HEADER)
        else:
            side, open_book = layout.columns(self.body, _SIDE, FILL)
            figure, mat = layout.rows(side, FILL, _CLOTH, gap=0)
            pager = layout.box(self.header_corner(corner), PAGER, at="midleft")
        is_plain = self.viewport.look.high_contrast
        book = Book(open_book, PAPER if is_plain else _TINTS[self.page % len(_TINTS)])
        yield book
        leaves = [layout.inset(leaf, 26, 22) for leaf in book.leaves(self.viewport)]
        places = [each for leaf in leaves for each in self._spread_over(leaf)]
        yield from grouped(self.name, map(self._place, range(_EACH_PAGE), places, on_page))
        mat = layout.box(mat, height=_CLOTH)
        yield Drawing(mat, partial(self._paint_cloth, mat))
        hop = self._dressed_at.tween(HOP)
        yield StandingAnimal(figure, costume_of(self._child), Mood.DELIGHTED, hop=hop)
        yield from self.page_buttons(pager)

    def _other_albums(self, corner: pygame.Rect) -> Iterator[Widget]:
        """The button that switches to another player's album."""
        if not self._new:
            yield child_button(self.services, corner)
        elif len(self._new) > 1:
            turn = routes.Album((*self._new[1:], self._new[0]))
            costume = costume_of(seat_of(self.services.store, self._new[1][0]))
            yield Hotspot(corner, menus.NEXT, partial(self.router.replace, turn), id="next-album")
            yield Portrait(corner, costume, Mood.DELIGHTED)

    def _spread_over(self, leaf: pygame.Rect) -> list[pygame.Rect]:
        """Places for a leaf's stickers, every other one a little higher if there is room."""
        across = 3 if leaf.width > leaf.height * 0.9 else 2
        cells = self.layout.grid(leaf, across, _EACH_LEAF // across, gap=GAP / 2)
        width = min(cells[0].width, cells[0].height / _PLACE_ASPECT)
        place = pygame.Rect(0, 0, width, width * _PLACE_ASPECT)
        sway = (cells[0].height - place.height) / 5
        return [
            place.move_to(center=cell.center).move(0, sway if index % across % 2 else -sway)
            for index, cell in enumerate(cells)
        ]

    def _place(self, index: int, rect: pygame.Rect, sticker: Sticker) -> Widget:
        is_on = self._is_on(sticker)
        return StickerPlace(
            rect,
            _label(sticker),
            partial(self._press, sticker),
            sticker,
            self._progress,
            _TILTS[index % len(_TILTS)],
            id=("sticker", sticker.id),
            says=_line(sticker) if is_on is None else words.PUT_ON,
            detail=self._detail(sticker),
            default=not index,
            is_on=is_on,
            # They pop up one after another, so that no frame has to rasterise many.
            arrival=self.turned.tween(0.25, 0.035 * index),
            pressed=self._stirred_at.tween(_PEEK) if sticker.id in self._stirred else AT_REST,
        )

    def _is_on(self, sticker: Sticker) -> bool | None:
        """Whether its prize is in use, or None if it has no prize that can be chosen."""
        if sticker.prize and has_chosen(self._child, sticker.prize):
            return True
        return False if sticker.prize and sticker.is_earned(self._progress) else None

    def _detail(self, sticker: Sticker) -> Text:
        if not sticker.is_earned(self._progress):
            return words.NOT_YET
        if sticker.is_award:
            return words.TIMES.format(count=sticker.count(self._progress))
        return words.PRIZES[sticker.prize] if sticker.prize else words.EARNED

    def _press(self, sticker: Sticker) -> None:
        self._stirred, self._stirred_at = [sticker.id], self.timeline.cue()
        if sticker.prize and self._is_on(sticker) is not None:
            if isinstance(sticker.prize, JourneyPlace):
                self.services.renderer.dissolve()
            self._child, self._dressed_at = choosing(self._child, sticker.prize), self._stirred_at
            dress(self.services.store, self._child)
            self.audio.play(f"{self._child.animal}-cheer")
            if self._is_on(sticker):
                self.audio.say(words.LOOKS_GOOD)
        else:
            self.audio.play("sticker" if sticker.is_earned(self._progress) else "hint")
            self.audio.say(_line(sticker))
        self.refresh()

    def _paint_cloth(self, area: pygame.Rect, surface: pygame.Surface) -> None:
        surface.blit(_laid_cloth(area.size, self._child, self.viewport), area)


@cached
def _laid_cloth(size: Size, seat: Seat, viewport: Viewport) -> pygame.Surface:
    """The cloth and the card backs that `seat` has chosen."""
    laid = cloth(size, costume_of(seat).tint, seat.place, line=viewport.line, lit=True)
    card = card_picture(None, round(size[1] * 0.72 / ASPECT), None, CardStyle(back=seat.back))
    for index in range(_CARDS_ON_SHOW):
        across = size[0] / 2 + 1.15 * card.width * from_middle(index, _CARDS_ON_SHOW)
        draw_centred(laid, card, (across, size[1] / 2))
    return laid


def _line(sticker: Sticker) -> Text:
    """The spoken line for a sticker: how to earn it, or an award's title."""
    kind, _, subject = sticker.id.partition("-")
    if sticker.is_award:
        return results.GOOD.get(subject, results.KIND_TITLES[0])
    return words.DEEDS.get(sticker.id) or words.DEEDS_BY_KIND[kind]


def _label(sticker: Sticker) -> Text:
    """Stickers that share a line are named after their card or place."""
    return words.NAMES.get(sticker.id) or _line(sticker)
