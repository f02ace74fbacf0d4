"""The awards on the results screen. A title has at most 18 characters, and a detail 30.

Each table is by feat. A `BEST` title is for a player who did better than everyone else; the
`GOOD` one claims nothing about the others, so it also serves for a tie.
"""

from supertrash.words import Message, Spoken
from supertrash.words.cards import ACTION_CARDS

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
