"""A game of the journey. Its rivals are met at the table, and its shout leads to the map."""

from supertrash.play.journey import place_of, stop_named
from supertrash.play.progress import choose_child
from supertrash.scenes import routes
from supertrash.scenes.services import Services
from supertrash.scenes.table.ground import Decor
from supertrash.scenes.table.scene import TableScene
from supertrash.scenes.table.sources.game import GameSource
from supertrash.storage.gamelog import GameLog


def open_stop(services: Services, log: GameLog) -> TableScene:
    return TableScene(services, StopSource(services, log))


class StopSource(GameSource):
    def __init__(self, services: Services, log: GameLog) -> None:
        super().__init__(services, log)
        traveller, stop = log.seating.seats[0], stop_named(log.seating.stop)
        self.decor = Decor(place_of(stop) if stop else traveller.place, traveller.back)
        choose_child(services.store, traveller.player)

    def finish(self, *, pressed: bool = False) -> None:
        self.services.go_home(routes.Journey(self.seating.stop, onward=pressed))
