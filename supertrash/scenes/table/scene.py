"""The table: one scene for a game, a lesson, a puzzle or a replay."""

from collections.abc import Hashable, Iterator, Sequence

import pygame

from supertrash.game.events import Called
from supertrash.game.moves import Move
from supertrash.model.seats import Help
from supertrash.play.steps import Step
from supertrash.scenes import routes
from supertrash.scenes.naming import seat_name
from supertrash.scenes.services import Services
from supertrash.scenes.table.board import Board, Phase, chair_to_move
from supertrash.scenes.table.input.asking import Asking
from supertrash.scenes.table.input.choice import Choice, Guide
from supertrash.scenes.table.input.hot_seat import QUIET, HotSeat
from supertrash.scenes.table.input.moves import MoveInput
from supertrash.scenes.table.layout import TableSpot
from supertrash.scenes.table.motion.cards import card_spot
from supertrash.scenes.table.sources.base import Source
from supertrash.scenes.table.view import marks, plates
from supertrash.scenes.table.view.view import Attention, TableView
from supertrash.scenes.table.voice import instructions
from supertrash.scenes.table.voice.prompt_line import REMARK_TIME, PromptLine
from supertrash.scenes.table.voice.screen_reader import TableReader
from supertrash.scenes.table.voice.speech import TableVoice
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.draw import PendingPicture, Viewport
from supertrash.stage.input import READING, Action, InputEvent, PointerDown, PointerUp
from supertrash.stage.ui import Control, Person, Scene, Widget
from supertrash.words import Text
from supertrash.words import table as words

_HINT_TIME = 8.0


class TableScene(Screen):
    """Joins the table's parts, and moves them from one `Phase` to the next."""

    tells_reader = True

    def __init__(self, services: Services, source: Source) -> None:
        super().__init__(services)
        self.source, self.name, self.tune = source, source.name, source.decor.place
        self.narrator = TableVoice(services.audio, services.narrated)
        self.reader_feed = TableReader(source, services)
        self.board = Board(source, services.renderer.viewport, self.timeline, self.narrator)
        self.hot_seat = HotSeat(self.board, services.audio)
        self._view: TableView | None = None
        self._opening, self._caption = source.opening(), source.name
        self._built_at: int | None = None
        """The board's revision when the widgets were last built."""
        self._drawn_beat: Hashable = None
        self._asking: Asking | None = None
        self.prompter = PromptLine(source, self.board, self.narrator, self.reader_feed)
        self._begin_decision()

    # What a source may ask for

    def show(self, steps: Sequence[Step], speed: float) -> None:
        """Plays steps that the source has taken. A call opens the shout over the table."""
        call = next((step for step in steps if isinstance(step.event, Called)), None)
        self.board.play(steps, speed, self.input.nudges.held_pose)
        self._begin_decision()
        self._built_at = None
        if call:
            self.reader_feed.catch_up(call)
            others = list(self.source.seating.seats)
            caller = others.pop(call.before.to_move)
            caption, onward = self.source.caption, self.source.onward
            onward = onward if self.source.is_over else None
            self.router.push(routes.Shout(caller, others, caption, self._after_shout, onward))

    def jump(self, *, fade: bool = True) -> None:
        """Shows the game as it now stands, with no animation of how it got there."""
        if fade:
            self.services.renderer.dissolve()
        if self.board.needs_laying_out:
            self.board.lay_out(self.viewport)
            self.close()
        self.board.jump()
        if self.phase is not Phase.SKIPPING:
            self.hot_seat.forget()
        self._begin_decision()
        self.refresh()

    def skip(self) -> None:
        self.audio.hush()
        self.board.finish()
        self._enter(Phase.SKIPPING)

    def hint(self) -> None:
        choice = self.input.live_choice
        if not choice:
            return
        self.source.note_hint()
        self.board.finish()
        self.audio.play("hint")
        if self._asking:
            self._asking.help()
            return
        choice.think_again()
        if choice.picked and not choice.judgement:  # The first of two clicks leads nowhere.
            choice.pick(choice.picked)
        self.guide.hint()
        self.focus_on(None)
        if choice.judgement:
            self.remark(choice.judgement.reason, _HINT_TIME)
            self.reader_feed.suggest(choice)

    def remark(self, line: Text, seconds: float = REMARK_TIME, *, written: Text = "") -> None:
        """Says `line`, and for a while shows it, or else `written`, in place of the prompt."""
        line = self.source.numbers.worded(line)
        self.prompter.say(line)
        self.audio.announcer.tell(written or line)
        self.prompter.write(written or line, seconds)
        self.refresh()

    # What the input reports

    def make(self, move: Move) -> None:
        if choice := self.input.choice:
            self._followed(choice)
            self.hot_seat.moved(self.board.mover, self.board.mover_chair, self._device)
        speed = self.source.speed
        self.show(self.source.play(move), speed)
        self.refresh()

    def tried(self, choice: Choice, spot: TableSpot) -> None:
        """The mover has pressed one of their own spots, with a number in hand."""
        guide = self.guide
        by_focus = self.audio.announcer.has_reader or (self.focus.visible and not guide.was_keyed)
        shown = guide.has_shown_home(choice, by_focus=by_focus)
        self.source.press(spot.number, by_key=guide.was_keyed, shown=shown)
        if self._asking:
            self._asking.press(spot)

    def ask_again(self) -> None:
        """After a press that can do nothing, repeats the question or the way out of a dead end."""
        if self._asking:
            self._asking.repeat()
            self.reader_feed.tell_hand()
        elif self.source.pointed_button and not self.board.busy:
            self.guide.start_again()
            self.remark(self.source.line)

    def picked(self) -> None:
        """The first of two clicks was made or taken back."""
        self.prompter.write("")
        self.audio.play("slide")
        self.guide.start_again()
        self.focus_on(None)
        self.prompter.instruct()
        self.refresh()

    def hold_back(self) -> None:
        """Says why a press did nothing, to a child whose turn has ended."""
        if child := self.hot_seat.child:
            if not self.audio.speaking:
                self.prompter.say(words.WAIT)
            self.prompter.write(words.TURN_IS_OVER.format(name=seat_name(child)), QUIET)
            self.refresh()

    def refuse(self, reason: Text) -> None:
        if self.source.has_prompt and (self.input.choice or self.people):
            self.audio.play("refuse")
            self.guide.missed()
            self.remark(reason)

    def answered(self, choice: Choice) -> None:
        """The held card has become an ordinary one, and stays in hand."""
        self._followed(choice)
        nudges = self.input.nudges  # A card that was dragged has yet to fly back.
        self._begin_decision()
        self.input.nudges = nudges
        self.refresh()

    def _followed(self, choice: Choice) -> None:
        line = self._asking.prompt if self._asking else instructions.instruction(choice)
        self.narrator.followed(self.board.mover, line, unaided=not self.guide.was_needed)

    # Phases

    def _begin_decision(self) -> None:
        """Resets the input, help and prompt for the source's new position."""
        source, view = self.source, self.source.view
        numbers, open_moves = source.numbers, source.open_moves
        self._numbers, is_open = numbers, open_moves or numbers.question
        choice = Choice(view, open_moves, source.judge, numbers) if is_open else None
        help = Help.NEVER if numbers.question else source.seating.mover(view).help
        self.input = MoveInput(self.board, choice, self)
        self.guide = Guide(self.timeline, help, leads=source.leads)
        question = numbers.question
        self._asking = Asking(question, choice, self) if question and choice else None
        self.phase, self._entered = Phase.SHOWING, self.timeline.cue()
        self.prompter.begin(self.input)
        if source.has_prompt:
            self.focus_on(None)
        if source.has_prompt and source.is_over:
            self.services.finished_playing()

    @property
    def closes_at_bedtime(self) -> bool:
        """Bedtime may start when a game ends, but that game's ending is still shown."""
        return not (self.source.has_prompt and self.source.is_over)

    def _next_phase(self) -> Phase:
        choice = self.input.live_choice
        if self.phase is Phase.SKIPPING:
            return self.phase
        if choice and self.is_guarded:
            return Phase.GUARDED
        if self.board.busy:
            return Phase.SHOWING
        if self.source.is_over:
            return Phase.OVER
        return Phase.CHOOSING if choice else Phase.WAITING

    def _enter(self, phase: Phase) -> None:
        self.phase, self._entered = phase, self.timeline.cue()
        if phase in (Phase.CHOOSING, Phase.WAITING):
            self.guide.begin()
            self.prompter.instruct()
        self.refresh()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._rebuild_if_stale()
        self.board.update()
        self.hot_seat.update()
        self.guide.was_ringed |= self.focus.visible
        phase = self._next_phase()
        self.prompter.update()
        if phase is not self.phase:
            self._enter(phase)
        self.source.update(self)
        self._run(phase)
        self._keep_up()
        if self.audio.announcer.is_listening:
            self.prompter.tell_reader(self.phase)

    def _run(self, phase: Phase) -> None:
        """One frame's work in `phase`."""
        asking = self._asking
        if asking:
            asking.update()
        button = self.control("hint" if asking and asking.beckons else self.source.pointed_button)
        if button and not self.board.busy:
            self.guide.beckon(button.rect)
        if phase is Phase.CHOOSING and self.guide.update() and self.input.choice:
            self.audio.say(instructions.instruction(self.input.choice))
        elif phase is Phase.WAITING:
            self.source.advance(self, self._entered.elapsed)
        elif phase is Phase.SKIPPING and self.source.run_ahead():
            self.jump()
            self.board.announce()
        elif phase is Phase.OVER:
            self.source.finish()

    def _rebuild_if_stale(self) -> None:
        if self.board.revision != self._built_at or self.prompter.is_stale:
            self.view.actors.wake()
            self.refresh()

    def _keep_up(self) -> None:
        """Asks to be drawn if an animal or the pointing hand has moved.

        Unless a person is to move, rebuilding the widgets waits a frame, to spread the work.
        """
        if self.input.choice:
            self._rebuild_if_stale()
        beat = self.view.actors.beat, self.guide.hand and self.guide.hand.value
        if beat != self._drawn_beat or not self.view.is_up_to_date:
            self._drawn_beat = beat
            self.redraw()

    def _after_shout(self, goes_on: bool) -> None:
        self.router.pop()
        if self.source.is_over:
            self.board.finish()
            (self.source.go_on if goes_on else self.source.finish)()

    # Building and drawing

    @property
    def caption(self) -> Text:
        """Changes only once the board has caught up, so it always describes the picture."""
        if not (self.board.busy or self.phase is Phase.SKIPPING):
            self._caption = self.source.caption
        return self._caption

    @property
    def view(self) -> TableView:
        self._view = self._view or TableView(self.board)
        return self._view

    def build(self) -> Iterator[Widget]:
        board, self._built_at = self.board, self.board.revision
        yield from self.prompter.widgets(self.phase)
        own = list(self.source.widgets(self))
        is_claimed = any(isinstance(each, Control) and each.default for each in own)
        for control in self.input.controls(self.guide):
            control.default &= not is_claimed
            control.focusable |= control.default
            yield control
        yield from self.hot_seat.cheering_controls()
        yield from own
        yield self.mute_button(board.layout.mute)
        if board.decor.match:
            yield from plates.match_score(board, board.decor.match)
        yield from plates.news_tags(board)

    def writing(self) -> Iterator[pygame.Rect]:
        yield from super().writing()
        yield from marks.kept_clear(self.board, self.input.choice, self.guide)

    def lay_out(self, viewport: Viewport) -> None:
        self.input.nudges.dragged_to = None
        self.board.lay_out(viewport)
        self.close()
        super().lay_out(viewport)

    def shown(self) -> None:
        self.source.resume()
        if self.board.needs_laying_out or self.source.numbers != self._numbers:
            self.jump(fade=False)
        self.board.play(self._opening, 1)
        self._opening = []
        self.reader_feed.repeat_prompt()
        self.refresh()

    def close(self) -> None:
        if self._view:
            self._view.close()
        self._view = None

    def prepare(self) -> Iterator[PendingPicture | None]:
        yield from self.view.prepare()
        yield from Scene.prepare(self)

    def draw(self, surface: pygame.Surface, *, whole: bool = True) -> bool:
        self.stale, widgets = None, list(self.widgets_to_draw())
        return self.view.draw(surface, self._attention(), widgets, whole)

    def _attention(self) -> Attention:
        view, choice, nudges = self.board.view, self.input.choice, self.input.nudges
        lifts = {
            card_spot(view, control.id): control.lift
            for control in self.controls
            if control.lift and isinstance(control.id, TableSpot)
        }
        if choice and choice.picked:
            lifts[card_spot(view, choice.picked)] = marks.PICKED_LIFT
        helped = choice if self.phase is Phase.CHOOSING else None
        guard_left = self.hot_seat.guard_left if self.phase is Phase.GUARDED else 0
        return Attention(nudges, lifts, helped, self.guide, guard_left)

    # Input

    @property
    def people(self) -> Sequence[Person]:
        return list(self.hot_seat.everyone.values()) if self.source.has_prompt else ()

    @property
    def mover(self) -> Hashable:
        """The person to move in the real game. Their press counts before the board catches up."""
        source = self.source
        person = self.hot_seat.everyone.get(chair_to_move(source.seating, source.view))
        return person.id if person and source.has_prompt else None

    @property
    def is_guarded(self) -> bool:
        choice = self.input.choice
        return bool(choice and self.hot_seat.guards(chair_to_move(self.board.seating, choice.view)))

    @property
    def decision(self) -> Hashable:
        """Every question starts on spot 1, so the default control does not tell them apart."""
        return self._asking and self._asking.step

    @property
    def _device(self) -> Hashable:
        """What was last pressed."""
        return self.services.input.device, self.services.input.controller

    def cheer(self, person: Hashable) -> None:
        chairs = {each.id: chair for chair, each in self.hot_seat.everyone.items()}
        self.hot_seat.cheer(chairs[person])

    def handle(self, event: InputEvent) -> None:
        self.view.actors.wake()
        is_key = isinstance(event, Action) and bool(event is Action.CONFIRM or event.slot)
        if is_key or isinstance(event, PointerDown | PointerUp):
            self.hot_seat.pressed(self._device, is_guarded=self.is_guarded)
        if is_key and not self.input.live_choice:  # So that the key means the next person's move.
            self.input.hurry()
            self.refresh()
        working = self._asking and self._asking.working
        super().handle(event)
        if working and self.board.working and isinstance(event, Action | PointerDown):
            working.finish()
        if self.input.nudges.dragged_to:
            self.redraw()

    def perform(self, action: Action) -> bool:
        choice = self.input.live_choice
        if action.slot and choice:
            spot = choice.slot_numbered(action.slot, self.focused and self.focused.id)
            if control := self.control(spot):
                self.guide.was_keyed = True
                self.activate(control)
        elif action in READING:
            self.prompter.write(self.reader_feed.read(action))
            self.refresh()
        return bool(action.slot) or action in READING or super().perform(action)

    def back(self) -> None:
        self.audio.hush()
        self.source.back(self)

    def press_nothing(self) -> None:
        self.input.hurry()

    def shows_focus(self, focused: Control) -> bool:
        """While no person is to move, the focus stays on the draw pile with no ring."""
        is_parked = (
            isinstance(focused.id, TableSpot) and focused.default and not self.input.live_choice
        )
        return self.focus.visible and not is_parked

    def lose_attention(self) -> None:
        self.input.nudges.dragged_to = None
        super().lose_attention()
