"""The album, its stickers and its prizes."""

from supertrash.words import Spoken

WHO = Spoken("Who are you?")
