"""What the family book says of a player, a game or a deletion. It states only what was recorded."""

import time
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from supertrash.model.history import Deletion, Summary
from supertrash.model.learning import Tally
from supertrash.model.progress import Deed, Progress
from supertrash.model.seats import Score, Seat
from supertrash.model.skills import Question, Skill
from supertrash.play.album import earned
from supertrash.play.journey import STOPS
from supertrash.play.progress import seat_of
from supertrash.scenes.naming import headline, rules_in_words, seat_name
from supertrash.scenes.setup.seat_cards import growth
from supertrash.storage.store import Store
from supertrash.words import Message, Text, family, joined, menus, names, setup
from supertrash.words.results import together

_Count = tuple[Message, int]
"""A message, and the count to format it with."""
_SIGNS = str.maketrans("x- ", "\N{MULTIPLICATION SIGN}\N{MINUS SIGN}\N{NO-BREAK SPACE}")


class PlayerSummary(NamedTuple):
    """One person's part of the book."""

    seat: Seat
    name: Text
    wins: Text
    skill: Skill | None
    """None for a player who has ordinary cards and is not learning."""
    step: Text
    lately: Text
    practice: Text
    story: Text
    """Their achievements. `step`, `lately`, `practice` and `story` may each be empty."""

    @property
    def lines(self) -> list[Text]:
        lines = self.wins, self.step, self.lately, self.practice, self.story
        return [line for line in lines if line]


def reports(store: Store) -> list[PlayerSummary]:
    """A summary for each player, oldest first, and then one for the guests if they have played."""
    found, namesakes = [], Counter[str]()
    for score in store.scoreboard():
        name, progress = seat_name(score.player), store.progress(score.player.id)
        namesakes[str(name)] += 1
        if (number := namesakes[str(name)]) > 1:
            name = family.NAMESAKE.format(name=name, number=number)
        wins = _wins(score.won, score.played)
        found.append(_summary(score.player.seat, name, wins, progress, *_feats(score)))
    progress = store.progress(None)
    wins = _wins(progress.deeds.get(Deed.WIN, 0), progress.deeds.get(Deed.GAME, 0))
    guests = _summary(seat_of(store, None), family.GUESTS, wins, progress)
    return found + [guests] * bool(guests.story or guests.lately)


def _summary(
    seat: Seat, name: Text, wins: Text, progress: Progress, *feats: _Count
) -> PlayerSummary:
    learner, story = progress.learner, _story(progress, *feats)
    skill = learner.skill
    is_learning = learner.is_growing or progress.answers or learner.games
    if skill is Skill.MATCH and (learner.is_grown_up or not is_learning):
        return PlayerSummary(seat, name, wins, None, "", "", "", story)
    step = joined(menus.LABELS, [setup.SKILLS[skill], growth(learner, grows=learner.is_growing)])
    facts = joined(family.COMMA, [*map(_fact, progress.to_practice(skill))])
    practice = facts and family.PRACTICE.format(facts=facts)
    return PlayerSummary(seat, name, wins, skill, step, _lately(progress), practice, story)


def _lately(progress: Progress) -> Text:
    """The latest answers at the player's skill. Without any, the totals that were recorded."""
    skill = progress.learner.skill
    tallies = (
        (family.LATELY, Tally.of(progress.lately(skill))),
        (family.IN_ALL, progress.tally(skill)),
        (family.EARLIER, sum(progress.answers.values(), Tally())),
    )
    for line, tally in tallies:
        if tally.total:
            parts = (
                (family.RIGHT, tally.right),
                (family.MISSED, tally.missed),
                (family.HELPED, tally.helped),
            )
            counts = joined(family.COMMA, [part.format(count=n) for part, n in parts if n])
            return line.format(count=tally.total, counts=counts)
    return ""


def _fact(question: Question) -> str:
    """As it is asked, except that "? x 8 = 56" is written as "7 x 8"."""
    text = f"{question.answer} x {question.terms[2]}" if "x" in question.terms else question.text
    return text.translate(_SIGNS)


def _wins(won: int, played: int) -> Text:
    return family.WON.format(won=won, count=played) if played else family.NO_GAMES


def _story(progress: Progress, *feats: _Count) -> Text:
    """A count of 0 is left unsaid."""
    counts = *_travels(progress), (family.STICKERS, len(earned(progress))), *feats
    lines = [line.format(count=count) for line, count in counts if count]
    return joined(menus.SENTENCES, lines + [family.STILL_COUNTING] * bool(progress.uncounted))


def _travels(progress: Progress) -> Iterator[_Count]:
    if done := sum(stop.id in progress.stops for stop in STOPS):
        yield family.STOPS.format(done=done), len(STOPS)
    yield family.PUZZLES, len(progress.puzzles)


def _feats(score: Score) -> Iterator[_Count]:
    if score.streak > 1:
        yield family.STREAK, score.streak
    yield family.MATCHES, score.matches_won
    yield family.CHAIN, score.longest_chain


def date_of(started: int) -> Text:
    when = time.localtime(started)
    return family.DATE.format(
        day=when.tm_mday,
        month=family.MONTHS[when.tm_mon - 1],
        year=when.tm_year,
        hour=when.tm_hour,
        minute=when.tm_min,
    )


def outcome(game: Summary) -> Text:
    if game.winner is None:
        return family.UNFINISHED
    if game.shared_with:
        sharers = (game.seating.seats[index].members for index in game.winners)
        listed = together([seat_name(each) for members in sharers for each in members])
        return family.SHARED_BY.format(names=listed)
    winner = game.seating.seats[game.winner]
    if game.winner in game.stand_ins:
        return family.BOT_WON
    return family.TEAM_WON if winner.mates else headline(family.GAME_WON, winner)


def particulars(game: Summary) -> Text:
    """A game's players and rules."""
    table = game.seating
    notes: list[Text] = [together([*map(seat_name, table.members)]), names.MODES[table.mode]]
    if table.wins > 1:
        notes.append(family.ROUND.format(round=game.round))
    if game.free_undo:
        notes.append(family.FREE_UNDO)
    notes += (family.BOT_FINISHED.format(name=seat_name(table.seats[n])) for n in game.stand_ins)
    return joined(menus.LABELS, [note for note in (*notes, rules_in_words(table)) if note])


def what_happened(deletion: Deletion) -> Text:
    if deletion.heir:
        return family.INHERITED.format(name=seat_name(deletion.heir))
    if deletion.player:
        return family.REMOVED.format(name=seat_name(deletion.player))
    return family.GAME_DELETED if deletion.games_up_to is None else family.ALL_DELETED
