"""What happened: a strip of pictures for each turn, with a sentence for each step of it."""

import itertools
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from supertrash.game.cards import Card
from supertrash.game.events import Event
from supertrash.game.turns import by_turn
from supertrash.model.seating import Seating
from supertrash.model.seats import Seat
from supertrash.play.naming import seat_name
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.history.empty_yard import empty_yard
from supertrash.scenes.history.entries import entry_for
from supertrash.scenes.history.entry import Pictures
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.animals import Portrait
from supertrash.scenes.widgets.cardart import ASPECT, card_picture, style_for
from supertrash.scenes.widgets.pager import PAGER, PagedScreen
from supertrash.stage import shapes
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.controls import Control, Role
from supertrash.stage.layout import FILL, GAP, SMALL_GAP, Layout
from supertrash.stage.theme import PAPER, Viewport, mix
from supertrash.stage.widgets import Label, Panel, Picture, Widget, grouped
from supertrash.words import Text, common, headings, joined, names
from supertrash.words import history as words

_ROW, _PICTURE, _ARROW = 108, 64, 34
_FACE, _NAME = 92, 112


class Step(NamedTuple):
    pictures: Pictures
    sentence: Text

    @property
    def width(self) -> float:
        return _PICTURE * len(self.pictures) + SMALL_GAP


class Row(NamedTuple):
    """As much of a turn as fits across the page. `first` counts the steps before it."""

    turn: int
    mover: Seat
    first: int
    steps: list[Step]


@dataclass(eq=False)
class StepPicture(Control):
    """Shows its sentence when pointed at, focused or pressed, and names its first card aloud."""

    pictures: Pictures
    on_press: Callable[[Hashable], object]

    @property
    def role(self) -> Role:
        return Role.TEXT

    @property
    def tip(self) -> Text:
        return self.label

    def activate(self) -> None:
        self.on_press(self.id)

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        layout = Layout(viewport)
        if len(self.pictures) > 1:
            surface.blit(shapes.patch(self.rect.size, PAPER, viewport.px(12)), self.rect)
        places = layout.grid(layout.inset(self.rect, 4), len(self.pictures), gap=0)
        for what, place in zip(self.pictures, places, strict=True):
            if what is None or isinstance(what, Card):
                width = round(min(place.width, place.height / ASPECT))
                image = card_picture(what, width, None, style_for(viewport.look))
            else:
                image = picture(what, place.size)
            draw_centred(surface, image, (place.centerx, place.centery - 4 * self.lift))


class TurnLog(PagedScreen):
    """Opens at the latest turn. Pages are filled from the end, so that one is full."""

    name = headings.TURN_LOG

    def __init__(self, services: Services, events: Sequence[Event], seats: Sequence[Seat]) -> None:
        super().__init__(services)
        self._turns, self._seating = by_turn(events), Seating(tuple(seats))
        self.page = len(events)

    def shown(self) -> None:
        if not self._turns:
            self.audio.say(words.NO_TURNS)

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        body, tools = yield from self.frame(self.name, "icons/log", PAGER)
        if not self._turns:
            cast = [costume_of(seat) for seat in self._seating.seats]
            yield from empty_yard(self, words.NO_TURNS, ("icons/cards",), cast)
            return
        places = layout.grid(body, 1, layout.how_many(body.height, _ROW, SMALL_GAP), SMALL_GAP)
        rows = list(self._rows(layout.units(self._parts(places[0])[2].width)))
        self.paginate(len(rows), len(places))
        end = len(rows) - (self.pages - 1 - self.page) * len(places)
        on_page = zip(rows[max(0, end - len(places)) : end], places, strict=False)
        for turn, strips in itertools.groupby(on_page, lambda strip: strip[0].turn):
            yield from grouped(words.TURN.format(turn=turn), self._turn(list(strips)))
        yield from self.page_buttons(tools)

    def _rows(self, room: float) -> Iterator[Row]:
        for number, turn in enumerate(self._turns, 1):
            _, state = turn.steps[0]
            up = [self._seating.member_up(state, seat) for seat in range(len(state.tableaux))]
            called, cast = [seat_name(each) for each in up], [costume_of(each) for each in up]
            row = Row(number, up[turn.seat], 0, [])
            for event, after in turn.steps:
                if entry := entry_for(event, after, called, cast):
                    step = Step(entry.pictures, joined(common.SENTENCES, entry.sentences))
                    needed = sum(_ARROW + each.width for each in (*row.steps, step))
                    if row.steps and needed > room:
                        yield row
                        row = row._replace(first=row.first + len(row.steps), steps=[])
                    row.steps.append(step)
            yield row

    def _parts(self, area: pygame.Rect) -> list[pygame.Rect]:
        """The places in a row for the face, the name and the steps."""
        inside = self.layout.inset(area, GAP, 6)
        return self.layout.columns(inside, _FACE, _NAME, FILL, gap=4)

    def _turn(self, strips: list[tuple[Row, pygame.Rect]]) -> Iterator[Widget]:
        (first, top), (_, bottom) = strips[0], strips[-1]
        costume = costume_of(first.mover)
        head, caption, _ = self._parts(top)
        name, number = self.layout.rows(caption, 36, 28, gap=0)
        yield Panel(top.union(bottom), mix(costume.tint, PAPER, 0.55), radius=22, shadow=False)
        yield Portrait(head, costume)
        yield Label(name, seat_name(first.mover), 24, heavy=True, align="left")
        yield Label(number, words.TURN.format(turn=first.turn), 18, align="left")
        for row, area in strips:
            yield from self._steps(row, self._parts(area)[2])

    def _steps(self, row: Row, room: pygame.Rect) -> Iterator[Widget]:
        layout = self.layout
        widths = [width for step in row.steps for width in (_ARROW, step.width)]
        *places, _ = layout.columns(room, *widths, FILL, gap=0)
        for index, step in enumerate(row.steps):
            if index or row.first:
                yield Picture(layout.inset(places[2 * index], 4), "icons/next")
            yield StepPicture(
                places[2 * index + 1],
                step.sentence,
                step.pictures,
                self._tell,
                id=("step", row.turn, row.first + index),
                says=_spoken(step.pictures) or names.ANIMALS[row.mover.animal],
            )

    def _tell(self, id: Hashable) -> None:
        if step := self.control(id):
            self.show_tip(id)
            self.audio.say(step.says)


def _spoken(pictures: Pictures) -> Text:
    """The name of the first card among `pictures`, if there is one."""
    for what in pictures:
        if isinstance(what, Card):
            return names.NUMBER.format(number=what.number) if what.number else names.CARDS[what]
    return ""
