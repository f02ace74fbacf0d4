"""The title's big button: a dumpster, with whoever is about to play looking out of it."""

from dataclasses import KW_ONLY, dataclass

import pygame

from supertrash.model.seating import Seating
from supertrash.scenes.widgets.cast import TINTS, Mood, face, match_icon, seat_icon
from supertrash.stage import shapes
from supertrash.stage.animation import AT_REST, Tween
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.cache import cached
from supertrash.stage.controls import Button
from supertrash.stage.easing import between, overshoot
from supertrash.stage.geometry import Pixel, Size, from_middle, square
from supertrash.stage.sketching import in_units
from supertrash.stage.theme import INK, PAPER, WHITE, Viewport, mix
from supertrash.stage.widgets import Label, Picture
from supertrash.words import Text, names, title

_HEADROOM = 102
_RIM = 26
_TYRE = "#56506b"


@dataclass(eq=False)
class DumpsterButton(Button):
    seating: Seating
    _: KW_ONLY
    arrival: Tween = AT_REST

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        whole = self.lifted(viewport)
        tub = whole.move(0, viewport.px(_HEADROOM)).clip(whole)
        heads = self._heads(tub, viewport)
        self._draw_heads(surface, heads, viewport)
        fill = viewport.colour(self.fill)
        surface.blit(
            _tub(tub.size, mix(fill, WHITE, 0.2) if self.lift > 0 else fill, viewport), tub
        )
        if self.arrival.value > 0:
            self._draw_kinds(surface, heads, tub.top + viewport.px(_RIM / 2), viewport)
        front = pygame.Rect(
            0, tub.top + viewport.px(36), tub.width - viewport.px(76), viewport.px(72)
        )
        front.centerx = tub.centerx
        self.draw_face(surface, front, viewport)
        self._draw_mode(surface, (tub.centerx, tub.bottom - viewport.px(27)), viewport)

    def _heads(self, tub: pygame.Rect, viewport: Viewport) -> list[pygame.Rect]:
        count = len(self.seating.seats)
        side = min(viewport.px(116), round(tub.width / (0.8 * count + 0.3)))
        pitch = min(side * 1.05, (tub.width - side * 1.1) / (count - 1))
        head = pygame.Rect(0, 0, side, side)
        return [
            head.move_to(
                centerx=tub.centerx + round(pitch * from_middle(index, count)),
                bottom=tub.top + side // 10,
            )
            for index in range(count)
        ]

    def _draw_heads(
        self, surface: pygame.Surface, heads: list[pygame.Rect], viewport: Viewport
    ) -> None:
        mood = Mood.DELIGHTED if self.lift else Mood.CALM
        for index, (seat, head) in enumerate(zip(self.seating.seats, heads, strict=True)):
            risen = between(self.arrival.value, index / 10, 0.6 + index / 10)
            if risen:
                sunk = round(head.height * 0.9 * (1 - overshoot(risen)))
                surface.blit(picture(face(seat.animal, mood), head.size), head.move(0, sunk))

    def _draw_kinds(
        self, surface: pygame.Surface, heads: list[pygame.Rect], y: int, viewport: Viewport
    ) -> None:
        side = viewport.px(40)
        for seat, head in zip(self.seating.seats, heads, strict=True):
            badge = square(side, (head.centerx, y + viewport.px(6)))
            surface.blit(shapes.disc(side, mix(TINTS[seat.animal], WHITE, 0.6), viewport), badge)
            Picture(badge.scale_by(0.72), seat_icon(seat)).draw(surface, viewport)

    def _draw_mode(self, surface: pygame.Surface, centre: Pixel, viewport: Viewport) -> None:
        """A plate for the mode, and one beside it if this is a match."""
        seating = self.seating
        plates: list[tuple[str, Text]] = [(f"icons/mode-{seating.mode}", names.MODES[seating.mode])]
        if seating.wins > 1:
            plates.append((match_icon(seating), title.MATCH_TO.format(wins=seating.wins)))
        width = viewport.px(168 if len(plates) == 1 else 152)
        for index, (icon, label) in enumerate(plates):
            x = centre[0] + (width + viewport.px(4)) * from_middle(index, len(plates))
            plate = pygame.Rect(0, 0, width, viewport.px(38)).move_to(center=(x, centre[1]))
            surface.blit(shapes.cached_slab(plate.size, PAPER, viewport, 12), plate)
            image = picture(icon, (viewport.px(42), viewport.px(42)))
            draw_centred(surface, image, (plate.left + viewport.px(20), plate.centery))
            words = plate.inflate(-viewport.px(54), -viewport.px(6)).move(viewport.px(18), 0)
            Label(words, label, 20, heavy=True).draw(surface, viewport)


@cached
def _tub(size: Size, fill: str, viewport: Viewport) -> pygame.Surface:
    """Drawn in design units, and scaled."""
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
