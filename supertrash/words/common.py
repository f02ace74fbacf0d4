"""Words that several screens share."""

from supertrash.words import Message, Spoken

WINDOW_TITLE = Message("SUPER TRASH! - {caption}", note="{caption} names the screen.")
SENTENCES = Message("{first} {second}", note="Two whole sentences, one after the other.")
LABELS = Message("{first} · {second}", note="Two labels, side by side.")
BACK = Spoken("Back")
NEXT = Spoken("Next")
OK = Spoken("OK")
HOME = Spoken("Home")
QUIT = Spoken("Quit")
MUTE = Spoken("Sound off")
UNMUTE = Spoken("Sound on")
PLAY = Spoken("Play")
FULL_SCREEN = Spoken("Full screen")
CANCEL = Spoken("Cancel")
WATCH = Spoken("Watch replay")

NOTICE = Message("Notice")
NOT_SAVED = Message("This game is not being saved. You can keep playing.")
SAVING = Message("Saving your game…")
ASK_TO_LOSE = Spoken(
    "Your game can't be saved right now. If you quit, this will be lost.",
    note="A list of what is unsaved is shown below it.",
)
OWN_NAME = Spoken(
    "English", context="language", note="Not the word for English: your language's name for itself."
)
NO_SUCH_LANGUAGE = Message("There is no language {code!r:.40}, so the game is in English.")
DAMAGED_LANGUAGE = Message("The language {code!r} is damaged, so the game is in English.")
OOPS = Message("Oops")
CRASHED = Spoken("Oops! Something went wrong. Your game is safe.")
CRASH_LOG = Message("The details are in {path}")
