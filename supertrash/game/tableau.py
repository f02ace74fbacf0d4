"""One seat's cards, and queries that need no other part of the state."""

from msgspec import Struct

from supertrash.game.cards import Card, Colour, Mode

Faces = tuple[Card | None, ...]
"""A tableau as everyone sees it: slot 1 first, None where a card is face down."""


class Tableau(Struct, frozen=True, gc=False):
    """What is really in each slot, and which of it shows."""

    cards: tuple[Card, ...]
    faces: Faces

    def put(self, slot: int, card: Card, *, face_up: bool) -> "Tableau":
        cards, faces = list(self.cards), list(self.faces)
        cards[slot - 1] = card
        faces[slot - 1] = card if face_up else None
        return Tableau(tuple(cards), tuple(faces))

    def is_face_up(self, slot: int) -> bool:
        return self.faces[slot - 1] is not None


def fills(face: Card | None, slot: int) -> bool:
    return face is not None and (face.number == slot or face is Card.COMPOST)


def fits(card: Card, faces: Faces, mode: Mode) -> bool:
    """Whether `card` is a number that may be placed in this tableau."""
    if not 1 <= card.number <= len(faces):
        return False
    shown = faces[card.number - 1]
    if shown is None or shown.number != card.number:
        return True
    return mode is Mode.ADVANCED and shown is not card


def filled(faces: Faces, colour: Colour | None = None) -> int:
    """How many slots are filled; given a colour, by that colour or a Compost."""
    return sum(
        face is not None and fills(face, slot) and (not colour or face.colour in (colour, None))
        for slot, face in enumerate(faces, 1)
    )


def best_colour(faces: Faces) -> Colour:
    """The colour that fills the most slots."""
    return max(Colour, key=lambda colour: filled(faces, colour))


def progress(faces: Faces, mode: Mode) -> int:
    """How many slots count towards a win."""
    return filled(faces, best_colour(faces) if mode is Mode.ADVANCED else None)


def lacking(faces: Faces, mode: Mode) -> list[int]:
    """The slots that do not count towards a win: unfilled, or in advanced of another colour."""
    colour = best_colour(faces) if mode is Mode.ADVANCED else None
    return [
        slot
        for slot, face in enumerate(faces, 1)
        if not (face and fills(face, slot)) or (colour and face.colour not in (colour, None))
    ]


def is_complete(faces: Faces, mode: Mode) -> bool:
    if None in faces or not all(map(fills, faces, range(1, len(faces) + 1))):
        return False
    return mode is not Mode.ADVANCED or len({face.colour for face in faces if face} - {None}) <= 1
