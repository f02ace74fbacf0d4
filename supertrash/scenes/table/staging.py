"""One step being turned into an animation, and the pieces that several events have in common."""

from dataclasses import dataclass

from supertrash.game.actions import LONGEST_REACH
from supertrash.game.tableau import progress
from supertrash.game.view import View
from supertrash.model.seating import Seating
from supertrash.scenes.table import paths
from supertrash.scenes.table.animation import SMALL_CHEER, Animation, Feeling, Reaction
from supertrash.scenes.table.layout import TableLayout
from supertrash.scenes.table.memory import RecentPlay
from supertrash.scenes.table.places import TableSpot, Zone
from supertrash.scenes.table.resting import in_discard, is_fanned
from supertrash.stage.theme import Viewport

ACTION = 1.2
"""Seconds that an action card's moment lasts."""
_VOICES = {Feeling.GLAD: "hello", Feeling.CHEER: "cheer", Feeling.SETBACK: "oh"}


@dataclass(frozen=True)
class AnimationBuilder:
    """An animation that is being built, with all that is known about its step."""

    before: View
    after: View
    memory: RecentPlay
    """As it was before the step."""
    seating: Seating
    layout: TableLayout
    viewport: Viewport
    animation: Animation

    def react(
        self,
        seat: int,
        feeling: Feeling,
        begin: float = 0,
        *,
        size: int = SMALL_CHEER,
        aloud: bool = False,
    ) -> None:
        self.animation.reactions[seat] = Reaction(feeling, begin, size)
        if aloud:
            animal = self.seating.member_up(self.before, seat).animal
            self.animation.sounds.append((begin, f"{animal}-{_VOICES[feeling]}"))

    def react_to_progress(self, seat: int, begin: float) -> None:
        gained = to_go(self.before, seat) - to_go(self.after, seat)
        if gained:
            self.react(seat, Feeling.GLAD if gained > 0 else Feeling.SETBACK, begin, aloud=True)

    def trade(self, one: TableSpot, other: TableSpot, duration: float, path: paths.Path) -> float:
        """Sends two cards to each other's places, and returns the time that they land."""
        self.animation.send(other, one, 0, duration, path)
        landed = self.animation.send(one, other, 0, duration, path)
        self.animation.sound("land", landed)
        return landed

    def move_fan(self, begin: float) -> float:
        """Spreads or gathers the discard pile, and returns the time that it is done."""
        animation, done = self.animation, begin
        opening = is_fanned(self.after)
        pile, fan = (
            (animation.before, animation.after) if opening else (animation.after, animation.before)
        )
        beneath = in_discard(self.after if opening else self.before, LONGEST_REACH + 1)
        if beneath in pile:  # Out of reach, it sinks into the Dumpster until the fan closes.
            fan[beneath] = pile[beneath].animated(pile[beneath].pose._replace(width=0))
        shared = [
            spot
            for spot in animation.before
            if spot.zone is Zone.DISCARD and spot in animation.after
        ]
        for index, spot in enumerate(sorted(shared)):
            done = animation.send(spot, spot, begin + 0.04 * index)
        return done

    def shift_pile(self) -> None:
        """In a puzzle, the cards on show move along when one joins or leaves the pile."""
        animation = self.animation
        for spot, card in animation.still().items():
            after = animation.after.get(spot, card)
            if spot.zone is Zone.DISCARD and after.pose != card.pose:
                animation.send(spot, spot, path=paths.slide)


def to_go(view: View, seat: int) -> int:
    """How many of a seat's slots do not count yet."""
    return len(view.tableaux[seat]) - progress(view.tableaux[seat], view.mode)
