"""The first screen: at most four large choices for a child, and one small door for the rest."""

from collections.abc import Iterator
from functools import partial

import pygame
from msgspec.structs import replace

from supertrash.game.cards import Mode
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Help
from supertrash.model.settings import Bedtime
from supertrash.model.tables import Table, at_table, table_of
from supertrash.scenes import routes
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.costume import Costume, costume_of
from supertrash.scenes.cast.drawing import BUST
from supertrash.scenes.cast.troupe import Actor, TroupeScreen, standing_in
from supertrash.scenes.scenery.yard import paint_bare_yard
from supertrash.scenes.services import Services
from supertrash.scenes.setup import lineup
from supertrash.scenes.widgets import game_photo
from supertrash.scenes.widgets.badge import Badge
from supertrash.scenes.widgets.door import Door
from supertrash.scenes.widgets.dumpster_button import Crew, DumpsterButton, level_badge
from supertrash.scenes.widgets.icons import table_icon
from supertrash.stage.art import picture
from supertrash.stage.controls import Button, Hotspot
from supertrash.stage.layout import FILL, GAP, HEADER, MARGIN, SMALL_GAP
from supertrash.stage.theme import PINK, PLAY_GREEN, SKY, YELLOW
from supertrash.stage.widgets import Picture, Widget
from supertrash.storage.gamelog import GameLog
from supertrash.words import common, headings, house, names
from supertrash.words import title as words

CHOICES = (
    Door("journey", headings.JOURNEY, "icons/journey", YELLOW, routes.Journey()),
    Door("puzzles", headings.PUZZLES, "icons/puzzles", SKY, routes.Puzzles()),
    Door("album", headings.ALBUM, "icons/album", PINK, routes.Album()),
)
"""The large choices beneath Play: at most three."""

MOST_PHOTOS = 4
_PHOTO, _PILE = 210, 2
_WIDEST_LOGO, _WIDEST_GROUND = 740, 1160
_DUMPSTER, _CREW, _TUB = 520, 136, 170
_CHOICE_WIDTH, _CHOICE_HEIGHT, _TALL_CHOICE = 290, 96, 190
_ONLOOKER = 150
_FURTHER_BACK = 44
_RULEBOOK = 132
_WAVE = 1.6


class Title(TroupeScreen):
    name = words.TITLE

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._unfinished: list[GameLog] = []
        self._was_interrupted = False
        """Whether the latest game is unfinished, so that Continue has the focus."""
        self._is_bare = False
        self.troupe.react(("seat", 0), acting.waving, _WAVE, delay=0.8)

    @property
    def closes_at_bedtime(self) -> bool:
        return True

    def shown(self) -> None:
        store = self.services.store
        self._unfinished = store.unfinished(MOST_PHOTOS)
        self._was_interrupted = any(game.resumable for game in store.history(1))
        self.refresh()

    def draw_backdrop(self, surface: pygame.Surface) -> None:
        """At launch the logo and buttons come first, and the yard fades in from the next frame."""
        self._is_bare = not (self.services.renderer.has_drawn or self.viewport.look.high_contrast)
        if self._is_bare:
            paint_bare_yard(surface)
        else:
            super().draw_backdrop(surface)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._is_bare:
            self.services.renderer.dissolve()

    def build(self) -> Iterator[Widget]:
        layout, seating = self.layout, self._seating()
        choice_height = _TALL_CHOICE if layout.upright else _CHOICE_HEIGHT
        sky, ground, choices = layout.rows(layout.page, FILL, _CREW + _TUB, choice_height)
        ground = layout.box(ground, _WIDEST_GROUND)
        left, middle, right = layout.columns(ground, FILL, _DUMPSTER, FILL, gap=0)
        if layout.upright:
            sky = layout.rows(sky, _PHOTO / game_photo.ASPECT, FILL, gap=0)[1]
        logo = Picture(layout.box(sky, _WIDEST_LOGO), "logo")
        picture.ahead(logo.name, logo.rect.size)  # It is slow, so the rest is drawn meanwhile.
        yield from self._play(middle, seating)
        rulebook = list(self._rulebook(right, seating))
        yield from self._onlookers(left, right, seating, [each.rect for each in rulebook])
        yield from rulebook
        places = layout.columns(choices, *[_CHOICE_WIDTH] * len(CHOICES), gap=MARGIN)
        for place, door in zip(places, CHOICES, strict=True):
            yield door.button(place, self.router, size=36)
        yield logo
        if self._unfinished:
            yield self._photos()
        yield from self._corner()

    def _seating(self) -> Seating:
        """What Play deals. The first game of all is a learner's, unless the rules were chosen."""
        seating, usual = lineup.saved_seating(self.services), Seating()
        if self.services.settings.tutorial_offered or replace(seating, seats=usual.seats) != usual:
            return seating
        seats = tuple(
            seat if seat.is_bot or seat.player else replace(seat, help=Help.AT_ONCE)
            for seat in seating.seats
        )
        return replace(seating, seats=seats, mode=Mode.LEARNER)

    def _play(self, area: pygame.Rect, seating: Seating) -> Iterator[Widget]:
        above, tub = self.layout.rows(area, _CREW, _TUB, gap=0)
        yield DumpsterButton(
            tub,
            common.PLAY,
            "icons/bedtime" if self.services.settings.bedtime is Bedtime.ONE_MORE else "icons/play",
            lambda: self.services.start_game(self._seating()),
            seating,
            id="play",
            default=not self._was_interrupted,
            fill=PLAY_GREEN,
            size=68,
        )
        choose = partial(self._choose_players, costume_of(seating.seats[0]).animal)
        crew = Crew(above, headings.SEATING, "icons/pencil", choose, id="seating", icon_only=True)
        everyone = seating.members
        places = crew.places(len(everyone), self.viewport)
        for index, (seat, place) in enumerate(zip(everyone, places, strict=True)):
            arrival = self.opened.tween(0.35, delay=0.1 + 0.1 * index)
            act = self.troupe.act(("seat", index), seed=index)
            yield Actor(place, costume_of(seat), act, frame=BUST, arrival=arrival)
            if seat.level:
                yield level_badge(place, seat, self.viewport, arrival)
        yield crew

    def _rulebook(self, area: pygame.Rect, seating: Seating) -> Iterator[Widget]:
        """Beside a Play that deals another table, the rulebook's game is still one press away."""
        if table_of(seating) is not Table.RULEBOOK:
            yield Badge(
                self.layout.box(area, _RULEBOOK, _RULEBOOK, at="bottomleft"),
                house.TABLES[Table.RULEBOOK],
                table_icon(Table.RULEBOOK),
                lambda: self.services.start_game(at_table(self._seating(), Table.RULEBOOK)),
                id="rulebook",
                says=house.TABLE_LINES[Table.RULEBOOK],
                fill=PLAY_GREEN,
            )

    def _choose_players(self, greeter: Animal) -> None:
        self.audio.play(f"{greeter}-hello")
        self.router.push(routes.Seating())

    def _onlookers(
        self, left: pygame.Rect, right: pygame.Rect, seating: Seating, taken: list[pygame.Rect]
    ) -> Iterator[Widget]:
        """Those who have no seat stand on either side, as many as there is room for."""
        layout = self.layout
        seated = {costume_of(each).animal for each in seating.members}
        each_side = [_ONLOOKER] * min(2, layout.how_many(left.width, _ONLOOKER))
        pairs = zip(
            reversed(layout.columns(left, *each_side, gap=SMALL_GAP)),
            layout.columns(right, *each_side, gap=SMALL_GAP),
            strict=True,
        )
        places = (
            standing_in(layout.inset(place, _FURTHER_BACK * row / 4, _FURTHER_BACK * row))
            for row, pair in enumerate(pairs)
            for place in pair
            if place.collidelist(taken) < 0
        )
        free = (animal for animal in Animal if animal not in seated)
        for index, (animal, place) in enumerate(zip(free, places, strict=False), len(seated)):
            arrival = self.opened.tween(0.4, delay=0.1 + 0.12 * index)
            yield Actor(place, Costume(animal), self.troupe.act(animal, index), arrival=arrival)
            tickle = partial(self._tickle, animal)
            yield Hotspot(place, names.ANIMALS[animal], tickle, id=animal, focusable=False)

    def _tickle(self, animal: Animal) -> None:
        self.troupe.react(animal, partial(acting.cheering, chain=4))
        self.audio.play(f"{animal}-cheer")

    def _photos(self) -> Widget:
        latest, *older = self._unfinished
        choose = partial(self.router.push, routes.Unfinished(self._unfinished))
        return game_photo.GamePhoto(
            self.layout.box(self.layout.page, _PHOTO, _PHOTO / game_photo.ASPECT, at="topleft"),
            words.CONTINUE,
            "icons/continue",
            choose if older else partial(self.services.open_game, latest),
            latest.seating,
            id="continue",
            default=self._was_interrupted,
            beneath=min(len(older), _PILE),
        )

    def _corner(self) -> Iterator[Widget]:
        corner = self.layout.box(self.layout.page, HEADER, 2 * HEADER + GAP, at="topright")
        door, mute = self.layout.rows(corner, HEADER, HEADER)
        yield self.mute_button(mute)
        enter = partial(self.router.push, routes.GrownUps())
        yield Button(
            door, headings.GROWN_UPS, "icons/grown-ups", enter, id="grown-ups", icon_only=True
        )
