"""The table of a lesson: a line and a pointing hand for each step."""

from collections.abc import Iterator
from functools import partial

from supertrash.play.lessons import LESSONS, LessonHost
from supertrash.scenes import routes
from supertrash.scenes.routes import Answer
from supertrash.scenes.services import Services
from supertrash.scenes.setup.lineup import start_playing
from supertrash.scenes.table.hosted import HostedTable
from supertrash.scenes.widgets.cast import Mood, face
from supertrash.stage.controls import Button
from supertrash.stage.widgets import Widget
from supertrash.words import Text, common, headings
from supertrash.words import lessons as words

_READING_TIME = 2.6


class LessonTable(HostedTable):
    name = headings.LEARN
    host: LessonHost

    def __init__(self, services: Services, number: int) -> None:
        self.lesson = LESSONS[number]
        super().__init__(services, LessonHost(self.lesson))

    @property
    def caption(self) -> Text:
        return words.CAPTION.format(moves=self.host.moves_made)

    @property
    def speed(self) -> float:
        """A lesson is there to be watched."""
        return min(1, super().speed)

    def buttons(self) -> Iterator[Widget]:
        yield Button(
            self.layout.menu, words.LEAVE, "icons/home", self.back, id="leave", icon_only=True
        )

    def back(self) -> None:
        self.audio.hush()
        super().back()

    def prompt(self) -> Text:
        return self.host.line if self._is_narrating else super().prompt()

    @property
    def _is_narrating(self) -> bool:
        return (
            bool(self.host.line)
            and not self.board.busy
            and not (self.choice and self.choice.picked)
        )

    def announce(self, animal: Text) -> None:
        if not self.host.line:
            super().announce(animal)

    def speak_prompt(self) -> None:
        if self._is_narrating:
            self.audio.say(self.host.line)
        else:
            super().speak_prompt()

    def guide(self) -> None:
        self.glow()
        self.point_hand()

    def rest(self) -> float:
        return _READING_TIME if self.host.line else super().rest()

    def end(self) -> None:
        services, done = self.services, self.services.settings.lessons_done
        if self.lesson.id not in done:
            services.change_settings(lessons_done=(*done, self.lesson.id))
        message = words.ALL_DONE
        answers = [
            Answer("play", common.PLAY, "icons/play", partial(start_playing, services)),
            Answer("home", common.HOME, "icons/home", services.go_home),
        ]
        if self.lesson is not LESSONS[-1]:
            message = words.WELL_DONE
            go_on = partial(services.open_lesson, LESSONS.index(self.lesson) + 1)
            answers.insert(0, Answer("next-lesson", words.NEXT_LESSON, "icons/next", go_on))
        pupil = face(self.seats[0].animal, Mood.DELIGHTED)
        self.audio.play("award")
        self.router.replace(routes.Dialog(message, pupil, answers))
