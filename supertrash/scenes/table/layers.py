"""The order of the table's sprites, from back to front."""

from enum import IntEnum


class Layer(IntEnum):
    """There is room after each for things that stack, such as the cards of a pile."""

    CLOTH = 1000
    BIN_GLOW = 2000
    FURNITURE = 3000
    PLATES = 4000
    BUSTS = 5000
    CARDS = 6000
    ON_CARDS = 7000
    MOVER = 9000
    HELD = 10_000
    LANDED = 11_000
    PAWS = 12_000
    GLOW = 13_000
    WIDGETS = 14_000
    BEHIND_FLIGHT = 15_000
    FLYING = 16_000
    EFFECTS = 17_000
    HAND = 18_000
