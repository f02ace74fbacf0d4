"""The map of one place: the child's animal walks from stop to stop, and the mess clears."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import assert_never

import pygame

from supertrash.game.events import Event
from supertrash.model.places import Place
from supertrash.model.seating import Seating
from supertrash.play import journey
from supertrash.play.journey import JOURNEY, STOPS, GameStop, LessonStop, PuzzleStop, Stop
from supertrash.play.progress import credit_puzzle, credit_stop, current_child
from supertrash.scenes import routes
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.rivals import rival_seat
from supertrash.scenes.cast.troupe import Actor, TroupeScreen
from supertrash.scenes.journey.pieces import (
    SWEPT,
    Litter,
    Medallion,
    art_of,
    map_ground,
    name_of,
    paint_bare_map,
)
from supertrash.scenes.journey.walker import Walker
from supertrash.scenes.scenery import trail
from supertrash.scenes.scenery.litter import CORNER_SHARE, litter
from supertrash.scenes.scenery.maps import emblem
from supertrash.scenes.services import Services
from supertrash.scenes.widgets.child_button import child_button
from supertrash.scenes.widgets.rewards import PILE_HEIGHT, PILE_WIDTH, NewRewards
from supertrash.stage.animation import AT_REST, Tween
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.cache import PendingPicture
from supertrash.stage.controls import Button
from supertrash.stage.layout import FILL, HEADER, SMALL_GAP
from supertrash.stage.scene import Scene
from supertrash.stage.theme import CREAM, INK, PLAY_GREEN, YELLOW
from supertrash.stage.widgets import Drawing, Label, Widget, grouped
from supertrash.words import Text, common, headings
from supertrash.words import journey as words

_LOOK, _TIDY, _WALK, _DASH = 0.5, 1.6, 1.3, 0.6
"""Seconds: before a tidying, of it, of the walk that follows, and of one to a pressed stop."""
_STOP, _NEXT_STOP = 1.15, 1.3
"""How much larger than the path's own squares their buttons are."""
_POINTING, _TAPS = 3.0, 4


class JourneyMap(TroupeScreen):
    """`after` is the id of a stop that the child has just played."""

    name = headings.JOURNEY

    def __init__(self, services: Services, after: str, onward: bool) -> None:
        super().__init__(services)
        self._played = journey.stop_named(after)
        self.earned = NewRewards(self, ())
        self._read_progress()
        self._turn_to(journey.place_of(self._played or self._next))
        self._is_party_due = self._played is STOPS[-1] and after in self._progress.stops
        self._is_bare = self._is_painted = False
        """Bare ground is shown first. Only then is the place painted, which would delay it."""
        self._grounds: list[PendingPicture] = []
        self._is_new = not (after or self._progress.stops)

    def _read_progress(self) -> None:
        self._child = current_child(self.services.store)
        self._progress = self.services.store.progress(self._child.player)
        self._open = journey.open_stops(self._progress)
        self._next = journey.next_stop(self._progress, self._played)

    def _turn_to(self, place: Place) -> None:
        self.place, self.tune, stops = place, place, JOURNEY[place]
        standing = next((each for each in (self._played, self._next) if each in stops), stops[-1])
        self._walker = Walker(self.timeline, stops.index(standing))
        self._entering: Stop | None = None
        self._tidying: Stop | None = None
        self._tidy = self._pointing = AT_REST
        self._is_swept = True

    @property
    def caption(self) -> Text:
        return words.CAPTION.format(place=words.PLACES[self.place])

    # Coming back from a stop

    @property
    def closes_at_bedtime(self) -> bool:
        return True

    def shown(self) -> None:
        if self._is_new:
            self.router.replace(routes.Travellers(setting_out=True))
            return
        earlier = self._child.player
        self._read_progress()
        self.earned = NewRewards(self, [self._child.player], delay=_LOOK + _TIDY)
        played, stops = self._played, JOURNEY[self.place]
        if self._child.player != earlier:
            self._turn_to(journey.place_of(self._next))
        elif played and played.id in self._progress.stops:
            self._tidying, self._is_swept = played, False
            self._tidy = self.timeline.cue().tween(_TIDY, _LOOK)
            self.troupe.react("child", partial(acting.cheering, chain=6), delay=_LOOK + _TIDY / 3)
        elif not self._progress.stops:
            self.audio.say(words.WELCOME)
        delay = _LOOK + _TIDY * (not self._is_swept)
        if played and self._next in stops:
            self._walker.walk_to(stops.index(self._next), _WALK, delay)
        self._pointing = self.timeline.cue().tween(_POINTING, delay + _WALK * bool(played))
        self._played = None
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
        if self._is_party_due and (self._tidy.done or self._entering):
            self._is_party_due, self._entering = False, None
            self.router.push(routes.JourneyEnd())
        elif self._entering and self._walker.has_arrived:
            self._enter(self._entering)

    def _sweep(self) -> None:
        """The ground round the stop clears."""
        self._is_swept = True
        self.audio.play("tidy")
        if self._tidying is JOURNEY[self.place][-1] and self._tidying is not STOPS[-1]:
            self.audio.say(words.ALL_TIDY)
        self.services.renderer.dissolve()

    # Going to one

    def _go_to(self, stop: Stop) -> None:
        """The animal dashes there first, unless it is on its way already."""
        index = JOURNEY[self.place].index(stop)
        self._entering = stop
        if index == self._walker.at:
            self._walker.arrive()
        else:
            self._walker.walk_to(index, _DASH)

    def _enter(self, stop: Stop) -> None:
        self._entering = self._tidying = None
        self._is_swept = True
        match stop:
            case GameStop():
                seats = self._child, *map(rival_seat, stop.rivals)
                if begun := journey.unfinished_game(self.services.store, stop, self._child.player):
                    self.services.open_game(begun)
                else:
                    self.services.start_game(
                        Seating(seats, stop.mode, rules=stop.rules, stop=stop.id)
                    )
            case LessonStop():
                self.router.push(routes.Lesson(stop.lesson.id, stop.id))
            case PuzzleStop():
                self._played = None if stop.id in self._progress.stops else stop
                solved = partial(self._solved, stop)
                self.router.push(routes.Puzzle(stop.puzzle, self._child, self.place, solved))
            case _:
                assert_never(stop)

    def _solved(self, stop: PuzzleStop, events: Sequence[Event]) -> None:
        credit_puzzle(self.services.store, self._child.player, stop.puzzle, events)
        credit_stop(self.services.store, self._child.player, stop.id)

    def _visit(self, place: Place) -> None:
        self._turn_to(place)
        self.audio.say(words.PLACES[place])
        self.services.renderer.dissolve()
        self.refresh()

    # Building and drawing

    def _tidied(self, *, swept: bool) -> int:
        """How far along the path the ground is clean."""
        stops, left_out = JOURNEY[self.place], None if swept else self._tidying
        done = (each for each in stops if each.id in self._progress.stops and each is not left_out)
        return max((stops.index(each) + 1 for each in done), default=0)

    def prepare(self) -> Iterator[PendingPicture | None]:
        """It opens on bare ground, and the painted place fades in a moment later."""
        if self._is_painted:
            yield self._ask_for_grounds()
            for mess, lovely, box in litter(self.viewport.size, self.place):
                for name in mess, lovely:
                    picture(name, box.size)
                    yield None
        yield from Scene.prepare(self)

    def _ask_for_grounds(self) -> PendingPicture:
        """The ground as it is. That which a tidying will leave is painted after it."""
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
            yield Litter(self.viewport.bounds, place, [self._tidiness(each) for each in stops])
        yield from self._heading()
        squares = [
            square.scale_by(_NEXT_STOP if stop is self._next else _STOP)
            for stop, square in zip(stops, trail.buttons(size, place), strict=True)
        ]
        yield from grouped(words.PLACES[place], map(self._stop_button, stops, squares))
        if self._next in stops:
            target = squares[stops.index(self._next)]
            yield Drawing(target, partial(self._point_at, target))
        waiting = self.troupe.act("child", 0)
        self._actor = Actor(
            self._walker.room(size, place),
            costume_of(self._child),
            lambda: self._walker.pose or waiting(),
        )
        yield self._actor
        yield self._onward()
        below_heading = self.layout.rows(
            self.layout.page, HEADER * (1 + self.layout.upright), FILL
        )[1]
        yield from self.earned.widgets(
            self.layout.box(below_heading, PILE_WIDTH, PILE_HEIGHT, "topright")
        )

    def _tidiness(self, stop: Stop) -> Tween:
        is_done = stop.id in self._progress.stops
        return self._tidy if stop is self._tidying else self.timeline.still(is_done)

    def _heading(self) -> Iterator[Widget]:
        layout = self.layout
        row, below, _ = layout.rows(layout.page, HEADER, HEADER, FILL, gap=0)
        back, title, places, child = layout.columns(
            row, HEADER, FILL, len(Place) * (HEADER + SMALL_GAP), HEADER
        )
        if layout.upright:
            title, places = below, places.move_to(centerx=row.centerx)
        yield self.back_button(back)
        yield Label(
            title, words.PLACES[self.place], 48, colour=CREAM, heavy=True, outline=INK,
            align="centre" if layout.upright else "left",
        )  # fmt: skip
        for place, cell in zip(Place, layout.tiles(places, len(Place), gap=SMALL_GAP), strict=True):
            is_won = all(each.id in self._progress.stops_won for each in JOURNEY[place])
            yield Medallion(
                cell,
                words.PLACES[place],
                "icons/star",
                partial(self._visit, place),
                (emblem(place),),
                id=("place", place),
                group=words.PLACE_GROUP,
                fill=YELLOW if place is self.place else CREAM,
                has_badge=is_won,
                selected=place is self.place,
                enabled=JOURNEY[place][0] in self._open,
            )
        yield child_button(self.services, child)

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
        if self._walker.has_arrived and self._is_swept:
            tap = abs(math.sin(math.pi * _TAPS * self._pointing.value)) * 0.12
            hand = picture("props/hand", (target.width // 2, target.height))
            at = target.centerx + target.width * 0.42, target.bottom + target.height * tap
            draw_centred(surface, hand, at, angle=22)

    def _onward(self) -> Button:
        """Plays the next stop, or turns to the place that it is in."""
        side = round(CORNER_SHARE * min(self.viewport.size))
        corner = pygame.Rect(0, 0, side, side).move_to(bottomright=self.viewport.size)
        corner.move_ip(*[-self.viewport.px(SMALL_GAP)] * 2)
        place = journey.place_of(self._next)
        if place is self.place:
            label, icon, go = common.PLAY, "icons/play", partial(self._go_to, self._next)
        else:
            label, icon, go = common.NEXT, emblem(place), partial(self._visit, place)
        return Button(corner, label, icon, go, id="onward", default=True, fill=PLAY_GREEN)
