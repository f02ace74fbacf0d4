"""Card sprites, where each rests for a view, and the paths between two poses."""

import math
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import NamedTuple, assert_never

import pygame

from supertrash.game.actions import LONGEST_REACH, RULE_OF
from supertrash.game.cards import Card, Colour
from supertrash.game.deal import MAX_SEATS
from supertrash.game.tableau import Faces, fills
from supertrash.game.view import View
from supertrash.model.skills import Question
from supertrash.scenes.table.layout import HAND, TableLayout, TableSpot, Zone, slot
from supertrash.scenes.table.numbers import ALL_SHOWN, ShownNumbers
from supertrash.scenes.widgets.cards import (
    ASPECT,
    CORNER,
    CardStyle,
    card_size,
    name_of,
    question_card,
    unnamed_card,
    write_name,
)
from supertrash.stage.draw import INK, PendingPicture, Size, cached, shapes
from supertrash.stage.tween import between, ease_in, hump, lerp, overshoot, smooth, wobble
from supertrash.stage.ui import Section, Sprite


class Face(NamedTuple):
    """`card` is None for a back. `slot` is the number that it wears, or 0 if that is hidden."""

    card: Card | None
    slot: int | None = None
    dimmed: bool = False
    seat: int | None = None
    """For a back in a tableau, whose it is."""
    question: Question | None = None
    """What is shown in place of the card's number."""


Styles = Mapping[int | None, CardStyle]
"""The card style of each seat's backs. The key None gives the style of all other cards."""


class CardPose(NamedTuple):
    """A centre and a width in pixels, and an angle in degrees anticlockwise."""

    x: float
    y: float
    width: float
    angle: float = 0
    height: float = 0
    """How far above the table, from 0 to 1. It casts a shadow to match."""
    stretch: tuple[float, float] = (1, 1)
    """Narrows it for a flip, or flattens it for a landing."""

    @classmethod
    def of(cls, rect: pygame.Rect, angle: float = 0) -> "CardPose":
        return cls(*rect.center, rect.width, angle)

    @property
    def size(self) -> Size:
        width, height = card_size(max(0, self.width))
        return round(width * self.stretch[0]), round(height * self.stretch[1])

    def moved(self, right: float, down: float) -> "CardPose":
        return self._replace(x=self.x + right, y=self.y + down)


class PosedCard(NamedTuple):
    face: Face
    pose: CardPose
    rest: CardPose | None = None
    """While it moves, the resting pose whose picture is scaled and turned."""

    def animated(self, pose: CardPose) -> "PosedCard":
        """The same card, for a moment in another pose."""
        return PosedCard(self.face, pose, self.rest or self.pose)

    def ahead(self, styles: Styles) -> PendingPicture:
        return _picture.ahead(*self._recipe(styles[self.face.seat]))

    def picture(self, style: CardStyle) -> pygame.Surface:
        return _picture(*self._recipe(style))

    def _recipe(
        self, style: CardStyle
    ) -> tuple[Face, int, float, CardStyle, pygame.Surface | None]:
        width, angle = round((self.rest or self.pose).width), 0 if self.rest else self.pose.angle
        return self.face, width, angle, style, name_of(self.face.card, width, style)


class CardSprite(Sprite):
    angle_step = 3
    card: PosedCard | None = None

    def pose(self, card: PosedCard, style: CardStyle) -> None:
        if card != self.card:
            self.card, pose = card, card.pose
            if card.rest:
                self.show(card.picture(style), (pose.x, pose.y), pose.size, pose.angle)
            else:
                self.show(card.picture(style), (pose.x, pose.y))


def show_card(section: Section, key: object, layer: int, card: PosedCard, styles: Styles) -> None:
    """A card in the air casts its shadow in the layer beneath."""
    pose = card.pose
    if pose.height > 0:
        soft = shapes.halo((64, round(64 * ASPECT)), INK, round(64 * CORNER), 8, 0.4)
        width, height = pose.size  # In coarse steps, it is scaled less often.
        drop = pose.width * 0.22 * pose.height
        shadow = section.sprite(("shadow", key), layer - 1)
        shadow.show(
            soft, (pose.x + drop / 2, pose.y + drop), (width - width % 12, height - height % 12)
        )
    section.sprite_of(CardSprite, key, layer).pose(card, styles[card.face.seat])


@cached
def _picture(
    face: Face, width: int, angle: float, style: CardStyle, name: pygame.Surface | None
) -> pygame.Surface:
    """`name` is already rendered, so this needs no font and can run on the painter's thread."""
    if angle:
        return _turned(_picture(face, width, 0, style, name), angle)
    if face.question and face.card and face.card.colour:
        return question_card(face.question, face.card.colour, width, style)
    image = unnamed_card(face.card, width, face.slot, style)
    write_name(image, name)
    if face.dimmed:
        image.fill((150, 150, 160), special_flags=pygame.BLEND_RGB_MULT)
    return image


def _turned(image: pygame.Surface, angle: float) -> pygame.Surface:
    """`image` rotated, with a clear border first so that its edges stay smooth."""
    padded = pygame.Surface((image.width + 4, image.height + 4), pygame.SRCALPHA)
    padded.fill((*pygame.Color(INK)[:3], 0))
    padded.blit(image, (2, 2))
    return pygame.transform.rotozoom(padded, angle, 1)


Cards = dict[TableSpot, PosedCard]
"""Back to front."""

_REACHING = frozenset(card for card, rule in RULE_OF.items() if rule.reach)
_CROOKED, _SHRUNK, _ASIDE = -10, 0.54, (0.1, 0.335)
"""A misplaced card's angle and size, and how far it lies from the middle of its slot."""
_UNTIDY = (0, -4, 3, -2, 5, -3, 2)
"""The angles of the discard pile's cards, in rotation."""


def is_fanned(view: View) -> bool:
    """Whether the top of the discard pile is spread out for the held card to choose from."""
    return view.hand in _REACHING


def is_diving(view: View) -> bool:
    """Whether the mover climbs into the Dumpster to make room. A puzzle has room already."""
    return is_fanned(view) and not view.is_puzzle


def top_of_draw(view: View) -> TableSpot:
    return TableSpot(Zone.DRAW, view.draw_count)


def in_discard(view: View, depth: int = 1) -> TableSpot:
    return TableSpot(Zone.DISCARD, len(view.discard) - depth + 1)


def card_spot(view: View, target: TableSpot) -> TableSpot:
    """The spot of the card that a click on `target` would touch."""
    match target.zone:
        case Zone.DRAW:
            return top_of_draw(view)
        case Zone.DISCARD:
            return target if is_fanned(view) else in_discard(view)
        case Zone.FAN:
            return in_discard(view, target.number)
        case Zone.ASIDE:
            return TableSpot(Zone.ASIDE, view.aside)
        case Zone.SLOT | Zone.HAND | Zone.SHOUT:
            return target
    assert_never(target.zone)


def resting(view: View, layout: TableLayout, numbers: ShownNumbers = ALL_SHOWN) -> Cards:
    cards: Cards = {}
    for seat, faces in enumerate(view.tableaux):
        cards |= _tableau(
            seat, faces, layout, numbers.spots, is_scenery=view.is_puzzle and seat > 0
        )
    if view.draw_count:
        cards[top_of_draw(view)] = PosedCard(Face(None), CardPose.of(layout.draw))
    cards |= _fan(view, layout) if is_fanned(view) else _pile(view, layout)
    for count, card in enumerate(view.aside_cards, 1):
        pose = CardPose.of(layout.aside).moved((count - 1) * layout.aside.width / 4, 0)
        cards[TableSpot(Zone.ASIDE, count)] = PosedCard(Face(card), pose)
    if view.hand:
        cards[HAND] = held_card(view.hand, layout, numbers.question)
    return cards


def held_card(card: Card, layout: TableLayout, question: Question | None = None) -> PosedCard:
    pose = CardPose.of(layout.asking if question else layout.held)
    return PosedCard(Face(card, question=question), pose)


def is_misplaced(card: Card | None, number: int, colour: Colour | None) -> bool:
    """Whether a card lies face up in a slot that it does not fill, in `colour` if one is needed."""
    if card is None:
        return False
    return not fills(card, number) or (colour is not None and card.colour not in (colour, None))


@lru_cache(maxsize=2 * MAX_SEATS)
def _tableau(
    seat: int, faces: Faces, layout: TableLayout, shown: frozenset[int], *, is_scenery: bool
) -> Cards:
    """A misplaced card lies small and crooked, clear of its slot's number.

    The other seat of a puzzle is scenery, whose slots have no numbers.
    """
    cards = {}
    for number, card in enumerate(faces, 1):
        pose = CardPose.of(layout.slot(seat, number))
        if is_misplaced(card, number, layout.colour) and not is_scenery:
            pose = pose.moved(*(pose.width * share for share in _ASIDE))
            pose = pose._replace(width=round(pose.width * _SHRUNK), angle=_CROOKED)
        worn = None if is_scenery else number if number in shown else 0
        face = (
            Face(card, worn if card is Card.COMPOST else None)
            if card
            else Face(None, worn, seat=seat)
        )
        cards[slot(seat, number)] = PosedCard(face, pose)
    return cards


def _pile(view: View, layout: TableLayout) -> Cards:
    """The top of the discard pile: every card that a fan can spread, and one beneath them."""
    if view.is_puzzle:
        return {
            in_discard(view, depth): PosedCard(Face(card), CardPose.of(rect))
            for depth, (card, rect) in enumerate(zip(view.discard, layout.fan, strict=False), 1)
        }
    cards = {}
    for depth in range(min(len(view.discard), LONGEST_REACH + 1), 0, -1):
        spot = in_discard(view, depth)
        pose = CardPose.of(layout.discard, _UNTIDY[spot.number % len(_UNTIDY)])
        cards[spot] = PosedCard(Face(view.discard[depth - 1]), pose)
    return cards


def _fan(view: View, layout: TableLayout) -> Cards:
    assert view.hand is not None
    rule = RULE_OF[view.hand]
    usable = {rule.depth(move) for move in view.legal_moves if isinstance(move, rule.move)}
    return {
        in_discard(view, depth): PosedCard(
            Face(view.discard[depth - 1], dimmed=depth not in usable),
            CardPose.of(layout.fan[depth - 1], 1.5 * (3 - depth)),
        )
        for depth in range(min(len(view.discard), LONGEST_REACH), 0, -1)
    }


Path = Callable[[CardPose, CardPose, float], CardPose]
"""Every path gives its first pose at 0 and its second at 1."""


def slide(start: CardPose, end: CardPose, t: float) -> CardPose:
    along = smooth(t)
    return CardPose(
        lerp(start.x, end.x, along),
        lerp(start.y, end.y, along),
        lerp(start.width, end.width, along),
        lerp(start.angle, end.angle, along),
    )


def arc(start: CardPose, end: CardPose, t: float) -> CardPose:
    """Rises, leans into the flight, and comes down."""
    flat, rise = slide(start, end, t), hump(t)
    across = end.x - start.x
    distance = math.hypot(across, end.y - start.y)
    return CardPose(
        flat.x,
        flat.y - rise * min(distance * 0.16, flat.width * 0.7),
        flat.width * (1 + 0.12 * rise),
        flat.angle - rise * max(-7, min(7, 3 * across / max(1, flat.width))),
        height=rise,
    )


def skim(start: CardPose, end: CardPose, t: float) -> CardPose:
    """A low flight at one size, which costs little enough to draw by the dozen."""
    flat = slide(start, end, t)
    return flat.moved(0, -hump(t) * end.width * 0.3)._replace(width=end.width)


def hop(start: CardPose, end: CardPose, t: float) -> CardPose:
    """Jumps for joy on the spot."""
    flat = slide(start, end, t)
    return flat.moved(0, -hump(t) * flat.width * 0.35)


def riffle(side: int) -> Path:
    """Out to one `side` of the pile (-1 or 1), and back into it."""

    def path(start: CardPose, end: CardPose, t: float) -> CardPose:
        flat, out = slide(start, end, t), hump(t)
        return flat.moved(side * out * flat.width * 0.5, -out * flat.width * 0.12)

    return path


CRUMPLED, BINNED = 0.25, 0.72
"""When a Trash card has become a ball, and when the ball is in the trash can."""


def crumple(start: CardPose, end: CardPose, t: float) -> CardPose:
    """Crumples to nothing, then reappears on the pile."""
    if t < BINNED:
        screwed = between(t, 0, CRUMPLED)
        twist = 0.25 * wobble(screwed, 2.5)
        return start._replace(
            width=start.width * (1 - ease_in(screwed)),
            angle=start.angle + 70 * ease_in(screwed),
            stretch=(1 + twist, 1 - twist),
        )
    return end._replace(width=end.width * overshoot(between(t, BINNED, 1)))
