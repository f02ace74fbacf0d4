"""The results of a game, and its awards. An award's title has at most 18 characters.

Each table is by feat. A `BEST` title is for a player who did better than everyone else; the
`GOOD` one claims nothing about the others, so it also serves for a tie.
"""

from collections.abc import Sequence

from supertrash.words import Message, Spoken, Text
from supertrash.words.cards import ACTION_CARDS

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

PLAY_AGAIN = Spoken("Play again")
NEXT_ROUND = Spoken("Next round")
CHANGE = Spoken("Change players or game")
WINS_TONIGHT = Message("{count} win tonight", "{count} wins tonight")
WINS_TODAY = Message("{count} win today", "{count} wins today")
ROUNDS_WON = Message(
    "Won {won} of the {count} round needed", "Won {won} of the {count} rounds needed"
)
SPOTS = Message("Next: {count} spot", "Next: {count} spots", note="In the next round of Countdown.")

CHECK_DECK = Spoken("Check the deck")
ORDER_KEPT = Spoken("The shuffle fixed this order. Every card came off the top.")
ORDER_BROKEN = Spoken("These cards did not come out in the order of the shuffle.")
COMING = Message("Next in the draw pile: {cards}.")
HIDDEN = Message("Face down for {name}, in order: {cards}.")


BEST = {
    "chain": Spoken("Longest chain"),
    "comeback": Spoken("Best comeback"),
    "streak": Spoken("Longest streak"),
    "start": Spoken("Fastest start"),
    **{code: card.best_award for code, card in ACTION_CARDS.items()},
    "bin": Spoken("Sharpest eyes"),
    "trash": Spoken("Tidiest player"),
    "cards": Spoken("Busiest player"),
}
GOOD = {
    "chain": Spoken("Great chain"),
    "comeback": Spoken("Great comeback"),
    "streak": Spoken("Lucky streak"),
    "start": Spoken("Quick start"),
    **{code: card.award for code, card in ACTION_CARDS.items()},
    "bin": Spoken("Treasure hunter"),
    "trash": Spoken("Tidy player"),
    "cards": Spoken("Busy bee"),
    "close": Spoken("So close", context="award"),
    "win": Spoken("Champion"),
}
DETAILS = {
    "chain": Message("{count} card in a row", "{count} cards in a row"),
    "comeback": Message("Caught up by {count} spot", "Caught up by {count} spots"),
    "streak": Message("{count} good turn in a row", "{count} good turns in a row"),
    "start": Message("{count} spot on the first turn", "{count} spots on the first turn"),
    **{code: card.award_detail for code, card in ACTION_CARDS.items()},
    "bin": Message("Rescued a card", "Rescued {count} cards"),
    "trash": Message("Tossed a Trash card", "Tossed {count} Trash cards"),
    "cards": Message("Placed a card", "Placed {count} cards"),
    "close": Message("Only one spot to go", "Only {count} spots to go"),
    "turns": Message("Played a turn", "Played {count} turns"),
    "win": Message("Filled every spot"),
}

KIND_TITLES = (
    Spoken("Good sport"),
    Spoken("Superstar"),
    Spoken("Cool and calm"),
    Spoken("Friend of the yard"),
    Spoken("Great company"),
)
"""For players with no feat to their name: one for each seat, so that no two are alike."""
NO_TURN = Message("Waited patiently for a turn")


def together(members: Sequence[Text]) -> Text:
    """A list of names, such as "Ann, Bo and Cat"."""
    *others, last = members
    return TOGETHER.format(others=together(others), name=last) if others else last
