"""How a resting card answers the pointer: it lifts, wiggles, bounces, or follows a drag."""

from supertrash.scenes.table.board import Board
from supertrash.scenes.table.layout import HAND, TableSpot
from supertrash.scenes.table.motion.animation import FLIGHT
from supertrash.scenes.table.motion.cards import CardPose, PosedCard, card_spot, slide
from supertrash.stage.draw import Point
from supertrash.stage.tween import AT_REST, hump, lerp, wobble

LIFT = 0.07
"""How far a card rises under the pointer, in its own widths."""
_NUDGE_SECONDS = 0.5


class Nudges:
    """The wiggle, bounce and drag of the cards during one decision."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.dragged_to: Point | None = None
        self._nudged: TableSpot | None = None
        self._towards: Point | None = None
        self._dropped: CardPose | None = None
        self._nudge = self._return = AT_REST

    def wiggle(self, spot: TableSpot) -> None:
        self._nudged, self._towards = card_spot(self._board.view, spot), None
        self._nudge = self._board.timeline.cue().tween(_NUDGE_SECONDS)

    def bounce(self, towards: Point, spot: TableSpot = HAND) -> None:
        """Sends the card at `spot` part of the way `towards` somewhere, and back."""
        self.wiggle(spot)
        self._towards = towards

    def let_go(self) -> None:
        """Ends a drag. If the card is still held, it flies back to the hand."""
        if dropped := self.held_pose:
            self._dropped, self._return = dropped, self._board.timeline.tween(FLIGHT)
        self.dragged_to = None

    @property
    def state(self) -> object:
        """A value that changes whenever a card needs redrawing."""
        return self.dragged_to, self._nudge.value, self._return.value

    @property
    def held_pose(self) -> CardPose | None:
        """Where a drag has left the held card."""
        if self.dragged_to is None:
            return None
        return CardPose(*self.dragged_to, self._board.layout.card * 1.15, height=0.6)

    def applied(self, spot: TableSpot, card: PosedCard, lift: float) -> PosedCard:
        """`card` as it looks just now, raised by `lift`."""
        pose = card.pose
        if spot == HAND and (dragged := self.held_pose):
            return card.animated(dragged)
        if spot == HAND and self._dropped and not self._return.done:
            return card.animated(slide(self._dropped, pose, self._return.value))
        if spot == self._nudged and not self._nudge.done:
            t = self._nudge.value
            if self._towards is None:
                return card.animated(pose._replace(angle=pose.angle + 9 * wobble(t, 1.5)))
            out = 0.55 * hump(t)
            x, y = lerp(pose.x, self._towards[0], out), lerp(pose.y, self._towards[1], out)
            return card.animated(pose._replace(x=x, y=y, height=hump(t)))
        return card._replace(pose=pose.moved(0, -pose.width * LIFT * lift)) if lift > 0 else card
