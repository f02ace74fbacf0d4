"""The results of a game or a round, and checking its deck in the replay."""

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
