"""The pages of How to play for one table's rules. An action card's picture is part of its look."""

from collections.abc import Iterator, Sequence

import pygame

from supertrash.game.cards import Card, Mode
from supertrash.game.rules import Ending
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.howto.page import (
    SHEET_CENTRE,
    Arrow,
    Page,
    PagePiece,
    bin_at,
    draw_pile,
    face_at,
    spots,
)
from supertrash.scenes.table.cards import LOOK_OF
from supertrash.scenes.widgets.decor import Heading
from supertrash.scenes.widgets.icons import CLOVER, ENDING_ICONS
from supertrash.stage.draw import Viewport, from_middle
from supertrash.stage.input import READING, SLOTS, Action, Bindings, Device
from supertrash.stage.ui import (
    FILL,
    SMALL_GAP,
    Binding,
    Cap,
    Label,
    Layout,
    Prompts,
    Share,
    Widget,
    cap_picture,
    grouped,
)
from supertrash.words import Text, access, names, table
from supertrash.words import help as words
from supertrash.words.setup import COUNTDOWN_LINE

_MIDDLE_X, _MIDDLE_Y = SHEET_CENTRE
_HOUSE_RULE_PITCH = 380


def pages_for(seating: Seating) -> list[Page]:
    """Only the cards and the house rules that are in force have a page."""
    cards = seating.rules.actions(seating.mode)
    return [
        _goal(seating),
        _turn(seating),
        _CHAIN,
        *map(_action_card, cards),
        *_house_rules(seating),
        Page("keys", "icons/keyboard", Animal.SEAGULL, lines=(words.KEYBOARD,)),
    ]


def _tableau(codes: list[str], left: float, width: float) -> tuple[PagePiece, ...]:
    """One row or two, half way down the sheet."""
    return spots(" ".join(codes), left, _MIDDLE_Y - 0.75 * width * (len(codes) > 5), width)


def _goal(seating: Seating) -> Page:
    numbers, is_advanced = range(1, seating.rules.numbers + 1), seating.mode is Mode.ADVANCED
    filled = [f"{'B' if is_advanced else 'GRBY'[number % 4]}{number}" for number in numbers]
    return Page(
        "goal",
        "icons/flag",
        Animal.RACCOON,
        (
            *_tableau(["?"] * len(numbers), 122, 56),
            *_tableau(filled, 540, 80),
            face_at(Animal.RACCOON, Mood.DELIGHTED, 1076, 400, 140),
            PagePiece("props/shout", (1076, 250), 240),
        ),
        (Arrow((412, 322), (486, 322), -12),),
        (words.GOAL, *[words.ONE_COLOUR] * is_advanced, words.HOW_TO_SHOUT),
        "advanced" if is_advanced else "basics",
    )


def _turn(seating: Seating) -> Page:
    tableau = _tableau(["?"] * seating.rules.numbers, 764, 86)
    return Page(
        "turn",
        "cards/G3",
        Animal.POSSUM,
        (
            PagePiece(Card.B4, (170, 262), 108, -8),
            bin_at(170, 386),
            *draw_pile(350, 322, 120),
            *tableau,
            PagePiece(Card.G3, (584, 330), 150, -3, origin=(350, 322)),
            PagePiece(Card.G3, tableau[2].at, 94, origin=(584, 330)),
        ),
        (Arrow((380, 208), (510, 200), -24), Arrow((650, 200), (912, tableau[2].at[1] - 76), -30)),
        (words.HOW_TO_DRAW, words.PLACE, *[words.CHANGE_COLOUR] * (seating.mode is Mode.ADVANCED)),
        "basics",
    )


_CHAIN = Page(
    "chain",
    "icons/chain",
    Animal.RAT,
    (
        PagePiece(3, (195, 365), 132, 8),
        PagePiece(Card.G3, (235, 335), 150),
        PagePiece(5, (475, 365), 132, 8),
        PagePiece(Card.R5, (515, 335), 150, origin=(195, 365)),
        PagePiece(1, (755, 365), 132, 8),
        PagePiece(Card.Y1, (795, 335), 150, origin=(475, 365)),
        PagePiece(Card.TRASH, (1095, 268), 112, -12, origin=(755, 365)),
        bin_at(1085, 386),
    ),
    tuple(Arrow((x, 216), (x + 180, 216)) for x in (280, 560, 840)),
    (words.CHAIN, words.DISCARD, words.ENDS_TURN),
    "basics",
)


def _action_card(card: Card) -> Page:
    lines = names.CARD_POWERS[card], *words.MORE_ABOUT.get(card, ())
    return LOOK_OF[card].help_page()._replace(lines=lines, lesson=str(card))


def _house_rules(seating: Seating) -> Iterator[Page]:
    """One page, for those that the other pages do not show already."""
    rules: list[tuple[Text, str, Card | int | str]] = []
    if any(seating.rules.lucky):
        rules.append((words.LUCKY, CLOVER, Card.TRASH))
    if (ending := seating.rules.ending) is not Ending.FIRST:
        rules.append((words.ENDINGS[ending], ENDING_ICONS[ending], "icons/megaphone"))
    if seating.countdown and seating.wins > 1:
        rules.append((COUNTDOWN_LINE, "icons/countdown", seating.rules.numbers))
    pieces: list[PagePiece] = []
    for index, (_, icon, behind) in enumerate(rules):
        x = _MIDDLE_X + _HOUSE_RULE_PITCH * from_middle(index, len(rules))
        pieces += PagePiece(behind, (x - 80, 300), 150, 8), PagePiece(icon, (x + 70, 360), 180)
    if rules:
        lines = tuple(line for line, _, _ in rules)
        yield Page("house", "icons/table-own", Animal.GOAT, tuple(pieces), lines=lines)


_ARROWS = (Action.LEFT, Action.UP, Action.DOWN, Action.RIGHT)
ICONS = {
    **dict.fromkeys(_ARROWS, "icons/glow-always"),
    **dict.fromkeys(READING, "icons/log"),
    Action.CONFIRM: "props/hand",
    Action.BACK: "icons/back",
    Action.MENU: "icons/menu",
    Action.HINT: "icons/hint",
    Action.UNDO: "icons/undo",
    Action.SKIP: "icons/skip",
    Action.MUTE: "icons/sound-on",
    Action.FULL_SCREEN: "icons/fullscreen",
    Action.PREVIOUS_PAGE: "icons/step-back",
    Action.NEXT_PAGE: "icons/step-forward",
    Action.SLOT_1: "cards/back-1",
}
_ROWS: tuple[tuple[Text, Sequence[Action]], ...] = (
    (access.MOVE, _ARROWS),
    (access.ACTIONS[Action.CONFIRM], (Action.CONFIRM,)),
    (access.SPOTS, SLOTS),
    (table.MENU, (Action.MENU,)),
    (access.ACTIONS[Action.BACK], (Action.BACK,)),
    *(
        (access.ACTIONS[each], (each,))
        for each in (Action.HINT, Action.UNDO, Action.SKIP, Action.MUTE, Action.FULL_SCREEN)
    ),
    *((access.ACTIONS[each], (each,)) for each in READING),
)
_CAP = 40


def key_list(area: pygame.Rect, viewport: Viewport, bindings: Bindings) -> Iterator[Widget]:
    layout, across = Layout(viewport), 1 if viewport.upright else 2
    columns = layout.grid(area, across, gap=32)
    down = -(-len(_ROWS) // across)
    cells = [cell for column in columns for cell in layout.grid(column, 1, down, SMALL_GAP / 2)]
    for cell, (name, actions) in zip(cells, _ROWS, strict=False):
        heading, *places = layout.columns(cell, Share(1.8), FILL, Share(0.9), gap=SMALL_GAP)
        yield Heading(heading, name, ICONS[actions[0]], group=name)
        for device, place in zip((Device.KEYBOARD, Device.CONTROLLER), places, strict=True):
            bound = filter(None, map(Prompts(device, bindings).binding, actions))
            yield from grouped(name, _caps(layout.box(place, height=_CAP), layout, list(bound)))


def _caps(area: pygame.Rect, layout: Layout, bound: list[Binding]) -> Iterator[Widget]:
    """A long run, such as the digits, is shown by its ends."""
    if len(bound) > len(_ARROWS):
        first, dots, last, _ = layout.columns(area, _CAP, _CAP * 0.8, _CAP, FILL, gap=2)
        yield from (Cap(first, bound[0]), Label(dots, "…", 26, heavy=True), Cap(last, bound[-1]))
        return
    widths = [layout.units(cap_picture(each, area.height, layout.viewport).width) for each in bound]
    for place, binding in zip(layout.columns(area, *widths, FILL, gap=2), bound, strict=False):
        yield Cap(place, binding)
