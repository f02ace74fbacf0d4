"""A scene as the tree that assistive technology is shown: the window, its groups, their members."""

import itertools
from collections.abc import Hashable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from supertrash.printable import printable
from supertrash.stage.ui.controls import Button, Control, Role, Slider, Value
from supertrash.stage.ui.scene import Node
from supertrash.words import Text

WINDOW, NEWS = 0, 1
"""The numbers of the two items that every tree has."""


class ItemKind(Enum):
    """The kinds of item that are not widgets."""

    WINDOW = auto()
    GROUP = auto()
    NEWS = auto()


class Item(NamedTuple):
    role: Role | ItemKind
    label: str
    value: Value = None
    description: str = ""
    rect: tuple[int, ...] = ()
    """Left, top, width and height, in the window's pixels."""
    children: tuple[int, ...] = ()
    most: int = 0
    """A slider's highest value."""
    pressable: bool = False
    focusable: bool = False
    disabled: bool = False


class Verb(Enum):
    PRESS = auto()
    FOCUS = auto()
    SET = auto()
    STEP = auto()


class Request(NamedTuple):
    """What assistive technology asks of the item with this number."""

    verb: Verb
    number: int
    value: float | str = 0


class Numbers:
    """Numbers the items. No number is used for two scenes, so a late request cannot go astray."""

    def __init__(self) -> None:
        self._unused = itertools.count(NEWS + 1)
        self._given: dict[Hashable, int] = {}

    def of(self, key: Hashable) -> int:
        if key not in self._given:
            self._given[key] = next(self._unused)
        return self._given[key]

    def forget(self) -> None:
        self._given.clear()


def plain(text: Text) -> str:
    """On one line, and with nothing that the system's bus would refuse."""
    return printable(" ".join(str(text).split()))


def items(name: Text, nodes: Sequence[Node], numbers: Numbers) -> Iterator[tuple[int, Item]]:
    """Every item but the news, each with its number."""
    top: list[int] = []
    groups: dict[Text, list[int]] = {}
    for node in nodes:
        if node.group and node.group not in groups:
            top.append(numbers.of((ItemKind.GROUP, node.group)))
        number = numbers.of(node.id)
        (groups.setdefault(node.group, []) if node.group else top).append(number)
        item = Item(node.role, plain(node.label), node.value, rect=tuple(node.rect))
        yield number, _as_control(item, node.control) if node.control else item
    for group, members in groups.items():
        item = Item(ItemKind.GROUP, plain(group), children=tuple(members))
        yield numbers.of((ItemKind.GROUP, group)), item
    yield WINDOW, Item(ItemKind.WINDOW, plain(name), children=(*top, NEWS))


def writing(name: Text, nodes: Sequence[Node]) -> dict[str, list[str]]:
    """The static text of each group, less what its controls already say."""
    known = {plain(name), *(plain(each.group) for each in nodes)}
    known |= {plain(each.label) for each in nodes if each.control and each.role is not Role.TEXT}
    detailed = [each.rect for each in nodes if each.control and each.control.detail]
    passages: dict[str, list[str]] = {}
    for each in nodes:
        is_detail = any(rect.contains(each.rect) for rect in detailed)
        if not (each.control or is_detail or plain(each.label) in known):
            passages.setdefault(plain(each.group), []).append(plain(each.label))
    return passages


def _as_control(item: Item, control: Control) -> Item:
    detail = plain(control.description)
    return item._replace(
        value=printable(item.value) if isinstance(item.value, str) else item.value,
        description="" if detail in item.label else detail,
        most=control.most if isinstance(control, Slider) else 0,
        pressable=True,
        focusable=control.focusable,
        disabled=isinstance(control, Button) and not control.enabled,
    )
