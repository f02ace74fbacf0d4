import random

import pytest
from msgspec.structs import replace

from supertrash.model.seating import ReadyTable, Seating, at_table, offered, own_luck
from supertrash.model.seats import Animal, Coat, Hat, Help, Level, Outfit, Player, Seat
from supertrash.scenes.setup import lineup

THREE = (Seat(Animal.RAT), Seat(Animal.GOAT, Level.HARD), Seat(Animal.WORM))


def test_seats_and_teams_follow_their_players_and_lose_any_who_were_removed():
    old, gone = Seat(Animal.RAT, name="Old", player=1), Seat(Animal.POSSUM, name="Gone", player=2)
    now = Player(1, "New", Animal.WORM, Help.NEVER, True, Coat.STARRY, Outfit(Hat.CROWN))
    seats = lineup.up_to_date(Seating((gone.joined_by(old), THREE[1])), [now]).seats
    assert seats == (now.seat, THREE[1])


def test_a_bot_gives_up_its_coat_to_a_player():
    gull = Player(1, "Gil", Animal.SEAGULL).seat
    bot = Seat(Animal.SEAGULL, Level.EASY, coat=Coat.SPOTTED)
    assert lineup.sat_down(Seating(), gull).seats == (gull, bot)


def test_a_player_for_whom_a_bot_stands_in_keeps_her_coat():
    away, twin = (Player(id, "Gil", Animal.RAT).seat for id in (1, 2))
    seating = Seating((replace(away, level=Level.EASY), THREE[1]))
    after = lineup.with_newcomer(seating, 1, twin).seats
    assert after == (seating.seats[0], replace(twin, coat=Coat.SPOTTED))


@pytest.mark.parametrize("seed", range(20))
def test_no_coming_or_going_changes_a_seated_player_or_spoils_the_table(seed):
    chance, seating = random.Random(seed), Seating()
    players = [Player(n, str(n), list(Animal)[n % 3], lucky=n % 3) for n in range(1, 7)]

    def seated():
        return {each.player: each for each in lineup.everyone(seating.seats) if each.player}

    for _ in range(60):
        before, seats, player = seated(), seating.seats, chance.choice(players)
        index, other = chance.sample(range(len(seats)), 2)
        changes = [at_table(seating, table) for table in offered(seating)]
        changes += [lineup.without_seat(seating, index), lineup.swapped(seating, min(index, other))]
        if player.id in before:
            changes.append(lineup.without_player(seating, player.id))
        else:
            changes += [lineup.with_newcomer(seating, index, player.seat)] * 2
            changes += [lineup.sat_down(seating, player.seat)] * 4
        if not (seats[index].is_bot or seats[other].is_bot):
            changes.append(lineup.teamed_up(seating, index, other))
        seating = chance.choice(changes)
        assert all(before.get(id, now) == now for id, now in seated().items())
        assert seating.is_playable
        assert len(lineup.looks(seating.seats)) == len(lineup.everyone(seating.seats))
        assert seating.rules.lucky in ((), own_luck(seating.seats))


def test_a_changed_setting_reaches_the_rules_unless_they_are_the_rulebooks():
    sam = Player(1, "Sam", Animal.RAT)
    seating, luckier = Seating((sam.seat, THREE[1])), [replace(sam, lucky=2)]
    assert lineup.up_to_date(at_table(seating, ReadyTable.GENTLE), luckier).rules.lucky == (2, 0)
    assert lineup.up_to_date(seating, luckier).rules.lucky == ()


def test_a_bot_changes_its_coat_for_a_player_who_has_taken_its_looks():
    ada = Player(1, "Ada", Animal.SEAGULL)
    earlier = replace(ada.seat, animal=Animal.RAT)
    person, bot = lineup.up_to_date(Seating((earlier, Seating().seats[1])), [ada]).seats
    assert person == ada.seat
    assert (bot.animal, bot.coat) == (Animal.SEAGULL, Coat.SPOTTED)
