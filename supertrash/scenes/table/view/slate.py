"""What a working writes on and around the card: ten frames, a times table, and the whole fact."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import pygame

from supertrash.game.cards import Colour
from supertrash.model.skills import TEN, Question, Skill
from supertrash.scenes.table.board import Board
from supertrash.scenes.table.floor_plans import COLUMNS
from supertrash.scenes.table.layout import Layer, TableLayout
from supertrash.scenes.table.motion.working import WIND_UP, Script, TenFrames
from supertrash.scenes.widgets import faces
from supertrash.scenes.widgets.cards import style_for
from supertrash.scenes.widgets.faces import Thing, thing
from supertrash.scenes.widgets.glyphs import glyph, glyph_width, solid_numeral
from supertrash.scenes.widgets.svg import disc, document, element, pen, placed
from supertrash.stage.draw import (
    CREAM,
    INK,
    PLAY_GREEN,
    WHITE,
    YELLOW,
    PendingPicture,
    Point,
    picture,
)
from supertrash.stage.tween import between, hump, overshoot
from supertrash.stage.ui import Placing

CROUCH, FLIGHT, POP = 0.22, 0.3, 0.2
"""Seconds."""
_CELL, _ROUTE = 50, 56
"""On the slate: the side of a cell, and the height of the way through ten."""
_LILAC = "#d3b5f5"
TIMES = (Skill.EASY_TIMES, Skill.TIMES)


class Piece(NamedTuple):
    """A picture that appears at `begin` and stays. `motion` is given the seconds since then."""

    picture: PendingPicture
    begin: float
    layer: int
    motion: Callable[[float], Placing]


class Slate:
    def __init__(self, board: Board, question: Question, colour: Colour, script: Script) -> None:
        self.question, self._colour, self._script = question, colour, script
        self._layout, self._ink = board.layout, board.viewport.colour(INK)
        self._bold = style_for(board.viewport.look).bold
        self._slate, self._strip = rooms(board.layout, question.skill)

    def written(self) -> list[Piece]:
        """What the skill writes above the card."""
        return [*self._ten_frames(), *self._route(), *self._multiples()]

    def tint(self, count: int) -> str:
        """The hops beyond a full ten frame have a color of their own."""
        frames = self._script.frames
        return _LILAC if frames and 0 < frames.to_ten < count else YELLOW

    def sources(self) -> list[Point]:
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

    def marks(self) -> Iterator[Piece]:
        """Each thing is numbered as it is counted, or crossed out as it is taken away."""
        plan, size = self._script, (_CELL, _CELL)
        for count, (at, hop) in enumerate(zip(self.sources(), plan.hops, strict=False), 1):
            if plan.frames:
                scale = self._slate_scale(plan.frames)
            else:
                each = faces.things_on(self.question)[-1]
                across = max(min(each.width, each.height), 33)
                scale = across / 46 * self._layout.asking.width / 200
            mark = disc(0, 0, 22, self.tint(count), 2) + solid_numeral(hop.spot, self._ink, 0.31)
            if self.question.skill is Skill.TAKE_AWAYS:
                mark = _cross(0, 0)
            art = ahead(size, scale, placed(25, 25, mark))
            yield Piece(art, hop.lands - FLIGHT, Layer.BEHIND_FLIGHT, popping(at, 0.7))

    def _ten_frames(self) -> Iterator[Piece]:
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
        slate = ahead((width, height), scale, *parts)
        yield Piece(slate, 2 * CROUCH, Layer.ON_CARDS, popping(self._slate.center))

    def _route(self) -> Iterator[Piece]:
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
                parts.append(element("path", d=arrow, fill=self.tint(count), **edge))
                steps = count if stop == TEN else stop - TEN
                parts.append(placed(64, 28, glyph(steps, self._ink), scale=0.29))
            at = self._on_slate(frames, (width / 2 + 216 * (index - 1) - 63, height - 35))
            time = self._script.hops[count - 1].lands if count else WIND_UP
            art = ahead((240, _ROUTE), scale, *parts)
            yield Piece(art, time, Layer.BEHIND_FLIGHT, popping(at))

    def _multiples(self) -> Iterator[Piece]:
        """A times table is written on the slate as it is said, in the same rows as the spots."""
        room = self._slate
        scale = room.width / COLUMNS / 108
        for index, hop in enumerate(self._script.hops if self.question.skill in TIMES else ()):
            row, column = divmod(index, COLUMNS)
            at = room.x + (column + 0.5) * 108 * scale, room.y + (row + 0.5) * room.height / 2
            number = placed(51, 29, solid_numeral(hop.said, self._ink, 0.38))
            art = ahead((102, 58), scale, self._paper(102, 58, YELLOW), number)
            yield Piece(art, hop.lands - POP, Layer.BEHIND_FLIGHT, popping(at, 0.3))

    def fact(self) -> Piece:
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
        art = ahead((width, 150), scale, self._paper(width, 150, WHITE, 8), *parts)
        return Piece(art, plan.arrival + POP, Layer.BEHIND_FLIGHT, popping(room.center, 0.3))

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


def ahead(size: tuple[int, int], scale: float, *parts: str) -> PendingPicture:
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
    is_full = skill in (Skill.TEENS, Skill.OVER_TEN, *TIMES)
    return slate, foot if is_full else slate.scale_by(1, 0.7)


def _cross(x: float, y: float) -> str:
    path = f"M{x - 16} {y - 16}l32 32m0 -32l-32 32"
    veil = element("rect", x=x - 23, y=y - 23, width=46, height=46, fill=WHITE, fill_opacity=0.45)
    return veil + pen(path, faces.BOLD_INK, 5)


def _cell(index: int) -> Point:
    """The center of a cell on the slate, which holds one ten frame or two side by side."""
    frame, cell = divmod(index, TEN)
    row, column = divmod(cell, COLUMNS)
    return 12 + _CELL * (column + 0.5 + 5.4 * frame), 12 + _CELL * (row + 0.5)


def _slate_size(frames: TenFrames) -> tuple[int, int]:
    x, y = _cell(TEN * math.ceil(frames.total / TEN) - 1)
    return round(x + _CELL / 2 + 12), round(y + _CELL / 2 + 12) + _ROUTE * bool(frames.to_ten)


def popping(at: Point, swell: float = 0) -> Callable[[float], Placing]:
    def motion(seconds: float) -> Placing:
        return Placing(*at, overshoot(between(seconds, 0, POP)) + swell * hump(seconds / FLIGHT))

    return motion
