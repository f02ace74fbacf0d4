"""The table in words for a screen reader, and when each part is told."""

import functools
import itertools
from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from supertrash.game import events as ev
from supertrash.game.actions import LONGEST_REACH
from supertrash.game.cards import Card, Mode
from supertrash.game.events import Event, TurnBegan, by_move
from supertrash.game.tableau import filled
from supertrash.game.view import View
from supertrash.model.seating import Seating
from supertrash.play.judgement import closest_colour
from supertrash.play.steps import Step
from supertrash.scenes.naming import rules_in_full, seat_names
from supertrash.scenes.services import Services
from supertrash.scenes.table.cards.base import Seen
from supertrash.scenes.table.input import hotspots
from supertrash.scenes.table.input.choice import Choice
from supertrash.scenes.table.layout import DRAW, HAND, TableSpot, Zone
from supertrash.scenes.table.motion.animation import RecentPlay
from supertrash.scenes.table.motion.cards import is_fanned
from supertrash.scenes.table.numbers import card_name
from supertrash.scenes.table.sources.base import Source
from supertrash.scenes.table.voice.turn_log import sentences
from supertrash.stage.input import READING, Action, Device
from supertrash.stage.tween import Tween
from supertrash.stage.ui import REPEAT_GUARD, Prompts, name_of
from supertrash.words import Message, Text, cards, names, refusals, table
from supertrash.words import access as words
from supertrash.words.cards import SpotNumber
from supertrash.words.names import COLOURS
from supertrash.words.results import together

_LABELS = {
    Zone.SLOT: words.SLOT,
    Zone.DISCARD: words.BIN,
    Zone.FAN: words.IN_BIN,
    Zone.HAND: words.HAND,
    Zone.ASIDE: words.ASIDE,
}


def spot_label(spot: TableSpot, card: Card | None, view: View, names: Sequence[Text]) -> Text:
    """Whose card it is, where it lies and what it shows. `card` is None if nothing shows."""
    if spot == DRAW:
        return table.DRAW_PILE
    if spot.zone is Zone.DISCARD and card is None:
        return table.BIN if view.discard else words.EMPTY_BIN
    owner = spot.seat if spot.zone is Zone.SLOT else view.to_move
    return _label(spot, card, view.mode, names[owner])


@functools.lru_cache(maxsize=256)
def _label(spot: TableSpot, card: Card | None, mode: Mode, owner: Text) -> Message:
    line = _LABELS[spot.zone].format(name=owner, card=card_name(card, mode, held=spot == HAND))
    if spot.zone is Zone.SLOT:
        return line.format(number=SpotNumber(spot.number))
    return line.format(depth=spot.number)


@functools.lru_cache(maxsize=16)
def cards_of(name: Text, is_bot: bool = False) -> Message:
    """The name of a seat's group of controls."""
    return (words.CARDS_OF_BOT if is_bot else words.CARDS_OF).format(name=name)


def tableau(view: View, seat: int, name: Text, *, in_order: bool = False) -> Iterator[Message]:
    """A seat's cards, and all that its plate shows. `in_order` tells every spot, one by one."""
    faces = view.tableaux[seat]
    yield words.FILLED.format(name=name, filled=filled(faces), count=len(faces))
    if colour := closest_colour(view, seat):
        yield words.CLOSEST.format(name=name, colour=COLOURS[colour], count=filled(faces, colour))
    hidden, right = [], []
    for number, face in enumerate(faces, 1):
        if face is None and not in_order:
            hidden.append(number)
        elif face and face.number == number and not (in_order or view.mode is Mode.ADVANCED):
            right.append(number)
        else:
            yield words.SHOWS.format(slot=SpotNumber(number), card=card_name(face, view.mode))
    for line, numbers in (words.FACE_DOWN, hidden), (words.RIGHT, right):
        if numbers:
            yield line.format(spots=together([*map(str, numbers)]), shown=len(numbers))
    if seat == view.burning:
        yield words.WILL_MISS.format(name=name)
    if seat in view.called:
        yield words.FINISHED.format(name=name, place=view.called.index(seat) + 1)


def hand(view: View, names: Sequence[Text]) -> Iterator[Message]:
    if view.hand:
        card = card_name(view.hand, view.mode, held=True)
        yield words.HOLDS.format(name=names[view.to_move], card=card)


def discards(view: View) -> Iterator[Message]:
    """The discard pile, as far down as the table shows it."""
    shown = view.discard[: LONGEST_REACH if is_fanned(view) or view.is_puzzle else 1]
    for depth, card in enumerate(shown):
        yield (words.BENEATH if depth else words.BIN_SHOWS).format(card=card_name(card, view.mode))
    if not shown:
        yield refusals.BIN_EMPTY


def piles(view: View, names: Sequence[Text]) -> Iterator[Text]:
    """The held card, both piles and any cards set aside."""
    yield from hand(view, names)
    yield from discards(view)
    if not view.is_puzzle:
        yield words.DRAW_COUNT.format(count=view.draw_count)
    if view.aside:
        yield cards.SET_ASIDE.format(name=names[view.turn_of])


def rules(view: View, seating: Seating) -> list[Text]:
    return rules_in_full(replace(seating, rules=view.rules, mode=view.mode))


def story(steps: Sequence[Step], seating: Seating) -> Iterator[Text]:
    """Every step, in whole sentences."""
    names = seat_names(seating)
    for step in steps:
        yield from sentences(step.event, Seen(step.after, names, step is steps[-1]))


def news(steps: Iterable[Step], seating: Seating) -> Iterator[Text]:
    """Like `story`, but a bot's turn is one line, and whatever it did to a person's cards."""
    names = seat_names(seating)
    people = [index for index, seat in enumerate(seating.seats) if not seat.is_bot]
    for seat, group in itertools.groupby(steps, lambda step: step.before.to_move):
        turn = list(group)
        if seat in people:
            yield from story(turn, seating)
            continue
        notable = [
            step
            for step in turn
            if isinstance(step.event, ev.Skipped | ev.Completed | ev.Called | ev.Ended)
            or any(step.before.tableaux[each] != step.after.tableaux[each] for each in people)
        ]
        gain = filled(turn[-1].after.tableaux[seat]) - filled(turn[0].before.tableaux[seat])
        if gain > 0:
            yield words.TURN_FILLED.format(name=names[seat], count=gain)
        elif not notable and any(isinstance(step.event, ev.Drew | ev.Took) for step in turn):
            yield words.TURN_FILLED_NONE.format(name=names[seat])
        yield from story(notable, seating)


def end_of_last_turn(history: Sequence[ev.Event], seat: int) -> int:
    """How many events there had been when `seat` last ended a turn."""
    end, has_moved = 0, False
    for index, event in enumerate(history):
        if isinstance(event, ev.Drew | ev.Took):
            has_moved = event.seat == seat
        elif isinstance(event, ev.Skipped | ev.TurnBegan) and has_moved:
            end, has_moved = index, False
    return end


class TableReader:
    """Tells a screen reader what happens at the table.

    Moving the focus interrupts a reader, so events are saved up until the next prompt.
    """

    def __init__(self, source: Source, services: Services) -> None:
        self._source, self._services = source, services
        self._announcer = services.audio.announcer
        self._told = len(source.history)
        """How many events have been told, or happened before the table opened."""
        self._is_introduced = False
        self._moment: object = None
        self._second_press: Tween | None = None
        """While it runs, asking for "my cards" again switches to the next person."""
        self._rivals_read = 0

    def catch_up(self, moment: object, *lines: Text) -> None:
        """Once for each `moment`, tells what has happened and then `lines`."""
        if self._announcer.is_listening and moment != self._moment:
            self._moment, self._rivals_read = moment, 0
            self._tell(*self._news(), *dict.fromkeys(lines))

    def repeat_prompt(self) -> None:
        self._moment = None

    @property
    def has_turn_passed(self) -> bool:
        """Whether a turn has begun since anything was told."""
        untold = self._source.history[self._told :]
        return not self._is_introduced or any(isinstance(each, TurnBegan) for each in untold)

    def tell_hand(self) -> None:
        self._tell(*hand(self._source.view, self._names))

    def suggest(self, choice: Choice) -> None:
        """Names the cards that glow, but for the one that has the focus."""
        shown, view = dict(hotspots.spots_on(choice.view)), choice.view
        for spot in choice.glowing:
            if spot in shown and spot != choice.pointed:
                label = spot_label(spot, shown[spot], view, self._names)
                self._tell(words.ONE_TO_TRY.format(label=label))

    def read(self, action: Action) -> Text:
        """Carries out one of the reading actions, and returns a summary for the prompt."""
        if action is Action.READ_MINE:
            self._choose_listener()
        source, view, me = self._source, self._source.view, self._me()
        if action is Action.READ_RECENT:
            steps = source.steps_since(end_of_last_turn(source.history, me))
            lines: list[Text] = [*story(steps, source.seating)] or [words.NOTHING_NEW]
        elif action is Action.READ_PILES:
            lines = [*piles(view, self._names), *rules(view, source.seating)]
        elif action is Action.READ_RIVAL:
            seats = len(view.tableaux)
            lines = [*self._tableau((me + 1 + self._rivals_read % (seats - 1)) % seats)]
            self._rivals_read += 1
        else:
            lines = [*self._tableau(me)]
        self._tell(*lines)
        self._announcer.was_asked = self._announcer.is_listening
        if source.question and action in (Action.READ_PILES, Action.READ_RECENT):
            return ""  # That line is the question, which belongs on its card.
        return source.numbers.worded(lines[-1 if action is Action.READ_RECENT else 0])

    def _tell(self, *lines: Text) -> None:
        self._announcer.tell(*map(self._source.numbers.worded, lines))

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
        yield from tableau(self._source.view, seat, name, in_order=self._source.numbers.hides_spots)
        if self._source.seating.seats[seat].is_bot:
            yield words.IS_BOT.format(name=name)
        if seat in RecentPlay.of(self._source.history).skipped:
            yield table.SKIPPED.format(name=name)

    def _news(self) -> Iterator[Text]:
        source, history = self._source, self._source.history
        told, self._told = self._told, len(history)
        if not self._is_introduced:
            self._is_introduced = True
            yield from self._introduction()
        elif not source.has_prompt:  # A replay can leap either way.
            last: list[Event] = by_move(history)[-1]
            yield from story(source.steps_since(len(history) - len(last)), source.seating)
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
        yield from (story if source.leads else news)(steps, seating)
        follows_bot = any(seating.mover(step.before).is_bot for step in steps[-1:])
        if (source.open_moves or source.question) and (follows_bot or is_fanned(view)):
            yield from discards(view)

    def _introduction(self) -> Iterator[Text]:
        view, seating = self._source.view, self._source.seating
        yield names.MODES[view.mode]
        yield from rules(view, seating)
        for name, seat in zip(self._names, seating.seats, strict=True):
            if seat.is_bot and not view.is_puzzle:
                yield words.IS_BOT.format(name=name)
        memory, input = self._services.narrated, self._services.input
        device = Device.CONTROLLER if input.device is Device.CONTROLLER else Device.KEYBOARD
        bound = map(Prompts(device, input.bindings_in_use).binding, READING)
        mine, rival, piles, recent = (name_of(key) if key else words.UNBOUND for key in bound)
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
        yield from discards(view)
        yield from hand(view, self._names)
