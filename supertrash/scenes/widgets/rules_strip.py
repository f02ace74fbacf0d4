"""The house rules as small pictures, which are the same wherever a rule is shown or chosen."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pygame

from supertrash.game.cards import Card
from supertrash.game.rules import RULEBOOK, Ending
from supertrash.model.seating import Seating
from supertrash.model.seats import Seat
from supertrash.model.tables import table_of
from supertrash.play.naming import team_name, together
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.widgets.emblems import emblem
from supertrash.stage import shapes
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.layout import Layout
from supertrash.stage.theme import PAPER, Viewport
from supertrash.stage.widgets import Widget
from supertrash.words import Text, common, names
from supertrash.words import house as words
from supertrash.words import seating as seating_words
from supertrash.words.message import joined

CLOVER = "props/lucky"
ENDING_ICONS = {
    Ending.FIRST: "icons/flag",
    Ending.LAST_CHANCE: "icons/ending-last-chance",
    Ending.EVERYONE: "icons/ending-everyone",
}


class Mark(NamedTuple):
    """One rule's name and picture. `corner` is smaller art that lies on top of `art`."""

    label: Text
    art: str
    corner: str = ""
    corners: int = 1
    """How many of `corner` there are."""


def lucky(seat: Seat, count: int) -> Mark:
    label = words.LUCKY_FOR.format(name=team_name(seat), count=count)
    return Mark(label, "icons/players" if seat.mates else face(costume_of(seat)), CLOVER, count)


def left_out(card: Card) -> Mark:
    return Mark(words.LEFT_OUT.format(card=names.CARDS[card]), f"cards/{card}", "icons/no")


def numbers_up_to(highest: int) -> Mark:
    return Mark(words.NUMBERS.format(number=highest), f"cards/G{highest}", "icons/flag")


def ending(kind: Ending) -> Mark:
    return Mark(words.ENDINGS[kind], ENDING_ICONS[kind])


def marks(seating: Seating) -> list[Mark]:
    """One for each way in which a game differs from the rulebook's game in its mode."""
    rules, mode = seating.rules, seating.mode
    found = [left_out(card) for card in RULEBOOK.actions(mode) if card in rules.without]
    if rules.numbers != RULEBOOK.numbers:
        found.append(numbers_up_to(rules.numbers))
    found += [lucky(*each) for each in zip(seating.seats, rules.lucky, strict=False) if each[1]]
    if rules.ending is not RULEBOOK.ending:
        found.append(ending(rules.ending))
    return found


def game_name(seating: Seating) -> Text:
    """The ready table, the mode and any match, such as "Gentle · Learner · First to 3 wins"."""
    parts: list[Text] = [words.TABLES[table_of(seating) or "own"], names.MODES[seating.mode]]
    if seating.wins > 1:
        parts.append(seating_words.FIRST_TO.format(wins=seating.wins))
    return joined(common.LABELS, parts + [seating_words.COUNTDOWN] * seating.countdown)


def rules_in_words(seating: Seating) -> Text:
    """How a game differs from the rulebook's game in its mode, or "" if it does not."""
    rules = seating.rules
    out = [names.CARDS[card] for card in RULEBOOK.actions(seating.mode) if card in rules.without]
    parts: list[Text] = [words.WITHOUT.format(cards=together(out))] if out else []
    if rules.numbers != RULEBOOK.numbers:
        parts.append(words.NUMBERS.format(number=rules.numbers))
    if rules.ending is not RULEBOOK.ending:
        parts.append(words.ENDINGS[rules.ending])
    return joined(common.LABELS, parts + [words.LUCKY] * bool(rules.lucky))


@dataclass(eq=False)
class RulePicture(Widget):
    """A mark as a round token."""

    mark: Mark

    @property
    def written(self) -> Text:
        return self.mark.label

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        side, (x, y), (_, art, corner, corners) = min(self.rect.size), self.rect.center, self.mark
        if art.startswith("cards/"):
            draw_centred(surface, emblem(art, side, viewport), (x, y))
        else:
            draw_centred(surface, shapes.disc(side, PAPER, viewport), (x, y))
            draw_centred(
                surface, emblem(art, round(side * (0.9 if corner else 0.72)), viewport), (x, y)
            )
        if corner:
            small = picture(corner, (round(side * 0.54), round(side * 0.54)))
            for across in (0.28, -0.28)[:corners]:
                draw_centred(surface, small, (x + side * across, y + side * 0.26))


def rules_strip(
    layout: Layout, area: pygame.Rect, seating: Seating, largest: float = 56
) -> Iterator[RulePicture]:
    """The rules in force, centred in `area`. The rulebook's game has none."""
    found = marks(seating)
    for mark, place in zip(found, layout.tiles(area, len(found), 1, largest, gap=4), strict=True):
        yield RulePicture(place, mark)
