"""The results table: what each finished game adds to the scoreboard."""

from collections.abc import Iterable, Sequence
from sqlite3 import Connection

from msgspec import Struct
from msgspec.structs import astuple

from supertrash.game.cards import Mode
from supertrash.game.rules import result_of
from supertrash.game.turns import longest_chain
from supertrash.model.players import Player, Score
from supertrash.storage.codec import Damaged
from supertrash.storage.credit import Attendance
from supertrash.storage.entries import Entry, Header, surviving_line
from supertrash.storage.sqlite.deletions import Hidden
from supertrash.storage.sqlite.schema import RESULT_CHECKSUM


class PlayerResult(Struct, frozen=True):
    """How one game went for one remembered player."""

    player: int
    mode: Mode
    won: bool
    chain: int
    match_won: bool

    def added_to(self, score: Score) -> Score:
        return Score(
            score.player,
            played=score.played + 1,
            won=score.won + self.won,
            streak=score.streak + 1 if self.won else 0,
            longest_chain=max(score.longest_chain, self.chain),
            matches_won=score.matches_won + self.match_won,
        )


def results_of(header: Header, entries: Sequence[Entry]) -> list[PlayerResult]:
    """One result for each remembered player who finished a game, alone or in a team."""
    seating, events = header.seating, [] if header.winner is None else surviving_line(entries)
    result = result_of(events)
    if result is None:
        return []
    ends_match = header.standings.is_match and header.standings.is_decided
    seats_of: dict[int, list[int]] = {}
    attendance = Attendance(entries)
    for index, seat in enumerate(attendance.finishers):
        for member in seat.members:
            if member.player is not None and index not in header.stand_ins:
                seats_of.setdefault(member.player, []).append(index)
    results = []
    for player, seats in seats_of.items():
        won = any(seat in result.credited for seat in seats)
        # In the first release a bot's play counted as that of the player whom it stood in for.
        chain = max(
            longest_chain(
                events if attendance.finishers[seat].is_bot else attendance.by_people(seat), seat
            )
            for seat in seats
        )
        match_won = ends_match and result.winner in seats
        results.append(PlayerResult(player, seating.mode, won, chain, match_won))
    return results


def write(
    connection: Connection, game_id: int, played: int, results: Sequence[PlayerResult]
) -> None:
    """Replaces the results of a game."""
    connection.execute("DELETE FROM results WHERE game = ?", (game_id,))
    connection.executemany(
        f"""INSERT INTO results (game, played, player, mode, won, chain, match_won, checksum)
        SELECT *, {RESULT_CHECKSUM} FROM (SELECT ? AS game, ? AS played, ? AS player,
            ? AS mode, ? AS won, ? AS chain, ? AS match_won)""",
        [(game_id, played, *astuple(result)) for result in results],
    )


def scores(connection: Connection, players: Iterable[Player], hidden: Hidden) -> dict[int, Score]:
    _check(connection)
    return {player.id: _score(connection, player, hidden) for player in players}


def _check(connection: Connection) -> None:
    """Raises Damaged if a row fails its checksum, or has dropped out of its page."""
    sound = f"SELECT count(*), total(game) FROM results WHERE checksum = {RESULT_CHECKSUM}"
    listed = "SELECT count(*), total(game) FROM results INDEXED BY results_by_game"
    if connection.execute(sound).fetchone() != connection.execute(listed).fetchone():
        raise Damaged


def _score(connection: Connection, player: Player, hidden: Hidden) -> Score:
    counted = f"FROM results WHERE player = :player AND {hidden.leaves('game')}"
    totals = connection.execute(
        f"""SELECT count(*), total(won),
            (SELECT count(*) {counted} AND played > coalesce(
                (SELECT played {counted} AND NOT won ORDER BY played DESC LIMIT 1), 0)),
            max(chain), total(match_won) {counted}""",
        {"player": player.id},
    ).fetchone()
    return Score(player, *(int(total or 0) for total in totals))
