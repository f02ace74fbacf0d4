"""The screens for keys, controllers and switches."""

from supertrash.words import Message, Spoken, common, keys, pager, table

CONTROLS = Spoken("Controls", note="Keys, buttons and switches.")
ASK_CONTROLS = Message("Change how the game is controlled?")
SCANNING = Spoken("One switch")
SCANNING_DETAIL = Message("The ring moves by itself. Any key, button or click picks.")
PACE = Message("Seconds for each step")
KEEP_VOICE = Spoken("Keep the voice", note="The game's own, which speaks to children.")
KEEP_VOICE_DETAIL = Message("It also speaks while a screen reader is on.")

ACTIONS = {
    "confirm": Message("Press", note="What Space does to a button."),
    "left": keys.LEFT,
    "up": keys.UP,
    "down": keys.DOWN,
    "right": keys.RIGHT_KEY,
    "back": common.BACK,
    "hint": table.HINT,
    "undo": table.UNDO,
    "skip": table.SKIP,
    "mute": Message("Sound on or off"),
    "full_screen": common.FULL_SCREEN,
    "previous_page": pager.PREVIOUS,
    "next_page": pager.NEXT_PAGE,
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
