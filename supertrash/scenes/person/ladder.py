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
from supertrash.scenes.widgets.cards import ASPECT
from supertrash.scenes.widgets.icons import skill_picture
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.draw import PAPER, Viewport, square
from supertrash.stage.ui import FILL, SMALL_GAP, Button, Label, Layout, Picture, Widget
from supertrash.words import Text, menus
from supertrash.words import setup as words

_SPROUT = "props/sprout"
"""Marks the step that a player has grown to."""


class Ladder:
    """Choosing a skill pins it and keeps the player's own step, so a stray press loses nothing.

    Only growing from another step forgets it, and that needs a grown-up.
    """

    def __init__(
        self, screen: Screen, subject: Seated | Unseated, changed: Callable[[], object]
    ) -> None:
        self._screen, self._subject, self._changed = screen, subject, changed
        self.is_open = False

    def toggle(self) -> None:
        self.is_open = not self.is_open
        self._screen.audio.say(words.SKILL)
        self._screen.focus_on(("skill", self._subject.skill) if self.is_open else "skill")
        self._screen.refresh()

    def button(self, rect: pygame.Rect) -> Button:
        """Shows the present skill, and opens the ladder."""
        skill, grows = self._subject.skill, self._subject.grows
        return _SkillButton(
            rect,
            words.SKILLS[skill],
            skill_picture(skill, self._screen.viewport),
            self.toggle,
            grows,
            id="skill",
            says=words.SKILL,
            detail=growth(self._subject.learner, grows=grows),
            group=words.SKILL,
            fill=PAPER,
        )

    def widgets(self, area: pygame.Rect, foot: pygame.Rect) -> Iterator[Widget]:
        """The twelve skills in `area`, and the switch for growing in `foot`."""
        layout, chosen, grows = self._screen.layout, self._subject.skill, self._subject.grows
        step = self._subject.learner.growing().step
        is_elsewhere, across = step is not chosen, 2 if layout.upright else 3
        places = layout.grid(area, across, len(LADDER) // across, gap=SMALL_GAP)
        for skill, place in zip(LADDER, places, strict=True):
            yield _SkillButton(
                place,
                words.SKILLS[skill],
                skill_picture(skill, layout.viewport),
                partial(self._choose, skill),
                skill is step and (grows or is_elsewhere),
                id=("skill", skill),
                says=words.SKILL,
                quiet_on_hover=True,
                detail=words.SKILL_LINES[skill],
                group=words.SKILL,
                selected=skill is chosen,
                fill=PAPER,
                size=20,
            )
        switch, *move, ok = layout.columns(foot, FILL, *[190] * is_elsewhere, 200, gap=12)
        yield Switch(
            switch,
            words.GROWING,
            _SPROUT,
            partial(self._pin, chosen) if grows else self._grow,
            id="grow",
            detail="" if layout.upright and move else words.GROWING_LINE,
            on=grows,
            fill=PAPER,
            size=24,
        )
        for place in move:
            ask = partial(self._ask_to_grow, step, chosen)
            label, says = words.GROW_FROM_HERE, words.GROWING
            yield Button(place, label, "icons/lock", ask, id="grow-from-here", says=says, size=19)
        yield self._screen.ok_button(ok)

    def _choose(self, skill: Skill) -> None:
        """A press on the step at which they are growing does not stop them growing."""
        if not (self._subject.grows and skill is self._subject.skill):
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
class _SkillButton(Button):
    """A skill's card, beside the label and the detail.

    Unless it is one of a group to choose from, a pencil shows that it can be changed.
    """

    has_sprout: bool

    @property
    def tip(self) -> Text:
        return ""

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        layout = Layout(viewport)
        card, writing = layout.columns(face, layout.units(face.height) / ASPECT, FILL, gap=10)
        if self.selected is None:
            writing, pencil = layout.columns(writing, FILL, 44, gap=0)
            Picture(pencil, "icons/pencil").draw(surface, viewport)
        name, detail = layout.grid(writing, 1, 2, gap=0)
        Picture(card, self.icon).draw(surface, viewport)
        Label(name, self.label, self.size, heavy=True, align="left").draw(surface, viewport)
        Label(detail, self.detail, self.size - 3, align="left").draw(surface, viewport)
        if self.has_sprout:
            corner = square(viewport.px(44), card.move(viewport.px(6), -viewport.px(10)).bottomleft)
            draw_badge(surface, corner, _SPROUT, PAPER, viewport)
