"""What is offered from the latest games: some to carry on with, and tables to sit at again."""

from collections.abc import Hashable, Mapping, Sequence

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


def different_tables(games: Sequence[Summary], players: Mapping[int, Player]) -> list[Seating]:
    """Each seating once, whoever began, with people back in the seats that bots took for them.

    A seating that has lost one of its players is left out, and so are the journey's.
    """
    tables: dict[Seating, Seating] = {}
    for game in (each for each in games if not each.seating.stop):
        members = game.seating.members
        if all(member.player is None or member.player in players for member in members):
            seats = tuple(
                _as_now(seat, players, was_stood_in=index in game.stand_ins)
                for index, seat in enumerate(game.seating.seats)
            )
            table = replace(game.seating, seats=seats)
            tables.setdefault(replace(table, first=0), table)
    return list(tables.values())


def _as_now(seat: Seat, players: Mapping[int, Player], *, was_stood_in: bool) -> Seat:
    if was_stood_in or seat.mates:
        seat = replace(seat, level=None)
    looks = [(player.animal, player.coat) for player in players.values()]

    def today(member: Seat) -> Seat:
        """Players who look alike keep the coats that told them apart."""
        now = players[member.player].seat if member.player else member
        is_a_twin = looks.count((now.animal, now.coat)) > 1
        return replace(now, coat=member.coat) if is_a_twin else now

    return seat.with_members(today)


def _people_at(seating: Seating) -> Hashable:
    """A guest is known by their animal."""
    return frozenset(
        each.player or each.animal for each in seating.members if each.player or not each.is_bot
    )
