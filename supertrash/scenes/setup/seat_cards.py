"""People, teams and bots drawn as big playing cards."""

from collections.abc import Callable, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import NamedTuple

import pygame

from supertrash.model.learning import Learner
from supertrash.model.seating import Seating
from supertrash.model.seats import Seat
from supertrash.model.skills import Skill
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.naming import seat_name, seat_names
from supertrash.scenes.widgets.animals import StandingAnimal
from supertrash.scenes.widgets.buttons import draw_badge
from supertrash.scenes.widgets.icons import CLOVER, seat_icon, skill_picture
from supertrash.stage.draw import (
    PAPER,
    SKY,
    WHITE,
    YELLOW,
    Size,
    Viewport,
    cached,
    mix,
    polygons,
    rays,
    shapes,
)
from supertrash.stage.tween import AT_REST, Tween
from supertrash.stage.ui import FILL, SMALL_GAP, Button, Label, Layout, Panel, Picture, Widget
from supertrash.words import Text, joined, menus, names
from supertrash.words import setup as words

ASPECT = 0.74
"""A big card's width over its height."""
_BORDER, _RIBBON, _RAYS = 9, 44, 9
_PERSON = "icons/person"
"""The icon of an ordinary person, which is not drawn."""


class Tool(NamedTuple):
    """A button that has not been given its place yet."""

    id: str
    label: Text
    icon: str
    press: Callable[[], object]


def called(seat: Seat) -> Text:
    """What the voice calls a seat. It cannot say a typed name."""
    if seat.rival:
        return names.NAMES[seat.rival]
    return words.TEAM if seat.mates else names.ANIMALS[seat.animal]


def growth(learner: Learner, *, grows: bool) -> Text:
    """Says whether a person's skill is pinned or growing."""
    if learner.pinned:
        return words.IS_PINNED
    return words.IS_GROWING if grows else words.GROWS_ON_JOURNEY


@dataclass(eq=False)
class BigCard(Widget):
    """A playing card with `name` on its ribbon. It shows `seat`, with `icon` in its corner.

    Without a seat, `icon` is its picture.
    """

    seat: Seat | None
    name: Text
    icon: str = ""
    _: KW_ONLY
    mood: Mood = Mood.CALM
    rim: str = PAPER
    hop: Tween = AT_REST
    lucky: int = 0
    """How many clovers it shows."""
    skill: Skill = Skill.MATCH
    """Shown as a small card, unless it is `match`."""

    @property
    def written(self) -> Text:
        return self.name

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        layout, seat = Layout(viewport), self.seat
        tint = costume_of(seat).tint if seat else SKY
        surface.blit(sunburst(self.rect.size, tint, viewport, self.rim), self.rect)
        height = min(_RIBBON, layout.units(self.rect.height) / 5)
        room, ribbon = layout.rows(layout.inset(self.rect, _BORDER), FILL, height, gap=2)
        parts = [
            *(self._animals(seat, room) if seat else [Picture(room.scale_by(0.7), self.icon)]),
            Panel(ribbon, PAPER, radius=14, shadow=False),
            Label(layout.inset(ribbon, SMALL_GAP, 3), self.name, 26, heavy=True),
        ]
        for part in parts:
            part.draw(surface, viewport)
        if self.skill is not Skill.MATCH:
            small = room.scale_by(0.34).move_to(bottomleft=room.bottomleft).move(0, -viewport.px(6))
            Picture(small, skill_picture(self.skill, viewport), angle=8).draw(surface, viewport)
        side, out = layout.units(self.rect.width) * 0.3, -viewport.px(5)
        clover = layout.box(self.rect, side * 0.8, side * 0.8, at="topright").move(-out, out)
        for count in range(self.lucky):
            draw_badge(surface, clover.move(0, clover.height * count), CLOVER, PAPER, viewport)
        if seat and self.icon and self.icon != _PERSON:
            corner = layout.box(self.rect, side, side, at="topleft").move(out, out)
            draw_badge(surface, corner, self.icon, PAPER, viewport)

    def _animals(self, seat: Seat, room: pygame.Rect) -> Iterator[Widget]:
        """A team stands close together, and a large one in two rows."""
        members = [costume_of(member) for member in seat.members]
        behind = len(members) // 2 if len(members) > 2 else 0
        share = 0.88 if len(members) == 1 else 0.56 if behind else 0.7
        rows = (members[len(members) - behind :], 0.36), (members[: len(members) - behind], 0)
        for row, raised in rows:
            for place, costume in enumerate(row):
                width = min(room.width, room.width * 1.2 // len(row))
                body = room.move_to(size=(width, round(room.height * share)))
                body.centerx = round(room.left + room.width * (place + 0.5) / len(row))
                body.bottom = round(room.bottom - room.height * raised)
                yield StandingAnimal(body.clamp(room), costume, self.mood, hop=self.hop)


@dataclass(eq=False)
class CardButton(Button):
    """A `BigCard` to press."""

    seat: Seat | None = None
    _: KW_ONLY
    hop: Tween = AT_REST
    caption: Text = ""
    """What its ribbon says, if that is less than its label."""
    lucky: int = 0
    skill: Skill = Skill.MATCH

    @property
    def tip(self) -> Text:
        return self.says if self.seat and self.seat.is_bot and self.says != self.label else ""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        shapes.draw_shadow(surface, self.rect, viewport, 24)
        mood = Mood.DELIGHTED if self.lift or self.selected else Mood.CALM
        body, rim = self.lifted(viewport), YELLOW if self.selected else PAPER
        name = self.caption or self.label
        card = BigCard(body, self.seat, name, self.icon, mood=mood, rim=rim, hop=self.hop)
        card.lucky, card.skill = self.lucky, self.skill
        card.draw(surface, viewport)


def seat_card(
    rect: pygame.Rect,
    seating: Seating,
    index: int,
    press: Callable[[int], object],
    hop: Tween = AT_REST,
    skill: Skill = Skill.MATCH,
) -> CardButton:
    """It shows the seat's lucky draws, and its label says if it is a bot."""
    seat, name = seating.seats[index], seat_names(seating)[index]
    lucky = seating.rules.lucky_draws(index)
    details = [words.SKILLS[skill]] * (skill is not Skill.MATCH)
    details += [words.LUCKY_DRAWS.format(count=lucky)] * bool(lucky)
    return CardButton(
        rect,
        menus.LABELS.format(first=name, second=names.LEVELS[seat.level]) if seat.level else name,
        seat_icon(seat),
        partial(press, index),
        seat,
        id=("seat", index),
        group=words.SEATS,
        says=called(seat),
        detail=joined(menus.LABELS, details),
        hop=hop,
        caption=words.TEAM if seat.mates else seat_name(seat),
        lucky=lucky,
        skill=skill,
    )


@cached
def sunburst(size: Size, tint: str, viewport: Viewport, rim: str = PAPER) -> pygame.Surface:
    """A blank card, with rays of `tint`."""
    card = shapes.slab(size, rim, viewport, 24)
    inside = Layout(viewport).inset(card.get_rect(), _BORDER + 1)
    window = shapes.patch(inside.size, WHITE, viewport.px(15)).copy()
    centre, reach = (inside.width / 2, inside.height * 0.38), 2 * max(inside.size)
    body = f'<rect width="{inside.width}" height="{inside.height}" fill="{tint}"/>'
    body += polygons(rays(centre, (reach, reach), _RAYS, -0.25), f'fill="{mix(tint, WHITE, 0.35)}"')
    window.blit(shapes.from_svg(inside.size, body), special_flags=pygame.BLEND_RGB_MULT)
    card.blit(window, inside)
    return card
