"""Draws a question's working: the animal hops along its spots, and each hop leaves a trace.

A spot that has been stood on becomes a stone with its number at the foot, below the animal's feet.
Pictures are SVG in hundredths of a card's width, drawn on the painter's thread.
"""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise

import pygame

from supertrash.game.cards import Colour
from supertrash.model.skills import Question, Skill
from supertrash.scenes.cast.acting import STILLS, Arm, Brows, Ears, Mood, Mouth, Pose
from supertrash.scenes.cast.actors import ActorLook, ActorSprite
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import FIGURE
from supertrash.scenes.table.board import Board
from supertrash.scenes.table.layout import Layer
from supertrash.scenes.table.motion.effects import prop_art
from supertrash.scenes.table.motion.working import SETTLING, WIND_UP, Hop, script
from supertrash.scenes.table.view.slate import (
    CROUCH,
    FLIGHT,
    POP,
    TIMES,
    Piece,
    Slate,
    ahead,
    popping,
)
from supertrash.scenes.widgets import faces
from supertrash.scenes.widgets.cards import style_for
from supertrash.scenes.widgets.faces import Thing, thing
from supertrash.scenes.widgets.glyphs import solid_numeral
from supertrash.scenes.widgets.svg import disc, element, pen, placed
from supertrash.stage.draw import (
    INK,
    PAPER,
    PLAY_GREEN,
    SKY,
    WHITE,
    PendingPicture,
    Point,
    from_middle,
    picture,
)
from supertrash.stage.tween import between, clamp, hump, lerp, overshoot, smooth
from supertrash.stage.ui import Placing, Section, scatter

_ANIMAL, _PLINTH = 0.66, 0.52
"""The animal's width, and the height of the foot of a stone, in card widths."""
_READY = Pose(brows=Brows.RAISED, mouth=Mouth.GRIN, crouch=8, nod=3)
_FLYING = Pose(brows=Brows.RAISED, mouth=Mouth.LAUGH, ears=Ears.UP, left=Arm.UP, right=Arm.UP)
_SAYING = Pose(brows=Brows.RAISED, mouth=Mouth.TALK, gaze=(0, 2))
_THERE = STILLS[Mood.DELIGHTED]


class WorkingView:
    """The sprites of one question's working, as a pure function of time."""

    def __init__(self, board: Board, question: Question, colour: Colour) -> None:
        self.question, self._colour, self._board = question, colour, board
        self._layout, self._ink = board.layout, board.viewport.colour(INK)
        self._bold = style_for(board.viewport.look).bold
        self._script = script(question, board.view, board.numbers.spots)
        self._animal = ActorLook(
            FIGURE, costume_of(board.mover), round(_ANIMAL * board.layout.card)
        )
        spots = self._script.origin, *(hop.spot for hop in self._script.hops)
        self._path = [self._stone(spot) for spot in spots]
        self.start = self._path[0]
        """The first stone. Zero's may stand where the seat's animals wait."""
        lying = board.view.face_at(board.view.to_move, question.answer)
        self._is_taken = bool(lying and lying.number == question.answer)
        """Whether the answer's spot has its card already. That card stays in sight."""
        self._slate = slate = Slate(board, question, colour, self._script)
        self._pieces = [
            *slate.written(),
            *self._stones(),
            *slate.marks(),
            *self._traces(),
            slate.fact(),
        ]
        self._parts = self._animal.load_ahead(_READY, _FLYING, _SAYING, _THERE)
        glitter = [prop_art(name, board.layout) for name in ("star", "sparkle")]
        last, arrival = self._stone(question.answer), self._script.arrival
        self._glitter = scatter(glitter, last.midtop, 8, last.width, arrival, duration=SETTLING)

    def show(self, section: Section, time: float) -> bool:
        """Returns whether every picture that is due has been drawn."""
        due = [piece for piece in self._pieces if piece.begin <= time]
        for index, piece in enumerate(self._pieces):
            if piece.begin <= time and piece.picture.done() and not piece.picture.cancelled():
                sprite = section.sprite(("working", index), piece.layer + index)
                sprite.place(piece.picture.result(), piece.motion(time - piece.begin))
        for prop in self._glitter:
            prop.show(section, Layer.BEHIND_FLIGHT, time)
        return self._show_animal(section, time) and all(piece.picture.done() for piece in due)

    # The animal

    def _show_animal(self, section: Section, time: float) -> bool:
        if time < WIND_UP:
            return self._show_leap(section, time)
        if not all(part.done() for part in self._parts):
            return False
        sprite = section.sprite_of(ActorSprite, "hopper", Layer.FLYING)
        return sprite.act(self._animal, *self._hopping(time))

    def _show_leap(self, section: Section, time: float) -> bool:
        """The mover leaves the card in the middle, and shrinks on the way to its first spot."""
        mover, flown = self._layout.mover, between(time, CROUCH, WIND_UP)
        x, y = _arc(mover.midbottom, self._footing(self._script.origin), flown, mover.width * 0.4)
        scale = lerp(1, self._animal.width / mover.width, smooth(flown))
        sprite = section.sprite_of(ActorSprite, "mover", Layer.FLYING if flown else Layer.MOVER)
        role = self._animal._replace(width=mover.width)
        return sprite.act(role, _FLYING if flown else _READY, Placing(x, y, scale))

    def _hopping(self, time: float) -> tuple[Pose, Placing]:
        plan, card = self._script, self._layout.card
        spot, landed = plan.origin, WIND_UP
        for hop in plan.hops:
            if time < hop.lands:
                leaves = max(hop.lands - FLIGHT, landed)
                flown = between(time, leaves, hop.lands)
                start, end = self._footing(spot), self._footing(hop.spot)
                lean = math.copysign(12, start[0] - end[0]) * hump(flown)
                pose = _FLYING if flown else _READY if time > leaves - 0.1 else _SAYING
                return pose, Placing(*_arc(start, end, flown, card * 0.32), angle=lean)
            spot, landed = hop.spot, hop.lands
        x, y = self._footing(spot)
        cheer = between(time, landed + POP, plan.duration - 0.1)
        pose = _READY if not cheer else _FLYING if cheer < 1 else _THERE
        return pose, Placing(x, y - card * 0.3 * hump(cheer))

    def _footing(self, spot: int) -> Point:
        stone = self._stone(spot)
        if self._is_taken and spot == self.question.answer:
            right = self._layout.size[0] - self._animal.width / 2
            return min(stone.right, right), stone.top + stone.width * 0.4
        return stone.centerx, stone.bottom - self._layout.card * _PLINTH

    def _stone(self, spot: int) -> pygame.Rect:
        return self._layout.stone(self._board.view.to_move, spot)

    # What stays

    def _stones(self) -> Iterator[Piece]:
        """A spot that this game lacks is a ghost from the start. Each lights up when reached."""
        plan, view = self._script, self._board.view
        for count, hop in enumerate((Hop(plan.origin, plan.origin, WIND_UP), *plan.hops)):
            rect, is_last = self._stone(hop.spot), hop.spot == self.question.answer
            is_ghost = not 0 < hop.spot <= len(view.tableaux[view.to_move])
            fill = PLAY_GREEN if is_last else self._slate.tint(count) if count else SKY
            if is_ghost:
                ghost = self._stone_art(hop.spot, WHITE, is_ghost=True)
                yield Piece(ghost, CROUCH, Layer.BEHIND_FLIGHT, popping(rect.center))
            lit = self._stone_art(hop.spot, fill, is_ghost=is_ghost)
            layer = Layer.BEHIND_FLIGHT if is_ghost else Layer.ON_CARDS + 100
            yield Piece(lit, hop.lands - POP, layer, _pressed(rect.center, rect.width * 0.08))
            if hop.spot and not count and not is_last:
                flag = picture.ahead("icons/flag", (rect.width * 3 // 5,) * 2)
                yield Piece(flag, WIND_UP, layer, popping((rect.centerx, rect.y + rect.w * 0.46)))

    def _stone_art(self, spot: int, fill: str, *, is_ghost: bool) -> PendingPicture:
        width, height = (round(100 * side / self._layout.card) for side in self._stone(spot).size)
        box = {"x": 2.5, "y": 2.5, "width": width - 5, "height": height - 5, "rx": 11}
        edge = {"stroke": self._ink, "stroke_width": 5}
        if is_ghost:
            edge |= {"stroke_dasharray": "9 11", "fill_opacity": 0.85}
        if self._is_taken and spot == self.question.answer:
            rim = element("rect", **box, fill="none", stroke=fill, stroke_width=9)
            return ahead((width, height), self._layout.card / 100, rim)
        foot = {"x": 8, "y": height - 54, "width": width - 16, "height": 46, "rx": 8}
        return ahead(
            (width, height),
            self._layout.card / 100,
            element("rect", **box, fill=fill, **edge),
            element("rect", **foot, fill=WHITE),
            placed(width / 2, height - 31, solid_numeral(spot, self._ink, 0.38)),
        )

    def _traces(self) -> Iterator[Piece]:
        """Each hop leaves an arrow, and a token that the animal catches and then puts down."""
        plan, sources = self._script, self._slate.sources()
        token = ahead((76, 76), self._layout.card / 100, placed(38, 38, self._token()))
        leavings = [*(hop.lands - FLIGHT / 2 for hop in plan.hops[1:]), math.inf]
        for index, (last, stone) in enumerate(pairwise(self._path)):
            begin, leaves = plan.hops[index].lands - FLIGHT, leavings[index]
            arrow, at = self._arrow(last, stone)
            yield Piece(arrow, begin, Layer.BEHIND_FLIGHT, popping(at))
            if leaves < math.inf or not self._is_taken:
                motion = _caught(sources[index] if sources else None, stone, leaves - begin)
                yield Piece(token, begin, Layer.BEHIND_FLIGHT, motion)

    def _arrow(self, start: pygame.Rect, end: pygame.Rect) -> tuple[PendingPicture, Point]:
        """And its center. From one row to another, it runs along the gap between them."""
        scale, way = self._layout.card / 100, 1 if end.x > start.x else -1
        if abs(end.bottom - start.bottom) < end.width / 2:
            size, at = (
                (60, 36),
                (end.centerx - way * 58 * scale, (start.y + end.y) / 2 + 22 * scale),
            )
            path = f"M{-16 * way} 8Q0 -20 {16 * way} 8m{-13 * way} -3l{13 * way} 3l{2 * way} -13"
        else:
            down = 1 if end.y > start.y else -1
            gap = (start.bottom + end.top if down > 0 else start.top + end.bottom) / 2
            apart = abs(end.centerx - start.centerx) / scale
            half, aside = (way * (apart / 2 + 35), 0) if apart > 50 else (0, -35 * scale)
            size = round(2 * abs(half)) + 40, 76
            at = (start.centerx + end.centerx) / 2 + aside, gap
            path = f"M{-half} {-20 * down}V0H{half}V{26 * down}"
            path += f"m-9 {-10 * down}l9 {10 * down}l9 {-10 * down}"
        line = placed(size[0] / 2, size[1] / 2, pen(path, WHITE, 13), pen(path, self._ink, 6.5))
        return ahead(size, scale, line), at

    def _token(self) -> str:
        """What one hop is worth: a thing, a group of dots, or a paw print."""
        skill, plate = self.question.skill, disc(0, 0, 34, PAPER, 4)
        if skill in (Skill.LANDMARKS, Skill.ORDER, Skill.TAKE_AWAYS):
            return plate + placed(0, 0, faces.paw_print(self._ink), scale=0.6)
        if skill in TIMES:
            dots = _in_rows(self._script.hops[0].said)
            return plate + "".join(disc(15 * x, 15 * y, 6, self._ink) for x, y in dots)
        return plate + thing(self._colour, self._bold, Thing(0, 0, 44, 50))


def _in_rows(count: int) -> Iterator[Point]:
    """Where up to ten dots go on a round token, one apart."""
    rows = {2: (2,), 3: (1, 2), 4: (2, 2), 5: (2, 3), 6: (3, 3), 7: (2, 3, 2), 8: (3, 2, 3)}
    lengths = rows.get(count, (3, count - 6, 3))
    for row, length in enumerate(lengths):
        for column in range(length):
            yield from_middle(column, length), from_middle(row, len(lengths))


def _arc(start: Point, end: Point, t: float, height: float) -> Point:
    return lerp(start[0], end[0], t), lerp(start[1], end[1], t) - height * hump(t)


def _pressed(at: Point, depth: float) -> Callable[[float], Placing]:
    """A stone appears just before the animal could hide its spot's number, and sinks under it."""
    return lambda seconds: Placing(at[0], at[1] + depth * hump(seconds / POP - 1))


def _caught(source: Point | None, stone: pygame.Rect, left: float) -> Callable[[float], Placing]:
    """Flies from `source`, or pops up, to the animal's side. It fills the stone once `left`."""
    held = stone.right - stone.width * 0.1, stone.top + stone.width * 0.62

    def motion(seconds: float) -> Placing:
        flown, freed = between(seconds, 0, FLIGHT), smooth(clamp((seconds - left) / POP))
        x, y = _arc(source, held, smooth(flown), stone.width * 0.4) if source else held
        size = lerp(0.55, 1, freed) * (1 if source else overshoot(between(flown, 0.6, 1)))
        return Placing(x - stone.width * 0.4 * freed, y - stone.width * 0.14 * freed, size)

    return motion
