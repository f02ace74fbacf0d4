"""The animals who sit at the table: their colours, faces and icons."""

from enum import StrEnum

import pygame

from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Seat
from supertrash.stage.art import picture, rasterise
from supertrash.stage.cache import cached

TINTS = {
    Animal.RACCOON: "#f9b36b",
    Animal.POSSUM: "#d3b8ee",
    Animal.SEAGULL: "#9fdcf5",
    Animal.RAT: "#8fdcc0",
    Animal.GOAT: "#d5e57f",
    Animal.WORM: "#f9b9c8",
}
"""Each animal's own colour, light enough to write on in ink."""
_NECK = 0.65
FIGURE_ASPECT = 1 + _NECK
"""A whole animal's height over its width."""


class Mood(StrEnum):
    CALM = "calm"
    THINKING = "thinking"
    DELIGHTED = "delighted"
    DISMAYED = "dismayed"


def face(animal: Animal, mood: Mood = Mood.CALM) -> str:
    """The name of the art for a head."""
    return f"cast/{animal}-{mood}"


def body(animal: Animal) -> str:
    return f"cast/{animal}-body"


@cached
def figure(animal: Animal, mood: Mood, width: int) -> pygame.Surface:
    """A whole animal, standing."""
    whole = pygame.Surface((width, round(width * FIGURE_ASPECT)), pygame.SRCALPHA)
    whole.blit(picture(body(animal), (width, width)), (0, round(width * _NECK)))
    whole.blit(rasterise(face(animal, mood), (width, width)))
    return whole


def match_icon(seating: Seating) -> str:
    return "icons/countdown" if seating.countdown else "icons/trophy"


def seat_icon(seat: Seat) -> str:
    """The name of the icon that shows whether a person or which bot sits here."""
    return f"icons/level-{seat.level}" if seat.level else "icons/person"
