"""Draws the app's icon in each system's format. Both .ico and .icns are lists of PNGs."""

import io
import struct

import pygame

from recipe.project import ROOT

_SOURCE = ROOT / "assets/art/app-icon.svg"
_ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_SIZES = {
    b"ic07": 128,
    b"ic08": 256,
    b"ic09": 512,
    # The Retina forms of 16, 32, 128, 256 and 512 points:
    b"ic11": 32,
    b"ic12": 64,
    b"ic13": 256,
    b"ic14": 512,
    b"ic10": 1024,
}


def picture(size: int = 256, kind: str = "png") -> bytes:
    file = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(_SOURCE, (size, size)), file, kind)
    return file.getvalue()


def ico() -> bytes:
    header, entry = struct.Struct("<HHH"), struct.Struct("<BBBBHHII")
    directory, pictures = header.pack(0, 1, len(_ICO_SIZES)), b""
    start = header.size + entry.size * len(_ICO_SIZES)
    for size in _ICO_SIZES:
        png = picture(size)
        side = size % 256  # 256 is written as 0.
        directory += entry.pack(side, side, 0, 0, 1, 32, len(png), start + len(pictures))
        pictures += png
    return directory + pictures


def icns() -> bytes:
    return _chunk(
        b"icns", b"".join(_chunk(tag, picture(size)) for tag, size in _ICNS_SIZES.items())
    )


def _chunk(tag: bytes, body: bytes) -> bytes:
    return tag + struct.pack(">I", 8 + len(body)) + body
