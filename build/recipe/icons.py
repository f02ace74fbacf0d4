"""Draws the app's icon in each system's format."""

import io

import pygame
from PIL import Image

from recipe.project import ROOT

_SOURCE = ROOT / "assets/art/app-icon.svg"
_SIZES = 16, 24, 32, 48, 64, 128, 256, 512, 1024


def picture(size: int = 256, kind: str = "png") -> bytes:
    file = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(_SOURCE, (size, size)), file, kind)
    return file.getvalue()


def icon_file(kind: str) -> bytes:
    """An "ICO" for Windows or an "ICNS" for macOS, with each size drawn afresh from the SVG."""
    *smaller, largest = (Image.open(io.BytesIO(picture(size))) for size in _SIZES)
    file = io.BytesIO()
    largest.save(file, kind, append_images=smaller)
    return file.getvalue()
