"""The pictures that setting up is done with: seats as big playing cards, and round faces."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import KW_ONLY, dataclass
from functools import partial

import pygame
from msgspec.structs import replace

from supertrash.model.costume import Coat
from supertrash.model.seats import Animal, Seat
from supertrash.play.naming import seat_name
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.cast.pose import Mood
from supertrash.scenes.setup import lineup
from supertrash.scenes.widgets.animals import Standing
from supertrash.scenes.widgets.badge import draw_badge
from supertrash.scenes.widgets.icons import seat_icon
from supertrash.stage import shapes
from supertrash.stage.animation import AT_REST, Tween
from supertrash.stage.cache import cached
from supertrash.stage.controls import Button
from supertrash.stage.geometry import Size, rays
from supertrash.stage.layout import FILL, SMALL_GAP, Layout
from supertrash.stage.sketching import polygons
from supertrash.stage.theme import PAPER, SKY, WHITE, YELLOW, Viewport, mix
from supertrash.stage.widgets import Label, Panel, Picture, Widget
from supertrash.words import Text, names, rivals
from supertrash.words import seating as words

ASPECT = 0.74
"""A big card's width over its height."""
_BORDER, _RIBBON, _RAYS, _LOOKS = 9, 44, 9, 270


def title_of(seat: Seat) -> Text:
    return words.TEAM if seat.mates else seat_name(seat)


def called(seat: Seat) -> Text:
    """What the voice calls a seat. It cannot say a typed name."""
    if seat.rival:
        return rivals.NAMES[seat.rival]
    return words.TEAM if seat.mates else names.ANIMALS[seat.animal]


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
        if seat and self.icon:
            side, out = layout.units(self.rect.width) * 0.3, -viewport.px(5)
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
                yield Standing(body.clamp(room), costume, self.mood, hop=self.hop)


@dataclass(eq=False)
class CardButton(Button):
    """A `BigCard` to press."""

    seat: Seat | None = None
    _: KW_ONLY
    hop: Tween = AT_REST

    @property
    def tip(self) -> Text:
        return self.says if self.seat and self.seat.is_bot and self.says != self.label else ""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        shapes.draw_shadow(surface, self.rect, viewport, 24)
        mood = Mood.DELIGHTED if self.lift or self.selected else Mood.CALM
        body, rim = self.lifted(viewport), YELLOW if self.selected else PAPER
        card = BigCard(body, self.seat, self.label, self.icon, mood=mood, rim=rim, hop=self.hop)
        card.draw(surface, viewport)


def seat_card(
    rect: pygame.Rect, index: int, seat: Seat, press: Callable[[int], object], hop: Tween = AT_REST
) -> CardButton:
    return CardButton(
        rect,
        title_of(seat),
        "icons/players" if seat.mates and not seat.is_bot else seat_icon(seat),
        partial(press, index),
        seat,
        id=("seat", index),
        group=words.SEATS,
        says=called(seat),
        hop=hop,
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


def look_buttons(
    layout: Layout,
    area: pygame.Rect,
    seat: Seat,
    choose: Callable[[Seat], object],
    taken: Collection[lineup.Look],
    *,
    may_share: bool = False,
) -> Iterator[Button]:
    """A row of animals, each in a coat that is not `taken`, over a row of this animal's coats.

    An animal or a coat is the id of its button.
    """
    animals, coats = layout.grid(layout.box(area, height=_LOOKS), 1, 2)
    others = (
        lineup.told_apart(replace(seat, animal=animal, coat=Coat.PLAIN), taken) for animal in Animal
    )
    offers: list[tuple[Animal | Coat, Text, Text, Seat]] = [
        *((each.animal, words.PICK_ANIMAL, names.ANIMALS[each.animal], each) for each in others),
        *((coat, words.PICK_COAT, words.COATS[coat], replace(seat, coat=coat)) for coat in Coat),
    ]
    places = layout.tiles(animals, len(Animal), gap=12)
    places += layout.tiles(coats, len(Coat), widest=layout.units(places[0].width), gap=12)
    for place, (id, group, label, offer) in zip(places, offers, strict=True):
        is_chosen = id in seat.look
        look = seat if is_chosen else offer
        yield Button(
            place,
            label,
            face(costume_of(look), Mood.DELIGHTED if is_chosen else Mood.CALM),
            partial(choose, look),
            id=id,
            group=group,
            fill=costume_of(look).tint,
            icon_only=True,
            selected=is_chosen,
            faded=look.look in taken and not (may_share or is_chosen),
        )


def name_of_change(before: Seat, after: Seat) -> Text:
    """What to say when one of the `look_buttons` was pressed."""
    if before.animal is after.animal and before.coat is not after.coat:
        return words.COATS[after.coat]
    return names.ANIMALS[after.animal]
