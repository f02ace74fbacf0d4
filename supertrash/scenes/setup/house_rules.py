"""Behind the grown-ups' door: each house rule on its own, and the ways to the other choices."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import pygame
from msgspec.structs import replace

from supertrash.game.cards import MAX_SLOTS, RULEBOOK_ACTIONS, Card, Mode
from supertrash.game.house import checked_rules
from supertrash.game.rules import MAX_LUCKY, MIN_NUMBERS, Ending
from supertrash.model.tables import own_luck, with_rules
from supertrash.play.naming import seat_name
from supertrash.scenes import routes
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.setup import lineup, offers
from supertrash.scenes.setup.duration import Duration
from supertrash.scenes.setup.seating_page import SeatingPage
from supertrash.scenes.widgets.icons import match_icon
from supertrash.scenes.widgets.notice_board import FRAME, Heading, NoticeBoard
from supertrash.scenes.widgets.rules_strip import ENDING_ICONS, TREAT, Mark, RulePicture
from supertrash.stage.controls import Button, Role
from supertrash.stage.layout import FILL, FOOTER, LINE, SMALL_GAP, Layout, Share
from supertrash.stage.theme import PAPER, SKY, Viewport
from supertrash.stage.widgets import Label, Picture, Widget, grouped
from supertrash.words import Text, house, names
from supertrash.words import seating as words

_DURATION = 220
_Section = Callable[[pygame.Rect], Iterator[Widget]]


class HouseRules(SeatingPage):
    name = house.TITLE

    def build(self) -> Iterator[Widget]:
        layout, seating = self.layout, self.seating
        yield from self.header(self.name, "icons/table-own", _DURATION)
        yield Duration(self.header_corner(_DURATION), seating)
        board, footer = layout.rows(self.body, FILL, FOOTER, gap=SMALL_GAP)
        yield NoticeBoard(board)
        sections: tuple[tuple[Text, str, _Section], ...] = (
            (house.ACTION_CARDS, "icons/cards", self._cards),
            (house.HIGHEST, "icons/deck", self._numbers),
            (house.ENDING, "icons/flag", self._endings),
            (house.LUCKY, TREAT, self._treats),
        )
        cells = layout.grid(layout.inset(board, FRAME), *((1, 4) if layout.upright else (2, 2)))
        for cell, (title, icon, section) in zip(cells, sections, strict=True):
            heading, area = layout.rows(layout.box(cell, height=200), LINE, FILL, gap=SMALL_GAP)
            yield Heading(heading, title, icon)
            yield from grouped(title, section(layout.inset(area, SMALL_GAP, 0)))
        first, more, ok = layout.grid(footer, 3)
        starter = face(costume_of(seating.seats[seating.first]))
        push = self.router.push
        yield Button(
            first, words.FIRST, starter, partial(push, routes.FirstTurn()), id="first", fill=SKY
        )
        yield Button(
            more,
            words.MORE,
            match_icon(seating),
            partial(push, routes.MoreChoices()),
            id="more",
            fill=SKY,
        )
        yield self.ok_button(ok)

    def _cards(self, area: pygame.Rect) -> Iterator[Widget]:
        """A learner game has none, so there they cannot be pressed."""
        seating = self.seating
        places = self.layout.tiles(area, len(RULEBOOK_ACTIONS), 0.84, gap=SMALL_GAP)
        for card, place in zip(RULEBOOK_ACTIONS, places, strict=True):
            yield _CardSwitch(
                place,
                names.CARDS[card],
                f"cards/{card}",
                partial(self._flip, card),
                card in seating.rules.actions(seating.mode),
                id=card,
                enabled=seating.mode is not Mode.LEARNER,
                fill=PAPER,
            )

    def _numbers(self, area: pygame.Rect) -> Iterator[Widget]:
        numbers = range(MIN_NUMBERS, MAX_SLOTS + 1)
        places = self.layout.tiles(area, len(numbers), 0.76, gap=SMALL_GAP)
        for number, place in zip(numbers, places, strict=True):
            line = house.NUMBERS.format(number=number)
            yield Button(
                place,
                line,
                f"cards/G{number}",
                partial(self._change, line, numbers=number),
                id=("numbers", number),
                icon_only=True,
                selected=number == self.seating.rules.numbers,
                fill=PAPER,
            )

    def _endings(self, area: pygame.Rect) -> Iterator[Widget]:
        for ending, place in zip(
            Ending, self.layout.grid(area, len(Ending), gap=SMALL_GAP), strict=True
        ):
            yield Button(
                place,
                house.ENDINGS[ending],
                ENDING_ICONS[ending],
                partial(self._change, house.ENDINGS[ending], ending=ending),
                id=("ending", ending),
                selected=ending is self.seating.rules.ending,
                fill=PAPER,
                size=20,
            )

    def _treats(self, area: pygame.Rect) -> Iterator[Widget]:
        seating = self.seating
        people = [
            (index, place, member)
            for index, seat in enumerate(seating.seats)
            for place, member in enumerate(seat.members)
            if not seat.is_bot
        ]
        rects = self.layout.tiles(area, len(people), 0.9, gap=SMALL_GAP)
        for (index, place, member), rect in zip(people, rects, strict=True):
            yield _Treats(
                rect,
                seat_name(member),
                face(costume_of(member)),
                partial(self._treat, index, place),
                member.lucky if seating.rules.lucky else 0,
                id=("lucky", index, place),
                says=house.LUCKY_LINE,
                repeatable=True,
                fill=PAPER,
            )

    def _flip(self, card: Card) -> None:
        self._change(names.CARDS[card], without=tuple({*self.seating.rules.without} ^ {card}))

    def _treat(self, index: int, place: int) -> None:
        """One more, or none again. A setting that the table was ignoring comes into force first."""
        seating = self.seating
        member = seating.seats[index].members[place]
        is_ignored = member.lucky and not seating.rules.lucky
        lucky = member.lucky if is_ignored else (member.lucky + 1) % (MAX_LUCKY + 1)
        seats = lineup.with_member(seating, index, place, replace(member, lucky=lucky)).seats
        offers.remember(self.services, member, lucky=lucky)
        rules = replace(seating.rules, lucky=own_luck(seats))
        self.choose(
            names.NUMBER.format(number=lucky) if lucky else house.NO_LUCK, seats=seats, rules=rules
        )

    def _change(self, line: Text, **changes: object) -> None:
        seating = self.seating
        rules = checked_rules(replace(seating.rules, **changes), len(seating.seats))
        self.save(with_rules(seating, rules), line)


@dataclass(eq=False)
class _CardSwitch(Button):
    """An action card, crossed out if it is not in the deck."""

    on: bool

    @property
    def role(self) -> Role:
        return Role.SWITCH

    @property
    def value(self) -> bool:
        return self.on

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        token, name = Layout(viewport).rows(face, Share(3), FILL, gap=0)
        mark = Mark(self.label, self.icon, "icons/tick" if self.on else "icons/no")
        RulePicture(token, mark).draw(surface, viewport)
        Label(name.inflate(viewport.px(6), 0), self.label, 17, heavy=True).draw(surface, viewport)


@dataclass(eq=False)
class _Treats(Button):
    """A person over their lucky draws, as lollipops. Those not given are ghosts."""

    count: int

    @property
    def value(self) -> int:
        return self.count

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        layout = Layout(viewport)
        head, treats = layout.rows(face, Share(1.3), FILL, gap=0)
        Picture(head, self.icon).draw(surface, viewport)
        for index, place in enumerate(layout.tiles(treats, MAX_LUCKY, gap=0)):
            Picture(place, TREAT, opacity=1 if index < self.count else 0.18).draw(surface, viewport)
