"""The rows of choices on a person's card. Each tells `choose` what was pressed."""

from collections.abc import Callable, Collection, Hashable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import pygame
from msgspec.structs import replace

from supertrash.game.rules import MAX_LUCKY
from supertrash.model.learning import Learner, start_for
from supertrash.model.seats import Animal, Coat, Help, Level, Seat
from supertrash.model.skills import LADDER
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.naming import introduction, seat_name
from supertrash.scenes.setup import lineup
from supertrash.scenes.setup.seat_cards import called
from supertrash.scenes.widgets.decor import Heading
from supertrash.scenes.widgets.icons import CLOVER
from supertrash.stage.draw import INK, PAPER, PINK, SKY, YELLOW, Viewport
from supertrash.stage.ui import FILL, GAP, SMALL_GAP, Button, Label, Layout, Picture, Share, Widget
from supertrash.words import Text, names
from supertrash.words import setup as words

_HEADING, _FACE = 36, 84
_HELP_ICONS = {
    Help.AT_ONCE: "icons/glow-always",
    Help.AFTER_A_WHILE: "icons/glow-wait",
    Help.NEVER: "icons/glow-never",
}


class Age(NamedTuple):
    """What a new player of about this age starts with. The age itself is not stored."""

    years: int | None
    """None for a grown-up."""
    help: Help
    lucky: int

    def start(self, learner: Learner) -> Learner:
        """Sets the starting skill. It never lowers a step that was reached as the guest."""
        if self.years is None:
            return learner.as_grown_up()
        return learner.growing(max(start_for(self.years), learner.step, key=LADDER.index))


AGES = (
    Age(4, Help.AT_ONCE, 2),
    Age(5, Help.AT_ONCE, 2),
    Age(6, Help.AFTER_A_WHILE, 1),
    Age(7, Help.AFTER_A_WHILE, 1),
    Age(8, Help.AFTER_A_WHILE, 0),
    Age(None, Help.NEVER, 0),
)
_AGE_NAMES = {8: words.EIGHT_OR_MORE, None: words.GROWN_UP}


def age_name(age: Age) -> Text:
    return _AGE_NAMES.get(age.years) or names.NUMBER.format(number=age.years)


def looks(
    layout: Layout,
    area: pygame.Rect,
    person: Seat,
    taken: Collection[lineup.Look],
    choose: Callable[[Seat], object],
) -> Iterator[Widget]:
    """Each animal, in a coat that is not `taken`, and then this animal's coats."""
    animals, coats = layout.columns(area, Share(len(Animal)), Share(len(Coat)), gap=2 * GAP)
    plain = replace(person, coat=Coat.PLAIN)
    offers: list[tuple[Animal | Coat, Text, Text, Seat]] = [
        (each, words.PICK_ANIMAL, names.ANIMALS[each], replace(plain, animal=each))
        for each in Animal
    ]
    offers += [
        (each, words.PICK_COAT, words.COATS[each], replace(person, coat=each)) for each in Coat
    ]
    places = layout.grid(animals, len(Animal), gap=6) + layout.grid(coats, len(Coat), gap=6)
    for place, (id, group, label, offer) in zip(places, offers, strict=True):
        is_chosen = id in person.look
        free = lineup.told_apart(offer, taken) if isinstance(id, Animal) else offer
        look = person if is_chosen else free
        yield Button(
            layout.box(place, height=layout.units(place.width) + 4),
            label,
            face(costume_of(look), Mood.DELIGHTED if is_chosen else Mood.CALM),
            partial(choose, look),
            id=id,
            group=group,
            fill=costume_of(look).tint,
            icon_only=True,
            selected=is_chosen,
            faded=look.look in taken and not is_chosen,
        )


def helps(
    layout: Layout, area: pygame.Rect, chosen: Help, choose: Callable[[Help], object]
) -> Iterator[Widget]:
    heading, places = _titled(layout, area, words.HELP, "icons/hint", len(Help))
    yield heading
    for help, place in zip(Help, places, strict=True):
        yield Button(
            place,
            words.HELPS[help],
            _HELP_ICONS[help],
            partial(choose, help),
            id=help,
            group=words.HELP,
            selected=help is chosen,
            fill=PAPER,
            size=18,
        )


def lucky_draws(
    layout: Layout, area: pygame.Rect, chosen: int, choose: Callable[[int], object]
) -> Iterator[Widget]:
    heading, places = _titled(layout, area, words.LUCKY, CLOVER, MAX_LUCKY + 1)
    yield heading
    for count, place in enumerate(places):
        yield _Clovers(
            place,
            names.NUMBER.format(number=count) if count else words.NO_LUCK,
            CLOVER,
            partial(choose, count),
            count,
            id=("lucky", count),
            group=words.LUCKY,
            selected=count == chosen,
            icon_only=True,
            fill=PAPER,
        )


def ages(
    layout: Layout, area: pygame.Rect, chosen: Age | None, choose: Callable[[Age], object]
) -> Iterator[Widget]:
    area, foot = layout.rows(area, FILL, _HEADING, gap=SMALL_GAP)
    heading, places = _titled(layout, area, words.HOW_OLD, _cake(3), len(AGES))
    yield heading
    for age, place in zip(AGES, places, strict=True):
        yield Button(
            place,
            age_name(age),
            _cake(age.years) if age.years else "icons/grown-up",
            partial(choose, age),
            id=("age", age.years),
            group=words.HOW_OLD,
            selected=age == chosen,
            fill=PAPER,
            size=20 if age.years in _AGE_NAMES else 32,
        )
    yield Label(foot, words.AGE_NOTE, 18, group=words.HOW_OLD)


def levels(
    layout: Layout,
    area: pygame.Rect,
    bot: Seat,
    choose: Callable[[Level | None], object],
    *,
    in_play: bool,
) -> Iterator[Widget]:
    """The bot levels. During a game, there is also a button to give the seat back."""
    kinds = [None, *Level] if in_play else [*Level]
    heading, places = _titled(layout, area, words.PICK_KIND, "icons/players", len(kinds))
    yield heading
    for level, place in zip(kinds, places, strict=True):
        yield Button(
            place,
            names.LEVELS[level] if level else names.PERSON,
            f"icons/level-{level}" if level else "icons/person",
            partial(choose, level),
            id=level or "person",
            group=words.PICK_KIND,
            selected=level is bot.level and not bot.rival,
            fill=PAPER,
            size=22,
        )


def rivals(
    layout: Layout, area: pygame.Rect, met: list[Seat], bot: Seat, choose: Callable[[Seat], object]
) -> Iterator[Widget]:
    heading, row = layout.rows(area, _HEADING, FILL, gap=SMALL_GAP)
    yield Heading(heading, words.RIVALS, "icons/crown")
    for seat, place in zip(met, layout.tiles(row, len(met), widest=_FACE, gap=6), strict=True):
        assert seat.rival
        button = _face(place, seat, partial(choose, seat), seat.rival, words.RIVALS)
        button.selected, button.detail = seat.rival is bot.rival, introduction(seat.rival)
        yield button


def members(
    layout: Layout, area: pygame.Rect, team: Seat, chosen: int, choose: Callable[[int], object]
) -> Iterator[Widget]:
    """A face for each of a team, to say whom the card is about."""
    for place, rect in enumerate(layout.tiles(area, len(team.members), widest=_FACE, gap=4)):
        member = team.members[place]
        button = _face(rect, member, partial(choose, place), ("member", place), words.TEAM)
        button.selected = place == chosen
        yield button


def _face(
    rect: pygame.Rect, seat: Seat, press: Callable[[], object], id: Hashable, group: Text
) -> Button:
    art, says = face(costume_of(seat)), called(seat)
    return Button(rect, seat_name(seat), art, press, id=id, says=says, group=group, icon_only=True)


def _titled(
    layout: Layout, area: pygame.Rect, title: Text, icon: str, count: int
) -> tuple[Heading, list[pygame.Rect]]:
    """A heading at the top of `area`, and `count` places in a row beneath it."""
    heading, row = layout.rows(area, _HEADING, FILL, gap=SMALL_GAP)
    return Heading(heading, title, icon), layout.grid(row, count, gap=SMALL_GAP)


@dataclass(eq=False)
class _Clovers(Button):
    """Shows `count` clovers, or a crossed-out one for none."""

    count: int

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        for place in Layout(viewport).tiles(face, self.count or 1, gap=-6):
            Picture(place, CLOVER, opacity=1 if self.count else 0.4).draw(surface, viewport)
        if not self.count:
            Picture(face, "icons/no").draw(surface, viewport)


def _cake(candles: int) -> str:
    """A birthday cake, as SVG. An older child's is taller."""
    top = 74 - 4 * candles
    places = [50 + (index - (candles - 1) / 2) * min(16, 74 / candles) for index in range(candles)]
    lit = "".join(
        f'<rect x="{x - 2.5}" y="{top - 19}" width="5" height="20" fill="{SKY}"/>'
        f'<path d="M{x} {top - 34}q8 12 0 13q-8-1 0-13Z" fill="{YELLOW}"/>'
        for x in places
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="100" height="100">'
        f'<g stroke="{INK}" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">'
        f'<g stroke-width="2">{lit}</g>'
        f'<rect x="10" y="{top}" width="80" height="{90 - top}" rx="6" fill="{PINK}"/>'
        f'<path d="M10 {top + 6}q0-6 6-6h68q6 0 6 6v4{"q-8 11-16 0" * 5}Z" fill="{PAPER}"/>'
        f'<rect x="3" y="88" width="94" height="9" rx="4.5" fill="{SKY}"/></g></svg>'
    )
