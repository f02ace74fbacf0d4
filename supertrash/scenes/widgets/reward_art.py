"""The pictures of stickers and prizes, and the lines that say how to earn them."""

import pygame

from supertrash.model.backs import Back
from supertrash.model.places import Place
from supertrash.play.album import Prize, Reward
from supertrash.scenes.cast import drawing
from supertrash.scenes.widgets.cardart import ASPECT, CardStyle, card_picture
from supertrash.stage.art import picture
from supertrash.words import Text
from supertrash.words import album as words


def deed_art(reward: Reward) -> str:
    """The picture of what earns `reward`."""
    is_table = isinstance(reward.prize, Place)
    return f"places/{reward.prize}-emblem" if is_table else f"stickers/{reward.id}"


def deed_line(reward: Reward) -> Text:
    is_table = isinstance(reward.prize, Place)
    return words.DEEDS.get(reward.id, words.TIDY_PLACE if is_table else words.USE_CARD)


def prize_art(prize: Prize) -> str:
    if isinstance(prize, Back):
        return f"cards/emblems/{prize}"
    return f"places/{prize}-emblem" if isinstance(prize, Place) else drawing.icon(prize)


def prize_picture(prize: Prize, side: int) -> pygame.Surface:
    """A picture that fits a square of this `side`. It is cached, so do not draw on it."""
    if isinstance(prize, Back):
        return card_picture(None, round(side / ASPECT), None, CardStyle(back=prize))
    return picture(prize_art(prize), (side, side))
