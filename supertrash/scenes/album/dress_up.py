"""The current child chooses what to wear, their card backs and their table."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import pygame

from supertrash.model.backs import Back
from supertrash.model.costume import Glasses, Hat, Neckwear
from supertrash.model.places import Place
from supertrash.model.seats import Seat
from supertrash.play.album import PRIZES, Prize, choosing, has_chosen, owns
from supertrash.play.progress import current_child, dress
from supertrash.scenes.album.prize_button import PrizeButton, prize_button
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.troupe import Actor, TroupeScreen, standing_in
from supertrash.scenes.scenery.cloths import cloth
from supertrash.scenes.scenery.grounds import paint_ground
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.cardart import ASPECT, CardStyle, card_picture
from supertrash.scenes.widgets.notice_board import FRAME, NoticeBoard
from supertrash.scenes.widgets.reward_art import deed_line, prize_art
from supertrash.scenes.widgets.screen import Scenery
from supertrash.stage.animation import AT_REST, NEVER
from supertrash.stage.art import draw_centred
from supertrash.stage.cache import cached
from supertrash.stage.geometry import Size, from_middle
from supertrash.stage.layout import FILL, Share
from supertrash.stage.theme import SKY, WHITE, Viewport, mix
from supertrash.stage.widgets import Drawing, Widget, grouped
from supertrash.words import Text
from supertrash.words import album as words


class Shelf(NamedTuple):
    label: Text
    prizes: tuple[Prize, ...]


def _to_earn(kind: type[Prize]) -> tuple[Prize, ...]:
    return tuple(prize for prize in PRIZES if isinstance(prize, kind))


SHELVES = (
    Shelf(words.HATS, _to_earn(Hat)),
    Shelf(words.GLASSES, _to_earn(Glasses)),
    Shelf(words.NECKWEAR, _to_earn(Neckwear)),
    Shelf(words.BACKS, (Back.PAW, *_to_earn(Back))),
    Shelf(words.TABLES, tuple(Place)),
)
_TAB, _WIDEST_PRIZE, _CLOTH = 104, 200, 170
_CARDS_ON_SHOW = 3
_SPRING, _PEEK = 0.35, 2.2


class DressUp(TroupeScreen):
    """Shows each choice at once: on the animal, or as the backdrop if it is a table."""

    name = words.DRESS_UP

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._child = current_child(services.store)
        self._progress = services.store.progress(self._child.player)
        self._shelf = SHELVES[0]
        self._pressed: Prize | None = None
        self._pressed_at = NEVER

    @property
    def scenery(self) -> Scenery:
        return Scenery(paint_ground, (self._child.place,))

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        yield from self.header(self.name, "icons/album")
        model, wardrobe = layout.split(self.body, Share(1), Share(1.9))
        if layout.upright:
            figure, mat = layout.columns(model, FILL, Share(1.3))
        else:
            figure, mat = layout.rows(model, FILL, _CLOTH, gap=0)
        yield Drawing(mat, partial(self._paint_cloth, layout.box(mat, 380, _CLOTH)))
        body = standing_in(
            layout.inset(figure, 40, 0).move_to(height=figure.height * 0.9, bottom=figure.bottom)
        )
        yield Actor(body, costume_of(self._child), self.troupe.act("child", 0))
        tabs, board = layout.rows(wardrobe, _TAB, FILL, gap=6)
        yield from grouped(self.name, self._tabs(layout.inset(tabs, FRAME / 2, 0)))
        yield NoticeBoard(board)
        yield from grouped(self._shelf.label, self._prizes(layout.inset(board, FRAME + 4)))

    def _tabs(self, area: pygame.Rect) -> Iterator[Widget]:
        for index, (place, shelf) in enumerate(
            zip(self.layout.grid(area, len(SHELVES)), SHELVES, strict=True)
        ):
            yield PrizeButton(
                place,
                shelf.label,
                prize_art(shelf.prizes[0]),
                partial(self._open, shelf),
                shelf.prizes[0],
                id=("shelf", index),
                fill=mix(SKY, WHITE, 0.4),
                icon_only=True,
                selected=shelf is self._shelf,
                default=shelf is self._shelf,
            )

    def _prizes(self, area: pygame.Rect) -> Iterator[Widget]:
        prizes = self._shelf.prizes
        places = self.layout.tiles(area, len(prizes), widest=_WIDEST_PRIZE, gap=14)
        for place, prize in zip(places, prizes, strict=True):
            is_owned = self._may_choose(prize)
            seconds = _SPRING if is_owned else _PEEK
            moment = self._pressed_at.tween(seconds) if prize is self._pressed else AT_REST
            press = partial(self._press, prize)
            yield prize_button(place, prize, self._child, press, moment, is_owned=is_owned)

    def _may_choose(self, prize: Prize) -> bool:
        """Whatever is on can always be taken off."""
        return owns(self._progress, prize) or has_chosen(self._child, prize)

    def _open(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.audio.say(shelf.label)
        self.refresh()

    def _press(self, prize: Prize) -> None:
        self._pressed, self._pressed_at = prize, self.timeline.cue()
        if self._may_choose(prize):
            if isinstance(prize, Place):
                self.services.renderer.dissolve()
            self._child = choosing(self._child, prize)
            dress(self.services.store, self._child)
            self.troupe.react("child", partial(acting.cheering, chain=4))
            self.audio.play(f"{self._child.animal}-cheer")
        else:
            self.audio.say(deed_line(PRIZES[prize]))
        self.refresh()

    def _paint_cloth(self, area: pygame.Rect, surface: pygame.Surface) -> None:
        surface.blit(_laid_cloth(area.size, self._child, self.viewport), area)


@cached
def _laid_cloth(size: Size, seat: Seat, viewport: Viewport) -> pygame.Surface:
    laid = cloth(size, costume_of(seat).tint, seat.place, line=viewport.line, lit=True)
    width = round(min(size[1] * 0.7 / ASPECT, size[0] / (_CARDS_ON_SHOW + 1)))
    for index in range(_CARDS_ON_SHOW):
        card = card_picture(
            None, width, None if index % 2 else index + 1, CardStyle(back=seat.back)
        )
        across = size[0] / 2 + 1.15 * width * from_middle(index, _CARDS_ON_SHOW)
        draw_centred(laid, card, (across, size[1] / 2))
    return laid
