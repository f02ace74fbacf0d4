"""Saved games, which of them Continue offers, and deletions that can be undone."""

from collections.abc import Hashable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from supertrash.game.events import Event
from supertrash.model.seating import Seating
from supertrash.model.seats import Identity, Player, Seat

DAY_SECONDS = 24 * 3600
DAYS_KEPT = 8
"""Deleted data is erased once the game has been open on this many other days.

Distinct days are counted, not elapsed time, so a wrong clock costs one day at most.
"""

Latecomers = tuple[tuple[int, Identity], ...]
"""Those who ended a game in a seat, but were in it for under half of its moves; with that seat."""


def on_time(seat: Seat, index: int, latecomers: Latecomers) -> list[Seat]:
    """The members of seat `index` who are not among its latecomers."""
    return [each for each in seat.members if (index, each.identity) not in latecomers]


class Record(Struct, frozen=True):
    """A whole game, to replay or export. `events` leaves out the moves that were undone."""

    seating: Seating
    events: list[Event]
    started: int = 0
    """Unix seconds; 0 if unknown."""
    free_undo: bool = False
    earlier_winners: tuple[int, ...] = ()
    """The winning seat of each earlier round of its match."""


class Summary(Struct, frozen=True):
    """A line of the history. A game that is not yet saved has a negative `id`."""

    id: int
    started: int
    seating: Seating
    """As it last stood, with the rules in force."""
    moves: int
    winner: int | None
    free_undo: bool
    round: int
    resumable: bool
    """It is unfinished, or is the latest round of a match that is not yet decided."""
    stand_ins: tuple[int, ...] = ()
    """The seats that a bot finished for someone, which keeps the game off their record."""
    shared_with: tuple[int, ...] = ()
    """The later callers who share the win, under last chance."""
    untouched: bool = False
    """No person has moved in it, and no match depends on it."""
    latecomers: Latecomers = ()

    @property
    def is_worth_continuing(self) -> bool:
        return self.resumable and not self.untouched

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.winner is None else (self.winner, *self.shared_with)


def fair_share(games: Sequence[Summary], limit: int) -> list[Summary]:
    """`limit` of `games`, in their order, favouring the first of each group of people."""
    firsts: dict[Hashable, int] = {}
    for place, game in enumerate(games):
        firsts.setdefault(_people_at(game.seating), place)
    favoured = sorted(range(len(games)), key=lambda place: place not in firsts.values())
    return [games[place] for place in sorted(favoured[:limit])]


def as_seated_now(seating: Seating, players: Sequence[Player]) -> Seating:
    """`seating` with its players under the names and in the clothes that they have now.

    One who was removed gives way to the player who now has their name, or else to a guest.
    """
    present = {player.id: player for player in players}
    seated = {member.player for member in seating.members}

    def now(member: Seat) -> Seat:
        if member.player is None:
            return member
        player = present.get(member.player)
        if player is None:
            name = member.name.casefold()
            namesakes = [p for p in players if p.name.casefold() == name and p.id not in seated]
            if len(namesakes) != 1:
                return replace(member, name="", player=None)
            (player,) = namesakes
            seated.add(player.id)
        return replace(member, name=player.name, player=player.id).dressed_like(player.seat)

    return replace(seating, seats=tuple(seat.with_members(now) for seat in seating.seats))


def _people_at(seating: Seating) -> Hashable:
    """A key for the group of people at a table. A guest is identified by their animal."""
    return frozenset(
        each.player or each.animal for each in seating.members if each.player or not each.is_bot
    )


class Deletion(Struct, frozen=True, omit_defaults=True):
    """One game, one player, the whole history, or the guest's progress."""

    id: int
    when: int
    """Unix seconds."""
    game: int | None = None
    player: Player | None = None
    games_up_to: int | None = None
    """The history was cleared, when this was the highest id that a game had."""
    heir: Player | None = None
    """The new player who took over the guest's progress."""
    guest: Seat | None = None
    """How the guest looked until then."""
    days: frozenset[int] = frozenset()
    """The days on which the game has been open since, as `day_of` numbers them."""

    def day_of(self, now: float) -> int:
        """Whole days from the deletion to `now`. It is negative if the clock has gone back."""
        return int((now - self.when) / DAY_SECONDS)
