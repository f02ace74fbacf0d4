"""Landfill's truck reverses in, loads a rival's card, carts it to the bin and tips it."""

from typing import ClassVar

import pygame

from supertrash.game.actions.landfill import Dumped, Landfill
from supertrash.game.cards import Card
from supertrash.game.view import View
from supertrash.model.seats import Animal
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.howto.page import Arrow, Page, PagePiece, bin_at, card_page, face_at
from supertrash.scenes.table.cards.base import CardLook, Seen, Sentences
from supertrash.scenes.table.layout import Clicks, Gesture, TableLayout, TableSpot, Zone, slot
from supertrash.scenes.table.motion import cards
from supertrash.scenes.table.motion.animation import AnimationBuilder, Feeling
from supertrash.scenes.table.motion.cards import CardPose, in_discard, top_of_draw
from supertrash.stage.draw import cached
from supertrash.stage.tween import between, ease_in, ease_out, hump, lerp, smooth
from supertrash.stage.ui import Placing, Prop, scatter
from supertrash.words import cards as words
from supertrash.words.cards import SpotNumber

DURATION = 1.45
ARRIVED, LOADED, PARKED, TIPPED = 0.26, 0.4, 0.64, 0.8
"""Shares of the duration."""
_CHASSIS_HINGE = (27 / 360, 118 / 200)
_BED_HINGE = (17 / 230, 93 / 110)
_FULL_TILT = 50


class LandfillLook(CardLook[Landfill, Dumped]):
    card = Card.LANDFILL
    events = (Dumped,)
    props: ClassVar = {"truck": 2.9, "truck-bed": 1.85, "dust": 0.95}

    def clicks(self, move: Landfill, seat: int) -> Clicks:
        return {slot(move.rival, move.rival_slot): Gesture.DUMP}

    def attempt(self, view: View, spot: TableSpot) -> Landfill | None:
        return Landfill(spot.seat, spot.number) if spot.zone is Zone.SLOT else None

    def animate(self, staging: AnimationBuilder, event: Dumped) -> None:
        layout, animation = staging.layout, staging.animation
        spot, tipped = slot(event.rival, event.rival_slot), DURATION * TIPPED
        truck = _Truck(layout, layout.rect(spot))
        animation.send(spot, in_discard(staging.after), 0, DURATION, truck.carry)
        animation.sound("land", animation.send(top_of_draw(staging.before), spot, DURATION * 0.6))
        animation.sound("beeps")
        animation.sound("thud", tipped)
        dust, reach = [self.prop("dust", layout)], layout.card * 0.85
        animation.decorate(truck.props())
        animation.decorate(scatter(dust, layout.discard.center, 6, reach, tipped, duration=0.8))
        staging.react(event.rival, Feeling.SETBACK, DURATION * ARRIVED, aloud=True)

    def log_entry(self, event: Dumped, seen: Seen) -> Sentences:
        rival = seen.names[event.rival]
        dumped = words.DUMPED.format(
            name=seen.names[event.seat],
            card=seen.name_of(event.card),
            rival=rival,
            rival_slot=SpotNumber(event.rival_slot),
        )
        return dumped, words.REFILLED.format(rival=rival)

    def help_page(self) -> Page:
        return card_page(
            self.card,
            Animal.GOAT,
            face_at(Animal.SEAGULL, Mood.SURPRISED, 450, 320),
            PagePiece(5, (606, 330), 140),
            PagePiece("props/dust", (900, 432), 130),
            PagePiece(Card.R5, (1040, 262), 112, -14, origin=(606, 330)),
            bin_at(1030, 386),
            Arrow((696, 262), (958, 226), -50),
        )


class _Truck:
    """The truck's journey from a slot to the bin, measured at the hinge of its bed."""

    def __init__(self, layout: TableLayout, slot: pygame.Rect) -> None:
        self._layout = layout
        card, width = layout.card, layout.size[0]
        # It faces whichever way leaves it room to park beside the bin.
        self._facing = 1 if layout.discard.right + 3 * card < width else -1
        x = slot.centerx + self._facing * card * 0.7
        x = min(x, width - 2.8 * card) if self._facing > 0 else max(x, 2.8 * card)
        self._pickup = x, max(slot.centery + card * 0.3, 1.3 * card)
        self._tip = layout.discard.centerx + self._facing * card * 0.75, layout.discard.centery

    def _at(self, t: float) -> Placing:
        card = self._layout.card
        away = 3 * (1 - ease_out(between(t, 0, ARRIVED))) + 3 * ease_in(between(t, TIPPED, 1))
        hauled = smooth(between(t, LOADED, PARKED))
        return Placing(
            lerp(self._pickup[0], self._tip[0], hauled) + self._facing * card * away,
            lerp(self._pickup[1], self._tip[1], hauled) - card * 0.04 * hump(t * 9 % 1),
            opacity=min(between(t, 0, 0.08), 1 - between(t, 0.92, 1)),
        )

    def _bed_at(self, t: float) -> Placing:
        tilt = hump(between(t, PARKED - 0.04, TIPPED + 0.12))
        return self._at(t)._replace(angle=self._facing * _FULL_TILT * tilt)

    def _picture(self, name: str) -> pygame.Surface:
        picture = LOOK.prop(name, self._layout)
        return _mirrored(picture) if self._facing < 0 else picture

    def props(self) -> list[Prop]:
        mirrored = self._facing < 0
        return [
            Prop(
                self._picture(name),
                0,
                DURATION,
                motion,
                (1 - hinge[0] if mirrored else hinge[0], hinge[1]),
            )
            for name, motion, hinge in (
                ("truck", self._at, _CHASSIS_HINGE),
                ("truck-bed", self._bed_at, _BED_HINGE),
            )
        ]

    def carry(self, start: CardPose, end: CardPose, t: float) -> CardPose:
        """The path of the dumped card."""
        bed, card = self._bed_at(t), self._layout.card
        arm = pygame.Vector2(self._facing * card * 0.8, -card * 0.85).rotate(-bed.angle)
        riding = CardPose(bed.x + arm.x, bed.y + arm.y, card * 0.85, bed.angle - self._facing * 8)
        if t < PARKED:
            return cards.arc(start, riding, between(t, ARRIVED, LOADED))
        return cards.slide(riding, end, between(t, PARKED + 0.04, TIPPED))


@cached
def _mirrored(image: pygame.Surface) -> pygame.Surface:
    return pygame.transform.flip(image, True, False)


LOOK = LandfillLook()
