"""A game of the journey. Its rivals are met at the table, and its shout leads to the map."""

from collections.abc import Iterator

from supertrash.model.seats import Rival
from supertrash.play.journey import BOSS, place_of, stop_named
from supertrash.play.progress import choose_child
from supertrash.scenes import routes
from supertrash.scenes.cast.costume import RIVALS
from supertrash.scenes.naming import introduction
from supertrash.scenes.scenery.rooftop import paint_roof
from supertrash.scenes.services import Services
from supertrash.scenes.table.motion.animation import Feeling, Reaction
from supertrash.scenes.table.scene import TableScene
from supertrash.scenes.table.sources.base import Table
from supertrash.scenes.table.sources.game import GameSource
from supertrash.stage.tween import AT_REST
from supertrash.stage.ui import FILL, GAP, Label, Layout, Panel, Picture, Share, Widget
from supertrash.storage.gamelog import GameLog
from supertrash.words import menus

_TALK = 3.0
_HABITS = {
    Rival.SLEEPYHEAD: "icons/bedtime",
    Rival.GRANNY: "props/heart",
    Rival.GARDENER: "props/sprout",
    Rival.DIVER: "icons/bin",
    Rival.SWAPPER: "props/arrows",
    Rival.COPYCAT: "icons/rematch",
    Rival.FIRE_WARDEN: "props/flame",
    Rival.TRUCKER: "icons/truck",
    Rival.HOARDER: "props/dumpster",
    Rival.BOSS: "places/golden-can",
}


def open_stop(services: Services, log: GameLog) -> TableScene:
    return TableScene(services, StopSource(services, log))


class StopSource(GameSource):
    def __init__(self, services: Services, log: GameLog) -> None:
        super().__init__(services, log)
        traveller, stop = log.seating.seats[0], stop_named(log.seating.stop)
        place = place_of(stop) if stop else traveller.place
        self.decor = self.decor._replace(place=place, paint=paint_roof if stop is BOSS else None)
        self.onward = routes.Onward(menus.NEXT, "icons/play")
        choose_child(services.store, traveller.player)
        self._rivals = {n: seat.rival for n, seat in enumerate(log.seating.seats) if seat.rival}
        self._met: list[int] = []
        self._talk = AT_REST

    def update(self, table: Table) -> None:
        """After the deal each rival says how it plays, until the child makes a move."""
        audio, board = self.services.audio, table.board
        if self.host.moves_made or board.busy or not self._talk.done:
            return
        seat = next((seat for seat in self._rivals if seat not in self._met), None)
        if seat is not None and not audio.speaking:
            self._met.append(seat)
            self._talk = board.timeline.timer(_TALK)
            board.react(seat, Reaction(Feeling.TALKING))
            audio.say(introduction(self._rivals[seat]))
            table.refresh()

    def widgets(self, table: Table) -> Iterator[Widget]:
        yield from super().widgets(table)
        if self._met and not self.host.moves_made:
            for seat in self._rivals:
                yield from self._habit(table, seat)

    def _habit(self, table: Table, seat: int) -> Iterator[Widget]:
        """A picture and a line, laid on the rival's cards while they are all face down."""
        rival, cloth = self._rivals[seat], table.board.layout.cloths[seat]
        layout = Layout(table.board.viewport)
        art, line = layout.columns(layout.inset(cloth, GAP), FILL, Share(2.4))
        yield Panel(cloth, RIVALS[rival].tint, radius=8, shadow=False)
        yield Picture(art, _HABITS[rival])
        yield Label(line, introduction(rival), 34, heavy=True)

    def finish(self) -> None:
        self._leave(onward=False)

    def go_on(self) -> None:
        self._leave(onward=True)

    def _leave(self, *, onward: bool) -> None:
        stop = self.seating.stop
        if stop == BOSS.id and self.view.winner == 0:
            self.services.go_home(routes.Journey(stop), routes.JourneyEnd())
        else:
            self.services.go_home(routes.Journey(stop, onward))
