"""The number skills on a person's card: the one that they have, and the choice of another."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.model.skills import LADDER, Skill
from supertrash.scenes import routes
from supertrash.scenes.naming import seat_name
from supertrash.scenes.person.subjects import Seated, Unseated
from supertrash.scenes.setup.seat_cards import growth
from supertrash.scenes.widgets.buttons import Switch, draw_badge
from supertrash.scenes.widgets.icons import skill_picture
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.draw import PAPER, Viewport, square
from supertrash.stage.ui import (
    BUTTON,
    FILL,
    SMALL_BUTTON,
    SMALL_GAP,
    Button,
    Label,
    Layout,
    Picture,
    Share,
    Widget,
)
from supertrash.words import menus
from supertrash.words import setup as words

_SPROUT = "props/sprout"
"""Marks the step that a player has grown to."""
_CHOSEN = Share(1.35)


def switch_height(layout: Layout) -> float:
    """An upright card's switches are narrower, so their words take another line."""
    return BUTTON if layout.upright else SMALL_BUTTON


class Ladder:
    """Choosing a skill pins it and keeps the player's own step, so a stray press loses nothing.

    Only growing from another step forgets it, and that needs a grown-up.
    """

    def __init__(
        self, screen: Screen, subject: Seated | Unseated, changed: Callable[[], object]
    ) -> None:
        self._screen, self._subject, self._changed = screen, subject, changed

    def widgets(self, area: pygame.Rect) -> Iterator[Widget]:
        """The present skill in words and the switch for growing, above a card for each skill."""
        layout, chosen, grows = self._screen.layout, self._subject.skill, self._subject.grows
        learner = self._subject.learner
        step = learner.growing().step
        is_elsewhere = step is not chosen
        head, row = layout.rows(area, switch_height(layout), FILL, gap=10)
        writing, *move, switch = layout.columns(
            head, FILL, *[Share(0.75)] * is_elsewhere, Share(1.25), gap=SMALL_GAP
        )
        name, line = layout.grid(writing, 1, 2, gap=0)
        yield Label(name, words.SKILLS[chosen], 24, heavy=True, align="left", group=words.SKILL)
        yield Label(line, words.SKILL_LINES[chosen], 19, align="left", group=words.SKILL)
        for place in move:
            ask = partial(self._ask_to_grow, step, chosen)
            label, says = words.GROW_FROM_HERE, words.GROWING
            yield Button(place, label, "icons/lock", ask, id="grow-from-here", says=says, size=19)
        yield Switch(
            switch,
            words.GROWING,
            _SPROUT,
            partial(self._pin, chosen) if grows else self._grow,
            id="grow",
            detail=words.GROWING_LINE if grows else growth(learner, grows=False),
            on=grows,
            fill=PAPER,
            size=22,
        )
        widths = [_CHOSEN if skill is chosen else FILL for skill in LADDER]
        for skill, place in zip(LADDER, layout.columns(row, *widths, gap=3), strict=True):
            yield _SkillCard(
                place,
                words.SKILLS[skill],
                skill_picture(skill, layout.viewport),
                partial(self._choose, skill),
                skill is step and (grows or is_elsewhere),
                id=("skill", skill),
                says=words.SKILL,
                quiet_on_hover=True,
                tooltip=words.SKILLS[skill],
                detail=words.SKILL_LINES[skill],
                group=words.SKILL,
                selected=skill is chosen,
            )

    def _choose(self, skill: Skill) -> None:
        """A child who presses another card and then their own again goes on growing."""
        learner, is_chosen = self._subject.learner, skill is self._subject.skill
        if learner.is_growing and skill is learner.step and not is_chosen:
            self._grow()
        elif not (self._subject.grows and is_chosen):
            self._pin(skill)

    def _pin(self, skill: Skill) -> None:
        self._subject.pin(skill)
        self._changed()

    def _grow(self, start: Skill | None = None) -> None:
        self._subject.grow(start)
        self._screen.audio.say(words.GROWING)
        self._changed()

    def _ask_to_grow(self, step: Skill, start: Skill) -> None:
        question = words.ASK_GROW_FROM_HERE.format(
            name=seat_name(self._subject.person),
            earlier=words.SKILLS[step],
            chosen=words.SKILLS[start],
        )
        grow = partial(self._grow, start)
        self._screen.router.push(routes.GrownUpGate(question, grow, menus.OK, "icons/tick"))


@dataclass(eq=False)
class _SkillCard(Button):
    """The chosen card lies on a button's yellow slab, and the others on the bare board."""

    has_sprout: bool

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        if self.selected:
            super().draw(surface, viewport)
        else:
            Picture(self.lifted(viewport), self.icon).draw(surface, viewport)
        if self.has_sprout:
            corner = square(viewport.px(32), self.rect.move(0, -viewport.px(12)).midbottom)
            draw_badge(surface, corner, _SPROUT, PAPER, viewport)

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        Picture(face.inflate(viewport.px(6), 0), self.icon).draw(surface, viewport)
