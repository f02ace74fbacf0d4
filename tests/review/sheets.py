"""Takes pictures of the app, lays them out in sheets, and simulates colour blindness."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

import pygame
from PIL import Image, ImageDraw

from tests.driver import Driver

# Machado, Oliveira and Fernandes (2009), full severity, on linear RGB.
VISIONS = {
    "protanopia": (0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052),
    "deuteranopia": (0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969),
    "tritanopia": (1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304),
    "greyscale": (0.213, 0.715, 0.072) * 3,
}
_GAMMA = 2.2


@contextmanager
def fresh_app(size, **settings):
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), size)
        try:
            driver.services.change_settings(**settings)
            yield driver
        finally:
            driver.close()


def grab(driver):
    surface = driver.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def as_seen_with(vision, image):
    weights = VISIONS[vision]
    matrix = [value for row in range(3) for value in (*weights[3 * row : 3 * row + 3], 0)]
    linear = image.point(lambda value: round(255 * (value / 255) ** _GAMMA))
    return linear.convert("RGB", matrix).point(lambda value: 255 * (value / 255) ** (1 / _GAMMA))


def sheet(pictures, columns, width):
    """`pictures` maps captions to images of one size; each is shrunk to `width`."""
    first = next(iter(pictures.values()))
    height, margin = first.height * width // first.width, 18
    rows = -(-len(pictures) // columns)
    page = Image.new("RGB", (columns * (width + 4), rows * (height + margin)), "white")
    for index, (caption, image) in enumerate(pictures.items()):
        x, y = index % columns * (width + 4), index // columns * (height + margin)
        page.paste(image.resize((width, height), Image.LANCZOS), (x, y + margin))
        ImageDraw.Draw(page).text((x + 2, y + 3), caption, "black")
    return page
