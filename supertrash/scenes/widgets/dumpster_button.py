"""The title's big buttons: dumpsters, with animals leaning on their rims."""

import pygame

from supertrash.stage import shapes
from supertrash.stage.cache import cached
from supertrash.stage.controls import Button
from supertrash.stage.geometry import Size, from_middle, square
from supertrash.stage.layout import FILL, SMALL_GAP, Layout
from supertrash.stage.sketching import in_units
from supertrash.stage.theme import INK, PAPER, WHITE, Viewport, mix

TUB = 168
"""The height of a dumpster without its animals."""
_RIM = 26
_TYRE = "#56506b"
_WALL = 40
_WIDEST_HEAD, _HEAD_OVERLAP = 136, 0.86


class DumpsterButton(Button):
    """Its area is the tub and the room above it, so that a press on an animal counts too."""

    def heads(self, count: int, viewport: Viewport) -> list[pygame.Rect]:
        """Where each of `count` animals leans."""
        rim = Layout(viewport).inset(self._tub_area(viewport), SMALL_GAP, 0)
        width = min(viewport.px(_WIDEST_HEAD), int(rim.width / (_HEAD_OVERLAP * (count - 1) + 1)))
        pitch = min(width * 1.04, (rim.width - width) / max(1, count - 1))
        head = square(width, (0, 0)).move_to(bottom=rim.top + viewport.px(4))
        return [
            head.move_to(centerx=rim.centerx + pitch * from_middle(n, count)) for n in range(count)
        ]

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        """The tub keeps still under the paws that rest on it, and only its lettering lifts."""
        layout, fill, tub = Layout(viewport), viewport.colour(self.fill), self._tub_area(viewport)
        fill = mix(fill, WHITE, 0.25) if self.lift > 0 else fill
        surface.blit(_tub(tub.size, fill, viewport), tub)
        front = layout.rows(layout.inset(tub, _WALL, 0), _RIM + 14, FILL, _WALL, gap=0)[1]
        self.draw_face(surface, front.move(0, self.lifted(viewport).y - self.rect.y), viewport)

    def _tub_area(self, viewport: Viewport) -> pygame.Rect:
        return Layout(viewport).box(self.rect, height=TUB, at="midbottom")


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
