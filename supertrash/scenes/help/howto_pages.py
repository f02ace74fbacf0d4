"""What is pictured on each page of How to play. Places are centres, on a sheet of fixed size."""

from typing import NamedTuple

from supertrash.game.cards import Card
from supertrash.model.seats import Animal
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.cast.pose import Mood
from supertrash.stage.geometry import Point

SHEET_CENTRE, SHEET_SIZE = (640, 318), (1120, 360)
"""The part of the plane that is drawn on. It is scaled to fit the board."""


class Piece(NamedTuple):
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
    pieces: tuple[Piece, ...] = ()
    arrows: tuple[Arrow, ...] = ()


def _spots(codes: str, left: float, y: float, width: float) -> tuple[Piece, ...]:
    """Cards five to a row, the first at (`left`, `y`). "?" is a face-down one."""
    return tuple(
        Piece(
            index + 1 if code == "?" else Card(code),
            (left + width * 1.1 * (index % 5), y + width * 1.5 * (index // 5)),
            width,
        )
        for index, code in enumerate(codes.split())
    )


def _pile(x: float, y: float, width: float) -> tuple[Piece, ...]:
    return tuple(Piece(None, (x - 5 * depth, y + 5 * depth), width) for depth in (2, 1, 0))


def _bin(x: float, y: float) -> Piece:
    return Piece("props/bin", (x, y), 170)


def _face(animal: Animal, mood: Mood, x: float, y: float, width: float = 130) -> Piece:
    return Piece(face(animal, mood), (x, y), width * 1.1)


def _starring(card: Card, narrator: Animal, *parts: Piece | Arrow) -> Page:
    """A page with a large special card on its left."""
    pieces = tuple(part for part in parts if isinstance(part, Piece))
    arrows = tuple(part for part in parts if isinstance(part, Arrow))
    return Page(card, f"cards/{card}", narrator, (Piece(card, (225, 320), 206, 4), *pieces), arrows)


def _trash_page() -> Page:
    return _starring(
        Card.TRASH,
        Animal.WORM,
        Piece("props/crumple", (640, 250), 120, origin=(225, 320)),
        Piece("props/banana", (880, 262), 100, 20),
        Piece("props/fishbone", (950, 262), 100, 30),
        _bin(910, 378),
        Piece("props/fly", (1060, 230), 62),
        Piece("props/fly", (1110, 320), 48, 20),
        Arrow((360, 300), (566, 244), -24),
        Arrow((712, 224), (840, 226), -26),
    )


def _compost_page() -> Page:
    return _starring(
        Card.COMPOST,
        Animal.WORM,
        *_spots("R1 ? Y3 ? B5", 560, 356, 126),
        Piece(Card.COMPOST, (976, 356), 132, origin=(225, 320)),
        Arrow((350, 236), (690, 252), -56),
        Arrow((350, 206), (960, 250), -76),
    )


def _recycle_page() -> Page:
    return _starring(
        Card.RECYCLE,
        Animal.SEAGULL,
        _face(Animal.RACCOON, Mood.DELIGHTED, 440, 320),
        _face(Animal.SEAGULL, Mood.SURPRISED, 1112, 320),
        Piece("props/arrows", (776, 322), 190),
        Piece(6, (960, 322), 140, -4, origin=(592, 322)),
        Piece(Card.G6, (592, 322), 140, 4, origin=(960, 322)),
    )


def _dumpster_page() -> Page:
    return _starring(
        Card.DUMPSTER,
        Animal.RACCOON,
        Piece(Card.R9, (470, 296), 92, 22),
        Piece(Card.TRASH, (535, 272), 92, 11),
        Piece(Card.B5, (735, 296), 92, -22),
        Piece(Card.G8, (670, 272), 92, -11),
        Piece(Card.Y2, (602, 246), 100),
        Piece("props/dumpster", (602, 402), 270),
        Piece(Card.Y2, (1060, 322), 150, -3, origin=(602, 246)),
        Arrow((800, 232), (966, 232), -34),
        Arrow((966, 400), (770, 410), 34),
    )


def _landfill_page() -> Page:
    return _starring(
        Card.LANDFILL,
        Animal.GOAT,
        _face(Animal.SEAGULL, Mood.SURPRISED, 450, 320),
        Piece(5, (606, 330), 140),
        Piece("props/dust", (900, 432), 130),
        Piece(Card.R5, (1040, 262), 112, -14, origin=(606, 330)),
        _bin(1030, 386),
        Arrow((696, 262), (958, 226), -50),
    )


def _incinerator_page() -> Page:
    return _starring(
        Card.INCINERATOR,
        Animal.RAT,
        *_pile(470, 322, 124),
        Piece(Card.Y7, (742, 322), 140, -4, origin=(470, 322)),
        _face(Animal.SEAGULL, Mood.SURPRISED, 1030, 290, 170),
        Piece("props/smoke", (970, 400), 150),
        Piece("props/smoke", (1086, 406), 140),
        Piece("icons/no", (1124, 212), 76),
        Arrow((548, 300), (656, 300), -20),
    )


_HOUSE_RULES = (
    Page(
        "left-out",
        "icons/no",
        Animal.GOAT,
        (
            *_pile(280, 316, 170),
            Piece(Card.LANDFILL, (720, 322), 170, 5, origin=(280, 316)),
            Piece(Card.INCINERATOR, (980, 322), 170, -5, origin=(280, 316)),
            Piece("icons/no", (800, 232), 100, origin=(850, 232)),
            Piece("icons/no", (1066, 232), 100, origin=(850, 232)),
        ),
        (Arrow((400, 300), (600, 300)),),
    ),
    Page(
        "fewer-numbers",
        "cards/G5",
        Animal.WORM,
        (*_spots("R1 B2 Y3 R4 G5", 250, 322, 160), Piece("icons/flag", (1110, 300), 130)),
    ),
    Page(
        "lucky",
        "props/lucky",
        Animal.RAT,
        (
            Piece(Card.TRASH, (230, 258), 112, 10),
            _bin(230, 386),
            Piece("props/lucky", (540, 322), 190),
            *_pile(830, 316, 130),
            Piece(Card.G3, (1060, 322), 170, -4, origin=(830, 316)),
        ),
        (Arrow((330, 300), (436, 300), -20), Arrow((646, 300), (740, 300), -20)),
    ),
    Page(
        "last-chance",
        "icons/ending-last-chance",
        Animal.SEAGULL,
        (
            _face(Animal.RACCOON, Mood.DELIGHTED, 220, 330, 180),
            Piece("icons/megaphone", (370, 350), 120),
            Piece("icons/ending-last-chance", (600, 322), 190),
            _face(Animal.POSSUM, Mood.DETERMINED, 850, 280, 160),
            _face(Animal.RAT, Mood.DETERMINED, 1060, 280, 160),
            Piece(None, (850, 420), 76, 6),
            Piece(None, (1060, 420), 76, -6),
        ),
    ),
    Page(
        "everyone",
        "icons/ending-everyone",
        Animal.POSSUM,
        (
            Piece("icons/ending-everyone", (250, 322), 210),
            _face(Animal.RACCOON, Mood.DELIGHTED, 570, 290, 180),
            _face(Animal.POSSUM, Mood.DELIGHTED, 810, 290, 180),
            _face(Animal.RAT, Mood.DELIGHTED, 1050, 290, 180),
            *(Piece("icons/megaphone", (x, 430), 96) for x in (570, 810, 1050)),
        ),
    ),
)

PAGES = (
    Page(
        "goal",
        "icons/flag",
        Animal.RACCOON,
        (
            *_spots("? ? ? ? ? ? ? ? ? ?", 140, 270, 74),
            *_spots("R1 B2 Y3 G4 B5 G6 R7 Y8 B9 R10", 690, 246, 100),
        ),
        (Arrow((516, 326), (622, 326), -16),),
    ),
    Page(
        "draw",
        "cards/back",
        Animal.POSSUM,
        (
            *_pile(245, 310, 160),
            Piece("props/hand", (290, 410), 96, 20),
            Piece(Card.B8, (1035, 258), 122, -8),
            _bin(1035, 386),
            Piece(Card.G3, (640, 322), 200, -3, origin=(245, 310)),
        ),
        (Arrow((350, 300), (518, 300)), Arrow((940, 300), (764, 300))),
    ),
    Page(
        "place",
        "cards/G3",
        Animal.SEAGULL,
        (
            *_spots("? ? ? ? ? ? ? ? ? ?", 600, 262, 96),
            Piece(Card.G3, (240, 330), 180, 5),
            Piece(Card.G3, (811, 262), 104, origin=(240, 330)),
        ),
        (Arrow((352, 250), (770, 184), -66),),
    ),
    Page(
        "chain",
        "icons/chain",
        Animal.RAT,
        (
            Piece(3, (195, 365), 132, 8),
            Piece(Card.G3, (235, 335), 150),
            Piece(7, (475, 365), 132, 8),
            Piece(Card.R7, (515, 335), 150, origin=(195, 365)),
            Piece(1, (755, 365), 132, 8),
            Piece(Card.Y1, (795, 335), 150, origin=(475, 365)),
            Piece(Card.B9, (1065, 335), 150, -6, origin=(755, 365)),
            Piece("props/sparkle", (1146, 222), 60),
        ),
        tuple(Arrow((x, 216), (x + 190, 216)) for x in (280, 560, 840)),
    ),
    Page(
        "bin",
        "icons/bin",
        Animal.GOAT,
        (
            *_spots("? R2 ? Y4 ?", 150, 330, 96),
            Piece("icons/tick", (498, 256), 60),
            Piece(Card.B4, (770, 320), 150, 4),
            Piece(Card.B4, (1070, 268), 112, -12, origin=(770, 320)),
            _bin(1060, 386),
        ),
        (Arrow((860, 240), (994, 216), -34),),
    ),
    _trash_page(),
    _compost_page(),
    _recycle_page(),
    _dumpster_page(),
    _landfill_page(),
    _incinerator_page(),
    Page(
        "advanced",
        "icons/mode-advanced",
        Animal.POSSUM,
        (
            *_spots("B1 B2 B3 compost B5 B6 B7 B8 B9 B10", 420, 246, 100),
            _face(Animal.RACCOON, Mood.DELIGHTED, 216, 326, 190),
            Piece("icons/crown", (1060, 322), 150, -8),
        ),
    ),
    Page(
        "shout",
        "icons/megaphone",
        Animal.RACCOON,
        (
            Piece("props/shout", (640, 322), 640),
            _face(Animal.POSSUM, Mood.DELIGHTED, 200, 330, 190),
            _face(Animal.RAT, Mood.DELIGHTED, 1080, 330, 190),
            Piece("props/star", (300, 200), 64, 15),
            Piece("props/star", (990, 196), 56, -20),
            Piece("props/hand", (870, 420), 100, 30, origin=(1000, 420)),
        ),
    ),
    *_HOUSE_RULES,
    Page("keys", "props/hand", Animal.SEAGULL),
)
