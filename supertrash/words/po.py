"""Reads a .po file for gettext, which on its own reads only the compiled form."""

import io
import re
import struct
from collections.abc import Iterator
from gettext import GNUTranslations

_LINE = re.compile(r'(msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)?\s*"((?:[^"\\]|\\.)*)"')
_ESCAPE = re.compile(r"\\(.)")
_ESCAPED = {"n": "\n", "t": "\t"}
_MO_MAGIC = 0x950412DE
_MO_HEADER = struct.Struct("<7I")
_MO_SPAN = struct.Struct("<2I")


def read(text: str, context: str = "") -> GNUTranslations:
    """Its finished translations: not the empty or fuzzy ones. Damage is a `ValueError`.

    Given a `context`, it saves time by skipping the paragraphs that do not have it.
    """
    if context:
        marks = f'msgctxt "{context}"', "Content-Type:"
        text = "\n".join(each for each in text.split("\n\n") if any(m in each for m in marks))
    pairs = {}
    for entry in _entries(text):
        forms = [value for keyword, value in entry.items() if keyword.startswith("msgstr")]
        if "msgid" not in entry or not forms:
            raise ValueError(f"an entry is incomplete: {entry}")
        is_header = not entry["msgid"]
        if all(forms) and (is_header or "fuzzy" not in entry):
            prefix = f"{entry['msgctxt']}\x04" if "msgctxt" in entry else ""
            plural = f"\0{entry['msgid_plural']}" if "msgid_plural" in entry else ""
            pairs[prefix + entry["msgid"] + plural] = "\0".join(forms)
    if "" not in pairs:
        raise ValueError("there is no header")
    try:
        return GNUTranslations(io.BytesIO(_compiled(pairs)))
    except LookupError as error:
        raise ValueError("the header is wrong") from error


def _entries(text: str) -> Iterator[dict[str, str]]:
    """Each entry's strings by keyword, and "fuzzy" if it is so marked."""
    entry: dict[str, str] = {}
    keyword = ""
    for line in filter(None, map(str.strip, text.split("\n"))):
        if keyword.startswith("msgstr") and not line.startswith(('"', "msgstr")):
            yield entry
            entry, keyword = {}, ""
        if line.startswith("#~"):  # An obsolete entry, whose mark must not pass to the next.
            entry.pop("fuzzy", None)
        elif line.startswith("#,") and "fuzzy" in line:
            entry["fuzzy"] = ""
        elif not line.startswith("#"):
            found = _LINE.fullmatch(line)
            if not found or not (keyword := found[1] or keyword):
                raise ValueError(f"a line cannot be read: {line}")
            string = _ESCAPE.sub(lambda each: _ESCAPED.get(each[1], each[1]), found[2])
            entry[keyword] = entry.get(keyword, "") + string
    if keyword:
        yield entry


def _compiled(pairs: dict[str, str]) -> bytes:
    """A .mo file: a header, the length and place of each string, then the strings."""
    keys = sorted(pairs)
    strings = [each.encode() for each in [*keys, *(pairs[key] for key in keys)]]
    table = len(keys) * _MO_SPAN.size
    parts = [
        _MO_HEADER.pack(_MO_MAGIC, 0, len(keys), _MO_HEADER.size, _MO_HEADER.size + table, 0, 0)
    ]
    place = _MO_HEADER.size + 2 * table
    for string in strings:
        parts.append(_MO_SPAN.pack(len(string), place))
        place += len(string) + 1
    return b"".join(parts) + b"\0".join([*strings, b""])
