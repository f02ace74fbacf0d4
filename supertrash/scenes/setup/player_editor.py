"""Typing a player's name, and picking their animal and its coat."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from supertrash.model.seats import MAX_NAME, Seat
from supertrash.play.naming import seat_name
from supertrash.scenes.services import Services
from supertrash.scenes.setup import lineup
from supertrash.scenes.setup.board import portrait_board
from supertrash.scenes.setup.cards import look_buttons, name_of_change
from supertrash.scenes.widgets.animals import HOP
from supertrash.scenes.widgets.notice_board import Heading
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.animation import NEVER
from supertrash.stage.controls import Button, TextField
from supertrash.stage.layout import FILL, HEADER, LINE, SMALL_GAP
from supertrash.stage.lines import undrawable
from supertrash.stage.theme import GRASS, PAPER, PINK
from supertrash.stage.widgets import Widget
from supertrash.words import Text, common
from supertrash.words import players as words


class PlayerEditor(Screen):
    """It closes before it calls `on_save` or `on_remove`."""

    name = words.EDIT
    overlay = True

    def __init__(
        self,
        services: Services,
        seat: Seat,
        on_save: Callable[[Seat], object],
        on_remove: Callable[[], object] | None,
    ) -> None:
        super().__init__(services)
        self._seat, self._on_save, self._on_remove = seat, on_save, on_remove
        self._others = [each.seat for each in services.store.players() if each.id != seat.player]
        self._hopped = NEVER

    def shown(self) -> None:
        self.audio.say(words.TYPE_NAME)

    def build(self) -> Iterator[Widget]:
        layout, seat, warning = self.layout, self._seat, self._warning()
        hop, taken = self._hopped.tween(HOP), lineup.looks(self._others)
        _, choices, buttons = yield from portrait_board(layout, seat, seat_name(seat), hop)
        heading, field, _, looks = layout.rows(choices, LINE, HEADER, 0, FILL, gap=SMALL_GAP)
        yield Heading(
            heading, warning or words.TYPE_NAME, "icons/warning" if warning else "icons/pencil"
        )
        yield TextField(
            field,
            words.TYPE_NAME,
            seat.name,
            MAX_NAME,
            self._retype,
            self._save,
            id="name",
            default=True,
        )
        yield from look_buttons(layout, looks, seat, self._choose, taken, may_share=True)
        *remove, cancel, save = layout.grid(buttons, 3 if self._on_remove else 2)
        for place in remove:
            yield Button(place, words.REMOVE, "icons/bin", self._remove, id="remove", fill=PINK)
        yield Button(cancel, common.CANCEL, "icons/back", self.back, id="cancel", fill=PAPER)
        yield Button(save, words.SAVE, "icons/tick", self._save, id="save", fill=GRASS, size=32)

    def _warning(self) -> Text | None:
        typed = self._seat.name
        if undrawable(typed):
            return words.CANNOT_DRAW
        if len(typed) == MAX_NAME:
            return words.LONGEST
        in_use = any(typed.strip().casefold() == each.name.casefold() for each in self._others)
        return words.NAME_IN_USE if in_use else None

    def _retype(self, text: str) -> None:
        self._seat = replace(self._seat, name=text.lstrip())
        self.refresh()

    def _choose(self, seat: Seat) -> None:
        self.audio.say(name_of_change(self._seat, seat))
        self._seat, self._hopped = seat, self.timeline.cue()
        if not self.focus.visible:
            self.focus_on("name")
        self.refresh()

    def _save(self) -> None:
        if self._seat.name:
            self.back()
            self._on_save(replace(self._seat, name=self._seat.name.rstrip()))
        else:
            self.audio.play("refuse")
            self.audio.say(words.TYPE_NAME)
            self.focus_on("name")

    def _remove(self) -> None:
        self.back()
        if self._on_remove:
            self._on_remove()
