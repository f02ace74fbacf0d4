"""A card as it is drawn. A face-down one knows only where it is, never which card it is."""

from collections.abc import Mapping
from typing import NamedTuple

import pygame

from supertrash.game.cards import Card
from supertrash.scenes.widgets.cardart import (
    ASPECT,
    CORNER,
    CardStyle,
    card_size,
    name_of,
    unnamed_card,
    write_name,
)
from supertrash.stage import shapes
from supertrash.stage.cache import PendingPicture, cached
from supertrash.stage.geometry import Size
from supertrash.stage.sprites import Section, Sprite
from supertrash.stage.theme import INK


class Face(NamedTuple):
    """`card` is None for a back, which shows `slot` if it lies in one."""

    card: Card | None
    slot: int | None = None
    dimmed: bool = False
    seat: int | None = None
    """For a back in a tableau, whose it is."""


Styles = Mapping[int | None, CardStyle]
"""How the backs look in each seat's tableau, and under None how every other card does."""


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
    """The name comes ready written, so that this can run on the painter's thread."""
    if angle:
        return _turned(_picture(face, width, 0, style, name), angle)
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
