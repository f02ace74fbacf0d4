"""The title, Settings, About, the grown-up's check, and words that many screens share."""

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


TITLE = Message("Title")
CONTINUE = Spoken("Continue")
CONTINUE_GAME = Message("Continue game {number}: {names}", note="{names} lists its players.")
TOGETHER = Spoken("Play together")
MY_JOURNEY = Spoken("My journey")
ASK_QUIT = Spoken("Do you want to stop playing?")
STAY = Spoken("Stay")


PREVIOUS = Spoken("Page before")
NEXT_PAGE = Spoken("Next page")
POSITION = Message("{page} of {pages}")


SEATING = Spoken("Who's playing?")
GROWN_UPS = Spoken("Grown-ups")
JOURNEY = Spoken("Journey")
PUZZLES = Spoken("Puzzles")
ALBUM = Spoken("Album")
LEARN = Spoken("Learn")
HOW_TO_PLAY = Spoken("How to play")
PLAYERS = Spoken("Players")
SETTINGS = Spoken("Settings")
LANGUAGE = Spoken("Language")
ABOUT = Spoken("About")
TURN_LOG = Spoken("What happened")


EFFECTS = Spoken("Effects")
MUSIC = Spoken("Music")
VOICE = Spoken("Voice")
VOICE_SAMPLE = Spoken("Can you hear me?")
ASK_VOICE_OFF = Message("Turn the voice off? A child who cannot read needs it.")
SOUND = Spoken("Sound")
PEOPLE_SPEED = Message("Speed for people")
BOT_SPEED = Message("Speed for bots")
SPEEDS = {
    "slow": Spoken("Slow"),
    "normal": Spoken("Normal"),
    "fast": Spoken("Fast"),
    "instant": Spoken("Instant"),
}
REDUCED_MOTION = Spoken("Less motion")
HIGH_CONTRAST = Spoken("High contrast")
LARGE_TEXT = Spoken("Larger text")


VERSION = Message("Version {version}")
UNOFFICIAL = Message("An unofficial version of the card game by Six Suitcases Studios.")
PRIVATE = Message("No network use, no ads and no tracking. Your games stay on this computer.")
VOICE_CREDIT = Message(
    "The voices are synthetic: Piper with LJ Speech and Kokoro with SIWIS (CC BY 4.0)."
)
MADE_WITH = Message("Made with")
BUNDLED = {
    "pygame-ce": Message("LGPL 2.1"),
    "SDL": Message("zlib license"),
    "Python": Message("PSF license"),
    "msgspec": Message("BSD 3-Clause"),
    "platformdirs": Message("MIT license"),
    "AccessKit": Message("MIT license"),
    "Nunito": Message("SIL Open Font 1.1"),
}
"""Each part, and the kind of its licence."""
LICENCES = Message("Licenses")
READ = Spoken("Read this license")
UNREADABLE = Message("This license could not be opened: {cause}")


GATE_TITLE = Message("Grown-ups only")
ASK = Spoken("Ask a grown-up to help with this.")
SUM = Message("{percent}% \N{MULTIPLICATION SIGN} {whole} = {typed}", note="Use no words.")
BLANK = Message("?")
INSTRUCTION = Message("To go ahead, answer this.")
WRONG = Spoken("That's not it. Here is another.")
ZERO = Spoken("0")
RUB_OUT = Spoken("Erase", note="Takes away the last letter or digit typed.")
CONFIRM = Spoken("Delete")
