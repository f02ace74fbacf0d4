"""Each person picks their own face with the controller that they hold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.scenes.services import Services
from supertrash.scenes.widgets.decor import FRAME, NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.draw import GRASS, PAPER, SKY, Viewport
from supertrash.stage.ui import (
    BUTTON,
    FILL,
    FOOTER,
    WIDE_BUTTON,
    Button,
    Label,
    Layout,
    Person,
    Picture,
    Share,
    Widget,
)
from supertrash.words import Text, menus
from supertrash.words import access as words


@dataclass(eq=False)
class _Claimant(Button):
    """A person's face above a controller icon, which is faded until they claim one."""

    @property
    def tip(self) -> Text:
        return ""

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        head, hands, name = Layout(viewport).rows(face, Share(5), Share(3), Share(1.5), gap=0)
        for part in (
            Picture(head, self.icon),
            Picture(hands, "icons/controller", opacity=1 if self.selected else 0.2),
            Label(name, self.label, 26, heavy=True),
        ):
            part.draw(surface, viewport)


class ControllersScreen(Screen):
    name = words.CONTROLLERS

    def __init__(self, services: Services, people: Sequence[Person]) -> None:
        super().__init__(services)
        self._people, self._controllers = people, services.input.controllers
        self._plugged = len(self._controllers)

    @property
    def _instruction(self) -> Text:
        return words.CLAIM if self._plugged else words.PLUG_IN

    def shown(self) -> None:
        self.audio.say(self._instruction)

    def update(self, dt: float) -> None:
        if self._plugged != len(self._controllers):
            self._plugged = len(self._controllers)
            self.refresh()
        super().update(dt)

    def build(self) -> Iterator[Widget]:
        layout, owners = self.layout, self._controllers.claims.values()
        board, footer = layout.rows(self.body, FILL, FOOTER)
        line, faces = layout.rows(layout.inset(board, FRAME), BUTTON * 0.7, FILL)
        waiting = [each for each in self._people if each.id not in owners]
        is_done = not waiting or len(self._people) - len(waiting) >= self._plugged
        yield from self.header(words.CONTROLLERS, "icons/controller")
        yield NoticeBoard(board)
        yield Label(line, self._instruction, 32, heavy=True)
        places = layout.tiles(faces, len(self._people), 0.68, 240, gap=24)
        for person, place in zip(self._people, places, strict=True):
            yield _Claimant(
                place,
                person.name,
                person.face,
                partial(self._claim, person),
                id=("person", person.id),
                says=words.MINE,
                group=words.CONTROLLERS,
                selected=person not in waiting,
                default=not is_done and person is waiting[0],
                fill=PAPER,
            )
        share, ok = layout.columns(footer, WIDE_BUTTON, WIDE_BUTTON)
        yield Button(share, words.SHARE, "icons/players", self._share, id="share", fill=SKY)
        yield Button(
            ok, menus.OK, "icons/tick", self.back, id="ok", default=is_done, fill=GRASS, size=36
        )

    def _claim(self, person: Person) -> None:
        """A controller's press claims it for the person. Any other press releases their claim."""
        controller = self.services.input.controller
        if controller is not None:
            self._controllers.claim(controller, person.id)
            self.focus_on(None)
        elif person.id in self._controllers.claims.values():
            self._controllers.release(person.id)
        else:
            self.audio.say(self._instruction)
        self.refresh()

    def _share(self) -> None:
        self._controllers.release_all()
        self.focus_on("ok")
        self.refresh()
