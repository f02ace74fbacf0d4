"""The latest unfinished games, as pictures to choose from."""

from collections.abc import Iterator, Sequence
from functools import partial

from supertrash.model.race import race
from supertrash.play.naming import team_name, together
from supertrash.scenes.history.snapshot import date_of
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.game_photo import ASPECT, GamePhoto
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.layout import MARGIN
from supertrash.stage.widgets import Widget
from supertrash.storage.gamelog import GameLog
from supertrash.words import reader
from supertrash.words import title as words

_WIDEST = 480


class Unfinished(Screen):
    name = words.CONTINUE

    def __init__(self, services: Services, games: Sequence[GameLog]) -> None:
        super().__init__(services)
        self._games = games
        self._progress = [_shares_filled(game) for game in games]

    def build(self) -> Iterator[Widget]:
        yield from self.header(self.name, "icons/continue")
        places = self.layout.tiles(self.body, len(self._games), ASPECT, _WIDEST, MARGIN)
        for index, (game, place) in enumerate(zip(self._games, places, strict=True)):
            date = date_of(game.header.started)
            yield GamePhoto(
                place,
                date,
                "icons/play",
                partial(self.services.open_game, game),
                game.seating,
                id=("game", index),
                says=words.CONTINUE,
                detail=together([*map(team_name, game.seating.seats)]),
                group=reader.GAME.format(number=index + 1, date=date),
                default=index == 0,
                progress=self._progress[index],
            )


def _shares_filled(game: GameLog) -> list[float]:
    so_far = race(game.events)
    return [row[-1] / slots for row, slots in zip(so_far.progress, so_far.slots, strict=True)]
