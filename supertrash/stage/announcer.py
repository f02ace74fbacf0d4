"""Collects what a screen reader is to be told, besides the control that has the focus."""

from supertrash.words import Text


class Announcer:
    def __init__(self) -> None:
        self.is_listening = False
        """Whether the system's accessibility service is on. Nothing is kept while it is not."""
        self.replaces_voice = False
        """Whether a screen reader is speaking, so that the game's own voice should not."""
        self.was_asked = False
        """Whether the player has asked to be read to. The writing on the screen is read again."""
        self._told: list[Text] = []
        self._voiced: list[Text] = []

    def tell(self, *lines: Text) -> None:
        """For a reader alone. Each line is a whole sentence or label."""
        if self.is_listening:
            self._told += lines

    def overhear(self, line: Text) -> None:
        """The voice was asked to say `line`."""
        if self.is_listening:
            self._voiced.append(line)

    def take(self) -> tuple[list[Text], list[Text]]:
        """What has been told, and what has been overheard, since the last call."""
        taken = self._told, self._voiced
        self._told, self._voiced = [], []
        return taken
