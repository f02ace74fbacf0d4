import pytest
from msgspec.structs import replace

from supertrash.game.house import checked_rules
from supertrash.game.rules import RULEBOOK, Rules
from supertrash.model.seating import ReadyTable, Seating, at_table, offered, table_of, with_seats
from supertrash.model.seats import Animal, Level, Seat

MUM, ADA = Seat(Animal.GOAT, name="Mum"), Seat(Animal.RACCOON, name="Ada", lucky=2)
BEN, BOT = Seat(Animal.RAT, name="Ben", lucky=1), Seat(Animal.WORM, Level.EASY)
FAMILY = Seating((MUM, ADA, BEN, BOT), first=3)


@pytest.mark.parametrize("before", ReadyTable)
@pytest.mark.parametrize("table", ReadyTable)
def test_a_table_is_playable_and_recognised_whatever_came_before(before, table):
    seating = at_table(at_table(FAMILY, before), table)
    assert seating.is_playable
    assert seating.rules == checked_rules(seating.rules, len(seating.seats))
    assert table_of(seating) is table
    assert seating.seats == at_table(FAMILY, table).seats


def test_only_the_rulebook_ignores_a_players_own_lucky_draws():
    lucky = [at_table(FAMILY, table).rules.lucky for table in ReadyTable]
    assert lucky == [(), (0, 2, 1, 0), (0, 2, 1, 0), (2, 0)]
    assert at_table(FAMILY, ReadyTable.RULEBOOK) == FAMILY


def test_together_is_every_person_against_a_bot():
    team, bot = at_table(Seating((MUM, ADA)), ReadyTable.TOGETHER).seats
    assert team.members == (MUM, ADA)
    assert bot == Seat(Animal.POSSUM, Level.MEDIUM)
    assert ReadyTable.TOGETHER in offered(FAMILY)
    assert ReadyTable.TOGETHER not in offered(Seating((ADA, BOT)))


def test_a_team_too_big_to_part_stays_together():
    crowd = Seating((replace(MUM, mates=(ADA, BEN) * 2), BOT), rules=Rules(lucky=(2, 0)))
    assert at_table(crowd, ReadyTable.GENTLE).seats == crowd.seats


@pytest.mark.parametrize("table", ReadyTable)
def test_a_ready_table_is_one_game(table):
    assert at_table(replace(FAMILY, wins=5, countdown=True), table) == at_table(FAMILY, table)


def test_lucky_draws_follow_their_people_when_the_seats_change():
    gentle = with_seats(at_table(FAMILY, ReadyTable.GENTLE), (BEN, MUM))
    assert (gentle.rules.lucky, gentle.first, table_of(gentle)) == ((1, 0), 0, ReadyTable.GENTLE)
    assert with_seats(FAMILY, (BEN, MUM)).rules == RULEBOOK
    assert table_of(replace(FAMILY, rules=Rules(numbers=7))) is None


def test_a_match_under_bedtimes_rules_is_not_called_bedtime():
    assert table_of(replace(at_table(Seating(), ReadyTable.BEDTIME), wins=3)) is None


def test_a_familys_own_rules_gain_no_lucky_draws_when_a_child_sits_down_again():
    without_children = with_seats(replace(FAMILY, rules=Rules(numbers=7)), (MUM, BOT))
    assert with_seats(without_children, FAMILY.seats).rules == Rules(numbers=7)
