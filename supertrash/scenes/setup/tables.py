"""Which game: the ready tables as four big pictures, and the mode as a small choice."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.game.cards import MAX_SLOTS, Card, Mode
from supertrash.model.seating import Seating
from supertrash.model.tables import Table, at_table, offered, table_of
from supertrash.scenes.setup.cards import sunburst
from supertrash.scenes.setup.duration import Duration
from supertrash.scenes.setup.seating_page import SeatingPage
from supertrash.scenes.widgets.cardart import card_picture
from supertrash.scenes.widgets.explained import Explained
from supertrash.scenes.widgets.icons import table_icon
from supertrash.scenes.widgets.rules_strip import rules_strip
from supertrash.stage import shapes
from supertrash.stage.art import draw_centred
from supertrash.stage.controls import Button
from supertrash.stage.layout import FILL, HEADER, LINE, MARGIN, SMALL_BUTTON, Layout
from supertrash.stage.theme import PALE_WOOD, PAPER, SAND, YELLOW, Viewport
from supertrash.stage.widgets import Label, Panel, Picture, Widget
from supertrash.words import Text, house, names
from supertrash.words import seating as words

_TINTS = {
    Table.RULEBOOK: "#b4e4f5",
    Table.GENTLE: "#fbd0da",
    Table.BEDTIME: "#b3a8ec",
    Table.TOGETHER: "#bfe89a",
}
_FANS = {
    Mode.LEARNER: ("B1", "G3", "Y2"),
    Mode.STANDARD: ("dumpster", "incinerator", "recycle"),
    Mode.ADVANCED: ("R1", "R3", "R2"),
}
"""Left, right and front."""
_MODES, _PLAY, _DURATION, _TICK = 690, (440, 124), 72, 56


class Tables(SeatingPage):
    name = words.WHICH_GAME

    def shown(self) -> None:
        if not self.opened.elapsed:
            self.audio.say(self.name)

    def build(self) -> Iterator[Widget]:
        layout, seating = self.layout, self.seating
        yield from self.header(self.name, "icons/cards", HEADER)
        yield self.grown_ups_door(self.header_corner(HEADER))
        tables, foot = layout.rows(self.body, FILL, _PLAY[1] * (1 + layout.upright), gap=MARGIN)
        places = layout.grid(tables, *((2, 2) if layout.upright else (4, 1)), gap=MARGIN)
        for table, place in zip(Table, places, strict=True):
            yield _TableCard(
                layout.box(place, height=420),
                house.TABLES[table],
                table_icon(table),
                partial(self._sit_at, table),
                table,
                at_table(seating, table),
                id=table,
                says=house.TABLE_LINES[table],
                group=self.name,
                selected=table is table_of(seating),
                faded=table not in offered(seating),
            )
        modes, play = (
            layout.halves(foot)
            if layout.upright
            else layout.columns(foot, _MODES, _PLAY[0], gap=2 * MARGIN)
        )
        yield from self._modes(layout.box(modes, _MODES))
        yield self.play_button(layout.box(play, *_PLAY))

    def _modes(self, area: pygame.Rect) -> Iterator[Widget]:
        """Three small buttons on a tray, with a line about the one that is chosen."""
        layout, chosen = self.layout, self.seating.mode
        row, line = layout.rows(layout.inset(area, 12, 10), SMALL_BUTTON, FILL, gap=4)
        yield Panel(area, PALE_WOOD)
        yield Label(line, self._about(chosen), 22, heavy=True)
        for mode, place in zip(Mode, layout.grid(row, len(Mode), gap=12), strict=True):
            yield Explained(
                place,
                names.MODES[mode],
                f"icons/mode-{mode}",
                partial(self.choose, self._about(mode), mode=mode),
                id=mode,
                group=words.MODE,
                art=partial(_ModeCards, mode=mode),
                selected=mode is chosen,
                size=22,
            )

    def _about(self, mode: Mode) -> Text:
        """Only its name, if the house rules make its line untrue."""
        rules = self.seating.rules
        is_untrue = {Mode.STANDARD: rules.without, Mode.ADVANCED: rules.numbers < MAX_SLOTS}
        return (names.MODES if is_untrue.get(mode) else names.MODE_LINES)[mode]

    def _sit_at(self, table: Table) -> None:
        if table in offered(self.seating):
            self.save(at_table(self.seating, table), house.TABLE_LINES[table])
        else:
            self.audio.play("refuse")
            self.audio.say(words.NEEDS_TWO)


@dataclass(eq=False)
class _TableCard(Button):
    """A ready table: its picture, its rules as tokens, and how long it takes with these seats."""

    table: Table
    seating: Seating

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        layout, body, seating = Layout(viewport), self.lifted(viewport), self.seating
        tint, rim = SAND if self.faded else _TINTS[self.table], YELLOW if self.selected else PAPER
        shapes.draw_shadow(surface, self.rect, viewport, 24)
        surface.blit(sunburst(body.size, tint, viewport, rim), body)
        picture, name, rules, length = layout.rows(
            layout.inset(body, 18), FILL, LINE, LINE, _DURATION, gap=2
        )
        parts = [
            Picture(picture, self.icon, opacity=0.4 if self.faded else 1),
            Label(name, self.label, 34, heavy=True),
            *rules_strip(layout, rules, seating),
            Duration(length, seating),
        ]
        if self.selected:
            parts.append(Picture(layout.box(body, _TICK, _TICK, at="topright"), "icons/tick"))
        for part in parts:
            part.draw(surface, viewport)


@dataclass(eq=False)
class _ModeCards(Widget):
    """A fan of the cards that a mode is about."""

    mode: Mode

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        area = self.rect
        for side, code in zip((-1, 1, 0), _FANS[self.mode], strict=True):
            card = card_picture(Card(code), round(area.width * 0.47))
            centre = (
                area.centerx + side * area.width * 0.23,
                area.centery + abs(side) * viewport.px(6),
            )
            draw_centred(surface, card, centre, angle=-12 * side)
