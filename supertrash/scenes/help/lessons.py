"""The menu of lessons."""

from collections.abc import Iterator
from functools import partial

import pygame

from supertrash.game.cards import Card
from supertrash.play.lessons import LESSONS
from supertrash.play.progress import child_progress
from supertrash.scenes.widgets.cardart import ASPECT, card_picture
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage import shapes
from supertrash.stage.controls import Button
from supertrash.stage.geometry import square
from supertrash.stage.layout import (
    Share,
)
from supertrash.stage.theme import CREAM, GRASS, Viewport
from supertrash.stage.widgets import Picture, Widget
from supertrash.words import headings, names
from supertrash.words import lessons as words

_FIRST_WIDTH, _WIDTH, _MEDAL = 290, 210, 68


class _CardButton(Button):
    """The action card itself, which has its name on it."""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        card = card_picture(Card(self.icon.removeprefix("cards/")), self.rect.width)
        shapes.draw_shadow(surface, self.rect, viewport, 22)
        surface.blit(card, self.rect.move(0, -viewport.px(5) * self.lift))


class LessonMenu(Screen):
    name = headings.LEARN

    def build(self) -> Iterator[Widget]:
        layout, done = self.layout, child_progress(self.services.store).lessons
        upcoming = next((lesson for lesson in LESSONS if lesson.id not in done), LESSONS[0])
        yield from self.header(words.HEADING, "icons/learn")
        first, rest = layout.split(layout.box(self.body, 1120), Share(1), Share(1.8))
        places = (
            *layout.tiles(first, 1, 1 / ASPECT, _FIRST_WIDTH),
            *layout.tiles(rest, len(LESSONS) - 1, 1 / ASPECT, _WIDTH, gap=24),
        )
        for index, (lesson, place) in enumerate(zip(LESSONS, places, strict=True)):
            kind = _CardButton if lesson.id in names.CARDS else Button
            yield kind(
                place,
                lesson.title,
                lesson.picture,
                partial(self.services.open_lesson, index),
                id=("lesson", lesson.id),
                fill=GRASS if lesson is upcoming else CREAM,
                size=26 if index else 38,
                default=lesson is upcoming,
            )
            if lesson.id in done:
                corner = layout.inset(place, _MEDAL / 4).topright
                yield Picture(square(self.viewport.px(_MEDAL), corner), "icons/medal")
