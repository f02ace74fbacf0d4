"""The title's big button: a dumpster, with whoever is about to play leaning on its rim."""

from collections.abc import Iterator
from dataclasses import dataclass

import pygame

from supertrash.model.seating import Seating
from supertrash.model.seats import Seat
from supertrash.model.tables import table_of
from supertrash.scenes.widgets.badge import draw_badge
from supertrash.scenes.widgets.emblems import Popping
from supertrash.scenes.widgets.icons import match_icon, seat_icon, table_icon
from supertrash.stage import shapes
from supertrash.stage.animation import Tween
from supertrash.stage.cache import cached
from supertrash.stage.controls import Button
from supertrash.stage.geometry import Size, from_middle, square
from supertrash.stage.layout import FILL, SMALL_BUTTON, SMALL_GAP, Layout
from supertrash.stage.sketching import in_units
from supertrash.stage.theme import INK, PAPER, WHITE, YELLOW, Viewport, mix
from supertrash.stage.widgets import Label, Panel, Picture, Widget
from supertrash.words import Text, house, names, title

_RIM = 26
_TYRE = "#56506b"
_WALL = 40
_PLATE_WIDTH, _PLATE_HEIGHT = 164, 38
_WIDEST_HEAD, _HEAD_OVERLAP = 128, 0.86
_LEVEL_BADGE = 48


@dataclass(eq=False)
class DumpsterButton(Button):
    seating: Seating

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        """The tub keeps still under the paws that rest on it, and only its lettering lifts."""
        layout, fill = Layout(viewport), viewport.colour(self.fill)
        fill = mix(fill, WHITE, 0.25) if self.lift > 0 else fill
        surface.blit(_tub(self.rect.size, fill, viewport), self.rect)
        inside = layout.inset(self.rect, _WALL, SMALL_GAP)
        _, front, foot = layout.rows(inside, _RIM + SMALL_GAP, FILL, _PLATE_HEIGHT, gap=2)
        self.draw_face(surface, front.move(0, self.lifted(viewport).y - self.rect.y), viewport)
        for widget in self._plates(foot, layout):
            widget.draw(surface, viewport)

    def _plates(self, area: pygame.Rect, layout: Layout) -> Iterator[Widget]:
        """A plate for the rules, one for the mode, and a third if this is a match."""
        seating, table = self.seating, table_of(self.seating)
        plates: list[tuple[str, Text]] = [
            (table_icon(table), house.TABLES[table or "own"]),
            (f"icons/mode-{seating.mode}", names.MODES[seating.mode]),
        ]
        if seating.wins > 1:
            plates.append((match_icon(seating), title.MATCH_TO.format(wins=seating.wins)))
        places = layout.columns(area, *[_PLATE_WIDTH] * len(plates), gap=SMALL_GAP)
        for place, (icon, label) in zip(places, plates, strict=True):
            picture, words = layout.columns(layout.inset(place, 6, 3), _PLATE_HEIGHT, FILL, gap=0)
            yield Panel(place, PAPER, radius=12, shadow=False)
            yield Picture(picture, icon)
            yield Label(words, label, 20, heavy=True)


class Crew(Button):
    """The button that covers the players on the dumpster's rim. It draws only a round badge."""

    def places(self, count: int, viewport: Viewport) -> list[pygame.Rect]:
        """Where each player goes. They keep to the middle while the badge leaves room."""
        badge = self._badge(viewport)
        room = badge.left - self.rect.left
        width = min(viewport.px(_WIDEST_HEAD), int(room / (_HEAD_OVERLAP * (count - 1) + 1)))
        pitch = min(width * 1.04, (room - width) / (count - 1))
        middle = min(self.rect.centerx, badge.left - (pitch * (count - 1) + width) / 2)
        head = square(width, (0, 0)).move_to(bottom=self.rect.bottom + viewport.px(4))
        return [head.move_to(centerx=middle + pitch * from_middle(n, count)) for n in range(count)]

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        badge = self._badge(viewport).move(0, self.lifted(viewport).y - self.rect.y)
        draw_badge(surface, badge, self.icon, YELLOW if self.lift > 0 else PAPER, viewport)

    def _badge(self, viewport: Viewport) -> pygame.Rect:
        return Layout(viewport).box(self.rect, SMALL_BUTTON, SMALL_BUTTON, at="bottomright")


def level_badge(head: pygame.Rect, seat: Seat, viewport: Viewport, arrival: Tween) -> Widget:
    """Marks a bot, on the rim beneath its chin."""
    centre = head.centerx, head.bottom + viewport.px(_RIM * 0.65)
    return Popping(square(viewport.px(_LEVEL_BADGE), centre), seat_icon(seat), arrival)


@cached
def _tub(size: Size, fill: str, viewport: Viewport) -> pygame.Surface:
    """The dumpster without its lettering."""
    width, height = in_units(size, viewport)
    floor, shade, light = height - 20, mix(fill, INK, 0.2), mix(fill, WHITE, 0.4)
    body = f"M14 20H{width - 14}L{width - 26} {floor - 12}q-2 12-14 12H40q-12 0-14-12Z"
    wheels = "".join(
        f'<circle cx="{x}" cy="{floor - 2}" r="19" fill="{_TYRE}"/>'
        f'<circle cx="{x}" cy="{floor - 2}" r="7" fill="{PAPER}" stroke-width="3"/>'
        for x in (52, width - 52)
    )
    return shapes.from_svg(
        size,
        f'<g transform="scale({viewport.unit})" stroke-linejoin="round" stroke-linecap="round">'
        f'<ellipse cx="{width / 2}" cy="{height - 9}" rx="{width / 2 - 12}" ry="9"'
        f' fill="{INK}" opacity="0.2"/><path d="{body}" fill="{fill}"/>'
        f'<path d="M14 20H{width - 14}l-2 15H16ZM26 {floor - 16}H{width - 26}l-6 16H32Z"'
        f' fill="{shade}"/><path d="M30 48l5 50" stroke="{light}" stroke-width="6"/>'
        f'<path d="M{width - 30} 48l-5 50" stroke="{shade}" stroke-width="6"/>'
        f'<g stroke="{viewport.colour(INK)}" stroke-width="4.5"><path d="{body}" fill="none"/>'
        f'<rect x="3" y="3" width="{width - 6}" height="{_RIM - 3}" rx="11" fill="{light}"/>'
        f"{wheels}</g></g>",
    )
