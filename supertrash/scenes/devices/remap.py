"""Gives an action another key, or another button of a controller."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.scenes import routes
from supertrash.scenes.help.keys import ICONS
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.notice_board import FRAME, Heading, NoticeBoard
from supertrash.scenes.widgets.pager import PagedScreen
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.actions import Action, Device
from supertrash.stage.controls import Button
from supertrash.stage.input import Pressed
from supertrash.stage.layout import BUTTON, FILL, LINE, SMALL_BUTTON, SMALL_GAP, WIDE_BUTTON
from supertrash.stage.prompts import Binding, Cap, Prompts, name_of
from supertrash.stage.remapping import CONTROLLER, KEYBOARD, REMAPPABLE
from supertrash.stage.theme import PAPER, PINK, SKY, Viewport
from supertrash.stage.widgets import Label, Picture, Widget
from supertrash.words import Text, common, reader
from supertrash.words import devices as words

_ICONS = {Device.KEYBOARD: "icons/keyboard", Device.CONTROLLER: "icons/controller"}
_PAGE_BUTTONS = 330


@dataclass(eq=False)
class _Bound(Button):
    """Shows its device, and the key or button that is bound."""

    binding: Binding | None

    @property
    def tip(self) -> Text:
        return ""

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        icon = face.move_to(width=viewport.px(36))
        rest = face.move_to(left=icon.right + viewport.px(4)).clip(face)
        Picture(icon, self.icon).draw(surface, viewport)
        shown = Cap(rest, self.binding) if self.binding else Label(rest, words.UNBOUND, 18)
        shown.draw(surface, viewport)


class RemapScreen(PagedScreen):
    name = words.REMAP

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        board, footer = layout.rows(self.body, FILL, SMALL_BUTTON, gap=SMALL_GAP)
        inside, across = layout.inset(board, FRAME), 1 if layout.upright else 2
        down = layout.how_many(inside.height, SMALL_BUTTON, SMALL_GAP)
        cells = [
            cell
            for column in layout.grid(inside, across, gap=FRAME)
            for cell in layout.grid(column, 1, down, SMALL_GAP)
        ]
        yield from self.header(words.REMAP, "icons/keyboard")
        yield NoticeBoard(board)
        for index, cell in zip(self.paginate(len(REMAPPABLE), len(cells)), cells, strict=False):
            yield from self._row(cell, REMAPPABLE[index])
        reset = partial(self.services.change_settings, keys=(), buttons=())
        place = layout.box(footer, WIDE_BUTTON, at="midleft")
        yield Button(place, words.RESET, "icons/undo", reset, id="reset", fill=PINK)
        yield from self.page_buttons(layout.box(footer, _PAGE_BUTTONS, at="midright"))

    def _row(self, area: pygame.Rect, action: Action) -> Iterator[Widget]:
        name = words.ACTIONS[action]
        heading, *places = self.layout.columns(area, FILL, 160, 136, gap=SMALL_GAP)
        yield Heading(heading, name, ICONS[action], group=name)
        for device, place in zip(_ICONS, places, strict=True):
            binding = Prompts(device, self.services.input.bindings).binding(action)
            is_key = device is Device.KEYBOARD
            label = words.BOUND if is_key else reader.ON_CONTROLLER
            yield _Bound(
                place,
                label.format(action=name, key=name_of(binding) if binding else words.UNBOUND),
                _ICONS[device],
                partial(self.router.push, routes.NewBinding(action, device)),
                binding,
                id=(action, device),
                says=words.CHANGE_KEY if is_key else words.CHANGE_BUTTON,
                group=name,
                default=action is REMAPPABLE[0] and is_key,
                fill=PAPER if is_key else SKY,
            )


class NewBinding(Screen):
    """Waits for a key or a button. Those that are fixed still work, so there is a way out."""

    name = words.REMAP
    overlay = True

    def __init__(self, services: Services, action: Action, device: Device) -> None:
        super().__init__(services)
        self._action, self._device = action, device
        self._message = words.PRESS_KEY if device is Device.KEYBOARD else words.PRESS_BUTTON

    def shown(self) -> None:
        self.audio.say(self._message)

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        board = layout.box(layout.page, 620, 480)
        heading, icon, message, cancel = layout.rows(
            layout.inset(board, FRAME), LINE, FILL, BUTTON, BUTTON
        )
        yield NoticeBoard(board)
        yield Heading(heading, words.ACTIONS[self._action], ICONS[self._action])
        yield Picture(icon, _ICONS[self._device])
        yield Label(message, self._message, 32, heavy=True)
        cancel = layout.box(cancel, WIDE_BUTTON)
        yield Button(
            cancel, common.CANCEL, "icons/back", self.back, id="cancel", shortcut=Action.MENU
        )

    def shows_focus(self, focused: object) -> bool:
        """The ring would promise that the usual press cancels, when it would be taken."""
        return self.focus.visible and self.prompts.device is not self._device

    def capture(self, pressed: Pressed) -> bool:
        if pressed.device is not self._device:
            return False
        settings, code = self.services.settings, pressed.code
        changes: object
        if isinstance(code, int):
            field, changes = "keys", KEYBOARD.assign(settings.keys, self._action, code)
        else:
            field, changes = "buttons", CONTROLLER.assign(settings.buttons, self._action, code)
        if changes is not None:
            self.audio.play("click")
            self.back()
            self.services.change_settings(**{field: changes})
        elif pressed.action is (Action.BACK if isinstance(code, int) else Action.MENU):
            self.back()
        else:
            self._message = words.NEEDED
            self.audio.play("refuse")
            self.audio.say(words.NEEDED)
            self.refresh()
        return True
