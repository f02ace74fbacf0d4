"""The page of How to play that lists the keys, as they are bound."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame

from supertrash.scenes.widgets.notice_board import Heading
from supertrash.stage.actions import SLOTS, Action, Bindings, Key, Modifier
from supertrash.stage.geometry import grid
from supertrash.stage.theme import PAPER, Viewport
from supertrash.stage.widgets import Label, Panel, Picture, Widget, grouped
from supertrash.words import Text, keys
from supertrash.words import howto as words

_MODIFIERS = {
    Modifier.SHIFT: keys.SHIFT,
    Modifier.ALT: keys.ALT,
    Modifier.CONTROL: keys.CTRL,
    Modifier.COMMAND: keys.CMD,
}
_ARROW_ANGLES: dict[Text, int] = {keys.LEFT: 180, keys.UP: 90, keys.DOWN: -90, keys.RIGHT: 0}


class _Row(NamedTuple):
    topic: str
    icon: str
    actions: Sequence[Action]


_ROWS = (
    _Row(
        "move",
        "icons/glow-always",
        (Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT, Action.NEXT),
    ),
    _Row("press", "props/hand", (Action.CONFIRM,)),
    _Row("spots", "cards/back-1", SLOTS),
    _Row("hint", "icons/hint", (Action.HINT,)),
    _Row("undo", "icons/undo", (Action.UNDO,)),
    _Row("mute", "icons/sound-on", (Action.MUTE,)),
    _Row("menu", "icons/menu", (Action.BACK,)),
    _Row("fullscreen", "icons/fullscreen", (Action.FULL_SCREEN,)),
)


def key_list(area: pygame.Rect, viewport: Viewport, bindings: Bindings) -> Iterator[Widget]:
    across, gap = (1, 4) if viewport.upright else (2, 18)
    places = grid(area, across, len(_ROWS) // across, viewport.px(gap))
    for place, row in zip(places, _ROWS, strict=True):
        caps = _caps(row.actions, bindings)
        yield from grouped(words.KEYS[row.topic], _row(place, viewport, row, caps))


def _caps(actions: Sequence[Action], bindings: Bindings) -> list[Text]:
    """Chords are listed only for an action that has no plain key. The slots are a range."""

    def of(action: Action) -> list[Text]:
        bound = bindings.keyboard.get(action, ())
        return [key.cap for key in bound if not key.modifiers] or [_chord(key) for key in bound[:1]]

    if actions == SLOTS:
        return [*of(SLOTS[0])[:1], "…", *of(SLOTS[-1])[:1]]
    return list(dict.fromkeys(cap for action in actions for cap in of(action)))


def _chord(key: Key) -> Text:
    name = key.cap
    for modifier in key.modifiers:
        name = keys.CHORD.format(modifier=_MODIFIERS[modifier], key=name)
    return name


def _row(area: pygame.Rect, viewport: Viewport, row: _Row, caps: list[Text]) -> Iterator[Widget]:
    px, left = viewport.px, area.left
    for cap in caps:
        width = 52 if cap in _ARROW_ANGLES else max(64, 30 + 18 * len(str(cap)))
        key = area.move_to(left=left, width=px(width))
        yield Panel(key, PAPER, radius=12)
        if cap in _ARROW_ANGLES:
            yield Picture(key.scale_by(0.6).move(0, -px(2)), "icons/next", angle=_ARROW_ANGLES[cap])
        else:
            yield Label(key.inflate(-px(14), -px(16)).move(0, -px(2)), cap, 26, heavy=True)
        left = key.right + px(4)
    yield Heading(area.move_to(left=left + px(12)).clip(area), words.KEYS[row.topic], row.icon)
