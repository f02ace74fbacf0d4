"""How one animal looks: its kind, its colours and what it wears."""

from typing import NamedTuple

from supertrash.model.seats import (
    Animal,
    Coat,
    Glasses,
    Hat,
    Neckwear,
    Outfit,
    Rival,
    Seat,
    Wearable,
)


class Palette(NamedTuple):
    """The colours that the drawings name, and a tint for the animal's mat."""

    fur: str
    face: str
    accent: str
    paw: str
    cloth: str
    mark: str
    tint: str


class Costume(NamedTuple):
    animal: Animal
    coat: Coat = Coat.PLAIN
    outfit: Outfit = Outfit()

    @property
    def palette(self) -> Palette:
        return _PALETTES[self.animal, self.coat]

    @property
    def tint(self) -> str:
        """The costume's own colour, light enough to write on in ink."""
        return self.palette.tint

    def wearing(self, *things: Wearable) -> "Costume":
        outfit = self.outfit
        for thing in things:
            outfit = outfit.wearing(thing)
        return self._replace(outfit=outfit)


def costume_of(seat: Seat) -> Costume:
    """How whoever sits in `seat` looks. For a team, ask about each of its `members`."""
    return RIVALS[seat.rival] if seat.rival else Costume(seat.animal, seat.coat, seat.outfit)


RIVALS = {
    Rival.TRUCKER: Costume(Animal.GOAT, Coat.STRIPED).wearing(Hat.TRUCKER_CAP, Neckwear.BANDANA),
    Rival.GARDENER: Costume(Animal.WORM, Coat.STRIPED).wearing(Hat.SUN_HAT),
    Rival.DIVER: Costume(Animal.SEAGULL, Coat.SPOTTED).wearing(Glasses.DIVING_MASK),
    Rival.SWAPPER: Costume(Animal.RAT, Coat.STRIPED).wearing(Hat.SWAP_HAT, Neckwear.BOW_TIE),
    Rival.FIRE_WARDEN: Costume(Animal.GOAT, Coat.SPOTTED).wearing(Hat.FIRE_HELMET, Neckwear.MEDAL),
    Rival.SLEEPYHEAD: Costume(Animal.POSSUM, Coat.STRIPED).wearing(Hat.SLEEP_MASK, Neckwear.SCARF),
    Rival.HOARDER: Costume(Animal.RAT, Coat.STARRY).wearing(Hat.JUNK_PILE),
    Rival.COPYCAT: Costume(Animal.SEAGULL, Coat.STRIPED).wearing(Hat.CAT_HOOD, Neckwear.BELL),
    Rival.GRANNY: Costume(Animal.POSSUM, Coat.SPOTTED).wearing(
        Hat.KNITTING_BUN, Glasses.ROUND_GLASSES, Neckwear.PEARLS
    ),
    Rival.BOSS: Costume(Animal.RACCOON, Coat.STARRY).wearing(Hat.HARD_HAT, Neckwear.NECKTIE),
}

# One row for each coat, in order. An animal's coats differ in lightness, and so do their tints.
_ROWS = {
    #    fur     face    accent  paw     cloth   mark    tint
    Animal.RACCOON: (
        "#8496b3 #fff6e0 #4a4660 #4a4660 #f58a2e #4a4660 #f9b36b",
        "#fbf3e4 #fffdf5 #c8a27c #b08462 #2f93d0 #c8a27c #ecf9ff",
        "#ffc262 #fffaea #bc6a34 #94502a #1f8f7b #bc6a34 #a0e8cc",
        "#5f549c #b9b0e4 #37305c #8478c4 #e8566f #e0a020 #a596e0",
    ),
    Animal.POSSUM: (
        "#b497d0 #fffdf5 #5b3572 #f49cb0 #f7ce33 #5b3572 #d3b8ee",
        "#fff8da #fffdf5 #f0c870 #f49cb0 #e8566f #f6d488 #fffad8",
        "#20887c #a8dccc #1c5a58 #f49cb0 #f58a2e #1c5a58 #b8ecd4",
        "#702856 #d088a8 #4c2040 #f49cb0 #2f93d0 #ffe070 #e888a0",
    ),
    Animal.SEAGULL: (
        "#fffdf5 #fffdf5 #2f93d0 #9db8ce #2f93d0 #9db8ce #9fdcf5",
        "#e6c496 #fffdf5 #1fa58a #b98a58 #1fa58a #a8744a #fff6dc",
        "#f07c98 #fffdf5 #7b4b94 #d85c7c #7b4b94 #fff0f0 #f2a2b6",
        "#446ab0 #fffdf5 #d9432b #7c9cd8 #f58a2e #ffe070 #789ce2",
    ),
    Animal.RAT: (
        "#c4834a #fbe3b8 #d9432b #f49cb0 #1fa58a #7a4a26 #8fdcc0",
        "#fbf8f0 #fffdf5 #5cb8ec #f49cb0 #e04a32 #a49cb0 #fff0ec",
        "#a9c2dc #f0f6fc #f0b020 #f49cb0 #9560b2 #52688c #c4a4e8",
        "#665c7c #b0a4c0 #1f8f7b #f49cb0 #f7ce33 #ffe070 #d4884c",
    ),
    Animal.GOAT: (
        "#f4d79a #fff6e0 #009e73 #9a6438 #9560b2 #d59550 #d5e57f",
        "#ffffff #fffaf8 #f2708f #5c5870 #e04a32 #c8c4d8 #f6f8ff",
        "#d88c48 #f8dcb0 #2f93d0 #6c4428 #1fa58a #7c4422 #74ccc8",
        "#646c94 #b4bcd8 #d9432b #9aa2c8 #f58a2e #ffe070 #8c9cdc",
    ),
    Animal.WORM: (
        "#fa9fb5 #fa9fb5 #f58a2e #fa9fb5 #e04a32 #c4557a #f9b9c8",
        "#fff09a #fff09a #4fc0e8 #fff09a #7cb83e #f0a030 #fffbd8",
        "#209890 #209890 #f7ce33 #209890 #f0a828 #d4f8e8 #80c078",
        "#744cac #744cac #e8566f #744cac #3aa898 #ffe070 #a888e0",
    ),
}
_PALETTES = {
    (animal, coat): Palette(*row.split())
    for animal, rows in _ROWS.items()
    for coat, row in zip(Coat, rows, strict=True)
}
