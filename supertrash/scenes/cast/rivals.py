"""The rivals' looks. Each has one thing of its own, which hints at how it plays."""

from supertrash.model.costume import WEARABLES, Coat, Glasses, Hat, Neckwear, Wearable
from supertrash.model.seats import Animal
from supertrash.scenes.cast.costume import Costume

TRUCKER = Costume(Animal.GOAT, Coat.STRIPED).wearing(Hat.TRUCKER_CAP, Neckwear.BANDANA)
GARDENER = Costume(Animal.WORM, Coat.STRIPED).wearing(Hat.SUN_HAT)
DIVER = Costume(Animal.SEAGULL, Coat.SPOTTED).wearing(Glasses.DIVING_MASK)
SWAPPER = Costume(Animal.RAT, Coat.STRIPED).wearing(Hat.SWAP_HAT, Neckwear.BOW_TIE)
FIRE_WARDEN = Costume(Animal.GOAT, Coat.SPOTTED).wearing(Hat.FIRE_HELMET, Neckwear.MEDAL)
SLEEPYHEAD = Costume(Animal.POSSUM, Coat.STRIPED).wearing(Hat.SLEEP_MASK, Neckwear.SCARF)
HOARDER = Costume(Animal.RAT, Coat.STARRY).wearing(Hat.JUNK_PILE)
COPYCAT = Costume(Animal.SEAGULL, Coat.STRIPED).wearing(Hat.CAT_HOOD, Neckwear.BELL)
GRANNY = Costume(Animal.POSSUM, Coat.SPOTTED).wearing(
    Hat.KNITTING_BUN, Glasses.ROUND_GLASSES, Neckwear.PEARLS
)
BOSS = Costume(Animal.RACCOON, Coat.STARRY).wearing(Hat.HARD_HAT, Neckwear.NECKTIE)

SIGNATURES: dict[Costume, Wearable] = {
    TRUCKER: Hat.TRUCKER_CAP,
    GARDENER: Hat.SUN_HAT,
    DIVER: Glasses.DIVING_MASK,
    SWAPPER: Hat.SWAP_HAT,
    FIRE_WARDEN: Hat.FIRE_HELMET,
    SLEEPYHEAD: Hat.SLEEP_MASK,
    HOARDER: Hat.JUNK_PILE,
    COPYCAT: Hat.CAT_HOOD,
    GRANNY: Hat.KNITTING_BUN,
    BOSS: Hat.HARD_HAT,
}
"""Every rival, with the thing that is its own."""
WARDROBE = tuple(thing for thing in WEARABLES if thing not in SIGNATURES.values())
"""The things to wear that belong to no rival."""
