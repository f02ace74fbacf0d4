"""What the game is, and what it is made with."""

from supertrash.words import Message, Spoken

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
