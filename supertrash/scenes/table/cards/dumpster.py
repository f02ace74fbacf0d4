"""Dumpster trades a card from the fan, and flings rubbish about."""

from supertrash.game.actions.dumpster import Dived, Dumpster
from supertrash.game.cards import Card
from supertrash.game.view import View
from supertrash.model.seats import Animal
from supertrash.scenes.howto.page import Arrow, Page, PagePiece, card_page
from supertrash.scenes.table.cards.base import CardLook, Seen, Sentences
from supertrash.scenes.table.layout import Clicks, Gesture, TableSpot, Zone, fanned, slot
from supertrash.scenes.table.motion import cards, effects
from supertrash.scenes.table.motion.animation import ACTION, AnimationBuilder
from supertrash.scenes.table.motion.cards import in_discard
from supertrash.scenes.table.motion.effects import RUBBISH, prop_art
from supertrash.stage.ui import scatter
from supertrash.words import cards as words
from supertrash.words.cards import SpotNumber


class DumpsterLook(CardLook[Dumpster, Dived]):
    card = Card.DUMPSTER
    events = (Dived,)

    def clicks(self, move: Dumpster, seat: int) -> Clicks:
        return {fanned(move.depth): Gesture.TAKE, slot(seat, move.slot): Gesture.PUT}

    def attempt(self, view: View, spot: TableSpot) -> Dumpster | None:
        if spot.zone is Zone.FAN:
            return Dumpster(spot.number, 1)
        if spot.zone is not Zone.SLOT or spot.seat != view.to_move:
            return None
        depths = (move.depth for move in view.legal_moves if isinstance(move, Dumpster))
        return Dumpster(next(depths, 1), spot.number)

    def animate(self, staging: AnimationBuilder, event: Dived) -> None:
        layout, animation, mine = staging.layout, staging.animation, slot(event.seat, event.slot)
        animation.sound("rummage")
        landed = staging.trade(mine, in_discard(staging.before, event.depth), 0.7, cards.arc)
        rubbish, card = [prop_art(name, layout) for name in RUBBISH[:6]], layout.card
        animation.decorate(
            scatter(rubbish, layout.discard.midtop, 6, card * 1.2, 0, fall=card, spin=400)
        )
        animation.decorate(effects.chain(layout, [layout.rect(mine)], landed))
        animation.last_until(ACTION)
        staging.react_to_progress(event.seat, landed)

    def log_entry(self, event: Dived, seen: Seen) -> Sentences:
        line = words.DIVED.format(
            name=seen.names[event.seat],
            given=seen.name_of(event.given),
            slot=SpotNumber(event.slot),
            found=seen.name_of(event.found),
        )
        return (line,)

    def help_page(self) -> Page:
        return card_page(
            self.card,
            Animal.RACCOON,
            PagePiece(Card.R9, (470, 296), 92, 22),
            PagePiece(Card.TRASH, (535, 272), 92, 11),
            PagePiece(Card.B5, (735, 296), 92, -22),
            PagePiece(Card.G8, (670, 272), 92, -11),
            PagePiece(Card.Y2, (602, 246), 100),
            PagePiece("props/dumpster", (602, 402), 270),
            PagePiece(Card.Y2, (1060, 322), 150, -3, origin=(602, 246)),
            Arrow((800, 232), (966, 232), -34),
            Arrow((966, 400), (770, 410), 34),
        )


LOOK = DumpsterLook()
