"""Decides what a screen reader is told at the table, and when."""

from collections.abc import Iterator

from supertrash.game.events import Event, TurnBegan, by_move
from supertrash.play.naming import seat_names
from supertrash.scenes.services import Services
from supertrash.scenes.table import hotspots, readings
from supertrash.scenes.table.choice import Choice
from supertrash.scenes.table.memory import Memory
from supertrash.scenes.table.resting import is_fanned
from supertrash.scenes.table.source import Source
from supertrash.stage.actions import READING, Action, Device
from supertrash.stage.prompts import Prompts, name_of
from supertrash.words import Text, devices, names, turnlog
from supertrash.words import reader as words


class ReaderFeed:
    """Tells a screen reader what happens at the table.

    A move of the focus cuts a reader short, so news is saved up for the next prompt.
    """

    def __init__(self, source: Source, services: Services) -> None:
        self._source, self._services = source, services
        self._announcer = services.audio.announcer
        self._told = len(source.history)
        """How many events need no telling."""
        self._is_introduced = False
        self._moment: object = None
        self._listener = next(
            (index for index, seat in enumerate(source.seating.seats) if not seat.is_bot), 0
        )
        self._rivals_read = 0

    def catch_up(self, moment: object, *lines: Text) -> None:
        """Once for each `moment`, tells what has happened and then `lines`."""
        if self._announcer.is_listening and moment != self._moment:
            self._moment, self._rivals_read = moment, 0
            self._announcer.tell(*self._news(), *dict.fromkeys(lines))

    def repeat_prompt(self) -> None:
        self._moment = None

    @property
    def has_turn_passed(self) -> bool:
        """Whether a turn has begun since anything was told."""
        untold = self._source.history[self._told :]
        return not self._is_introduced or any(isinstance(each, TurnBegan) for each in untold)

    def suggest(self, choice: Choice) -> None:
        """Names the cards that glow, but for the one that has the focus."""
        shown, view = dict(hotspots.spots_on(choice.view)), choice.view
        for spot in choice.glowing:
            if spot in shown and spot != choice.pointed:
                label = readings.label(spot, shown[spot], view, self._names)
                self._announcer.tell(words.ONE_TO_TRY.format(label=label))

    def read(self, action: Action) -> Text:
        """Answers one of the reading actions, and returns the line that sums the answer up."""
        source, view, me = self._source, self._source.view, self._me()
        if action is Action.READ_RECENT:
            steps = source.steps_since(readings.end_of_last_turn(source.history, me))
            lines: list[Text] = [*readings.story(steps, source.seating)] or [words.NOTHING_NEW]
        elif action is Action.READ_PILES:
            lines = [*readings.piles(view, self._names), *readings.rules(view, source.seating)]
        elif action is Action.READ_RIVAL:
            seats = len(view.tableaux)
            lines = [*self._tableau((me + 1 + self._rivals_read % (seats - 1)) % seats)]
            self._rivals_read += 1
        else:
            lines = [*self._tableau(me)]
        self._announcer.tell(*lines)
        self._announcer.was_asked = self._announcer.is_listening
        return lines[-1 if action is Action.READ_RECENT else 0]

    def follow_mover(self) -> None:
        """The listener is the person to move, or the last one who was."""
        view = self._source.view
        if not (self._source.has_prompt and self._source.seating.mover(view).is_bot):
            self._listener = view.to_move

    def _me(self) -> int:
        self.follow_mover()
        return self._listener

    @property
    def _names(self) -> list[Text]:
        return seat_names(self._source.seating)

    def _tableau(self, seat: int) -> Iterator[Text]:
        name = self._names[seat]
        yield from readings.tableau(self._source.view, seat, name)
        if seat in Memory.of(self._source.history).skipped:
            yield turnlog.SKIPPED.format(name=name)

    def _news(self) -> Iterator[Text]:
        source, view, history = self._source, self._source.view, self._source.history
        told, self._told = self._told, len(history)
        if not self._is_introduced:
            self._is_introduced = True
            yield from self._introduction()
        elif not source.has_prompt:  # A replay can leap either way.
            last: list[Event] = by_move(history)[-1]
            yield from readings.story(source.steps_since(len(history) - len(last)), source.seating)
        elif told > len(history):
            yield words.UNDONE
            yield from self._position()
        elif told < len(history):
            yield from readings.story(source.steps_since(told), source.seating)
            if is_fanned(view) and source.open_moves:
                yield from readings.discards(view)

    def _introduction(self) -> Iterator[Text]:
        view = self._source.view
        yield names.MODES[view.mode]
        yield from readings.rules(view, self._source.seating)
        memory, input = self._services.narrated, self._services.input
        if not memory[words.KEYS]:  # Once, however many games are played.
            memory[words.KEYS] = 1
            device = Device.CONTROLLER if input.device is Device.CONTROLLER else Device.KEYBOARD
            prompts = Prompts(device, input.bindings_in_use)
            bound = map(prompts.binding, READING)
            mine, rival, piles, recent = (name_of(key) if key else devices.UNBOUND for key in bound)
            yield words.KEYS.format(mine=mine, rival=rival, piles=piles, recent=recent)
        yield from self._position()

    def _position(self) -> Iterator[Text]:
        view = self._source.view
        yield from self._tableau(self._me())
        yield from readings.discards(view)
        yield from readings.hand(view, self._names)
