"""The catalogue of everything that a player reads or hears. Internal.

Most modules hold the lines of one part of the game, as `Message` constants. The rest put them
to use: `message`, `languages`, `catalogue` and `speech`.
See docs/languages.md.
"""

from supertrash.words.message import Message, Spoken, Text, joined, language, message_of

__all__ = ["Message", "Spoken", "Text", "joined", "language", "message_of"]
