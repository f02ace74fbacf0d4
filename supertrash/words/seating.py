"""Choosing who plays, and how."""

from supertrash.words import Message, Spoken

TITLE = Message("Seating")
WELCOME = Spoken("Who's playing? Press an animal to change it.")
SEATS = Message("Seats")
RECENT = Spoken("Sit like this again")
ADD_SEAT = Message("Add a player")
GUEST = Spoken("Guest", note="A player with no name.")
BOT = Spoken("Bot")
FULL = Spoken("The table is full. Where will you sit?")
TWINS = Spoken("Two of a kind! One wears another coat today.")
WHICH_GAME = Spoken("Which game?")
NEEDS_TWO = Spoken("A team needs two people.")
MINUTES = Message("About {minutes} minute", "About {minutes} minutes", by="minutes")
LONG = Spoken("That will be a long game!")
REMOVE_SEAT = Spoken("Leave the table")
FIRST = Spoken("Who goes first?")
MORE = Spoken("More choices")
FIRST_TO = Message("First to {wins} win", "First to {wins} wins", by="wins")

# One seat
SEAT = Message("Seat")
PICK_ANIMAL = Spoken("Pick an animal.")
PICK_KIND = Spoken("Who plays here?")
PICK_COAT = Message("Coat", note="An animal's colour and markings.")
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
TAKE_OVER = Spoken("Take this seat")
HELP = Spoken("Help", note="How much help a player gets.")
GLOWING = Message("Glowing spots")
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
GOES_FIRST = Spoken("{animal} goes first!")
NAME_GOES_FIRST = Message("{name} goes first!")
SPINNING = Message("Round and round…")

# More choices
LENGTH = Message("How long?")
ONE_GAME = Spoken("One game")
ONE_GAME_LINE = Spoken("The first to shout wins.")
MATCH = Spoken("Match", note="Several rounds, to a number of wins.")
MATCH_LINE = Spoken("Play several rounds.")
FEWER_WINS = Spoken("Fewer wins")
MORE_WINS = Spoken("More wins")
COUNTDOWN = Spoken("Countdown")
COUNTDOWN_LINE = Spoken("Each win leaves you one spot fewer.")
UNDO = Message("Taking moves back")
UNDO_RULES = {"fair": Spoken("Fair undo"), "free": Spoken("Free undo"), "off": Spoken("No undo")}
UNDO_LINES = {
    "fair": Spoken("Take back your move until a new card is seen."),
    "free": Spoken("Go back as far and as often as you like."),
    "off": Spoken("Every move stays."),
}
MODE = Message("Kind of game")
