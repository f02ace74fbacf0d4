"""Ties a game in memory to its place in the database, which it may not have yet."""

from supertrash.storage.codec import as_count
from supertrash.storage.sqlite.games import SavePoint


class GameHandle:
    """A game's place in the database, shared by its log and its unwritten changes."""

    def __init__(self, mark: SavePoint) -> None:
        self.mark = mark
        """How far the game is written. Only the writer moves it."""
        self.submitted = mark.entries
        """How many entries have been handed to the writer."""


class Marks(dict[GameHandle, SavePoint]):
    """How far each game is written within a transaction, which may yet be rolled back."""

    def __missing__(self, bookmark: GameHandle) -> SavePoint:
        return bookmark.mark


class GameHandles:
    """Gives each new game a negative id, which stays good once it is saved under a real one."""

    def __init__(self) -> None:
        self._by_first_id: dict[int, GameHandle] = {}

    def new(self) -> GameHandle:
        game_id = -1 - len(self._by_first_id)
        self._by_first_id[game_id] = GameHandle(SavePoint(game_id))
        return self._by_first_id[game_id]

    def find(self, game_id: int) -> GameHandle:
        return self._by_first_id.get(game_id) or GameHandle(SavePoint(as_count(game_id)))
