"""Decides what a screen reader is told at the table, and when."""

from collections.abc import Iterator

from supertrash.game.events import Event, TurnBegan, by_move
from supertrash.play.naming import seat_names
from supertrash.scenes.services import Services
from supertrash.scenes.table import hotspots, readings
from supertrash.scenes.table.choice import Choice
from supertrash.scenes.table.memory import RecentPlay
from supertrash.scenes.table.resting import is_fanned
from supertrash.scenes.table.source import Source
from supertrash.stage.actions import READING, Action, Device
from supertrash.stage.animation import Tween
from supertrash.stage.prompts import Prompts, name_of
from supertrash.stage.scene import REPEAT_GUARD
from supertrash.words import Text, devices, names, turnlog
from supertrash.words import reader as words


class TableReader:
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
        self._second_press: Tween | None = None
        """Runs while reading "my cards" again means that the listener is somebody else."""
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
                label = readings.spot_label(spot, shown[spot], view, self._names)
                self._announcer.tell(words.ONE_TO_TRY.format(label=label))

    def read(self, action: Action) -> Text:
        """Answers one of the reading actions, and returns the line that sums the answer up."""
        if action is Action.READ_MINE:
            self._choose_listener()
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
        """Does nothing: the listener stays the same person."""

    @property
    def _people(self) -> list[int]:
        """The seat of each person, in the order of `Scene.people`."""
        seats = [each for each in enumerate(self._source.seating.seats) if not each[1].is_bot]
        return [index for index, seat in seats for each in seat.members if not each.is_bot]

    def _me(self) -> int:
        """The listener's seat: that of the controller's owner, or else the one last chosen."""
        if not (self._source.has_prompt and self._people):
            return self._source.view.to_move
        input, people = self._services.input, self._services.router.top.people
        owner = input.controller is not None and input.controllers.claims.get(input.controller)
        owned = (seat for seat, each in zip(self._people, people, strict=False) if each.id == owner)
        seats = sorted(set(self._people))
        return next(owned, seats[self._services.narrated[words.YOU_ARE] % len(seats)])

    def _choose_listener(self) -> None:
        if self._second_press and not self._second_press.done and len(set(self._people)) > 1:
            self._services.narrated[words.YOU_ARE] += 1  # It lasts from one game to the next.
            self._announcer.tell(words.YOU_ARE.format(name=self._names[self._me()]))
        self._second_press = self._services.router.top.timeline.timer(REPEAT_GUARD)

    @property
    def _names(self) -> list[Text]:
        return seat_names(self._source.seating)

    def _tableau(self, seat: int) -> Iterator[Text]:
        name = self._names[seat]
        yield from readings.tableau(self._source.view, seat, name)
        if self._source.seating.seats[seat].is_bot:
            yield words.IS_BOT.format(name=name)
        if seat in RecentPlay.of(self._source.history).skipped:
            yield turnlog.SKIPPED.format(name=name)

    def _news(self) -> Iterator[Text]:
        source, history = self._source, self._source.history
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
            yield from self._moves_since(told)

    def _moves_since(self, told: int) -> Iterator[Text]:
        source, view = self._source, self._source.view
        steps, seating = list(source.steps_since(told)), source.seating
        if seating.mover(view).is_bot and not (source.is_over or source.leads):
            while steps and not isinstance(steps[-1].event, TurnBegan):  # Its turn is told whole.
                steps.pop()
                self._told -= 1
        yield from (readings.story if source.leads else readings.news)(steps, seating)
        follows_bot = any(seating.mover(step.before).is_bot for step in steps[-1:])
        if source.open_moves and (follows_bot or is_fanned(view)):
            yield from readings.discards(view)

    def _introduction(self) -> Iterator[Text]:
        view, seating = self._source.view, self._source.seating
        yield names.MODES[view.mode]
        yield from readings.rules(view, seating)
        for name, seat in zip(self._names, seating.seats, strict=True):
            if seat.is_bot and not view.is_puzzle:
                yield words.IS_BOT.format(name=name)
        memory, input = self._services.narrated, self._services.input
        device = Device.CONTROLLER if input.device is Device.CONTROLLER else Device.KEYBOARD
        bound = map(Prompts(device, input.bindings_in_use).binding, READING)
        mine, rival, piles, recent = (name_of(key) if key else devices.UNBOUND for key in bound)
        if not memory[words.KEYS]:  # Once, however many games are played.
            memory[words.KEYS] = 1
            yield words.KEYS.format(mine=mine, rival=rival, piles=piles, recent=recent)
        if self._source.has_prompt and len(set(self._people)) > 1:
            yield words.YOU_ARE.format(name=self._names[self._me()])
            yield words.NOT_YOU.format(mine=mine)
        yield from self._position()

    def _position(self) -> Iterator[Text]:
        view = self._source.view
        yield from self._tableau(self._me())
        yield from readings.discards(view)
        yield from readings.hand(view, self._names)
