"""Pieces of SVG text, for the scripts that write cards, lettering and stickers."""

from pathlib import Path

from supertrash.scenes.widgets.svg import (  # noqa: F401 - the scripts take them from here
    INK,
    PAPER,
    disc,
    document,
    drawing,
    element,
    filled,
    outlined,
    pen,
    placed,
    rounded_polygon,
    star_corners,
)

ART = Path(__file__).parent / "art"

CREAM = "#FFF6E0"
ORANGE = "#F58A2E"
GOLD = "#FFD83D"


def tube(path: str, colour: str, width: float, outline: float = 3.5) -> str:
    """A line with an outline of its own."""
    return "\n".join([pen(path, INK, width + 2 * outline), pen(path, colour, width)])


def write(files: dict[str, str]) -> None:
    """Saves each text at its path under the art folder."""
    for name, text in files.items():
        (ART / name).parent.mkdir(parents=True, exist_ok=True)
        (ART / name).write_text(text, encoding="utf-8", newline="\n")
