"""Rewards between games: the new kind of card after a step up, and new stickers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.game.cards import Colour
from supertrash.model.learning import Learner
from supertrash.model.seats import Seat
from supertrash.model.skills import NUMBERS, Skill, questions
from supertrash.play.album import BY_ID, take_new, unseen
from supertrash.scenes import routes
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.naming import seat_name
from supertrash.scenes.setup.seat_cards import sunburst
from supertrash.scenes.widgets import faces
from supertrash.scenes.widgets.animals import HOP, StandingAnimal
from supertrash.scenes.widgets.cards import ASPECT, card_picture, style_for
from supertrash.scenes.widgets.decor import draw_sparkles
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.draw import (
    YELLOW,
    Point,
    Viewport,
    draw_centred,
    from_middle,
    picture,
    square,
)
from supertrash.stage.tween import AT_REST, Cue, Tween, between, lerp, overshoot, smooth, wobble
from supertrash.stage.ui import FILL, FOOTER, GAP, Button, Layout, Share, Widget
from supertrash.words import Text, joined, menus, setup, sums
from supertrash.words import journey as words

_MOST_IN_PILE = 4
_HELD_UP = 150
"""The size of a new sticker before it drops on the pile. Any larger would hide a face."""
_BURST = 1.2
_ARRIVAL = 1.1
_NEW_CARD, _NEW_CARD_ASPECT, _WIDEST_NEW_CARD = 4.6, 2.6, 940
_EXAMPLE = 7


def sticker_art(name: str) -> str:
    return f"stickers/{name}"


@dataclass(eq=False)
class StickerPicture(Widget):
    """The sticker with this id, which springs up as it arrives."""

    name: str
    arrival: Tween = AT_REST

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        if t := self.arrival.value:
            image = picture(sticker_art(self.name), self.rect.size)
            angle = 16 * wobble(t, 1)
            draw_centred(surface, image, self.rect.center, scale=overshoot(t), angle=angle)


class Rewards:
    """What people have newly earned, for a screen that ends a game, a lesson or a puzzle.

    A step up shows its new kind of card. Then stickers drop on the album's button. The screen stays
    usable, and whatever was not shown before it is left is shown on the next.
    Make it with the screen, yield `widgets` last from `build`, and call `update` each frame.
    """

    def __init__(self, screen: Screen, people: Iterable[Seat], delay: float = 1.5) -> None:
        self._screen, self._start = screen, screen.timeline.cue().later(delay)
        self._store = store = screen.services.store
        is_closing = screen.services.is_night and screen.closes_at_bedtime
        seats = {} if is_closing else {seat.player: seat for seat in people}
        found = {who: store.progress(who) for who in seats}
        self.new = {who: tuple(ids) for who, each in found.items() if (ids := unseen(each))}
        """The ids of each person's new stickers."""
        steps = ((seats[who], each.learner.to_celebrate) for who, each in found.items())
        self._steps = [(seat, skill) for seat, skill in steps if skill]
        self.is_showing_steps = False
        self._then: Callable[[], object] | None = None
        everyones = dict.fromkeys(name for names in self.new.values() for name in names)
        self._pile = sorted(everyones, key=_rank)[:_MOST_IN_PILE]
        self._heard = 0
        self._lead = _NEW_CARD * bool(self._steps)
        lasts = self._lead + _ARRIVAL * len(self._pile)
        self.seconds = delay + lasts if lasts else 0
        """How long it takes until all has been shown."""

    def after_steps(self, go_on: Callable[[], object]) -> None:
        """Calls `go_on` as soon as any new kind of card has been shown."""
        if not self._steps:
            go_on()
            return
        self._then = go_on
        if self._start.elapsed < 0:
            self._start = self._screen.timeline.cue()

    def widgets(self, area: pygame.Rect, held_at: Point | None = None) -> Iterator[Widget]:
        """The album's button in `area`, if there are new stickers, and any new kind of card.

        Each sticker is first held up as near to `held_at` as it fits, or else above the button.
        """
        layout, viewport = self._screen.layout, self._screen.viewport
        if self.new:
            side = viewport.px(_HELD_UP)
            held = square(side, held_at or (area.centerx, area.top - side / 2))
            held.center = held.scale_by(_BURST).clamp(viewport.bounds).center
            delays = (self._lead + n * _ARRIVAL for n in range(len(self._pile)))
            yield _Pile(
                area,
                menus.ALBUM,
                "icons/album",
                partial(self._screen.router.push, routes.Album(tuple(self.new.items()))),
                self._pile,
                [self._start.tween(_ARRIVAL, delay) for delay in delays],
                held,
                id="new-stickers",
                fill=YELLOW,
                icon_only=area.width < 2 * area.height,
            )
        if self.is_showing_steps:
            room = layout.inset(layout.page, 0, (FOOTER + GAP) * (1 + layout.upright))
            places = layout.tiles(room, len(self._steps), _NEW_CARD_ASPECT, _WIDEST_NEW_CARD)
            drop = room.bottom - places[-1].bottom  # Low down, it hides fewer faces.
            for place, (seat, skill) in zip(places, self._steps, strict=True):
                yield NewCard(place.move(0, drop), seat, skill, self._start)

    def update(self) -> None:
        if self._steps:
            self._update_steps()
            return
        is_due = self._start.elapsed >= self._lead + self._heard * _ARRIVAL
        if self._heard < len(self._pile) and is_due:
            if not self._heard:
                self._screen.audio.say_next(words.NEW_THINGS)
                for who in self.new:
                    take_new(self._store, who)
            self._screen.audio.play("sticker")
            self._heard += len(self._pile) if self._screen.timeline.reduced_motion else 1

    def _update_steps(self) -> None:
        if self._start.elapsed >= 0 and not self.is_showing_steps:
            self.is_showing_steps = True
            self._screen.audio.play("fanfare")
            self._screen.audio.say(sums.NEW_KIND)
            self._screen.refresh()
        elif self._start.elapsed >= _NEW_CARD:
            for seat, _ in self._steps:
                self._store.change_learner(seat.player, Learner.celebrated)
            self._steps, self.is_showing_steps = [], False
            self._screen.refresh()
            if self._then:
                self._then()


def _rank(name: str) -> tuple[bool, bool]:
    """A skill's sticker drops first, and then those with a prize."""
    return not name.startswith("skill-"), not BY_ID[name].prize


@dataclass(eq=False)
class NewCard(Widget):
    """Shows how to play a skill's card: a hand presses its spot, and it turns into its number."""

    seat: Seat
    skill: Skill
    start: Cue

    def __post_init__(self) -> None:
        self._run = self.start.tween(_NEW_CARD)
        self._hop = self.start.tween(HOP, 0.6 * _NEW_CARD)

    @property
    def written(self) -> Text:
        about = seat_name(self.seat), setup.SKILLS[self.skill], setup.SKILL_LINES[self.skill]
        return joined(menus.LABELS, [sums.NEW_KIND, *about])

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        layout, style, t = Layout(viewport), style_for(viewport.look), self._run.value
        costume, inside = costume_of(self.seat), self.rect.scale_by(0.94, 0.8)
        animal, hand, table = layout.columns(inside, Share(0.85), FILL, Share(2.3))
        card = layout.tiles(hand, 1, 1 / ASPECT)[0]
        spots = [layout.tiles(cell, 1, 1 / ASPECT)[0] for cell in layout.grid(table, 5, 2, gap=6)]
        surface.blit(sunburst(self.rect.size, costume.tint, viewport, YELLOW), self.rect)
        StandingAnimal(animal, costume, Mood.DELIGHTED, hop=self._hop).draw(surface, viewport)
        for number, spot in zip(NUMBERS, spots, strict=True):
            shown = number if number in self.skill.shown_spots else 0
            surface.blit(card_picture(None, spot.width, shown, style), spot)
        facts = questions(self.skill, _EXAMPLE)
        question = faces.question_face(facts[len(facts) // 2], Colour.BLUE, style.bold)
        answer = faces.number_face(_EXAMPLE, Colour.BLUE, style.bold)
        grown, home = overshoot(between(t, 0, 0.12)), spots[_EXAMPLE - 1]
        draw_centred(surface, picture(question, card.size), card.center, scale=grown, angle=4)
        draw_sparkles(surface, card, between(t, 0.04, 0.3))
        if flown := smooth(between(t, 0.45, 0.62)):
            image = picture(question if flown < 0.5 else answer, card.size)
            size = pygame.Vector2(card.size).lerp(pygame.Vector2(home.size) * 1.2, flown)
            size.x = max(1, size.x * abs(1 - 2 * flown))
            at = pygame.Vector2(card.center).lerp(home.center, flown)
            draw_centred(surface, pygame.transform.smoothscale(image, size), at)
            draw_sparkles(surface, home, between(t, 0.6, 0.85))
        if reached := smooth(between(t, 0.25, 0.42)):
            at = pygame.Vector2(card.midbottom).lerp(home.bottomright, reached)
            draw_centred(surface, picture("props/hand", home.size), at, angle=22)


@dataclass(eq=False)
class _Pile(Button):
    stickers: Sequence[str]
    arrivals: Sequence[Tween]
    held: pygame.Rect

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        super().draw_face(surface, face, viewport)
        side, count = round(self.rect.height * 0.66), len(self.stickers)
        step = min(side * 0.8, (self.rect.width - side / 2) / count)
        middle = pygame.Vector2(face.centerx, self.rect.top + side / 20)
        if self.icon_only:  # A square button has neighbors, so they lie on its corner.
            middle, step = middle + pygame.Vector2(0.4, 0.3) * side, step / 2
        held = self.held
        for index, (name, arrival) in enumerate(zip(self.stickers, self.arrivals, strict=True)):
            home = middle.x + step * from_middle(index, count), middle.y
            tilt, t, art = (7 if index % 2 else -7), arrival.value, sticker_art(name)
            if arrival.done:
                draw_centred(surface, picture(art, (side, side)), home, angle=tilt)
            elif t > 0:
                grown, fallen = overshoot(between(t, 0, 0.3)), smooth(between(t, 0.75, 1))
                burst = picture("props/burst", held.scale_by(_BURST).size)
                draw_centred(surface, burst, held.center, scale=grown * (1 - fallen))
                draw_sparkles(surface, held, between(t, 0.1, 0.75))
                draw_centred(
                    surface,
                    picture(art, held.size),
                    pygame.Vector2(held.center).lerp(home, fallen),
                    scale=grown * lerp(1, side / held.width, fallen),
                    angle=10 * wobble(t, 1.5) + tilt * fallen,
                )
