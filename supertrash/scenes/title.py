"""The first screen: play together, a child's own journey, and any games to continue."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import pygame

from supertrash.game.fold import fold
from supertrash.game.tableau import progress
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal
from supertrash.model.settings import Bedtime
from supertrash.play.progress import current_child
from supertrash.scenes import routes
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.actors import Actor, TroupeScreen, standing_in
from supertrash.scenes.cast.costume import Costume, costume_of
from supertrash.scenes.cast.drawing import BUST, face
from supertrash.scenes.naming import seat_name, team_name
from supertrash.scenes.scenery.yard import paint_bare_yard
from supertrash.scenes.services import Services
from supertrash.scenes.setup import lineup
from supertrash.scenes.widgets.decor import draw_meter
from supertrash.scenes.widgets.quitting import ask_to_quit
from supertrash.stage.draw import (
    GRASS,
    INK,
    ORANGE,
    PAPER,
    PLAY_GREEN,
    SKY,
    WHITE,
    YELLOW,
    Size,
    Viewport,
    box,
    cached,
    from_middle,
    in_units,
    mix,
    picture,
    shapes,
    sketch,
    square,
    unlined,
)
from supertrash.stage.ui import (
    FILL,
    GAP,
    HEADER,
    MARGIN,
    SMALL_GAP,
    Button,
    Hotspot,
    Label,
    Layout,
    Picture,
    Route,
    Share,
    Widget,
)
from supertrash.storage.gamelog import GameLog
from supertrash.words import Text, names
from supertrash.words import menus as words
from supertrash.words.results import together

TUB = 168
"""The height of a dumpster without its animals."""
_RIM = 26
_TYRE = "#56506b"
_WALL = 40
_WIDEST_HEAD, _HEAD_OVERLAP = 136, 0.86
_BORDER, _METER, _CAPTION = 9, 14, 52
MOST_PHOTOS = 4
_PHOTO, _PHOTO_HEIGHT = 280, 158
_WIDEST_LOGO = 740
_DUMPSTER, _UPRIGHT_DUMPSTER, _CREW, _ONLOOKER = 450, 500, 124, 136
_SMALL, _SMALL_HEIGHT = 220, 72
_FEWEST, _MOST = 3, 5
"""How many animals lean on the dumpster for playing together."""
_WAVE = 1.6
_CHOICES = ("seating", words.TOGETHER), ("journey", words.MY_JOURNEY)
_BETWEEN_CHOICES = 2.0


class DumpsterButton(Button):
    """A dumpster to press. Its rectangle includes the animals above it."""

    def heads(self, count: int, viewport: Viewport) -> list[pygame.Rect]:
        """Where each of `count` animals leans."""
        rim = Layout(viewport).inset(self._tub_area(viewport), SMALL_GAP, 0)
        width = min(viewport.px(_WIDEST_HEAD), int(rim.width / (_HEAD_OVERLAP * (count - 1) + 1)))
        pitch = min(width * 1.04, (rim.width - width) / max(1, count - 1))
        head = square(width, (0, 0)).move_to(bottom=rim.top + viewport.px(4))
        return [
            head.move_to(centerx=rim.centerx + pitch * from_middle(n, count)) for n in range(count)
        ]

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        """The tub keeps still under the paws that rest on it, and only its lettering lifts."""
        layout, fill, tub = Layout(viewport), viewport.colour(self.fill), self._tub_area(viewport)
        fill = mix(fill, WHITE, 0.25) if self.lift > 0 else fill
        surface.blit(_tub(tub.size, fill, viewport), tub)
        front = layout.rows(layout.inset(tub, _WALL, 0), _RIM + 14, FILL, _WALL, gap=0)[1]
        self.draw_face(surface, front.move(0, self.lifted(viewport).y - self.rect.y), viewport)

    def _tub_area(self, viewport: Viewport) -> pygame.Rect:
        return Layout(viewport).box(self.rect, height=TUB, at="midbottom")


@cached
def _tub(size: Size, fill: str, viewport: Viewport) -> pygame.Surface:
    """The dumpster without its lettering."""
    width, height = in_units(size, viewport)
    floor, shade, light = height - 20, mix(fill, INK, 0.2), mix(fill, WHITE, 0.4)
    body = f"M14 20H{width - 14}L{width - 26} {floor - 12}q-2 12-14 12H40q-12 0-14-12Z"
    wheels = "".join(
        f'<circle cx="{x}" cy="{floor - 2}" r="19" fill="{_TYRE}"/>'
        f'<circle cx="{x}" cy="{floor - 2}" r="7" fill="{PAPER}" stroke-width="3"/>'
        for x in (52, width - 52)
    )
    return shapes.from_svg(
        size,
        f'<g transform="scale({viewport.unit})" stroke-linejoin="round" stroke-linecap="round">'
        f'<ellipse cx="{width / 2}" cy="{height - 9}" rx="{width / 2 - 12}" ry="9"'
        f' fill="{INK}" opacity="0.2"/><path d="{body}" fill="{fill}"/>'
        f'<path d="M14 20H{width - 14}l-2 15H16ZM26 {floor - 16}H{width - 26}l-6 16H32Z"'
        f' fill="{shade}"/><path d="M30 48l5 50" stroke="{light}" stroke-width="6"/>'
        f'<path d="M{width - 30} 48l-5 50" stroke="{shade}" stroke-width="6"/>'
        f'<g stroke="{viewport.colour(INK)}" stroke-width="4.5"><path d="{body}" fill="none"/>'
        f'<rect x="3" y="3" width="{width - 6}" height="{_RIM - 3}" rx="11" fill="{light}"/>'
        f"{wheels}</g></g>",
    )


@dataclass(eq=False)
class GamePhoto(Button):
    seating: Seating
    progress: Sequence[float]
    """The share of its spots that each seat has filled. Without it the lawn is empty."""

    @property
    def tip(self) -> Text:
        return ""

    def draw(self, surface: pygame.Surface, viewport: Viewport) -> None:
        layout, paper = Layout(viewport), self.lifted(viewport)
        fill = mix(self.fill, WHITE, 0.25) if self.lift > 0 else self.fill
        shapes.draw_shadow(surface, self.rect, viewport, 14)
        surface.blit(shapes.cached_slab(paper.size, fill, viewport, 14), paper)
        view, caption = layout.rows(layout.inset(paper, _BORDER), FILL, _CAPTION, gap=2)
        surface.blit(_lawn(view.size, viewport), view)
        seats = self.seating.seats if self.progress else ()
        members = [(index, each) for index, seat in enumerate(seats) for each in seat.members]
        places = layout.tiles(layout.inset(view, 6), len(members), 0.8, gap=0)
        for (index, member), place in zip(members, places, strict=True):
            head, foot = layout.rows(place, FILL, _METER, gap=0)
            Picture(head, face(costume_of(member))).draw(surface, viewport)
            draw_meter(surface, foot.scale_by(0.9, 1), self.progress[index], viewport, YELLOW)
        verb, who = layout.rows(caption, Share(1.4), FILL, gap=0)
        people = together([*map(seat_name, self.seating.people or self.seating.members)])
        replace(self, label=words.CONTINUE, size=22).draw_face(surface, verb, viewport)
        Label(who, people, 17).draw(surface, viewport)


@cached
def _lawn(size: Size, viewport: Viewport) -> pygame.Surface:
    width, height = in_units(size, viewport)
    edge = 2.4, 2.4, width - 4.8, height - 4.8
    hill = (
        f'<path d="M3 {height * 0.7}Q{width / 2} {height * 0.4} {width - 3} {height * 0.66}'
        f'V{height - 3}H3z" fill="{viewport.colour(GRASS)}"/>'
    )
    sky = box(*edge, mix(SKY, WHITE, 0.3))
    return sketch(size, viewport, unlined(sky + hill) + box(*edge, "none"))


class TitleScreen(TroupeScreen):
    name = words.TITLE

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._unfinished: list[GameLog] = []
        self._filled: dict[GameLog, list[float]] = {}
        """How far each game's seats have got. At launch this waits for the first picture."""
        self._child = Costume(Animal.RACCOON)
        self._people: list[Costume] = []
        """The costumes of the people at the last table."""
        self._was_interrupted = False
        """Whether the latest game is unfinished, so that Continue has the focus."""
        self._is_bare = False
        self._to_announce = list(_CHOICES)
        self._pause = self.timeline.timer(_BETWEEN_CHOICES)

    @property
    def closes_at_bedtime(self) -> bool:
        return True

    def shown(self) -> None:
        store = self.services.store
        self._unfinished, self._filled = store.unfinished(MOST_PHOTOS), {}
        self._was_interrupted = any(game.resumable for game in store.history(1))
        self._child = costume_of(current_child(store))
        self._people = [*map(costume_of, lineup.saved_seating(self.services).people)]
        self._develop_photos()
        self.refresh()

    def _develop_photos(self) -> None:
        if self._unfinished and not self._filled and self.services.renderer.has_drawn:
            self._filled = {log: _shares_filled(log) for log in self._unfinished}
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
        self._develop_photos()
        self._announce_choices()

    def _announce_choices(self) -> None:
        """Says each choice while its animals wave, until the player points at something."""
        if self.named or self.focus.visible:
            self._to_announce = []
        if self._to_announce and self._pause.done and not self.audio.speaking:
            id, line = self._to_announce.pop(0)
            self._pause = self.timeline.timer(_BETWEEN_CHOICES)
            self.audio.say(line)
            for index in range(_MOST):
                self.troupe.react((id, index), acting.waving, _WAVE)

    def build(self) -> Iterator[Widget]:
        layout, photos = self.layout, _PHOTO_HEIGHT * bool(self._unfinished)
        down = 2 if layout.upright else 1
        foot_height = photos + GAP + _SMALL_HEIGHT if layout.upright else photos or _SMALL_HEIGHT
        sky, ground, foot = layout.rows(
            layout.page, FILL, (_CREW + TUB) * down, foot_height, gap=10
        )
        logo = Picture(layout.box(layout.inset(sky, HEADER + GAP, 0), _WIDEST_LOGO), "logo")
        picture.ahead(logo.name, logo.rect.size)  # It is slow, so the rest is drawn meanwhile.
        yield from self._choices(ground)
        yield from self._foot(foot)
        yield logo
        if self.services.settings.bedtime is Bedtime.ONE_MORE:
            yield Picture(layout.box(layout.page, HEADER, HEADER, at="topleft"), "icons/bedtime")
        yield from self._corner()

    def _choices(self, area: pygame.Rect) -> Iterator[Widget]:
        """Two dumpsters of one size: a crowd leans on one, and the current child on the other."""
        layout = self.layout
        width = _UPRIGHT_DUMPSTER if layout.upright else 2 * _DUMPSTER + MARGIN
        left, middle, right = layout.columns(area, FILL, width, FILL, gap=0)
        one, other = layout.halves(middle, 0 if layout.upright else MARGIN)
        child, crowd = self._child, self._people[:_MOST] if len(self._people) > 1 else []
        seen = {each.animal for each in (child, *crowd)}
        free = [animal for animal in Animal if animal not in seen]
        crowd += [Costume(free.pop(0)) for _ in range(_FEWEST - len(crowd))]
        choices: tuple[tuple[pygame.Rect, str, Text, str, str, Route, list[Costume]], ...] = (
            (one, "seating", words.TOGETHER, "players", PLAY_GREEN, routes.WhoPlays(), crowd),
            (other, "journey", words.MY_JOURNEY, "journey", YELLOW, routes.Journey(), [child]),
        )
        for place, id, label, icon, fill, route, crew in choices:
            enter = partial(self.router.push, route)
            button = DumpsterButton(place, label, f"icons/{icon}", enter, id=id, fill=fill, size=40)
            yield button
            for index, head in enumerate(button.heads(len(crew), self.viewport)):
                arrival = self.opened.tween(0.35, delay=0.1 + 0.1 * index)
                act = self.troupe.act((id, index), seed=index + len(id))
                yield Actor(head, crew[index], act, frame=BUST, arrival=arrival)
        for seed, (animal, side) in enumerate(zip(free, (left, right), strict=False), _MOST):
            place = standing_in(layout.box(layout.inset(side, SMALL_GAP, GAP), _ONLOOKER))
            arrival = self.opened.tween(0.4, delay=0.1 * seed)
            yield Actor(place, Costume(animal), self.troupe.act(animal, seed), arrival=arrival)
            tickle = partial(self._tickle, animal)
            yield Hotspot(place, names.ANIMALS[animal], tickle, id=animal, focusable=False)

    def _tickle(self, animal: Animal) -> None:
        self.troupe.react(animal, partial(acting.cheering, chain=4))
        self.audio.play(f"{animal}-cheer")

    def _foot(self, area: pygame.Rect) -> Iterator[Widget]:
        """A photograph of each unfinished game, between How to play and Quit or above them."""
        layout, photos = self.layout, [_PHOTO] * len(self._unfinished)
        if layout.upright:
            row, beneath = layout.rows(area, FILL, _SMALL_HEIGHT)
            places = layout.columns(row, *photos, gap=SMALL_GAP)
            help, quit = layout.columns(beneath, _SMALL, _SMALL)
        else:
            help, row, quit = layout.columns(area, _SMALL, FILL, _SMALL, gap=SMALL_GAP)
            places = layout.columns(row, *photos, gap=SMALL_GAP)
        for index, (place, log) in enumerate(zip(places, self._unfinished, strict=True)):
            seating = log.seating
            sitters = together([*map(team_name, seating.seats)])
            yield GamePhoto(
                place,
                words.CONTINUE_GAME.format(number=index + 1, names=sitters),
                "icons/journey" if seating.stop else "icons/play",
                partial(self.services.open_game, log),
                seating,
                self._filled.get(log, ()),
                id=("continue", index) if index else "continue",
                says=words.CONTINUE,
                fill=ORANGE,
                default=self._was_interrupted and not index,
            )
        help, quit = (
            layout.box(each, height=_SMALL_HEIGHT, at="midbottom") for each in (help, quit)
        )
        read = partial(self.router.push, routes.HowToPlay())
        yield Button(help, words.HOW_TO_PLAY, "icons/help", read, id="how-to-play", size=24)
        leave = partial(ask_to_quit, self.services)
        yield Button(quit, words.QUIT, "icons/quit", leave, id="quit", size=24)

    def _corner(self) -> Iterator[Widget]:
        corner = self.layout.box(self.layout.page, HEADER, 2 * HEADER + GAP, at="topright")
        door, mute = self.layout.rows(corner, HEADER, HEADER)
        yield self.mute_button(mute)
        enter = partial(self.router.push, routes.GrownUps())
        yield Button(
            door, words.GROWN_UPS, "icons/grown-ups", enter, id="grown-ups", icon_only=True
        )


def _shares_filled(log: GameLog) -> list[float]:
    *_, (_, state) = fold(log.events)
    return [progress(each.faces, state.mode) / len(each.faces) for each in state.tableaux]
