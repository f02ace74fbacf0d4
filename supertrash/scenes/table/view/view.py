"""Draws a board, as sprites in layers."""

from collections.abc import Generator, Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

import pygame
from msgspec.structs import replace

from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.table.board import Board, Playback
from supertrash.scenes.table.cards import LOOK_OF
from supertrash.scenes.table.input.choice import Choice, Guide
from supertrash.scenes.table.layout import HAND, SHOUT, Layer, TableSpot, Zone
from supertrash.scenes.table.motion import effects
from supertrash.scenes.table.motion.animation import Trip
from supertrash.scenes.table.motion.cards import (
    Cards,
    Face,
    PosedCard,
    Styles,
    held_card,
    is_misplaced,
    resting,
    show_card,
    slide,
)
from supertrash.scenes.table.motion.nudges import Nudges
from supertrash.scenes.table.numbers import ALL_SHOWN, ShownNumbers
from supertrash.scenes.table.view import hub, marks, plates
from supertrash.scenes.table.view.actors import Actors
from supertrash.scenes.table.view.ground import SUIT_TINTS, Cloth, ground, lit_cloth
from supertrash.scenes.table.view.working import WorkingView
from supertrash.scenes.widgets.cards import CardStyle, open_slot, style_for
from supertrash.stage.draw import PendingPicture, Point
from supertrash.stage.ui import Hotspot, Prop, Section, SpriteLayers, Widget

_CLOTH_DELAY = 0.06
"""Seconds between one seat's cloth going dark and the next lighting up."""
_PEEKED = 0.7
"""A revealed hidden card's width, as a share of its back's."""


class Attention(NamedTuple):
    """The input and help state that affects drawing."""

    nudges: Nudges
    lifts: Mapping[TableSpot, float]
    choice: Choice | None
    """None while there is nothing to help with."""
    guide: Guide
    guard_left: float
    """While a child's leftover presses are being ignored, it falls from 1 to 0."""


class TableView:
    """The sprites of a board, for one window size and seating."""

    def __init__(self, board: Board) -> None:
        self._board, self._place = board, board.decor.place
        viewport = board.viewport
        self._styles = _styles(board)
        self._sprites = SpriteLayers(viewport.size)
        self.plates, self.resting, self.moving = (self._sprites.section() for _ in range(3))
        self._hub = self._sprites.section()
        self._rested: object = None
        self._hub_state: object = None
        self._revision, self._playback = -1, board.playing
        self._is_drawn = False
        self._working: WorkingView | None = None
        self._lit = board.view.to_move
        self.actors = Actors(board)
        self.is_up_to_date = True
        """False while an animal waits for the parts of its next pose."""
        self._cloths = tuple(_cloth(board, seat) for seat in board.layout.seats)
        self._pending: list[PendingPicture] = []
        self._kept: list[PendingPicture] = []
        self._loading = self._load_ahead()

    @cached_property
    def _joy(self) -> list[Prop]:
        return effects.joy(self._board.layout)

    def prepare(self) -> Iterator[PendingPicture | None]:
        """Yields the first frame's pending pictures, then queues the rest."""
        board = self._board
        setting = board.layout, board.viewport
        yield from [
            ground.ahead(*setting, self._place, board.decor.paint, self._cloths),
            lit_cloth.ahead(*setting, self._place, self._cloths[board.view.to_move]),
            *self._cards_ahead(),
            *self.actors.first_poses(),
        ]
        self._show_plates()
        yield from self._loading

    def close(self) -> None:
        self._loading.close()
        for pending in self._kept:
            pending.cancel()

    def draw(
        self, surface: pygame.Surface, attention: Attention, widgets: Iterable[Widget], whole: bool
    ) -> bool:
        """Brings the sprites up to date and draws what changed. Returns whether anything had."""
        board = self._board
        for _ in self._loading:  # Whatever `prepare` has not done.
            pass
        self._show_plates()
        if board.playing and board.playing is not self._playback:
            self._playback = board.playing
            ends = [trip.end for trip in board.playing.animation.trips]
            if board.next_view.hand:  # A question's ordinary face is needed at the next press.
                ends.append(held_card(board.next_view.hand, board.layout))
            self._pending = [card.ahead(self._styles) for card in ends]
        self._show_hub()
        self._show_resting(attention)
        with self.moving as section:
            self._show_lit_cloth(section)
            self._show_play(section, attention)
            self._show_attention(section, attention)
            pictured = (each for each in widgets if not isinstance(each, Hotspot))
            section.show_widgets(pictured, board.viewport, Layer.WIDGETS)
        paint = board.decor.paint
        background = ground(board.layout, board.viewport, self._place, paint, self._cloths)
        whole, self._is_drawn = whole or not self._is_drawn, True
        return self._sprites.draw(surface, background, whole=whole)

    def _load_ahead(self) -> Generator[None, None, None]:
        """Queues the pictures that play will need, and keeps them in the cache."""
        board, layout = self._board, self._board.layout
        self._kept += self._cards_ahead()
        for numbers in ALL_SHOWN, ShownNumbers(spots=frozenset()):
            cards = resting(board.next_view, layout, numbers).values()
            self._kept += [card.ahead(self._styles) for card in cards]
        self._kept += effects.load_ahead(layout)
        for cloth in self._cloths:
            self._kept.append(lit_cloth.ahead(layout, board.viewport, self._place, cloth))
            self._kept += self.actors.load_ahead(cloth.seat)
            yield
        self._kept += [prop for look in LOOK_OF.values() for prop in look.load_ahead(layout)]
        self._kept += plates.load_ahead(board)

    def _cards_ahead(self) -> list[PendingPicture]:
        board = self._board
        trips = board.playing.animation.trips if board.playing else []
        cards = [
            *board.cards.values(),
            *(card for each in trips for card in (each.start, each.end)),
        ]
        return [card.ahead(self._styles) for card in cards]

    def _show_plates(self) -> None:
        board = self._board
        if board.revision != self._revision:
            self._revision = board.revision
            with self.plates as section:
                plates.show_plates(section, board)
                self._show_open_slots(section)
                self._show_secrets(section)

    def _show_open_slots(self, section: Section) -> None:
        """The number of each slot that a misplaced card lies in, or is on its way to or from."""
        board, layout = self._board, self._board.layout
        for view in board.view, board.next_view:
            for seat in range(1) if view.is_puzzle else layout.seats:
                for number, card in enumerate(view.tableaux[seat], 1):
                    key = "open", seat, number
                    if is_misplaced(card, number, layout.colour) and key not in section.sprites:
                        shown = number if number in board.numbers.spots else 0
                        back = open_slot(shown, layout.card, self._styles[seat])
                        sprite = section.sprite(key, Layer.FURNITURE)
                        sprite.show(back, layout.slot(seat, number).center)

    def _show_secrets(self, section: Section) -> None:
        """Each hidden card, dim and tilted on its back, and the draw pile in a strip."""
        board = self._board
        if not (board.secrets and board.layout.draw_order):
            return
        for spot, card in board.cards.items():
            if spot.zone is Zone.SLOT and not card.face.card:
                hidden = board.secrets.tableaux[spot.seat][spot.number - 1]
                pose = card.pose._replace(width=round(card.pose.width * _PEEKED), angle=7)
                peeked = PosedCard(Face(hidden, dimmed=True), pose)
                show_card(section, spot, Layer.ON_CARDS, peeked, {None: CardStyle(bold=True)})
        hub.show_draw_order(section, board, board.secrets.draw)

    def _show_hub(self) -> None:
        if (state := hub.state_of(self._board)) != self._hub_state:
            self._hub_state = state
            with self._hub as section:
                hub.show_hub(section, self._board)

    def _show_lit_cloth(self, section: Section) -> None:
        """One cloth goes out just before the next lights up, as both at once make a long frame."""
        board, mover = self._board, self._board.view.to_move
        if mover not in board.layout.seats:
            return
        if mover == self._lit or not board.busy or board.announced.elapsed > _CLOTH_DELAY:
            self._lit, cloth = mover, self._cloths[mover]
            lit = lit_cloth(board.layout, board.viewport, self._place, cloth)
            section.sprite("cloth", Layer.CLOTH).show(lit, board.layout.cloths[mover].center)

    def _show_resting(self, attention: Attention) -> None:
        board, nudges = self._board, attention.nudges
        playing = board.playing
        time, trips = (playing.time, playing.animation.trips) if playing else (0, [])
        settled = {trip.destination: trip.end for trip in trips if trip.has_settled(time)}
        settled |= self._turning_over()
        turned = board.answer and board.answer.clock.value
        state = board.revision, len(settled), attention.lifts, nudges.state, turned
        if state == self._rested:
            return
        self._rested = state
        with self.resting as section:
            for spot, card in (board.cards | settled).items():
                if spot.zone is not Zone.SLOT and hub.is_shout_due(board):
                    continue
                shown = nudges.applied(spot, card, attention.lifts.get(spot, 0))
                if spot == HAND:
                    layer: int = Layer.FLYING if shown.pose.height else Layer.HELD
                else:
                    layer = Layer.CARDS + (0 if spot.zone is Zone.SLOT else spot.number)
                show_card(section, spot, layer, shown, self._styles)

    def _turning_over(self) -> Cards:
        """The held card, while it turns from an answered question to its ordinary face."""
        board, answer, card = self._board, self._board.answer, self._board.view.hand
        if not (answer and card) or answer.clock.done or board.viewport.look.reduced_motion:
            return {}
        start, end = (held_card(card, board.layout, each) for each in (answer.question, None))
        trip = Trip(HAND, HAND, start, end, 0, effects.JOY, slide, waits=True)
        return {HAND: trip.at(answer.clock.value * effects.JOY) or end}

    def _show_play(self, section: Section, attention: Attention) -> None:
        """The cards in flight, the animals who watch them, and the effects."""
        board = self._board
        in_air = self._show_trips(section, board.playing) if board.playing else None
        held = board.layout.held.center if board.view.hand else None
        watched = in_air or attention.nudges.dragged_to or held
        is_worked = self._show_working(section)
        stone = self._working.start if self._working else pygame.Rect()
        self.is_up_to_date = self.actors.show(section, watched, stone) and is_worked
        for prop, time in board.props():
            prop.show(section, Layer.BEHIND_FLIGHT if prop.behind else Layer.EFFECTS, time)
        if board.answer and not board.viewport.look.reduced_motion:
            for prop in self._joy:
                prop.show(section, Layer.EFFECTS, board.answer.clock.value * effects.JOY)

    def _show_working(self, section: Section) -> bool:
        """Returns whether it is up to date."""
        board, working, card = self._board, self._board.working, self._board.view.hand
        if not (working and card and card.colour):
            self._working = None
            return True
        if not self._working or self._working.question != working.question:
            self._working = WorkingView(board, working.question, card.colour)
        return self._working.show(section, working.clock.value)

    def _show_trips(self, section: Section, playback: Playback) -> Point | None:
        """Returns where the last card to take off is, if one is in the air."""
        time, in_air = playback.time, None
        for index, trip in enumerate(playback.animation.trips):
            if not trip.has_settled(time) and (card := trip.at(time)):
                layer = Layer.HELD if time <= trip.begin else Layer.LANDED
                if trip.is_flying(time):
                    layer, in_air = Layer.FLYING, card.pose[:2]
                show_card(section, ("trip", index), layer + 2 * index, card, self._styles)
        return in_air

    def _show_attention(self, section: Section, attention: Attention) -> None:
        board, guide = self._board, attention.guide
        if hub.is_shout_due(board):
            hub.show_shout_button(section, board, attention.lifts.get(SHOUT, 0))
        if attention.guard_left and not board.view.complete:
            hub.show_wait(section, board, attention.guard_left)
        elif attention.choice:
            marks.show_help(section, board, attention.choice, guide)
        if guide.beckoned and guide.hand:
            marks.show_hand(section, board, guide.beckoned, guide.hand.value)


def _cloth(board: Board, seat: int) -> Cloth:
    slots = len(board.view.tableaux[seat])
    trophies = board.layout.slots - slots if board.seating.countdown else 0
    return Cloth(seat, _tint(board, seat), slots, trophies)


def _tint(board: Board, seat: int) -> str:
    colour = board.decor.colour
    return SUIT_TINTS[colour] if colour and not seat else costume_of(board.seating.seats[seat]).tint


def _styles(board: Board) -> Styles:
    """Each tableau has its player's chosen backs, or else the usual ones in the seat's color."""
    plain = style_for(board.viewport.look)
    styles: dict[int | None, CardStyle] = {None: replace(plain, back=board.decor.back)}
    for index, seat in enumerate(board.seating.seats):
        is_chosen = seat.back is not plain.back and not board.decor.colour
        chosen, dyed = replace(plain, back=seat.back), replace(plain, dye=_tint(board, index))
        styles[index] = chosen if is_chosen else dyed
    return styles
