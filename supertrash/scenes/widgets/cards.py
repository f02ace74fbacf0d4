"""Pictures of cards, at any size."""

import pygame
from msgspec import Struct

from supertrash.game.cards import Card, Colour
from supertrash.model.seats import Back
from supertrash.model.skills import Question
from supertrash.scenes.widgets import faces
from supertrash.scenes.widgets.svg import document
from supertrash.stage.draw import (
    DEEP_TEAL,
    INK,
    DisplayOptions,
    Size,
    cached,
    draw_centred,
    from_svg,
    lettering,
    mix,
    rasterise,
)
from supertrash.words import names

ASPECT = 1.4
"""A card's height over its width."""
CORNER = 0.11
"""The radius of a card's corners over its width."""
_FLOOR, _CEILING = 24, 190
"""A back's grays are stretched from the first and cut off at the second, to calm its pattern."""
_WARM_HUES = 80
_DYE_LEVEL = 155
"""Every dye is held to this brightness, so that no back passes for a face of that color."""


class CardStyle(Struct, frozen=True):
    """`bold` is for High contrast and Larger text: huge solid numerals, and no decoration."""

    bold: bool = False
    back: Back = Back.PAW
    dye: str = ""
    """A color whose hue the back takes in place of its own."""


DEFAULT_STYLE = CardStyle()


def style_for(look: DisplayOptions) -> CardStyle:
    return CardStyle(bold=look.high_contrast or look.large_text)


def card_size(width: float) -> Size:
    return round(width), round(round(width) * ASPECT)


def card_art(
    card: Card | None, slot: int | None = None, style: CardStyle = DEFAULT_STYLE
) -> tuple[str, ...]:
    """The names of the art that makes up `card`, bottom layer first.

    None is a back. It shows the number `slot`, or nothing if that is 0, or else its emblem.
    A Compost wears `slot` on a badge.
    """
    if card and card.colour:
        return (faces.number_face(card.number, card.colour, style.bold),)
    if card:
        return f"cards/{card}", *([faces.spot_badge(slot, style.bold)] if slot else [])
    back = f"cards/{'bold/' * style.bold}backs/{style.back}"
    if slot is None:
        return back, f"cards/emblems/{style.back}"
    return back, *([document(200, 280, faces.spot_numeral(slot, style.bold))] if slot else [])


def question_card(
    question: Question, colour: Colour, width: int, style: CardStyle = DEFAULT_STYLE
) -> pygame.Surface:
    """A new picture of a question. It uses no font, so any thread may call it."""
    return rasterise(faces.question_face(question, colour, style.bold), card_size(width))


def unnamed_card(
    card: Card | None, width: int, slot: int | None = None, style: CardStyle = DEFAULT_STYLE
) -> pygame.Surface:
    """A new picture of a card, without its name. It uses no font, so any thread may call it."""
    image, *layers = (rasterise(name, card_size(width)) for name in card_art(card, slot, style))
    if style.dye and not (card or style.bold):
        image = _dyed(image, style.dye)
    for layer in layers:
        image.blit(layer)
    return image


@cached
def open_slot(number: int, width: int, style: CardStyle) -> pygame.Surface:
    """A plain back with its slot's number high up, unless 0, for a misplaced card to lie on."""
    size, rim = card_size(width), width / 40
    fill = (
        DEEP_TEAL if style.bold or not style.dye else mix(_deep(style.dye).hex[:7], "#000000", 0.4)
    )
    image = from_svg(
        size,
        f'<rect x="{rim / 2}" y="{rim / 2}" width="{size[0] - rim}" height="{size[1] - rim}"'
        f' rx="{width * CORNER}" fill="{fill}" stroke="{INK}" stroke-width="{rim}"/>',
    )
    for numeral in card_art(None, number, style)[1:]:
        digits = rasterise(numeral, card_size(width * (0.56 if style.bold else 0.9)))
        draw_centred(image, digits, (width / 2, width * 0.33))
    return image


def _dyed(back: pygame.Surface, colour: str) -> pygame.Surface:
    """`back` in a deep shade of `colour`, dark enough for a pale numeral."""
    grey = pygame.transform.grayscale(back)
    grey.fill((_FLOOR,) * 3, special_flags=pygame.BLEND_RGB_SUB)
    for _ in range(2):  # Four times the contrast: the outline stays dark, and the field brightens.
        grey.blit(grey.copy(), special_flags=pygame.BLEND_RGB_ADD)
    grey.fill((_CEILING,) * 3, special_flags=pygame.BLEND_RGB_MIN)
    grey.fill(_deep(colour), special_flags=pygame.BLEND_RGB_MULT)
    return grey


def _deep(colour: str) -> pygame.Color:
    """A strong shade of a tint. Warm hues turn toward red, or they would darken to mud."""
    deep = pygame.Color(colour)
    hue = deep.hsva[0]
    deep.hsva = hue * 0.62 if hue < _WARM_HUES else hue, 80, 100, 100
    return deep.lerp("black", max(0, 1 - _DYE_LEVEL / deep.grayscale().r))


def name_of(card: Card | None, width: int, style: CardStyle) -> pygame.Surface | None:
    """The lettering for an action card's ribbon. Any other card has none."""
    if not card or card.number:
        return None
    ribbon = round(width * 0.86), round(width * (0.28 if style.bold else 0.22))
    size = round(width * (0.2 if style.bold else 0.17))
    return lettering(names.CARDS[card], ribbon, size, INK, heavy=True)


def write_name(image: pygame.Surface, name: pygame.Surface | None) -> None:
    if name:
        draw_centred(image, name, (image.width / 2, image.height * 0.88))


def fresh_card(
    card: Card | None, width: int, slot: int | None = None, style: CardStyle = DEFAULT_STYLE
) -> pygame.Surface:
    """A new picture of a card, with its name on it if it is not a number."""
    image = unnamed_card(card, width, slot, style)
    write_name(image, name_of(card, width, style))
    return image


card_picture = cached(fresh_card)
