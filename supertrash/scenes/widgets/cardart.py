"""Pictures of cards, at any size."""

import pygame

from supertrash.game.cards import Card
from supertrash.stage.art import draw_centred, rasterise
from supertrash.stage.cache import cached
from supertrash.stage.geometry import Size
from supertrash.stage.text import lettering
from supertrash.stage.theme import INK
from supertrash.words import names

ASPECT = 1.4
"""A card's height over its width."""
CORNER = 0.11
"""The radius of a card's corners over its width."""


def card_size(width: float) -> Size:
    return round(width), round(round(width) * ASPECT)


def card_art(card: Card | None, slot: int | None = None) -> str:
    """The name of the art for `card`; for None, a back, with its slot's number if it has one."""
    return f"cards/{card or (f'back-{slot}' if slot else 'back')}"


def fresh_card(card: Card | None, width: int, slot: int | None = None) -> pygame.Surface:
    """Drawn afresh, with its name on it if it is not a number."""
    image = rasterise(card_art(card, slot), card_size(width))
    if card and not card.number:
        ribbon = round(width * 0.86), round(width * 0.22)
        name = lettering(names.CARDS[card], ribbon, round(width * 0.17), INK, heavy=True)
        draw_centred(image, name, (image.width / 2, image.height * 0.88))
    return image


card_picture = cached(fresh_card)
