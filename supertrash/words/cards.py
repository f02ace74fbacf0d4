"""How a line carries the number of a card or a spot, and the lines of each action card."""

from typing import NamedTuple

from supertrash.words import Message, Spoken


class CardNumber(int):
    """A line's argument: the number of a card that everyone can see."""


class HeldNumber(int):
    """A line's argument: the number of the card in hand, which a question may be hiding."""


class SpotNumber(int):
    """A line's argument: the number of a spot, which a number skill may be hiding."""


class CardWords(NamedTuple):
    name: Spoken
    power: Spoken
    """The prompt while it is held, and its line in How to play."""
    award: Spoken
    best_award: Spoken
    """For the player who used it most."""
    award_detail: Message


ACTION_CARDS = {
    "compost": CardWords(
        name=Spoken("Compost | a=a Compost | the=the Compost"),
        power=Spoken("Compost is wild! Put it in any of your spots."),
        award=Spoken("Green thumb"),
        best_award=Spoken("Top composter"),
        award_detail=Message("Played a Compost", "Played Compost {count} times"),
    ),
    "recycle": CardWords(
        name=Spoken("Recycle | a=a Recycle | the=the Recycle"),
        power=Spoken("Recycle! Swap one of your cards with another player's."),
        award=Spoken("Super swapper"),
        best_award=Spoken("Top recycler"),
        award_detail=Message("Swapped a card", "Swapped {count} cards"),
    ),
    "dumpster": CardWords(
        name=Spoken("Dumpster | a=a Dumpster | the=the Dumpster"),
        power=Spoken("Dumpster! Trade one of your cards for a number in the trash can."),
        award=Spoken("Dumpster diver"),
        best_award=Spoken("Top Dumpster diver"),
        award_detail=Message("Dived for a card", "Dived {count} times"),
    ),
    "landfill": CardWords(
        name=Spoken("Landfill | a=a Landfill | the=the Landfill"),
        power=Spoken("Landfill! Dump one of another player's cards."),
        award=Spoken("Dump truck driver"),
        best_award=Spoken("Top dumper"),
        award_detail=Message("Dumped a card", "Dumped {count} cards"),
    ),
    "incinerator": CardWords(
        name=Spoken("Incinerator | a=an Incinerator | the=the Incinerator"),
        power=Spoken("Incinerator! Draw again, and the next player misses a turn."),
        award=Spoken("Bright spark"),
        best_award=Spoken("Brightest spark"),
        award_detail=Message("Used an Incinerator", "Used {count} Incinerators"),
    ),
}


class AttackWords(NamedTuple):
    """What the table writes beside a player that a card was used on."""

    plain: Message
    on_number: Message | None = None


ATTACKS = {
    "recycle": AttackWords(
        Message("{name} swapped a card with {rival}."),
        Message("{name} took {rival}'s {number}.", note="With a Recycle. {number} is a card."),
    ),
    "landfill": AttackWords(
        Message("{name} dumped one of {rival}'s cards."),
        Message("{name} dumped {rival}'s {number}.", note="{number} is a card."),
    ),
    "incinerator": AttackWords(Message("{name} burned {rival}'s turn.")),
}
USED_ON = Message("{name} used {card} on {rival}.", note="{card} is the name of an action card.")

# The turn log.
SWAPPED = Message(
    "{name} swapped {given.a} in spot {slot} for {received.a} in {rival}'s spot {rival_slot}."
)
SHIFTED = Message("The {card} went to spot {home}, and the Compost moved to spot {slot}.")
DIVED = Message("{name} traded {given.a} in spot {slot} for {found.a} from the trash can.")
DUMPED = Message("{name} dumped {card.a} from {rival}'s spot {rival_slot}.")
REFILLED = Message("{rival} got a new face-down card.")
SET_ASIDE = Message("{name} used the Incinerator to draw again.")

# The lessons.
COMPOST = Spoken("Compost is wild. It fills any spot. Try spot 4!")
COMPOST_GIVES_WAY = Spoken("A real 4! It can take the Compost's place.")
RECYCLE_INTRO = Spoken("Sunny has a 5, and you need one. Draw a card.")
RECYCLE = Spoken("Recycle swaps two cards. Pick Sunny's 5, then your spot 5.")
DUMPSTER_INTRO = Spoken("A 6 is buried in the trash can. Draw a card.")
DUMPSTER = Spoken("Dumpster digs in the trash can. Pick the 6, then your spot 6.")
LANDFILL_INTRO = Spoken("Sunny is ahead. Draw a card.")
LANDFILL = Spoken("Landfill dumps another player's card. Pick Sunny's 5.")
INCINERATOR = Spoken("Incinerator! Press it to burn Sunny's next turn.")
INCINERATOR_DRAW = Spoken("You also get to draw again!")
INCINERATOR_SKIP = Spoken("Throw the Trash away, and watch Sunny miss a turn.")
