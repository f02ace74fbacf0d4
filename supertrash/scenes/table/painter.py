"""Draws a board."""

from collections.abc import Callable, Sequence

import pygame

from supertrash.model.places import Place
from supertrash.model.seats import Seat
from supertrash.scenes.scenery.grounds import paint_ground
from supertrash.scenes.table import effect_art, hub, mats
from supertrash.scenes.table.board import Board
from supertrash.scenes.table.places import HAND, Spot, Zone
from supertrash.scenes.table.sprites import CardSprite
from supertrash.scenes.widgets.cast import figure
from supertrash.stage import cache, shapes
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.easing import between, overshoot
from supertrash.stage.theme import SKY, TEAL

Touch = Callable[[Spot, CardSprite], CardSprite]
"""Lifts, wiggles or drags a resting card for a moment."""

_ENTRANCE = 0.28


class Painter:
    """Made anew for each window size."""

    def __init__(self, board: Board, seats: Sequence[Seat]) -> None:
        self._board, self.seats = board, seats
        layout, viewport = board.layout, board.viewport
        cache.reset(viewport.size)  # The table needs the room that the menus' pictures had.
        self._ground = pygame.Surface(viewport.size).convert()
        if viewport.look.high_contrast:
            self._ground.fill(viewport.colour(TEAL))
            self._ground.blit(shapes.slab(layout.hub.size, SKY, viewport), layout.hub)
        else:
            paint_ground(self._ground, Place.YARD)
        for index, faces in enumerate(board.view.tableaux):
            mats.draw_mat(self._ground, layout, viewport, index, len(faces))
        self._lit_mats = [
            mats.lit_mat(layout, viewport, seat.animal, len(faces))
            for seat, faces in zip(seats, board.view.tableaux, strict=True)
        ]
        self._coming = [picture.ahead(*request) for request in effect_art.requests(layout)]

    @property
    def _entrance(self) -> float:
        """The size of whoever has just been announced, who springs up."""
        board = self._board
        if board.viewport.look.reduced_motion or not board.busy:
            return 1
        return overshoot(between(board.clock - board.announced_at, 0, _ENTRANCE))

    def draw_scenery(self, surface: pygame.Surface) -> None:
        board = self._board
        layout, viewport, view = board.layout, board.viewport, board.view
        mover = self.seats[view.to_move]
        surface.blit(self._ground)
        draw_centred(surface, self._lit_mats[view.to_move], layout.mats[view.to_move].center)
        for index, (seat, faces) in enumerate(zip(self.seats, view.tableaux, strict=True)):
            mood = board.mood(index)
            mats.draw_plate(surface, layout, viewport, index, seat, mood, faces, view.mode)
        hub.draw_deck(surface, layout, viewport, view.draw_count)
        hub.draw_bin(surface, layout, board.fan.value)
        standing = figure(mover.animal, board.mood(view.to_move), hub.mover_size(layout)[0])
        size = self._entrance * (1 - between(board.fan.value, 0.2, 0.7))
        hub.draw_mover(surface, layout, standing, size, board.holding.value)

    def draw_cards(self, surface: pygame.Surface, touch: Touch) -> None:
        """The cards at rest, apart from the held one, and what lies on them."""
        board = self._board
        layout, viewport = board.layout, board.viewport
        for spot, sprite in board.sprites.items():
            if spot != HAND:
                touch(spot, sprite).draw(surface, layout.held.width)
        for spot, sprite in board.sprites.items():
            if spot.zone is Zone.SLOT and sprite.pose.angle:
                mats.draw_slot_number(surface, viewport, layout.rect(spot), spot.number)
        for mark in board.memory.marks:
            mats.draw_mark(surface, layout, viewport, mark, self.seats)
        if board.smoke.value:
            hub.draw_smoke(surface, layout, board.smoked_seat, board.smoke.value)

    def draw_action(self, surface: pygame.Surface, touch: Touch, shout_lift: float = 0) -> None:
        """Everything above the table: the held card, cards in flight and effects."""
        board = self._board
        if HAND in board.sprites:
            touch(HAND, board.sprites[HAND]).draw(surface, board.layout.held.width)
        if board.view.complete:
            area = board.layout.shout
            centre = area.centerx, area.centery - shout_lift * board.viewport.px(5)
            draw_centred(surface, hub.shout_picture(board.layout), centre, scale=self._entrance)
        props = board.props()
        for prop, time in props:
            if prop.behind:
                prop.draw(surface, time)
        for sprite in board.travelling():
            sprite.draw(surface, board.layout.held.width)
        for prop, time in props:
            if not prop.behind:
                prop.draw(surface, time)
