"""Choosing who plays and what, and a person's card."""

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
SKILL = Spoken("Number cards", note="Which kind a player gets: numbers, dots, sums and so on.")
GROWING = Spoken("Grow with me", note="The number cards get harder as the player learns.")
GROWING_LINE = Message("Moves a step at a time, between games.")
GROW_FROM_HERE = Message("Grow from here", note="A button: start growing at the chosen skill.")
ASK_GROW_FROM_HERE = Message(
    "{name} had reached this step: {earlier}. Grow from this one instead: {chosen}?"
)
IS_GROWING = Message("Growing", note="Of a player whose number cards get harder as they learn.")
GROWS_ON_JOURNEY = Message("Grows on the journey")
IS_PINNED = Message("Stays on this step")
SKILLS = {
    "match": Message("Matching"),
    "dots": Message("Counting"),
    "landmarks": Message("Counting on"),
    "order": Message("Number order"),
    "dot-sums": Message("Adding pictures"),
    "sums": Message("Adding"),
    "take-aways": Message("Subtracting"),
    "make-ten": Message("Making 10"),
    "teens": Message("Teen numbers"),
    "over-ten": Message("Crossing 10"),
    "easy-times": Message("Easy times tables"),
    "times": Message("Hard times tables"),
}
"""The number skills as a parent would name them."""
SKILL_LINES = {
    "match": Message("Ordinary cards"),
    "dots": Message("Count up to 10 things"),
    "landmarks": Message("Spots show only 1, 5 and 10"),
    "order": Message("Spots show no numbers"),
    "dot-sums": Message("Two groups of things"),
    "sums": Message("Sums up to 10"),
    "take-aways": Message("From 10 or less"),
    "make-ten": Message("What is missing from 10?"),
    "teens": Message("Numbers from 10 to 20"),
    "over-ten": Message("Add and subtract past 10"),
    "easy-times": Message("Times 2, 5 and 10"),
    "times": Message("Times 3, 4 and 6 to 9"),
}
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


NEW = Spoken("New player")
ASK_NEW = Message("Add a named player, with a journey and an album of their own?")
CARD = Message("Player")
TYPE_NAME = Spoken("Type a name")
CANNOT_DRAW = Message("This computer can't draw all of that name, but the game will keep it.")
NAME_IN_USE = Message("Another player has that name. Each keeps their own score.")
LONGEST = Message("That is as long as a name can be.")
SAVE = Spoken("Save")

HOW_OLD = Spoken("How old are you?")
EIGHT_OR_MORE = Spoken("8 or more", note="An age.")
GROWN_UP = Spoken("Grown-up", note="An answer to: How old are you?")
AGE_NOTE = Message("An age picks the first number cards, help and lucky draws. You can skip it.")

RENAME = Spoken("Change name")
RENAME_QUESTION = Message("Give {name} another name?")
REMOVE = Spoken("Remove")
REMOVE_QUESTION = Message(
    "Remove {name}? Their journey, album and scores go too. "
    "For a week, you can bring them back in the family book."
)
WHO_KEEPS = Spoken(
    "The guest has earned some things. Who keeps them?",
    note="The answers are Guest, and a new player's name.",
)
WHAT_MOVES = Message(
    "If you choose {name}, the guest's journey, puzzles, album and unfinished games all move to"
    " that name, and the guest starts again."
)


NUMBERS = Spoken("Numbers 1 to {number}")
LUCKY = Spoken("Lucky draws")
ENDINGS = {
    "first": Spoken("First to shout wins"),
    "last-chance": Spoken("Last chance"),
    "everyone": Spoken("Everyone finishes"),
}

WITHOUT = Message("Left out: {cards}", note="{cards} is a list of action cards' names.")

READY_TABLES = Message("Ready-made games")
ACTION_CARDS = Message("Action cards")
HIGHEST = Message("Highest number")
ENDING = Message("The ending")
LUCKY_LINE = Spoken("No luck with your card? A clover lets you draw again.")
NO_LUCK = Spoken("No lucky draws")
LUCKY_FOR = Message(
    "{name}: {count} lucky draw", "{name}: {count} lucky draws", note="{name} may be a whole team."
)
LUCKY_DRAWS = Message("{count} lucky draw", "{count} lucky draws")
TEAMS_LUCK = Message("The team has {count} lucky draw.", "The team has {count} lucky draws.")
LUCK_NOW = Message("This game has {count} lucky draw.", "This game has {count} lucky draws.")
LUCK_OFF = Message("Lucky draws are off in this game.")
NOBODY_LUCKY = Message("Nobody has any. Give them on a player's card.", note="Of lucky draws.")

_TABLE = "The name of a ready mix of rules."
TABLES = {
    "rulebook": Spoken("Rulebook", note=_TABLE),
    "gentle": Spoken("Gentle", note=_TABLE),
    "bedtime": Spoken("Bedtime", note=_TABLE),
    "together": Spoken("Together", note=_TABLE),
    "own": Spoken("Our rules", note="A family's own mix of rules."),
}
TABLE_LINES = {
    "rulebook": Spoken("Rulebook: the usual game."),
    "gentle": Spoken("Gentle: no mean cards, and a last chance for everyone."),
    "bedtime": Spoken("Bedtime: a short game that everyone finishes."),
    "together": Spoken("Together: all of you are one team, against the bots."),
}
