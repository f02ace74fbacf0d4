"""Incinerator goes up in flames, which run along the cloth of the seat that will be skipped."""

import math
from typing import ClassVar, assert_never

from supertrash.game.actions.incinerator import BurnedOut, Incinerate, SetAside
from supertrash.game.cards import Card
from supertrash.game.view import View
from supertrash.model.seats import Animal
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.howto.page import Arrow, Page, PagePiece, card_page, draw_pile, face_at
from supertrash.scenes.table.cards.base import CardLook, Seen, Sentences
from supertrash.scenes.table.layout import DRAW, HAND, Clicks, Gesture, TableLayout, TableSpot, Zone
from supertrash.scenes.table.motion.animation import AnimationBuilder, Feeling
from supertrash.scenes.table.motion.cards import in_discard
from supertrash.stage.tween import lerp, pop
from supertrash.stage.ui import FOOT, Placing, Prop, scatter
from supertrash.words import cards as words


class IncineratorLook(CardLook[Incinerate, SetAside | BurnedOut]):
    card = Card.INCINERATOR
    events = SetAside, BurnedOut
    also_clicked = DRAW
    props: ClassVar = {"flame": 0.75, "ember": 0.2}

    def clicks(self, move: Incinerate, seat: int) -> Clicks:
        return {HAND: Gesture.USE}

    def attempt(self, view: View, spot: TableSpot) -> None:
        return None

    def animate(self, staging: AnimationBuilder, event: SetAside | BurnedOut) -> None:
        match event:
            case SetAside():
                _set_aside(staging)
            case BurnedOut():
                count = staging.before.aside
                for left in range(count, 0, -1):
                    source, to = TableSpot(Zone.ASIDE, left), in_discard(staging.after, left)
                    landed = staging.animation.send(source, to, (count - left) / 10)
                    staging.animation.sound("land", landed)
            case _:
                assert_never(event)

    def log_entry(self, event: SetAside | BurnedOut, seen: Seen) -> Sentences:
        match event:
            case SetAside():
                return (words.SET_ASIDE.format(name=seen.names[event.seat]),)
            case BurnedOut():
                return ()
        assert_never(event)

    def help_page(self) -> Page:
        return card_page(
            self.card,
            Animal.RAT,
            *draw_pile(470, 322, 124),
            PagePiece(Card.Y7, (742, 322), 140, -4, origin=(470, 322)),
            face_at(Animal.SEAGULL, Mood.SURPRISED, 1030, 290, 170),
            PagePiece("props/smoke", (970, 400), 150),
            PagePiece("props/smoke", (1086, 406), 140),
            PagePiece("icons/no", (1124, 212), 76),
            Arrow((548, 300), (656, 300), -20),
        )


def _set_aside(staging: AnimationBuilder) -> None:
    layout, animation, victim = staging.layout, staging.animation, staging.after.burning
    held, card = layout.held, layout.card
    animation.sound("incinerator")
    animation.send(HAND, TableSpot(Zone.ASIDE, staging.after.aside), 0.55)
    for side in -1, 1, 0:
        x = held.centerx + held.width * 0.36 * side
        animation.decorate([_flame(layout, x, held.bottom, 0, 1.5 - 0.4 * abs(side))])
    ember = [LOOK.prop("ember", layout)]
    animation.decorate(scatter(ember, held.center, 10, card * 1.3, 0.1, fall=-card / 2))
    if victim is not None:
        cloth = layout.cloths[victim]
        for index in range(6):
            x = lerp(cloth.left, cloth.right, (index + 0.5) / 6)
            animation.decorate([_flame(layout, x, cloth.bottom, 0.45 + index * 0.06, 1.1)])
        staging.react(victim, Feeling.SETBACK, 0.5, aloud=True)


def _flame(layout: TableLayout, x: float, y: float, begin: float, size: float) -> Prop:
    def lick(t: float) -> Placing:
        sway = math.sin(math.tau * 2 * t + x)
        return Placing(x + sway * layout.card * 0.05, y, size * pop(t, 0.3) * (1 + 0.1 * sway))

    return Prop(LOOK.prop("flame", layout), begin, 0.75, lick, FOOT)


LOOK = IncineratorLook()
