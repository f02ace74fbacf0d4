"""What a game, a lesson and a replay share: a board on the screen, kept up to date."""

from collections.abc import Sequence

import pygame

from supertrash.game.view import View
from supertrash.model.seats import Seat
from supertrash.model.settings import Speed
from supertrash.scenes.services import Services
from supertrash.scenes.table.board import INSTANT, Board
from supertrash.scenes.table.layout import Layout
from supertrash.scenes.table.painter import Painter
from supertrash.scenes.table.places import Spot
from supertrash.scenes.table.sprites import CardSprite
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage import cache
from supertrash.stage.theme import Viewport

SPEEDS = {Speed.SLOW: 0.6, Speed.NORMAL: 1.0, Speed.FAST: 2.0, Speed.INSTANT: INSTANT}


class TableScreen(Screen):
    def __init__(self, services: Services, view: View) -> None:
        super().__init__(services)
        self.board = Board(view, services.renderer.viewport, services.audio)
        self._built_revision = -1
        self._painter: Painter | None = None

    @property
    def seats(self) -> Sequence[Seat]:
        raise NotImplementedError

    @property
    def layout(self) -> Layout:  # type: ignore[override]
        return self.board.layout

    def lay_out(self, viewport: Viewport) -> None:
        self.board.lay_out(viewport)
        self._painter = None
        super().lay_out(viewport)

    @property
    def painter(self) -> Painter:
        if self._painter is None:
            self._painter = Painter(self.board, self.seats)
        return self._painter

    def close(self) -> None:
        self._painter = None
        cache.reset(self.viewport.size)

    def refresh(self) -> None:
        self._built_revision = self.board.revision
        super().refresh()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.board.is_moving:
            self.redraw()
        self.board.update(dt)
        self.advance(dt)
        if self.board.revision != self._built_revision:
            self.refresh()

    def advance(self, dt: float) -> None:
        """Lets the game go on, once the board has had its share of `dt`."""

    def touch(self, spot: Spot, sprite: CardSprite) -> CardSprite:
        """How a resting card looks just now."""
        return sprite

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        self.painter.seats = self.seats
        self.painter.draw_scenery(surface)
        self.painter.draw_cards(surface, self.touch)

    def draw_action(self, surface: pygame.Surface, shout_lift: float = 0) -> None:
        self.painter.draw_action(surface, self.touch, shout_lift)
