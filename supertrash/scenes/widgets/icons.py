"""The small pictures that stand for a seat, a rule, a ready table or a card."""

from dataclasses import KW_ONLY, dataclass

import pygame

from supertrash.game.rules import Ending
from supertrash.model.seating import ReadyTable
from supertrash.model.seats import Seat
from supertrash.model.skills import Skill
from supertrash.scenes.widgets.cards import card_size, style_for
from supertrash.scenes.widgets.faces import skill_face
from supertrash.stage.draw import INK, WHITE, Viewport, cached, draw_centred, rasterise, shapes
from supertrash.stage.tween import Tween, overshoot, wobble
from supertrash.stage.ui import Widget

CLOVER = "props/lucky"
ENDING_ICONS = {
    Ending.FIRST: "icons/flag",
    Ending.LAST_CHANCE: "icons/ending-last-chance",
    Ending.EVERYONE: "icons/ending-everyone",
}


def seat_icon(seat: Seat) -> str:
    """The icon for a person, or for a bot's level."""
    return f"icons/level-{seat.level}" if seat.level else "icons/person"


def table_icon(table: ReadyTable | None) -> str:
    """The icon for a ready table, or for a family's own mix of rules if `table` is None."""
    return f"icons/table-{table or 'own'}"


def skill_picture(skill: Skill, viewport: Viewport) -> str:
    return skill_face(skill, style_for(viewport.look).bold)


@cached
def emblem(art: str, side: int, viewport: Viewport) -> pygame.Surface:
    """An icon unchanged, or a circle cut from the middle of a card's picture."""
    if not art.startswith("cards/"):
        return rasterise(art, (side, side))
    card = rasterise(art, card_size(side * 1.24))
    button = pygame.Surface((side, side), pygame.SRCALPHA)
    button.blit(card, ((side - card.width) / 2, side / 2 - card.height * 0.43))
    middle, rim = side / 2, viewport.line * 0.8
    circle = f'<circle cx="{middle}" cy="{middle}" r="{middle - rim / 2}"'
    mask = shapes.from_svg(button.size, f'{circle} fill="{WHITE}"/>')
    button.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    outline = f'{circle} fill="none" stroke="{viewport.colour(INK)}" stroke-width="{rim}"/>'
    button.blit(shapes.from_svg(button.size, outline))
    return button


@dataclass(eq=False)
class Popping(Widget):
    """The emblem of the art called `name`, which springs up as it arrives."""

    name: str
    arrival: Tween
    _: KW_ONLY
    angle: float = 0

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        if progress := self.arrival.value:
            image = emblem(self.name, min(self.rect.size), viewport)
            angle = self.angle + 18 * wobble(progress, 1)
            draw_centred(surface, image, self.rect.center, scale=overshoot(progress), angle=angle)
