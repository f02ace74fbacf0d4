"""A table at which a person chooses moves, by mouse or keyboard."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame

from supertrash.game.cards import Card, Mode
from supertrash.game.moves import Discard, Move, Place
from supertrash.model.seats import Seat
from supertrash.play.host import Host
from supertrash.scenes.services import Services
from supertrash.scenes.table import hotspots
from supertrash.scenes.table.cues import NUDGE, Cues
from supertrash.scenes.table.places import ASIDE, BIN, DRAW, HAND, SHOUT, Spot, Zone, slot
from supertrash.scenes.table.prompts import instruction
from supertrash.scenes.table.resting import sprite_spot
from supertrash.scenes.table.screen import SPEEDS, TableScreen
from supertrash.scenes.table.sprites import CardSprite
from supertrash.scenes.table.targets import Choice
from supertrash.stage.actions import Action
from supertrash.stage.controls import Button, Control, Hotspot
from supertrash.stage.geometry import Pixel
from supertrash.stage.theme import Viewport
from supertrash.words import Text
from supertrash.words import table as words

TURN_GUARD = 0.6
"""Seconds after the turn passes in which a click is taken to be left over from the last turn."""
_REMARK_TIME = 4.0


class ChoosingTable(TableScreen):
    def __init__(self, services: Services, host: Host) -> None:
        super().__init__(services, host.view)
        self.host = host
        self._lifts: dict[Spot, float] = {}
        self.start_decision()

    @property
    def seats(self) -> Sequence[Seat]:
        return self.host.seating.seats

    @property
    def speed(self) -> float:
        settings = self.services.settings
        return SPEEDS[settings.bot_speed if self.host.mover.is_bot else settings.people_speed]

    def start_decision(self) -> None:
        """Forgets everything about the last position."""
        host = self.host
        self.choice = Choice(host.view, host.open_moves) if host.awaits_person else None
        self.cues = Cues(self.board)
        self.waited = 0.0
        """Seconds since the board caught up with this position."""
        self.remark: Text = ""
        """Shown in place of the prompt for a while."""
        self._remark_timer = self.timeline.still()
        self._bounced = False
        self.focus_on(None)

    @property
    def live_choice(self) -> Choice | None:
        """The decision, if the seat shown to move is the one that has it to make."""
        is_shown = self.board.view.to_move == self.host.view.to_move and self.board.turn_age > 0
        return self.choice if is_shown else None

    def make(self, move: Move) -> None:
        speed, held_at = self.speed, self.cues.held_pose()
        steps = self.host.play(move)
        # Nobody would want to miss the finale.
        self.board.play(steps, 1 if self.host.view.winner is not None else speed, held_at)
        self.start_decision()
        self.refresh()

    def say_remark(self, line: Text, seconds: float = _REMARK_TIME) -> None:
        self.remark, self._remark_timer = line, self.timeline.timer(seconds)
        self.audio.say(line)
        self.refresh()

    def advance(self, dt: float) -> None:
        if self.remark and self._remark_timer.done:
            self.remark = ""
            self.refresh()

    def lay_out(self, viewport: Viewport) -> None:
        self.cues.dragged_to = None
        super().lay_out(viewport)

    def lose_attention(self) -> None:
        self.cues.dragged_to = None
        super().lose_attention()

    # Controls

    def card_controls(self) -> Iterator[Control]:
        choice = self.live_choice
        view = choice.view if choice else self.board.view
        targets = choice.targets if choice else set()
        start = self.suggested_target(choice) if choice else DRAW
        if start == SHOUT and not self.board.view.complete:
            start = DRAW
        for spot, card in hotspots.spots_on(view):
            rect, act = hotspots.reach(self.layout, spot), partial(self._click_spot, spot, card)
            name, explanation = hotspots.spoken_name(spot, card), hotspots.explanation(card)
            control = Hotspot(rect, name, act, id=spot)
            if spot == HAND and choice:
                control = hotspots.HeldCard(
                    rect, name, act, self._drag, self._drop, self._let_go, self.layout.card, id=spot
                )
                explanation = explanation and instruction(view, choice.picked)
            control.default = spot == start
            control.focusable = control.default or spot in targets or bool(explanation)
            control.says = explanation or name
            # Naming every card under a resting pointer would talk over the game.
            control.shy = not explanation
            yield control
        if choice and self.board.view.complete:
            shout = partial(self._click_spot, SHOUT, None)
            yield Hotspot(self.layout.shout, "", shout, id=SHOUT, default=True)
        held = self.board.view.hand
        if choice and not self.board.busy and held and not held.number and held is not Card.TRASH:
            decline = partial(self._click_spot, BIN, None)
            size = self.layout.hub_unit * 0.27 / self.viewport.unit
            yield Button(
                self.layout.decline, words.DECLINE, "icons/no", decline, id="decline", size=size
            )

    def shows_focus(self, focused: Control) -> bool:
        """While nobody is to choose, the focus waits unseen on the draw pile."""
        return self.focus.visible and (self.live_choice is not None or not focused.default)

    def suggested_target(self, choice: Choice) -> Spot:
        """Where the focus starts, and where the hand points."""
        return choice.sensible_target()

    def perform(self, action: Action) -> bool:
        if action.slot:
            self._press_number(action.slot)
        return bool(action.slot) or super().perform(action)

    def _press_number(self, number: int) -> None:
        """One's own slot; or if a rival's is wanted, the focused rival's or the next seat's."""
        view, focused = self.host.view, self.focused and self.focused.id
        seat = view.to_move
        aims_at_rival = view.hand in (Card.RECYCLE, Card.LANDFILL)
        if aims_at_rival and isinstance(focused, Spot) and focused.zone is Zone.SLOT:
            seat = focused.seat
        picked = self.choice.picked if self.choice else None
        has_own = picked is not None and picked.seat == view.to_move
        if seat == view.to_move and (view.hand is Card.LANDFILL or (aims_at_rival and has_own)):
            seat = (seat + 1) % len(view.tableaux)
        if control := self.control(slot(seat, number)):
            self.activate(control)

    # Clicks

    def _click_spot(self, spot: Spot, card: Card | None) -> None:
        if self.board.turn_age < TURN_GUARD:
            return
        choice, explanation = self.live_choice, hotspots.explanation(card)
        if choice:
            self.board.finish()
        if choice and spot in choice.targets:
            self._use_target(choice, spot)
        elif choice and spot == HAND:
            self.cues.wiggle(spot)
            self.say_remark(instruction(choice.view, choice.picked))
        elif explanation and not (choice and _is_attempt(spot, choice)):
            self.say_remark(explanation)
        elif choice:
            self.refuse(spot, choice.refusal(spot))
            if explanation:
                self.show_tip(spot)
        elif self.host.mover.is_bot and not all(seat.is_bot for seat in self.seats):
            self.refuse(spot, words.WAIT)
        self.timeline.tween(NUDGE)

    def _use_target(self, choice: Choice, spot: Spot) -> None:
        move = choice.move_at(spot)
        if move is None:
            choice.pick(spot)
            self.audio.play("slide")
            self.picked()
        elif home := self._wasted_fit(choice, move):
            self._bounced = True
            self.cues.bounce(self.layout.rect(home).center)
            self.audio.play("refuse")
            self.say_remark(words.IT_FITS)
        else:
            self.make(move)

    def picked(self) -> None:
        """The first of two clicks was made or taken back."""
        self.remark = ""
        self.focus_on(None)
        self.refresh()

    def _wasted_fit(self, choice: Choice, move: Move) -> Spot | None:
        """Outside advanced, the slot of a fitting number on the first try to discard it."""
        view = choice.view
        if move != Discard() or self._bounced or view.mode is Mode.ADVANCED or not view.hand:
            return None
        fits = Place(view.hand.number) in view.legal_moves
        return slot(view.to_move, view.hand.number) if fits else None

    def refuse(self, spot: Spot, reason: Text) -> None:
        self.cues.wiggle(spot)
        self.audio.play("refuse")
        self.say_remark(reason)

    def press(self, point: Pixel) -> None:
        self.timeline.tween(NUDGE)
        super().press(point)

    def press_nothing(self) -> None:
        if self.live_choice and self.board.turn_age >= TURN_GUARD:
            self.board.finish()

    def _drag(self, point: Pixel) -> None:
        if self.live_choice and self.host.view.hand:
            self.board.finish()
            self.cues.dragged_to = point
            self.redraw()

    def _drop(self, point: Pixel) -> None:
        under, cues = self.control_at(point), self.cues
        is_on_table = under and (isinstance(under.id, Spot) or under.id == "decline")
        if under and is_on_table and cues.dragged_to:
            under.activate()
        self._let_go()

    def _let_go(self) -> None:
        self.cues.let_go()
        self.timeline.tween(NUDGE)

    # Drawing

    def touch(self, spot: Spot, sprite: CardSprite) -> CardSprite:
        return self.cues.touched(spot, sprite, self._lifts.get(spot, 0))

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        view = self.board.view
        self._lifts = {
            sprite_spot(view, control.id): control.lift
            for control in self.controls
            if control.lift and isinstance(control.id, Spot)
        }
        if self.choice and self.choice.picked:
            self._lifts[sprite_spot(view, self.choice.picked)] = 2
        super().draw_backdrop(surface)
        if self.choice and not self.board.busy:
            self.cues.draw_glows(surface, self.glowing_targets(self.choice) - {HAND, SHOUT})
            if self.choice.picked:
                self.cues.draw_picked(surface, self.choice.picked)

    def glowing_targets(self, choice: Choice) -> set[Spot]:
        return choice.helpful_targets()

    def draw_above(self, surface: pygame.Surface) -> None:
        self.draw_action(surface, self._lifts.get(SHOUT, 0))
        choice = self.choice
        if choice and not self.board.busy and not self.cues.dragged_to:
            self.cues.draw_glows(surface, self.glowing_targets(choice) & {HAND})

    def draw(self, surface: pygame.Surface, *, whole: bool = True) -> bool:
        super().draw(surface)
        if self.choice and not self.board.busy:  # Over the focus ring.
            self.cues.draw_hand(surface, self.suggested_target(self.choice))
        return True


def _is_attempt(spot: Spot, choice: Choice) -> bool:
    """Whether a click on `spot` looks like a try at a move, rather than curiosity."""
    return spot != ASIDE and (spot.zone is not Zone.SLOT or choice.view.hand is not None)
