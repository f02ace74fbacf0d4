"""The Grown-ups menu, and the check before anything that a small child could not undo.

The check is a percentage, which children learn years after their times tables. It has no words, so
it can be answered whatever language the game is in.
"""

import random
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import pygame

from supertrash.model.seats import Animal
from supertrash.model.settings import Bedtime
from supertrash.scenes import routes
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.decor import FRAME, Heading, NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.draw import CREAM, GRASS, PAPER, PINK, PLUM, SKY, TEAL, WHITE, YELLOW, mix
from supertrash.stage.input import Action
from supertrash.stage.ui import (
    BUTTON,
    FILL,
    GAP,
    LINE,
    SMALL_GAP,
    Button,
    Label,
    Panel,
    Picture,
    Route,
    Share,
    Widget,
    grouped,
)
from supertrash.words import Text, family, names
from supertrash.words import menus as words

_WIDEST_TILE = 300


class GrownUpsScreen(Screen):
    name = words.GROWN_UPS

    def build(self) -> Iterator[Widget]:
        layout, (bedtime, check) = self.layout, self._bedtime()
        doors = (
            ("family-book", family.BOOK, "icons/family-book", YELLOW, routes.FamilyBook()),
            ("settings", words.SETTINGS, "icons/settings", SKY, routes.EditSettings()),
            ("bedtime", bedtime, "icons/bedtime", mix(PLUM, WHITE, 0.4), check),
            ("about", words.ABOUT, "icons/about", PINK, routes.About()),
        )
        board = layout.box(self.body, height=820 if layout.upright else 460)
        tiles, note = layout.rows(layout.inset(board, FRAME + GAP), FILL, LINE)
        yield from self.header(self.name, "icons/grown-ups")
        yield NoticeBoard(board, PAPER)
        places = layout.tiles(tiles, len(doors), widest=_WIDEST_TILE)
        for place, (id, label, icon, tint, route) in zip(places, doors, strict=True):
            enter = partial(self.router.push, route)
            yield Button(place, label, icon, enter, id=id, fill=mix(tint, WHITE, 0.45), size=30)
        yield Label(note, family.DROP_A_FILE, 22)

    def _bedtime(self) -> tuple[Text, Route]:
        """Only a grown-up can start it, or call it off."""
        if self.services.settings.bedtime is Bedtime.AWAKE:
            label, question, then = family.BEDTIME, family.ASK_BEDTIME, self._start_bedtime
        else:
            label, question, then = family.STAY_UP, family.ASK_STAY_UP, self._stay_up
        return label, routes.GrownUpGate(question, then, words.OK, "icons/tick")

    def _start_bedtime(self) -> None:
        self.services.save_settings(bedtime=Bedtime.ONE_MORE)
        self.services.go_home()
        self.audio.say(family.BEDTIME)

    def _stay_up(self) -> None:
        self.services.change_settings(bedtime=Bedtime.AWAKE)


class Sum(NamedTuple):
    percent: int
    whole: int

    @property
    def answer(self) -> int:
        return self.percent * self.whole // 100


_SUMS = [Sum(percent, whole) for percent in (20, 30, 40, 60) for whole in (510, 610, 710, 810)]
"""Each is easy in the head, and has three digits, which random presses seldom hit."""
TRIES = 3
"""After this many wrong answers it closes, so that guessing is slow."""
_GOAT = 150
_DIGITS = "1234567890"


class GrownUpGateScreen(Screen):
    """Asks `question`, and calls `then` only for the right answer to its `sum`."""

    name = words.GATE_TITLE
    overlay = True

    def __init__(
        self, services: Services, question: Text, then: Callable[[], object], label: Text, icon: str
    ) -> None:
        super().__init__(services)
        self._question, self._then = question, then
        self._label, self._icon = label, icon
        self.sum = random.choice(_SUMS)
        self._typed = ""
        self._wrong_answers = 0

    def shown(self) -> None:
        self.audio.say(words.ASK)

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        size = (640, 1040) if layout.upright else (1000, 620)
        whole = layout.box(layout.page, *size)
        _, board = layout.rows(whole, _GOAT / 2, FILL, gap=0)
        asking, pad = layout.split(layout.inset(board, FRAME + SMALL_GAP), Share(3), Share(2.2))
        heading, question, note, slate, buttons = layout.rows(
            asking, LINE, FILL, LINE, 100, BUTTON, gap=SMALL_GAP
        )
        mood = Mood.SURPRISED if self._wrong_answers else Mood.THINKING
        written = words.SUM.format(**self.sum._asdict(), typed=self._typed or words.BLANK)
        yield NoticeBoard(board)
        yield Picture(layout.box(whole, _GOAT, _GOAT, at="midtop"), face(Animal.GOAT, mood))
        yield Heading(heading, words.GATE_TITLE, "icons/lock")
        yield Label(question, self._question, 28, align="left")
        yield Label(
            note, words.WRONG if self._wrong_answers else words.INSTRUCTION, 21, align="left"
        )
        yield Panel(slate, TEAL, radius=18, shadow=False)
        yield Label(layout.inset(slate, GAP, SMALL_GAP), written, 52, colour=CREAM, heavy=True)
        cancel, confirm = layout.grid(buttons, 2)
        yield Button(
            cancel, words.CANCEL, "icons/back", self.back, id="cancel", default=True, fill=GRASS
        )
        yield from grouped(words.INSTRUCTION, self._number_pad(pad))
        yield Button(
            confirm,
            self._label,
            self._icon,
            self._check,
            id="confirm",
            fill=PINK,
            enabled=bool(self._typed),
        )

    def _number_pad(self, area: pygame.Rect) -> Iterator[Widget]:
        *keys, rubber, last = self.layout.grid(area, 3, 4, gap=12)
        for digit, key in zip(_DIGITS, keys, strict=True):
            says = names.NUMBER.format(number=int(digit)) if int(digit) else words.ZERO
            press = partial(self._type, digit)
            yield Button(
                key,
                digit,
                "",
                press,
                id=("digit", int(digit)),
                says=says,
                fill=PAPER,
                size=44,
                repeatable=True,
            )
        yield Button(
            rubber.union(last),
            words.RUB_OUT,
            "icons/undo",
            self._rub_out,
            id="rub-out",
            repeatable=True,
            size=22,
        )

    def perform(self, action: Action) -> bool:
        if action.slot:
            self._type(str(action.slot % 10))
            self.focus_on("confirm")
        elif action is Action.ERASE:
            self._rub_out()
        else:
            return super().perform(action)
        return True

    def _type(self, digit: str) -> None:
        self._typed = (self._typed + digit)[:4]
        self.refresh()

    def _rub_out(self) -> None:
        self._typed = self._typed[:-1]
        self.refresh()

    def _check(self) -> None:
        if int(self._typed) == self.sum.answer:
            self.back()
            self._then()
            return
        self.audio.play("refuse")
        self._wrong_answers += 1
        if self._wrong_answers == TRIES:
            self.back()
            self.audio.say(words.ASK)
            return
        self.sum = random.choice([each for each in _SUMS if each.answer != self.sum.answer])
        self._typed = ""
        self.audio.say(words.WRONG)
        self.focus_on(None)
        self.refresh()
