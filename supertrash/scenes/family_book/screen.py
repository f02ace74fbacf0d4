"""The family book: the players on its left page, and past games on its right."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial

import pygame

from supertrash.model.history import Deletion, Record, Summary
from supertrash.model.seats import Animal
from supertrash.play.host import record_to_watch
from supertrash.play.progress import put_back
from supertrash.scenes import routes
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.cast.costume import Costume, costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.family_book import captions
from supertrash.scenes.family_book.captions import PlayerSummary
from supertrash.scenes.family_book.export import export
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.animals import StandingAnimal
from supertrash.scenes.widgets.decor import Heading
from supertrash.scenes.widgets.icons import Popping, skill_picture
from supertrash.scenes.widgets.screen import PagedScreen
from supertrash.stage.draw import (
    CREAM,
    GRASS,
    INK,
    PAPER,
    PLUM,
    SKY,
    WHITE,
    YELLOW,
    Viewport,
    mix,
    square,
)
from supertrash.stage.tween import Cue
from supertrash.stage.ui import (
    FILL,
    GAP,
    SMALL_GAP,
    Button,
    Label,
    Panel,
    Picture,
    Share,
    Widget,
    grouped,
)
from supertrash.storage.gamefile import GameFileError
from supertrash.words import Text, access, family, joined, menus, message_of, names, setup, storage

PLAYERS_AT_ONCE = 5
_HEADING, _TALLEST_PLAYER, _GAME, _PARTICULARS, _ACTIONS = 50, 140, 60, 48, 80
_PUT_BACK, _DELETE_ALL, _PAGER = 556, 180, 250
_FACES, _FACE = 150, 46
_HEAD, _PERSON, _CARD, _LINE = 62, 135, 54, 22
_ROW_GAP = 6
_STAGGER = 0.06
"""The delay between rows' pictures, in seconds. It spreads the cost of drawing them."""


@dataclass(eq=False)
class _Row(Button):
    """A line of the book, with `parts` drawn on it. Its label and detail say the same in words."""

    _: KW_ONLY
    parts: Sequence[Widget]

    @property
    def tip(self) -> Text:
        return ""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        fill = mix(YELLOW if self.selected else self.fill, WHITE, 0.4 * (self.lift > 0))
        corner = viewport.px(14)
        pygame.draw.rect(surface, viewport.colour(fill), self.rect, border_radius=corner)
        if viewport.look.high_contrast:
            pygame.draw.rect(surface, viewport.colour(INK), self.rect, viewport.line, corner)
        if self.selected:  # Colour is never the only cue.
            tick = square(viewport.px(34), self.rect.midright)
            Picture(tick, "icons/tick").draw(surface, viewport)
        for part in self.parts:
            part.draw(surface, viewport)


class _Sheet(Widget):
    """A page of the book. Filling it is much quicker than drawing a panel of its size."""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        surface.fill(viewport.colour(PAPER), self.rect)
        pygame.draw.rect(surface, viewport.colour(INK), self.rect, viewport.line)


class FamilyBookScreen(PagedScreen):
    """The page buttons turn the list of games. Players and deletions have their own buttons."""

    name = family.BOOK

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.games: list[Summary] = []
        """The games on this page. No others are loaded."""
        self._chosen: int | None = None
        """The id of the selected game. With None, the first on the page is selected."""
        self._first_player = self._deletion = 0
        self._was_shown = False
        self._read()

    def writing(self) -> Iterator[pygame.Rect]:
        yield from super().writing()
        for row in self.controls:
            if isinstance(row, _Row):  # Its text runs closer to the edge than a button's.
                yield from (part.rect for part in row.parts)

    def _read(self) -> None:
        store = self.services.store
        self.reports, self._deletions = captions.reports(store), store.deletions()
        self._count, self._unreadable = store.count_games(), store.unreadable
        self._listed: range | None = None
        """The range of the history that `games` holds."""

    def come_to_top(self, *, show_focus: bool) -> None:
        if self._was_shown:
            self._read()
        self._was_shown = True
        super().come_to_top(show_focus=show_focus)

    def shown(self) -> None:
        if self._unreadable and not self._count:
            self.audio.say(storage.UNREADABLE)

    def build(self) -> Iterator[Widget]:
        layout, widths = self.layout, (_PUT_BACK, _DELETE_ALL)
        body, tools = yield from self.frame(self.name, "icons/family-book", sum(widths) + GAP)
        sheets = layout.split(layout.inset(body, 14, 10), Share(1.62), FILL, gap=0)
        left, right = (layout.inset(sheet, 14, 12) for sheet in sheets)
        yield Panel(body, PLUM, radius=20, shadow=False)
        yield from map(_Sheet, sheets)
        yield from grouped(family.PLAYERS, self._players(left))
        yield from grouped(family.PAST_GAMES, self._past_games(right))
        deleted, everything = layout.columns(tools, *widths)
        if self._deletions:
            yield from grouped(family.BRING_BACK, self._deleted(deleted))
        if self._count:
            clear = partial(
                self._ask_to_delete, family.ASK_DELETE_ALL, self.services.store.clear_history
            )
            yield Button(
                everything, family.DELETE_ALL, "icons/bin", clear, id="delete-all", size=19
            )

    # The players

    def _players(self, area: pygame.Rect) -> Iterator[Widget]:
        layout = self.layout
        top, rest = layout.rows(area, _HEADING, FILL, gap=SMALL_GAP)
        heading, more, new = layout.columns(top, FILL, 230, 220, gap=SMALL_GAP)
        if self._first_player >= len(self.reports):
            self._first_player = 0
        on_page = self.reports[self._first_player :][:PLAYERS_AT_ONCE]
        add = partial(self.router.push, routes.NewPlayer())
        yield Heading(heading, family.PLAYERS, "icons/players")
        if len(self.reports) > PLAYERS_AT_ONCE:
            yield Button(
                more, family.MORE_PLAYERS, "icons/next", self._more_players, id="more", size=21
            )
        yield Button(new, setup.NEW, "icons/plus", add, id="new-player", size=21)
        if not on_page and not self._unreadable:
            yield from self._blank(rest, family.NOBODY, Animal.RACCOON, Animal.POSSUM, Animal.RAT)
        rows = layout.box(rest, height=_TALLEST_PLAYER * len(on_page), at="midtop")
        for index, row in enumerate(layout.grid(rows, 1, len(on_page), _ROW_GAP)):
            report, start = on_page[index], self.opened.later(_STAGGER * (index + 1))
            who = report.seat.player
            yield _Row(
                row,
                report.name,
                "icons/person",
                partial(self.router.push, routes.PlayerCard(who)) if who else add,
                id=("player", who),
                says=names.ANIMALS[report.seat.animal] if who else setup.GUEST,
                detail=joined(menus.LABELS, report.lines),
                fill=mix(costume_of(report.seat).tint if who else SKY, PAPER, 0.6),
                parts=[*self._player(report, layout.inset(row, 10, 3), start)],
            )

    def _player(self, report: PlayerSummary, area: pygame.Rect, start: Cue) -> Iterator[Widget]:
        layout = self.layout
        height = min(3 * _LINE, 0.75 * layout.units(area.height))
        top, story = layout.rows(area, height, FILL, gap=0) if report.story else [area] * 2
        head, person, card, writing = layout.columns(top, _HEAD, _PERSON, _CARD, FILL, gap=6)
        art = face(costume_of(report.seat), Mood.CALM) if report.seat.player else "icons/person"
        yield Popping(head, art, start.tween())
        name, wins = layout.rows(person if report.skill else person.union(writing), 28, 38, gap=0)
        yield Label(name, report.name, 25, heavy=True, align="left")
        yield Label(wins, report.wins, 16, align="left")
        if report.skill:
            art = skill_picture(report.skill, self.viewport)
            yield Popping(card.inflate(self.viewport.px(14), 0), art, start.tween())
        lines = [line for line in (report.step, report.lately, report.practice) if line]
        places = layout.rows(writing, *[_LINE] * len(lines), gap=0)
        for line, place in zip(lines, places, strict=True):
            yield Label(place, line, 17, heavy=line is not report.lately, align="left")
        if report.story:
            yield Label(story, report.story, 16, align="left")

    def _more_players(self) -> None:
        self._first_player += PLAYERS_AT_ONCE
        self.refresh()

    def _blank(self, area: pygame.Rect, line: Text, *cast: Animal) -> Iterator[Widget]:
        lawn, writing = self.layout.rows(self.layout.box(area, 420, 330), FILL, 120)
        for animal, place in zip(cast, self.layout.columns(lawn, *[130] * len(cast)), strict=True):
            yield StandingAnimal(place, Costume(animal))
        yield Label(writing, line)

    # Past games

    def _past_games(self, area: pygame.Rect) -> Iterator[Widget]:
        layout = self.layout
        top, rest = layout.rows(area, _HEADING, FILL, gap=SMALL_GAP)
        heading, pager = layout.columns(top, FILL, _PAGER, gap=SMALL_GAP)
        listing, notes, actions = layout.rows(rest, FILL, _PARTICULARS, _ACTIONS, gap=_ROW_GAP)
        rows = layout.grid(listing, 1, layout.how_many(listing.height, _GAME, _ROW_GAP), _ROW_GAP)
        wanted = self.paginate(self._count, len(rows))
        if wanted != self._listed:
            self._listed = wanted
            self.games = self.services.store.history(len(wanted), wanted.start)
        yield Heading(heading if self.pages > 1 else top, family.PAST_GAMES, "icons/history")
        yield from self.page_buttons(pager)
        if not self.games:
            line = storage.UNREADABLE if self._unreadable else family.EMPTY
            yield from self._blank(rest, line, Animal.GOAT)
            return
        chosen = next((game for game in self.games if game.id == self._chosen), self.games[0])
        for number, (game, row) in enumerate(zip(self.games, rows, strict=False), wanted.start + 1):
            start = self.turned.later(_STAGGER * (number - wanted.start))
            yield _Row(
                row,
                access.GAME.format(number=number, date=captions.date_of(game.started)),
                "icons/cards",
                partial(self._choose, game.id),
                id=("game", game.id),
                says=names.MODES[game.seating.mode],
                detail=joined(menus.LABELS, [captions.outcome(game), captions.particulars(game)]),
                selected=game is chosen,
                default=game is chosen,
                parts=[*self._game(game, layout.inset(row, 12, 6), start)],
            )
        yield Label(notes, captions.particulars(chosen), 17)
        yield from self._actions(chosen, actions)

    def _game(self, game: Summary, area: pygame.Rect, start: Cue) -> Iterator[Widget]:
        layout, seats = self.layout, game.seating.seats
        writing, faces, _ = layout.columns(area, FILL, _FACES, SMALL_GAP, gap=4)
        result, date = layout.rows(writing, Share(1.3), FILL, gap=0)
        yield Label(result, captions.outcome(game), 21, heavy=True, align="left")
        yield Label(date, captions.date_of(game.started), 16, align="left")
        last = layout.box(faces, _FACE, at="midright")
        pitch = min(last.width, (faces.width - last.width) / (len(seats) - 1))
        for index, seat in enumerate(seats):
            mood = Mood.DELIGHTED if index in game.winners else Mood.CALM
            place = last.move(pitch * (index + 1 - len(seats)), 0)
            yield Popping(place, face(costume_of(seat), mood), start.tween(delay=0.02 * index))

    def _choose(self, game_id: int) -> None:
        self._chosen = game_id
        self.refresh()

    def _actions(self, game: Summary, area: pygame.Rect) -> Iterator[Button]:
        erase = partial(self.services.store.delete_game, game.id)
        delete = partial(self._ask_to_delete, family.ASK_DELETE, erase)
        watch = partial(self._with_record, game.id, partial(self._watch, game.id))
        save = partial(self._with_record, game.id, self._ask_to_export)
        actions: list[tuple[str, Text, str, str, Callable[[], object]]] = [
            ("watch", menus.WATCH, "icons/replay", SKY, watch),
            ("export", family.EXPORT, "icons/export", CREAM, save),
            ("delete", family.DELETE, "icons/bin", CREAM, delete),
        ]
        if game.resumable:
            resume = partial(self._resume, game.id)
            actions.insert(0, ("continue", menus.CONTINUE, "icons/play", GRASS, resume))
        places = self.layout.grid(area, len(actions), gap=_ROW_GAP)
        for place, (id, label, icon, fill, action) in zip(places, actions, strict=True):
            yield Button(place, label, icon, action, id=id, fill=fill, size=18)

    def _resume(self, game_id: int) -> None:
        if log := self.services.store.open_game(game_id):
            self.services.open_game(log)
        else:
            self.services.tell(family.GONE)

    def _with_record(self, game_id: int, use: Callable[[Record], object]) -> None:
        """Loads a game first, unless another copy of the app has deleted it since it was listed."""
        if record := self.services.store.load(game_id):
            use(record)
        else:
            self.services.tell(family.GONE)

    def _watch(self, game_id: int, record: Record) -> None:
        """The replay of a game in play must not give away an open question."""
        log = self.services.store.open_game(game_id)
        self.router.push(routes.WatchReplay(record_to_watch(log) if log else record))

    def _ask_to_export(self, record: Record) -> None:
        save = partial(self._export, record)
        self.router.push(routes.GrownUpGate(family.ASK_EXPORT, save, family.EXPORT, "icons/export"))

    def _export(self, record: Record) -> None:
        try:
            path = export(record)
        except GameFileError as error:
            self.services.tell(message_of(error))
        else:
            where = path.name, str(path.parent)
            self.router.push(routes.Dialog(family.EXPORTED, "icons/export", details=where))

    # Deleting, and bringing back

    def _ask_to_delete(self, question: Text, delete: Callable[[], object]) -> None:
        question = joined(menus.SENTENCES, [question, family.KEPT_A_WEEK])
        self.router.push(routes.GrownUpGate(question, partial(self._change, delete, "trash")))

    def _change(self, change: Callable[[], object], sound: str) -> None:
        change()
        self.audio.play(sound)
        self._deletion = 0
        self._read()
        self.refresh()

    def _deleted(self, area: pygame.Rect) -> Iterator[Widget]:
        """Shows one deletion at a time, newest first."""
        layout, count = self.layout, len(self._deletions)
        index = self._deletion % count
        deletion, inside = self._deletions[index], layout.inset(area, 10, SMALL_GAP)
        writing, button, *more = layout.columns(inside, FILL, 190, *[56] * (count > 1), gap=6)
        what, when = layout.rows(writing, Share(1.5), FILL, gap=0)
        place = [family.SO_MANY_OF.format(some=index + 1, all=count)] * (count > 1)
        date = joined(menus.LABELS, [captions.date_of(deletion.when), *place])
        ask, line = partial(self._ask_to_put_back, deletion), captions.what_happened(deletion)
        yield Panel(area, radius=18, shadow=False)
        yield Label(what, line, 20, heavy=True, align="left")
        yield Label(when, date, 16, align="left")
        yield Button(
            button,
            family.BRING_BACK,
            "icons/undo",
            ask,
            id="bring-back",
            detail=line,
            fill=GRASS,
            size=19,
        )
        for arrow in more:
            yield Button(
                arrow,
                menus.NEXT,
                "icons/next",
                self._next_deletion,
                id="next-deletion",
                icon_only=True,
                repeatable=True,
            )

    def _next_deletion(self) -> None:
        self._deletion += 1
        self.refresh()

    def _ask_to_put_back(self, deletion: Deletion) -> None:
        """Undoes a deletion. Taking the guest's progress back from a player needs a grown-up."""
        undo = partial(self._change, partial(put_back, self.services.store, deletion), "undo")
        if not deletion.heir:
            undo()
            return
        question = family.ASK_BRING_BACK.format(what=captions.what_happened(deletion))
        self.router.push(routes.GrownUpGate(question, undo, family.BRING_BACK, "icons/undo"))
