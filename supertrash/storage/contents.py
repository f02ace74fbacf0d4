"""What the store holds at one moment: the database, with the unwritten changes laid over it."""

from collections.abc import Iterable
from sqlite3 import Connection

from msgspec.structs import replace

from supertrash.model.players import Score
from supertrash.model.records import Summary
from supertrash.storage.changes import Change, Pending
from supertrash.storage.entries import Entry, Header, header_of
from supertrash.storage.sqlite import deletions, games, players, progress, records, results
from supertrash.storage.sqlite.games import SavePoint


class Contents:
    """Answers questions for the length of one transaction."""

    def __init__(self, connection: Connection, backlog: Iterable[Change]) -> None:
        self._connection = connection
        self.pending = Pending(
            players.read_players(connection), deletions.read_deletions(connection)
        )
        for change in backlog:
            change.show_on(self.pending)
        self._players = self.pending.present_players
        self._hidden = deletions.hidden_by(self.pending.deletions.values(), self.pending.changed)

    def records(self, kind: str) -> dict[str, bytes]:
        bodies = records.read(self._connection, kind) | self.pending.records.get(kind, {})
        return {key: body for key, body in bodies.items() if body is not None}

    def progress(self) -> progress.Everyone:
        """Of the guest and of each player, removed or not."""
        everyone = progress.read(self._connection)
        for credit in self.pending.credits:
            credit(everyone)
        return everyone

    def count(self) -> int:
        return games.count(self._connection, self._hidden) + len(self.pending.games)

    def history(self, limit: int | None, offset: int) -> list[Summary]:
        """Games with unsaved moves come first, as they are the ones being played."""
        unsaved = self._unsaved()
        page = unsaved[offset:][:limit]
        room = None if limit is None else limit - len(page)
        page += games.newest(self._connection, self._hidden, room, max(offset - len(unsaved), 0))
        return [self._with_pending(summary) for summary in page]

    def unfinished(self, limit: int) -> list[Summary]:
        """The games that are worth continuing, from the one last played."""
        found = self._unsaved() + games.unfinished(self._connection, self._hidden, limit)
        return [game for game in map(self._with_pending, found) if game.is_worth_continuing]

    def summary(self, game_id: int) -> Summary | None:
        summary = next((each for each in self._unsaved() if each.id == game_id), None)
        if not (summary or self._hidden.covers(game_id)):
            summary = games.summary(self._connection, game_id)
        return summary and self._with_pending(summary)

    def game(self, game_id: int) -> tuple[SavePoint, Header, list[Entry]] | None:
        found = None
        if change := self.pending.games.get(game_id):
            found = change.bookmark.mark, change.entries
        elif not self._hidden.covers(game_id):
            found = games.read(self._connection, game_id)
        if found is None:
            return None
        mark, entries = found
        header = header_of(entries)
        seating = players.with_players_as_now(header.seating, self._players)
        return mark, replace(header, seating=seating), entries

    def scoreboard(self) -> list[Score]:
        pending = self.pending
        hidden = deletions.hidden_by(pending.deletions.values(), pending.played)
        scores = results.scores(self._connection, self._players.values(), hidden)
        for change in (each for id, each in pending.games.items() if id in pending.played):
            for result in results.results_of(change.header, change.entries):
                if result.player in scores:
                    scores[result.player] = result.added_to(scores[result.player])
        return list(scores.values())

    def _unsaved(self) -> list[Summary]:
        latest_first = reversed(self.pending.games.items())
        return [change.header.summary(id, continued=False) for id, change in latest_first]

    def _with_pending(self, summary: Summary) -> Summary:
        continued = summary.id in self.pending.continued
        return replace(
            summary,
            seating=players.with_players_as_now(summary.seating, self._players),
            resumable=summary.resumable and not continued,
        )
