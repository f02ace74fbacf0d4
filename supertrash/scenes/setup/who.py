"""Who plays: the last table, a bench of people to add to it, and the game that Play deals."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

import pygame

from supertrash.game.deal import MIN_SEATS
from supertrash.model.seating import Seating, table_of
from supertrash.model.seats import Level, Player, Seat
from supertrash.model.skills import Skill
from supertrash.scenes import routes
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.naming import game_name, rules_in_words, seat_name, seat_names
from supertrash.scenes.setup import lineup, seat_cards
from supertrash.scenes.setup.page import Duration, SeatingPage
from supertrash.scenes.setup.seat_cards import Tool
from supertrash.scenes.widgets.animals import HOP
from supertrash.scenes.widgets.buttons import Badge
from supertrash.scenes.widgets.icons import table_icon
from supertrash.stage.draw import PALE_WOOD, PAPER, Viewport, square
from supertrash.stage.tween import NEVER
from supertrash.stage.ui import (
    FILL,
    GAP,
    MARGIN,
    SMALL_GAP,
    Button,
    Label,
    Layout,
    Panel,
    Picture,
    Role,
    Share,
    Widget,
)
from supertrash.words import Text, access, menus
from supertrash.words import setup as words

_WIDEST_CARD, _BADGE, _TEAM_UP = 250, 46, 160
_FACE, _FACE_ASPECT, _BENCH_PLACES = 88, 1.4, 9
_FEW = 2
"""With more players than this, the bench of an upright window has two rows."""
_FOOT, _PLAY = 108, 400


class WhoPlaysScreen(SeatingPage):
    name = words.TITLE
    _greeted = NEVER

    def shown(self) -> None:
        if not self.opened.elapsed:
            self.audio.say(words.WELCOME)
        self._greet()

    def build(self) -> Iterator[Widget]:
        layout, seating = self.layout, self.seating
        yield from self.header(menus.SEATING, "icons/players")
        deep = 2 if layout.upright and len(self.services.store.players()) > _FEW else 1
        foot_height = 2 * _FOOT + GAP if layout.upright else _FOOT
        seats, bench, foot = layout.rows(
            self.body, FILL, _FACE * deep + MARGIN, foot_height, gap=10
        )
        yield from self._seats(seats)
        yield from self._bench(bench)
        game, play = layout.split(foot, FILL, _FOOT if layout.upright else _PLAY)
        yield _GameButton(
            game,
            words.WHICH_GAME,
            table_icon(table_of(seating)),
            partial(self.router.push, routes.WhichGame()),
            seating,
            id="game",
            detail=rules_in_words(seating),
        )
        yield self.play_button(layout.box(play, _PLAY))

    def _seats(self, area: pygame.Rect) -> Iterator[Widget]:
        """Each card has Team up and a cross beneath it, and a swap between it and the next."""
        layout, seating, px = self.layout, self.seating, self.viewport.px
        count, called, gap = len(seating.seats), seat_names(seating), _BADGE + SMALL_GAP
        can_team_up = len(seating.people) > 1
        area = layout.rows(area, FILL, _BADGE * (can_team_up or count > MIN_SEATS), gap=4)[0]
        area = layout.inset(area, gap * layout.upright, 0)
        for index, place in enumerate(
            layout.tiles(area, count, seat_cards.ASPECT, _WIDEST_CARD, gap)
        ):
            hop = self._greeted.tween(HOP, 0.12 * index)
            seat = seating.seats[index]
            skill = Skill.MATCH if seat.is_bot or seat.mates else self._skill_of(seat)
            yield seat_cards.seat_card(place, seating, index, self._edit, hop, skill)
            has_team_up = can_team_up and not seat.is_bot and len(seat.members) < lineup.MAX_TEAM
            widths = [_TEAM_UP] * has_team_up + [_BADGE] * (count > MIN_SEATS)
            beneath = place.move_to(height=px(_BADGE), top=place.bottom + px(4))
            tools = layout.columns(beneath.inflate(px(gap - SMALL_GAP), 0), *widths, gap=4)
            if has_team_up:
                yield _TeamUpButton(
                    tools[0],
                    menus.LABELS.format(first=words.TEAM_UP, second=called[index]),
                    "icons/players",
                    partial(self.router.push, routes.Picker(routes.Vacancy(index))),
                    id=("team-up", index),
                    says=words.TEAM_UP,
                    group=words.TEAM_UP,
                    fill=PAPER,
                    size=19,
                )
            if count > MIN_SEATS:
                yield Badge(
                    square(px(_BADGE), tools[-1].center),
                    access.REMOVE.format(name=called[index]),
                    "icons/close",
                    partial(self._rearrange, lineup.without_seat, index),
                    id=("remove", index),
                    says=words.REMOVE_SEAT,
                    group=words.REMOVE_SEAT,
                    icon_only=True,
                    fill=PAPER,
                )
            if index + 1 < count:
                yield Badge(
                    square(px(_BADGE), (place.right + px(gap / 2), place.centery)),
                    words.SWAP_THESE.format(first=called[index], second=called[index + 1]),
                    "icons/swap",
                    partial(self._rearrange, lineup.swapped, index),
                    id=("swap", index),
                    says=words.SWAP,
                    group=words.SWAP,
                    icon_only=True,
                    fill=PAPER,
                )

    def _skill_of(self, person: Seat) -> Skill:
        learner = self.services.store.progress(person.player).learner
        return person.skill or learner.skill_at(on_journey=False)

    def _bench(self, area: pygame.Rect) -> Iterator[Widget]:
        """Each known player, to sit down or get up, and then the ways to add anyone else."""
        layout, seating, known = self.layout, self.seating, self.services.store.players()
        push, visitor = self.router.push, partial(lineup.visitor, self.services, seating)
        new, everyone = routes.NewPlayer(routes.Vacancy()), routes.Picker(routes.Vacancy())
        more = [
            Tool("new", words.NEW, "icons/pencil", partial(push, new)),
            Tool("guest", words.GUEST, "icons/person", partial(self._seat, visitor())),
            Tool("bot", words.BOT, "icons/bot", partial(self._seat, visitor(Level.EASY))),
        ]
        if len(known) + len(more) > _BENCH_PLACES:
            more.insert(
                0, Tool("everyone", menus.PLAYERS, "icons/players", partial(push, everyone))
            )
            known = known[: _BENCH_PLACES - len(more)]
        places = layout.tiles(
            layout.inset(area, 12), len(known) + len(more), _FACE_ASPECT, _FACE * _FACE_ASPECT, 10
        )
        yield Panel(places[0].unionall(places).inflate([self.viewport.px(MARGIN)] * 2), PALE_WOOD)
        seated = {member.player: member for member in seating.members}
        for player, place in zip(known, places, strict=False):
            yield self._player_button(place, player, seated.get(player.id))
        for (id, label, icon, press), place in zip(more, places[len(known) :], strict=True):
            can_add = id != "bot" or lineup.has_room(seating)
            yield _BenchButton(
                place, label, icon, press, id=id, group=words.ADD_SEAT, enabled=can_add, size=19
            )

    def _player_button(self, place: pygame.Rect, player: Player, seated_as: Seat | None) -> Widget:
        costume = costume_of(seated_as or player.seat)
        get_up = partial(self._rearrange, lineup.without_player, player.id)
        return _BenchButton(
            place,
            seat_name(player),
            face(costume),
            get_up if seated_as else partial(self._seat, player.seat),
            id=("player", player.id),
            says=seat_cards.called(player.seat),
            group=menus.PLAYERS,
            selected=seated_as is not None,
            fill=costume.tint,
            size=19,
        )

    def _seat(self, newcomer: Seat) -> None:
        lineup.welcome(self.services, newcomer, routes.Vacancy())
        self._greet()

    def _rearrange(self, change: Callable[[Seating, int], Seating], which: int) -> None:
        self.audio.play("slide")
        self.save(change(self.seating, which))

    def _edit(self, index: int) -> None:
        self.router.push(routes.SeatCard(index))

    def _greet(self) -> None:
        self._greeted = self.timeline.cue()
        self.refresh()


class _TeamUpButton(Button):
    """Its label also names the seat, but only "Team up" is written on it."""

    @property
    def tip(self) -> Text:
        return ""

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        Button.draw_face(replace(self, label=self.says), surface, face, viewport)


class _BenchButton(Button):
    """A player, who is seated or not. Anything else on the bench adds someone, and shows a plus."""

    @property
    def role(self) -> Role:
        return Role.BUTTON if self.selected is None else Role.SWITCH

    @property
    def tip(self) -> Text:
        return ""

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        super().draw_face(surface, face, viewport)
        if self.enabled and not self.selected:
            corner = Layout(viewport).box(face, 30, 30, at="topright").move(viewport.px(5), 0)
            Picture(corner, "icons/plus").draw(surface, viewport)


@dataclass(eq=False)
class _GameButton(Button):
    """The game that Play would deal, in words, and how long it would take."""

    seating: Seating

    @property
    def value(self) -> str:
        return str(game_name(self.seating))

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        layout = Layout(viewport)
        picture, text, duration, pencil = layout.columns(face, 72, FILL, 160, 44, gap=SMALL_GAP)
        name, rules = layout.rows(text, FILL, Share(1.1), gap=0)
        for part in (
            Picture(picture, self.icon),
            Label(name, self.value, 28, heavy=True, align="left"),
            Label(rules, self.detail or words.CHANGE_GAME, 19, align="left"),
            Duration(layout.inset(duration, 2, SMALL_GAP), self.seating),
            Picture(pencil, "icons/pencil"),
        ):
            part.draw(surface, viewport)
