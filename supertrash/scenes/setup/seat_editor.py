"""Changes one seat: its animal, its name, whether a bot plays it, and how much help it gets."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from supertrash.model.players import Player
from supertrash.model.seats import Animal, Help, Level, Seat
from supertrash.play.naming import seat_name
from supertrash.scenes import routes
from supertrash.scenes.services import Services
from supertrash.scenes.setup import lineup
from supertrash.scenes.setup.portraits import Portrait, animal_buttons
from supertrash.scenes.widgets.cast import seat_icon
from supertrash.scenes.widgets.explained import Switch
from supertrash.scenes.widgets.figures import HOP
from supertrash.scenes.widgets.notice_board import Heading, NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.scenes.widgets.speech_bubble import SpeechBubble
from supertrash.stage.animation import NEVER
from supertrash.stage.controls import Button
from supertrash.stage.geometry import columns
from supertrash.stage.theme import PAPER, SKY
from supertrash.stage.widgets import Label, Picture, Widget, grouped
from supertrash.words import Text, names
from supertrash.words import seating as words

_HELP_ICONS = {
    Help.AT_ONCE: "icons/glow-always",
    Help.AFTER_A_WHILE: "icons/glow-wait",
    Help.NEVER: "icons/glow-never",
}
_LEFT, _WIDTH = 400, 784


class SeatEditor(Screen):
    """Tells `on_change` of each change as it is made, and saves it to the seat's player too.

    Without `identity`, the name, animal and player are fixed. `others` are the other seats,
    whose players cannot be picked.
    """

    fixed_page = True
    name = words.SEAT
    overlay = True

    def __init__(
        self,
        services: Services,
        seat: Seat,
        on_change: Callable[[Seat], object],
        identity: bool,
        others: Sequence[Seat],
    ) -> None:
        super().__init__(services)
        self._choices = seat
        """Keeps a person's name while a bot is tried, so that changing back loses nothing."""
        self._on_change, self._identity, self._others = on_change, identity, others
        self._hopped = NEVER

    @property
    def seat(self) -> Seat:
        nameless = self._identity and self._choices.is_bot
        return lineup.as_guest(self._choices) if nameless else self._choices

    def shown(self) -> None:
        if not self.opened.elapsed:
            self.audio.say(words.PICK_ANIMAL if self._identity else words.PICK_KIND)
        self._hop()

    def build(self) -> Iterator[Widget]:
        rect, seat = self.viewport.rect, self.seat
        top, height = (24, 672) if self._identity else (88, 544)
        bottom = top + height - 52
        yield NoticeBoard(rect(40, top, 1200, height))
        portrait = rect(96, top + 52, 276, 384 if self._identity else 348)
        yield Portrait(portrait, seat.animal, seat_name(seat), hop=self._hopped.tween(HOP))
        if self._identity:
            row = rect(_LEFT, top + 54, _WIDTH, 116)
            yield from animal_buttons(row, self.viewport, seat.animal, self._choose_animal)
        yield from grouped(words.PICK_KIND, self._kinds(bottom - 436))
        if seat.level:
            yield from self._boast(seat.level, bottom - 250)
        else:
            yield from grouped(words.HELP, self._help(bottom - 266))
        if self._identity and not seat.is_bot:
            place = rect(96, bottom - 170, 276, 76)
            yield Button(place, words.NAME, "icons/pencil", self._pick_name, id="name", fill=SKY)
        done = rect(96, bottom - 80, 276, 80)
        yield self.ok_button(done, size=34)

    def _kinds(self, top: float) -> Iterator[Widget]:
        rect, kinds = self.viewport.rect, (None, *Level)
        yield Heading(rect(_LEFT, top, _WIDTH, 42), words.PICK_KIND, "icons/players")
        places = columns(rect(_LEFT, top + 46, _WIDTH, 116), len(kinds), self.viewport.px(12))
        for level, place in zip(kinds, places, strict=True):
            yield Button(
                place,
                names.LEVELS[level] if level else names.PERSON,
                seat_icon(replace(self.seat, level=level)),
                partial(
                    self._change, words.LEVEL_LINES[level] if level else names.PERSON, level=level
                ),
                id=level or "person",
                selected=level is self.seat.level,
                fill=PAPER,
                size=22,
            )

    def _boast(self, level: Level, top: float) -> Iterator[Widget]:
        rect = self.viewport.rect
        yield Picture(rect(_LEFT, top + 20, 220, 220), seat_icon(self.seat))
        yield SpeechBubble(rect(650, top + 30, 534, 170), self.viewport.point(612, top + 100))
        yield Label(rect(680, top + 44, 474, 142), words.LEVEL_LINES[level], 34, heavy=True)

    def _help(self, top: float) -> Iterator[Widget]:
        rect, seat = self.viewport.rect, self.seat
        yield Heading(rect(_LEFT, top + 4, _WIDTH, 42), words.HELP, "icons/hint")
        places = columns(rect(_LEFT, top + 50, _WIDTH, 104), len(Help), self.viewport.px(12))
        for help, place in zip(Help, places, strict=True):
            yield Button(
                place,
                words.HELPS[help],
                _HELP_ICONS[help],
                partial(self._change, words.HELPS[help], help=help),
                id=help,
                selected=help is seat.help,
                fill=PAPER,
                size=22,
            )
        yield Switch(
            rect(_LEFT, top + 172, _WIDTH, 94),
            words.QUICK,
            "icons/quick",
            partial(self._change, words.QUICK_LINE, quick=not seat.quick),
            id="quick",
            detail=words.QUICK_LINE,
            on=seat.quick,
            fill=PAPER,
        )

    def _choose_animal(self, animal: Animal) -> None:
        self._change(names.ANIMALS[animal], animal=animal)

    def _change(self, line: Text, **changes: object) -> None:
        self._choices = replace(self._choices, **changes)
        for player in self.services.store.players():
            if player.id == self.seat.player and "level" not in changes:
                self.services.store.update_player(replace(player, **changes))
        self.audio.say(line)
        self._report()

    def _pick_name(self) -> None:
        seated = {seat.player for seat in self._others}
        self.router.push(routes.NamePicker(self.seat, seated, self._seat_player))

    def _seat_player(self, player: Player | None) -> None:
        self._choices = lineup.seat_for(player) if player else lineup.as_guest(self._choices)
        self._report()

    def _report(self) -> None:
        self._on_change(self.seat)
        self._hop()

    def _hop(self) -> None:
        self._hopped = self.timeline.cue()
        self.refresh()
