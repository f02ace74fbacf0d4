"""The end of a lesson: its medal, a dance, and the way on."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame

from supertrash.model.seats import Seat
from supertrash.play.lessons import LESSONS
from supertrash.play.progress import as_dressed_now, child_progress
from supertrash.scenes import routes
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.dances import DANCE, dancing
from supertrash.scenes.cast.pose import STILLS, Mood
from supertrash.scenes.cast.troupe import Actor, TroupeScreen, standing_in
from supertrash.scenes.scenery.party import paint_stage
from supertrash.scenes.services import Services
from supertrash.scenes.setup.lineup import start_playing
from supertrash.scenes.widgets.emblems import emblem
from supertrash.scenes.widgets.rewards import PILE_HEIGHT, PILE_WIDTH, NewRewards
from supertrash.scenes.widgets.ribbon import Ribbon
from supertrash.scenes.widgets.screen import Scenery
from supertrash.stage.animation import Tween
from supertrash.stage.art import draw_centred, rasterise
from supertrash.stage.cache import PendingPicture, cached
from supertrash.stage.controls import Button
from supertrash.stage.easing import overshoot, wobble
from supertrash.stage.geometry import square
from supertrash.stage.layout import FILL, SMALL_BUTTON, SMALL_GAP
from supertrash.stage.theme import CREAM, PLAY_GREEN, PLUM, Viewport
from supertrash.stage.widgets import Drawing, Label, Panel, Picture, Widget
from supertrash.words import common, family, headings
from supertrash.words import lessons as words

_RIBBON, _BUTTONS = (940, 88), (620, 104)
_LANDS = 0.7


class Medal(TroupeScreen):
    name = headings.LEARN

    def __init__(self, services: Services, lesson: int, pupil: Seat, stop: str) -> None:
        super().__init__(services)
        self._number, self._pupil = lesson, pupil
        self._stop, self._is_last = stop, lesson == len(LESSONS) - 1 and not stop
        self._line = words.ALL_DONE if self._is_last else words.WELL_DONE
        self._pending_medal: PendingPicture | None = None
        self.earned = NewRewards(self, [pupil.player])
        self.troupe.react("pupil", partial(dancing, animal=pupil.animal), DANCE)

    def prepare(self) -> Iterator[PendingPicture | None]:
        yield self._pending_medal
        yield from super().prepare()

    def update(self, dt: float) -> None:
        super().update(dt)
        self.earned.update()

    def shown(self) -> None:
        self.audio.play("medal")
        self.audio.say(self._line)

    @property
    def scenery(self) -> Scenery:
        return Scenery(paint_stage)

    def build(self) -> Iterator[Widget]:
        layout, services = self.layout, self.services
        title, row, stage, foot = layout.rows(
            layout.page, _RIBBON[1], SMALL_BUTTON, FILL, _BUTTONS[1], gap=SMALL_GAP
        )
        ribbon = Ribbon(layout.box(title, *_RIBBON), PLUM)
        yield ribbon
        yield Label(ribbon.writing_area(self.viewport), self._line, 40, colour=CREAM, heavy=True)
        yield from self._stage(stage)
        tray = layout.box(row, SMALL_BUTTON * len(LESSONS))
        yield Panel(tray, CREAM)
        cells = layout.grid(layout.inset(tray, SMALL_GAP), len(LESSONS), gap=SMALL_GAP)
        done = child_progress(services.store).lessons
        for lesson, cell in zip(LESSONS, cells, strict=True):
            is_done = lesson.id in done
            yield Picture(cell, "icons/medal", opacity=1 if is_done else 0.3)
        home, onward = layout.columns(layout.box(foot, *_BUTTONS), _BUTTONS[1], FILL)
        yield Button(home, common.HOME, "icons/home", services.go_home, id="home", icon_only=True)
        go: Callable[[], object]
        if services.is_night:
            label, icon, go = family.GOODNIGHT, "icons/bedtime", services.go_home
        elif self._stop:
            label, icon, go = headings.JOURNEY, "icons/journey", self.back
        elif self._is_last:
            label, icon, go = common.PLAY, "icons/play", partial(start_playing, services)
        else:
            label, icon, go = words.NEXT_LESSON, "icons/next", self._next_lesson
        yield Button(onward, label, icon, go, id="onward", fill=PLAY_GREEN, size=40, default=True)
        area, corner = (stage, "topright") if layout.upright else (foot, "bottomright")
        yield from self.earned.widgets(layout.box(area, PILE_WIDTH, PILE_HEIGHT, corner))

    def back(self) -> None:
        if self._stop:
            self.services.go_home(routes.Journey(self._stop))
        else:
            super().back()

    def _next_lesson(self) -> None:
        self.router.pop()
        self.services.open_lesson(self._number + 1)

    def _stage(self, area: pygame.Rect) -> Iterator[Widget]:
        height = min(area.height, round(area.width * 0.62))
        feet = area.centerx - round(height * 0.45), area.bottom
        body = standing_in(pygame.Rect(0, 0, height, height * 0.8).move_to(midbottom=feet))
        costume = costume_of(as_dressed_now(self.services.store, self._pupil))
        yield Actor(body, costume, self.troupe.act("pupil", 0, STILLS[Mood.DELIGHTED]))
        place = square(height, (area.centerx + height * 0.35, area.bottom - height / 2))
        self._pending_medal = _medal.ahead(LESSONS[self._number].picture, height, self.viewport)
        yield Drawing(place, partial(self._paint_medal, place, self.opened.tween(_LANDS)))

    def _paint_medal(self, place: pygame.Rect, landing: Tween, surface: pygame.Surface) -> None:
        medal, t = _medal(LESSONS[self._number].picture, place.height, self.viewport), landing.value
        draw_centred(surface, medal, place.center, scale=overshoot(t), angle=14 * wobble(t, 1.5))


@cached
def _medal(art: str, height: int, viewport: Viewport) -> pygame.Surface:
    medal = rasterise("props/medal", (height, height))
    side = round(medal.width * (0.68 if art.startswith("cards/") else 0.52))
    draw_centred(medal, emblem(art, side, viewport), (medal.width / 2, medal.height * 0.62))
    return medal
