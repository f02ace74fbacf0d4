"""Draws a question's working: the animal hops along its spots, and each hop leaves a trace.

A spot that has been stood on becomes a stone with its number at the foot, below the animal's feet.
Pictures are SVG in hundredths of a card's width, drawn on the painter's thread.
"""

import math
from collections.abc import Callable, Iterator
from itertools import pairwise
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
from supertrash.scenes.table.layout import Layer, TableLayout
from supertrash.scenes.table.motion.effects import prop_art
from supertrash.scenes.table.motion.working import SETTLING, WIND_UP, Hop, TenFrames, script
from supertrash.scenes.widgets import faces
from supertrash.scenes.widgets.cards import style_for
from supertrash.scenes.widgets.faces import Thing, thing
from supertrash.scenes.widgets.glyphs import glyph, glyph_width, solid_numeral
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
    from_middle,
    picture,
)
from supertrash.stage.tween import between, clamp, hump, lerp, overshoot, smooth
from supertrash.stage.ui import Placing, Section, scatter

_ANIMAL, _PLINTH = 0.66, 0.52
"""The animal's width, and the height of the foot of a stone, in card widths."""
_CROUCH, _FLIGHT, _POP = 0.22, 0.3, 0.2
"""Seconds."""
_CELL, _ROUTE = 50, 56
"""On the slate: the side of a cell, and the height of the way through ten."""
_LILAC = "#d3b5f5"
_TIMES = (Skill.EASY_TIMES, Skill.TIMES)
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
        spots = self._script.origin, *(hop.spot for hop in self._script.hops)
        self._path = [self._stone(spot) for spot in spots]
        self._slate, self._strip = rooms(board.layout, question.skill)
        self.start = self._path[0]
        """The first stone. Zero's may stand where the seat's animals wait."""
        lying = board.view.face_at(board.view.to_move, question.answer)
        self._is_taken = bool(lying and lying.number == question.answer)
        """Whether the answer's spot has its card already. That card stays in sight."""
        self._pieces = [
            *self._ten_frames(),
            *self._route(),
            *self._multiples(),
            *self._stones(),
            *self._marks(),
            *self._traces(),
            self._fact(),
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
        if self._is_taken and spot == self.question.answer:
            right = self._layout.size[0] - self._animal.width / 2
            return min(stone.right, right), stone.top + stone.width * 0.4
        return stone.centerx, stone.bottom - self._layout.card * _PLINTH

    def _stone(self, spot: int) -> pygame.Rect:
        return self._layout.stone(self._board.view.to_move, spot)

    # What stays

    def _stones(self) -> Iterator[_Piece]:
        """A spot that this game lacks is a ghost from the start. Each lights up when reached."""
        plan, view = self._script, self._board.view
        for count, hop in enumerate((Hop(plan.origin, plan.origin, WIND_UP), *plan.hops)):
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
        if self._is_taken and spot == self.question.answer:
            rim = element("rect", **box, fill="none", stroke=fill, stroke_width=9)
            return self._ahead((width, height), self._layout.card / 100, rim)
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
        plan, sources = self._script, self._sources()
        token = self._ahead((76, 76), self._layout.card / 100, placed(38, 38, self._token()))
        leavings = [*(hop.lands - _FLIGHT / 2 for hop in plan.hops[1:]), math.inf]
        for index, (last, stone) in enumerate(pairwise(self._path)):
            begin, leaves = plan.hops[index].lands - _FLIGHT, leavings[index]
            arrow, at = self._arrow(last, stone)
            yield _Piece(arrow, begin, Layer.BEHIND_FLIGHT, _popping(at))
            if leaves < math.inf or not self._is_taken:
                motion = _caught(sources[index] if sources else None, stone, leaves - begin)
                yield _Piece(token, begin, Layer.BEHIND_FLIGHT, motion)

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
        return self._ahead(size, scale, line), at

    def _token(self) -> str:
        """What one hop is worth: a thing, a group of dots, or a paw print."""
        skill, plate = self.question.skill, disc(0, 0, 34, PAPER, 4)
        if skill in (Skill.LANDMARKS, Skill.ORDER, Skill.TAKE_AWAYS):
            return plate + placed(0, 0, faces.paw_print(self._ink), scale=0.6)
        if skill in _TIMES:
            dots = _in_rows(self._script.hops[0].said)
            return plate + "".join(disc(15 * x, 15 * y, 6, self._ink) for x, y in dots)
        return plate + thing(self._colour, self._bold, Thing(0, 0, 44, 50))

    def _sources(self) -> list[Point]:
        """Where the thing that each hop counts is, on the card or in a ten frame."""
        if frames := self._script.frames:
            cells = [_cell(index) for index in range(frames.given, frames.total)]
            way = -1 if self.question.skill is Skill.TAKE_AWAYS else 1
            return [self._on_slate(frames, cell) for cell in cells[::way]]
        if self.question.skill not in (Skill.DOTS, Skill.DOT_SUMS):
            return []
        card = self._layout.asking
        things = faces.things_on(self.question)[self._script.origin :]
        return [
            (card.x + at.x * card.width / 200, card.y + at.y * card.width / 200) for at in things
        ]

    def _marks(self) -> Iterator[_Piece]:
        """Each thing is numbered as it is counted, or crossed out as it is taken away."""
        plan, size = self._script, (_CELL, _CELL)
        for count, (at, hop) in enumerate(zip(self._sources(), plan.hops, strict=False), 1):
            if plan.frames:
                scale = self._slate_scale(plan.frames)
            else:
                each = faces.things_on(self.question)[-1]
                across = max(min(each.width, each.height), 33)
                scale = across / 46 * self._layout.asking.width / 200
            mark = disc(0, 0, 22, self._tint(count), 2) + solid_numeral(hop.spot, self._ink, 0.31)
            if self.question.skill is Skill.TAKE_AWAYS:
                mark = _cross(0, 0)
            art = self._ahead(size, scale, placed(25, 25, mark))
            yield _Piece(art, hop.lands - _FLIGHT, Layer.BEHIND_FLIGHT, _popping(at, 0.7))

    def _ten_frames(self) -> Iterator[_Piece]:
        """They take the animal's place over the card. In 17 - 8, eight things are crossed out."""
        frames, terms = self._script.frames, self.question.terms
        if not frames:
            return
        (width, height), scale = _slate_size(frames), self._slate_scale(frames)
        edge = {"stroke": self._ink, "stroke_width": 3}
        is_crossed = self.question.skill is Skill.OVER_TEN and "-" in terms
        parts = [self._paper(width, height, CREAM)]
        for index in range(TEN * math.ceil(frames.total / TEN)):
            x, y = _cell(index)
            box = {"x": x - _CELL / 2, "y": y - _CELL / 2, "width": _CELL, "height": _CELL}
            parts.append(element("rect", **box, fill=WHITE, **edge))
            if index < (frames.given if frames.has_gaps else frames.total):
                parts.append(thing(self._colour, self._bold, Thing(x, y, 42, 44)))
                parts.append(_cross(x, y) if is_crossed and index < frames.given else "")
            elif index < frames.total:
                parts.append(
                    element("circle", cx=x, cy=y, r=16, fill=WHITE, **edge, stroke_dasharray="4 7")
                )
        slate = self._ahead((width, height), scale, *parts)
        yield _Piece(slate, 2 * _CROUCH, Layer.ON_CARDS, _popping(self._slate.center))

    def _route(self) -> Iterator[_Piece]:
        """Under the frames, the way up to ten and on. Each arrow has the color of its hops."""
        frames = self._script.frames
        if not (frames and frames.to_ten):
            return
        (width, height), scale = _slate_size(frames), self._slate_scale(frames)
        for index, stop in enumerate((frames.given, TEN, frames.total)):
            count, parts = (
                stop - frames.given,
                [placed(183, 28, glyph(stop, self._ink), scale=0.44)],
            )
            if index:
                arrow = "M10 8H104V2L140 28L104 54V48H10Z"
                edge = {"stroke": self._ink, "stroke_width": 3}
                parts.append(element("path", d=arrow, fill=self._tint(count), **edge))
                steps = count if stop == TEN else stop - TEN
                parts.append(placed(64, 28, glyph(steps, self._ink), scale=0.29))
            at = self._on_slate(frames, (width / 2 + 216 * (index - 1) - 63, height - 35))
            time = self._script.hops[count - 1].lands if count else WIND_UP
            art = self._ahead((240, _ROUTE), scale, *parts)
            yield _Piece(art, time, Layer.BEHIND_FLIGHT, _popping(at))

    def _multiples(self) -> Iterator[_Piece]:
        """A times table is written on the slate as it is said, in the same rows as the spots."""
        room = self._slate
        scale = room.width / COLUMNS / 108
        for index, hop in enumerate(self._script.hops if self.question.skill in _TIMES else ()):
            row, column = divmod(index, COLUMNS)
            at = room.x + (column + 0.5) * 108 * scale, room.y + (row + 0.5) * room.height / 2
            number = placed(51, 29, solid_numeral(hop.said, self._ink, 0.38))
            art = self._ahead((102, 58), scale, self._paper(102, 58, YELLOW), number)
            yield _Piece(art, hop.lands - _POP, Layer.BEHIND_FLIGHT, _popping(at, 0.3))

    def _fact(self) -> _Piece:
        """The last strip, with the answer on the color of its spot."""
        plan, terms = self._script, self.question.terms
        answer = terms.index("?") if "?" in terms else len(plan.fact) - 1
        gap = 56 if len(terms) == 1 else 24  # A count must not read as one long number.
        x, parts = float(gap), []
        for index, term in enumerate(plan.fact):
            wide = glyph_width(term) + (44 if index == answer else 0)
            if index == answer:
                box = {"x": x, "y": 11, "width": wide, "height": 128, "rx": 24}
                parts.append(element("rect", **box, fill=PLAY_GREEN))
            pen_width = 21 if isinstance(term, int) else 16
            parts.append(placed(x + wide / 2, 75, glyph(term, self._ink, pen_width)))
            x += wide + gap
        width, room = round(x), self._strip
        scale = min(room.width / width, room.height / 150)
        art = self._ahead((width, 150), scale, self._paper(width, 150, WHITE, 8), *parts)
        return _Piece(art, plan.arrival + _POP, Layer.BEHIND_FLIGHT, _popping(room.center, 0.3))

    def _paper(self, width: int, height: int, fill: str, line: int = 3) -> str:
        box = {"x": line / 2, "y": line / 2, "width": width - line, "height": height - line}
        return element("rect", **box, rx=4 * line, fill=fill, stroke=self._ink, stroke_width=line)

    def _slate_scale(self, frames: TenFrames) -> float:
        (width, height), room = _slate_size(frames), self._slate
        return min(room.width / width, room.height / height)

    def _on_slate(self, frames: TenFrames, at: Point) -> Point:
        (width, height), scale = _slate_size(frames), self._slate_scale(frames)
        x, y = self._slate.center
        return x + (at[0] - width / 2) * scale, y + (at[1] - height / 2) * scale

    @staticmethod
    def _ahead(size: tuple[int, int], scale: float, *parts: str) -> PendingPicture:
        box = round(size[0] * scale), round(size[1] * scale)
        return picture.ahead(document(*size, *parts), box)


def rooms(layout: TableLayout, skill: Skill) -> tuple[pygame.Rect, pygame.Rect]:
    """Where the ten frames or the times table go, and where the whole fact does."""
    slate, card = layout.slate, layout.asking
    top = max(layout.draw.bottom, layout.discard.bottom, card.y + card.height * 0.73)
    foot = pygame.Rect(card.centerx - card.width, top, 2 * card.width, card.height * 0.29)
    foot = foot.clip((0, 0), layout.size)
    if skill in (Skill.SUMS, Skill.TAKE_AWAYS, Skill.MAKE_TEN):  # One frame, and the fact beside.
        half = slate.move_to(width=slate.width * 0.49)
        return half, half.move_to(right=slate.right)
    is_full = skill in (Skill.TEENS, Skill.OVER_TEN, *_TIMES)
    return slate, foot if is_full else slate.scale_by(1, 0.7)


def _cross(x: float, y: float) -> str:
    path = f"M{x - 16} {y - 16}l32 32m0 -32l-32 32"
    veil = element("rect", x=x - 23, y=y - 23, width=46, height=46, fill=WHITE, fill_opacity=0.45)
    return veil + pen(path, faces.BOLD_INK, 5)


def _in_rows(count: int) -> Iterator[Point]:
    """Where up to ten dots go on a round token, one apart."""
    rows = {2: (2,), 3: (1, 2), 4: (2, 2), 5: (2, 3), 6: (3, 3), 7: (2, 3, 2), 8: (3, 2, 3)}
    lengths = rows.get(count, (3, count - 6, 3))
    for row, length in enumerate(lengths):
        for column in range(length):
            yield from_middle(column, length), from_middle(row, len(lengths))


def _cell(index: int) -> Point:
    """The center of a cell on the slate, which holds one ten frame or two side by side."""
    frame, cell = divmod(index, TEN)
    row, column = divmod(cell, COLUMNS)
    return 12 + _CELL * (column + 0.5 + 5.4 * frame), 12 + _CELL * (row + 0.5)


def _slate_size(frames: TenFrames) -> tuple[int, int]:
    x, y = _cell(TEN * math.ceil(frames.total / TEN) - 1)
    return round(x + _CELL / 2 + 12), round(y + _CELL / 2 + 12) + _ROUTE * bool(frames.to_ten)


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
    """Flies from `source`, or pops up, to the animal's side. It fills the stone once `left`."""
    held = stone.right - stone.width * 0.1, stone.top + stone.width * 0.62

    def motion(seconds: float) -> Placing:
        flown, freed = between(seconds, 0, _FLIGHT), smooth(clamp((seconds - left) / _POP))
        x, y = _arc(source, held, smooth(flown), stone.width * 0.4) if source else held
        size = lerp(0.55, 1, freed) * (1 if source else overshoot(between(flown, 0.6, 1)))
        return Placing(x - stone.width * 0.4 * freed, y - stone.width * 0.14 * freed, size)

    return motion
