"""Draws the SVG art at the size that it is shown, and remembers recent results."""

import io

import pygame

from supertrash.locate import asset
from supertrash.stage.cache import cached
from supertrash.stage.geometry import Size


def rasterise(name: str, box: Size) -> pygame.Surface:
    """`assets/art/<name>.svg` as large as fits in `box`, drawn afresh. For one-off painting.

    Art that is put together while the game runs has no file: its name is its SVG text.
    """
    source = io.BytesIO(name.encode()) if name.startswith("<svg") else asset(f"art/{name}.svg")
    return pygame.image.load_sized_svg(source, (max(1, box[0]), max(1, box[1]))).convert_alpha()


@cached
def picture(name: str, box: Size) -> pygame.Surface:
    """Like `rasterise`, but shared between callers: do not draw on it."""
    return rasterise(name, box)


def draw_centred(
    surface: pygame.Surface,
    image: pygame.Surface,
    centre: pygame.typing.Point,
    *,
    scale: float = 1,
    angle: float = 0,
    opacity: float = 1,
) -> None:
    """Blits `image` about `centre`, turned `angle` degrees anticlockwise."""
    if scale * min(image.size) < 1 or opacity <= 0:
        return
    if abs(angle) > 0.05:
        image = pygame.transform.rotozoom(image, angle, scale)
    elif abs(scale - 1) > 0.002:
        image = pygame.transform.smoothscale_by(image, scale)
    corner = round(centre[0]) - image.width // 2, round(centre[1]) - image.height // 2
    if opacity < 1:
        image.set_alpha(round(255 * opacity))
        surface.blit(image, corner)
        image.set_alpha(255)
    else:
        surface.blit(image, corner)
