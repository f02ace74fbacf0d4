"""The menu of lessons."""

from collections.abc import Iterator
from functools import partial

import pygame

from supertrash.game.cards import Card
from supertrash.play.lessons import LESSONS
from supertrash.scenes.widgets.cardart import card_picture
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage import shapes
from supertrash.stage.controls import Button
from supertrash.stage.theme import CREAM, GRASS, Viewport
from supertrash.stage.widgets import Picture, Widget
from supertrash.words import headings, names
from supertrash.words import lessons as words

_FIRST = (150, 200, 290, 390)


class _CardButton(Button):
    """The action card itself, which has its name on it."""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        card = card_picture(Card(self.icon.removeprefix("cards/")), self.rect.width)
        shapes.draw_shadow(surface, self.rect, viewport, 22)
        surface.blit(card, self.rect.move(0, -viewport.px(5) * self.lift))


class LessonMenu(Screen):
    fixed_page = True
    name = headings.LEARN

    def build(self) -> Iterator[Widget]:
        rect, done = self.viewport.rect, self.services.settings.lessons_done
        upcoming = next((lesson for lesson in LESSONS if lesson.id not in done), LESSONS[0])
        yield from self.header(words.HEADING, "icons/learn")
        for index, lesson in enumerate(LESSONS):
            row, column = divmod(index - 1, 3)
            box = (480 + 214 * column, 120 + 290 * row, 190, 266) if index else _FIRST
            kind = _CardButton if lesson.id in names.CARDS else Button
            yield kind(
                rect(*box),
                lesson.title,
                lesson.picture,
                partial(self.services.open_lesson, index),
                id=("lesson", lesson.id),
                fill=GRASS if lesson is upcoming else CREAM,
                size=26 if index else 38,
                default=lesson is upcoming,
            )
            if lesson.id in done:
                yield Picture(rect(box[0] + box[2] - 52, box[1] - 18, 68, 68), "icons/medal")
