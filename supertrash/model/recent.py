"""Earlier games as they are offered now: which to continue, and who sits in them."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from supertrash.model.players import Player
from supertrash.model.records import Summary
from supertrash.model.seating import Seating
from supertrash.model.seats import Seat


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
    """A guest is known by their animal."""
    return frozenset(
        each.player or each.animal for each in seating.members if each.player or not each.is_bot
    )
