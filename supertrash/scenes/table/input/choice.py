"""One person's decision: the targets that make each legal move, and when help shows the best."""

from collections.abc import Callable, Collection, Sequence

from pygame import Rect

from supertrash.game import moves
from supertrash.game.cards import Mode
from supertrash.game.moves import Move
from supertrash.game.refusal import why_not
from supertrash.game.view import View
from supertrash.model.seats import Help
from supertrash.play.judgement import Judgement
from supertrash.scenes.table.cards import LOOK_OF
from supertrash.scenes.table.layout import BIN, DRAW, SHOUT, Clicks, Gesture, TableSpot, Zone, slot
from supertrash.scenes.table.numbers import ALL_SHOWN, ShownNumbers
from supertrash.stage.tween import Timeline, Tween
from supertrash.words import Text, help, journey, table

Judge = Callable[[Collection[Move]], Judgement | None]
"""Ranks some moves. It returns None where the player must get no advice, as in a puzzle."""
_BASIC: dict[Move, Clicks] = {
    moves.Draw(): {DRAW: Gesture.TAKE},
    moves.Take(): {BIN: Gesture.TAKE},
    moves.Discard(): {BIN: Gesture.DUMP},
    moves.Call(): {SHOUT: Gesture.USE},
}


def clicks(move: Move, view: View) -> Clicks:
    """What the seat to move clicks to make `move`, which is legal."""
    if move in _BASIC:
        return _BASIC[move]
    assert view.hand is not None
    if view.hand.number:
        return {slot(view.to_move, view.hand.number): Gesture.PUT}
    return LOOK_OF[view.hand].clicks(move, view.to_move)


class Choice:
    """One person's decision in one position, which may take two clicks."""

    def __init__(
        self,
        view: View,
        open_moves: Sequence[Move],
        judge: Judge,
        numbers: ShownNumbers = ALL_SHOWN,
    ) -> None:
        """While a question is open there is no move to make, and every own spot is a target."""
        self.view, self._open, self._judge, self.numbers = view, open_moves, judge, numbers
        self.shows_answer = False
        """Whether the open question's answer has been given away."""
        self.picked: TableSpot | None = None
        """The first of two clicks."""
        self.judgement = None if numbers.question else judge(open_moves)
        """The advice behind the prompt, the glow, the hand and the hint."""
        self._look = LOOK_OF.get(view.hand) if view.hand else None
        self._by_clicks = {frozenset(clicks(move, view)): move for move in open_moves}
        uses = [move for move in open_moves if move not in _BASIC]
        if uses and self._look and self._look.also_clicked:
            self._by_clicks[frozenset([self._look.also_clicked])] = uses[0]
        self.targets = {spot for spots in self._by_clicks for spot in spots}
        if numbers.question:
            self.targets = set(self.own_spots)

    @property
    def own_spots(self) -> list[TableSpot]:
        mover = self.view.to_move
        return [slot(mover, 1 + index) for index in range(len(self.view.tableaux[mover]))]

    @property
    def home(self) -> TableSpot | None:
        """The spot that has the held card's number, whether or not the card can go there."""
        view = self.view
        return slot(view.to_move, view.hand.number) if view.hand and view.hand.number else None

    @property
    def plain_placing(self) -> Move | None:
        """Placing the held number, if it fits. In advanced that takes thought, so it is None."""
        place = moves.Place(self.home.number) if self.home else None
        is_plain = place in self.view.legal_moves and self.view.mode is not Mode.ADVANCED
        return place if is_plain else None

    def is_misplaced(self, spot: TableSpot) -> bool:
        """Whether `spot` is the mover's, and another number lies in it."""
        card = self.view.face_at(spot.seat, spot.number) if spot in self.own_spots else None
        return card is not None and card.number not in (0, spot.number)

    def move_at(self, spot: TableSpot) -> Move | None:
        """The move that a click on `spot` would make now."""
        alone = self._by_clicks.get(frozenset([spot]))
        if alone is not None or self.picked is None:
            return alone
        return self._by_clicks.get(frozenset([spot, self.picked]))

    def pick(self, spot: TableSpot) -> None:
        """Makes `spot` the first of two clicks, or takes that back."""
        self.picked = None if spot == self.picked else spot
        self.think_again()

    @property
    def second_clicks(self) -> list[TableSpot]:
        """The spots that would finish a move that `picked` has begun."""
        pairs = (spots for spots in self._by_clicks if self.picked in spots)
        return [spot for spots in pairs for spot in spots if spot != self.picked]

    def think_again(self) -> None:
        with_it = [move for spots, move in self._by_clicks.items() if self.picked in spots]
        self.judgement = self._judge(with_it or self._open)

    @property
    def glowing(self) -> Clicks:
        """The next click of each of the best moves, the very best first."""
        glowing: Clicks = {self.home: Gesture.PUT} if self.home and self.shows_answer else {}
        for move in self.judgement.best if self.judgement else ():
            left = (click for click in clicks(move, self.view).items() if click[0] != self.picked)
            glowing.setdefault(*next(left))
        return glowing

    @property
    def pointed(self) -> TableSpot | None:
        """Where the hand points, and where the focus starts."""
        return next(iter(self.glowing), None)

    def slot_numbered(self, number: int, focused: object) -> TableSpot:
        """The slot that a number key presses: the focused seat's, or else the first usable one."""
        mover, seats = self.view.to_move, len(self.view.tableaux)
        first = (
            [focused.seat] if isinstance(focused, TableSpot) and focused.zone is Zone.SLOT else []
        )
        spots = (slot(seat % seats, number) for seat in (*first, *range(mover, mover + seats)))
        usable = (
            spot for spot in spots if (self.move_at(spot) if self.picked else spot in self.targets)
        )
        return next(usable, slot(mover, number))

    def refusal(self, spot: TableSpot) -> Text:
        """Why a click on `spot`, which is not a target, does nothing."""
        view = self.view
        meant = self._look.attempt(view, spot) if self._look else None
        if meant is None:
            if spot.zone is Zone.SLOT and spot.seat != view.to_move and not view.complete:
                return table.NOT_YOUR_CARDS
            if spot.zone is Zone.FAN:
                return journey.BURIED
            if self._is_lured_by(spot):
                return table.MISPLACED
            meant = self._plain_attempt(spot)
        if meant not in view.legal_moves:
            return why_not(view, meant)
        return journey.FINISH_IN_ONE_TURN if view.is_puzzle else help.FOLLOW_THE_HAND

    def _is_lured_by(self, spot: TableSpot) -> bool:
        """Whether the held number was matched to a misplaced card, and not to a spot's number."""
        if not (self.home and self.is_misplaced(spot)) or self.numbers.hides_spots:
            return False
        card = self.view.face_at(spot.seat, spot.number)
        return card is not None and card.number == self.home.number

    def _plain_attempt(self, spot: TableSpot) -> Move:
        if spot == BIN:
            return moves.Discard() if self.view.hand else moves.Take()
        return moves.Place(spot.number) if spot.zone is Zone.SLOT else moves.Draw()


STALL = 10.0
"""Seconds of doing nothing after which a person who has help is shown what to do."""
_GLOW_DELAYS = {Help.AT_ONCE: 0.0, Help.AFTER_A_WHILE: 4.0}
"""Seconds before the glow shows, for each kind of help that has one."""
_GLOW_FADE = 0.3
_POINTING = 3.0
"""Seconds that the hand taps for. It is a timer, so that the loop can doze meanwhile."""


class Guide:
    """Times the glow and the hand for one decision."""

    def __init__(self, timeline: Timeline, help: Help, *, leads: bool = False) -> None:
        """With `leads`, the hand points at every step, as in a lesson."""
        self._timeline, self._help, self.leads = timeline, help, leads
        self.glow: Tween | None = None
        self.hand: Tween | None = None
        self.was_needed = False
        """Whether the player missed, stalled or asked for a hint."""
        self.was_ringed = False
        """Whether the focus ring has shown, which starts on a good move."""
        self.was_keyed = False
        """Whether a number key has been pressed."""
        self.beckoned: Rect | None = None
        """A button that the hand points at."""
        self._idle = timeline.timer(STALL)

    @property
    def will_glow(self) -> bool:
        """Whether it glows, now or after a delay. A screen reader is told without the delay."""
        return self.leads or self._help in _GLOW_DELAYS

    @property
    def waited(self) -> float:
        """Seconds since `begin`."""
        return self._idle.elapsed

    def has_shown_home(self, choice: Choice, *, by_focus: bool) -> bool:
        """Whether the glow, or the focus resting there, has pointed out the held number's spot.

        `by_focus` is for a player who is following the focus, even if its ring has not shown.
        """
        is_lit = self.glow is not None and choice.home in choice.glowing
        return is_lit or ((by_focus or self.was_ringed) and choice.home == choice.pointed)

    def begin(self) -> None:
        """Starts the idle timer. Call it once the board has caught up."""
        self._idle = self._timeline.timer(STALL)

    def update(self) -> bool:
        """Returns whether the player has just been found to be stuck."""
        if self.leads:
            self._show()
        elif self._help in _GLOW_DELAYS:
            if self._idle.elapsed >= _GLOW_DELAYS[self._help]:
                self._light()
            if self._idle.done and not self.hand:
                self.was_needed = True
                self._show()
                return True
        return False

    def hint(self) -> None:
        """Shows the glow and the hand, now and for the second of two clicks."""
        self.hand, self.leads, self.was_needed = None, True, True
        self._show()

    def missed(self) -> None:
        """After a wrong click, a person who has help sees the glow at once."""
        self.was_needed = True
        if self._help in _GLOW_DELAYS:
            self._light()

    def beckon(self, button: Rect) -> None:
        self.beckoned, self.hand = button, self.hand or self._timeline.timer(_POINTING)

    def start_again(self) -> None:
        """Takes the hand away, since the player has done something short of a move."""
        self.hand = self.beckoned = None
        self.begin()

    def _light(self) -> None:
        self.glow = self.glow or self._timeline.tween(_GLOW_FADE)

    def _show(self) -> None:
        self._light()
        self.hand = self.hand or self._timeline.timer(_POINTING)
