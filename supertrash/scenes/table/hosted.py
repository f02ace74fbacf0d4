"""A table whose game runs on: it prompts people, waits on bots and speaks as play goes."""

from collections.abc import Iterator

from supertrash.model.seats import Help
from supertrash.play.host import Host
from supertrash.scenes.services import Services
from supertrash.scenes.table.choosing import ChoosingTable
from supertrash.scenes.table.cues import GLOW_FADE, POINTING
from supertrash.scenes.table.places import Spot
from supertrash.scenes.table.prompts import card_name, commentary, instruction
from supertrash.scenes.widgets.headlines import headline
from supertrash.stage.theme import CREAM, PAPER, YELLOW
from supertrash.stage.widgets import Drawing, Label, Panel, Widget
from supertrash.words import Text, names
from supertrash.words import table as words

GLOW_DELAYS = {Help.AT_ONCE: 0.0, Help.AFTER_A_WHILE: 4.0}
STALL = 10.0
"""Seconds of doing nothing after which a person who has help is shown what to do."""
_QUICK_REST, _BOT_REST, _NUMBER_REST, _ACTION_REST = 0.25, 0.3, 0.65, 1.2


class HostedTable(ChoosingTable):
    """Subclasses add the buttons, and say what happens at the end."""

    def __init__(self, services: Services, host: Host) -> None:
        super().__init__(services, host)
        self._opening = host.opening()
        self._last_prompt: Text = ""
        self._turn_announced: float | None = None

    def buttons(self) -> Iterator[Widget]:
        raise NotImplementedError

    def end(self) -> None:
        """The game is over and the board has shown it."""
        raise NotImplementedError

    def shown(self) -> None:
        self.board.play(self._opening, 1)
        self._opening = []
        self.refresh()

    def start_decision(self) -> None:
        super().start_decision()
        self._prompted = False

    # The prompt

    def prompt(self) -> Text:
        choice = self.choice
        if choice is None or self.board.busy:
            return commentary(self.board, self.seats) or self._last_prompt
        line = instruction(choice.view, choice.picked)
        if choice.view.hand or choice.view.aside or choice.view.complete:
            return line
        turn = headline(words.TURN, self.host.mover)
        return words.TURN_PROMPT.format(turn=turn, prompt=line)

    def build(self) -> Iterator[Widget]:
        area, viewport = self.layout.prompt, self.viewport
        is_bots = self.seats[self.board.view.to_move].is_bot
        fill = YELLOW if self.remark else CREAM if is_bots else PAPER
        yield Panel(area, fill, radius=min(26, area.height / viewport.unit / 2), shadow=False)
        size = min(30, area.height * 0.46 / viewport.unit)
        self._last_prompt = self.prompt()
        text = self.remark or self._last_prompt
        yield Label(area.inflate(-viewport.px(30), -viewport.px(8)), text, size, heavy=True)
        yield from self.card_controls()
        yield from self.buttons()
        yield self.mute_button(self.layout.mute)
        yield Drawing(viewport.bounds, self.draw_above)

    # Play

    def advance(self, dt: float) -> None:
        super().advance(dt)
        self._announce_turn()
        if self.board.busy:
            return
        if self.host.is_over:
            self.end()
            return
        if not self._prompted:
            self._prompted = True
            self.speak_prompt()
            self.refresh()
        else:
            self.waited += dt
        if self.choice:
            self.guide()
        else:
            self.play_automatically()

    def _announce_turn(self) -> None:
        board = self.board
        is_dealing = board.busy and not self.host.moves_made
        if board.announced_at == self._turn_announced or is_dealing:
            return
        self._turn_announced = board.announced_at
        self.refresh()
        if board.view.winner is not None:
            self.audio.say(names.SHOUT)
        elif not board.view.complete:
            self.announce(names.ANIMALS[self.seats[board.view.to_move].animal])

    def announce(self, animal: Text) -> None:
        if self.speed <= 1 or not self.host.mover.is_bot:
            self.audio.say(words.TURN.format(animal=animal))

    def speak_prompt(self) -> None:
        view, choice = self.host.view, self.choice
        # In a chain, the numbers alone keep up with the cards.
        is_chain = view.hand and view.hand.number and self.board.memory.chain
        is_guided = choice and self.host.mover.help is not Help.NEVER
        if choice and is_guided and not (is_chain and len(view.legal_moves) > 1):
            say = self.audio.say if view.hand else self.audio.say_next
            say(instruction(view, choice.picked))
        elif view.hand and (choice or self.speed <= 1):
            self.audio.say(card_name(view.hand))

    def picked(self) -> None:
        super().picked()
        self.waited = min(self.waited, STALL / 2)
        self.cues.pointing_since = None
        self.speak_prompt()

    def refuse(self, spot: Spot, reason: Text) -> None:
        """Whoever has help and has just missed need wait no longer for it."""
        super().refuse(spot, reason)
        if self.choice and self.host.mover.help in GLOW_DELAYS:
            self.glow()

    def guide(self) -> None:
        """Lights the helpful targets, and in the end points at one, as the seat's help allows."""
        delay = GLOW_DELAYS.get(self.host.mover.help)
        if delay is not None and self.waited >= delay:
            self.glow()
        if delay is not None and self.waited >= STALL and self.choice and self.point_hand():
            self.audio.say(instruction(self.choice.view, self.choice.picked))

    def glow(self) -> None:
        if self.cues.glowing_since is None:
            self.cues.glowing_since = self.board.clock
            self.timeline.tween(GLOW_FADE)

    def point_hand(self) -> bool:
        """Brings out the pointing hand, and returns whether it was not out already."""
        is_new = self.cues.pointing_since is None
        if is_new:
            self.cues.pointing_since = self.board.clock
            self.timeline.tween(POINTING)
        return is_new

    def rest(self) -> float:
        """Seconds before an automatic move: long enough to read the card."""
        hand = self.host.view.hand
        if not self.host.mover.is_bot:
            return _QUICK_REST / self.speed
        if self.host.view.complete:
            return _ACTION_REST
        if not hand:
            return _BOT_REST / self.speed
        return (_NUMBER_REST if hand.number else _ACTION_REST) / self.speed

    def play_automatically(self) -> None:
        move = self.host.automatic_move()
        if move is not None and self.waited >= self.rest():
            self.make(move)
