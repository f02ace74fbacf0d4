"""Writing that the voice reads out, for a player who cannot read it."""

from collections.abc import Callable
from dataclasses import dataclass

from supertrash.stage.audio import Audio
from supertrash.stage.controls import Control, Role
from supertrash.words import Text


@dataclass(eq=False)
class ReadAloud(Control):
    """Lies over words that are written already, and says them when pressed or pointed at."""

    audio: Audio
    then: Callable[[], object] | None = None
    note: Text = ""
    """More words, for its tip."""

    @property
    def role(self) -> Role:
        return Role.TEXT

    @property
    def tip(self) -> Text:
        return self.note

    def activate(self) -> None:
        self.audio.say(self.says)
        if self.then:
            self.then()
