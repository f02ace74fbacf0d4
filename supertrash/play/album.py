"""What can be earned. Each reward has one known deed, and is read from a player's progress."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from supertrash.game.cards import RULEBOOK_ACTIONS
from supertrash.model.backs import Back
from supertrash.model.costume import Glasses, Hat, Neckwear, Wearable
from supertrash.model.deeds import Deed
from supertrash.model.places import Place
from supertrash.model.progress import Progress, Who
from supertrash.model.seats import Seat
from supertrash.play.journey import JOURNEY, STOPS, Stop
from supertrash.play.lessons import LESSONS
from supertrash.play.puzzles.puzzle import GRADES
from supertrash.storage.store import Store

Prize = Wearable | Back | Place
_Count = Callable[[Progress], int]


class Reward(NamedTuple):
    id: str
    """Stored once it has been presented, so it never changes."""
    count: _Count
    needed: int = 1
    prize: Prize | None = None

    def is_earned(self, progress: Progress) -> bool:
        return self.count(progress) >= self.needed


def _times(deed: str) -> _Count:
    return lambda progress: progress.deeds.get(deed, 0)


def _once(deed: Deed, prize: Prize | None = None) -> Reward:
    return Reward(str(deed), _times(deed), prize=prize)


def _stops(name: str, stops: Iterable[Stop], prize: Prize) -> Reward:
    ids = {stop.id for stop in stops}
    return Reward(name, lambda progress: len(ids & progress.stops), len(ids), prize)


def _puzzles(progress: Progress) -> int:
    return len(progress.puzzles)


def _lessons(progress: Progress) -> int:
    return sum(lesson.id in progress.lessons for lesson in LESSONS)


def _action_cards(progress: Progress) -> int:
    return sum(card in progress.deeds for card in RULEBOOK_ACTIONS)


STICKERS = (
    Reward("first-game", _times(Deed.GAME), prize=Hat.PARTY_HAT),
    _once(Deed.BIN_TRASH),
    _once(Deed.TAKE_FROM_BIN),
    _once(Deed.LUCKY_DRAW, Back.FLOWER),
    _once(Deed.SO_CLOSE, Back.HEART),
    Reward("first-win", _times(Deed.WIN), prize=Neckwear.MEDAL),
    _once(Deed.CHAIN_3),
    _once(Deed.CHAIN_5, Neckwear.PEARLS),
    _once(Deed.CHAIN_7, Glasses.STAR_GLASSES),
    _once(Deed.CHAIN_10, Hat.PROPELLER_CAP),
    Reward("ten-games", _times(Deed.GAME), 10, Back.BANANA),
    Reward("fifty-games", _times(Deed.GAME), 50, Hat.SAUCEPAN),
    *(Reward(f"use-{card}", _times(card)) for card in RULEBOOK_ACTIONS),
    Reward("all-five-cards", _action_cards, len(RULEBOOK_ACTIONS), Hat.CHEF_HAT),
    _once(Deed.THREE_COMPOSTS, Hat.GARLAND),
    Reward("all-lessons", _lessons, len(LESSONS), Glasses.ROUND_GLASSES),
    _stops("journey-done", STOPS, Hat.CROWN),
    Reward("first-puzzle", _puzzles, prize=Back.FISH),
    Reward("ten-puzzles", _puzzles, 10, Hat.BOBBLE_HAT),
    Reward("top-grade-puzzle", lambda progress: progress.solved(GRADES[-1]), prize=Hat.WIZARD_HAT),
    _once(Deed.WIN_LEARNER),
    _once(Deed.WIN_STANDARD, Neckwear.BOW_TIE),
    _once(Deed.WIN_ADVANCED, Neckwear.NECKTIE),
    _once(Deed.BEAT_EASY),
    _once(Deed.BEAT_MEDIUM, Neckwear.BANDANA),
    _once(Deed.BEAT_HARD, Hat.PIRATE_HAT),
    Reward("ten-wins", _times(Deed.WIN), 10, Back.MOON),
    _once(Deed.MATCH_WON, Neckwear.BELL),
    _once(Deed.COMEBACK, Glasses.HERO_MASK),
    _once(Deed.TEAM_GAME, Glasses.HEART_GLASSES),
    _once(Deed.FIVE_SEATS, Neckwear.SCARF),
    _once(Deed.EVERYONE_FINISHED, Hat.NIGHTCAP),
)
"""In the album's order. Each has a drawing of its deed, in `assets/art/stickers`."""
TABLES = tuple(_stops(f"tidy-{place}", JOURNEY[place], place) for place in list(Place)[1:])
REWARDS = {reward.id: reward for reward in (*STICKERS, *TABLES)}
PRIZES = {reward.prize: reward for reward in REWARDS.values() if reward.prize}
"""What earns each prize. Anything to choose that is not here is free from the start."""


def owns(progress: Progress, prize: Prize) -> bool:
    return prize not in PRIZES or PRIZES[prize].is_earned(progress)


def take_new(store: Store, who: Who) -> list[str]:
    """The ids of the rewards that are earned and were never presented, which they now have been."""
    progress = store.progress(who)
    earned = (name for name, reward in REWARDS.items() if reward.is_earned(progress))
    new = [name for name in earned if name not in progress.shown]
    if new:
        store.credit(who, Progress(shown=frozenset(new)))
    return new


def has_chosen(seat: Seat, prize: Prize) -> bool:
    outfit = seat.outfit
    return prize in (outfit.hat, outfit.glasses, outfit.neckwear, seat.back, seat.place)


def choosing(seat: Seat, prize: Prize) -> Seat:
    """`seat` with `prize` in place of its like. To choose what is being worn takes it off."""
    if isinstance(prize, Back):
        return replace(seat, back=prize)
    if isinstance(prize, Place):
        return replace(seat, place=prize)
    outfit, is_on = seat.outfit, has_chosen(seat, prize)
    return replace(seat, outfit=outfit.without(prize) if is_on else outfit.wearing(prize))
