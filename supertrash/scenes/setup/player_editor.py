"""Typing a player's name and picking their animal."""

from collections.abc import Callable, Iterator

from supertrash.model.seats import MAX_NAME, Animal
from supertrash.scenes.services import Services
from supertrash.scenes.setup.portraits import Portrait, animal_buttons
from supertrash.scenes.widgets.figures import HOP
from supertrash.scenes.widgets.notice_board import Heading, NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.animation import NEVER
from supertrash.stage.controls import Button, TextField
from supertrash.stage.geometry import columns
from supertrash.stage.lines import can_write, undrawable
from supertrash.stage.theme import GRASS, PAPER, PINK
from supertrash.stage.widgets import Widget
from supertrash.words import Text, common, names
from supertrash.words import players as words


class PlayerEditor(Screen):
    """It closes before it calls `on_save` or `on_remove`."""

    fixed_page = True
    name = words.EDIT
    overlay = True

    def __init__(
        self,
        services: Services,
        typed: str,
        animal: Animal,
        on_save: Callable[[str, Animal], object],
        on_remove: Callable[[], object] | None,
    ) -> None:
        super().__init__(services)
        self._typed, self._animal = typed, animal
        self._other_names = [player.name.casefold() for player in services.store.players()]
        if typed.casefold() in self._other_names:  # Their own is no clash.
            self._other_names.remove(typed.casefold())
        self._on_save, self._on_remove = on_save, on_remove
        self._hopped = NEVER

    def shown(self) -> None:
        self.audio.say(words.TYPE_NAME)

    def build(self) -> Iterator[Widget]:
        rect = self.viewport.rect
        yield NoticeBoard(rect(40, 100, 1200, 520))
        hop = self._hopped.tween(HOP)
        name = self._typed if can_write(self._typed) else names.ANIMALS[self._animal]
        yield Portrait(rect(96, 154, 276, 412), self._animal, name, hop=hop)
        yield Heading(rect(400, 150, 784, 46), words.TYPE_NAME, "icons/pencil")
        yield TextField(
            rect(400, 202, 784, 78),
            words.TYPE_NAME,
            self._typed,
            MAX_NAME,
            self._retype,
            self._save,
            id="name",
            default=True,
        )
        if warning := self._warning():
            yield Heading(rect(400, 290, 784, 44), warning, "icons/warning")
        yield from animal_buttons(
            rect(400, 344, 784, 116), self.viewport, self._animal, self._choose
        )
        remove, cancel, save = columns(rect(400, 484, 784, 82), 3, self.viewport.px(12))
        if self._on_remove:
            yield Button(remove, words.REMOVE, "icons/bin", self._remove, id="remove", fill=PINK)
        yield Button(cancel, common.CANCEL, "icons/back", self.back, id="cancel", fill=PAPER)
        yield Button(save, words.SAVE, "icons/tick", self._save, id="save", fill=GRASS, size=32)

    def _warning(self) -> Text | None:
        if undrawable(self._typed):
            return words.CANNOT_DRAW
        if len(self._typed) == MAX_NAME:
            return words.LONGEST
        return words.NAME_IN_USE if self._typed.strip().casefold() in self._other_names else None

    def _retype(self, text: str) -> None:
        self._typed = text.lstrip()
        self.refresh()

    def _choose(self, animal: Animal) -> None:
        self._animal = animal
        self.audio.say(names.ANIMALS[animal])
        if not self.focus.visible:
            self.focus_on("name")
        self._hopped = self.timeline.cue()
        self.refresh()

    def _save(self) -> None:
        if self._typed:
            self.back()
            self._on_save(self._typed.rstrip(), self._animal)
        else:
            self.audio.play("refuse")
            self.audio.say(words.TYPE_NAME)
            self.focus_on("name")

    def _remove(self) -> None:
        self.back()
        if self._on_remove:
            self._on_remove()
