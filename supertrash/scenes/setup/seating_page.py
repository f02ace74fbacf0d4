"""What the pages that change the seating share."""

from functools import partial

import pygame
from msgspec.structs import replace

from supertrash.model.seating import Seating
from supertrash.scenes import routes
from supertrash.scenes.setup.duration import is_long
from supertrash.scenes.setup.lineup import saved_seating, start_playing
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button
from supertrash.stage.theme import PLAY_GREEN
from supertrash.words import Text, common, headings
from supertrash.words import seating as words


class SeatingPage(Screen):
    """Every change is saved at once."""

    _read: tuple[Seating, Seating] | None = None
    """The saved seating, and the same with its players as they were at the last rebuild."""

    @property
    def seating(self) -> Seating:
        saved = self.services.settings.seating
        if self._read is None or self._read[0] is not saved:
            self._read = saved, saved_seating(self.services)
        return self._read[1]

    def refresh(self) -> None:
        self._read = None
        super().refresh()

    def save(self, seating: Seating, line: Text = "") -> None:
        """Says `line`, and then a warning if the game has just become a long one."""
        has_grown_long = is_long(seating) and not is_long(self.seating)
        self.services.change_settings(seating=seating)
        if line:
            self.audio.say(line)
        if has_grown_long:
            self.audio.say_next(words.LONG)

    def choose(self, line: Text, **changes: object) -> None:
        """Changes the given fields of the seating, and says `line` about it."""
        self.save(replace(self.seating, **changes), line)

    def play_button(self, rect: pygame.Rect) -> Button:
        play = partial(start_playing, self.services)
        return Button(
            rect, common.PLAY, "icons/play", play, id="play", default=True, fill=PLAY_GREEN, size=54
        )

    def grown_ups_door(self, rect: pygame.Rect) -> Button:
        enter = partial(self.router.push, routes.HouseRules())
        return Button(
            rect, headings.GROWN_UPS, "icons/grown-ups", enter, id="grown-ups", icon_only=True
        )
