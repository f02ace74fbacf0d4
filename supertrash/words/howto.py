"""The pages of How to play. The special cards' lines are in `names`."""

from supertrash.words import Message, Spoken, common, house, names, table

AGAIN = Spoken("Say it again")
HEADINGS = {
    "goal": Spoken("The goal"),
    "draw": Spoken("Draw a card", context="heading"),
    "place": Spoken("Find its spot"),
    "chain": Spoken("Make a chain"),
    "bin": table.BIN,
    **names.CARDS,
    "advanced": names.MODES["advanced"],
    "shout": Spoken("The shout"),
    "left-out": Spoken("Cards left out"),
    "fewer-numbers": Spoken("Fewer numbers"),
    "lucky": house.LUCKY,
    "last-chance": house.ENDINGS["last-chance"],
    "everyone": house.ENDINGS["everyone"],
    "keys": Spoken("Keys"),
}
LINES = {
    "goal": Spoken("You have ten spots. Be the first to fill them all, from 1 to 10!"),
    "draw": Spoken(
        "On your turn, draw a card. Or take the top of the bin, if you need that number."
    ),
    "place": Spoken("Every number has a spot of its own. This is a 3, so it goes in spot 3."),
    "chain": Spoken("Now play the card that was hiding there. Keep going as long as you can!"),
    "bin": Spoken("Got that number already? Put it in the bin. That ends your turn."),
    "advanced": Spoken("In Advanced, all your numbers must be one colour. Compost is any colour."),
    "shout": Spoken("All your spots are full? Press the big button and shout to win!"),
    "left-out": Spoken("You can choose house rules. Leave out any action card you don't like."),
    "fewer-numbers": Spoken("For a shorter game, play with fewer numbers, like 1 to 5."),
    "lucky": Spoken("Your first card is no use? With a lucky draw, bin it and try again!"),
    "last-chance": Spoken("After the first shout, the others get one more turn to share the win."),
    "everyone": Spoken("Or keep playing until everyone has had their shout!"),
    "keys": Spoken("You can play with the keyboard too. Space alone plays a whole game."),
}
KEYS = {
    "move": Message("Move", note="What the Tab key does to the focus."),
    "press": Message("Press", note="What Space does to a button."),
    "spots": Message("Spots 1 to 10"),
    "hint": table.HINT,
    "undo": table.UNDO,
    "mute": Message("Sound on or off"),
    "menu": table.MENU,
    "fullscreen": common.FULL_SCREEN,
}
"""What the keys do."""
