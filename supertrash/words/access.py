"""Keys, controllers and switches, and what only a screen reader says."""

from supertrash.words import Message, Spoken, menus, table

SPACE_KEY = Message("Space", context="key")
ENTER = Message("Enter", context="key")
ESC = Message("Esc", context="key")
TAB = Message("Tab", context="key")
UP = Message("Up", context="key")
DOWN = Message("Down", context="key")
LEFT = Message("Left", context="key")
RIGHT_KEY = Message("Right", context="key")
PAGE_DOWN = Message("Page Down", context="key")
PAGE_UP = Message("Page Up", context="key")
HOME = Message("Home", context="key")
END = Message("End", context="key")
BACKSPACE = Message("Backspace", context="key")
DELETE = Message("Delete", context="key")
INSERT = Message("Insert", context="key")
SHIFT = Message("Shift", context="key")
CTRL = Message("Ctrl", context="key")
ALT = Message("Alt", context="key")
CMD = Message("Cmd", context="key")
CHORD = Message("{modifier}+{key}", note="Two keys pressed together.")
BUTTONS = {
    "bottom": Message("Bottom button", note="Of a controller's four face buttons."),
    "east": Message("Right button"),
    "west": Message("Left button"),
    "top": Message("Top button"),
    "up": UP,
    "down": DOWN,
    "left": LEFT,
    "right": RIGHT_KEY,
    "left_shoulder": Message("L1", context="controller"),
    "right_shoulder": Message("R1", context="controller"),
    "left_trigger": Message("L2", context="controller"),
    "right_trigger": Message("R2", context="controller"),
    "left_stick": Message("L3", context="controller"),
    "right_stick": Message("R3", context="controller"),
    "select": Message("Select", context="controller"),
    "start": Message("Start", context="controller"),
}


CONTROLS = Spoken("Controls", note="Keys, buttons and switches.")
ASK_CONTROLS = Message("Change how the game is controlled?")
SCANNING = Spoken("One switch")
SCANNING_DETAIL = Message("The ring moves by itself. Any key, button or click picks.")
PACE = Message("Seconds for each step")
KEEP_VOICE = Spoken("Keep the voice", note="The game's own, which speaks to children.")
KEEP_VOICE_DETAIL = Message("It also speaks while a screen reader is on.")

ACTIONS = {
    "confirm": Message("Press", note="What Space does to a button."),
    "left": LEFT,
    "up": UP,
    "down": DOWN,
    "right": RIGHT_KEY,
    "back": menus.BACK,
    "hint": table.HINT,
    "undo": table.UNDO,
    "skip": table.SKIP,
    "mute": Message("Sound on or off"),
    "full_screen": menus.FULL_SCREEN,
    "previous_page": menus.PREVIOUS,
    "next_page": menus.NEXT_PAGE,
    "read_mine": Message("Describe my cards"),
    "read_rival": Message("Describe a rival's cards"),
    "read_piles": Message("Describe the piles"),
    "read_recent": Message("Describe what happened"),
}
MOVE = Message("Move", note="What the arrow keys do to the focus.")
SPOTS = Message("Spots 1 to 10")
BOUND = Message("{action}: {key}", note="What a key or a button does, and its name.")
UNBOUND = Message("Not set", note="In place of a key's name.")
CHANGE_KEY = Spoken("Change the key")
CHANGE_BUTTON = Spoken("Change the button")
PRESS_KEY = Spoken("Press the new key.")
PRESS_BUTTON = Spoken("Press the new button.")
NEEDED = Spoken("That one is needed. Try another.")
RESET = Spoken("Reset", note="Puts every key and button back as it was.")

CONTROLLERS = Spoken("Controllers")
CLAIM = Spoken("Pick your animal with your own controller.")
PLUG_IN = Spoken("Plug in a controller.")
MINE = Spoken("This is me")
SHARE = Spoken("Pass it around", note="Everyone shares the controllers.")

LETTERS = Spoken("Letters")
ALPHABET = Message(
    "abcdefghijklmnopqrstuvwxyz-'.!",
    note="The first page of letters for spelling a name: add your language's own, up to 40 in all.",
)
MORE_LETTERS = Spoken("More letters")
CAPITALS = Spoken("Big letters")
SPACE = Spoken("Space", note="Between two words.")


SAME_NAME = Message(
    "{name} in seat {seat} | number={name.number}", note="Tells apart two players of one name."
)
CARDS_OF = Message("{name}'s cards")
CARDS_OF_BOT = Message("{name}'s cards (a bot)")
PILES = Message("Piles")
SLOT = Message("{name}'s spot {number}: {card.a}")
HAND = Message("In {name}'s hand: {card.a}")
ASIDE = Message("Set aside by {name}: {card.a}")
BIN = Message("The trash can: {card.a}")
EMPTY_BIN = Message("The trash can: empty")
IN_BIN = Message("The trash can, card {depth} from the top: {card.a}")
GAME = Message("Game {number}, {date}", note="Counts the games on a page.")
REMOVE = Message("{name} {name.number:singular=leaves/plural=leave} the table", note="A button.")
ON_CONTROLLER = Message("{action}, on a controller: {key}")
FROM_TO = Message("From {first} to {last}", note="Names a row of buttons by its ends.")
SELECTED = Message("Selected.", note="Said of the choice that was just pressed.")

_UNNUMBERED = "For a spot whose number is hidden, so that the player has to count along."
UNNUMBERED_SLOT = Message("{name}'s spot: {card.a}", note=_UNNUMBERED)
NEXT_SHOWS = Message("The next spot shows {card.a}.", note=_UNNUMBERED)
UNNUMBERED_PLACED = Message("{name} put it in a spot and picked up {card.a}.", note=_UNNUMBERED)
UNNUMBERED_SWAPPED = Message("{name} swapped {given.a} with {rival} for {received.a}.")
UNNUMBERED_SHIFTED = Message("The {card} and the Compost changed places.")
UNNUMBERED_DIVED = Message("{name} traded {given.a} for {found.a} from the trash can.")
UNNUMBERED_DUMPED = Message("{name} dumped {card.a} from one of {rival}'s spots.")

_QUESTION = "Stands for {card.a} in other lines. {question} is such as '3 plus 4' or 'dot, dot'."
QUESTION = Message("a card that shows {question}", note=_QUESTION)
COLOURED_QUESTION = Message("a {colour} card that shows {question}", note=_QUESTION)
THING = Message("dot", note="Read once for each thing on a card, to be counted. Keep it short.")
NO_THINGS = Message("nothing", note="In place of no dots, as in 'dot plus nothing'.")
LIST = Message("{first}, {second}", note="Joins dots or numbers that are counted one by one.")
PLUS = Message("{first} plus {second}", note="Joins two groups of dots.")
TIMES = Message("what times {each} makes {total}", note="How '? x 6 = 42' is read.")
_WORKING = "How to work a question out. {numbers} is a list, such as '4, 5, 6'."
COUNT_THINGS = Message("Count the dots, and then as many spots: {numbers}.", note=_WORKING)
COUNT_FROM = Message("Start at {start}, and hop along the spots: {numbers}.", note=_WORKING)
COUNT_GAP = Message("Count the steps between {least} and {most}: {numbers}.", note=_WORKING)
COUNT_IN = Message("Hop along the spots, adding {each} each time: {numbers}.", note=_WORKING)

POINTED = Message("The hand points here.")
SUGGESTED = Message("Suggested.", note="Said of a card that glows.")
ALLOWED = Message("You can pick this.")
PICKED = Message("You picked this.")
THROWS_AWAY = Message("Throws your card away. {sentence}", note="{sentence} may be 'Suggested.'")
ONE_TO_TRY = Message("Suggested: {label}.", note="{label} is such as 'Rocky's spot 5: a 5'.")

FILLED = Message(
    "{name} {name.number:singular=has/plural=have} filled {filled} of {count} spot.",
    "{name} {name.number:singular=has/plural=have} filled {filled} of {count} spots.",
)
_LIST = "{spots} is a list of numbers."
RIGHT = Message(
    "Spot {spots} has its number.", "Spots {spots} have their numbers.", by="shown", note=_LIST
)
FACE_DOWN = Message(
    "Spot {spots} is face down.", "Spots {spots} are face down.", by="shown", note=_LIST
)
SHOWS = Message("Spot {slot} shows {card.a}.")
CLOSEST = Message(
    "{name} {name.number:singular=is/plural=are} closest in {colour}, with {count} spot.",
    "{name} {name.number:singular=is/plural=are} closest in {colour}, with {count} spots.",
)
WILL_MISS = Message("{name} will miss a turn.")
FINISHED = Message("{name} {name.number:singular=has/plural=have} finished, in place {place}.")

HOLDS = Message("{name} {name.number:singular=is/plural=are} holding {card.a}.")
BIN_SHOWS = Message("The trash can shows {card.a}.")
BENEATH = Message("Under that is {card.a}.", note="The next card down in the trash can.")
DRAW_COUNT = Message("The draw pile has {count} card.", "The draw pile has {count} cards.")

TURN_FILLED = Message("{name} filled {count} spot.", "{name} filled {count} spots.")
TURN_FILLED_NONE = Message("{name} filled no spot.")
IS_BOT = Message("{name} is a bot.")
YOU_ARE = Message("You are {name}.", note="Whose cards the listener is read.")
NOT_YOU = Message("If not, press {mine} twice quickly.", note="Follows 'You are Lily.'")
NOTHING_NEW = Message("Nothing has happened since your last turn.")
UNDONE = Message("Taken back.", note="After an undo.")
KEYS = Message(
    "Press {mine} to hear your cards, {rival} for a rival's, {piles} for the piles, and {recent} "
    "for what happened."
)
