"""Sheets of the scenery, with stand-ins for what the game lays on it."""

import pygame
from PIL import Image

from supertrash.game.cards import Card
from supertrash.model.seats import Animal, JourneyPlace
from supertrash.scenes import goodnight
from supertrash.scenes.cast.acting import Pose
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.cast.drawing import FIGURE
from supertrash.scenes.scenery import trail
from supertrash.scenes.scenery.maps import emblem, paint_map
from supertrash.scenes.scenery.rooftop import paint_rooftop
from supertrash.scenes.scenery.table import cloth, paint_ground
from supertrash.scenes.scenery.trail import litter
from supertrash.scenes.widgets.cards import unnamed_card
from supertrash.stage.draw import CREAM, YELLOW, Viewport, picture
from supertrash.stage.draw.shapes import disc
from tests.review.sheets import fresh_app, sheet

SIZES = (800, 600), (1366, 690), (2560, 1440), (900, 1400)
CARDS = [
    Card(name) if name else None for name in ("Y1", "", "G3", "", "R5", "", "B7", "", "", "Y10")
]
SEATS = (0.2, 0.3), (0.5, 0.3), (0.8, 0.3), (0.22, 0.76), (0.78, 0.76)


def table(surface, place):
    paint_ground(surface, place)
    card = surface.width * 0.05
    size = round(card * 5.6), round(card * 3.16)
    for seat, ((across, down), tint) in enumerate(
        zip(SEATS, [Costume(animal).tint for animal in Animal], strict=False)
    ):
        mat = cloth(size, tint, place, line=max(2, round(card / 24)), lit=seat == 4)
        for slot, name in enumerate(CARDS):
            corner = card * (0.14 + slot % 5 * 1.08), card * (0.14 + slot // 5 * 1.48)
            mat.blit(unnamed_card(name, round(card), slot + 1), corner)
        surface.blit(mat, mat.get_rect(center=(surface.width * across, surface.height * down)))


def journey(surface, place, done):
    """The map with its first `done` stops tidied, and the animal at the next."""
    paint_map(surface, place, done)
    for stop, each in enumerate(litter(surface.size, place)):
        _stand(surface, each.lovely if stop < done else each.mess, each.box)
    for stop, button in enumerate(trail.buttons(surface.size, place)):
        colour = YELLOW if stop < done else CREAM
        surface.blit(disc(button.width, colour, Viewport(surface.size)), button)
    _stand(surface, emblem(place), button)
    room = trail.standing_room(surface.size, place)[min(done, trail.STOPS - 1)]
    FIGURE.draw(surface, room.midbottom, Costume(Animal.RACCOON), Pose(), room.width)


def _stand(surface, name, box):
    art = picture(name, box.size)
    surface.blit(art, art.get_rect(midbottom=box.midbottom))


def _painted(size, paint, *arguments):
    surface = pygame.Surface(size)
    paint(surface, *arguments)
    return Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB"))


def save_sheets(folder):
    with fresh_app((320, 240)):
        for size in SIZES:
            columns, width = (2, min(size[0], 1000)) if size[0] > size[1] else (3, 600)
            tables = {place: _painted(size, table, place) for place in JourneyPlace}
            maps = {place: _painted(size, journey, place, 4) for place in JourneyPlace}
            tables["stage"], maps["night"] = (
                _painted(size, paint_rooftop),
                _painted(size, goodnight.paint_night),
            )
            for name, pictures in ("grounds", tables), ("maps", maps):
                sheet(pictures, columns, width).save(folder / f"{name}-{size[0]}x{size[1]}.png")
        stages = {
            f"{place}, {done} done": _painted((1366, 690), journey, place, done)
            for place in JourneyPlace
            for done in (0, trail.STOPS)
        }
        sheet(stages, 2, 800).save(folder / "maps-tidied.png")
