"""Who sits at the table: people, teams and bots, what they wear, and the remembered players."""

from collections.abc import Callable
from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from supertrash.model.skills import Skill

MAX_NAME = 500


class Animal(StrEnum):
    RACCOON = "raccoon"
    POSSUM = "possum"
    SEAGULL = "seagull"
    RAT = "rat"
    GOAT = "goat"
    WORM = "worm"


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Help(StrEnum):
    """When the helpful targets glow."""

    AT_ONCE = "at_once"
    AFTER_A_WHILE = "after_a_while"
    NEVER = "never"


class Back(StrEnum):
    """Everyone starts with the paw."""

    PAW = "paw"
    MOON = "moon"
    FLOWER = "flower"
    FISH = "fish"
    HEART = "heart"
    BANANA = "banana"


class Coat(StrEnum):
    """An animal's coloring, named for the marking that goes with it."""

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
    """At most one thing of each kind. Without a hat, an animal wears its own piece of trash."""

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


class JourneyPlace(StrEnum):
    """In the order that they are visited. The values are stored, so they never change."""

    YARD = "yard"
    PARK = "park"
    BEACH = "beach"
    STREET = "street"
    WORKS = "works"


class Rival(StrEnum):
    """A bot with a look and a way of playing of its own."""

    TRUCKER = "trucker"
    GARDENER = "gardener"
    DIVER = "diver"
    SWAPPER = "swapper"
    FIRE_WARDEN = "fire_warden"
    SLEEPYHEAD = "sleepyhead"
    HOARDER = "hoarder"
    COPYCAT = "copycat"
    GRANNY = "granny"
    BOSS = "boss"


Identity = int | tuple[Animal, Coat]
"""What tells people apart at a table: a player's id, or a guest's looks."""


class Seat(Struct, frozen=True, omit_defaults=True):
    """Who sits in one place: a bot if it has a level, else a person or a team.

    A seat that is handed to a bot gains a level and keeps its people, who may come back.
    """

    animal: Animal
    level: Level | None = None
    name: str = ""
    player: int | None = None
    """The id of the remembered player; None for a guest, or a bot that plays for itself."""
    help: Help = Help.AFTER_A_WHILE
    quick: bool = False
    coat: Coat = Coat.PLAIN
    outfit: Outfit = Outfit()
    back: Back = Back.PAW
    place: JourneyPlace = JourneyPlace.YARD
    """Whose table this person likes to play on."""
    rival: Rival | None = None
    lucky: int = 0
    """This person's own setting for lucky draws. Those in force are in the deal's rules."""
    mates: "tuple[Seat, ...]" = ()
    """The further people who share the seat. None of them is a bot or has mates."""
    skill: Skill | None = None
    """A skill pinned for this table only, in place of the person's own."""

    @property
    def is_bot(self) -> bool:
        return self.level is not None

    @property
    def look(self) -> tuple[Animal, Coat]:
        """The animal and coat, which tell seats apart at a table."""
        return self.animal, self.coat

    @property
    def identity(self) -> Identity:
        return self.player or self.look

    @property
    def members(self) -> "tuple[Seat, ...]":
        """Everyone in the seat, each alone, in the order that they take its turns."""
        return (replace(self, mates=()), *self.mates)

    def dressed_like(self, other: "Seat") -> "Seat":
        """With the clothes, card backs and table that `other` has chosen."""
        return replace(self, outfit=other.outfit, back=other.back, place=other.place)

    def joined_by(self, newcomer: "Seat") -> "Seat":
        return replace(self, mates=self.mates + newcomer.members)

    def with_members(self, change: "Callable[[Seat], Seat]") -> "Seat":
        """This seat with `change` made to each of its members."""
        first, *mates = map(change, self.members)
        return replace(first, mates=tuple(mates))

    def with_member_replaced(self, old: "Seat", new: "Seat") -> "Seat":
        """A bot that is playing the seat plays on."""
        return self.with_members(
            lambda each: replace(new, level=each.level) if each.identity == old.identity else each
        )


class Player(Struct, frozen=True):
    """A named person, who has a place on the scoreboard. Two players may share a name."""

    id: int
    name: str
    animal: Animal
    help: Help = Help.AFTER_A_WHILE
    quick: bool = False
    coat: Coat = Coat.PLAIN
    outfit: Outfit = Outfit()
    back: Back = Back.PAW
    lucky: int = 0
    place: JourneyPlace = JourneyPlace.YARD

    @classmethod
    def seated_as(cls, id: int, seat: Seat) -> "Player":
        """The player who has the name, looks and choices of `seat`."""
        return cls(id, **{name: getattr(seat, name) for name in _IN_SEAT})

    @property
    def seat(self) -> Seat:
        """This player, sitting alone."""
        return Seat(player=self.id, **{name: getattr(self, name) for name in _IN_SEAT})


_IN_SEAT = Player.__struct_fields__[1:]
"""Every field but the id is also a field of `Seat`."""


class Score(Struct, frozen=True):
    """A line of the scoreboard. `streak` is the current run of wins."""

    player: Player
    played: int = 0
    won: int = 0
    streak: int = 0
    longest_chain: int = 0
    matches_won: int = 0
