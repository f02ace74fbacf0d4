"""The one card for a person or a bot, whether they are new, stored, seated or playing."""

from collections.abc import Iterator
from functools import partial

import pygame
from msgspec.structs import replace

from supertrash.model.learning import Learner
from supertrash.model.seats import MAX_NAME, Help, Level, Rival, Seat
from supertrash.play.progress import rivals_met, seat_of
from supertrash.scenes import routes
from supertrash.scenes.cast.rivals import rival_seat
from supertrash.scenes.naming import introduction, seat_name
from supertrash.scenes.person import rows
from supertrash.scenes.person.ladder import Ladder, switch_height
from supertrash.scenes.person.subjects import Seated, Unseated
from supertrash.scenes.services import Services
from supertrash.scenes.setup import lineup
from supertrash.scenes.setup.seat_cards import ASPECT, BigCard, Tool, called
from supertrash.scenes.widgets.animals import HOP
from supertrash.scenes.widgets.buttons import Switch
from supertrash.scenes.widgets.decor import FRAME, Heading, NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.draw import GRASS, PAPER, PINK, SKY, undrawable
from supertrash.stage.tween import NEVER
from supertrash.stage.ui import (
    FILL,
    GAP,
    HEADER,
    LINE,
    SMALL_BUTTON,
    Button,
    Label,
    Share,
    TextField,
    Widget,
)
from supertrash.storage.gamelog import GameLog
from supertrash.words import Text, menus, names
from supertrash.words import setup as words

_BOARD, _UPRIGHT_BOARD = (1220, 660), (752, 1052)
_PORTRAIT, _UPRIGHT_PORTRAIT, _LOOKS, _WIDEST_TOOL = 290, 224, 76, 260
_LADDER, _FOOT = 180, 64
_STAND_IN = Level.MEDIUM


def open_player(services: Services, player: int) -> "PersonCard":
    return PersonCard(services, Unseated(services, seat_of(services.store, player)))


def open_seat(services: Services, seat: int, log: GameLog | None) -> "PersonCard":
    return PersonCard(services, Seated(services, seat, log))


def open_new(services: Services, vacancy: routes.Vacancy | None, choose: bool) -> "PersonCard":
    """A new player's card. It starts with the guest's animal if they may be the guest."""
    store, seating = services.store, lineup.seating_at(services, vacancy.log if vacancy else None)
    is_first = not store.players() and seating.people == [lineup.ANYONE]
    is_guest = is_first and (vacancy is None or vacancy.seat is None)
    looks = Seat(seat_of(store, None).animal) if is_guest else lineup.visitor(services, seating)
    return PersonCard(services, Unseated(services, looks, vacancy, choose=choose), is_new=True)


class PersonCard(Screen):
    """Every change is saved at once, except a name, which waits for Save."""

    name = words.CARD
    overlay = True

    def __init__(
        self, services: Services, subject: Seated | Unseated, *, is_new: bool = False
    ) -> None:
        super().__init__(services)
        self._subject, self._is_new = subject, is_new
        self._seated = subject if isinstance(subject, Seated) else None
        self._typed = "" if is_new else None
        """The name, while it is being typed."""
        self._age: rows.Age | None = None
        self._ladder = Ladder(self, subject, self._hop)
        self._hopped = NEVER

    @property
    def _person(self) -> Seat:
        return self._subject.person

    @property
    def _log(self) -> GameLog | None:
        return self._seated.log if self._seated else None

    @property
    def _is_on_journey(self) -> bool:
        return bool(self._log and self._log.seating.stop)

    def shown(self) -> None:
        if not self.opened.elapsed:
            line = words.PICK_KIND if self._person.is_bot else words.PICK_ANIMAL
            self.audio.say(words.TYPE_NAME if self._is_new else line)
        self._hop()

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        board = layout.box(layout.page, *(_UPRIGHT_BOARD if layout.upright else _BOARD))
        side = _UPRIGHT_PORTRAIT if layout.upright else _PORTRAIT
        portrait, rest = layout.split(layout.inset(board, FRAME + 4), side, FILL, gap=1.5 * GAP)
        choices, foot = layout.rows(rest, FILL, _FOOT, gap=12)
        yield NoticeBoard(board)
        yield from self._portrait(portrait)
        if self._typed is not None:
            yield from self._naming(choices, foot, self._typed)
            return
        yield from self._bot(choices) if self._person.is_bot else self._choices(choices)
        tools = list(self._tools())
        *places, ok = layout.columns(foot, *[_WIDEST_TOOL] * (len(tools) + 1), gap=12)
        for place, (id, label, icon, press) in zip(places, tools, strict=True):
            yield Button(place, label, icon, press, id=id, fill=SKY, size=22)
        yield self.ok_button(ok)

    def _portrait(self, area: pygame.Rect) -> Iterator[Widget]:
        """The picture, and beneath it or beside it the team's faces and the name's buttons."""
        layout, seated, person = self.layout, self._seated, self._person
        team = seated.team if seated and seated.team.mates and self._typed is None else None
        buttons = list(self._name_buttons())
        heights = [SMALL_BUTTON] * (bool(team) + len(buttons))
        if layout.upright:
            card, *beside = layout.columns(area, _UPRIGHT_PORTRAIT * ASPECT, *[320] * bool(heights))
            places = layout.rows(beside[0], *heights) if heights else []
        else:
            card, *places = layout.rows(area, _PORTRAIT / ASPECT, *heights, gap=10)
            card = layout.box(card, layout.units(card.height) * ASPECT)
        named = person if self._typed is None else replace(person, name=self._typed)
        yield BigCard(card, named, seat_name(named), hop=self._hopped.tween(HOP))
        if seated and team:
            yield from rows.members(layout, places.pop(0), team, seated.place, self._turn_to)
        for place, (id, label, icon, press) in zip(places, buttons, strict=True):
            fill = PINK if id == "remove" else PAPER
            yield Button(place, label, icon, press, id=id, fill=fill, size=22)

    def _name_buttons(self) -> Iterator[Tool]:
        person = self._person
        if person.is_bot or self._typed is not None:
            return
        if person.player:
            yield Tool("rename", words.RENAME, "icons/pencil", self._ask_to_rename)
        elif not self._is_on_journey:
            yield Tool("give-name", words.NAME, "icons/pencil", self._start_typing)
        if person.player and not self._log:
            yield Tool("remove", words.REMOVE, "icons/bin", self._ask_to_remove)

    def _tools(self) -> Iterator[Tool]:
        seated = self._seated
        if seated is None:
            return
        pick = partial(self.router.replace, routes.Picker(routes.Vacancy(seated.index, seated.log)))
        can_hand_over = self._log and not self._is_on_journey
        if seated.team.is_bot:
            if can_hand_over:
                yield Tool("take-over", words.TAKE_OVER, "icons/plus", pick)
            return
        if len(seated.team.members) < lineup.MAX_TEAM:
            yield Tool("team-up", words.TEAM_UP, "icons/players", pick)
        is_traveller = self._is_on_journey and not seated.place
        if seated.team.mates and not is_traveller:
            leave = partial(self._leave_team, seated)
            yield Tool("leave", words.LEAVE_TEAM, "icons/close", leave)
        elif can_hand_over:
            hand_over = partial(self._set_level, seated, _STAND_IN)
            yield Tool("hand-over", words.HAND_TO_BOT, "icons/bot", hand_over)

    # A person

    def _choices(self, area: pygame.Rect) -> Iterator[Widget]:
        layout, person = self.layout, self._person
        switch = switch_height(layout)
        looks, skills, support, last = layout.rows(area, _LOOKS, _LADDER, FILL, switch, gap=10)
        quick, note = layout.columns(last, Share(1.35), FILL, gap=2 * GAP)
        helps, lucky = layout.split(
            support, Share(1.35), FILL, gap=GAP if layout.upright else 2 * GAP
        )
        yield from self._looks(looks)
        yield from self._ladder.widgets(skills)
        yield from rows.helps(layout, helps, person.help, self._set_help)
        yield from rows.lucky_draws(layout, lucky, person.lucky, self._set_lucky)
        yield Label(note, self._luck_note(), 19, group=words.LUCKY)
        yield Switch(
            quick,
            words.QUICK,
            "icons/quick",
            partial(self._change, words.QUICK_LINE, quick=not person.quick),
            id="quick",
            detail=words.QUICK_LINE,
            on=person.quick,
            fill=PAPER,
            size=22,
        )

    def _looks(self, area: pygame.Rect) -> Iterator[Widget]:
        taken = lineup.looks(self._subject.others)
        return rows.looks(self.layout, area, self._person, taken, self._dress)

    def _luck_note(self) -> Text:
        """Explains lucky draws, or gives this game's number if it differs from the person's."""
        seated, own = self._seated, self._person.lucky
        in_force = seated.seating.rules.lucky_draws(seated.index) if seated else own
        if seated and seated.team.mates and in_force:
            return words.TEAMS_LUCK.format(count=in_force)
        if in_force == own:
            return words.LUCKY_LINE
        return words.LUCK_NOW.format(count=in_force) if in_force else words.LUCK_OFF

    def _dress(self, seat: Seat) -> None:
        """Changes the animal or coat, unless someone at the table already looks like that."""
        person = self._person
        if self._seated and seat != person and seat.look in lineup.looks(self._subject.others):
            self.audio.play("refuse")
            self.audio.say(words.COAT_TAKEN)
            return
        is_new_coat = seat.animal is person.animal and seat.coat is not person.coat
        line = words.COATS[seat.coat] if is_new_coat else names.ANIMALS[seat.animal]
        self._keep_typing()
        self._change(line, animal=seat.animal, coat=seat.coat)

    def _set_help(self, help: Help) -> None:
        self._change(words.HELPS[help], help=help)

    def _set_lucky(self, count: int) -> None:
        self._change(words.LUCKY_LINE if count else words.NO_LUCK, lucky=count)

    def _change(self, line: Text, **changes: object) -> None:
        self._subject.change(**changes)
        self.audio.say(line)
        self._hop()

    def _leave_team(self, seated: Seated) -> None:
        seated.leave_team()
        self.back()

    def _turn_to(self, place: int) -> None:
        assert self._seated
        self._seated.place = place
        self._hop()

    def _hop(self) -> None:
        self._hopped = self.timeline.cue()
        self.refresh()

    # A bot

    def _bot(self, area: pygame.Rect) -> Iterator[Widget]:
        layout, seated, bot = self.layout, self._seated, self._person
        assert seated
        met = [] if seated.log else self._rivals(seated)
        can_change = not (bot.rival and seated.log)
        looks, *places = layout.rows(area, _LOOKS, *[190] * can_change, *[130] * bool(met))
        if bot.rival:
            yield Label(looks, introduction(bot.rival), 30, heavy=True)
        else:
            yield from self._looks(looks)
        if can_change:
            set_level = partial(self._set_level, seated)
            yield from rows.levels(layout, places[0], bot, set_level, in_play=bool(seated.log))
        if met:
            yield from rows.rivals(layout, places[1], met, bot, partial(self._seat_rival, seated))

    def _rivals(self, seated: Seated) -> list[Seat]:
        """The rivals that have been met and are not in another seat."""
        met = rivals_met(self.services.store) - {each.rival for each in seated.others}
        return [rival_seat(rival) for rival in Rival if rival in met]

    def _set_level(self, seated: Seated, level: Level | None) -> None:
        """A seat that is handed to a bot keeps its person, so that they can take it back."""
        seated.place = 0
        sitter = lineup.stranger(seated.others) if seated.person.rival else seated.person
        seated.put(replace(sitter, level=level))
        self.audio.say(words.LEVEL_LINES[level] if level else names.PERSON)
        self._hop()

    def _seat_rival(self, seated: Seated, rival: Seat) -> None:
        seated.put(rival)
        self.audio.say(called(rival))
        self._hop()

    # The name

    def _naming(self, area: pygame.Rect, foot: pygame.Rect, typed: str) -> Iterator[Widget]:
        layout, warning, asks_age = self.layout, self._warning(typed), not self._person.player
        heading, field, looks, *ages = layout.rows(
            area, LINE, HEADER, _LOOKS + GAP, *[240] * asks_age, gap=6
        )
        icon = "icons/warning" if warning else "icons/pencil"
        yield Heading(heading, warning or words.TYPE_NAME, icon)
        save = partial(self._save_name, typed.rstrip())
        yield TextField(
            field, words.TYPE_NAME, typed, MAX_NAME, self._retype, save, id="name", default=True
        )
        yield from self._looks(looks)
        for place in ages:
            yield from rows.ages(layout, place, self._age, self._set_age)
        cancel, ok = layout.columns(foot, _WIDEST_TOOL, _WIDEST_TOOL)
        yield Button(cancel, menus.CANCEL, "icons/back", self.back, id="cancel", fill=PAPER)
        yield Button(ok, words.SAVE, "icons/tick", save, id="save", fill=GRASS, size=32)

    def _warning(self, typed: str) -> Text | None:
        if undrawable(typed):
            return words.CANNOT_DRAW
        if len(typed) == MAX_NAME:
            return words.LONGEST
        others = (each for each in self.services.store.players() if each.id != self._person.player)
        in_use = any(typed.strip().casefold() == each.name.casefold() for each in others)
        return words.NAME_IN_USE if in_use else None

    def _start_typing(self) -> None:
        self.audio.say(words.TYPE_NAME)
        self.focus_on("name")
        self._retype(self._person.name)

    def _keep_typing(self) -> None:
        """A click elsewhere on the card does not take the keyboard away from the name."""
        if self._typed is not None and not self.focus.visible:
            self.focus_on("name")

    def _retype(self, text: str) -> None:
        self._typed = text.lstrip()
        self.refresh()

    def _set_age(self, age: rows.Age) -> None:
        self._age = None if age == self._age else age
        self.audio.say(rows.age_name(age))
        self._keep_typing()
        self._hop()

    def _save_name(self, name: str) -> None:
        if not name:
            self.audio.play("refuse")
            self.audio.say(words.TYPE_NAME)
            self.focus_on("name")
        elif self._person.player:
            self._subject.change(name=name)
            self.back()
        else:
            named, age = replace(self._person, name=name), self._age
            named = replace(named, help=age.help, lucky=age.lucky) if age else named
            self._subject.add_as(named, age.start if age else self._keep_pin, self.router.pop)

    def _keep_pin(self, learner: Learner) -> Learner:
        """A guest who takes a name keeps the skill that was chosen for them."""
        is_passing = self._seated and self._seated.seating.passing_skills
        skill = self._person.skill
        return learner.pinned_to(skill) if skill and not is_passing else learner

    def _ask_to_rename(self) -> None:
        question = words.RENAME_QUESTION.format(name=seat_name(self._person))
        self.router.push(routes.GrownUpGate(question, self._start_typing, menus.OK, "icons/tick"))

    def _ask_to_remove(self) -> None:
        question = words.REMOVE_QUESTION.format(name=seat_name(self._person))
        self.router.push(routes.GrownUpGate(question, self._remove, words.REMOVE))

    def _remove(self) -> None:
        assert self._person.player
        self.services.store.remove_player(self._person.player)
        self.audio.play("trash")
        self.back()
