"""A sticker, and the pile on which new ones land."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.model.progress import Who
from supertrash.play.album import BY_ID, take_new, unseen
from supertrash.scenes import routes
from supertrash.scenes.widgets.decor import draw_sparkles
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.draw import (
    YELLOW,
    Point,
    Viewport,
    draw_centred,
    from_middle,
    picture,
    square,
)
from supertrash.stage.tween import AT_REST, Tween, between, lerp, overshoot, smooth, wobble
from supertrash.stage.ui import Button, Widget
from supertrash.words import journey as words
from supertrash.words import menus

_MOST_IN_PILE = 4
_HELD_UP = 150
"""The size of a new sticker before it drops on the pile. Any larger would hide a face."""
_BURST = 1.2
_ARRIVAL = 1.1


def sticker_art(name: str) -> str:
    return f"stickers/{name}"


@dataclass(eq=False)
class StickerPicture(Widget):
    """The sticker with this id, which springs up as it arrives."""

    name: str
    arrival: Tween = AT_REST

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        if t := self.arrival.value:
            image = picture(sticker_art(self.name), self.rect.size)
            angle = 16 * wobble(t, 1)
            draw_centred(surface, image, self.rect.center, scale=overshoot(t), angle=angle)


class NewStickers:
    """What people have newly earned, for a screen that ends a game, a lesson or a puzzle.

    The stickers drop on a pile while the screen stays usable, and a press on it opens the album.
    If the screen is left before the first drops, they are still new on the next.
    Make it with the screen, yield `widgets` last from `build`, and call `update` each frame.
    """

    def __init__(self, screen: Screen, people: Iterable[Who], delay: float = 1.5) -> None:
        self._screen, self._start = screen, screen.timeline.cue().later(delay)
        self._store = store = screen.services.store
        is_closing = screen.services.is_night and screen.closes_at_bedtime
        found = {} if is_closing else {who: unseen(store.progress(who)) for who in people}
        self.new = {who: tuple(names) for who, names in found.items() if names}
        """The ids of each person's new stickers."""
        ids = dict.fromkeys(name for names in self.new.values() for name in names)
        self._pile = sorted(ids, key=lambda name: not BY_ID[name].prize)[:_MOST_IN_PILE]
        self._heard = 0
        self.seconds = delay + _ARRIVAL * len(self._pile) if self._pile else 0
        """How long it takes until the last has landed."""

    def widgets(self, area: pygame.Rect, held_at: Point | None = None) -> Iterator[Widget]:
        """The album's button in `area`, if there are new stickers.

        Each sticker is first held up as near to `held_at` as it fits, or else above the pile.
        """
        if self.new:
            viewport = self._screen.viewport
            side = viewport.px(_HELD_UP)
            held = square(side, held_at or (area.centerx, area.top - side / 2))
            held.center = held.scale_by(_BURST).clamp(viewport.bounds).center
            arrivals = [self._start.tween(_ARRIVAL, n * _ARRIVAL) for n in range(len(self._pile))]
            yield _Pile(
                area,
                menus.ALBUM,
                "icons/album",
                partial(self._screen.router.push, routes.Album(tuple(self.new.items()))),
                self._pile,
                arrivals,
                held,
                id="new-stickers",
                fill=YELLOW,
                icon_only=area.width < 2 * area.height,
            )

    def update(self) -> None:
        is_due = self._start.elapsed >= self._heard * _ARRIVAL
        if self._heard < len(self._pile) and is_due:
            if not self._heard:
                self._screen.audio.say_next(words.NEW_THINGS)
                for who in self.new:
                    take_new(self._store, who)
            self._screen.audio.play("sticker")
            self._heard += len(self._pile) if self._screen.timeline.reduced_motion else 1


@dataclass(eq=False)
class _Pile(Button):
    stickers: Sequence[str]
    arrivals: Sequence[Tween]
    held: pygame.Rect

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        super().draw_face(surface, face, viewport)
        side, count = round(self.rect.height * 0.66), len(self.stickers)
        step = min(side * 0.8, (self.rect.width - side / 2) / count)
        held = self.held
        for index, (name, arrival) in enumerate(zip(self.stickers, self.arrivals, strict=True)):
            home = face.centerx + step * from_middle(index, count), self.rect.top + side / 20
            tilt, t, art = (7 if index % 2 else -7), arrival.value, sticker_art(name)
            if arrival.done:
                draw_centred(surface, picture(art, (side, side)), home, angle=tilt)
            elif t > 0:
                grown, fallen = overshoot(between(t, 0, 0.3)), smooth(between(t, 0.75, 1))
                burst = picture("props/burst", held.scale_by(_BURST).size)
                draw_centred(surface, burst, held.center, scale=grown * (1 - fallen))
                draw_sparkles(surface, held, between(t, 0.1, 0.75))
                draw_centred(
                    surface,
                    picture(art, held.size),
                    pygame.Vector2(held.center).lerp(home, fallen),
                    scale=grown * lerp(1, side / held.width, fallen),
                    angle=10 * wobble(t, 1.5) + tilt * fallen,
                )
