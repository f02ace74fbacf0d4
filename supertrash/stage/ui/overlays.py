"""What is drawn over a scene: the focus ring, tooltips, key badges and the standing notice."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from supertrash.stage.draw import shapes
from supertrash.stage.draw.art import draw_centred, picture
from supertrash.stage.draw.cache import cached
from supertrash.stage.draw.text import lettering
from supertrash.stage.draw.theme import (
    CREAM,
    DEEP_TEAL,
    FOCUS_BLUE,
    INK,
    PAPER,
    PLUM,
    SAND,
    YELLOW,
    Viewport,
    square,
)
from supertrash.stage.input.bindings import (
    DEFAULT_BINDINGS,
    Action,
    Bindings,
    Device,
    Key,
    Modifier,
    PadButton,
)
from supertrash.stage.ui.controls import Control, TextField
from supertrash.stage.ui.focus import Focus
from supertrash.stage.ui.widgets import Widget
from supertrash.words import Text, access

_TIP_WIDTH = 380


@dataclass(eq=False)
class FocusRing(Widget):
    """The ring round the focused control, which is at `rect`."""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        shapes.draw_focus_ring(surface, self.rect, viewport)


@dataclass(eq=False)
class Tip(Widget):
    """A control's name in a bubble, which fills `rect`."""

    text: Text

    def reach(self, viewport: Viewport) -> pygame.Rect:
        return self.rect

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        letters = _measured(viewport, self.text, _TIP_WIDTH)[0]
        _draw(surface, viewport, letters, self.rect, DEEP_TEAL)


def tip_beside(control: pygame.Rect, text: Text, viewport: Viewport) -> Tip:
    """It is above `control`, or below it if there is no room, and inside the window."""
    area, gap = _measured(viewport, text, _TIP_WIDTH)[1], viewport.px(16)
    area.midbottom = control.centerx, control.top - gap
    if area.top < 0:
        area.top = control.bottom + gap
    return Tip(area.clamp(viewport.bounds.inflate(-gap, -gap)), text)


def draw_banner(surface: pygame.Surface, viewport: Viewport, text: Text) -> None:
    """Draws a notice that stands on the bottom edge of the window, clear of the table's prompt."""
    letters, area = _measured(viewport, text, 900)
    area.midbottom = viewport.bounds.centerx, viewport.bounds.bottom + viewport.px(6)
    _draw(surface, viewport, letters, area, PLUM)


def _measured(viewport: Viewport, text: Text, width: int) -> tuple[pygame.Surface, pygame.Rect]:
    box = viewport.px(width), viewport.px(130)
    letters = lettering(text, box, viewport.text_px(21), viewport.colour(CREAM))
    return letters, letters.get_rect().inflate(viewport.px(30), viewport.px(18))


def _draw(
    surface: pygame.Surface,
    viewport: Viewport,
    letters: pygame.Surface,
    area: pygame.Rect,
    fill: str,
) -> None:
    surface.blit(shapes.cached_slab(area.size, fill, viewport, 14), area)
    surface.blit(letters, letters.get_rect(center=area.center))


Binding = Key | PadButton
_HEIGHT = 28
_MODIFIERS = {
    Modifier.SHIFT: access.SHIFT,
    Modifier.ALT: access.ALT,
    Modifier.CONTROL: access.CTRL,
    Modifier.COMMAND: access.CMD,
}
_ARROW_ANGLES: dict[Text, int] = {
    access.LEFT: 180,
    access.UP: 90,
    access.DOWN: -90,
    access.RIGHT_KEY: 0,
}
_WAYS = ((0, 1), (1, 0), (-1, 0), (0, -1))
_FACE = (PadButton.BOTTOM, PadButton.EAST, PadButton.WEST, PadButton.TOP)
_D_PAD = (PadButton.DOWN, PadButton.RIGHT, PadButton.LEFT, PadButton.UP)


def name_of(binding: Binding) -> Text:
    if isinstance(binding, PadButton):
        return access.BUTTONS[binding]
    name = binding.cap
    for modifier in binding.modifiers:
        name = access.CHORD.format(modifier=_MODIFIERS[modifier], key=name)
    return name


@cached
def cap_picture(binding: Binding, height: int, viewport: Viewport) -> pygame.Surface:
    """A key's cap. A face button is drawn by its place, since makers label them differently."""
    if binding in _FACE or binding in _D_PAD:
        return _cluster(binding, height, viewport)
    name, units = name_of(binding), height / viewport.unit
    if name in _ARROW_ANGLES:
        arrow = picture("icons/next", (height * 3 // 5,) * 2)
        face = pygame.transform.rotate(arrow, _ARROW_ANGLES[name])
    else:
        size = round(height * 0.5)
        face = lettering(name, (height * 4, height * 3 // 4), size, INK, heavy=True)
    width = height if name in _ARROW_ANGLES else max(height, face.width + height // 2)
    radius = units / (4 if isinstance(binding, Key) else 2)
    cap = shapes.slab((width, height), PAPER, viewport, radius, units / 12)
    draw_centred(cap, face, (width / 2, height * 0.47))
    return cap


def _cluster(button: Binding, side: int, viewport: Viewport) -> pygame.Surface:
    """The four face buttons or the d-pad's four arms, with one lit."""
    is_face, middle = button in _FACE, side / 2
    body = f'<circle cx="{middle}" cy="{middle}" r="{middle}" fill="{viewport.colour(INK)}"/>'
    for each, (x, y) in zip(_FACE if is_face else _D_PAD, _WAYS, strict=True):
        paint = f'fill="{YELLOW}"' if each is button else f'fill="{SAND}" opacity="0.4"'
        reach = side * (0.17 if each is button else 0.11)
        x, y = (round(middle + way * side * 0.26) for way in (x, y))
        corner = reach if is_face else reach / 5
        body += (
            f'<rect x="{x - reach}" y="{y - reach}" width="{2 * reach}" height="{2 * reach}"'
            f' rx="{corner}" {paint}/>'
        )
    if not is_face:
        at, width = side * 0.39, side * 0.22
        body += f'<rect x="{at}" y="{at}" width="{width}" height="{width}" fill="{SAND}"/>'
    return shapes.from_svg((side, side), body)


@dataclass(eq=False)
class Cap(Widget):
    """A key or a button, as large as fits."""

    binding: Binding

    @property
    def written(self) -> Text:
        return name_of(self.binding)

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        cap = cap_picture(self.binding, self.rect.height, viewport)
        draw_centred(surface, cap, self.rect.center, scale=min(1, self.rect.width / cap.width))


class Prompts(NamedTuple):
    """The device that was used last, and what its keys or buttons do."""

    device: Device = Device.MOUSE
    bindings: Bindings = DEFAULT_BINDINGS

    def binding(self, action: Action) -> Binding | None:
        """What to press for `action`. None for a mouse, a finger or a switch."""
        bound: Sequence[Binding] = ()
        if self.device is Device.KEYBOARD:
            bound = self.bindings.keyboard.get(Action.BACK if action is Action.MENU else action, ())
        elif self.device is Device.CONTROLLER:
            bound = self.bindings.controller.get(action, ())
        return next(iter(bound), None)

    def over(
        self,
        controls: Sequence[Control],
        focus: Focus,
        ringed: Control | None,
        viewport: Viewport,
        writing: Callable[[], Iterable[pygame.Rect]],
    ) -> Iterator[Widget]:
        """The caps of a scene's shortcuts and its focus, and the group that scanning offers."""
        taken: list[pygame.Rect] = []
        for control in controls:
            action = control.shortcut if control.focusable else None
            if control is ringed:
                is_typing = isinstance(control, TextField) and self.device is Device.KEYBOARD
                action = None if is_typing else Action.CONFIRM
            if action and (binding := self.binding(action)):
                taken = taken or list(writing())
                if place := _place_cap(binding, control.rect, taken, viewport):
                    taken.append(place)
                    yield Cap(place, binding)
        if group := [each.rect for each in controls if each.id in focus.group]:
            whole = group[0].unionall(group[1:])
            others = (each for each in controls if each.focusable and each.id not in focus.group)
            is_scattered = any(whole.collidepoint(each.rect.center) for each in others)
            yield from map(FocusRing, group if is_scattered else [whole])
            if focus.leaving:
                yield _WayOut(square(viewport.px(84), whole.center))


def _place_cap(
    binding: Binding, on: pygame.Rect, taken: Sequence[pygame.Rect], viewport: Viewport
) -> pygame.Rect | None:
    """The first free place around the edge of `on`. A crowded control goes without."""
    height = viewport.text_px(_HEIGHT if isinstance(binding, Key) else _HEIGHT * 1.25)
    cap, lip = cap_picture(binding, height, viewport).get_rect(), viewport.px(7)
    lefts = on.right + lip - cap.width, on.left - lip, on.centerx - cap.width // 2
    corners = [
        (left, top)
        for reach in (height // 2, lip, 0)  # How far it lies over the edge.
        for top in (on.bottom - reach, on.top + reach - height)
        for left in lefts
    ]
    for left in on.right - lip, on.left + lip - cap.width:
        corners += [(left, top) for top in (on.centery - height // 2, on.top, on.bottom - height)]
    places = (cap.move(corner).clamp(viewport.bounds) for corner in corners)
    return next((place for place in places if place.collidelist(taken) < 0), None)


@dataclass(eq=False)
class _WayOut(Widget):
    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        side, centre = self.rect.width, self.rect.center
        draw_centred(surface, shapes.disc(side, FOCUS_BLUE, viewport), centre)
        draw_centred(surface, picture("icons/back", (side * 2 // 3,) * 2), centre)
