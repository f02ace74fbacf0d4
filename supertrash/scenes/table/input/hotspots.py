"""The controls that lie over the table's cards."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import pygame

from supertrash.game.actions import LONGEST_REACH
from supertrash.game.cards import Card
from supertrash.game.view import View
from supertrash.scenes.table.input.choice import Choice, Guide
from supertrash.scenes.table.layout import (
    ASIDE,
    BIN,
    DRAW,
    HAND,
    TableLayout,
    TableSpot,
    Zone,
    fanned,
    slot,
)
from supertrash.scenes.table.motion.cards import is_fanned
from supertrash.scenes.table.numbers import ShownNumbers
from supertrash.stage.draw import INK, Pixel, Viewport, draw_centred, lettering, picture
from supertrash.stage.ui import Button, Hotspot
from supertrash.words import Text, access, names, table
from supertrash.words.cards import CardNumber, SpotNumber

_REMEMBERED = 128
"""How many results are cached. Controls are rebuilt after every step, mostly unchanged."""
_DRAG_START = 0.25
"""How far, in card widths, the pointer goes before a press becomes a drag."""


def spots_on(view: View) -> Iterator[tuple[TableSpot, Card | None]]:
    """Everywhere that can be clicked, with the card that shows there."""
    if not view.is_puzzle:
        yield DRAW, None
    if view.hand:
        yield HAND, view.hand
    fan = view.discard[:LONGEST_REACH] if is_fanned(view) else ()
    yield BIN, view.discard[0] if view.discard and not fan else None
    for depth, card in enumerate(fan, 1):
        yield fanned(depth), card
    if view.is_puzzle and not fan:
        for depth, card in enumerate(view.discard[1:LONGEST_REACH], 2):
            yield fanned(depth), card
    if view.aside:
        yield ASIDE, view.aside_cards[-1]
    for seat, faces in enumerate(view.tableaux):
        for number, face in enumerate(faces, 1):
            yield slot(seat, number), face


@functools.lru_cache(maxsize=_REMEMBERED)
def reach(layout: TableLayout, spot: TableSpot, *, is_open: bool = False) -> pygame.Rect:
    """Where a click counts: the card and a little round it, for a hand that is not steady."""
    rect = layout.rect(spot)
    if spot == BIN and is_open and layout.fan[0] == rect:  # A puzzle's top card stays in the bin.
        return layout.mouth
    if spot.zone is Zone.FAN:
        return rect
    if spot == BIN:  # The bin that stands behind the pile is part of it.
        return rect.union(layout.bin)
    if spot == DRAW:
        return rect.inflate(rect.width * 0.4, 0)
    if spot == ASIDE:
        return rect.inflate(rect.width * 0.5, 0)
    return rect.inflate(layout.card * 0.09, layout.card * 0.09)


def card_explanation(card: Card | None) -> Text:
    return names.CARD_POWERS.get(card, "") if card else ""


@functools.lru_cache(maxsize=_REMEMBERED)
def spoken_name(spot: TableSpot, card: Card | None) -> Text:
    if card and spot.zone is Zone.FAN:
        return names.NUMBER.format(number=CardNumber(card.number))
    if spot.zone is Zone.SLOT:
        return table.SPOT.format(number=SpotNumber(spot.number))
    return {DRAW: table.DRAW_PILE, BIN: table.BIN}.get(spot, "")


@functools.lru_cache(maxsize=2 * _REMEMBERED)
def worded(line: Text, numbers: ShownNumbers) -> Text:
    """A control's label or spoken name, as `numbers` allows it."""
    return numbers.worded(line)


def detail(spot: TableSpot, choice: Choice | None, guide: Guide) -> Text:
    """The glow, hand or tick on a target, described for a screen reader."""
    if choice is None or spot not in choice.targets:
        return ""
    line = access.ALLOWED
    if spot == choice.picked:
        line = access.PICKED
    elif guide.leads and spot == choice.pointed:
        line = access.POINTED
    elif guide.will_glow and spot in choice.glowing:
        line = access.SUGGESTED
    return access.THROWS_AWAY.format(sentence=line) if spot == BIN and choice.view.hand else line


@dataclass(eq=False)
class CardControl(Hotspot):
    """A card or a pile. A screen reader skips its tooltip, which repeats its label."""

    @property
    def description(self) -> Text:
        return self.detail


@dataclass(eq=False)
class DeclineButton(Button):
    """Discards an action card unused. It has little room, so its words go up to its edge."""

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        face = self.rect.inflate(-4 * viewport.line, -2 * viewport.line).move_to(center=face.center)
        face.top += viewport.line // 2
        side = face.width // 5
        draw_centred(
            surface, picture(self.icon, (side, side)), (face.left + side / 2, face.centery)
        )
        room, size = (face.width - side, face.height), round(face.height * 0.38)
        words = lettering(self.label, room, size, viewport.colour(INK), heavy=True)
        draw_centred(surface, words, (face.centerx + side / 2, face.centery))


@dataclass(eq=False)
class HeldCard(Hotspot):
    """The card in the hand, which can be dragged. A press that hardly moves is a click."""

    on_drag: Callable[[Pixel], object]
    on_drop: Callable[[Pixel], object]
    on_cancel: Callable[[], object]
    card_width: int
    _from: Pixel = (0, 0)
    _dragging: bool = False

    def press(self, point: Pixel) -> None:
        self._from = point

    def drag(self, point: Pixel) -> None:
        distance = pygame.Vector2(point).distance_to(self._from)
        self._dragging |= distance > self.card_width * _DRAG_START
        if self._dragging:
            self.on_drag(point)

    def release(self, point: Pixel) -> None:
        if self._dragging:
            self.on_drop(point)
        else:
            self.activate()
        self._dragging = False

    def cancel(self) -> None:
        self._dragging = False
        self.on_cancel()
