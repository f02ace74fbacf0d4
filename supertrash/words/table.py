"""The table: its prompts and buttons, the pause menu and the replay controls."""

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
NOT_YOUR_CARDS = Spoken("Those are another player's cards.")
WAIT = Spoken("Wait for your turn.")
TURN_IS_OVER = Message("{name}, your turn is over. Hands off for a moment!")
NOTHING_TO_UNDO = Spoken("There is nothing to take back now.")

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
TIMELINE = Spoken("Timeline")
POSITION = Message("{move} of {moves}", note="How far a replay has got.")
