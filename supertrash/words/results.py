"""The results of a game or a round, and checking its deck."""

from supertrash.words import Message, Spoken

RESULTS = Message("Results")
CAPTION = Message("Results - {headline}")
WINS = Spoken("{animal} wins!")
WINS_ROUND = Spoken("{animal} wins the round!")
WINS_MATCH = Spoken("{animal} is the champion!")
SHARED_WIN = Spoken("The win is shared!")
TEAM_WINS = Spoken("The team wins!")
TOGETHER = Message(
    "{others.list} and {name} | list={others.list}, {name} | number=plural",
    note="Several names. {others} may be such a list itself, whose form `list` has only commas. "
    "A sentence about a team agrees with the form `number`.",
)
NAMED_ANIMAL = Message(
    "{name} the {animal}",
    note="Takes the place of {animal} in writing, for a player who has a name. "
    "Give it the forms that animals have, such as gender={animal.gender}.",
)

REMATCH = Spoken("Rematch")
NEXT_ROUND = Spoken("Next round")
CHECK_DECK = Spoken("Check the deck")

RACE = Spoken("The race")
RACE_EXPLAINED = Spoken("Each line climbs as a player fills their spots.")
TURNS = Message("{count} turn", "{count} turns")
FILLED = Message("{count} of {spots}", note="How many of a player's spots were filled.")

HIDDEN_CARDS = Spoken("Hidden cards")
HIDDEN_EXPLAINED = Spoken("The glowing cards were still face down. Nobody could see them!")
NONE_HIDDEN = Spoken("Every card had been turned over.")
ORDER_KEPT = Spoken("The shuffle fixed this order. Every card came off the top.")
ORDER_BROKEN = Spoken("These cards did not come out in the order of the shuffle.")
FIRST_SHUFFLE = Message("The first shuffle")
RESHUFFLE = Message("Reshuffle {count}, made from the bin", note="{count} is 1 for the first.")
CARD_RANGE = Message(
    "Card {first} of {count}. A face shows who got it.",
    "Cards {first} to {last} of {count}. A face shows who got each one.",
    by="shown",
)
STOPPED = Message("Play stopped here")
RAN_OUT = Message("The pile ran out")
