"""The table: one scene for a game, a lesson, a puzzle or a replay."""

from collections.abc import Hashable, Iterator, Sequence
from enum import Enum, auto
from functools import partial

import pygame

from supertrash.game.events import Called, Dealt
from supertrash.game.moves import Move, Place
from supertrash.model.seats import Seat
from supertrash.play.steps import Step
from supertrash.scenes import routes
from supertrash.scenes.services import Services
from supertrash.scenes.table import hub, marks, prompts
from supertrash.scenes.table.board import Board
from supertrash.scenes.table.choice import Choice
from supertrash.scenes.table.guide import Guide
from supertrash.scenes.table.input import TURN_GUARD, MoveInput
from supertrash.scenes.table.narrator import Narrator
from supertrash.scenes.table.people import People
from supertrash.scenes.table.places import Spot
from supertrash.scenes.table.resting import card_spot
from supertrash.scenes.table.source import Source
from supertrash.scenes.table.teller import Teller
from supertrash.scenes.table.view import Attention, TableView
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.actions import READING, Action
from supertrash.stage.cache import Coming
from supertrash.stage.controls import Control
from supertrash.stage.input import InputEvent
from supertrash.stage.scene import Person, Scene
from supertrash.stage.theme import CREAM, PAPER, YELLOW, Viewport
from supertrash.stage.widgets import Label, Panel, Widget
from supertrash.words import Text
from supertrash.words import table as words

_REMARK_TIME, _HINT_TIME = 4.0, 8.0


class Phase(Enum):
    SHOWING = auto()
    """The board is catching up. A person may already press for their next move."""
    HANDING_OVER = auto()
    """The next person has yet to press their animal."""
    CHOOSING = auto()
    WAITING = auto()
    """For a bot, Quick play or a replay."""
    SKIPPING = auto()
    OVER = auto()


class TableScene(Screen):
    tells_reader = True

    def __init__(self, services: Services, source: Source) -> None:
        super().__init__(services)
        self.source, self.name, self.tune = source, source.name, source.decor.place
        self.narrator = Narrator(services.audio, services.narrated)
        self.teller = Teller(source, services)
        viewport = services.renderer.viewport
        self.board = Board(
            source.view, source.history, source.seating, viewport, self.timeline, self.narrator
        )
        self.company = People(self.board, services.audio)
        self._view: TableView | None = None
        self._opening, self._caption = source.opening(), source.name
        self._built_at, self._drawn_beat = -1, -1
        self._last_prompt: Text = ""
        self._remark: Text = ""
        self._announced: object = None
        self._begin_decision()

    # What a source may ask for

    def show(self, steps: Sequence[Step], speed: float) -> None:
        """Plays steps that the source has taken. A call opens the shout over the table."""
        call = next((step for step in steps if isinstance(step.event, Called)), None)
        self.board.play(steps, speed, self.input.nudges.held_pose)
        self._begin_decision()
        self._built_at = -1
        if call:
            self.teller.catch_up(call)
            seating, seat = self.source.seating, call.before.to_move
            others = [each for index, each in enumerate(seating.seats) if index != seat]
            caption = self.source.caption
            self.router.push(routes.Shout(seating.seats[seat], others, caption, self._after_shout))

    def jump(self, *, fade: bool = True) -> None:
        """Shows the game as it now stands, without the way there."""
        source = self.source
        if fade:
            self.services.renderer.dissolve()
        if source.seating != self.board.seating:
            self.board.lay_out(self.viewport, source.seating)
            self.close()
        self.board.show(source.view, source.history)
        self.company.forget()
        self._begin_decision()
        self.refresh()

    def skip(self) -> None:
        self.audio.hush()
        self.board.finish()
        self._enter(Phase.SKIPPING)

    def hint(self) -> None:
        choice = self.input.live_choice
        if choice and self.phase is not Phase.HANDING_OVER:
            choice.think_again()
            if choice.picked and not choice.judgement:  # The first of two clicks leads nowhere.
                choice.pick(choice.picked)
            self.board.finish()
            self.guide.hint()
            self.focus_on(None)
            self.audio.play("hint")
            if choice.judgement:
                self.remark(choice.judgement.reason, _HINT_TIME)
                self.teller.suggest(choice)

    def remark(self, line: Text, seconds: float = _REMARK_TIME) -> None:
        """Says `line`, and shows it in place of the prompt for a while."""
        self.audio.say(line)
        self.audio.announcer.tell(line)
        self._write(line, seconds)

    def _write(self, line: Text, seconds: float) -> None:
        self._remark, self._remark_timer = line, self.timeline.timer(seconds)
        self.refresh()

    # What the input reports

    def make(self, move: Move) -> None:
        if choice := self.input.choice:
            unaided = not self.guide.was_needed
            self.narrator.followed(self.board.mover, prompts.instruction(choice), unaided=unaided)
        speed, seeker = self.source.speed, self._seeker
        self.show(self.source.play(move), speed)
        if seeker and isinstance(move, Place):
            self.source.sought(*seeker, found=True)
        self.refresh()

    def picked(self) -> None:
        """The first of two clicks was made or taken back."""
        self._remark = ""
        self.audio.play("slide")
        self.guide.picked()
        self.focus_on(None)
        self._instruct()
        self.refresh()

    def refuse(self, reason: Text) -> None:
        if self.source.has_prompt and (self.input.choice or self.people):
            self.audio.play("refuse")
            pressed = self.pointer.point and self.control_at(self.pointer.point)
            if (seeker := self._seeker) and pressed and self.input.is_own_slot(pressed):
                self.source.sought(*seeker, found=False)
            self.guide.missed()
            self.remark(reason)

    @property
    def _seeker(self) -> tuple[Seat, int] | None:
        """Who holds a number that fits, and that number, while nothing shows where it goes.

        The focus would, to a keyboard or a screen reader: it starts on the right spot.
        """
        choice = self.input.live_choice
        number = choice.view.hand.number if choice and choice.view.hand else 0
        if not (choice and Place(number) in choice.view.legal_moves):
            return None
        if self.guide.has_helped or self.focus.visible or self.audio.announcer.is_listening:
            return None
        return self.source.seating.mover(choice.view), number

    # Phases

    def _begin_decision(self) -> None:
        """Forgets everything about the last position."""
        source, view = self.source, self.source.view
        choice = Choice(view, source.open_moves, source.judge) if source.open_moves else None
        self.input = MoveInput(self.board, choice, self)
        self.guide = Guide(self.timeline, source.seating.mover(view).help, leads=source.leads)
        self.phase, self._entered = Phase.SHOWING, self.timeline.cue()
        self._remark = ""
        self._remark_timer = self.timeline.still()
        if source.has_prompt:
            self.focus_on(None)
        if not self.needs_daylight:
            self.services.finished_playing()

    @property
    def needs_daylight(self) -> bool:
        """The game in hand is seen to its end."""
        return not (self.source.has_prompt and self.source.is_over)

    def _next_phase(self) -> Phase:
        choice = self.input.live_choice
        if self.phase is Phase.SKIPPING:
            return self.phase
        if choice and not choice.view.complete and self.company.must_hand_over:
            return Phase.HANDING_OVER
        if self.board.busy:
            return Phase.SHOWING
        if self.source.is_over:
            return Phase.OVER
        return Phase.CHOOSING if choice else Phase.WAITING

    def _enter(self, phase: Phase) -> None:
        self.phase, self._entered = phase, self.timeline.cue()
        if phase in (Phase.CHOOSING, Phase.WAITING):
            self.guide.begin()
            self._instruct()
        if phase is Phase.CHOOSING:
            self.company.take_over()
            self.teller.follow_mover()
        self.refresh()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._rebuild_if_stale()
        self.board.update()
        phase = self._next_phase()
        self._call_turn(phase)
        if phase is not self.phase:
            self._enter(phase)
        if phase is Phase.CHOOSING and self.guide.update() and self.input.choice:
            self.audio.say(prompts.instruction(self.input.choice))
        elif phase is Phase.WAITING:
            self.source.advance(self, self._entered.elapsed)
        elif phase is Phase.SKIPPING and self.source.run_ahead():
            self.jump()
            self.board.announce()
        elif phase is Phase.OVER:
            self.source.finish()
        self._keep_up()
        if self.audio.announcer.is_listening:
            self._tell_reader()

    def _rebuild_if_stale(self) -> None:
        if self._remark and self._remark_timer.done:
            self._remark, self._built_at = "", -1
        if self.board.revision != self._built_at:
            self.view.actors.wake()
            self.refresh()

    def _keep_up(self) -> None:
        """Unless a person waits on it, a rebuild is left to the next frame, to spread the work."""
        if self.input.choice:
            self._rebuild_if_stale()
        beat = self.view.actors.beat or 0
        if beat != self._drawn_beat or not self.view.is_up_to_date:
            self._drawn_beat = beat
            self.redraw()

    def _after_shout(self) -> None:
        self.router.pop()
        if self.source.is_over:
            self.board.finish()
            self.source.finish()

    # The voice

    def _call_turn(self, phase: Phase) -> None:
        board, source = self.board, self.source
        is_dealing = board.playing and isinstance(board.playing.step.event, Dealt)
        if board.announced is self._announced or is_dealing:
            return
        self._announced = board.announced
        is_untold = source.leads or board.view.is_puzzle or board.view.complete or source.is_over
        if source.has_prompt and not is_untold:
            self.narrator.turn(board.mover, by_name=phase is Phase.HANDING_OVER)

    def _tell_reader(self) -> None:
        """A person is prompted as the focus moves, and told of bots a turn at a time."""
        board, choice, source = self.board, self.input.live_choice, self.source
        if self.phase is Phase.HANDING_OVER:
            self.teller.catch_up((choice, self.phase))
        elif choice:
            if board.view.complete == choice.view.complete:  # Or the shout's button is not up yet.
                line = "" if choice.picked else source.line
                self.teller.catch_up((choice, choice.picked), line, self._instruction(choice))
        elif self.phase in (Phase.WAITING, Phase.OVER) and not board.busy:
            if source.line or not source.has_prompt:
                self.teller.catch_up(self.input, source.line)
            elif self.teller.has_turn_passed:
                self.teller.catch_up(self.input, self.prompt)

    def _instruct(self) -> None:
        board, choice = self.board, self.input.choice
        if self._scripted_line:
            self.audio.say(self._scripted_line)
            if choice and board.view.is_puzzle:  # Its line says what to aim for, and not how.
                self.audio.say_next(prompts.instruction(choice))
        elif choice and self.source.leads:
            self.audio.say(prompts.instruction(choice))
        elif choice:
            self.narrator.instruct(board.mover, prompts.instruction(choice), choice.view.hand)
        elif board.view.hand and board.mover.is_bot and self.source.speed <= 1:
            self.narrator.bot_holds(board.view.hand)

    @property
    def _scripted_line(self) -> Text:
        is_midway = self.board.busy or (self.input.choice and self.input.choice.picked)
        return "" if is_midway else self.source.line

    # Building and drawing

    @property
    def prompt(self) -> Text:
        board, choice = self.board, self.input.choice
        if self.phase is Phase.SKIPPING:
            return words.SKIPPING
        if self.phase is Phase.HANDING_OVER:
            return prompts.at_turn_start(board, words.PRESS_YOUR_ANIMAL)
        if self._scripted_line or choice is None or board.busy:
            return self._scripted_line or prompts.commentary(board) or self._last_prompt
        return self._instruction(choice)

    def _instruction(self, choice: Choice) -> Text:
        line, view = prompts.instruction(choice), choice.view
        is_midway = view.hand or view.aside or view.complete or view.is_puzzle
        return line if is_midway else prompts.at_turn_start(self.board, line)

    @property
    def caption(self) -> Text:
        """Changes only once the board has caught up, so it always describes the picture."""
        if not (self.board.busy or self.phase is Phase.SKIPPING):
            self._caption = self.source.caption
        return self._caption

    @property
    def view(self) -> TableView:
        self._view = self._view or TableView(self.board, self.source.decor)
        return self._view

    def build(self) -> Iterator[Widget]:
        board, viewport = self.board, self.viewport
        self._built_at = board.revision
        if self.source.has_prompt:
            area, self._last_prompt = board.layout.prompt, self.prompt
            fill = YELLOW if self._remark else CREAM if board.mover.is_bot else PAPER
            yield Panel(area, fill, radius=min(26, area.height / viewport.unit / 2), shadow=False)
            size = min(30, area.height * 0.46 / viewport.unit)
            room = area.inflate(-viewport.px(30), -viewport.px(8))
            yield Label(room, self._remark or self._last_prompt, size, heavy=True)
        own = list(self.source.widgets(self))
        if self.phase is Phase.HANDING_OVER:
            yield from self.company.door(partial(self.remark, words.PRESS_YOUR_ANIMAL))
        else:
            is_claimed = any(isinstance(each, Control) and each.default for each in own)
            for control in self.input.controls(self.guide):
                control.default &= not is_claimed
                yield control
            yield from hub.rules_in_force(board)
        yield from self.company.cheering_controls()
        yield from own
        yield self.mute_button(board.layout.mute)

    def lay_out(self, viewport: Viewport) -> None:
        self.input.nudges.dragged_to = None
        self.board.lay_out(viewport, self.source.seating)
        self.close()
        super().lay_out(viewport)

    def shown(self) -> None:
        self.board.play(self._opening, 1)
        self._opening = []
        self.teller.repeat_prompt()
        self.refresh()

    def close(self) -> None:
        if self._view:
            self._view.close()
        self._view = None

    def prepare(self) -> Iterator[Coming | None]:
        yield from self.view.prepare()
        yield from Scene.prepare(self)

    def draw(self, surface: pygame.Surface, *, whole: bool = True) -> bool:
        self.stale, widgets = None, list(self.widgets_to_draw())
        view, choice, nudges = self.board.view, self.input.choice, self.input.nudges
        lifts = {
            card_spot(view, control.id): control.lift
            for control in self.controls
            if control.lift and isinstance(control.id, Spot)
        }
        if choice and choice.picked:
            lifts[card_spot(view, choice.picked)] = marks.PICKED_LIFT
        helped = choice if self.phase is Phase.CHOOSING else None
        attention = Attention(nudges, lifts, helped, self.guide, self.phase is Phase.HANDING_OVER)
        return self.view.draw(surface, attention, widgets, whole)

    # Input

    @property
    def people(self) -> Sequence[Person]:
        return self.company.everyone if self.source.has_prompt else ()

    @property
    def mover(self) -> Hashable:
        return self.company.mover if self.source.has_prompt else None

    @property
    def is_guarded(self) -> bool:
        return bool(self.input.live_choice) and self.board.turn_age < TURN_GUARD

    def cheer(self, person: Hashable) -> None:
        self.company.cheer(person)

    def handle(self, event: InputEvent) -> None:
        self.view.actors.wake()
        super().handle(event)
        if self.input.nudges.dragged_to:
            self.redraw()

    def perform(self, action: Action) -> bool:
        choice = self.input.live_choice
        if action.slot and choice:
            spot = choice.slot_numbered(action.slot, self.focused and self.focused.id)
            if control := self.control(spot):
                self.activate(control)
        elif action in READING:
            self._write(self.teller.read(action), _REMARK_TIME)
        return bool(action.slot) or action in READING or super().perform(action)

    def back(self) -> None:
        self.audio.hush()
        self.source.back(self)

    def press_nothing(self) -> None:
        self.input.hurry()

    def shows_focus(self, focused: Control) -> bool:
        """While nobody is to choose, the focus waits unseen on the draw pile."""
        is_parked = isinstance(focused.id, Spot) and focused.default and not self.input.live_choice
        return self.focus.visible and not is_parked

    def lose_attention(self) -> None:
        self.input.nudges.dragged_to = None
        super().lose_attention()
