"""The page of How to play that lists the keys and a controller's buttons, as they are bound."""

from collections.abc import Iterator, Sequence

import pygame

from supertrash.scenes.widgets.notice_board import Heading
from supertrash.stage.actions import READING, SLOTS, Action, Bindings, Device
from supertrash.stage.layout import FILL, SMALL_GAP, Layout, Share
from supertrash.stage.prompts import Binding, Cap, Prompts, cap_picture
from supertrash.stage.theme import Viewport
from supertrash.stage.widgets import Label, Widget, grouped
from supertrash.words import Text, devices, table

_ARROWS = (Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT)
ICONS = {
    **dict.fromkeys(_ARROWS, "icons/glow-always"),
    **dict.fromkeys(READING, "icons/log"),
    Action.CONFIRM: "props/hand",
    Action.BACK: "icons/back",
    Action.MENU: "icons/menu",
    Action.HINT: "icons/hint",
    Action.UNDO: "icons/undo",
    Action.SKIP: "icons/skip",
    Action.MUTE: "icons/sound-on",
    Action.FULL_SCREEN: "icons/fullscreen",
    Action.PREVIOUS_PAGE: "icons/step-back",
    Action.NEXT_PAGE: "icons/step-forward",
    Action.SLOT_1: "cards/back-1",
}
_ROWS: tuple[tuple[Text, Sequence[Action]], ...] = (
    (devices.MOVE, _ARROWS),
    (devices.ACTIONS[Action.CONFIRM], (Action.CONFIRM,)),
    (devices.SPOTS, SLOTS),
    (table.MENU, (Action.MENU,)),
    (devices.ACTIONS[Action.BACK], (Action.BACK,)),
    *(
        (devices.ACTIONS[each], (each,))
        for each in (Action.HINT, Action.UNDO, Action.SKIP, Action.MUTE, Action.FULL_SCREEN)
    ),
    *((devices.ACTIONS[each], (each,)) for each in READING),
)
_CAP = 40


def key_list(area: pygame.Rect, viewport: Viewport, bindings: Bindings) -> Iterator[Widget]:
    layout, across = Layout(viewport), 1 if viewport.upright else 2
    columns = layout.grid(area, across, gap=32)
    down = -(-len(_ROWS) // across)
    cells = [cell for column in columns for cell in layout.grid(column, 1, down, SMALL_GAP / 2)]
    for cell, (name, actions) in zip(cells, _ROWS, strict=False):
        heading, *places = layout.columns(cell, Share(1.8), FILL, Share(0.9), gap=SMALL_GAP)
        yield Heading(heading, name, ICONS[actions[0]], group=name)
        for device, place in zip((Device.KEYBOARD, Device.CONTROLLER), places, strict=True):
            bound = filter(None, map(Prompts(device, bindings).binding, actions))
            yield from grouped(name, _caps(layout.box(place, height=_CAP), layout, list(bound)))


def _caps(area: pygame.Rect, layout: Layout, bound: list[Binding]) -> Iterator[Widget]:
    """A long run, such as the digits, is shown by its ends."""
    if len(bound) > len(_ARROWS):
        first, dots, last, _ = layout.columns(area, _CAP, _CAP * 0.8, _CAP, FILL, gap=2)
        yield from (Cap(first, bound[0]), Label(dots, "…", 26, heavy=True), Cap(last, bound[-1]))
        return
    widths = [layout.units(cap_picture(each, area.height, layout.viewport).width) for each in bound]
    for place, binding in zip(layout.columns(area, *widths, FILL, gap=2), bound, strict=False):
        yield Cap(place, binding)
