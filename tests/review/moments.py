"""Each moment of play that has its own animation, staged on the real table."""

from dataclasses import dataclass

import pygame
from PIL import Image, ImageOps

from supertrash.game.events import moves_in
from supertrash.game.moves import parse_move
from supertrash.game.stacking import stacked_game
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Help, Seat
from supertrash.model.skills import Skill
from supertrash.scenes.table.input.choice import clicks
from supertrash.scenes.table.layout import BIN, DRAW, slot
from tests.review.sheets import fresh_app, grab
from tests.scenes.table.sitting import Sitting, saved, seating

CHAIN = "R2 B3 G4 Y5 trash G7 R8 Y9 B10 G1"
RIVAL = "B2 Y6 - - - trash - - - -"
OPENING = "R1 Y1"
FIRST_TURNS = (
    *("draw", "place 1", "place 2", "place 3", "place 4", "place 5", "discard"),
    *("draw", "place 1", "place 2", "place 6", "discard"),
)
ANY = "- - - - - - - - - -"


@dataclass(frozen=True)
class Moment:
    """Seat 0 has filled 1 to 5 and seat 1 a few slots; then seat 0 draws `card`."""

    card: str
    shown: tuple[str, ...]
    unshown: tuple[str, ...] = ("draw",)
    then: str = ""


_TO_THE_END = ("draw", "place 6", "place 7", "place 8")
MOMENTS = {
    "chain": Moment("B6", ("draw", "place 6", "place 7", "place 8"), ()),
    "trash": Moment("trash", ("discard",)),
    "compost": Moment("compost", ("place 8",)),
    "recycle": Moment("recycle", ("recycle 7 1 6",)),
    "dumpster": Moment("dumpster", ("draw", "dumpster {depth} 6"), ()),
    "landfill": Moment("landfill", ("landfill 1 2",)),
    "incinerator": Moment("incinerator", ("incinerate", "draw", "discard"), then="trash"),
    "so-close": Moment("B6", ("discard",), (*_TO_THE_END, "place 9")),
    "one-to-go": Moment("B6", ("place 9",), _TO_THE_END),
    "finale": Moment("B6", ("place 10", "call"), (*_TO_THE_END, "place 9")),
}


def helped(seats):
    return seating("human " * seats, seat={"help": Help.AT_ONCE})


def open_table(driver, game):
    driver.services.open_game(saved(driver.app.store, game, helped(len(game.state.tableaux))))


def stage(driver, name, seats):
    """Opens the table just before a moment, and returns the moves that play it."""
    if name == "deal":
        driver.services.start_game(helped(seats), seed=1)
        return []
    game, moves = _before_reshuffle(seats) if name == "reshuffle" else _before(MOMENTS[name], seats)
    open_table(driver, game)
    return [parse_move(move) for move in moves]


def open_showcase(driver):
    """Deals one five-seat game, and returns moves that show every effect and win it."""
    tableaux = [CHAIN, RIVAL, "- - trash - - - - - - -", "- - - B4 - - - - - -", ANY]
    draw = "R1 Y1 compost landfill - recycle incinerator trash trash R4 dumpster B6"
    moves = [
        *FIRST_TURNS,
        *("draw", "place 3", "discard", "draw", "landfill 1 2", "draw", "recycle 6 1 6"),
        *("draw", "incinerate", "draw", "discard", "draw", "discard"),
        *("draw", "place 4", "discard", "draw", "dumpster 1 4"),
        *(*_TO_THE_END, "place 9", "place 10", "call"),
    ]
    open_table(driver, stacked_game("standard", tableaux, "G6", draw))
    return [parse_move(move) for move in moves]


def _before(moment, seats):
    others = seats - 2
    draw = " ".join([OPENING, *["-"] * others, moment.card, moment.then])
    game = stacked_game("standard", [CHAIN, RIVAL, *[ANY] * others], "G6", draw)
    for move in (*FIRST_TURNS, *("draw", "discard") * others, *moment.unshown):
        game.play(move)
    depth = max(d for d, card in enumerate(game.state.discard[:5], 1) if card.number)
    return game, [move.format(depth=depth) for move in moment.shown]


def _before_reshuffle(seats):
    game = stacked_game("standard", [ANY] * seats)
    while game.state.draw:
        game.play("draw")
        game.play("discard")
    return game, ["draw"]


def perform(driver, moves, on_frame, dt=1 / 60, tail=0.7):
    """Clicks `moves` as a person would, calling `on_frame` in place of each frame's step."""
    table = driver.scene

    def run(seconds):
        while table in driver.router.scenes and (table.board.busy or seconds > 0):
            seconds -= 0 if table.board.busy else dt
            on_frame(dt)

    def click(control, then):
        for kind in pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP:
            driver.post(kind, pos=driver.centre_of(control), button=1)
        on_frame(dt)
        run(then)

    run(0)
    for move in moves:
        while table.is_guarded:
            on_frame(dt)
        for spot in clicks(move, table.source.view):
            click(spot, 0.42)
        if moves_in(table.source.log.events)[-1:] != [move]:  # A wasteful move bounces once.
            click(spot, 0.42)
        assert moves_in(table.source.log.events)[-1] == move
    run(tail)


def three_hands(panel=(348, 560), border=5):
    """Close-ups of three turns of one game, side by side. Each player has drawn a 7."""
    seats = (
        Seat(Animal.POSSUM, skill=Skill.DOTS),
        Seat(Animal.RACCOON, skill=Skill.OVER_TEN),
        Seat(Animal.GOAT, skill=Skill.TIMES),
    )
    game = stacked_game("standard", ["- - - - - - trash - - -"] * 3, "trash", "G7 R7 B7")
    pitch = panel[0] + 2 * border
    page = Image.new("RGB", (3 * pitch, panel[1] + 2 * border))
    with fresh_app((2560, 1440)) as driver:
        driver.services.open_game(saved(driver.app.store, game, Seating(seats)))
        sitting = Sitting(driver)
        layout = sitting.scene.board.layout
        area = layout.mover.union(layout.asking).scale_by(1.06)
        area = area.inflate(area.height * panel[0] / panel[1] - area.width, 0)
        for seat in layout.seats:
            sitting.settle()
            sitting.click(DRAW)
            hand = grab(driver).crop((*area.topleft, *area.bottomright))
            framed = ImageOps.expand(hand.resize(panel, Image.LANCZOS), border, "#fff6e0")
            page.paste(framed, (seat * pitch, 0))
            sitting.click(slot(seat, 7), BIN)
    return page


NAMES = ("deal", *MOMENTS, "reshuffle")
