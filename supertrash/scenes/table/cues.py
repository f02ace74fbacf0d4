"""The ways that the table answers and guides a person: lifts, wiggles, glows and the hand."""

import math
from collections.abc import Iterable

import pygame

from supertrash.scenes.table.animation import FLIGHT
from supertrash.scenes.table.board import Board
from supertrash.scenes.table.effect_art import prop_art
from supertrash.scenes.table.paths import slide
from supertrash.scenes.table.places import BIN, HAND, Spot
from supertrash.scenes.table.resting import is_fanned, sprite_spot
from supertrash.scenes.table.sprites import CardSprite, Pose
from supertrash.scenes.widgets.cardart import CORNER
from supertrash.stage import shapes
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.easing import between, hump, lerp, overshoot, wobble
from supertrash.stage.geometry import Point
from supertrash.stage.props import Placing, draw_pivoted
from supertrash.stage.theme import WHITE

NUDGE = 0.5
GLOW_FADE = 0.3
POINTING = 3.0
"""Seconds that the hand taps for, before it rests."""
_GLOW = "#ff7ac3"
_FINGERTIP = (60 / 160, 8 / 200)


class Cues:
    """Made anew for each decision. Times are on the board's clock."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.dragged_to: Point | None = None
        self._nudge: tuple[Spot, Point | None, float] | None = None
        self._dropped: tuple[Pose, float] | None = None
        self.glowing_since: float | None = None
        self.pointing_since: float | None = None

    def wiggle(self, spot: Spot) -> None:
        self._nudge = sprite_spot(self._board.view, spot), None, self._board.clock

    def bounce(self, towards: Point) -> None:
        """Sends the held card part of the way `towards` somewhere, and back."""
        self._nudge = HAND, towards, self._board.clock

    def let_go(self) -> None:
        """Ends a drag. If the card is still held, it flies back to the hand."""
        if dropped := self.held_pose():
            self._dropped = dropped, self._board.clock
        self.dragged_to = None

    def held_pose(self) -> Pose | None:
        """Where a drag has left the held card."""
        if self.dragged_to is None:
            return None
        return Pose(*self.dragged_to, self._board.layout.card * 1.2, height=0.6)

    def touched(self, spot: Spot, sprite: CardSprite, lift: float) -> CardSprite:
        """`sprite` as it looks just now, raised by `lift`."""
        board, pose = self._board, sprite.pose
        if spot == HAND and (dragged := self.held_pose()):
            return sprite.animated(dragged)
        if spot == HAND and self._dropped and board.clock - self._dropped[1] < FLIGHT:
            dropped, since = self._dropped
            return sprite.animated(slide(dropped, pose, (board.clock - since) / FLIGHT))
        if self._nudge and self._nudge[0] == spot and not board.viewport.look.reduced_motion:
            _, towards, since = self._nudge
            t = between(board.clock - since, 0, NUDGE)
            if t < 1 and towards:
                out = 0.55 * hump(t)
                x, y = lerp(pose.x, towards[0], out), lerp(pose.y, towards[1], out)
                return sprite.animated(pose._replace(x=x, y=y, height=hump(t)))
            if t < 1:
                return sprite.animated(pose._replace(angle=pose.angle + 9 * wobble(t, 1.5)))
        if lift > 0:
            return sprite._replace(pose=pose.moved(0, -pose.width * 0.07 * lift))
        return sprite

    def draw_glows(self, surface: pygame.Surface, spots: Iterable[Spot]) -> None:
        """A frame and an arrow, like no card in colour or shape."""
        if self.glowing_since is None:
            return
        board = self._board
        strength = between(board.clock - self.glowing_since, 0, GLOW_FADE)
        for spot in sorted(spots):
            rect = board.layout.rect(spot)
            if spot == BIN and is_fanned(board.view):
                rect = board.layout.decline
            draw_centred(surface, self._frame(rect, _GLOW), rect.center, opacity=strength)
            arrow = prop_art("pointer", board.layout)
            above = rect.centerx, max(rect.top, arrow.height / 2)
            draw_centred(surface, arrow, above, scale=overshoot(strength))

    def draw_picked(self, surface: pygame.Surface, spot: Spot) -> None:
        rect = self._board.layout.rect(spot)
        rect = rect.move(0, -rect.width * 0.14)
        draw_centred(surface, self._frame(rect, WHITE), rect.center)
        side = round(self._board.layout.card * 0.5)
        draw_centred(surface, picture("icons/tick", (side, side)), rect.topright)

    def _frame(self, rect: pygame.Rect, colour: str) -> pygame.Surface:
        thickness = round(self._board.layout.card * 0.17)
        size = rect.inflate(thickness, thickness).size
        radius = round(rect.width * CORNER + thickness / 2)
        return shapes.ring(size, colour, radius, thickness, self._board.viewport)

    def draw_hand(self, surface: pygame.Surface, spot: Spot) -> None:
        if self.pointing_since is None:
            return
        board = self._board
        rect, hand = board.layout.rect(spot), prop_art("hand", board.layout)
        age = min(POINTING, board.clock - self.pointing_since)
        tap = (
            0 if board.viewport.look.reduced_motion else abs(math.sin(math.pi * age * 4 / POINTING))
        )
        back = tap * board.layout.card * 0.14
        # It keeps to the card that it means, since a child will press the hand itself.
        tip = rect.bottom - hand.height * 0.72
        placing = Placing(rect.centerx + rect.width * 0.1, tip - back, angle=14)
        draw_pivoted(surface, hand, placing, _FINGERTIP)
