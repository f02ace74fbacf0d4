"""The table: its prompts and buttons, the reasons for hints, and what each player did."""

from supertrash.words import Message, Spoken

NAME = Message("Table", note="The card table.")
CAPTION = Message(
    "Table - {moves} move made - {name} to move",
    "Table - {moves} moves made - {name} to move",
    by="moves",
)

TURN = Spoken("{animal}'s turn!")
DEALING = Message("Dealing…")
RESHUFFLING = Message("Shuffling the trash can into a new pile…")
HOLDS = Message("{name} has {card}!")
COMPLETE = Message("{name} has filled every spot!")
LUCKY = Spoken("Lucky you! Draw again.")
LAST_CHANCE = Spoken("Last chance! Can you finish too?")
PRAISE = (Spoken("What a chain!"), Spoken("Wow, keep going!"), Spoken("Look at them go!"))
SO_CLOSE = (Spoken("So close!"), Spoken("Ooh, nearly!"))
SKIPPING = Message("Skipping ahead…")

TO_GO = Message("{count} to go", note="On a seat's short progress bar: spots still to be filled.")
FINISHED = Message("Finished!", note="On a seat's progress bar, once every spot is filled.")
TEAM = Message("Team {name}", note="A team of three or more, named after its first member.")
ROUND = Message("Round {number}")
GOAL = Message("First to {wins}", note="How many rounds win the match.")
ROUNDS_WON = Message("Rounds won by {name}: {wins}")

DRAW = Spoken("Draw a card.")
DRAW_AGAIN = Spoken("Draw another card!")
DRAW_OR_TAKE = Spoken("Draw, or take from the trash can.")
TAKE = Spoken("Take the card from the trash can.")
FIND_SPOT = Spoken("{number}! Find its spot.")
NO_USE = Spoken("You don't need this {number}. Put it in the trash can.")
NOTHING_TO_DO = Spoken("This card can't help now. Don't use it.")
PICK_OWN = Spoken("Now pick one of your cards.")
PICK_RIVAL = Spoken("Now pick another player's card.")
PICK_FROM_FAN = Spoken("Now pick a number from the Dumpster.")

IT_FITS = Spoken("Wait! That card fits.")
MISPLACED = Spoken(
    "Little cards are in the wrong spots. Look at the big numbers.",
    note="A card that lies in another number's spot is drawn small, under that spot's number.",
)
NOT_YOUR_CARDS = Spoken("Those are another player's cards.")
WAIT = Spoken("Wait for your turn.")
TURN_IS_OVER = Message("{name}, your turn is over. Hands off for a moment!")
NOTHING_TO_UNDO = Spoken("There is nothing to take back now.")
CARD_WAS_SEEN = Message("A new card has been seen, so that can't be taken back.")

MENU = Spoken("Menu")
UNDO = Spoken("Undo")
HINT = Spoken("Hint")
SKIP = Spoken("Skip", note="Hurries past the bots' turns.")
DECLINE = Spoken("Don't use it")
DRAW_PILE = Spoken("Draw pile")
BIN = Spoken("The trash can")
SPOT = Spoken("Spot {number}")
CHEER = Message("Cheer as {name}", note="Pressing your animal while you wait.")

PAUSED = Message("Paused")
RESUME = Spoken("Keep playing")
HAND_OVER = Message("Press a player to join in, or to change who plays.")
ASK_START_AGAIN = Spoken("Start again with new cards?")
KEPT = Message("This game is kept, and you can continue it later.")

REPLAY = Message("Replay")
PLAY = Spoken("Play", context="replay")
PAUSE = Spoken("Pause")
STEP_BACK = Spoken("Step back")
STEP_FORWARD = Spoken("Step forward")
DECK_KEY = Message(
    "Small cards are the face-down ones. The strip is the draw pile, from the top.",
    note="Explains what Check the deck shows.",
)
TIMELINE = Spoken("Timeline")
POSITION = Message("{move} of {moves}", note="How far a replay has got.")


NUMBER_CARD = Message("{number} | a=a {number} | the=the {number}", note="A number card.")
EIGHT = Message("8 | a=an 8 | the=the 8", note="A number card.")
COLOURED_CARD = Message(
    "{colour} {number} | a=a {colour} {number} | the=the {colour} {number}", note="A number card."
)
FACE_DOWN = Message("face-down card | a=a face-down card | the=the face-down card")

RESHUFFLED = Message("The trash can was shuffled into a new draw pile.")
DREW = Message("{name} drew {card.a}.")
TOOK = Message("{name} took {card.a} from the trash can.")
PLACED = Message("{name} put it in spot {slot} and picked up {card.a}.")
BINNED = Message("{name} threw {card.the} in the trash can.")
GOT_LUCKY = Message("{name} got a lucky draw.")
SKIPPED = Message("{name} missed a turn.")
COMPLETED = Message("{name} had every spot filled!")
CALLED = Message("{name} shouted SUPER TRASH! and won.")
CALLED_AND_PLAY_WENT_ON = Message("{name} shouted SUPER TRASH!")
WON = Message("{name} won.")


CALL = Spoken("Every spot is filled. Shout SUPER TRASH!")
WINS = Spoken("This move wins the game!")
FINISHES = Spoken("This move fills your last spot!")
BEST_CHANCE = Spoken("I think this gives you the best chance.")

NOTHING_TO_TAKE = Spoken("There is nothing to take from the trash can, so draw.")
BETTER_TO_DRAW = Spoken("A new card is a better bet than the one in the trash can.")
TAKE_IT = Spoken("That {number} fits. Take it from the trash can!")

FREES_COMPOST = Spoken("This card frees your Compost for another spot.")
TURNS_UP = Spoken("Put it there, and you get to turn over a new card.")
FILLS_SPOT = Spoken("That spot still needs filling, and this card does it.")
MUST_PLACE = Spoken("A card from the trash can must go in its spot.")
GO_FOR_COLOUR = Spoken("Go for {colour}. This card gets you closer.")
COLLECTING = Spoken("That number fits, but you are collecting {colour}.")
LOCKED_AWAY = Spoken("There are not enough {colour} cards left to finish.")

MOSTLY_GONE = Spoken("Most of the {number}s are gone, so put your Compost there.")
BOTH_GONE = Spoken("Both {colour} cards for that spot are gone. Use Compost!")
ANY_COLOUR = Spoken("That card isn't {colour}, but Compost is every color.")

JUST_TRASH = Spoken("Trash fits nowhere. Throw it in the trash can.")
NO_SPOT = Spoken("There is no spot for this card now. Throw it away.")
KEEP_COLOUR = Spoken("Keep the {colour} card you have, and throw this away.")
WHY_NO_USE = Spoken("This card can't help you just now. Throw it away.")

SWAP_FOR_COMPOST = Spoken("Swap for that Compost. It's wild!")
SWAP_FOR_NEEDED = Spoken("This swap gets you a card that you need.")
DIVE = Spoken("There's a card you need in the trash can. Dig it out!")
DUMP_COMPOST = Spoken("Dump their Compost. They can't take it from the trash can!")
HARD_TO_REPLACE = Spoken("That card will be hard for them to find again.")
SLOW_THE_LEADER = Spoken("Nobody is closer to winning. Slow them down!")
SETS_THEM_BACK = Spoken("They will have to fill that spot again.")
INCINERATE = Spoken("You draw again, and the next player misses a turn.")
