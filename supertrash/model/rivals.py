"""The named bots."""

from enum import StrEnum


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
