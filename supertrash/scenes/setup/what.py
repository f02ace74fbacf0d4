"""What is played: a ready table, and beside it every rule that the table sets."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial

import pygame
from msgspec.structs import replace

from supertrash.game.cards import ACTIONS, MAX_SLOTS, Card, Mode
from supertrash.game.house import checked_rules
from supertrash.game.rules import MIN_NUMBERS, Ending
from supertrash.model.seating import (
    MAX_WINS,
    ReadyTable,
    UndoRule,
    at_table,
    offered,
    own_luck,
    table_of,
)
from supertrash.scenes.naming import team_name
from supertrash.scenes.setup.page import Duration, SeatingPage
from supertrash.scenes.setup.seat_cards import sunburst
from supertrash.scenes.widgets.buttons import Switch
from supertrash.scenes.widgets.decor import NoticeBoard
from supertrash.scenes.widgets.icons import CLOVER, ENDING_ICONS, emblem, table_icon
from supertrash.stage.draw import PAPER, SAND, SKY, YELLOW, Viewport, draw_centred, shapes
from supertrash.stage.ui import (
    FILL,
    GAP,
    LINE,
    SMALL_BUTTON,
    SMALL_GAP,
    Button,
    Label,
    Layout,
    Panel,
    Picture,
    Share,
    Widget,
    grouped,
)
from supertrash.words import Text, names
from supertrash.words import setup as words
from supertrash.words.results import together

_TINTS = {
    ReadyTable.RULEBOOK: "#b4e4f5",
    ReadyTable.GENTLE: "#fbd0da",
    ReadyTable.BEDTIME: "#b3a8ec",
    ReadyTable.TOGETHER: "#bfe89a",
}
_TABLES, _UPRIGHT_TABLES, _PLAY, _DURATION, _TICK = 380, 190, (400, 108), 220, 48
_FRAME, _ROW_NAME, _MARK = 42, 132, 30
_TALLEST = 640
_USUAL_WINS = 3


class WhichGameScreen(SeatingPage):
    name = words.WHICH_GAME

    def shown(self) -> None:
        if not self.opened.elapsed:
            self.audio.say(self.name)

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        yield from self.header(self.name, "icons/cards", _DURATION)
        yield Duration(self.header_corner(_DURATION), self.seating)
        if layout.upright:
            tables, board, play = layout.rows(self.body, _UPRIGHT_TABLES, FILL, _PLAY[1], gap=10)
        else:
            side, board = layout.columns(layout.box(self.body, height=_TALLEST), _TABLES, FILL)
            tables, play = layout.rows(side, FILL, _PLAY[1])
        yield from self._tables(tables)
        yield NoticeBoard(board)
        rows: tuple[tuple[Text, Callable[[pygame.Rect], Iterator[Widget]]], ...] = (
            (words.MODE, self._modes),
            (words.MATCH, self._match),
            (words.ACTION_CARDS, self._cards),
            (words.HIGHEST, self._numbers),
            (words.ENDING, self._endings),
            (words.LUCKY, self._luck),
            (words.UNDO, self._undo),
        )
        heights = [Share(1.5) if title is words.ACTION_CARDS else FILL for title, _ in rows]
        places = layout.rows(layout.inset(board, _FRAME), *heights, gap=SMALL_GAP)
        for place, (title, row) in zip(places, rows, strict=True):
            heading, area = layout.columns(place, _ROW_NAME, FILL, gap=SMALL_GAP)
            yield Label(heading, title, 20, heavy=True, align="left")
            yield from grouped(title, row(area))
        yield self.play_button(layout.box(play, *_PLAY))

    def _tables(self, area: pygame.Rect) -> Iterator[Widget]:
        layout, seating = self.layout, self.seating
        places = layout.grid(area, *((4, 1) if layout.upright else (2, 2)), gap=12)
        for table, place in zip(ReadyTable, places, strict=True):
            yield _TableCard(
                place,
                words.TABLES[table],
                table_icon(table),
                partial(self._sit_at, table),
                id=table,
                says=words.TABLE_LINES[table],
                group=words.READY_TABLES,
                selected=table is table_of(seating),
                faded=table not in offered(seating),
                fill=_TINTS[table],
            )

    def _choices(
        self,
        area: pygame.Rect,
        choices: Sequence[tuple[Hashable, Text, str, Text]],
        chosen: Hashable,
        choose: Callable[..., object],
        field: str,
    ) -> Iterator[Button]:
        """A button for each value of `field`, from its name, its icon and the line about it."""
        places = self.layout.grid(area, len(choices), gap=SMALL_GAP)
        for (value, label, icon, line), place in zip(choices, places, strict=True):
            yield _Choice(
                place,
                label,
                icon,
                partial(choose, line, **{field: value}),
                id=(field, value),
                says=line,
                selected=value == chosen,
                fill=PAPER,
                size=20,
            )

    def _modes(self, area: pygame.Rect) -> Iterator[Widget]:
        """A mode's line is not used if the house rules make it untrue."""
        rules = self.seating.rules
        untrue = {Mode.STANDARD: rules.without, Mode.ADVANCED: rules.numbers < MAX_SLOTS}
        lines = {
            each: (names.MODES if untrue.get(each) else names.MODE_LINES)[each] for each in Mode
        }
        modes = [(each, names.MODES[each], f"icons/mode-{each}", lines[each]) for each in Mode]
        return self._choices(area, modes, self.seating.mode, self._choose, "mode")

    def _match(self, area: pygame.Rect) -> Iterator[Widget]:
        layout, seating, wins = self.layout, self.seating, self.seating.wins
        stepper, countdown = layout.columns(area, Share(1.2), FILL, gap=SMALL_GAP)
        fewer, middle, more = layout.columns(stepper, SMALL_BUTTON, FILL, SMALL_BUTTON, gap=4)
        length = words.FIRST_TO.format(wins=wins) if wins > 1 else words.ONE_GAME
        yield Label(middle, length, 24, heavy=True)
        steps = (fewer, words.FEWER_WINS, "minus", -1), (more, words.MORE_WINS, "plus", 1)
        for place, label, icon, step in steps:
            yield Button(
                place,
                label,
                f"icons/{icon}",
                partial(self._set_wins, min(MAX_WINS, max(1, wins + step))),
                id=("wins", step),
                icon_only=True,
                repeatable=True,
                faded=not 1 <= wins + step <= MAX_WINS,
                fill=SKY,
            )
        yield Switch(
            countdown,
            words.COUNTDOWN,
            "icons/countdown",
            self._flip_countdown,
            id="countdown",
            says=words.COUNTDOWN_LINE,
            on=seating.countdown,
            fill=PAPER,
            size=20,
        )

    def _cards(self, area: pygame.Rect) -> Iterator[Widget]:
        """A switch for each action card. They are disabled in learner, which has none."""
        seating = self.seating
        places = self.layout.grid(area, len(ACTIONS), gap=SMALL_GAP)
        for card, place in zip(ACTIONS, places, strict=True):
            yield Switch(
                place,
                names.CARDS[card],
                f"cards/{card}",
                partial(self._flip, card),
                id=card,
                on=card in seating.rules.actions(seating.mode),
                draw_state=_draw_card,
                enabled=seating.mode is not Mode.LEARNER,
                fill=PAPER,
            )

    def _numbers(self, area: pygame.Rect) -> Iterator[Widget]:
        numbers = range(MIN_NUMBERS, MAX_SLOTS + 1)
        choices = [(each, str(each), "", words.NUMBERS.format(number=each)) for each in numbers]
        chosen = self.seating.rules.numbers
        return self._choices(area, choices, chosen, self._set_rule, "numbers")

    def _endings(self, area: pygame.Rect) -> Iterator[Widget]:
        lines = words.ENDINGS
        endings = [(each, lines[each], ENDING_ICONS[each], lines[each]) for each in Ending]
        return self._choices(area, endings, self.seating.rules.ending, self._set_rule, "ending")

    def _luck(self, area: pygame.Rect) -> Iterator[Widget]:
        """Each person's own number is on their card. This says whether the game uses them."""
        seating, own = self.seating, own_luck(self.seating.seats)
        lucky = [team_name(seat) for seat, count in zip(seating.seats, own, strict=False) if count]
        if not lucky:
            yield Label(area, words.NOBODY_LUCKY, 19, align="left")
            return
        is_on = bool(seating.rules.lucky)
        line = words.NO_LUCK if is_on else words.LUCKY_LINE
        flip = partial(self._set_rule, line, lucky=() if is_on else own)
        yield Switch(
            area, together(lucky), CLOVER, flip, id="lucky", says=words.LUCKY, on=is_on, fill=PAPER,
            size=20,
        )  # fmt: skip

    def _undo(self, area: pygame.Rect) -> Iterator[Widget]:
        rules = [
            (each, words.UNDO_RULES[each], f"icons/undo-{each}", words.UNDO_LINES[each])
            for each in UndoRule
        ]
        return self._choices(area, rules, self.seating.undo_rule, self._choose, "undo")

    def _sit_at(self, table: ReadyTable) -> None:
        if table in offered(self.seating):
            self.save(at_table(self.seating, table), words.TABLE_LINES[table])
        else:
            self.audio.play("refuse")
            self.audio.say(words.NEEDS_TWO)

    def _choose(self, line: Text, **changes: object) -> None:
        self.save(replace(self.seating, **changes), line)

    def _set_rule(self, line: Text, **changes: object) -> None:
        rules = replace(self.seating.rules, **changes)
        self._choose(line, rules=checked_rules(rules, len(self.seating.seats)))

    def _flip(self, card: Card) -> None:
        self._set_rule(names.CARDS[card], without=tuple({*self.seating.rules.without} ^ {card}))

    def _set_wins(self, wins: int) -> None:
        line = names.NUMBER.format(number=wins) if wins > 1 else words.ONE_GAME
        self._choose(line, wins=wins, countdown=self.seating.countdown and wins > 1)

    def _flip_countdown(self) -> None:
        """Only a match can count down, so switching it on makes one."""
        seating = self.seating
        wins = seating.wins if seating.wins > 1 else _USUAL_WINS
        self._choose(words.COUNTDOWN_LINE, wins=wins, countdown=not seating.countdown)


class _TableCard(Button):
    """A ready table: its picture on rays of `fill`, over its name."""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        layout, body = Layout(viewport), self.lifted(viewport)
        tint, rim = SAND if self.faded else self.fill, YELLOW if self.selected else PAPER
        shapes.draw_shadow(surface, self.rect, viewport, 24)
        surface.blit(sunburst(body.size, tint, viewport, rim), body)
        picture, name = layout.rows(layout.inset(body, 9), FILL, LINE, gap=0)
        parts = [
            Picture(layout.inset(picture, GAP), self.icon, opacity=0.4 if self.faded else 1),
            Panel(name, rim, radius=14, shadow=False),
            Label(layout.inset(name, SMALL_GAP, 3), self.label, 26, heavy=True),
        ]
        if self.selected:
            parts.append(Picture(layout.box(body, _TICK, _TICK, at="topright"), "icons/tick"))
        for part in parts:
            part.draw(surface, viewport)


class _Choice(Button):
    """Its words keep clear of the tick in its corner. With no icon, its label is a numeral."""

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        if self.icon:
            super().draw_face(surface, face.move_to(width=face.w - viewport.px(GAP)), viewport)
        else:
            Label(face, self.label, 32, heavy=True).draw(surface, viewport)


def _draw_card(
    switch: Switch, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport
) -> None:
    """An action card over its name, with a mark that says whether it is in the deck."""
    layout = Layout(viewport)
    token, name = layout.rows(face, Share(2.4), FILL, gap=0)
    card, mark = layout.columns(token, layout.units(token.height), _MARK, gap=2)
    picture = emblem(switch.icon, min(card.size), viewport)
    draw_centred(surface, picture, card.center, opacity=1 if switch.on else 0.4)
    Picture(mark, "icons/tick" if switch.on else "icons/no").draw(surface, viewport)
    Label(name.inflate(viewport.px(8), 0), switch.label, 17, heavy=True).draw(surface, viewport)
