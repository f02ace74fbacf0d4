"""The step before anything is deleted, which a small child will not take by accident."""

import random
from collections.abc import Callable, Iterator
from functools import partial

import pygame

from supertrash.model.seats import Animal
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.cast import Mood, face
from supertrash.scenes.widgets.notice_board import Heading, NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.actions import Action
from supertrash.stage.controls import Button
from supertrash.stage.geometry import grid
from supertrash.stage.theme import CREAM, GRASS, PAPER, PINK, TEAL, Viewport
from supertrash.stage.widgets import Label, Panel, Picture, Widget
from supertrash.words import Text, common, names
from supertrash.words import grownups as words

_SUMS = tuple((left, right) for left in range(6, 10) for right in range(3, 10))
_DIGITS = "1234567890"


class _DigitKey(Button):
    """Its numeral is its icon."""

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        Label(face, self.label, 44, heavy=True).draw(surface, viewport)


class GrownUpGate(Screen):
    """Asks `question`, and calls `then` only for the right answer to a multiplication."""

    fixed_page = True
    name = words.TITLE
    overlay = True

    def __init__(self, services: Services, question: Text, then: Callable[[], object]) -> None:
        super().__init__(services)
        self._question, self._then = question, then
        self.factors = random.choice(_SUMS)
        self._typed = ""
        self._was_wrong = False

    def shown(self) -> None:
        self.audio.say(words.ASK)

    def build(self) -> Iterator[Widget]:
        rect = self.viewport.rect
        left, right = self.factors
        written = words.SUM.format(left=left, right=right, typed=self._typed or words.BLANK)
        mood = Mood.DISMAYED if self._was_wrong else Mood.THINKING
        yield NoticeBoard(rect(150, 100, 980, 540))
        yield Picture(rect(590, 26, 150, 150), face(Animal.GOAT, mood))
        yield Heading(rect(204, 150, 380, 52), words.TITLE, "icons/lock")
        yield Label(rect(204, 206, 500, 120), self._question, 28, align="left")
        note = words.WRONG if self._was_wrong else words.INSTRUCTION
        yield Label(rect(204, 330, 500, 36), note, 21, align="left")
        yield Panel(rect(204, 372, 500, 108), TEAL, radius=18, shadow=False)
        yield Label(rect(220, 380, 468, 92), written, 58, colour=CREAM, heavy=True)
        yield Button(
            rect(204, 504, 242, 82),
            common.CANCEL,
            "icons/back",
            self.back,
            id="cancel",
            default=True,
            fill=GRASS,
        )
        yield from self._number_pad()
        yield Button(
            rect(462, 504, 242, 82),
            words.CONFIRM,
            "icons/bin",
            self._check,
            id="confirm",
            fill=PINK,
            enabled=bool(self._typed),
        )

    def _number_pad(self) -> Iterator[Widget]:
        *keys, rubber, last = grid(
            self.viewport.rect(750, 160, 326, 426), 3, 4, self.viewport.px(12)
        )
        for digit, key in zip(_DIGITS, keys, strict=True):
            says = names.NUMBER.format(number=int(digit)) if int(digit) else words.ZERO
            press = partial(self._type, digit)
            yield _DigitKey(
                key,
                digit,
                "",
                press,
                id=("digit", int(digit)),
                says=says,
                fill=PAPER,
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
        self._typed = (self._typed + digit)[:3]
        self.refresh()

    def _rub_out(self) -> None:
        self._typed = self._typed[:-1]
        self.refresh()

    def _check(self) -> None:
        left, right = self.factors
        if int(self._typed) == left * right:
            self.back()
            self._then()
            return
        self.factors = random.choice([each for each in _SUMS if each != self.factors])
        self._typed, self._was_wrong = "", True
        self.audio.play("refuse")
        self.audio.say(words.WRONG)
        self.focus_on(None)
        self.refresh()
