"""SVG helpers and file output, for the scripts that write cards, lettering and stickers."""

from pathlib import Path

from supertrash.scenes.widgets.svg import (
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

__all__ = [
    "ART", "CREAM", "GOLD", "INK", "ORANGE", "PAPER", "disc", "document", "drawing", "element",
    "filled", "outlined", "pen", "placed", "rounded_polygon", "star_corners", "tube", "write",
]  # fmt: skip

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
