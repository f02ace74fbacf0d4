"""Every saved game, newest first: to watch, carry on, export or delete."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from supertrash.model.records import Record, Summary
from supertrash.play.naming import headline, seat_name, together
from supertrash.scenes import routes
from supertrash.scenes.history.empty_yard import empty_yard
from supertrash.scenes.history.export import export
from supertrash.scenes.history.snapshot import WashingLine, date_of, notes_on, peg, photograph
from supertrash.scenes.widgets.pager import PAGER, PagedScreen
from supertrash.scenes.widgets.read_aloud import ReadAloud
from supertrash.stage.animation import Cue
from supertrash.stage.controls import Button
from supertrash.stage.layout import (
    FILL,
    GAP,
    HEADER,
    SMALL_GAP,
    WIDE_BUTTON,
    Share,
)
from supertrash.stage.theme import CREAM, GRASS, PAPER, PINK, SKY
from supertrash.stage.widgets import Label, Panel, Picture, Widget, grouped
from supertrash.storage.gamefile import GameFileError
from supertrash.words import Text, common, headings, message_of, names, reader, storage
from supertrash.words import history as words

_WIDTH, _HEIGHT = 360, 270
"""The least room for one game, with the line that it hangs from."""
_DELETE_ALL = 220


class History(PagedScreen):
    name = headings.HISTORY
    games: tuple[Summary, ...] = ()
    """Those on this page, which are the only ones read."""
    unreadable = False

    def shown(self) -> None:
        if not self.games:
            self.audio.say(storage.UNREADABLE if self.unreadable else words.EMPTY)

    def build(self) -> Iterator[Widget]:
        layout, store = self.layout, self.services.store
        count = store.count_games()
        self.games, self.unreadable = (), store.unreadable and not count
        if not count:
            yield from self._nothing_to_show()
            return
        widths = PAGER, HEADER, _DELETE_ALL
        body, tools = yield from self.frame(self.name, "icons/history", sum(widths) + 2 * GAP)
        across = layout.how_many(body.width, _WIDTH)
        cells = layout.grid(body, across, layout.how_many(body.height, _HEIGHT))
        self.games = tuple(store.history(len(cells), self.paginate(count, len(cells)).start))
        for place, (game, cell) in enumerate(zip(self.games, cells, strict=False)):
            rope, card = layout.rows(layout.box(cell, height=330, at="midtop"), 12, FILL, gap=4)
            if place % across == 0:
                yield WashingLine(rope.move_to(left=0, width=self.viewport.size[0]))
            start = self.turned.later(0.03 + 0.07 * place)
            name = reader.GAME.format(number=place + 1, date=date_of(game.started))
            yield from grouped(name, self._game(game, card, start, place == 0))
        pager, deleted, delete_all = layout.columns(tools, *widths)
        yield from self.page_buttons(pager)
        yield from self._way_to_deleted(deleted, icon_only=True)
        clear = partial(self._ask, words.ASK_DELETE_ALL, store.clear_history)
        yield Button(
            delete_all,
            words.DELETE_ALL,
            "icons/bin",
            clear,
            id="delete-all",
            fill=PINK,
            size=21,
        )

    def _nothing_to_show(self) -> Iterator[Widget]:
        yield from self.header(self.name, "icons/history", WIDE_BUTTON)
        yield from self._way_to_deleted(self.header_corner(WIDE_BUTTON), icon_only=False)
        if self.unreadable:
            yield from empty_yard(self, storage.UNREADABLE, ("icons/warning",))
        else:
            yield from empty_yard(self, words.EMPTY, ("icons/play", "icons/cards", "icons/history"))

    def _way_to_deleted(self, area: pygame.Rect, *, icon_only: bool) -> Iterator[Button]:
        if self.services.store.deletions():
            show = partial(self.router.push, routes.Deleted())
            yield Button(
                area, words.BRING_BACK, "icons/undo", show, id="deleted", icon_only=icon_only
            )

    def _game(self, game: Summary, area: pygame.Rect, start: Cue, first: bool) -> Iterator[Widget]:
        layout = self.layout
        story, buttons = layout.columns(layout.inset(area, 12), FILL, 60, gap=SMALL_GAP)
        photo, caption = layout.rows(story, FILL, 68, gap=0)
        yield Panel(area, PAPER, radius=12, shadow=False)
        yield from photograph(layout, game, photo, start)
        yield peg(layout, area)
        yield from self._caption(game, caption, photo)
        yield from self._buttons(game, buttons, first=first)

    def _caption(self, game: Summary, area: pygame.Rect, photo: pygame.Rect) -> Iterator[Widget]:
        layout = self.layout
        written, spoken = _outcome(game)
        result, small_print = layout.rows(area, 46, FILL, gap=0)
        date, icon, undo = layout.columns(small_print, Share(2), 26, FILL, gap=2)
        yield Label(result, written, 23, heavy=True, align="left")
        yield Label(date, date_of(game.started), 16, align="left")
        if game.free_undo:
            yield Picture(icon, "icons/undo-free")
            yield Label(undo, words.FREE_UNDO, 16, align="left")
        id = "photo", game.id
        explain = partial(self.show_tip, id)
        yield ReadAloud(photo, written, self.audio, explain, notes_on(game), id=id, says=spoken)

    def _buttons(self, game: Summary, area: pygame.Rect, *, first: bool) -> Iterator[Button]:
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
        places = self.layout.grid(area, 1, len(actions), gap=6)
        for index, (verb, label, icon, fill, action) in enumerate(actions):
            yield Button(
                places[index],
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
        """Loads a game first, unless another copy of the app has deleted it since it was listed."""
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
            self.services.tell(message_of(error))
        else:
            where = path.name, str(path.parent)
            self.router.push(routes.Dialog(words.EXPORTED, "icons/export", details=where))

    def _ask(self, question: Text, delete: Callable[[], object]) -> None:
        def then() -> None:
            delete()
            self.audio.play("trash")
            self.refresh()

        self.router.push(routes.GrownUpGate(question, then))


def _outcome(game: Summary) -> tuple[Text, Text]:
    """How it ended, as written and as said."""
    if game.winner is None:
        return words.UNFINISHED, words.UNFINISHED
    if game.shared_with:
        sharers = (game.seating.seats[index].members for index in game.winners)
        listed = together([seat_name(each) for members in sharers for each in members])
        return words.SHARED_BY.format(names=listed), words.SHARED
    winner = game.seating.seats[game.winner]
    if game.winner in game.stand_ins:
        return words.BOT_WON, words.BOT_WON
    if winner.mates:
        return words.TEAM_WON, words.TEAM_WON
    return headline(words.WON, winner), words.WON.format(animal=names.ANIMALS[winner.animal])
