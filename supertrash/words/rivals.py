"""The rivals' names, and how each of them plays."""

from supertrash.words import Spoken

_NAME = "A character's nickname."

NAMES = {
    "sleepyhead": Spoken("Sleepyhead", note=_NAME),
    "granny": Spoken("Granny", note=_NAME),
    "gardener": Spoken("Gardener", note=_NAME),
    "diver": Spoken("Diver", note=_NAME),
    "swapper": Spoken("Swapper", note=_NAME),
    "copycat": Spoken("Copycat", note=_NAME),
    "fire_warden": Spoken("Fire Warden", note=_NAME),
    "trucker": Spoken("Trucker", note=_NAME),
    "hoarder": Spoken("Hoarder", note=_NAME),
    "boss": Spoken("Boss", note=_NAME),
}
HABITS = {
    "sleepyhead": Spoken("Sleepyhead nods off after two cards."),
    "granny": Spoken("If you fall behind, Granny leaves you her cards."),
    "gardener": Spoken("Gardener plants Compost in rows, and loves green."),
    "diver": Spoken("Diver never misses a card in the trash can."),
    "swapper": Spoken("Swapper never says no to a swap."),
    "copycat": Spoken("Copycat only touches your cards if you do it first."),
    "fire_warden": Spoken("Fire Warden never lights the Incinerator."),
    "trucker": Spoken("Trucker hauls away the biggest number."),
    "hoarder": Spoken("Hoarder collects any old number."),
    "boss": Spoken("Boss counts every card, and chases the leader."),
}
