"""Every saved game, newest first: to watch, carry on, export or delete."""

from collections.abc import Callable, Iterator
from functools import partial

from supertrash.model.records import Record, Summary
from supertrash.scenes import routes
from supertrash.scenes.history.empty_yard import empty_yard
from supertrash.scenes.history.export import export
from supertrash.scenes.history.snapshot import (
    PHOTO_WIDTH,
    WIDTH,
    WashingLine,
    date_of,
    snapshot,
)
from supertrash.scenes.widgets.headlines import headline
from supertrash.scenes.widgets.pager import PagedScreen
from supertrash.scenes.widgets.read_aloud import ReadAloud
from supertrash.stage.controls import Button
from supertrash.stage.theme import CREAM, GRASS, PINK, SKY
from supertrash.stage.widgets import Label, Picture, Widget, grouped
from supertrash.storage.gamefile import GameFileError
from supertrash.words import Text, common, headings, names, storage
from supertrash.words import history as words

_ACROSS, _PER_PAGE = 3, 6


class History(PagedScreen):
    fixed_page = True
    name = headings.HISTORY
    games: tuple[Summary, ...] = ()
    """Those on this page, which are the only ones read."""
    unreadable = False

    def shown(self) -> None:
        if not self.games:
            self.audio.say(storage.UNREADABLE if self.unreadable else words.EMPTY)

    def build(self) -> Iterator[Widget]:
        rect, store = self.viewport.rect, self.services.store
        on_page = self.paginate(store.count_games(), _PER_PAGE)
        self.games = tuple(store.history(_PER_PAGE, on_page.start))
        self.unreadable = store.unreadable and not self.games
        yield from self.header(self.name, "icons/history")
        if self.unreadable:
            yield from empty_yard(self, storage.UNREADABLE, "icons/warning")
            return
        if not self.games:
            yield from empty_yard(self, words.EMPTY, "icons/play", "icons/cards", "icons/history")
            return
        for place, game in enumerate(self.games):
            row, column = divmod(place, _ACROSS)
            x, y = 28 + (WIDTH + 18) * column, 132 + 300 * row
            if column == 0:
                rope = rect(0, y - 14, 1280, 12)
                yield WashingLine(rope.move_to(left=0, width=self.viewport.size[0]))
            photo = snapshot(self.viewport, game, x, y, self.turned.later(0.03 + 0.07 * place))
            buttons = self._buttons(game, x, y, first=place == 0)
            yield from grouped(
                date_of(game.started), (*photo, *self._caption(game, x, y), *buttons)
            )
        yield from self.page_buttons(rect(610, 22, 380, 64))
        clear = partial(self._ask, words.ASK_DELETE_ALL, store.clear_history)
        yield Button(
            rect(1022, 22, 230, 64),
            words.DELETE_ALL,
            "icons/bin",
            clear,
            id="delete-all",
            fill=PINK,
            size=21,
        )

    def _caption(self, game: Summary, x: float, y: float) -> Iterator[Widget]:
        rect = self.viewport.rect
        written: Text = words.UNFINISHED
        spoken = words.UNFINISHED
        if game.winner is not None:
            winner = game.seating.seats[game.winner]
            written = headline(words.WON, winner)
            spoken = words.WON.format(animal=names.ANIMALS[winner.animal])
        yield Label(rect(x + 16, y + 189, 298, 31), written, 23, heavy=True, align="left")
        yield Label(rect(x + 16, y + 220, 176, 24), date_of(game.started), 16, align="left")
        if game.free_undo:
            yield Picture(rect(x + 198, y + 216, 30, 30), "icons/undo-free")
            yield Label(rect(x + 231, y + 220, 86, 24), words.FREE_UNDO, 16, align="left")
        photo = rect(x + 12, y + 14, PHOTO_WIDTH, 230)
        yield ReadAloud(photo, spoken, self.audio, id=("photo", game.id))

    def _buttons(self, game: Summary, x: float, y: float, *, first: bool) -> Iterator[Button]:
        store = self.services.store
        watch = partial(self._with_record, game.id, self._watch)
        save = partial(self._with_record, game.id, self._export)
        delete = partial(self._ask, words.ASK_DELETE, partial(store.delete_game, game.id))
        actions: list[tuple[str, Text, str, str, Callable[[], object]]] = [
            ("watch", common.WATCH, "icons/replay", SKY, watch),
            ("export", words.EXPORT, "icons/export", CREAM, save),
            ("delete", words.DELETE, "icons/bin", CREAM, delete),
        ]
        if game.resumable:
            actions.insert(
                0, ("carry-on", words.CARRY_ON, "icons/play", GRASS, partial(self._resume, game.id))
            )
        pitch = 232 / len(actions)
        for index, (verb, label, icon, fill, action) in enumerate(actions):
            yield Button(
                self.viewport.rect(x + PHOTO_WIDTH + 19, y + 13 + pitch * index, 62, pitch - 6),
                label,
                icon,
                action,
                id=(verb, game.id),
                default=first and index == 0,
                fill=fill,
                icon_only=True,
            )

    def _resume(self, game_id: int) -> None:
        if log := self.services.store.open_game(game_id):
            self.services.open_game(log)
        else:
            self.services.tell(words.GONE)

    def _with_record(self, game_id: int, use: Callable[[Record], object]) -> None:
        """Another copy of the game may have deleted it since this page was read."""
        if record := self.services.store.load(game_id):
            use(record)
        else:
            self.services.tell(words.GONE)

    def _watch(self, record: Record) -> None:
        self.router.push(routes.Replay(record))

    def _export(self, record: Record) -> None:
        try:
            path = export(record)
        except GameFileError as error:
            self.services.tell(str(error))
        else:
            where = path.name, str(path.parent)
            self.router.push(routes.Dialog(words.EXPORTED, "icons/export", details=where))

    def _ask(self, question: Text, delete: Callable[[], object]) -> None:
        def then() -> None:
            delete()
            self.audio.play("trash")
            self.refresh()

        self.router.push(routes.GrownUpGate(question, then))
