"""The controls over the cards, and what pressing or dragging each of them does."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Protocol

from supertrash.game.cards import Card
from supertrash.game.moves import Discard, Draw, Move, Take
from supertrash.game.view import View
from supertrash.model.seats import Help
from supertrash.scenes.naming import seat_names
from supertrash.scenes.table.board import Board
from supertrash.scenes.table.cards import LOOK_OF
from supertrash.scenes.table.input import hotspots
from supertrash.scenes.table.input.choice import Choice, Guide
from supertrash.scenes.table.layout import ASIDE, BIN, DRAW, HAND, SHOUT, TableSpot, Zone
from supertrash.scenes.table.motion.cards import is_fanned
from supertrash.scenes.table.motion.nudges import Nudges
from supertrash.scenes.table.numbers import ShownNumbers
from supertrash.scenes.table.view.plates import plate_of
from supertrash.scenes.table.voice import screen_reader
from supertrash.scenes.table.voice.instructions import instruction
from supertrash.stage.draw import Pixel
from supertrash.stage.ui import Control, Hotspot
from supertrash.words import Text, access, names, setup
from supertrash.words import table as words


class Listener(Protocol):
    """What the input reports to the scene."""

    @property
    def is_guarded(self) -> bool: ...
    def make(self, move: Move) -> None: ...
    def picked(self) -> None: ...
    def tried(self, choice: Choice, spot: TableSpot) -> None: ...
    def ask_again(self) -> None: ...
    def refuse(self, reason: Text) -> None: ...
    def remark(self, line: Text) -> None: ...
    def hold_back(self) -> None: ...
    def show_tip(self, id: TableSpot) -> None: ...
    def control_at(self, point: Pixel) -> Control | None: ...


class MoveInput:
    """Turns presses into moves for one decision. `choice` is None if no person is to move."""

    def __init__(self, board: Board, choice: Choice | None, listener: Listener) -> None:
        self._board, self.choice, self._listener = board, choice, listener
        self.nudges = Nudges(board)
        self._bounced = False

    @property
    def live_choice(self) -> Choice | None:
        """`choice`, once the board shows that its seat is to move."""
        board, choice = self._board, self.choice
        is_shown = choice and board.view.to_move == choice.view.to_move
        return choice if is_shown and not board.is_turn_to_pass else None

    def controls(self, guide: Guide) -> Iterator[Control]:
        board, choice = self._board, self.live_choice
        view, numbers = (choice.view, choice.numbers) if choice else (board.view, board.numbers)
        start, owners = self._first_focus(view, choice), seat_names(board.seating)
        on_table = ShownNumbers(spots=numbers.spots)  # These labels stay cached from card to card.
        for spot, card in hotspots.spots_on(view):
            is_slot = spot.zone is Zone.SLOT
            if spot.seat not in board.layout.seats or (board.view.complete and not is_slot):
                continue  # It is off the table, or under the shout's button.
            control = self._control(
                spot, card, screen_reader.spot_label(spot, card, view, owners), choice
            )
            shown = numbers if spot == HAND else on_table
            control.label = hotspots.worded(control.label, shown)
            control.says = hotspots.worded(control.says, shown)
            control.default = spot == start
            control.detail = hotspots.detail(spot, choice, guide) or control.detail
            cards = screen_reader.cards_of(owners[spot.seat], board.seating.seats[spot.seat].is_bot)
            control.group = cards if is_slot else access.PILES
            yield control
        yield from self._clovers(view, owners)
        if choice:
            yield from self._buttons(choice.view)

    def _first_focus(self, view: View, choice: Choice | None) -> TableSpot:
        pile = BIN if view.is_puzzle else DRAW
        if choice is None:
            return pile
        if SHOUT in choice.targets:
            return SHOUT if self._board.view.complete else pile
        if choice.numbers.question:
            return choice.pointed or choice.own_spots[0]
        return choice.pointed or (HAND if view.hand else pile)

    def _control(
        self, spot: TableSpot, card: Card | None, label: Text, choice: Choice | None
    ) -> Control:
        """The control for one spot. It is focusable if it is a target or an action card."""
        layout, explanation = self._board.layout, hotspots.card_explanation(card)
        is_open = is_fanned(choice.view if choice else self._board.view)
        rect, click = (
            hotspots.reach(layout, spot, is_open=is_open),
            partial(self._click, spot, card),
        )
        if choice and choice.numbers.question and spot in choice.targets:
            explanation = ""  # It is a spot to answer with, whatever lies there.
        control: Control
        if spot == HAND and choice:
            if choice.numbers.question:
                rect = rect.union(layout.asking)
            drag, drop, let_go = self._drag, self._drop, self.nudges.let_go
            control = hotspots.HeldCard(
                rect, label, click, drag, drop, let_go, layout.card, id=spot, tooltip=""
            )
            explanation = explanation and instruction(choice)
        else:
            control = hotspots.CardControl(rect, label, click, id=spot, detail=explanation)
        control.focusable = bool(explanation or (choice and spot in choice.targets))
        control.says = explanation or hotspots.spoken_name(spot, card)
        if spot.zone is Zone.SLOT and not explanation:
            control.tooltip = ""  # It would repeat this spot's number, and cover another's.
        # Naming every card under a resting pointer would talk over the game.
        control.quiet_on_hover = not explanation
        return control

    def _clovers(self, view: View, owners: Sequence[Text]) -> Iterator[Control]:
        """The lucky draws, on each name tag and over the draw pile, explain themselves."""
        board, explain = self._board, partial(self._listener.remark, setup.LUCKY_LINE)
        tags = [(seat, plate_of(board, seat).name) for seat in board.layout.seats]
        places = [(seat, tag.inflate(0, tag.height / 2)) for seat, tag in tags]
        if not (is_fanned(view) or view.complete):
            places.append((view.to_move, board.layout.lucky))
        for index, (seat, rect) in enumerate(places):
            if count := view.rules.lucky_draws(seat):
                label = setup.LUCKY_FOR.format(name=owners[seat], count=count)
                yield Hotspot(
                    rect, label if index < len(tags) else setup.LUCKY, explain,
                    id=("clovers", index), says=setup.LUCKY_LINE, focusable=False,
                )  # fmt: skip

    def _buttons(self, view: View) -> Iterator[Control]:
        """The shout button, and the button that discards an action card unused."""
        board, layout = self._board, self._board.layout
        if board.view.complete:
            call = partial(self._click, SHOUT, None)
            yield Hotspot(
                layout.shout,
                names.SHOUT,
                call,
                id=SHOUT,
                default=True,
                quiet_on_hover=True,
                tooltip="",
            )
        may_decline = Discard() in view.legal_moves and not view.is_puzzle
        if view.hand in LOOK_OF and may_decline and not board.busy:
            decline = partial(self._click, BIN, None)
            yield hotspots.DeclineButton(
                layout.decline, words.DECLINE, "icons/no", decline, id="decline"
            )

    def hurry(self) -> None:
        """A press finishes whatever is playing, once a person is to choose."""
        if self.choice and not self._listener.is_guarded:
            self._board.finish()

    def _click(self, spot: TableSpot, card: Card | None) -> None:
        board, listener = self._board, self._listener
        if listener.is_guarded:
            self.nudges.wiggle(spot)
            listener.hold_back()
            return
        self.hurry()
        choice, explanation = self.live_choice, hotspots.card_explanation(card)
        if choice and choice.home and spot in choice.own_spots:
            listener.tried(choice, spot)
        if choice and choice.numbers.question:
            if spot not in choice.targets:
                self.nudges.wiggle(spot)
                listener.ask_again()
        elif choice and spot in choice.targets:
            self._use_target(choice, spot)
        elif choice and spot == HAND:
            self.nudges.wiggle(spot)
            listener.remark(instruction(choice))
        elif explanation and not (choice and _is_attempt(spot, choice)):
            listener.remark(explanation)
        elif choice:
            self.nudges.wiggle(spot)
            listener.refuse(choice.refusal(spot))
            if explanation:
                listener.show_tip(spot)
        elif board.mover.is_bot:
            self.nudges.wiggle(spot)
            listener.refuse(words.WAIT)
        else:
            listener.ask_again()

    def _use_target(self, choice: Choice, spot: TableSpot) -> None:
        move = choice.move_at(spot)
        if move is None:
            choice.pick(spot)
            self._listener.picked()
        elif move == Discard() and choice.home and choice.plain_placing and not self._bounced:
            self._bounced = True
            self.nudges.bounce(self._board.layout.rect(choice.home).center)
            self._listener.refuse(words.IT_FITS)
        elif self._is_wasted_draw(choice, move):
            self._bounced = True
            self.nudges.bounce(self._board.layout.discard.center, DRAW)
            self._listener.refuse(words.TAKE)
        else:
            self._listener.make(move)

    def _is_wasted_draw(self, choice: Choice, move: Move) -> bool:
        """Whether this is the first try, by a player with help, to draw when they should take."""
        best = choice.judgement.best if choice.judgement else ()
        has_help = self._board.mover.help is not Help.NEVER
        return has_help and not self._bounced and move == Draw() and best == (Take(),)

    def _drag(self, point: Pixel) -> None:
        if self.live_choice and not self._listener.is_guarded:
            self._board.finish()
            self.nudges.dragged_to = point

    def _drop(self, point: Pixel) -> None:
        under = self._listener.control_at(point)
        is_on_table = under and (isinstance(under.id, TableSpot) or under.id == "decline")
        if under and is_on_table and self.nudges.dragged_to:
            under.activate()
        self.nudges.let_go()


def _is_attempt(spot: TableSpot, choice: Choice) -> bool:
    """Whether a click on `spot` looks like a try at a move, rather than curiosity."""
    return spot != ASIDE and (spot.zone is not Zone.SLOT or choice.view.hand is not None)
