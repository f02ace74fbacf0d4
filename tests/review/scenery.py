"""Sheets of the scenery, with stand-ins for what the game lays on it."""

import pygame
from PIL import Image

from supertrash.model.places import Place
from supertrash.scenes.scenery.cloths import cloth
from supertrash.scenes.scenery.grounds import paint_ground
from supertrash.scenes.widgets.cast import TINTS
from supertrash.stage.art import picture
from tests.review.sheets import fresh_app, sheet

SIZES = (800, 600), (1366, 690), (2560, 1440), (900, 1400)
CARDS = ["Y1", "back-2", "G3", "back-4", "R5", "back-6", "B7", "compost", "back-9", "Y10"]
SEATS = (0.2, 0.3), (0.5, 0.3), (0.8, 0.3), (0.22, 0.76), (0.78, 0.76)


def table(surface, place):
    paint_ground(surface, place)
    card = surface.width * 0.05
    size = round(card * 5.6), round(card * 3.16)
    for seat, ((across, down), tint) in enumerate(zip(SEATS, TINTS.values(), strict=False)):
        mat = cloth(size, tint, place, line=max(2, round(card / 24)), lit=seat == 4)
        for slot, name in enumerate(CARDS):
            corner = card * (0.14 + slot % 5 * 1.08), card * (0.14 + slot // 5 * 1.48)
            mat.blit(picture(f"cards/{name}", (round(card), round(card * 1.4))), corner)
        surface.blit(mat, mat.get_rect(center=(surface.width * across, surface.height * down)))


def _painted(size, paint, *arguments):
    surface = pygame.Surface(size)
    paint(surface, *arguments)
    return Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB"))


def save_sheets(folder):
    with fresh_app((320, 240)):
        for size in SIZES:
            columns, width = (2, min(size[0], 1000)) if size[0] > size[1] else (3, 600)
            tables = {place: _painted(size, table, place) for place in Place}
            sheet(tables, columns, width).save(folder / f"grounds-{size[0]}x{size[1]}.png")
