"""Shows people the stickers and prizes that they have newly earned."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from supertrash.model.progress import Who
from supertrash.play.album import REWARDS, Reward, take_new
from supertrash.scenes import routes
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.reward_art import deed_art
from supertrash.scenes.widgets.screen import Screen
from supertrash.scenes.widgets.sparkles import draw_sparkles
from supertrash.stage.animation import Tween
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.controls import Button
from supertrash.stage.easing import between, lerp, overshoot, smooth, wobble
from supertrash.stage.geometry import Point, from_middle, square
from supertrash.stage.theme import YELLOW, Viewport
from supertrash.stage.widgets import Widget
from supertrash.words import album as words

PILE_WIDTH, PILE_HEIGHT = 280, 84
_MOST_IN_PILE = 4
_HELD_UP = 150
"""The size of a new sticker before it drops on the pile. Any larger would hide a face."""
_BURST = 1.2
_ARRIVAL = 1.1


def present_new(services: Services, people: Iterable[Who]) -> None:
    """Shows what these people have newly earned, over the top screen."""
    if gifts := _gifts(services, people):
        services.router.push(routes.Presents(gifts))


def _gifts(services: Services, people: Iterable[Who]) -> list[routes.Gift]:
    found = (routes.Gift(who, take_new(services.store, who)) for who in dict.fromkeys(people))
    return [gift for gift in found if gift.rewards]


class NewRewards:
    """What people have newly earned, for a screen that ends a game, a lesson or a puzzle.

    The stickers drop on a pile while the screen stays usable. A press on the pile shows them all.
    Make it with the screen, yield `widgets` last from `build`, and call `update` each frame.
    """

    def __init__(self, screen: Screen, people: Iterable[Who], delay: float = 1.5) -> None:
        self._screen, self._start = screen, screen.timeline.cue().later(delay)
        is_closing = screen.services.is_night and screen.closes_at_bedtime
        self.gifts = [] if is_closing else _gifts(screen.services, people)
        ids = dict.fromkeys(name for gift in self.gifts for name in gift.rewards)
        prizes_first = sorted(map(REWARDS.__getitem__, ids), key=lambda each: not each.prize)
        self._pile = prizes_first[:_MOST_IN_PILE]
        self._heard = 0

    def widgets(self, area: pygame.Rect, held_at: Point | None = None) -> Iterator[Widget]:
        """`area` is best `PILE_WIDTH` by `PILE_HEIGHT`.

        Each sticker is first held up as near to `held_at` as it fits, or else above the pile.
        """
        if self.gifts:
            viewport = self._screen.viewport
            side = viewport.px(_HELD_UP)
            held = square(side, held_at or (area.centerx, area.top - side / 2))
            held.center = held.scale_by(_BURST).clamp(viewport.bounds).center
            arrivals = [self._start.tween(_ARRIVAL, n * _ARRIVAL) for n in range(len(self._pile))]
            yield _Pile(
                area,
                words.NEW_THINGS,
                "icons/album",
                partial(self._screen.router.push, routes.Presents(self.gifts)),
                self._pile,
                arrivals,
                held,
                id="new-rewards",
                fill=YELLOW,
                icon_only=True,
            )

    def update(self) -> None:
        if self._heard < len(self._pile) and self._start.elapsed >= self._heard * _ARRIVAL:
            if not self._heard:
                self._screen.audio.say_next(words.NEW_THINGS)
            self._screen.audio.play("sticker")
            self._heard += len(self._pile) if self._screen.timeline.reduced_motion else 1


@dataclass(eq=False)
class _Pile(Button):
    rewards: Sequence[Reward]
    arrivals: Sequence[Tween]
    held: pygame.Rect

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        album = square(face.height, (face.left + face.height / 2, face.centery))
        draw_centred(surface, picture(self.icon, album.size), album.center)
        side, count = round(self.rect.height * 1.04), len(self.rewards)
        room = face.right - album.right
        step = min(side * 0.85, (room - side * 0.9) / max(1, count - 1))
        held = self.held
        for index, (reward, arrival) in enumerate(zip(self.rewards, self.arrivals, strict=True)):
            home = album.right + room / 2 + step * from_middle(index, count), face.centery
            tilt, t, art = (7 if index % 2 else -7), arrival.value, deed_art(reward)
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
