"""Recycle sends two cards round the green arrows to each other's places."""

from typing import ClassVar, assert_never

import pygame

from supertrash.game.actions.recycle import Recycle, Shifted, Swapped
from supertrash.game.cards import Card
from supertrash.game.view import View
from supertrash.model.seats import Animal
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.howto.page import Page, PagePiece, card_page, face_at
from supertrash.scenes.table.cards import compost
from supertrash.scenes.table.cards.base import CardLook, Seen, Sentences
from supertrash.scenes.table.layout import Clicks, Gesture, TableSpot, Zone, slot
from supertrash.scenes.table.motion import cards
from supertrash.scenes.table.motion.animation import ACTION, AnimationBuilder
from supertrash.scenes.table.motion.cards import CardPose
from supertrash.scenes.table.motion.effects import prop_art
from supertrash.stage.draw import PAPER, Point, cached
from supertrash.stage.tween import between, hump, pop, smooth
from supertrash.stage.ui import Placing, Prop, scatter
from supertrash.words import cards as words
from supertrash.words.cards import SpotNumber


class RecycleLook(CardLook[Recycle, Swapped | Shifted]):
    card = Card.RECYCLE
    events = Swapped, Shifted
    props: ClassVar = {"arrows": 2.0}

    def clicks(self, move: Recycle, seat: int) -> Clicks:
        return {slot(move.rival, move.rival_slot): Gesture.TAKE, slot(seat, move.slot): Gesture.PUT}

    def attempt(self, view: View, spot: TableSpot) -> Recycle | None:
        if spot.zone is not Zone.SLOT:
            return None
        if spot.seat == view.to_move:
            return Recycle(spot.number, (spot.seat + 1) % len(view.tableaux), 1)
        return Recycle(1, spot.seat, spot.number)

    def animate(self, staging: AnimationBuilder, event: Swapped | Shifted) -> None:
        match event:
            case Swapped():
                _swap(staging, event)
            case Shifted():
                moved = slot(event.seat, event.slot)
                landed = staging.trade(moved, slot(event.seat, event.home), 0.5, cards.arc)
                compost.LOOK.placed(staging, moved, landed)
            case _:
                assert_never(event)

    def log_entry(self, event: Swapped | Shifted, seen: Seen) -> Sentences:
        match event:
            case Swapped():
                return _swap_entry(event, seen)
            case Shifted():
                number = seen.card_at(event.seat, event.home)
                line = words.SHIFTED.format(
                    card=seen.name_of(number),
                    home=SpotNumber(event.home),
                    slot=SpotNumber(event.slot),
                )
                return (line,)
        assert_never(event)

    def help_page(self) -> Page:
        return card_page(
            self.card,
            Animal.SEAGULL,
            face_at(Animal.RACCOON, Mood.DELIGHTED, 440, 320),
            face_at(Animal.SEAGULL, Mood.SURPRISED, 1112, 320),
            PagePiece("props/arrows", (776, 322), 190),
            PagePiece(6, (960, 322), 140, -4, origin=(592, 322)),
            PagePiece(Card.G6, (592, 322), 140, 4, origin=(960, 322)),
        )


def _swap(staging: AnimationBuilder, event: Swapped) -> None:
    layout, animation = staging.layout, staging.animation
    mine, theirs = slot(event.seat, event.slot), slot(event.rival, event.rival_slot)
    ring = layout.rect(mine).union(layout.rect(theirs))
    ring = ring.inflate(layout.card * 4 - ring.width, layout.card * 4 - ring.height)
    centre = ring.clamp(staging.viewport.bounds).center
    animation.sound("recycle")
    landed = staging.trade(mine, theirs, ACTION, _orbit(centre, layout.card * 1.3))

    def turn(t: float) -> Placing:
        return Placing(*centre, pop(t, 0.22), -180 * smooth(t))

    sparkles = [prop_art("sparkle", layout), prop_art("leaf", layout)]
    animation.decorate(
        [
            Prop(_sign(LOOK.prop("arrows", layout)), 0, ACTION, turn, behind=True),
            *scatter(sparkles, centre, 8, layout.card * 2, ACTION * 0.8, spin=200),
        ]
    )
    for seat in event.seat, event.rival:
        staging.react_to_progress(seat, landed - 0.3 * (seat == event.rival))


def _swap_entry(event: Swapped, seen: Seen) -> Sentences:
    given = seen.card_at(event.rival, event.rival_slot)
    received = seen.card_at(event.seat, event.slot)
    line = words.SWAPPED.format(
        name=seen.names[event.seat],
        given=seen.name_of(given),
        slot=SpotNumber(event.slot),
        received=seen.name_of(received),
        rival=seen.names[event.rival],
        rival_slot=SpotNumber(event.rival_slot),
    )
    return (line,)


@cached
def _sign(arrows: pygame.Surface) -> pygame.Surface:
    """The green arrows on a pale disc, which sets them off from the cards beneath."""
    sign = pygame.Surface(arrows.size, pygame.SRCALPHA)
    pygame.draw.aacircle(sign, PAPER, sign.get_rect().center, arrows.width / 2 - 1)
    sign.blit(arrows)
    return sign


def _orbit(centre: Point, radius: float) -> cards.Path:
    """Joins a circle on its own side and goes half way round. More would flash too fast."""

    def path(start: CardPose, end: CardPose, t: float) -> CardPose:
        side = pygame.Vector2(start.x - end.x, start.y - end.y).normalize()
        x, y = side.rotate(180 * smooth(t)) * radius + centre
        joined = cards.slide(start, CardPose(x, y, start.width * 0.9), between(t, 0, 0.28))
        return cards.slide(joined, end, between(t, 0.72, 1))._replace(height=hump(t))

    return path


LOOK = RecycleLook()
