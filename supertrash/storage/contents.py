"""What the store holds at one moment: the database, with the unwritten changes laid over it."""

from collections.abc import Callable, Iterable
from sqlite3 import Connection
from typing import TypeVar

from msgspec.structs import replace

from supertrash.game.cards import Mode
from supertrash.model.players import Score
from supertrash.model.records import Summary
from supertrash.storage.changes import Change, Pending
from supertrash.storage.entries import Entry, Header, header_of
from supertrash.storage.sqlite import games, players, records, results
from supertrash.storage.sqlite.games import Mark

_Answer = TypeVar("_Answer")


class Contents:
    """Answers questions for the length of one transaction."""

    def __init__(self, connection: Connection, backlog: Iterable[Change]) -> None:
        self._connection = connection
        self.pending = Pending(players.read(connection))
        for change in backlog:
            change.show_on(self.pending)

    def records(self, kind: str) -> dict[str, bytes]:
        bodies = records.read(self._connection, kind) | self.pending.records.get(kind, {})
        return {key: body for key, body in bodies.items() if body is not None}

    def count(self) -> int:
        stored = self._stored(lambda c: games.count(c, self.pending.outdated), 0)
        return stored + len(self.pending.games)

    def history(self, limit: int | None, offset: int) -> list[Summary]:
        """Games with unsaved moves come first, as they are the ones being played."""
        unsaved = [self._unsaved_summary(game_id) for game_id in reversed(self.pending.games)]
        page = unsaved[offset:][:limit]
        room = None if limit is None else limit - len(page)
        skip = max(offset - len(unsaved), 0)
        page += self._stored(lambda c: games.newest(c, self.pending.outdated, room, skip), [])
        return [self._with_pending(summary) for summary in page]

    def last_played(self) -> int | None:
        if self.pending.games:
            return next(reversed(self.pending.games))
        return self._stored(lambda c: games.last_played(c, self.pending.outdated), None)

    def is_resumable(self, game_id: int) -> bool:
        summary = None
        if game_id in self.pending.games:
            summary = self._unsaved_summary(game_id)
        elif game_id not in self.pending.outdated:
            summary = self._stored(lambda c: games.summary(c, game_id), None)
        return summary is not None and self._with_pending(summary).resumable

    def game(self, game_id: int) -> tuple[Mark, Header, list[Entry]] | None:
        found = None
        if change := self.pending.games.get(game_id):
            found = change.bookmark.mark, change.entries
        elif game_id not in self.pending.outdated:
            found = self._stored(lambda c: games.read(c, game_id), None)
        if found is None:
            return None
        mark, entries = found
        header = header_of(entries)
        seating = players.renamed(header.seating, self.pending.players)
        return mark, replace(header, seating=seating), entries

    def scoreboard(self, mode: Mode | None) -> list[Score]:
        everyone, outdated = self.pending.players.values(), self.pending.outdated
        scores = self._stored(
            lambda c: results.scores(c, everyone, mode, outdated),
            {player.id: Score(player) for player in everyone},
        )
        for change in self.pending.games.values():
            for result in results.results_of(change.header, change.entries):
                if result.player in scores and mode in (None, result.mode):
                    scores[result.player] = result.added_to(scores[result.player])
        return list(scores.values())

    def _stored(self, query: Callable[[Connection], _Answer], nothing: _Answer) -> _Answer:
        """What `query` finds, or `nothing` if the history is about to be cleared."""
        return nothing if self.pending.cleared else query(self._connection)

    def _unsaved_summary(self, game_id: int) -> Summary:
        return self.pending.games[game_id].header.summary(game_id, continued=False)

    def _with_pending(self, summary: Summary) -> Summary:
        continued = summary.winner is not None and summary.id in self.pending.continued
        return replace(
            summary,
            seating=players.renamed(summary.seating, self.pending.players),
            resumable=summary.resumable and not continued,
        )
