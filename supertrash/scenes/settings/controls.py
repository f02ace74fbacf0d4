"""One-switch scanning, the voice beside a screen reader, and the keys and buttons."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.scenes.howto.pages import ICONS
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.buttons import Switch
from supertrash.scenes.widgets.decor import FRAME, Heading, NoticeBoard
from supertrash.scenes.widgets.screen import PAGER, PagedScreen
from supertrash.stage.draw import PAPER, PINK, SKY, Viewport
from supertrash.stage.input import CONTROLLER, KEYBOARD, REMAPPABLE, Action, Device, Pressed
from supertrash.stage.ui import (
    BUTTON,
    FILL,
    GAP,
    LINE,
    SMALL_BUTTON,
    SMALL_GAP,
    WIDE_BUTTON,
    Binding,
    Button,
    Cap,
    Label,
    Panel,
    Picture,
    Prompts,
    Share,
    Widget,
    name_of,
)
from supertrash.words import Text, menus, names
from supertrash.words import access as words

_ICONS = {Device.KEYBOARD: "icons/keyboard", Device.CONTROLLER: "icons/controller"}
_PACES = (6, 3, 2, 1)
"""The seconds for each step of scanning."""
_RESET, _OPTION = 220, 116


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


class ControlsScreen(PagedScreen):
    name = words.CONTROLS

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._changing: tuple[Action, Device] | None = None
        """The action and device being rebound. While this is set, a prompt replaces the list."""
        self._message: Text = ""

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        if self._changing:
            yield from self._waiting(*self._changing)
            return
        body, tools = yield from self.frame(self.name, "icons/controller", _RESET + GAP + PAGER)
        options, board = layout.rows(
            body, _OPTION * (3 if layout.upright else 1), FILL, gap=SMALL_GAP
        )
        yield from self._options(options)
        yield NoticeBoard(board)
        inside = layout.inset(board, FRAME)
        down = layout.how_many(inside.height, SMALL_BUTTON, SMALL_GAP)
        cells = [
            cell
            for column in layout.grid(inside, 1 if layout.upright else 2, gap=FRAME)
            for cell in layout.grid(column, 1, down, SMALL_GAP)
        ]
        for index, cell in zip(self.paginate(len(REMAPPABLE), len(cells)), cells, strict=False):
            yield from self._row(cell, REMAPPABLE[index])
        place, pager = layout.columns(tools, _RESET, PAGER)
        reset = partial(self.services.change_settings, keys=(), buttons=())
        yield from self.page_buttons(pager)
        yield Button(place, words.RESET, "icons/undo", reset, id="reset", fill=PINK)

    def _options(self, area: pygame.Rect) -> Iterator[Widget]:
        layout, settings, change = (
            self.layout,
            self.services.settings,
            self.services.change_settings,
        )
        scanning, pace, voice = layout.split(area, Share(1.1), FILL, FILL, gap=SMALL_GAP)
        yield Switch(
            scanning,
            words.SCANNING,
            "icons/switch",
            partial(change, scanning=not settings.scanning),
            id="scanning",
            on=settings.scanning,
            detail=words.SCANNING_DETAIL,
            default=settings.scanning,  # So that it is the first thing that a switch can undo.
            fill=PAPER,
        )
        heading, paces = layout.rows(layout.inset(pace, GAP, SMALL_GAP), FILL, SMALL_BUTTON, gap=2)
        yield Panel(pace, radius=22, shadow=False)
        yield Label(heading, words.PACE, 20, heavy=True)
        places = layout.grid(paces, len(_PACES), gap=SMALL_GAP)
        for seconds, place in zip(_PACES, places, strict=True):
            yield Button(
                place,
                str(seconds),
                "",
                partial(change, scan_seconds=seconds),
                id=("pace", seconds),
                says=names.NUMBER.format(number=seconds),
                group=words.PACE,
                selected=seconds == settings.scan_seconds,
                fill=PAPER,
            )
        yield Switch(
            voice,
            words.KEEP_VOICE,
            "icons/voice",
            partial(change, voice_with_reader=not settings.voice_with_reader),
            id="voice_with_reader",
            on=settings.voice_with_reader,
            detail=words.KEEP_VOICE_DETAIL,
            fill=PAPER,
        )

    def _row(self, area: pygame.Rect, action: Action) -> Iterator[Widget]:
        name = words.ACTIONS[action]
        heading, *places = self.layout.columns(area, FILL, 160, 136, gap=SMALL_GAP)
        yield Heading(heading, name, ICONS[action], group=name)
        for device, place in zip(_ICONS, places, strict=True):
            binding = Prompts(device, self.services.input.bindings).binding(action)
            is_key = device is Device.KEYBOARD
            label = words.BOUND if is_key else words.ON_CONTROLLER
            yield _Bound(
                place,
                label.format(action=name, key=name_of(binding) if binding else words.UNBOUND),
                _ICONS[device],
                partial(self._ask, action, device),
                binding,
                id=(action, device),
                says=words.CHANGE_KEY if is_key else words.CHANGE_BUTTON,
                group=name,
                default=action is REMAPPABLE[0] and is_key,
                fill=PAPER if is_key else SKY,
            )

    # Waiting for a key or a button. Those that are fixed still work, so there is a way out.

    def _ask(self, action: Action, device: Device) -> None:
        self._changing = action, device
        self._tell(words.PRESS_KEY if device is Device.KEYBOARD else words.PRESS_BUTTON)

    def _tell(self, message: Text) -> None:
        self._message = message
        self.audio.say(message)
        self.refresh()

    def _waiting(self, action: Action, device: Device) -> Iterator[Widget]:
        layout = self.layout
        board = layout.box(layout.page, 620, 480)
        heading, icon, message, cancel = layout.rows(
            layout.inset(board, FRAME), LINE, FILL, BUTTON, BUTTON
        )
        yield NoticeBoard(board)
        yield Heading(heading, words.ACTIONS[action], ICONS[action])
        yield Picture(icon, _ICONS[device])
        yield Label(message, self._message, 32, heavy=True)
        cancel = layout.box(cancel, WIDE_BUTTON)
        yield Button(
            cancel, menus.CANCEL, "icons/back", self.back, id="cancel", shortcut=Action.MENU
        )

    def shows_focus(self, focused: object) -> bool:
        """Hides the ring while rebinding, since any press becomes the new binding."""
        return self.focus.visible and not self._awaits(self.prompts.device)

    def _awaits(self, device: Device) -> bool:
        return self._changing is not None and device is self._changing[1]

    def capture(self, pressed: Pressed) -> bool:
        if not (self._changing and self._awaits(pressed.device)):
            return False
        settings, action, code = self.services.settings, self._changing[0], pressed.code
        changes: object
        if isinstance(code, int):
            field, changes = "keys", KEYBOARD.assign(settings.keys, action, code)
        else:
            field, changes = "buttons", CONTROLLER.assign(settings.buttons, action, code)
        if changes is not None:
            self.audio.play("click")
            self.back()
            self.services.change_settings(**{field: changes})
        elif pressed.action is (Action.BACK if isinstance(code, int) else Action.MENU):
            self.back()
        else:
            self.audio.play("refuse")
            self._tell(words.NEEDED)
        return True

    def turn_to(self, page: int) -> None:
        if not self._changing:
            super().turn_to(page)

    def back(self) -> None:
        if self._changing:
            self.audio.hush()
            self.focus_on(self._changing)
            self._changing = None
            self.refresh()
        else:
            super().back()
