"""What is pictured on each page of How to play. An action card's page is part of its look."""

from supertrash.game.cards import RULEBOOK_ACTIONS, Card
from supertrash.model.seats import Animal
from supertrash.scenes.cast.pose import Mood
from supertrash.scenes.help.page import (
    Arrow,
    Page,
    Piece,
    bin_at,
    card_page,
    draw_pile,
    face_at,
    spots,
)
from supertrash.scenes.table.cards import LOOK_OF


def _trash_page() -> Page:
    return card_page(
        Card.TRASH,
        Animal.WORM,
        Piece("props/crumple", (640, 250), 120, origin=(225, 320)),
        Piece("props/banana", (880, 262), 100, 20),
        Piece("props/fishbone", (950, 262), 100, 30),
        bin_at(910, 378),
        Piece("props/fly", (1060, 230), 62),
        Piece("props/fly", (1110, 320), 48, 20),
        Arrow((360, 300), (566, 244), -24),
        Arrow((712, 224), (840, 226), -26),
    )


_HOUSE_RULES = (
    Page(
        "left-out",
        "icons/no",
        Animal.GOAT,
        (
            *draw_pile(280, 316, 170),
            Piece(RULEBOOK_ACTIONS[-2], (720, 322), 170, 5, origin=(280, 316)),
            Piece(RULEBOOK_ACTIONS[-1], (980, 322), 170, -5, origin=(280, 316)),
            Piece("icons/no", (800, 232), 100, origin=(850, 232)),
            Piece("icons/no", (1066, 232), 100, origin=(850, 232)),
        ),
        (Arrow((400, 300), (600, 300)),),
    ),
    Page(
        "fewer-numbers",
        "cards/G5",
        Animal.WORM,
        (*spots("R1 B2 Y3 R4 G5", 250, 322, 160), Piece("icons/flag", (1110, 300), 130)),
    ),
    Page(
        "lucky",
        "props/lucky",
        Animal.RAT,
        (
            Piece(Card.TRASH, (230, 258), 112, 10),
            bin_at(230, 386),
            Piece("props/lucky", (540, 322), 190),
            *draw_pile(830, 316, 130),
            Piece(Card.G3, (1060, 322), 170, -4, origin=(830, 316)),
        ),
        (Arrow((330, 300), (436, 300), -20), Arrow((646, 300), (740, 300), -20)),
    ),
    Page(
        "last-chance",
        "icons/ending-last-chance",
        Animal.SEAGULL,
        (
            face_at(Animal.RACCOON, Mood.DELIGHTED, 220, 330, 180),
            Piece("icons/megaphone", (370, 350), 120),
            Piece("icons/ending-last-chance", (600, 322), 190),
            face_at(Animal.POSSUM, Mood.DETERMINED, 850, 280, 160),
            face_at(Animal.RAT, Mood.DETERMINED, 1060, 280, 160),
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
            face_at(Animal.RACCOON, Mood.DELIGHTED, 570, 290, 180),
            face_at(Animal.POSSUM, Mood.DELIGHTED, 810, 290, 180),
            face_at(Animal.RAT, Mood.DELIGHTED, 1050, 290, 180),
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
            *spots("? ? ? ? ? ? ? ? ? ?", 140, 270, 74),
            *spots("R1 B2 Y3 G4 B5 G6 R7 Y8 B9 R10", 690, 246, 100),
        ),
        (Arrow((516, 326), (622, 326), -16),),
    ),
    Page(
        "draw",
        "cards/back",
        Animal.POSSUM,
        (
            *draw_pile(245, 310, 160),
            Piece("props/hand", (290, 410), 96, 20),
            Piece(Card.B8, (1035, 258), 122, -8),
            bin_at(1035, 386),
            Piece(Card.G3, (640, 322), 200, -3, origin=(245, 310)),
        ),
        (Arrow((350, 300), (518, 300)), Arrow((940, 300), (764, 300))),
    ),
    Page(
        "place",
        "cards/G3",
        Animal.SEAGULL,
        (
            *spots("? ? ? ? ? ? ? ? ? ?", 600, 262, 96),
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
            *spots("? R2 ? Y4 ?", 150, 330, 96),
            Piece("icons/tick", (498, 256), 60),
            Piece(Card.B4, (770, 320), 150, 4),
            Piece(Card.B4, (1070, 268), 112, -12, origin=(770, 320)),
            bin_at(1060, 386),
        ),
        (Arrow((860, 240), (994, 216), -34),),
    ),
    _trash_page(),
    *(look.help_page() for look in LOOK_OF.values()),
    Page(
        "advanced",
        "icons/mode-advanced",
        Animal.POSSUM,
        (
            *spots("B1 B2 B3 compost B5 B6 B7 B8 B9 B10", 420, 246, 100),
            face_at(Animal.RACCOON, Mood.DELIGHTED, 216, 326, 190),
            Piece("icons/crown", (1060, 322), 150, -8),
        ),
    ),
    Page(
        "shout",
        "icons/megaphone",
        Animal.RACCOON,
        (
            Piece("props/shout", (640, 322), 640),
            face_at(Animal.POSSUM, Mood.DELIGHTED, 200, 330, 190),
            face_at(Animal.RAT, Mood.DELIGHTED, 1080, 330, 190),
            Piece("props/star", (300, 200), 64, 15),
            Piece("props/star", (990, 196), 56, -20),
            Piece("props/hand", (870, 420), 100, 30, origin=(1000, 420)),
        ),
    ),
    *_HOUSE_RULES,
    Page("keys", "props/hand", Animal.SEAGULL),
)
