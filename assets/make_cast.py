"""Builds the kits of parts in `art/cast/` from the drawings in `cast_sources/`.

Run `python -m assets.make_cast` after changing a drawing. An animal's file has an element for each
name in `PARTS`, or else takes the one in `shared.svg`. `things.svg` has what they can wear. The
game's rasteriser knows neither `use` nor `currentColor`, so both are written out here.

- `var(--fur)` is a colour of the costume's palette, filled in by the game.
- `data-only="open wide"` keeps an element in those variants of its part alone.
- `data-wide="scale(1.1)"` (or any other variant) adds a transform in that variant.
- A circle `on-head`, `on-eyes`, `on-neck` or `on-rump` is where things are fixed. Its radius is
  their scale, as a percentage.
"""

import io
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pygame

from supertrash.model.seats import WEARABLES, Animal, Coat
from supertrash.scenes.cast.acting import Arm, Brows, Ears, Eyes, Mouth, Sign
from supertrash.scenes.cast.drawing import PEN, THINGS
from supertrash.stage.draw.theme import INK

SOURCES = Path(__file__).parent / "cast_sources"
OUTPUT = Path(__file__).parent / "art" / "cast"

PARTS: dict[str, Iterable[str]] = {
    "head": Coat,
    "body": Coat,
    "eyes": Eyes,
    "pupils": Eyes,
    "brows": Brows,
    "mouth": Mouth,
    "ear": Ears,
    "arm": Arm,
    **dict.fromkeys(("horns", "hat", "neckwear", "shoulders", "grip", "leg", "tail"), ("",)),
}
"""Each part of an animal, with its variants."""
_COLOUR = re.compile(r"var\(--(\w+)\)")
_REACH = 120
"""How far a part may stray to the left of (0, 0), or above it."""

Elements = dict[str, Element]


def read(name: str) -> Elements:
    """Every element of a drawing that has an id."""
    elements = ElementTree.parse(SOURCES / f"{name}.svg").iter()
    return {element.attrib["id"]: element for element in elements if "id" in element.attrib}


def flatten(element: Element, elements: Elements, variant: str, colour: str = INK) -> Element:
    """A copy of `element` in one variant, with its links and `currentColor` written out."""
    colour = element.get("color", colour)
    attributes = {
        name: value.replace("currentColor", colour)
        for name, value in element.items()
        if name not in ("id", "href", "color") and not name.startswith("data-")
    }
    if change := element.get(f"data-{variant}"):
        attributes["transform"] = f"{attributes.get('transform', '')} {change}".strip()

    tag, children = element.tag.rpartition("}")[2], list(element)
    if tag == "use":
        tag, children = "g", [elements[element.attrib["href"].removeprefix("#")]]
    flat = Element(tag, attributes)
    for child in children:
        if "data-only" not in child.attrib or variant in child.attrib["data-only"].split():
            inner = flatten(child, elements, variant, colour)
            if inner.tag != "g" or len(inner):
                flat.append(inner)
    return flat


def measure(svg: str) -> list[int] | None:
    """The left, top, right and bottom of what `svg` draws, with a margin. None if it is blank."""
    group = f'<g transform="translate({_REACH} {_REACH})" {PEN}>{_COLOUR.sub(INK, svg)}</g>'
    document = f'<svg width="400" height="480">{group}</svg>'
    drawn = pygame.image.load(io.BytesIO(document.encode()), "part.svg").get_bounding_rect(8)
    box = drawn.move(-_REACH, -_REACH).inflate(2, 2)
    return [box.left, box.top, box.right, box.bottom] if drawn else None


def kit(elements: Elements, parts: dict[str, Iterable[str]]) -> str:
    """The text of a kit, with one part on each line."""
    anchors = {
        name.removeprefix("on-"): [
            int(at.attrib["cx"]),
            int(at.attrib["cy"]),
            int(at.attrib["r"]) / 100,
        ]
        for name, at in elements.items()
        if name.startswith("on-")
    }
    lines = []
    for name, variants in parts.items():
        for variant in variants:
            svg = ElementTree.tostring(flatten(elements[name], elements, variant), "unicode")
            if box := measure(svg):
                part = [box, _COLOUR.sub(r"${\1}", svg).replace('"', "'")]
                lines.append(f'"{name}{variant and "."}{variant}": {json.dumps(part)}')
    return f'{{"anchors": {json.dumps(anchors)}, "parts": {{\n' + ",\n".join(lines) + "\n}}\n"


def kits() -> Iterator[tuple[Path, str]]:
    """Each file to be written, with its text."""
    shared = read("shared")
    for animal in Animal:
        yield OUTPUT / f"{animal}.json", kit(shared | read(animal), PARTS)
    things = dict.fromkeys(map(str, (*WEARABLES, *Sign)), ("",))
    yield OUTPUT / f"{THINGS}.json", kit(shared | read(THINGS), {**things})


if __name__ == "__main__":
    for path, text in kits():
        path.write_text(text, encoding="utf-8")
