"""Art, text and shapes, and the cache that holds them."""

from supertrash.stage.draw.art import (
    box,
    draw_centred,
    in_units,
    picture,
    polygons,
    rasterise,
    sketch,
    unlined,
)
from supertrash.stage.draw.cache import (
    PendingPicture,
    cached,
    return_large_blocks,
    stop_scanning_modules,
)
from supertrash.stage.draw.fonts import undrawable
from supertrash.stage.draw.shapes import from_svg
from supertrash.stage.draw.text import fit, lettering
from supertrash.stage.draw.theme import (
    CREAM,
    DARK_WOOD,
    DEEP_TEAL,
    GRASS,
    INK,
    ORANGE,
    PALE_WOOD,
    PAPER,
    PINK,
    PLAY_GREEN,
    PLUM,
    SAND,
    SKY,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    DisplayOptions,
    Pixel,
    Point,
    Size,
    Viewport,
    from_middle,
    mix,
    rays,
    square,
)
