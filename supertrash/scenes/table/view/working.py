"""Draws a question's working: the animal hops along its spots, and each hop leaves a trace.

A spot that has been stood on becomes a stone with its number at the foot, below the animal's feet.
Pictures are SVG in hundredths of a card's width, drawn on the painter's thread.
"""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame

from supertrash.game.cards import Colour
from supertrash.model.skills import TEN, Question, Skill
from supertrash.scenes.cast.acting import STILLS, Arm, Brows, Ears, Mood, Mouth, Pose
from supertrash.scenes.cast.actors import ActorLook, ActorSprite
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import FIGURE
from supertrash.scenes.table.board import Board
from supertrash.scenes.table.floor_plans import COLUMNS
from supertrash.scenes.table.layout import Layer
from supertrash.scenes.table.motion.effects import prop_art
from supertrash.scenes.table.motion.working import SETTLING, WIND_UP, Hop, TenFrames, script
from supertrash.scenes.widgets import faces
from supertrash.scenes.widgets.cards import style_for
from supertrash.scenes.widgets.faces import Thing, glyph, solid_numeral, thing
from supertrash.scenes.widgets.svg import disc, document, element, pen, placed
from supertrash.stage.draw import (
    CREAM,
    INK,
    PAPER,
    PLAY_GREEN,
    SKY,
    WHITE,
    YELLOW,
    PendingPicture,
    Point,
    mix,
    picture,
)
from supertrash.stage.tween import between, clamp, hump, lerp, overshoot, smooth
from supertrash.stage.ui import Placing, Section, scatter

_ANIMAL, _PLINTH = 0.62, 0.52
"""The animal's width, and the height of the foot of a stone, in card widths."""
_CROUCH, _FLIGHT, _POP = 0.22, 0.3, 0.2
"""Seconds."""
_CELL = 50
_LILAC = "#d3b5f5"
_READY = Pose(brows=Brows.RAISED, mouth=Mouth.GRIN, crouch=8, nod=3)
_FLYING = Pose(brows=Brows.RAISED, mouth=Mouth.LAUGH, ears=Ears.UP, left=Arm.UP, right=Arm.UP)
_SAYING = Pose(brows=Brows.RAISED, mouth=Mouth.TALK, gaze=(0, 2))
_THERE = STILLS[Mood.DELIGHTED]


class _Piece(NamedTuple):
    """A picture that appears at `begin` and stays. `motion` is given the seconds since then."""

    picture: PendingPicture
    begin: float
    layer: int
    motion: Callable[[float], Placing]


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
        self._pieces = [*self._ten_frames(), *self._stones(), *self._rings(), *self._traces()]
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
        mover, flown = self._layout.mover, between(time, _CROUCH, WIND_UP)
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
                leaves = max(hop.lands - _FLIGHT, landed)
                flown = between(time, leaves, hop.lands)
                start, end = self._footing(spot), self._footing(hop.spot)
                lean = math.copysign(12, start[0] - end[0]) * hump(flown)
                pose = _FLYING if flown else _READY if time > leaves - 0.1 else _SAYING
                return pose, Placing(*_arc(start, end, flown, card * 0.32), angle=lean)
            spot, landed = hop.spot, hop.lands
        x, y = self._footing(spot)
        cheer = between(time, landed + _POP, plan.duration - 0.1)
        pose = _READY if not cheer else _FLYING if cheer < 1 else _THERE
        return pose, Placing(x, y - card * 0.3 * hump(cheer))

    def _footing(self, spot: int) -> Point:
        stone = self._stone(spot)
        return stone.centerx, stone.bottom - self._layout.card * _PLINTH

    def _stone(self, spot: int) -> pygame.Rect:
        return self._layout.stone(self._board.view.to_move, spot)

    # What stays

    def _stones(self) -> Iterator[_Piece]:
        """A spot that this game lacks is a ghost from the start. Each lights up when reached."""
        plan, view = self._script, self._board.view
        for count, hop in enumerate((Hop(plan.origin, None, WIND_UP), *plan.hops)):
            rect, is_last = self._stone(hop.spot), hop.spot == self.question.answer
            is_ghost = not 0 < hop.spot <= len(view.tableaux[view.to_move])
            fill = PLAY_GREEN if is_last else self._tint(count) if count else SKY
            if is_ghost:
                ghost = self._stone_art(hop.spot, WHITE, is_ghost=True)
                yield _Piece(ghost, _CROUCH, Layer.BEHIND_FLIGHT, _popping(rect.center))
            lit = self._stone_art(hop.spot, fill, is_ghost=is_ghost)
            layer = Layer.BEHIND_FLIGHT if is_ghost else Layer.ON_CARDS + 100
            yield _Piece(lit, hop.lands - _POP, layer, _pressed(rect.center, rect.width * 0.08))
            if hop.spot and not count and not is_last:
                flag = picture.ahead("icons/flag", (rect.width * 3 // 5,) * 2)
                yield _Piece(flag, WIND_UP, layer, _popping((rect.centerx, rect.y + rect.w * 0.46)))

    def _stone_art(self, spot: int, fill: str, *, is_ghost: bool) -> PendingPicture:
        width, height = (round(100 * side / self._layout.card) for side in self._stone(spot).size)
        box = {"x": 2.5, "y": 2.5, "width": width - 5, "height": height - 5, "rx": 11}
        edge = {"stroke": self._ink, "stroke_width": 5}
        if is_ghost:
            edge |= {"stroke_dasharray": "9 11", "fill_opacity": 0.85}
        foot = {"x": 8, "y": height - 54, "width": width - 16, "height": 46, "rx": 8}
        return self._ahead(
            (width, height),
            self._layout.card / 100,
            element("rect", **box, fill=fill, **edge),
            element("rect", **foot, fill=WHITE),
            placed(width / 2, height - 31, solid_numeral(spot, self._ink, 0.38)),
        )

    def _tint(self, count: int) -> str:
        """The hops beyond a full ten frame have a color of their own."""
        frames = self._script.frames
        return _LILAC if frames and 0 < frames.to_ten < count else YELLOW

    def _traces(self) -> Iterator[_Piece]:
        """Each hop leaves an arrow, and a token that the animal catches and then puts down."""
        plan, card, sources = self._script, self._layout.card, self._sources()
        way = 1 if self.question.answer > plan.origin else -1
        tip = f"m{-13 * way} -3l{13 * way} 3l{2 * way} -13"
        path = f"M{30 - 19 * way} 26Q30 -4 {30 + 19 * way} 26{tip}"
        arrow = self._ahead((60, 36), card / 100, pen(path, WHITE, 13), pen(path, self._ink, 6.5))
        leavings = [*(hop.lands - _FLIGHT / 2 for hop in plan.hops[1:]), math.inf]
        for count, (hop, leaves) in enumerate(zip(plan.hops, leavings, strict=False), 1):
            stone, begin = self._stone(hop.spot), hop.lands - _FLIGHT
            seam = pygame.Rect(0, 0, card * 0.6, card * 0.36)
            seam.center = stone.centerx - way * card * 0.55, stone.top + card * 0.1
            seam.clamp_ip(self._board.viewport.bounds)
            yield _Piece(arrow, begin, Layer.BEHIND_FLIGHT, _popping(seam.center))
            token = self._ahead((90, 70), card / 100, placed(45, 35, self._token(count, hop)))
            source = sources[count - 1] if sources else None
            yield _Piece(token, begin, Layer.FLYING + 100, _caught(source, stone, leaves - begin))

    def _token(self, count: int, hop: Hop) -> str:
        """The thing that was counted, the count so far, or a paw print."""
        skill, ink = self.question.skill, self._ink
        if skill in (Skill.LANDMARKS, Skill.ORDER):
            return disc(0, 0, 30, PAPER, 4) + placed(0, 0, faces.paw_print(ink), scale=0.56)
        if skill is Skill.TAKE_AWAYS:
            body = placed(-19, 0, glyph("-", WHITE), scale=0.36)
            body += placed(14, 0, solid_numeral(count, WHITE, 0.38))
        elif skill in (Skill.EASY_TIMES, Skill.TIMES):
            body = solid_numeral(hop.said or 0, WHITE, 0.38)
        else:
            return disc(0, 0, 32, PAPER, 4) + thing(self._colour, self._bold, Thing(0, 0, 54, 54))
        pill = {"x": -42, "y": -27, "width": 84, "height": 54, "rx": 22}
        return element("rect", **pill, fill=ink, stroke=WHITE, stroke_width=4) + body

    def _sources(self) -> list[Point]:
        """Where the thing that each hop counts is, on the card or in a ten frame."""
        if frames := self._script.frames:
            cells = [_cell(index) for index in range(frames.given, frames.total)]
            return [self._on_slate(frames, cell) for cell in cells]
        if self.question.skill not in (Skill.DOTS, Skill.DOT_SUMS):
            return []
        card = self._layout.asking
        things = faces.things_on(self.question)[self._script.origin :]
        return [
            (card.x + at.x * card.width / 200, card.y + at.y * card.width / 200) for at in things
        ]

    def _rings(self) -> Iterator[_Piece]:
        """Each thing is marked as it is counted: ringed on the card, and numbered in a frame."""
        plan = self._script
        times = plan.pointed or [hop.lands - _FLIGHT for hop in plan.hops]
        for count, (at, time) in enumerate(zip(self._sources(), times, strict=False), 1):
            if plan.frames:
                number = solid_numeral(plan.hops[count - 1].spot, self._ink, 0.29)
                parts = disc(25, 25, 22, self._tint(count), 3), placed(25, 25, number)
                art = self._ahead((_CELL, _CELL), self._slate_scale(plan.frames), *parts)
            else:
                each = faces.things_on(self.question)[-1]
                radius = 0.62 * min(each.width, each.height)
                lit = disc(50, 50, radius, YELLOW, 3)
                lit += thing(self._colour, self._bold, Thing(50, 50, 1.7 * radius, 1.8 * radius))
                art = self._ahead((100, 100), self._layout.asking.width / 200, lit)
            yield _Piece(art, time, Layer.BEHIND_FLIGHT, _popping(at, 0.7))

    def _ten_frames(self) -> Iterator[_Piece]:
        """They take the animal's place over the card. Going over ten, each shows what it gains."""
        frames = self._script.frames
        if not frames:
            return
        (width, height), scale = _slate_size(frames), self._slate_scale(frames)
        edge = {"stroke": self._ink, "stroke_width": 3}
        tint = WHITE if self._bold else mix(faces.SUITS[self._colour].colour, PAPER, 0.55)
        paper = {"x": 2, "y": 2, "width": width - 4, "height": height - 4, "rx": 14}
        parts = [element("rect", **paper, fill=CREAM, **edge)]
        for index in range(TEN * math.ceil(frames.total / TEN)):
            x, y = _cell(index)
            box = {"x": x - _CELL / 2, "y": y - _CELL / 2, "width": _CELL, "height": _CELL}
            parts.append(
                element("rect", **box, fill=tint if index < frames.given else WHITE, **edge)
            )
            if index < (frames.given if frames.has_gaps else frames.total):
                parts.append(thing(self._colour, self._bold, Thing(x, y, 46, 46)))
            elif index < frames.total:
                parts.append(
                    element("circle", cx=x, cy=y, r=16, fill=WHITE, **edge, stroke_dasharray="4 7")
                )
        slate = self._ahead((width, height), scale, *parts)
        yield _Piece(slate, 2 * _CROUCH, Layer.ON_CARDS, _popping(self._layout.slate.center))
        gains = (frames.to_ten, frames.total - TEN) if frames.to_ten else ()
        for index, gain in enumerate(gains):
            count = sum(gains[: index + 1])
            tag = element(
                "rect", x=2, y=2, width=96, height=52, rx=20, fill=self._tint(count), **edge
            )
            tag += placed(30, 28, glyph("+", self._ink), scale=0.4)
            tag += placed(66, 28, glyph(gain, self._ink), scale=0.38)
            at = self._on_slate(frames, (_cell(TEN * index + 2)[0], height + 18))
            time = self._script.hops[count - 1].lands
            yield _Piece(
                self._ahead((100, 56), scale, tag), time, Layer.BEHIND_FLIGHT, _popping(at)
            )

    def _slate_scale(self, frames: TenFrames) -> float:
        (width, height), room = _slate_size(frames), self._layout.slate
        return min(room.width / width, room.height / height)

    def _on_slate(self, frames: TenFrames, at: Point) -> Point:
        (width, height), scale = _slate_size(frames), self._slate_scale(frames)
        x, y = self._layout.slate.center
        return x + (at[0] - width / 2) * scale, y + (at[1] - height / 2) * scale

    @staticmethod
    def _ahead(size: tuple[int, int], scale: float, *parts: str) -> PendingPicture:
        box = round(size[0] * scale), round(size[1] * scale)
        return picture.ahead(document(*size, *parts), box)


def _cell(index: int) -> Point:
    """The center of a cell on the slate, which holds one ten frame or two side by side."""
    frame, cell = divmod(index, TEN)
    row, column = divmod(cell, COLUMNS)
    return 12 + _CELL * (column + 0.5 + 5.4 * frame), 12 + _CELL * (row + 0.5)


def _slate_size(frames: TenFrames) -> tuple[int, int]:
    x, y = _cell(TEN * math.ceil(frames.total / TEN) - 1)
    return round(x + _CELL / 2 + 12), round(y + _CELL / 2 + 12)


def _arc(start: Point, end: Point, t: float, height: float) -> Point:
    return lerp(start[0], end[0], t), lerp(start[1], end[1], t) - height * hump(t)


def _popping(at: Point, swell: float = 0) -> Callable[[float], Placing]:
    def motion(seconds: float) -> Placing:
        return Placing(*at, overshoot(between(seconds, 0, _POP)) + swell * hump(seconds / _FLIGHT))

    return motion


def _pressed(at: Point, depth: float) -> Callable[[float], Placing]:
    """A stone appears just before the animal could hide its spot's number, and sinks under it."""
    return lambda seconds: Placing(at[0], at[1] + depth * hump(seconds / _POP - 1))


def _caught(source: Point | None, stone: pygame.Rect, left: float) -> Callable[[float], Placing]:
    """Flies from `source`, or pops up, into the animal's arms. It fills the stone once `left`."""
    held = stone.centerx, stone.top + stone.width * 0.66

    def motion(seconds: float) -> Placing:
        flown, freed = between(seconds, 0, _FLIGHT), smooth(clamp((seconds - left) / _POP))
        x, y = _arc(source, held, smooth(flown), stone.width * 0.4) if source else held
        size = lerp(0.76, 1, freed) * (1 if source else overshoot(between(flown, 0.6, 1)))
        return Placing(x, y - stone.width * 0.18 * freed, size)

    return motion
