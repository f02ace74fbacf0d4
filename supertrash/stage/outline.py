"""A scene as plain values in reading order, for whatever presents it without a picture."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

import pygame

from supertrash.stage.controls import Control, Role, Value
from supertrash.stage.widgets import Widget
from supertrash.words import Text


class Node(NamedTuple):
    """A control, or a piece of static text. Nodes with the same `group` belong together."""

    id: Hashable
    role: Role
    label: Text
    value: Value
    group: Text
    rect: pygame.Rect
    control: Control | None = None


def outline(widgets: Sequence[Widget]) -> Iterator[Node]:
    """Text is numbered in order, and left out where a control lying on it says the same."""
    controls = [widget for widget in widgets if isinstance(widget, Control)]
    texts = 0
    for each in widgets:
        if isinstance(each, Control):
            yield Node(each.id, each.role, each.label, each.value, each.group, each.rect, each)
        elif each.written and not any(
            control.label == each.written and control.rect.colliderect(each.rect)
            for control in controls
        ):
            texts += 1
            yield Node((Role.TEXT, texts), Role.TEXT, each.written, None, each.group, each.rect)
