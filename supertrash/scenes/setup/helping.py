"""How much help one person gets."""

from collections.abc import Callable, Iterator
from functools import partial

from msgspec.structs import replace

from supertrash.model.seats import Help, Seat
from supertrash.play.naming import seat_name
from supertrash.scenes.services import Services
from supertrash.scenes.setup import offers
from supertrash.scenes.setup.board import TOOL, portrait_board
from supertrash.scenes.widgets.explained import Switch
from supertrash.scenes.widgets.notice_board import Heading
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.animation import AT_REST
from supertrash.stage.controls import Button
from supertrash.stage.layout import FILL, LINE, WIDE_BUTTON
from supertrash.stage.theme import PAPER
from supertrash.stage.widgets import Widget
from supertrash.words import Text
from supertrash.words import seating as words

_ICONS = {
    Help.AT_ONCE: "icons/glow-always",
    Help.AFTER_A_WHILE: "icons/glow-wait",
    Help.NEVER: "icons/glow-never",
}


class Helping(Screen):
    """Saves each change to the person's player, and tells `on_change` of it."""

    name = words.HELP
    overlay = True

    def __init__(self, services: Services, seat: Seat, on_change: Callable[[Seat], object]) -> None:
        super().__init__(services)
        self._seat, self._on_change = seat, on_change

    def build(self) -> Iterator[Widget]:
        layout, seat = self.layout, self._seat
        _, choices, buttons = yield from portrait_board(layout, seat, seat_name(seat), AT_REST)
        heading, helps, quick = layout.rows(choices, LINE, FILL, TOOL)
        yield Heading(heading, words.GLOWING, "icons/hint")
        for help, place in zip(Help, layout.grid(helps, len(Help)), strict=True):
            yield Button(
                place,
                words.HELPS[help],
                _ICONS[help],
                partial(self._change, words.HELPS[help], help=help),
                id=help,
                group=words.GLOWING,
                selected=help is seat.help,
                fill=PAPER,
                size=22,
            )
        yield Switch(
            quick,
            words.QUICK,
            "icons/quick",
            partial(self._change, words.QUICK_LINE, quick=not seat.quick),
            id="quick",
            detail=words.QUICK_LINE,
            on=seat.quick,
            fill=PAPER,
        )
        yield self.ok_button(layout.box(buttons, WIDE_BUTTON))

    def _change(self, line: Text, **changes: object) -> None:
        self._seat = replace(self._seat, **changes)
        offers.remember(self.services, self._seat, **changes)
        self._on_change(self._seat)
        self.audio.say(line)
        self.refresh()
