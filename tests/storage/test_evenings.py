"""Random family evenings, against a simple model of who should have what."""

import random
from collections import Counter
from dataclasses import dataclass, field
from itertools import product

import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game.cards import Mode
from supertrash.game.rules import Rules
from supertrash.model.progress import Deed
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Coat, Level, Seat
from supertrash.play import match, progress
from tests.storage.playing import BOT, play

GUEST = None
GUESTS_LOOK = Seating().seats[0].look
NAMES = "Zoe", "Max", "Dad"


@dataclass
class Sitter:
    """Someone at a table. Of several guests, the one with `GUESTS_LOOK` can be named."""

    who: int | None
    look: tuple
    moves: int = 0
    """How many their seat has made while they were in it."""
    instead_of: int | None = None
    """The removed player whose seat they got as a guest."""
    named_as: int | None = None


@dataclass
class Table:
    """An open game: the people in each seat, and the seats that a bot is minding for them."""

    people: list[list[Sitter]]
    to_win: int
    wins: Counter = field(default_factory=Counter)
    moves: Counter = field(default_factory=Counter)
    minded: set = field(default_factory=set)
    left: list[Sitter] = field(default_factory=list)
    touched: bool = False

    @property
    def sitters(self):
        return [each for seat in self.people for each in seat]

    def has(self, who):
        return any(each.who == who for each in self.sitters)

    def seat_again(self, players):
        for each in self.sitters:
            if each.who is GUEST and each.instead_of in players and not self.has(each.instead_of):
                each.who, each.instead_of = each.instead_of, None


class Evening:
    """Each public method does one thing, both to the store and to the model."""

    def __init__(self, launch, seed):
        self._launch, self._store, self._chance = launch, launch(), random.Random(seed)
        self._names, self._removed = {}, set()
        self._looks = [
            each for each in product(Animal, Coat) if each not in (GUESTS_LOOK, BOT.look)
        ]
        self._results, self._deleted = [], {}
        self._album, self._inherited = Counter(), {}
        self._open, self._log, self._table = {}, None, None

    @property
    def is_at_a_table(self):
        return self._log is not None

    def add_player(self):
        player = progress.new_player(self._store, self._someone(self._looks.pop()))
        self._names[player.id] = player.name

    def rename(self):
        for player in self._store.players()[:1]:
            self._names[player.id] = self._chance.choice(NAMES)
            self._store.update_player(replace(player, name=self._names[player.id]))
            self._log = None

    def remove(self):
        if present := self._present():
            self._removed.add(who := self._chance.choice(present[-2:]))
            self._store.remove_player(who)
            self._leave_unless_won()

    def name_the_guest(self):
        seat = self._someone(self._chance.choice((GUESTS_LOOK, self._looks.pop())))
        who = progress.name_the_guest(self._store, seat).id
        self._names[who], self._log = seat.name, None
        self._album[who] = self._inherited[who] = self._album.pop(GUEST, 0)
        for table in self._offered().values():
            table.seat_again(self._removed)
            for each in table.sitters:
                if (each.who, each.look) == (GUEST, GUESTS_LOOK):
                    each.who, each.named_as, each.look = who, who, seat.look

    def delete_a_game(self):
        if games := self._store.history(3):
            self._store.delete_game(id := self._chance.choice(games).id)
            self._hide({id})

    def clear_the_history(self):
        games = {*self._open, *(game for game, *_ in self._results)}
        self._store.clear_history()
        self._hide(games)

    def put_back(self):
        if not (deletions := self._store.deletions()):
            return
        deletion, self._log = self._chance.choice(deletions), None
        progress.put_back(self._store, deletion)
        if deletion.heir:
            self._give_back(deletion.heir.id)
        elif deletion.player:
            self._removed.remove(deletion.player.id)
            for table in self._offered().values():
                table.seat_again({deletion.player.id})
        else:
            del self._deleted[deletion.id]

    def deal(self):
        everyone = [GUEST, *self._seatable()[-3:]]
        seated = self._chance.sample(everyone, min(len(everyone), self._chance.choice((1, 2))))
        seats = [progress.seat_of(self._store, who) for who in seated]
        wins = self._chance.choice((1, 2))
        seating = Seating((*seats, BOT), Mode.LEARNER, wins=wins, rules=Rules(numbers=5))
        table = Table([*([Sitter(seat.player, seat.look)] for seat in seats), []], wins)
        self._sit(match.first_game(self._store, seating), table)

    def move(self, moves=5):
        if not self._in_play():
            return
        game, table = Game.replay(self._log.events), self._table
        self._open[self._log.id] = self._open.pop(self._log.id)
        while moves and game.state.winner is None:
            mover, moves = game.state.to_move, moves - 1
            table.moves[mover] += 1
            for each in () if mover in table.minded else table.people[mover]:
                each.moves += 1
                table.touched = True
            play(game, self._log, moves=1)
        if game.state.winner is not None:
            self._score(game.state.winner)

    def play_a_while(self):
        self.move(20)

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
        free = [who for who in self._seatable() if not self._table.has(who)]
        if len(team) > 1:
            self._table.left.append(team.pop(0))
            self._reseat(seat.mates[0])
        elif free:
            newcomer = progress.seat_of(self._store, free[-1])
            if all(each.look != newcomer.look for each in self._table.sitters):
                before = [each.moves for each in self._table.left if each.who == newcomer.player]
                team.append(Sitter(newcomer.player, newcomer.look, max(before, default=0)))
                self._reseat(seat.joined_by(newcomer))

    def deal_again(self):
        """Start again, or the next round, or a rematch."""
        if not self._log:
            return
        last = self._table
        wins = Counter() if last.to_win in last.wins.values() else last.wins.copy()
        if wins:
            del self._open[self._log.id]
        people = [[Sitter(each.who, each.look) for each in seat] for seat in last.people]
        table = self._with_todays_players(Table(people, last.to_win, wins, touched=bool(wins)))
        for each in table.sitters:
            each.instead_of = None
        again = match.start_again if self._in_play() else match.next_game
        self._sit(again(self._store, self._log), table)

    def quit_and_continue(self):
        self._store.close()
        self._store = self._launch()
        self.go_on()

    def go_on(self):
        self._log = None
        if offered := self._store.unfinished(60):
            log = self._chance.choice(offered)
            self._log, self._table = log, self._open[log.id]
            if self._in_play():
                self._with_todays_players(self._table)
                self.move()

    def check(self):
        offered = self._store.games_to_reseat()
        assert [log.id for log in self._store.unfinished(60)] == [*reversed(self._offered())]
        for log in [*offered, self._log] if self._in_play() else offered:
            table = self._open[log.id]
            for index, seat in enumerate(log.seating.seats[:-1]):
                people = [(each.who, each.look) for each in table.people[index]]
                assert [(member.player, member.look) for member in seat.members] == people
                assert seat.is_bot == (index in table.minded)
        found = {
            score.player.id: (score.played, score.won, score.streak, score.matches_won)
            for score in self._store.scoreboard()
        }
        assert found == {who: self._expected_score(who) for who in self._present()}
        for who in GUEST, *self._present():
            assert self._store.progress(who).deeds.get(Deed.GAME, 0) == self._album[who]

    def _expected_score(self, who):
        theirs = [rest for game, by, *rest in self._results if by == who and self._shows(game)]
        wins = [won for won, _ in theirs]
        streak = [*reversed(wins), False].index(False)
        return len(wins), sum(wins), streak, sum(match_won for _, match_won in theirs)

    def _score(self, winner):
        table = self._table
        table.wins[winner] += 1
        table.touched = True
        is_decided = table.wins[winner] == table.to_win
        earners = [
            (each.who, index == winner)
            for index, seat in enumerate(table.people)
            for each in seat
            if index not in table.minded and 2 * each.moves >= table.moves[index]
        ]
        self._album.update({who for who, _ in earners})
        for who, won in earners:
            self._results.append((self._log.id, who, won, won and is_decided and table.to_win > 1))
        if is_decided:
            del self._open[self._log.id]

    def _give_back(self, heir):
        self._album[heir] -= self._inherited[heir]
        self._album[GUEST] += self._inherited[heir]
        for table in self._offered().values():
            table.seat_again({heir})
            for each in table.sitters:
                if each.named_as == each.who == heir:
                    each.who, each.look = GUEST, GUESTS_LOOK

    def _with_todays_players(self, table):
        for each in table.sitters:
            if (gone := each.who) in self._removed:
                free = (who for who in self._present() if not table.has(who))
                namesakes = [who for who in free if self._names[who] == self._names[gone]]
                each.who = namesakes[0] if len(namesakes) == 1 else GUEST
                each.instead_of = None if each.who else gone
        return table

    def _someone(self, look):
        return Seat(look[0], name=self._chance.choice(NAMES), coat=look[1])

    def _hide(self, games):
        self._deleted[self._store.deletions()[0].id] = games
        self._leave_unless_won()

    def _leave_unless_won(self):
        """The results lead to the family book, and back."""
        if self._in_play():
            self._log = None

    def _shows(self, game):
        return all(game not in games for games in self._deleted.values())

    def _offered(self):
        return {id: table for id, table in self._open.items() if table.touched and self._shows(id)}

    def _present(self):
        return [who for who in self._names if who not in self._removed]

    def _seatable(self):
        """Set-up would lend another coat to one with the guest's looks."""
        return [each.id for each in self._store.players() if each.seat.look != GUESTS_LOOK]

    def _in_play(self):
        return self._log and self._log.header.winner is None

    def _sit(self, log, table):
        self._log, self._table, self._open[log.id] = log, table, table

    def _reseat(self, seat):
        self._log.reseat((seat, *self._log.seating.seats[1:]))


DOINGS = {
    Evening.add_player: 4,
    Evening.rename: 2,
    Evening.remove: 5,
    Evening.name_the_guest: 4,
    Evening.delete_a_game: 2,
    Evening.clear_the_history: 1,
    Evening.put_back: 8,
    Evening.deal: 6,
    Evening.move: 5,
    Evening.play_a_while: 5,
    Evening.finish: 7,
    Evening.stand_in_or_come_back: 5,
    Evening.join_or_leave_a_team: 5,
    Evening.deal_again: 7,
    Evening.quit_and_continue: 2,
}


@pytest.mark.parametrize("seed", range(6))
def test_everyone_has_what_they_earned(launch, seed):
    evening = Evening(launch, seed)
    for doing in random.Random(seed).choices(list(DOINGS), list(DOINGS.values()), k=60):
        if not evening.is_at_a_table:
            evening.go_on()
        if not evening.is_at_a_table:
            evening.deal()
        doing(evening)
        evening.check()
