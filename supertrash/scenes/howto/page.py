"""Data types for a page of How to play. Positions are centres, on a sheet of fixed size."""

from typing import NamedTuple

from supertrash.game.cards import Card
from supertrash.model.seats import Animal
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.cast.drawing import face
from supertrash.stage.draw import Point
from supertrash.words import Text

SHEET_CENTRE, SHEET_SIZE = (640, 318), (1120, 360)
"""The part of the plane that is drawn on. It is scaled to fit the board."""


class PagePiece(NamedTuple):
    """A card (None for a plain back, or a slot's number for its back) or the name of some art."""

    what: Card | int | str | None
    at: Point
    width: float
    angle: float = 0
    origin: Point | None = None
    """Where it flies in from. Otherwise it pops up."""


class Arrow(NamedTuple):
    start: Point
    end: Point
    bend: float = -40
    """How far its middle is pushed down."""


class Page(NamedTuple):
    topic: str
    icon: str
    narrator: Animal
    pieces: tuple[PagePiece, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    lines: tuple[Text, ...] = ()
    """Written together, and said one after another."""
    lesson: str = ""
    """The id of the lesson that can be tried from it, if any."""


def spots(codes: str, left: float, y: float, width: float) -> tuple[PagePiece, ...]:
    """Cards five to a row, the first at (`left`, `y`). "?" is a face-down one."""
    return tuple(
        PagePiece(
            index + 1 if code == "?" else Card(code),
            (left + width * 1.1 * (index % 5), y + width * 1.5 * (index // 5)),
            width,
        )
        for index, code in enumerate(codes.split())
    )


def draw_pile(x: float, y: float, width: float) -> tuple[PagePiece, ...]:
    return tuple(PagePiece(None, (x - 5 * depth, y + 5 * depth), width) for depth in (2, 1, 0))


def bin_at(x: float, y: float) -> PagePiece:
    return PagePiece("props/bin", (x, y), 170)


def face_at(animal: Animal, mood: Mood, x: float, y: float, width: float = 130) -> PagePiece:
    return PagePiece(face(animal, mood), (x, y), width * 1.1)


def card_page(card: Card, narrator: Animal, *parts: PagePiece | Arrow) -> Page:
    """A page with a large special card on its left."""
    pieces = tuple(part for part in parts if isinstance(part, PagePiece))
    arrows = tuple(part for part in parts if isinstance(part, Arrow))
    return Page(
        card, f"cards/{card}", narrator, (PagePiece(card, (225, 320), 206, 4), *pieces), arrows
    )
