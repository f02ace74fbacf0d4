"""Makes a name or a path safe to show on one line of a terminal or a title bar. Internal."""

import re

_UNSAFE = re.compile(
    r"[\x00-\x1f\x7f-\x9f"  # Control characters, which a terminal obeys.
    r"\u2028\u2029"  # The line and paragraph separators.
    r"\u202a-\u202e\u2066-\u2069"  # Changes of direction, which reorder the rest of the line.
    r"\ud800-\udfff]"  # What Python makes of bytes that are not UTF-8.
)


def printable(text: str, stand_in: str = "") -> str:
    """`text` with `stand_in` for each unsafe character.

    `str.isprintable` is too strict: it refuses no-break spaces, the joiners that Persian and emoji
    need, and any letter newer than Python's tables.
    """
    return _UNSAFE.sub(stand_in, text)
