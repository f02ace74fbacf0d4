"""The map of one place: the child's animal walks from stop to stop, and the mess clears."""

import math
from collections.abc import Iterator
from functools import partial
from typing import assert_never

import pygame

from supertrash.model.seating import Seating
from supertrash.model.seats import JourneyPlace, Outfit
from supertrash.model.settings import Bedtime
from supertrash.play import journey
from supertrash.play.journey import BOSS, JOURNEY, STOPS, GameStop, LessonStop, PuzzleStop, Stop
from supertrash.play.progress import current_child
from supertrash.scenes import routes
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.actors import Actor, TroupeScreen
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.rivals import rival_seat
from supertrash.scenes.journey.pieces import (
    SWEPT,
    LitterWidget,
    Medallion,
    Walker,
    art_of,
    map_ground,
    name_of,
    paint_bare_map,
)
from supertrash.scenes.scenery import trail
from supertrash.scenes.scenery.maps import emblem
from supertrash.scenes.scenery.trail import litter
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.animals import child_button
from supertrash.scenes.widgets.stickers import Rewards
from supertrash.stage.draw import (
    CREAM,
    INK,
    PLAY_GREEN,
    YELLOW,
    PendingPicture,
    draw_centred,
    picture,
)
from supertrash.stage.tween import AT_REST, Tween
from supertrash.stage.ui import (
    FILL,
    HEADER,
    SMALL_GAP,
    Button,
    Drawing,
    Label,
    Scene,
    Widget,
    grouped,
)
from supertrash.words import Text, menus
from supertrash.words import journey as words

_LOOK, _TIDY, _WALK, _DASH, _ARRIVAL = 0.5, 1.6, 1.3, 0.6, 1.8
"""Seconds for: the pause, the tidying, the walk, a dash to a stop, and a new place."""
_STOP = 1.15
"""The scale of a stop's button, relative to its square on the path."""
_POINTING, _TAPS, _FIRST_TIP, _LAST_TIP = 3.0, 4, 5.0, 20.0
_PUZZLES, _ALBUM, _PLAY = range(3)
"""The order of `trail.corners`."""
_FEW_PUZZLES = 3


class JourneyScreen(TroupeScreen):
    """After a stop it plays the tidying, the walk and any rewards, then the next if `onward`."""

    name = menus.JOURNEY

    def __init__(self, services: Services, after: str, onward: bool) -> None:
        super().__init__(services)
        self._played = journey.stop_named(after)
        self._read_progress()
        self._turn_to(journey.place_of(self._played or self._next))
        self.earned = Rewards(self, ())
        self._goes_onward, self._is_new = onward, not (after or self._progress.stops)
        self._is_bare, self._is_painted = False, bool(after)
        """Plain ground is shown while the scenery is painted, unless a tidying is about to play."""
        self._grounds: list[PendingPicture] = []
        self._before_tip = AT_REST
        self._tips: list[tuple[int, Text]] = []
        """What is still to be pointed out: an index into `trail.corners`, and its line."""

    def _read_progress(self) -> None:
        self._child = current_child(self.services.store)
        self._progress = self.services.store.progress(self._child.player)
        self._open = journey.open_stops(self._progress)
        self._next = journey.next_stop(self._progress, self._played)

    def _turn_to(self, place: JourneyPlace) -> None:
        self.place, self.tune, stops = place, place, JOURNEY[place]
        standing = next((each for each in (self._played, self._next) if each in stops), stops[-1])
        self._walker = Walker(self.timeline, stops.index(standing))
        self._entering: Stop | None = None
        self._tidying: Stop | None = None
        self._tidy = self._pointing = self._sequence = AT_REST
        self._is_swept, self._leaves_place = True, False
        self._tip: int | None = None

    @property
    def caption(self) -> Text:
        return words.CAPTION.format(place=words.PLACES[self.place])

    # Coming back from a stop

    @property
    def closes_at_bedtime(self) -> bool:
        """Bedtime waits for the tidying to finish."""
        return self._sequence.done

    def shown(self) -> None:
        if self._is_new:
            self.router.replace(routes.Travellers(setting_out=True))
            return
        earlier = self._child.player
        self._read_progress()
        if self._child.player != earlier:
            self._turn_to(journey.place_of(self._next))
        played, self._played = self._played, None
        self._goes_onward &= bool(played)
        is_finished = bool(played and played in STOPS and played.id in self._progress.stops)
        delay = _LOOK + _TIDY * is_finished
        self._sequence = self.timeline.timer(delay + _WALK if played else 0)
        self.earned = Rewards(self, [self._child], delay=delay)
        if played:
            self._sequence = self.timeline.timer(max(delay + _WALK, self.earned.seconds))
            self._leaves_place = journey.place_of(self._next) is not self.place
        if played and self._next in JOURNEY[self.place]:
            self._walker.walk_to(JOURNEY[self.place].index(self._next), _WALK, delay)
        if is_finished:
            self._tidying, self._is_swept = played, False
            self._tidy = self.timeline.cue().tween(_TIDY, _LOOK)
            self.troupe.react("child", partial(acting.cheering, chain=6), delay=_LOOK + _TIDY / 3)
        if self._progress.stops <= {STOPS[0].id}:
            self.audio.say(words.WELCOME)
        self._pointing = self.timeline.cue().tween(_POINTING, delay + _WALK * bool(played))
        self._tip, self._tips = None, [] if self.opened.elapsed else list(self._unexplored())
        self._before_tip = self.timeline.timer(
            max(self._sequence.seconds, self.earned.seconds) + _FIRST_TIP
        )
        self.focus_on(None)
        self.refresh()

    def update(self, dt: float) -> None:
        if self._is_bare and self._ask_for_grounds().done():
            self._is_bare, self._is_painted = False, True
            self.services.renderer.dissolve()
            self.refresh()
        footfalls = self._walker.footfalls
        super().update(dt)
        self.earned.update()
        self._actor.rect = self._walker.room(self.viewport.size, self.place)
        if self._walker.footfalls > footfalls:
            self.audio.play("step")
        if not self._is_swept and self._tidy.value >= SWEPT:
            self._sweep()
        if not self.services.is_night:
            self._move_on()
            self._give_tips()

    def _unexplored(self) -> Iterator[tuple[int, Text]]:
        """Tips for the album until the child dresses up, and the puzzles until they solve some."""
        if self._child.outfit == Outfit() and self._progress.shown:
            yield _ALBUM, words.SEE_ALBUM
        if len(self._progress.puzzles) < _FEW_PUZZLES:
            yield _PUZZLES, words.SEE_PUZZLES

    def _give_tips(self) -> None:
        """While the child waits, the hand visits each unexplored corner and then comes back."""
        is_busy = self._entering or self._goes_onward or self.audio.speaking
        if is_busy or not self._before_tip.done or (self._tip is None and not self._tips):
            return
        self._tip = None
        if self._tips and self.opened.elapsed < _LAST_TIP:
            self._tip, line = self._tips.pop(0)
            self._pointing = self.timeline.cue().tween(_POINTING)
            self._before_tip = self.timeline.timer(_POINTING)
            self.audio.say(line)
        else:
            self._tips = []
        self.refresh()

    def _sweep(self) -> None:
        """Switches to the clean ground, partway through the tidying."""
        self._is_swept = True
        self.audio.play("tidy")
        if self._tidying is JOURNEY[self.place][-1] and self._tidying is not BOSS:
            self.audio.say(words.ALL_TIDY)
        self.services.renderer.dissolve()

    # Going to one

    def _move_on(self) -> None:
        if self._entering:
            if self._walker.has_arrived:
                self.earned.after_steps(partial(self._enter, self._entering))
        elif self._sequence.done and self._leaves_place:
            self._show(journey.place_of(self._next))
            self._sequence = self.timeline.timer(_ARRIVAL)
        elif self._sequence.done and self._goes_onward:
            self._go_to(self._next)

    def _go_to(self, stop: Stop) -> None:
        """Starts the dash to `stop`, which opens when the animal arrives."""
        stops, self._entering = JOURNEY[self.place], stop
        if stop in stops and stop is not stops[self._walker.at]:
            self._walker.walk_to(stops.index(stop), _DASH)
        else:
            self._walker.arrive()

    def _enter(self, pressed: Stop) -> None:
        self._entering = self._tidying = None
        self._is_swept, self._goes_onward, self._leaves_place = True, False, False
        match stop := journey.lesson_due(pressed, self._progress) or pressed:
            case GameStop():
                self._play(stop)
            case LessonStop():
                self.router.push(routes.PlayLesson(stop.lesson.id, stop.id))
            case PuzzleStop():
                self._played = None if stop.id in self._progress.stops else stop
                self.router.push(routes.PlayPuzzle(stop.puzzle, stop.id))
            case _:
                assert_never(stop)

    def _play(self, stop: GameStop) -> None:
        if begun := self.services.store.unfinished_stop(stop.id, self._child.player):
            self.services.open_game(begun)
        else:
            seats = self._child, *map(rival_seat, stop.rivals)
            self.services.start_game(Seating(seats, stop.mode, rules=stop.rules, stop=stop.id))

    def _visit(self, place: JourneyPlace) -> None:
        self._goes_onward = False
        self._show(place)

    def _show(self, place: JourneyPlace) -> None:
        self._turn_to(place)
        self.audio.say(words.PLACES[place])
        self.services.renderer.dissolve()
        self.refresh()

    # Building and drawing

    def _tidied(self, *, swept: bool) -> int:
        """The number of stops along the path that have clean ground."""
        stops, left_out = JOURNEY[self.place], None if swept else self._tidying
        done = (each for each in stops if each.id in self._progress.stops and each is not left_out)
        return max((stops.index(each) + 1 for each in done), default=0)

    def prepare(self) -> Iterator[PendingPicture | None]:
        if self._is_painted:
            yield self._ask_for_grounds()
            for mess, lovely, box in litter(self.viewport.size, self.place):
                for name in mess, lovely:
                    picture(name, box.size)
                    yield None
        yield from Scene.prepare(self)

    def _ask_for_grounds(self) -> PendingPicture:
        """Starts painting the ground before and after the tidying, and returns the first."""
        tidied = self._tidied(swept=self._is_swept), self._tidied(swept=True)
        self._grounds = [map_ground.ahead(self.viewport, self.place, each) for each in tidied]
        return self._grounds[0]

    def close(self) -> None:
        self._grounds = []

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        if self._is_painted:
            surface.blit(map_ground(self.viewport, self.place, self._tidied(swept=self._is_swept)))
        else:
            self._is_bare = True
            paint_bare_map(surface, self.viewport, self.place)

    def build(self) -> Iterator[Widget]:
        size, place, stops = self.viewport.size, self.place, JOURNEY[self.place]
        if self._is_painted:
            yield LitterWidget(
                self.viewport.bounds, place, [self._tidiness(each) for each in stops]
            )
        yield from self._heading()
        squares = [
            square.scale_by(trail.NEXT_STOP if stop is self._next else _STOP)
            for stop, square in zip(stops, trail.buttons(size, place), strict=True)
        ]
        yield from grouped(words.PLACES[place], map(self._stop_button, stops, squares))
        waiting = self.troupe.act("child", 0)
        self._actor = Actor(
            self._walker.room(size, place),
            costume_of(self._child),
            lambda: self._walker.pose or waiting(),
        )
        yield self._actor
        yield from self._corner_buttons()
        corners = trail.corners(size)
        if self._tip is None and self._next in stops:
            target = squares[stops.index(self._next)]
        else:
            target = corners[_PLAY if self._tip is None else self._tip]
        yield Drawing(target, partial(self._point_at, target))
        yield from self.earned.widgets(corners[_ALBUM], (size[0] / 2, trail.far_edge(size) * 0.8))

    def _tidiness(self, stop: Stop) -> Tween:
        is_done = stop.id in self._progress.stops
        return self._tidy if stop is self._tidying else self.timeline.still(is_done)

    def _heading(self) -> Iterator[Widget]:
        layout = self.layout
        row, below, _ = layout.rows(layout.page, HEADER, HEADER, FILL, gap=0)
        back, title, places, child = layout.columns(
            row, HEADER, FILL, (len(JourneyPlace) + 1) * (HEADER + SMALL_GAP), HEADER
        )
        if layout.upright:
            title, places = below, places.move_to(centerx=row.centerx)
        yield self.back_button(back)
        yield Label(
            title, words.PLACES[self.place], 48, colour=CREAM, heavy=True, outline=INK,
            align="centre" if layout.upright else "left",
        )  # fmt: skip
        yield from self._places(places)
        yield child_button(self.services, child)

    def _places(self, area: pygame.Rect) -> Iterator[Widget]:
        """A button for each place that has been reached, once there is a choice."""
        reached = [place for place in JourneyPlace if set(JOURNEY[place]) & set(self._open)]
        has_rooftop = BOSS.id in self._progress.stops_won
        if len(reached) == 1:
            return
        cells = self.layout.tiles(area, len(JourneyPlace) + 1, gap=SMALL_GAP)
        cells = cells[-len(reached) - has_rooftop :]
        for place, cell in zip(reached, cells, strict=False):
            yield Medallion(
                cell,
                words.PLACES[place],
                "icons/star",
                partial(self._visit, place),
                (emblem(place),),
                id=("place", place),
                group=words.PLACE_GROUP,
                fill=YELLOW if place is self.place else CREAM,
                has_badge=all(each.id in self._progress.stops_won for each in JOURNEY[place]),
                selected=place is self.place,
            )
        if has_rooftop:
            yield Medallion(
                cells[-1],
                words.ROOFTOP,
                "icons/star",
                partial(self.router.push, routes.JourneyEnd()),
                ("places/rooftop-emblem",),
                id="rooftop",
                group=words.PLACE_GROUP,
                has_badge=False,
            )

    def _stop_button(self, stop: Stop, square: pygame.Rect) -> Button:
        is_open, is_done = stop in self._open, stop.id in self._progress.stops
        is_won = stop.id in self._progress.stops_won
        label = words.STOP if is_open else words.STOP_AHEAD
        label = words.STOP_WON if is_won else words.STOP_FINISHED if is_done else label
        return Medallion(
            square,
            label.format(number=JOURNEY[self.place].index(stop) + 1, name=name_of(stop)),
            "icons/star" if is_won else "icons/tick",
            partial(self._go_to, stop),
            art_of(stop),
            id=("stop", stop.id),
            says=name_of(stop),
            fill=PLAY_GREEN if stop is self._next else YELLOW if is_won else CREAM,
            enabled=is_open,
            has_badge=is_done,
            badge_arrival=self._tidiness(stop),
        )

    def _point_at(self, target: pygame.Rect, surface: pygame.Surface) -> None:
        is_busy = self._goes_onward or self.earned.is_showing_steps
        if self._walker.has_arrived and self._is_swept and not is_busy:
            tap = abs(math.sin(math.pi * _TAPS * self._pointing.value)) * 0.12
            hand = picture("props/hand", (target.width // 2, target.height))
            if target.bottom + target.height / 2 < surface.height and self._tip is None:
                at = target.centerx + target.width * 0.42, target.bottom + target.height * tap
                draw_centred(surface, hand, at, angle=22)
            else:  # A corner is pointed at from the side.
                side = 1 if target.centerx < surface.width / 2 else -1
                at = target.centerx + side * target.width * (0.85 + tap), target.centery
                draw_centred(surface, hand, at, angle=90 * side)

    def _corner_buttons(self) -> Iterator[Widget]:
        puzzles, album, play = trail.corners(self.viewport.size)
        go = partial(self._go_to, self._next)
        is_late = self.services.settings.bedtime is not Bedtime.AWAKE
        icon = "icons/bedtime" if is_late else "icons/play"
        yield Button(play, menus.PLAY, icon, go, id="onward", default=True, fill=PLAY_GREEN)
        doors = [(puzzles, menus.PUZZLES, "puzzles", partial(self.router.push, routes.Puzzles()))]
        if not self.earned.new:  # New stickers bring their own button.
            doors.append((album, menus.ALBUM, "album", partial(self.router.push, routes.Album())))
        for rect, label, name, go_there in doors:
            yield Button(rect, label, f"icons/{name}", go_there, id=name, icon_only=True)
