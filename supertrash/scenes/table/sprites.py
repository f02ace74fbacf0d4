"""A card as it is drawn. A face-down sprite knows only where it is, never which card it is."""

from typing import NamedTuple

import pygame

from supertrash.game.cards import Card
from supertrash.scenes.widgets.cardart import ASPECT, CORNER, card_size, fresh_card
from supertrash.stage import shapes
from supertrash.stage.art import draw_centred
from supertrash.stage.cache import cached
from supertrash.stage.geometry import Size
from supertrash.stage.theme import INK


class Face(NamedTuple):
    """`card` is None for a back, which shows `slot` if it lies in one."""

    card: Card | None
    slot: int | None = None
    dimmed: bool = False


class Pose(NamedTuple):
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
    def of(cls, rect: pygame.Rect, angle: float = 0) -> "Pose":
        return cls(*rect.center, rect.width, angle)

    def moved(self, right: float, down: float) -> "Pose":
        return self._replace(x=self.x + right, y=self.y + down)


class CardSprite(NamedTuple):
    face: Face
    pose: Pose
    detail: int = 0
    """While it moves, the width of the picture that it is scaled from; 0 when it is at rest."""

    def draw(self, surface: pygame.Surface, largest: int) -> None:
        """Faces are drawn once, `largest` pixels wide, and shrunk from that, which is quicker."""
        pose = self.pose
        if pose.width < 2:
            return
        if not self.detail:
            image = _resting(self.face, round(pose.width), pose.angle, largest)
            draw_centred(surface, image, (pose.x, pose.y))
            return
        width, height = card_size(pose.width)
        size = max(1, round(width * pose.stretch[0])), max(1, round(height * pose.stretch[1]))
        if pose.height > 0:
            _draw_shadow(surface, pose, size)
        image = _resting(self.face, self.detail, 0, largest)
        if size != image.size:
            image = pygame.transform.smoothscale(image, size)
        draw_centred(surface, image, (pose.x, pose.y), angle=pose.angle)

    def animated(self, pose: Pose) -> "CardSprite":
        """The same card, for a moment in another pose."""
        return CardSprite(self.face, pose, self.detail or round(self.pose.width))


@cached
def _resting(face: Face, width: int, angle: float, largest: int) -> pygame.Surface:
    if face.card is None or width == largest:
        image = fresh_card(face.card, width, face.slot)
    else:
        whole = _resting(Face(face.card), largest, 0, largest)
        image = pygame.transform.smoothscale(whole, card_size(width))
    if face.dimmed:
        image.fill((150, 150, 160), special_flags=pygame.BLEND_RGB_MULT)
    return _turned(image, angle) if angle else image


def _turned(image: pygame.Surface, angle: float) -> pygame.Surface:
    """`image` rotated, with a clear border first so that its edges stay smooth."""
    padded = pygame.Surface((image.width + 4, image.height + 4), pygame.SRCALPHA)
    padded.fill((*pygame.Color(INK)[:3], 0))
    padded.blit(image, (2, 2))
    return pygame.transform.rotozoom(padded, angle, 1)


def _draw_shadow(surface: pygame.Surface, pose: Pose, size: Size) -> None:
    soft = shapes.halo((64, round(64 * ASPECT)), INK, round(64 * CORNER), 8, 0.4)
    drop = pose.width * 0.22 * pose.height
    shadow = pygame.transform.scale(soft, size)
    draw_centred(surface, shadow, (pose.x + drop / 2, pose.y + drop))
