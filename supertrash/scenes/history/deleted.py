"""The games and players deleted in the past week, each with a button that brings it back."""

from collections.abc import Iterator
from functools import partial

import pygame

from supertrash.model.deletions import Deletion
from supertrash.play.naming import seat_name
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.history.snapshot import date_of
from supertrash.scenes.widgets.notice_board import FRAME, NoticeBoard
from supertrash.scenes.widgets.pager import PAGER, PagedScreen
from supertrash.stage.controls import Button
from supertrash.stage.layout import BUTTON, FILL, LINE, SMALL_GAP, WIDE_BUTTON, Share
from supertrash.stage.theme import GRASS
from supertrash.stage.widgets import Label, Picture, Widget, grouped
from supertrash.words import Text
from supertrash.words import history as words


class Deleted(PagedScreen):
    """Closes when the last deletion has been undone."""

    name = words.DELETED

    def build(self) -> Iterator[Widget]:
        layout, deletions = self.layout, self.services.store.deletions()
        body, tools = yield from self.frame(self.name, "icons/bin", PAGER)
        board = layout.box(body, 960)
        note, area = layout.rows(layout.inset(board, FRAME + SMALL_GAP), LINE, FILL)
        rows = layout.grid(area, 1, layout.how_many(area.height, BUTTON))
        yield NoticeBoard(board)
        yield Label(note, words.KEPT_A_WEEK)
        for index, row in zip(self.paginate(len(deletions), len(rows)), rows, strict=False):
            yield from self._row(deletions[index], layout.box(row, height=BUTTON))
        yield from self.page_buttons(tools)

    def _row(self, deletion: Deletion, area: pygame.Rect) -> Iterator[Widget]:
        art, what = _described(deletion)
        picture, writing, button = self.layout.columns(area, BUTTON, FILL, 0.8 * WIDE_BUTTON)
        title, date = self.layout.rows(writing, Share(3), Share(2), gap=0)
        undo = partial(self._undo, deletion.id)
        widgets = (
            Picture(picture, art),
            Label(title, what, 26, heavy=True, align="left"),
            Label(date, words.DELETED_ON.format(date=date_of(deletion.when)), 19, align="left"),
            Button(
                button, words.BRING_BACK, "icons/undo", undo, id=("undo", deletion.id), fill=GRASS
            ),
        )
        return grouped(what, widgets)

    def _undo(self, id: int) -> None:
        self.services.store.undo_deletion(id)
        self.audio.play("undo")
        if self.services.store.deletions():
            self.refresh()
        else:
            self.back()


def _described(deletion: Deletion) -> tuple[str, Text]:
    if player := deletion.player:
        return face(costume_of(player.seat)), seat_name(player)
    if deletion.games_up_to is not None:
        return "icons/history", words.EVERY_GAME
    return "icons/cards", words.ONE_GAME
