"""The stickers, which are all that a player collects. Each is computed from their progress."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from supertrash.game.cards import ACTIONS
from supertrash.model.awards import AWARD_KINDS
from supertrash.model.progress import Deed, Progress, Who
from supertrash.model.seats import Back, Glasses, Hat, JourneyPlace, Neckwear, Seat, Wearable
from supertrash.model.skills import LADDER, Skill
from supertrash.play.journey import JOURNEY, STOPS, Stop
from supertrash.play.lessons import LESSONS
from supertrash.play.puzzles.puzzle import GRADES
from supertrash.storage.store import Store

Prize = Wearable | Back | JourneyPlace
_Count = Callable[[Progress], int]
_RIGHT_PER_STEP = 30


class Sticker(NamedTuple):
    id: str
    """The name of its SVG in `assets/art/stickers`. It is stored, so it must not change."""
    count: _Count
    needed: int = 1
    prize: Prize | None = None
    """The clothing, card back or table that it unlocks."""
    is_award: bool = False
    """Whether the results give it. It can be given many times, and cannot be aimed for."""

    def is_earned(self, progress: Progress) -> bool:
        return self.count(progress) >= self.needed


def _times(deed: str) -> _Count:
    return lambda progress: progress.deeds.get(deed, 0)


def _once(deed: Deed, prize: Prize | None = None) -> Sticker:
    return Sticker(str(deed), _times(deed), prize=prize)


def _stops(name: str, stops: Iterable[Stop], prize: Prize) -> Sticker:
    ids = {stop.id for stop in stops}
    return Sticker(name, lambda progress: len(ids & progress.stops), len(ids), prize)


def _lesson(name: str) -> Sticker:
    return Sticker(f"lesson-{name}", lambda progress: name in progress.lessons)


def _card(card: str) -> Sticker:
    """Earned by playing the action card, or by finishing its lesson."""
    return Sticker(f"use-{card}", lambda done: card in done.deeds or card in done.lessons)


def _award(kind: str) -> Sticker:
    return Sticker(f"award-{kind}", lambda progress: progress.awards.get(kind, 0), is_award=True)


def _step(skill: Skill) -> Sticker:
    """Earned by a step up to `skill`, or by enough right answers at that skill or harder.

    Each step needs more answers, so a child who started high earns them one at a time.
    """
    needed, harder = _RIGHT_PER_STEP * LADDER.index(skill), LADDER[LADDER.index(skill) :]

    def count(progress: Progress) -> int:
        right = sum(progress.tally(each).right for each in harder)
        return needed if skill in progress.reached else right

    return Sticker(f"skill-{skill}", count, needed)


def _puzzles(progress: Progress) -> int:
    return len(progress.puzzles)


def _lessons(progress: Progress) -> int:
    return sum(lesson.id in progress.lessons for lesson in LESSONS)


def _action_cards(progress: Progress) -> int:
    return sum(card in progress.deeds for card in ACTIONS)


STICKERS = (
    _lesson("basics"),
    Sticker("first-game", _times(Deed.GAME), prize=Hat.PARTY_HAT),
    _once(Deed.BIN_TRASH),
    _once(Deed.TAKE_FROM_BIN),
    _once(Deed.LUCKY_DRAW, Back.FLOWER),
    _once(Deed.SO_CLOSE, Back.HEART),
    Sticker("first-win", _times(Deed.WIN), prize=Neckwear.MEDAL),
    _once(Deed.CHAIN_3),
    _once(Deed.CHAIN_5, Neckwear.PEARLS),
    _once(Deed.CHAIN_7, Glasses.STAR_GLASSES),
    _once(Deed.CHAIN_10, Hat.PROPELLER_CAP),
    Sticker("ten-games", _times(Deed.GAME), 10, Back.BANANA),
    Sticker("fifty-games", _times(Deed.GAME), 50, Hat.SAUCEPAN),
    *(_card(card) for card in ACTIONS),
    Sticker("all-five-cards", _action_cards, len(ACTIONS), Hat.CHEF_HAT),
    _once(Deed.THREE_COMPOSTS, Hat.GARLAND),
    _lesson("advanced"),
    Sticker("all-lessons", _lessons, len(LESSONS), Glasses.ROUND_GLASSES),
    *(_stops(f"tidy-{place}", JOURNEY[place], place) for place in list(JourneyPlace)[1:]),
    _stops("journey-done", STOPS, Hat.CROWN),
    Sticker("first-puzzle", _puzzles, prize=Back.FISH),
    Sticker("ten-puzzles", _puzzles, 10, Hat.BOBBLE_HAT),
    Sticker("top-grade-puzzle", lambda progress: progress.solved(GRADES[-1]), prize=Hat.WIZARD_HAT),
    _once(Deed.WIN_LEARNER),
    _once(Deed.WIN_STANDARD, Neckwear.BOW_TIE),
    _once(Deed.WIN_ADVANCED, Neckwear.NECKTIE),
    _once(Deed.BEAT_EASY),
    _once(Deed.BEAT_MEDIUM, Neckwear.BANDANA),
    _once(Deed.BEAT_HARD, Hat.PIRATE_HAT),
    Sticker("ten-wins", _times(Deed.WIN), 10, Back.MOON),
    _once(Deed.MATCH_WON, Neckwear.BELL),
    _once(Deed.COMEBACK, Glasses.HERO_MASK),
    _once(Deed.TEAM_GAME, Glasses.HEART_GLASSES),
    _once(Deed.FIVE_SEATS, Neckwear.SCARF),
    _once(Deed.EVERYONE_FINISHED, Hat.NIGHTCAP),
    *map(_step, LADDER[1:]),
    *map(_award, AWARD_KINDS),
)
"""In the album's order."""
BY_ID = {sticker.id: sticker for sticker in STICKERS}
PRIZES = {sticker.prize: sticker for sticker in STICKERS if sticker.prize}
"""What earns each prize. Anything to choose that is not here is free from the start."""


def earned(progress: Progress) -> list[Sticker]:
    return [sticker for sticker in STICKERS if sticker.is_earned(progress)]


def in_album(progress: Progress) -> list[Sticker]:
    """The stickers that this player's album shows. An award appears only once it is earned."""
    return [each for each in STICKERS if not each.is_award or each.is_earned(progress)]


def unseen(progress: Progress) -> list[str]:
    """The ids of stickers that are earned and were never shown. The results show the awards."""
    found = (each.id for each in earned(progress) if not each.is_award)
    return [name for name in found if name not in progress.shown]


def take_new(store: Store, who: Who) -> list[str]:
    """The ids of that player's unseen stickers, which are now marked as shown."""
    if new := unseen(store.progress(who)):
        store.credit(who, Progress(shown=frozenset(new)))
    return new


def has_chosen(seat: Seat, prize: Prize) -> bool:
    outfit = seat.outfit
    return prize in (outfit.hat, outfit.glasses, outfit.neckwear, seat.back, seat.place)


def choosing(seat: Seat, prize: Prize) -> Seat:
    """`seat` using `prize`, or without it if it is already in use."""
    is_on, plain = has_chosen(seat, prize), Seat(seat.animal)
    if isinstance(prize, Back):
        return replace(seat, back=plain.back if is_on else prize)
    if isinstance(prize, JourneyPlace):
        return replace(seat, place=plain.place if is_on else prize)
    outfit = seat.outfit
    return replace(seat, outfit=outfit.without(prize) if is_on else outfit.wearing(prize))
