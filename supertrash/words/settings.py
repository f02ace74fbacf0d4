"""The settings screen."""

from supertrash.words import Message, Spoken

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
