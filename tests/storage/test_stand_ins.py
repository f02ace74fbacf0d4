"""A bot that minds a team's seat is a stand-in, even if the team's first member is a guest."""

from supertrash.model.progress import Progress
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal
from supertrash.play.match import next_game
from tests.storage.playing import BOT, GUEST, begin, play
from tests.storage.test_credit import begin_won_by, by_bot


def test_its_win_is_not_the_teams_though_it_played_from_the_deal(store):
    ann, bo = (store.add_player(name, Animal.GOAT).seat for name in ("Ann", "Bo"))
    play(*begin_won_by(store, (by_bot(GUEST.joined_by(ann)), bo), (0,)))
    assert [(score.played, score.won) for score in store.scoreboard()] == [(0, 0), (1, 0)]
    assert (store.history()[0].stand_ins, store.progress(ann.player)) == ((0,), Progress())


def test_it_gives_the_seat_back_at_the_next_deal_though_the_team_sat_down_late(store):
    team = GUEST.joined_by(store.add_player("Ann", Animal.GOAT).seat)
    _, log = begin(store, Seating((GUEST, BOT)))
    log.reseat((GUEST, by_bot(team)))
    assert next_game(store, log).seating.seats[1] == team
