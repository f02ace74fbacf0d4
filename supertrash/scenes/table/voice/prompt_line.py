"""Decides when the table's one line is written, said, or told to a screen reader."""

from collections import deque
from collections.abc import Iterator

from supertrash.game.events import Dealt
from supertrash.model.seats import Help
from supertrash.model.skills import Question
from supertrash.scenes.naming import headline
from supertrash.scenes.table.board import Board, Phase
from supertrash.scenes.table.input.choice import Choice
from supertrash.scenes.table.input.moves import MoveInput
from supertrash.scenes.table.numbers import prompt_for, read_aloud
from supertrash.scenes.table.sources.base import Source
from supertrash.scenes.table.voice import instructions
from supertrash.scenes.table.voice.screen_reader import TableReader
from supertrash.scenes.table.voice.speech import TableVoice
from supertrash.stage.draw import CREAM, PAPER, YELLOW
from supertrash.stage.ui import Label, Panel, Widget
from supertrash.words import Text
from supertrash.words import table as words

REMARK_TIME = 4.0
_SAID_FOR = 3.0
"""Seconds within which the same remark counts as a repeat."""
_THINKING_TIME = 1.2
"""Seconds before a question is read, so that a quick child is not talked at."""


class PromptLine:
    def __init__(
        self, source: Source, board: Board, narrator: TableVoice, reader_feed: TableReader
    ) -> None:
        self._source, self._board = source, board
        self._narrator, self._reader_feed, self._audio = narrator, reader_feed, narrator.audio
        self._last: Text = ""
        self._remark: Text = ""
        self._remark_timer = board.timeline.still()
        self._announced: object = None
        self._to_say: deque[Text] = deque()
        """Lines that wait for `_pause`, and then for the voice to be free."""
        self._pause = self._just_said = board.timeline.still()
        self._said: Text = ""
        self._is_reading = False

    def begin(self, input: MoveInput) -> None:
        """Moves on to a new position, dropping any remark about the last."""
        if self._is_reading and self._audio.speaking:  # The question has been answered.
            self._audio.hush()
        self._input, self._remark, self._is_reading = input, "", False
        self._to_say.clear()

    # Written

    def write(self, remark: Text, seconds: float = REMARK_TIME) -> None:
        """Shows `remark` in place of the prompt for a while."""
        self._remark, self._remark_timer = remark, self._board.timeline.timer(seconds)
        self._to_say.clear()

    @property
    def is_stale(self) -> bool:
        """Whether a remark has had its time. It stays for as long as a working plays."""
        working = self._board.working
        is_counting = working and not working.clock.done
        return bool(self._remark) and self._remark_timer.done and not is_counting

    def widgets(self, phase: Phase) -> Iterator[Widget]:
        area, viewport = self._board.layout.prompt, self._board.viewport
        self._last, self._remark = self._prompt(phase), "" if self.is_stale else self._remark
        if self._source.has_prompt:
            fill = YELLOW if self._remark else CREAM if self._board.mover.is_bot else PAPER
            yield Panel(area, fill, radius=min(26, area.height / viewport.unit / 2), shadow=False)
            size = min(30, area.height * 0.46 / viewport.unit)
            room = area.inflate(-viewport.px(30), -viewport.px(8))
            yield Label(room, self._remark or self._last, size, heavy=True)

    def _prompt(self, phase: Phase) -> Text:
        board, choice = self._board, self._input.choice
        if phase is Phase.SKIPPING:
            return words.SKIPPING
        if phase is Phase.GUARDED:
            return headline(words.TURN, board.mover)
        if self._scripted_line or choice is None or board.busy:
            return self._scripted_line or instructions.commentary(board) or self._last
        return self._instruction(choice)

    def _instruction(self, choice: Choice) -> Text:
        line, view = instructions.instruction(choice), choice.view
        is_midway = view.hand or view.aside or view.complete or view.is_puzzle
        return line if is_midway else instructions.at_turn_start(self._board, line)

    @property
    def _scripted_line(self) -> Text:
        is_midway = self._board.busy or (self._input.choice and self._input.choice.picked)
        return "" if is_midway else self._source.line

    # Said

    def update(self) -> None:
        self._call_turn()
        if self._to_say and self._pause.done and not self._audio.speaking:
            self._audio.say(self._to_say.popleft())
            self._is_reading = True

    def say(self, line: Text) -> None:
        """Says `line` now. Mashing neither restarts a line nor gets "Wait" over and over."""
        is_again = line == self._said and not self._just_said.done
        if not (is_again and (self._audio.speaking or line == words.WAIT)):
            self._said, self._just_said = line, self._board.timeline.timer(_SAID_FOR)
            self._audio.say(line)

    def _call_turn(self) -> None:
        """Says whose turn it is, once each time that the turn is seen to pass."""
        board, source = self._board, self._source
        is_dealing = board.playing and isinstance(board.playing.step.event, Dealt)
        if board.announced is self._announced or is_dealing:
            return
        self._announced = board.announced
        is_untold = source.leads or board.view.is_puzzle or board.view.complete or source.is_over
        if source.has_prompt and not is_untold:
            is_shared = len(board.seating.people) > 1
            self._narrator.turn(board.mover, by_name=is_shared and board.mover.help is Help.AT_ONCE)

    def instruct(self) -> None:
        board, choice = self._board, self._input.choice
        if self._scripted_line:
            self._audio.say(self._scripted_line)
            if choice and board.view.is_puzzle:  # Its line says what to aim for, and not how.
                self._audio.say_next(instructions.instruction(choice))
                if any(map(choice.is_misplaced, choice.own_spots)):
                    is_new = self._narrator.is_first_time(board.mover, words.MISPLACED)
                    self._to_say = deque([words.MISPLACED] * is_new)
        elif choice and choice.numbers.question:
            self._ask(choice.numbers.question)
        elif choice and self._source.leads:
            self._audio.say(instructions.instruction(choice))
        elif choice:
            self._narrator.instruct(board.mover, instructions.instruction(choice), choice.view.hand)
        elif board.view.hand and board.mover.is_bot and self._source.speed <= 1:
            self._narrator.bot_holds(board.view.hand)

    def _ask(self, question: Question) -> None:
        """Reads the question, and says what to do unless the person has shown that they know."""
        prompt = prompt_for(question)
        is_new = self._narrator.needs_telling(self._board.mover, prompt)
        self._to_say = deque(filter(None, [read_aloud(question), prompt if is_new else None]))
        self._pause = self._board.timeline.timer(0 if is_new else _THINKING_TIME)

    def tell_reader(self, phase: Phase) -> None:
        """Tells a screen reader each of a person's prompts, and a bot's moves a turn at a time."""
        board, choice, source = self._board, self._input.live_choice, self._source
        if choice:
            if board.view.complete == choice.view.complete:  # Or the shout's button is not up yet.
                line = "" if choice.picked else source.line
                self._reader_feed.catch_up((choice, choice.picked), line, self._instruction(choice))
        elif phase in (Phase.WAITING, Phase.OVER) and not board.busy:
            if source.line or not source.has_prompt:
                self._reader_feed.catch_up(self._input, source.line)
            elif self._reader_feed.has_turn_passed:
                self._reader_feed.catch_up(self._input)
