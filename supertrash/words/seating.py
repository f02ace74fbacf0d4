"""Choosing who plays, and how."""

from supertrash.words import Message, Spoken

TITLE = Message("Seating")
WELCOME = Spoken("Who's playing? Press an animal to change it.")
SEATS = Message("Seats")
SWAP = Spoken("Swap seats")
SWAP_THESE = Message("{first} and {second} swap seats", note="A button.")
ADD_SEAT = Message("Add a player")
GUEST = Spoken("Guest", note="A player with no name.")
BOT = Spoken("Bot")
TWINS = Spoken("Two of a kind! One wears another coat today.")
WHICH_GAME = Spoken("Which game?")
CHANGE_GAME = Message("Press for other games, a match or house rules.")
NEEDS_TWO = Spoken("A team needs two people.")
MINUTES = Message("About {minutes} minute", "About {minutes} minutes", by="minutes")
LONG = Spoken("That will be a long game!")
REMOVE_SEAT = Spoken("Leave the table")
FIRST_TO = Message("First to {wins} win", "First to {wins} wins", by="wins")

# One seat
PICK_ANIMAL = Spoken("Pick an animal.")
PICK_KIND = Spoken("Who plays here?")
PICK_COAT = Message("Coat", note="An animal's color and markings.")
COATS = {
    "plain": Spoken("Plain", note="Of an animal's coat."),
    "spotted": Spoken("Spots"),
    "striped": Spoken("Stripes"),
    "starry": Spoken("Stars"),
}
COAT_TAKEN = Spoken("Someone else is wearing that coat.")
NAME = Spoken("My name")
RIVALS = Spoken("Rivals", note="The named bots.")
TEAM = Spoken("Team")
TEAM_UP = Spoken("Team up")
WHO_JOINS = Spoken("Who joins the team?")
TEAM_LINE = Spoken("You're a team! Take turns, and win together.")
LEAVE_TEAM = Spoken("Leave the team")
HAND_TO_BOT = Spoken("Hand to a bot", note="A bot plays this person's cards for now.")
TAKE_OVER = Spoken("Take this seat")
HELP = Spoken("Help", note="How much help a player gets.")
HELPS = {
    "at_once": Spoken("Help at once"),
    "after_a_while": Spoken("Help after a while"),
    "never": Spoken("No help"),
}
QUICK = Spoken("Quick play")
QUICK_LINE = Spoken("Makes the obvious moves for you.")
LEVEL_LINES = {
    "easy": Spoken("I'm still learning. You can beat me!"),
    "medium": Spoken("I know a good card when I see one."),
    "hard": Spoken("I count every card. Good luck!"),
}

# Who begins
LAST_TRASH = Spoken("Who took out the trash last?")
SPIN = Spoken("Spin for it")
GOES_FIRST = Message("{name} goes first!")
SPINNING = Message("Round and round…")
WHO_BEGINS = Message("That player goes first.", note="Follows: Who took out the trash last?")

# Which game
ONE_GAME = Spoken("One game")
MATCH = Spoken("Match", note="Several rounds, to a number of wins.")
FEWER_WINS = Spoken("Fewer wins")
MORE_WINS = Spoken("More wins")
COUNTDOWN = Spoken("Countdown")
COUNTDOWN_LINE = Spoken("Each win leaves you one spot fewer.")
ASK_NEW_ROUND = Message(
    "Start this round again with new cards? The score stays, but you can't come back to this deal."
)
UNDO = Message("Taking moves back")
UNDO_RULES = {"fair": Spoken("Fair undo"), "free": Spoken("Free undo"), "off": Spoken("No undo")}
UNDO_LINES = {
    "fair": Spoken("Take back your move until a new card is seen."),
    "free": Spoken("Go back as far and as often as you like."),
    "off": Spoken("Every move stays."),
}
MODE = Message("Kind of game")
