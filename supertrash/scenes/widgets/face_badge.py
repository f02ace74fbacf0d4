"""An animal's head as a badge, which says whose a line, a turn or a card is."""

from dataclasses import dataclass

import pygame

from supertrash.model.seats import Animal
from supertrash.scenes.widgets.cast import TINTS, Mood, face
from supertrash.stage import shapes
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.cache import cached
from supertrash.stage.theme import Viewport
from supertrash.stage.widgets import Widget


@cached
def face_badge(animal: Animal, mood: Mood, side: int, viewport: Viewport) -> pygame.Surface:
    """An animal's head, poking out of a disc of its colour."""
    whole = pygame.Surface((side, side), pygame.SRCALPHA)
    disc = shapes.disc(round(side * 0.9), TINTS[animal], viewport)
    whole.blit(disc, disc.get_rect(midbottom=(side // 2, side)))
    draw_centred(whole, picture(face(animal, mood), (side, side)), (side / 2, side * 0.47))
    return whole


@dataclass(eq=False)
class FaceBadge(Widget):
    animal: Animal
    mood: Mood = Mood.CALM

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        image = face_badge(self.animal, self.mood, min(self.rect.size), viewport)
        draw_centred(surface, image, self.rect.center)
