"""The version, the credits, and the way to the licences."""

from collections.abc import Iterator

from supertrash import __version__
from supertrash.locate import licence_files
from supertrash.model.seats import Animal
from supertrash.scenes import routes
from supertrash.scenes.widgets.cast import Mood, face
from supertrash.scenes.widgets.notice_board import Heading, NoticeBoard
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.controls import Button
from supertrash.stage.geometry import columns
from supertrash.stage.theme import SKY
from supertrash.stage.widgets import Label, Picture, Widget
from supertrash.words import about as words
from supertrash.words import headings

_FACTS = (
    ("icons/cards", words.UNOFFICIAL),
    ("icons/lock", words.PRIVATE),
    ("icons/voice", words.VOICE),
)


class About(Screen):
    fixed_page = True
    name = headings.ABOUT

    def build(self) -> Iterator[Widget]:
        rect = self.viewport.rect
        yield from self.header(headings.ABOUT, "icons/about")
        yield NoticeBoard(rect(24, 100, 744, 604))
        yield Picture(rect(206, 142, 380, 178), "logo")
        yield Picture(rect(72, 176, 130, 130), face(Animal.RACCOON, Mood.DELIGHTED), angle=10)
        yield Picture(rect(590, 176, 130, 130), face(Animal.GOAT, Mood.DELIGHTED), angle=-10)
        yield Label(rect(206, 322, 380, 40), words.VERSION.format(version=__version__), heavy=True)
        for row, (icon, fact) in enumerate(_FACTS):
            yield Picture(rect(80, 382 + 94 * row, 72, 72), icon)
            yield Label(rect(170, 374 + 94 * row, 544, 88), fact, align="left")
        yield NoticeBoard(rect(776, 100, 480, 496), peeking=(Animal.WORM, Animal.SEAGULL))
        yield Heading(rect(826, 146, 380, 50), words.MADE_WITH, "props/heart")
        for row, (part, kind) in enumerate(words.BUNDLED.items()):
            yield Label(rect(826, 210 + 56 * row, 176, 50), part, heavy=True, align="left")
            yield Label(rect(1006, 210 + 56 * row, 200, 50), kind, 20, align="right")
        foot = rect(786, 608, 460, 90)
        if licence_files():
            place, foot = columns(foot, 2, self.viewport.px(12))
            yield Button(
                place, words.LICENCES, "icons/log", self._open_licences, id="licences", fill=SKY
            )
        yield self.ok_button(foot)

    def _open_licences(self) -> None:
        self.router.push(routes.Licences())
