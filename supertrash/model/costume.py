"""An animal's colour and what it wears. The values are stored, so they never change."""

from enum import StrEnum

from msgspec import Struct


class Coat(StrEnum):
    """An animal's colouring, named for the marking that goes with it."""

    PLAIN = "plain"
    SPOTTED = "spotted"
    STRIPED = "striped"
    STARRY = "starry"


class Hat(StrEnum):
    NIGHTCAP = "nightcap"
    CROWN = "crown"
    PARTY_HAT = "party_hat"
    PIRATE_HAT = "pirate_hat"
    WIZARD_HAT = "wizard_hat"
    CHEF_HAT = "chef_hat"
    GARLAND = "garland"
    BOBBLE_HAT = "bobble_hat"
    PROPELLER_CAP = "propeller_cap"
    SAUCEPAN = "saucepan"
    TRUCKER_CAP = "trucker_cap"
    SUN_HAT = "sun_hat"
    SWAP_HAT = "swap_hat"
    FIRE_HELMET = "fire_helmet"
    SLEEP_MASK = "sleep_mask"
    JUNK_PILE = "junk_pile"
    CAT_HOOD = "cat_hood"
    KNITTING_BUN = "knitting_bun"
    HARD_HAT = "hard_hat"


class Glasses(StrEnum):
    ROUND_GLASSES = "round_glasses"
    STAR_GLASSES = "star_glasses"
    HEART_GLASSES = "heart_glasses"
    HERO_MASK = "hero_mask"
    DIVING_MASK = "diving_mask"


class Neckwear(StrEnum):
    BOW_TIE = "bow_tie"
    SCARF = "scarf"
    BANDANA = "bandana"
    MEDAL = "medal"
    PEARLS = "pearls"
    NECKTIE = "necktie"
    BELL = "bell"


Wearable = Hat | Glasses | Neckwear
WEARABLES: tuple[Wearable, ...] = (*Hat, *Glasses, *Neckwear)


class Outfit(Struct, frozen=True, omit_defaults=True):
    """At most one thing of each kind. Without a hat, an animal wears its own bit of rubbish."""

    hat: Hat | None = None
    glasses: Glasses | None = None
    neckwear: Neckwear | None = None

    def wearing(self, thing: Wearable) -> "Outfit":
        """This outfit with `thing` in place of any other of its kind."""
        return Outfit(
            thing if isinstance(thing, Hat) else self.hat,
            thing if isinstance(thing, Glasses) else self.glasses,
            thing if isinstance(thing, Neckwear) else self.neckwear,
        )

    def without(self, thing: Wearable) -> "Outfit":
        return Outfit(
            None if thing is self.hat else self.hat,
            None if thing is self.glasses else self.glasses,
            None if thing is self.neckwear else self.neckwear,
        )
