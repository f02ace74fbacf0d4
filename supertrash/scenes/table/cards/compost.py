"""Compost sprouts where it lands, and a worm looks out."""

import math
from typing import ClassVar, Never, assert_never

from supertrash.game.cards import Card
from supertrash.game.moves import Place
from supertrash.game.view import View
from supertrash.model.seats import Animal
from supertrash.scenes.howto.page import Arrow, Page, PagePiece, card_page, spots
from supertrash.scenes.table.cards.base import CardLook, Seen, Sentences
from supertrash.scenes.table.layout import Clicks, Gesture, TableSpot, slot
from supertrash.scenes.table.motion.animation import ACTION, AnimationBuilder
from supertrash.scenes.table.motion.effects import prop_art
from supertrash.stage.tween import pop, wobble
from supertrash.stage.ui import FOOT, Placing, Prop, scatter


class CompostLook(CardLook[Place, Never]):
    card = Card.COMPOST
    events = ()
    props: ClassVar = {"sprout": 1.0, "worm-peek": 0.7}

    def clicks(self, move: Place, seat: int) -> Clicks:
        return {slot(seat, move.slot): Gesture.PUT}

    def attempt(self, view: View, spot: TableSpot) -> None:
        return None

    def animate(self, staging: AnimationBuilder, event: Never) -> None:
        assert_never(event)

    def placed(self, staging: AnimationBuilder, spot: TableSpot, landed: float) -> None:
        layout, animation = staging.layout, staging.animation
        card, rect = layout.card, layout.rect(spot)
        x, y = rect.centerx, max(rect.top + card * 0.15, card * 1.3)

        def sprout(t: float) -> Placing:
            return Placing(x - card * 0.12, y, 1.1 * pop(t, 0.25), 9 * wobble(t))

        def worm(t: float) -> Placing:
            sway = -14 * math.sin(math.tau * t)
            return Placing(x + card * 0.5, y + card * 0.1, pop(t, 0.25), sway)

        leaf = [prop_art("leaf", layout)]
        animation.sound("compost", landed)
        animation.decorate(
            [
                Prop(self.prop("sprout", layout), landed, 1.2, sprout, FOOT),
                Prop(self.prop("worm-peek", layout), landed + 0.25, 1.1, worm, FOOT),
                *scatter(leaf, (x, y), 8, card * 1.3, landed, duration=1, fall=card / 2, spin=300),
            ]
        )
        animation.last_until(ACTION)

    def log_entry(self, event: Never, seen: Seen) -> Sentences:
        assert_never(event)

    def help_page(self) -> Page:
        return card_page(
            self.card,
            Animal.WORM,
            *spots("R1 ? Y3 ? B5", 560, 356, 126),
            PagePiece(Card.COMPOST, (976, 356), 132, origin=(225, 320)),
            Arrow((350, 236), (690, 252), -56),
            Arrow((350, 206), (960, 250), -76),
        )


LOOK = CompostLook()
