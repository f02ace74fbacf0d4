"""An animal's head as a badge, which says whose a line, a turn or a card is."""

from dataclasses import dataclass

import pygame

from supertrash.model.seats import Animal
from supertrash.scenes.parts.cast import TINTS, Mood, face
from supertrash.stage import shapes
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.cache import cached
from supertrash.stage.theme import Frame
from supertrash.stage.widgets import Widget


@cached
def face_badge(animal: Animal, mood: Mood, side: int, frame: Frame) -> pygame.Surface:
    """An animal's head, poking out of a disc of its colour."""
    whole = pygame.Surface((side, side), pygame.SRCALPHA)
    disc = shapes.disc(round(side * 0.9), TINTS[animal], frame)
    whole.blit(disc, disc.get_rect(midbottom=(side // 2, side)))
    draw_centred(whole, picture(face(animal, mood), (side, side)), (side / 2, side * 0.47))
    return whole


@dataclass(eq=False)
class FaceBadge(Widget):
    animal: Animal
    mood: Mood = Mood.CALM

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        image = face_badge(self.animal, self.mood, min(self.rect.size), frame)
        draw_centred(surface, image, self.rect.center)
