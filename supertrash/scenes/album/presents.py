"""Presents newly earned stickers, a person at a time. Their prizes can be tried on at once."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.play.album import REWARDS, Prize, choosing
from supertrash.play.progress import dress, seat_of
from supertrash.scenes import routes
from supertrash.scenes.album.prize_button import prize_button
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.pose import STILLS, Mood
from supertrash.scenes.cast.troupe import Actor, TroupeScreen, standing_in
from supertrash.scenes.scenery.party import paint_stage
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.notice_board import FRAME, NoticeBoard
from supertrash.scenes.widgets.read_aloud import ReadAloud
from supertrash.scenes.widgets.reward_art import deed_art, deed_line
from supertrash.scenes.widgets.ribbon import Ribbon
from supertrash.scenes.widgets.screen import Scenery
from supertrash.scenes.widgets.sparkles import draw_sparkles
from supertrash.stage.animation import Tween
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.easing import between, overshoot, wobble
from supertrash.stage.layout import FILL, FOOTER, SMALL_GAP, WIDE_BUTTON, Share
from supertrash.stage.theme import CREAM, PLUM, SAND, Viewport
from supertrash.stage.widgets import Label, Widget, grouped
from supertrash.words import album as words

_RIBBON = 760, 88
_LARGEST_STICKER, _LARGEST_PRIZE = 300, 130
_PRIZES_IN_A_ROW = 7
_LANDING, _ALL_LANDED = 0.7, 2.0


class Presents(TroupeScreen):
    name = words.NEW_THINGS

    def __init__(self, services: Services, gifts: Sequence[routes.Gift]) -> None:
        super().__init__(services)
        self._later = gifts[1:]
        self._seat = seat_of(services.store, gifts[0].who)
        self._rewards = [REWARDS[name] for name in gifts[0].rewards]
        self._pace = min(0.35, _ALL_LANDED / len(self._rewards))
        self._heard = 0
        self.troupe.react("child", partial(acting.cheering, chain=7), delay=0.3)

    @property
    def scenery(self) -> Scenery:
        return Scenery(paint_stage)

    def shown(self) -> None:
        self.audio.say(words.NEW_THINGS)

    def back(self) -> None:
        if self._later:
            self.router.replace(routes.Presents(self._later))
        else:
            self.router.pop()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._heard < len(self._rewards) and self.opened.elapsed >= self._heard * self._pace:
            self.audio.play("sticker")
            self._heard += len(self._rewards) if self.timeline.reduced_motion else 1

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        top, middle, foot = layout.rows(layout.page, _RIBBON[1], FILL, FOOTER, gap=SMALL_GAP)
        figure, board = layout.split(layout.box(middle, 1200), Share(1), Share(2.6), gap=0)
        ribbon = Ribbon(layout.box(top, *_RIBBON), PLUM)
        yield NoticeBoard(board, SAND)
        yield ribbon
        yield Label(ribbon.writing_area(self.viewport), self.name, 44, colour=CREAM, heavy=True)
        act = self.troupe.act("child", 0, STILLS[Mood.DELIGHTED])
        yield Actor(standing_in(layout.inset(figure, 30, 0)), costume_of(self._seat), act)
        yield from grouped(self.name, self._things(layout.inset(board, FRAME)))
        yield self.ok_button(layout.box(foot, WIDE_BUTTON))

    def _things(self, area: pygame.Rect) -> Iterator[Widget]:
        layout, rewards = self.layout, self._rewards
        prizes = [reward.prize for reward in rewards if reward.prize]
        shelf = area
        if prizes:
            height = _LARGEST_PRIZE * (1 if len(prizes) <= _PRIZES_IN_A_ROW else 1.6)
            area, shelf = layout.rows(area, FILL, height)
        places = layout.tiles(area, len(rewards), widest=_LARGEST_STICKER, gap=0)
        for index, (place, reward) in enumerate(zip(places, rewards, strict=True)):
            yield _Landing(place, deed_art(reward), self.opened.tween(_LANDING, index * self._pace))
            yield ReadAloud(
                place,
                deed_line(reward),
                self.audio,
                id=("sticker", reward.id),
                note=deed_line(reward),
            )
        places = layout.tiles(shelf, len(prizes), widest=_LARGEST_PRIZE, gap=SMALL_GAP)
        arrival = self.opened.tween(0.4, len(rewards) * self._pace)
        for place, prize in zip(places, prizes, strict=True):
            yield prize_button(place, prize, self._seat, partial(self._try, prize), arrival)

    def _try(self, prize: Prize) -> None:
        self._seat = choosing(self._seat, prize)
        dress(self.services.store, self._seat)
        self.troupe.react("child", partial(acting.cheering, chain=4))
        self.audio.play(f"{self._seat.animal}-cheer")
        self.refresh()


@dataclass(eq=False)
class _Landing(Widget):
    art: str
    landing: Tween

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        t = self.landing.value
        image, grown = picture(self.art, self.rect.size), overshoot(between(t, 0, 0.5))
        draw_sparkles(surface, self.rect, t)
        draw_centred(surface, image, self.rect.center, scale=grown, angle=16 * wobble(t, 2))
