"""The choices that are remembered from one launch to the next."""

from enum import StrEnum

from msgspec import Struct

from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Seat


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


class Bedtime(StrEnum):
    AWAKE = "awake"
    ONE_MORE = "one_more"
    """The animals go to bed when the next game, puzzle or lesson ends."""
    ASLEEP = "asleep"


class Settings(Struct, frozen=True):
    """Volumes run from 0 to 1."""

    seating: Seating = Seating()
    people_speed: Speed = Speed.NORMAL
    bot_speed: Speed = Speed.NORMAL
    effects: float = 0.8
    music: float = 0.4
    voice: float = 1.0
    muted: bool = False
    voice_with_reader: bool = False
    """Whether the game's own voice goes on while a screen reader runs."""
    reduced_motion: bool = False
    high_contrast: bool = False
    large_text: bool = False
    keys: tuple[tuple[str, int | None], ...] = ()
    buttons: tuple[tuple[str, str | None], ...] = ()
    """Each action that was given another key, or another button of a controller."""
    scanning: bool = False
    scan_seconds: int = 3
    """From one step of one-switch scanning to the next."""
    window: tuple[int, int] | None = None
    window_at: tuple[int, int] | None = None
    """The window's size and its top left corner, when neither maximised nor full screen."""
    maximised: bool = False
    fullscreen: bool = False
    language: str = ""
    """Its code, or "" to follow the system."""
    child: int | None = None
    """The player whose journey, puzzles and album are on show. None is the guest."""
    guest: Seat = Seat(Animal.RACCOON)
    """What the guest has chosen to wear."""
    bedtime: Bedtime = Bedtime.AWAKE
