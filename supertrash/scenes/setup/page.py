"""What the two pages of set-up share: the table being set, its length, and Play."""

from bisect import bisect
from dataclasses import dataclass

import pygame
from msgspec.structs import replace

from supertrash.model.seating import Seating
from supertrash.model.settings import Bedtime
from supertrash.play.length import length_of
from supertrash.play.match import tonight
from supertrash.scenes import routes
from supertrash.scenes.services import Services
from supertrash.scenes.setup.lineup import saved_seating
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.draw import PAPER, PINK, PLAY_GREEN, Viewport
from supertrash.stage.ui import (
    FILL,
    SMALL_GAP,
    Button,
    Label,
    Layout,
    Panel,
    Picture,
    Share,
    Widget,
)
from supertrash.words import Text, menus
from supertrash.words import setup as words

_TURNS = (15, 28, 50, 100)
"""The turn counts at which a game gains an hourglass. The last also brings a warning."""


class SeatingPage(Screen):
    """Every change is saved at once."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.seating = saved_seating(services)

    @property
    def closes_at_bedtime(self) -> bool:
        return True

    def refresh(self) -> None:
        self.seating = saved_seating(self.services)
        super().refresh()

    def save(self, seating: Seating, line: Text = "") -> None:
        """Says `line`, and then a warning if the game has just become a long one."""
        has_grown_long = _is_long(seating) and not _is_long(self.seating)
        self.services.change_settings(seating=seating)
        if line:
            self.audio.say(line)
        if has_grown_long:
            self.audio.say_next(words.LONG)

    def play_button(self, rect: pygame.Rect) -> Button:
        is_last = self.services.settings.bedtime is Bedtime.ONE_MORE
        icon = "icons/bedtime" if is_last else "icons/play"
        return Button(
            rect, menus.PLAY, icon, self._deal, id="play", default=True, fill=PLAY_GREEN, size=54
        )

    def _deal(self) -> None:
        """Deals. With several people it asks who begins, once an evening, and then rotates."""
        seating = self.seating
        theirs = [index for index, seat in enumerate(seating.seats) if not seat.is_bot] or [0]
        first = theirs[0]
        if len(seating.people) > 1:
            games = (each.seating for each in tonight(self.services.store))
            last = next((each for each in games if len(each.people) > 1), None)
            if last is None:
                self.router.push(routes.FirstTurn(seating))
                return
            first = next((index for index in theirs if index > last.first), first)
        self.services.start_game(replace(seating, first=first))


def _is_long(seating: Seating) -> bool:
    return length_of(seating).turns >= _TURNS[-1]


@dataclass(eq=False)
class Duration(Widget):
    """How long a game will take, as a row of hourglasses."""

    seating: Seating

    @property
    def written(self) -> Text:
        return words.MINUTES.format(minutes=length_of(self.seating).minutes)

    @property
    def pictures(self) -> list[str]:
        count = 1 + bisect(_TURNS, length_of(self.seating).turns)
        return ["icons/warning"] * _is_long(self.seating) + ["icons/hourglass"] * count

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        layout, pictures = Layout(viewport), self.pictures
        fill = PINK if _is_long(self.seating) else PAPER
        row, line = layout.rows(layout.inset(self.rect, SMALL_GAP, 6), Share(1.6), FILL, gap=0)
        Panel(self.rect, fill, radius=14, shadow=False).draw(surface, viewport)
        for name, place in zip(pictures, layout.tiles(row, len(pictures), gap=0), strict=True):
            Picture(place, name).draw(surface, viewport)
        Label(line, self.written, 19, heavy=True).draw(surface, viewport)
