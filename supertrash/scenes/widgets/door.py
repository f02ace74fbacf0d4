"""A menu entry that opens another screen: its id, label, icon, colour and route."""

from functools import partial
from typing import NamedTuple

import pygame

from supertrash.stage.controls import Button
from supertrash.stage.router import Route, Router
from supertrash.words import Text


class Door(NamedTuple):
    id: str
    label: Text
    icon: str
    fill: str
    route: Route

    def button(self, rect: pygame.Rect, router: Router, size: float) -> Button:
        enter = partial(router.push, self.route)
        return Button(rect, self.label, self.icon, enter, id=self.id, fill=self.fill, size=size)
