"""Each rival wears one thing of its own, which hints at how it plays."""

from supertrash.bots.rivals import STYLES
from supertrash.model.costume import WEARABLES, Glasses, Hat, Wearable
from supertrash.model.rivals import Rival
from supertrash.model.seats import Seat
from supertrash.scenes.cast.costume import RIVALS, Costume

SIGNATURES: dict[Costume, Wearable] = {
    RIVALS[Rival.TRUCKER]: Hat.TRUCKER_CAP,
    RIVALS[Rival.GARDENER]: Hat.SUN_HAT,
    RIVALS[Rival.DIVER]: Glasses.DIVING_MASK,
    RIVALS[Rival.SWAPPER]: Hat.SWAP_HAT,
    RIVALS[Rival.FIRE_WARDEN]: Hat.FIRE_HELMET,
    RIVALS[Rival.SLEEPYHEAD]: Hat.SLEEP_MASK,
    RIVALS[Rival.HOARDER]: Hat.JUNK_PILE,
    RIVALS[Rival.COPYCAT]: Hat.CAT_HOOD,
    RIVALS[Rival.GRANNY]: Hat.KNITTING_BUN,
    RIVALS[Rival.BOSS]: Hat.HARD_HAT,
}
"""Every rival, with the thing that is its own."""
WARDROBE = tuple(thing for thing in WEARABLES if thing not in SIGNATURES.values())
"""The things to wear that belong to no rival."""


def rival_seat(rival: Rival) -> Seat:
    """`rival`, ready to sit at any table."""
    animal, coat, _ = RIVALS[rival]
    return Seat(animal, STYLES[rival].level, coat=coat, rival=rival)
