"""Random family evenings, against a simple model of who should have what."""

import random
from collections import Counter, defaultdict
from copy import deepcopy
from dataclasses import dataclass, field

import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game.cards import Mode
from supertrash.game.rules import Rules
from supertrash.model.progress import Deed
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Level, Seat
from supertrash.play import match, progress
from tests.storage.playing import BOT, play

GUEST, VISITOR = None, "visitor"
"""A visitor has a removed player's seat. They earn for the guest, but are not the guest."""
NAMES = "Zoe", "Max", "Dad"


@dataclass
class Table:
    """An open game: the people in each seat, and the seats that a bot is minding for them."""

    people: list[list]
    to_win: int
    wins: Counter = field(default_factory=Counter)
    minded: set = field(default_factory=set)
    touched: bool = False
    is_won: bool = False


class Evening:
    """Each public method does one thing, both to the store and to the model."""

    def __init__(self, launch, seed):
        self._launch, self._store, self._chance = launch, launch(), random.Random(seed)
        self._names, self._removed = {}, set()
        self._results, self._matches = defaultdict(list), Counter()
        self._album, self._inherited = Counter(), {}
        self._open, self._log, self._table = {}, None, None

    @property
    def is_at_a_table(self):
        return self._log is not None

    def add_player(self):
        player = self._store.add_player(self._chance.choice(NAMES), Animal.GOAT)
        self._names[player.id] = player.name

    def rename(self):
        for player in self._store.players()[:1]:
            self._names[player.id] = self._chance.choice(NAMES)
            self._store.update_player(replace(player, name=self._names[player.id]))
            self._log = None

    def remove(self):
        if present := self._present():
            self._removed.add(who := self._chance.choice(present))
            self._store.remove_player(who)
            if self._log and self._log.header.winner is None:
                self._log = None

    def name_the_guest(self):
        name = self._chance.choice(NAMES)
        theirs = [t for t in self._open.values() if t.touched and GUEST in self._seated(t)]
        for table in theirs:
            if not table.is_won:
                self._with_todays_players(table)
        who = progress.name_the_guest(self._store, Seat(Animal.RAT, name=name)).id
        self._names[who], self._log = name, None
        self._album[who] = self._inherited[who] = self._album.pop(GUEST, 0)
        for table in theirs:
            table.people = [[each or who for each in seat] for seat in table.people]

    def put_back(self):
        for deletion in self._store.deletions()[:1]:
            if deletion.heir:
                self._album[deletion.heir.id] -= self._inherited[deletion.heir.id]
                self._album[GUEST] += self._inherited[deletion.heir.id]
            else:
                self._removed.remove(deletion.player.id)
            self._store.undo_deletion(deletion.id)
            self._log = None

    def deal(self):
        everyone = [GUEST, *self._present()]
        seated = self._chance.sample(everyone, min(len(everyone), self._chance.choice((1, 2))))
        seats = (*(progress.seat_of(self._store, who) for who in seated), BOT)
        seating = Seating(
            seats, Mode.LEARNER, wins=self._chance.choice((1, 2)), rules=Rules(numbers=5)
        )
        table = Table([*([who] for who in seated), []], seating.wins)
        self._sit(match.first_game(self._store, seating), table)

    def move(self, moves=3):
        if not self._in_play():
            return
        game, table = Game.replay(self._log.events), self._table
        self._open[self._log.id] = self._open.pop(self._log.id)
        for _ in range(moves):
            if game.state.winner is None:
                mover = game.state.to_move
                table.touched |= bool(table.people[mover]) and mover not in table.minded
                play(game, self._log, moves=1)
        if game.state.winner is not None:
            self._score(game.state.winner)

    def finish(self):
        self.move(1000)

    def stand_in_or_come_back(self):
        if self._in_play():
            self._table.minded ^= {0}
            level = Level.HARD if self._table.minded else None
            self._reseat(replace(self._log.seating.seats[0], level=level))

    def join_or_leave_a_team(self):
        if not self._in_play() or self._table.minded:
            return
        seat, team = self._log.seating.seats[0], self._table.people[0]
        free = [who for who in self._present() if who not in self._seated(self._table)]
        if len(team) > 1:
            del team[0]
            self._reseat(seat.mates[0])
        elif free:
            team.append(free[0])
            self._reseat(seat.joined_by(progress.seat_of(self._store, free[0])))

    def deal_again(self):
        """Start again, or the next round, or a rematch."""
        if not self._log:
            return
        table = deepcopy(self._table)
        if table.to_win in table.wins.values():
            table.wins.clear()
        if table.wins:
            del self._open[self._log.id]
        table.minded, table.touched, table.is_won = set(), bool(table.wins), False
        again = match.start_again if self._in_play() else match.next_game
        self._sit(again(self._store, self._log), self._with_todays_players(table))

    def quit_and_continue(self):
        self._store.close()
        self._store, self._log = self._launch(), None
        if offered := self._store.unfinished(60):
            log = self._chance.choice(offered)
            table = self._open[log.id]
            if log.header.winner is None:
                self._sit(log, self._with_todays_players(table))
                self.move()
            else:
                self._log, self._table = log, table

    def check(self):
        offered = [id for id, table in reversed(self._open.items()) if table.touched]
        assert [log.id for log in self._store.unfinished(60)] == offered
        if self._in_play():
            for index, seat in enumerate(self._log.seating.seats[:-1]):
                people = [GUEST if who == VISITOR else who for who in self._table.people[index]]
                assert [member.player for member in seat.members] == people
                assert seat.is_bot == (index in self._table.minded)
        found = {
            score.player.id: (score.played, score.won, score.streak, score.matches_won)
            for score in self._store.scoreboard()
        }
        assert found == {who: self._expected_score(who) for who in self._present()}
        for who in GUEST, *self._present():
            assert self._store.progress(who).deeds.get(Deed.GAME, 0) == self._album[who]

    def _expected_score(self, who):
        results = self._results[who]
        streak = [*reversed(results), False].index(False)
        return len(results), sum(results), streak, self._matches[who]

    def _score(self, winner):
        table = self._table
        table.wins[winner] += 1
        table.touched = table.is_won = True
        is_decided = table.wins[winner] == table.to_win
        played = [index for index in range(len(table.people)) if index not in table.minded]
        earners = {who for index in played for who in table.people[index]}
        self._album.update({GUEST if who == VISITOR else who for who in earners})
        for index in played:
            for who in table.people[index]:
                self._results[who].append(index == winner)
                self._matches[who] += index == winner and is_decided and table.to_win > 1
        if is_decided:
            del self._open[self._log.id]

    def _with_todays_players(self, table):
        for seat in table.people:
            for place, who in enumerate(seat):
                if who in self._removed:
                    free = set(self._present()) - set(self._seated(table))
                    namesakes = [each for each in free if self._names[each] == self._names[who]]
                    seat[place] = namesakes[0] if len(namesakes) == 1 else VISITOR
        return table

    def _present(self):
        return [who for who in self._names if who not in self._removed]

    def _seated(self, table):
        return [who for seat in table.people for who in seat]

    def _in_play(self):
        return self._log and self._log.header.winner is None

    def _sit(self, log, table):
        self._log, self._table, self._open[log.id] = log, table, table

    def _reseat(self, seat):
        self._log.reseat((seat, *self._log.seating.seats[1:]))


DOINGS = {
    Evening.add_player: 3,
    Evening.rename: 1,
    Evening.remove: 2,
    Evening.name_the_guest: 1,
    Evening.put_back: 1,
    Evening.deal: 3,
    Evening.move: 4,
    Evening.finish: 5,
    Evening.stand_in_or_come_back: 4,
    Evening.join_or_leave_a_team: 2,
    Evening.deal_again: 6,
    Evening.quit_and_continue: 2,
}


@pytest.mark.parametrize("seed", range(6))
def test_everyone_has_what_they_earned(launch, seed):
    evening = Evening(launch, seed)
    for doing in random.Random(seed).choices(list(DOINGS), list(DOINGS.values()), k=60):
        if not evening.is_at_a_table:
            evening.quit_and_continue()
        doing(evening)
        evening.check()
