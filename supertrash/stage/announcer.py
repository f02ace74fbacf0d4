"""Collects what a screen reader is to be told, besides the control that has the focus."""

from supertrash.words import Text


class Announcer:
    def __init__(self) -> None:
        self.is_listening = False
        """Whether the system's accessibility service is on. Nothing is kept while it is not."""
        self.has_reader = False
        """Whether the system last said that a screen reader is running."""
        self.keeps_voice = False
        """Whether the family wants the game's voice as well as the reader's."""
        self.was_asked = False
        """Whether the player has asked to be read to. The writing on the screen is read again."""
        self._told: list[Text] = []
        self._voiced: list[Text] = []

    @property
    def replaces_voice(self) -> bool:
        return self.has_reader and not self.keeps_voice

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
