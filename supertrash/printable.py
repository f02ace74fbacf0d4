"""Makes a name or a path safe to show on one line of a terminal or a title bar. Internal."""

import re
import unicodedata

_UNSAFE = re.compile(
    r"[\x00-\x1f\x7f-\x9f"  # Control characters, which a terminal obeys.
    r"\u2028\u2029"  # The line and paragraph separators.
    r"\u202a-\u202e\u2066-\u2069"  # Changes of direction, which reorder the rest of the line.
    r"\ud800-\udfff]"  # What Python makes of bytes that are not UTF-8.
)
_LEFT_TO_RIGHT = "\u200e"
_TYPED_GERESH = re.compile(r"(?<=[\u05d0-\u05ea])'(?![A-Za-z])")


def printable(text: str, stand_in: str = "") -> str:
    """`text` with `stand_in` for each unsafe character.

    `str.isprintable` is too strict: it refuses no-break spaces, the joiners that Persian and emoji
    need, and any letter newer than Python's tables.
    """
    return _UNSAFE.sub(stand_in, text)


def is_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(each) in ("R", "AL") for each in text)


def with_geresh(text: str) -> str:
    """Hebrew's geresh is typed as an apostrophe, which at a name's end would go on its right."""
    return _TYPED_GERESH.sub("\u05f3", text)


def kept_in_order(sentence: str) -> str:
    """`sentence`, marked so that a right-to-left name takes no number or sign along with it."""
    if not is_right_to_left(sentence):
        return sentence
    marked, in_name = _LEFT_TO_RIGHT, False
    for each in with_geresh(sentence):
        if in_name and each.isascii() and each not in " -'.":
            name = marked.rstrip(" -'.")
            marked, in_name = name + _LEFT_TO_RIGHT + marked[len(name) :], False
        marked += each
        in_name = in_name or is_right_to_left(each)
    return marked + _LEFT_TO_RIGHT * in_name
