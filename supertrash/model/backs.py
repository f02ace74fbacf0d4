"""The designs that a player can choose for the backs of their cards."""

from enum import StrEnum


class Back(StrEnum):
    """Everyone starts with the paw."""

    PAW = "paw"
    MOON = "moon"
    FLOWER = "flower"
    FISH = "fish"
    HEART = "heart"
    BANANA = "banana"
