"""Turning the pages of a long list."""

from supertrash.words import Message, Spoken

PREVIOUS = Spoken("Page before")
NEXT_PAGE = Spoken("Next page")
POSITION = Message("{page} of {pages}")
