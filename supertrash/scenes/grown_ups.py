"""Behind the title's one small door: the family book, settings, bedtime and the credits."""

from collections.abc import Iterator
from functools import partial

from supertrash.model.settings import Bedtime
from supertrash.scenes import routes
from supertrash.scenes.widgets.notice_board import FRAME, NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button
from supertrash.stage.layout import FILL, GAP, LINE
from supertrash.stage.router import Route
from supertrash.stage.theme import PAPER, PINK, PLUM, SKY, WHITE, YELLOW, mix
from supertrash.stage.widgets import Label, Widget
from supertrash.words import Text, common, family, headings

_WIDEST_TILE = 300


class GrownUpsScreen(Screen):
    name = headings.GROWN_UPS

    def build(self) -> Iterator[Widget]:
        layout, (bedtime, check) = self.layout, self._bedtime()
        doors = (
            ("family-book", family.BOOK, "icons/family-book", YELLOW, routes.FamilyBook()),
            ("settings", headings.SETTINGS, "icons/settings", SKY, routes.EditSettings()),
            ("bedtime", bedtime, "icons/bedtime", mix(PLUM, WHITE, 0.4), check),
            ("about", headings.ABOUT, "icons/about", PINK, routes.About()),
        )
        board = layout.box(self.body, height=820 if layout.upright else 460)
        tiles, note = layout.rows(layout.inset(board, FRAME + GAP), FILL, LINE)
        yield from self.header(self.name, "icons/grown-ups")
        yield NoticeBoard(board, PAPER)
        places = layout.tiles(tiles, len(doors), widest=_WIDEST_TILE)
        for place, (id, label, icon, tint, route) in zip(places, doors, strict=True):
            enter = partial(self.router.push, route)
            yield Button(place, label, icon, enter, id=id, fill=mix(tint, WHITE, 0.45), size=30)
        yield Label(note, family.DROP_A_FILE, 22)

    def _bedtime(self) -> tuple[Text, Route]:
        """Only a grown-up can start it, or call it off."""
        if self.services.settings.bedtime is Bedtime.AWAKE:
            label, question, then = family.BEDTIME, family.ASK_BEDTIME, self._start_bedtime
        else:
            label, question, then = family.STAY_UP, family.ASK_STAY_UP, self._stay_up
        return label, routes.GrownUpGate(question, then, common.OK, "icons/tick")

    def _start_bedtime(self) -> None:
        self.services.save_settings(bedtime=Bedtime.ONE_MORE)
        self.services.go_home()
        self.audio.say(family.BEDTIME)

    def _stay_up(self) -> None:
        self.services.change_settings(bedtime=Bedtime.AWAKE)
