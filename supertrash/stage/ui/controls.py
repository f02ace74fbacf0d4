"""Widgets that can be pointed at, focused and pressed."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum, auto

import pygame

from supertrash.stage.draw import fonts, shapes
from supertrash.stage.draw.art import draw_centred, picture
from supertrash.stage.draw.text import lettering
from supertrash.stage.draw.theme import (
    CREAM,
    GRASS,
    INK,
    PAPER,
    SAND,
    WHITE,
    YELLOW,
    Pixel,
    Viewport,
    mix,
)
from supertrash.stage.input.bindings import Action
from supertrash.stage.ui.widgets import Label, Widget
from supertrash.words import Text

Value = bool | int | str | None


class Role(StrEnum):
    """What kind of thing a control is, as a screen reader would put it."""

    BUTTON = auto()
    CHOICE = auto()
    """One of a group, of which one is selected."""
    SWITCH = auto()
    SLIDER = auto()
    TEXT_FIELD = auto()
    TEXT = auto()


@dataclass(eq=False)
class Control(Widget):
    label: Text
    """Its name, whether or not that is written on it."""
    _: KW_ONLY
    id: Hashable
    """Unique in its scene, and the same after a rebuild or a change of language."""
    says: Text = ""
    """The `Spoken` line for when it is focused or pointed at, if that is not its label."""
    detail: Text = ""
    """More about it, which a screen reader says after its label."""
    tooltip: Text | None = None
    """What to write beside it in place of `says`. "" is for no tooltip."""
    quiet_on_hover: bool = False
    """Whether `says` is said only when it is focused, and not when it is pointed at."""
    default: bool = False
    """Whether the focus starts here."""
    focusable: bool = True
    repeatable: bool = False
    """Whether a quick second click counts, as on a plus button."""
    shortcut: Action | None = None
    """An action that presses it wherever the focus is. Its key or button is shown on it."""
    lift: float = field(default=0, init=False)
    """Set by the scene: up to 1 under the pointer, and -1 while pressed."""
    focused: bool = field(default=False, init=False)

    def __post_init__(self) -> None:
        self.says = self.says or self.label

    @property
    def role(self) -> Role:
        return Role.BUTTON

    @property
    def value(self) -> Value:
        return None

    @property
    def tip(self) -> Text:
        """What to write beside it while it is named aloud, if that is not written on it."""
        return self.says if self.tooltip is None else self.tooltip

    @property
    def description(self) -> Text:
        """What a screen reader says after its label."""
        return self.detail or self.tip

    @property
    def draggable(self) -> bool:
        return type(self).drag is not Control.drag

    def activate(self) -> None:
        """Presses it."""

    def press(self, point: Pixel) -> None:
        self.activate()

    def drag(self, point: Pixel) -> None:
        """The pointer moved while held down on it."""

    def release(self, point: Pixel) -> None:
        """The pointer that went down on it came up, anywhere."""

    def cancel(self) -> None:
        """The pointer that went down on it will not come up: undo any drag."""

    def type(self, text: str) -> None:
        """`text` was typed or pasted while it had the focus."""

    def perform(self, action: Action) -> bool:
        """Offered each action while it has the focus; returns whether it used it."""
        return False


@dataclass(eq=False)
class Hotspot(Control):
    """A control with no picture of its own."""

    on_press: Callable[[], object]

    def activate(self) -> None:
        self.on_press()


@dataclass(eq=False)
class Button(Control):
    """An icon, such as "icons/play", and a label: beside it, or under it if the button is tall.

    With "" for an icon, the label fills it.
    """

    icon: str
    on_press: Callable[[], object]
    _: KW_ONLY
    fill: str = CREAM
    size: float = 26
    icon_only: bool = False
    selected: bool | None = None
    """None unless it is one of a group to choose from."""
    enabled: bool = True
    faded: bool = False
    """Looks disabled but still takes a press, so that it can say why not."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.focusable = self.focusable and self.enabled

    @property
    def role(self) -> Role:
        return Role.BUTTON if self.selected is None else Role.CHOICE

    @property
    def value(self) -> Value:
        return self.selected

    @property
    def tip(self) -> Text:
        return super().tip if self.icon_only or self.says != self.label else ""

    def lifted(self, viewport: Viewport) -> pygame.Rect:
        """Where a button with a picture of its own is drawn: higher when pointed at."""
        return self.rect.move(0, -round(viewport.px(5) * self.lift))

    @property
    def _is_lit(self) -> bool:
        return self.enabled and not self.faded

    def activate(self) -> None:
        if self.enabled:
            self.on_press()

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        lift = self.lift if self._is_lit else 0
        fill = YELLOW if self.selected else self.fill if self._is_lit else SAND
        if lift > 0:
            fill = mix(viewport.colour(fill), WHITE, 0.25)
        body = self.rect.move(0, -round(viewport.px(3) * lift))
        radius = min(22, 0.32 * min(body.size) / viewport.unit)
        lip = 6 if self._is_lit else 0
        if self._is_lit:
            shapes.draw_shadow(surface, self.rect, viewport, radius)
        surface.blit(shapes.cached_slab(body.size, fill, viewport, radius, lip), body)
        face = body.inflate(-viewport.px(14 if self.icon_only else 20), -viewport.px(17)).move(
            0, -viewport.px(lip / 3)
        )
        self.draw_face(surface, face, viewport)
        if self.selected:
            side = viewport.px(36)
            corner = body.right - side / 3, body.top + side / 4
            draw_centred(surface, picture("icons/tick", (side, side)), corner)

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        size, ink = viewport.text_px(self.size), viewport.colour(INK)
        if not self.icon:
            Label(face, self.label, self.size, heavy=True).draw(surface, viewport)
            return
        icon = face.copy()
        if not self.icon_only and face.width < 1.9 * face.height:
            room = face.width, min(round(size * 2.4), face.height * 2 // 5)
            words = lettering(self.label, room, size, ink, heavy=True)
            icon.height -= words.height
            surface.blit(words, words.get_rect(midbottom=face.midbottom))
        elif not self.icon_only:
            icon.width = face.height
            gap = viewport.px(8)
            room = face.width - icon.width - gap, face.height
            words = lettering(self.label, room, size, ink, heavy=True, align="left")
            icon.left += (room[0] - words.width) // 2
            surface.blit(words, words.get_rect(midleft=(icon.right + gap, face.centery)))
        opacity = 1 if self._is_lit else 0.4
        draw_centred(surface, picture(self.icon, icon.size), icon.center, opacity=opacity)


@dataclass(eq=False)
class Slider(Control):
    """A whole number from 0 to `most`, set by a click, a drag or left and right."""

    level: int
    most: int
    on_change: Callable[[int], object]
    _: KW_ONLY
    repeatable: bool = True

    @property
    def role(self) -> Role:
        return Role.SLIDER

    @property
    def value(self) -> int:
        return self.level

    @property
    def track(self) -> pygame.Rect:
        return self.rect.inflate(-self.rect.height * 0.8, -self.rect.height * 0.6)

    def activate(self) -> None:
        self.set((self.level + 1) % (self.most + 1))

    def press(self, point: Pixel) -> None:
        self.drag(point)

    def drag(self, point: Pixel) -> None:
        self.set(round(self.most * (point[0] - self.track.left) / self.track.width))

    def perform(self, action: Action) -> bool:
        step = {Action.LEFT: -1, Action.RIGHT: 1}.get(action, 0)
        self.set(self.level + step)
        return bool(step)

    def set(self, level: int) -> None:
        level = min(self.most, max(0, level))
        if level != self.level:
            self.level = level
            self.on_change(level)

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        track = self.track
        reach = round(track.width * self.level / max(1, self.most))
        surface.blit(shapes.cached_slab(track.size, SAND, viewport), track)
        surface.blit(shapes.cached_slab(track.size, GRASS, viewport), track, (0, 0, reach, track.h))
        knob = shapes.disc(round(self.rect.height * 0.8), YELLOW, viewport)
        draw_centred(surface, knob, (track.left + reach, track.centery))


@dataclass(eq=False)
class TextField(Control):
    """One line of typing. The scene keeps `text`, and hears of every change."""

    text: str
    limit: int
    on_change: Callable[[str], object]
    on_enter: Callable[[], object]
    composition: str = field(default="", init=False)
    """What an input method is composing, shown underlined after `text`."""
    _: KW_ONLY
    has_board: bool = True
    """Whether it leads to the letter board, for those with no keyboard."""

    @property
    def board_icon(self) -> pygame.Rect:
        return self.rect.move_to(width=self.rect.height * 1.2, right=self.rect.right)

    @property
    def role(self) -> Role:
        return Role.TEXT_FIELD

    @property
    def value(self) -> str:
        return self.text

    def type(self, text: str) -> None:
        self.set(self.text + text)

    def perform(self, action: Action) -> bool:
        match action:
            case Action.ERASE:
                self.set(self.text[:-1])
            case Action.ERASE_ALL:
                self.set("")
            case Action.CONFIRM:
                self.on_enter()
            case _:
                return False
        return True

    def set(self, text: str) -> None:
        self.text = text[: self.limit]
        self.on_change(self.text)

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        surface.blit(shapes.cached_slab(self.rect.size, PAPER, viewport, 14), self.rect)
        inside = self.rect.inflate(-viewport.px(32), -viewport.px(14))
        if self.has_board:
            icon = self.board_icon
            draw_centred(surface, picture("icons/keyboard", icon.scale_by(0.7).size), icon.center)
            inside.width = icon.left - inside.left
        size, thickness = min(viewport.text_px(30), int(inside.h / fonts.HEIGHT)), viewport.px(3)
        # The end is where the typing is, so a long text loses its start.
        tail = (self.text + self.composition)[-4 * inside.width // size :]
        while fonts.width(tail, size) > inside.width:
            tail = tail[1 + len(tail) // 16 :]
        letters = lettering(tail, inside.size, size, viewport.colour(INK))
        written = surface.blit(letters, letters.get_rect(midleft=inside.midleft))
        if self.composition:
            length = min(written.width, fonts.width(self.composition, size))
            surface.fill(INK, (written.right - length, written.bottom, length, thickness))
        if self.focused:
            caret = inside.left + fonts.caret(tail, size)
            surface.fill(INK, (caret, inside.top, thickness, inside.height))
