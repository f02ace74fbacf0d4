"""The animals at the table. Whoever is to move leaves their seat and stands in the middle."""

import math
from functools import lru_cache
from typing import assert_never

from pygame import Rect

from supertrash.game.deal import MAX_SEATS
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.acting import STILLS, Mood, Pose
from supertrash.scenes.cast.actors import STILL_AFTER, ActorLook, ActorSprite
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import BUST, FIGURE
from supertrash.scenes.table.board import Board
from supertrash.scenes.table.layout import ASKING_SHARE, HELD_SHARE, Layer
from supertrash.scenes.table.motion.animation import Feeling, Reaction
from supertrash.scenes.table.motion.effects import prop_art
from supertrash.scenes.table.view.hub import entrance
from supertrash.scenes.table.view.plates import plate_of, sitters
from supertrash.stage.draw import PendingPicture, Point
from supertrash.stage.tween import between
from supertrash.stage.ui import Placing, Section

_LOOKS_AT_CARD = 2.0
"""Seconds for which the mover watches a new card before starting to think."""
_DIVER = 0.8
"""The width of the animal in the Dumpster, in the hub's units."""
_MOVER_SEED = 3
_PAWS = FIGURE.with_paws_only()
_HOLDING = [acting.holding(Pose(), share) for share in (HELD_SHARE, ASKING_SHARE)]
_STILLS = {
    Feeling.GLAD: Mood.DELIGHTED,
    Feeling.CHEER: Mood.DELIGHTED,
    Feeling.SETBACK: Mood.DETERMINED,
    Feeling.SO_CLOSE: Mood.SURPRISED,
    Feeling.TALKING: Mood.DELIGHTED,
}


class Actors:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._busts = [
            (seat, number, costume_of(member), plate_of(board, seat).animals[number])
            for seat in board.layout.seats
            for number, member in enumerate(sitters(board.seating.seats[seat]))
        ]
        self._watched: Point | None = None
        self._shown_beat: int | None = None
        self._entered = board.announced
        self.wake()

    def wake(self) -> None:
        self._awake = self._board.timeline.timer(STILL_AFTER)

    @property
    def beat(self) -> int | None:
        """The idle animation's frame number, or None while the animals are still."""
        if self._awake.done or self._board.viewport.look.reduced_motion:
            return None
        return math.floor(self._board.timeline.now * acting.IDLE_RATE)

    def first_poses(self) -> list[PendingPicture]:
        """Queues the parts that the first frame needs."""
        board = self._board
        roles = [ActorLook(BUST, costume, rect.width) for *_, costume, rect in self._busts]
        roles.append(ActorLook(FIGURE, costume_of(board.mover), board.layout.mover.width))
        return [role.still_ahead() for role in roles]

    def load_ahead(self, seat: int) -> list[PendingPicture]:
        """Queues the parts that a seat's animals need when their turn begins."""
        pending, width = [], self._board.layout.mover.width
        for costume in map(costume_of, sitters(self._board.seating.seats[seat])):
            pending += ActorLook(FIGURE, costume, width).load_ahead(Pose(), *_HOLDING)
            pending += ActorLook(_PAWS, costume, width).load_ahead(*_HOLDING)
            pending += ActorLook(BUST, costume, self._diver_width).load_ahead(Pose())
        return pending

    def show(self, section: Section, in_play: Point | None, stone: Rect) -> bool:
        """Poses them all, watching the card `in_play`. Returns whether all are up to date.

        A teammate makes way for a working's first `stone`.
        """
        if (beat := self.beat) != self._shown_beat or beat is None:
            self._shown_beat, self._watched = beat, in_play
        ready = bool(self._board.working) or self._show_mover(section)
        away = self._board.mover_chair
        for seat, number, costume, rect in self._busts:
            if (seat, number) == away or stone.colliderect(rect):
                continue
            seed = MAX_SEATS * number + seat  # So that no two blink together.
            pose = self._reacting(seat) or self._waiting(seat, seed, rect.center)
            bust = section.sprite_of(ActorSprite, (seat, number), Layer.BUSTS + number)
            ready &= bust.act(ActorLook(BUST, costume, rect.width), pose, Placing(*rect.midbottom))
        return ready

    def _show_mover(self, section: Section) -> bool:
        board = self._board
        layout, costume, seat = board.layout, costume_of(board.mover), board.view.to_move
        pose = self._reacting(seat) or self._moving()
        if risen := between(board.fan.value, 0.5, 1):
            return self._show_diver(section, pose if risen == 1 else Pose(), risen)
        figure = section.sprite_of(ActorSprite, "mover", Layer.MOVER)
        role, ready = ActorLook(FIGURE, costume, layout.mover.width), True
        if figure.role != role:
            pose, ready = Pose(), pose == Pose()  # Its parts were drawn ahead.
            self._entered = board.announced
        size = entrance(board) if self._entered is board.announced else 1
        at = Placing(*layout.mover.midbottom, size * (1 - between(board.fan.value, 0.1, 0.5)))
        if board.next_view.hand:
            share = ASKING_SHARE if board.next_numbers.question else HELD_SHARE
            pose = acting.holding(pose, share)
            paws = section.sprite_of(ActorSprite, "paws", Layer.PAWS)
            ready &= paws.act(role._replace(frame=_PAWS), acting.holding(Pose(), share), at)
        return figure.act(role, pose, at) and ready

    def _show_diver(self, section: Section, pose: Pose, size: float) -> bool:
        """The fan needs the room, so the mover looks out of the Dumpster instead."""
        layout, costume = self._board.layout, costume_of(self._board.mover)
        rim = layout.discard.bottom - prop_art("dumpster", layout).height * 0.86
        at = Placing(layout.discard.centerx + layout.hub_unit * 0.3, rim, size)
        diver = section.sprite_of(ActorSprite, "diver", Layer.BUSTS)
        return diver.act(ActorLook(BUST, costume, self._diver_width), pose, at)

    @property
    def _diver_width(self) -> int:
        return round(_DIVER * self._board.layout.hub_unit)

    @property
    def _time(self) -> float:
        return ((self._shown_beat or 0) + 0.5) / acting.IDLE_RATE

    def _reacting(self, seat: int) -> Pose | None:
        reaction, tween = self._board.reactions.get(seat, (None, None))
        if not (reaction and tween) or tween.done or tween.elapsed < 0:
            return None
        if self._board.viewport.look.reduced_motion:
            return STILLS[_STILLS[reaction.feeling]]
        return _acted(reaction, tween.elapsed)

    def _waiting(self, seat: int, seed: int, eyes: Point) -> Pose:
        view = self._board.view
        if seat in view.called or (view.complete and seat == view.to_move):
            return STILLS[Mood.DELIGHTED]
        return Pose() if self._shown_beat is None else _idle(self._time, seed, eyes, self._watched)

    def _moving(self) -> Pose:
        """The mover watches their card, and after a moment starts to think."""
        board = self._board
        view, eyes = board.view, board.layout.mover.center
        is_thinking = view.hand and not board.busy and self._awake.elapsed > _LOOKS_AT_CARD
        if is_thinking and self._shown_beat is not None:
            return acting.thinking(self._time)
        return self._waiting(view.to_move, _MOVER_SEED, eyes)


@lru_cache(maxsize=32)
def _idle(time: float, seed: int, eyes: Point, watched: Point | None) -> Pose:
    return acting.idle(time, seed, acting.gaze_at(eyes, watched) if watched else acting.AHEAD)


def _acted(reaction: Reaction, time: float) -> Pose:
    match reaction.feeling:
        case Feeling.GLAD:
            return acting.glad(time)
        case Feeling.CHEER:
            return acting.cheering(time, reaction.size)
        case Feeling.SETBACK:
            return acting.setback(time)
        case Feeling.SO_CLOSE:
            return acting.so_close(time)
        case Feeling.TALKING:
            return acting.talking(time)
    assert_never(reaction.feeling)
