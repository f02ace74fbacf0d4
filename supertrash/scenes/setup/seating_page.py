"""What the pages that change the seating share."""

from msgspec.structs import replace

from supertrash.model.seating import Seating
from supertrash.scenes.setup.lineup import saved_seating
from supertrash.scenes.widgets.screen import Screen
from supertrash.words import Text


class SeatingPage(Screen):
    """It keeps no copy of the seating: every change is saved at once."""

    fixed_page = True

    @property
    def seating(self) -> Seating:
        return saved_seating(self.services)

    def save(self, seating: Seating) -> None:
        self.services.change_settings(seating=seating)

    def choose(self, line: Text, **changes: object) -> None:
        """Changes the given fields of the seating, and says `line` about it."""
        self.save(replace(self.seating, **changes))
        self.audio.say(line)
