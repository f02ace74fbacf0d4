"""The animals are in bed, and only a grown-up can wake them."""

from collections.abc import Iterator
from functools import partial

from supertrash.model.costume import Hat
from supertrash.model.seats import Animal
from supertrash.model.settings import Bedtime
from supertrash.scenes import routes
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.cast.drawing import BUST
from supertrash.scenes.cast.pose import Pose
from supertrash.scenes.cast.troupe import Actor, TroupeScreen
from supertrash.scenes.scenery import night
from supertrash.scenes.services import Services
from supertrash.scenes.setup.lineup import saved_seating
from supertrash.scenes.widgets.quitting import ask_to_quit
from supertrash.scenes.widgets.screen import Scenery
from supertrash.stage.controls import Button
from supertrash.stage.layout import FILL, HEADER
from supertrash.stage.theme import CREAM, INK
from supertrash.stage.widgets import Label, Picture, Widget
from supertrash.words import common
from supertrash.words import family as words

_FEWEST_BEDS = 4


class GoodnightScreen(TroupeScreen):
    name = words.GOODNIGHT
    tune = "lullaby"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        seated = saved_seating(services).members
        company = list(dict.fromkeys(Costume(each.animal, each.coat) for each in seated))
        present = {each.animal for each in company}
        others = [Costume(animal) for animal in Animal if animal not in present]
        beds = min(max(len(company), _FEWEST_BEDS), len(Animal))
        self._sleepers = [each.wearing(Hat.NIGHTCAP) for each in (company + others)[:beds]]

    def shown(self) -> None:
        if not self.opened.elapsed:
            self.audio.play("goodnight")
            self.audio.say(words.GOODNIGHT)

    def back(self) -> None:
        """Does nothing: only a grown-up can leave this screen."""

    @property
    def scenery(self) -> Scenery:
        return Scenery(night.paint_night)

    def build(self) -> Iterator[Widget]:
        layout = self.layout
        beds = night.bed_places(self.viewport.size, len(self._sleepers))
        for index, (bed, costume) in enumerate(zip(beds, self._sleepers, strict=True)):
            yield Picture(bed, "places/bed")
            yield Actor(night.sleeper_in(bed), costume, partial(self._pose, index), frame=BUST)
            yield Picture(bed, "places/bed-blanket")
        row = layout.rows(layout.page, HEADER, FILL)[0]
        quit, heading, mute, wake = layout.columns(row, HEADER, FILL, HEADER, HEADER)
        yield Label(heading, self.name, 56, colour=CREAM, heavy=True, align="left", outline=INK)
        leave = partial(ask_to_quit, self.services)
        yield Button(quit, common.QUIT, "icons/quit", leave, id="quit", icon_only=True)
        yield self.mute_button(mute)
        ask = partial(
            self.router.push,
            routes.GrownUpGate(words.ASK_WAKE, self._wake, words.WAKE, "icons/tick"),
        )
        yield Button(
            wake, words.WAKE, "icons/grown-ups", ask, id="wake", icon_only=True, default=True
        )

    def _pose(self, index: int) -> Pose:
        return acting.asleep(0 if self.troupe.is_still else self.opened.elapsed, index)

    def _wake(self) -> None:
        self.services.save_settings(bedtime=Bedtime.AWAKE)
        self.services.go_home()
