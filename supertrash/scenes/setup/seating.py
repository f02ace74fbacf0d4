"""Who plays: the seats, a bench of people to fill them from, and the family's last tables."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import pygame
from msgspec.structs import replace

from supertrash.game.deal import MIN_SEATS
from supertrash.model.players import Player
from supertrash.model.seating import Seating
from supertrash.model.seats import Level, Seat
from supertrash.model.tables import table_of
from supertrash.play.naming import seat_name, seat_names, together
from supertrash.scenes import routes
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.routes import Offer
from supertrash.scenes.services import Services
from supertrash.scenes.setup import cards, lineup, offers
from supertrash.scenes.setup.duration import Duration
from supertrash.scenes.setup.seating_page import SeatingPage
from supertrash.scenes.widgets.animals import HOP
from supertrash.scenes.widgets.badge import Badge
from supertrash.scenes.widgets.icons import seat_icon, table_icon
from supertrash.stage.animation import NEVER
from supertrash.stage.controls import Button, Role
from supertrash.stage.layout import FILL, GAP, HEADER, MARGIN, SMALL_GAP, Layout, Share
from supertrash.stage.theme import PALE_WOOD, PAPER, Viewport
from supertrash.stage.widgets import Label, Panel, Picture, Widget
from supertrash.words import Text, headings, names, players, reader
from supertrash.words import house as house_words
from supertrash.words import seating as words

_RECENT, _RECENT_WIDTH, _RECENT_HEIGHT = 3, 176, 56
_WIDEST_CARD, _CROSS = 250, 48
_FACE, _FACE_ASPECT, _BENCH_PLACES = 96, 1.28, 9
_FEW = 2
"""With more players than this, the bench of an upright window has two rows."""
_TABLE_BUTTON, _PLAY_BUTTON = (420, 84), (480, 124)


class SeatingScreen(SeatingPage):
    name = words.TITLE

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        known = services.store.players()
        self._recent = [
            lineup.up_to_date(each, known) for each in services.store.recent_tables(_RECENT)
        ]
        self._greeted = NEVER

    def shown(self) -> None:
        if not self.opened.elapsed:
            self.audio.say(words.WELCOME)
        self._greet()

    def build(self) -> Iterator[Widget]:
        layout, seating, body = self.layout, self.seating, self.body
        beside = 0 if layout.upright else (_RECENT_WIDTH + GAP) * len(self._recent)
        yield from self.header(headings.SEATING, "icons/players", beside + HEADER)
        recent = layout.box(self.header_corner(beside + HEADER), beside - GAP, at="midleft")
        if layout.upright and self._recent:
            recent, body = layout.rows(body, HEADER, FILL)
        yield from self._recent_tables(recent)
        yield self.grown_ups_door(self.header_corner(HEADER))
        deep = 2 if layout.upright and len(self.services.store.players()) > _FEW else 1
        foot_height = _PLAY_BUTTON[1] + (_TABLE_BUTTON[1] + GAP) * layout.upright
        seats, bench, foot = layout.rows(body, FILL, _FACE * deep + MARGIN, foot_height)
        yield from self._seats(seats)
        yield from self._bench(bench)
        along = int(layout.upright)
        table, play = layout.split(foot, _TABLE_BUTTON[along], _PLAY_BUTTON[along])
        yield _TableButton(
            layout.box(table, *_TABLE_BUTTON),
            words.WHICH_GAME,
            table_icon(table_of(seating)),
            partial(self.router.push, routes.Tables()),
            seating,
            id="tables",
        )
        yield self.play_button(layout.box(play, *_PLAY_BUTTON))

    def _recent_tables(self, area: pygame.Rect) -> Iterator[Widget]:
        row = self.layout.box(area, height=_RECENT_HEIGHT)
        places = self.layout.columns(row, *[_RECENT_WIDTH] * len(self._recent))
        for index, (table, place) in enumerate(zip(self._recent, places, strict=True)):
            sitters = together([*map(seat_name, table.members)])
            yield _RecentTable(
                place,
                reader.TABLE.format(number=index + 1, names=sitters),
                table_icon(table_of(table)),
                partial(self._bring_back, table),
                table,
                id=("recent", index),
                says=words.RECENT,
                detail=house_words.TABLES[table_of(table) or "own"],
                group=words.RECENT,
                icon_only=True,
                selected=replace(table, first=0) == replace(self.seating, first=0),
            )

    def _seats(self, area: pygame.Rect) -> Iterator[Widget]:
        layout, seats = self.layout, self.seating.seats
        places = layout.tiles(area, len(seats), cards.ASPECT, _WIDEST_CARD, _CROSS / 2 + GAP)
        for index, (seat, place) in enumerate(zip(seats, places, strict=True)):
            hop = self._greeted.tween(HOP, 0.12 * index)
            yield cards.seat_card(place, index, seat, self._edit, hop)
            if len(seats) > MIN_SEATS:
                nudge = self.viewport.px(SMALL_GAP)
                yield Badge(
                    layout.box(place, _CROSS, _CROSS, at="topright").move(nudge, -nudge),
                    reader.REMOVE.format(name=seat_names(self.seating)[index]),
                    "icons/close",
                    partial(self._remove, index),
                    id=("remove", index),
                    says=words.REMOVE_SEAT,
                    group=words.REMOVE_SEAT,
                    icon_only=True,
                    fill=PAPER,
                )

    def _bench(self, area: pygame.Rect) -> Iterator[Widget]:
        """Each known player, to sit down or get up, and then the ways to add anyone else."""
        layout, seats, known = self.layout, self.seating.seats, self.services.store.players()
        more = self._newcomers()
        if len(known) + len(more) > _BENCH_PLACES:
            more[0] = Offer("everyone", headings.PLAYERS, "icons/players", self._pick_player)
            known = known[: _BENCH_PLACES - len(more)]
        places = layout.tiles(
            layout.inset(area, 12), len(known) + len(more), _FACE_ASPECT, _FACE * _FACE_ASPECT, 12
        )
        yield Panel(places[0].unionall(places).inflate([self.viewport.px(MARGIN)] * 2), PALE_WOOD)
        seated = {member.player: member for member in lineup.everyone(seats)}
        for player, place in zip(known, places, strict=False):
            yield self._player_button(place, player, seated.get(player.id))
        for offer, place in zip(more, places[len(known) :], strict=True):
            can_add = offer.id != "bot" or lineup.has_room(self.seating)
            yield _BenchButton(
                place,
                offer.label,
                offer.icon,
                offer.then,
                id=offer.id,
                group=words.ADD_SEAT,
                enabled=can_add,
                size=19,
            )

    def _newcomers(self) -> list[Offer]:
        services, seats = self.services, self.seating.seats
        new = partial(offers.ask_name_to_sit, services, self._seat, seats)
        guest = partial(self._seat, offers.stranger(services, seats))
        bot = partial(self._seat, offers.stranger(services, seats, Level.EASY))
        return [
            Offer("new", players.NEW, "icons/pencil", new),
            Offer("guest", words.GUEST, "icons/person", guest),
            Offer("bot", words.BOT, "icons/bot", bot),
        ]

    def _player_button(self, place: pygame.Rect, player: Player, seated_as: Seat | None) -> Widget:
        costume = costume_of(seated_as or player.seat)
        press = partial(self._get_up, player) if seated_as else partial(self._seat, player.seat)
        return _BenchButton(
            place,
            seat_name(player),
            face(costume),
            press,
            id=("player", player.id),
            says=cards.called(player.seat),
            group=headings.PLAYERS,
            selected=seated_as is not None,
            fill=costume.tint,
            size=19,
        )

    def _pick_player(self) -> None:
        people = list(offers.people(self.services, self.seating.seats, self._seat))
        self.router.push(routes.Picker(headings.SEATING, "icons/players", people))

    def _seat(self, newcomer: Seat) -> None:
        """At a full table they choose a bot to take over from, or a team to join."""
        seating = lineup.sat_down(self.seating, newcomer)
        if seating.is_playable:
            self._welcome(newcomer, seating)
            return
        places = [
            Offer(
                ("seat", index),
                cards.title_of(seat),
                seat_icon(seat) if seat.is_bot else "icons/players",
                partial(
                    self._welcome, newcomer, lineup.with_newcomer(self.seating, index, newcomer)
                ),
                seat,
                cards.called(seat),
            )
            for index, seat in enumerate(self.seating.seats)
            if len(seat.members) < lineup.MAX_TEAM
        ]
        self.router.push(routes.Picker(words.FULL, "icons/players", places))

    def _welcome(self, newcomer: Seat, seating: Seating) -> None:
        stayed = [seat for seat in self.seating.seats if seat != lineup.ANYONE]
        has_a_twin = newcomer.look in lineup.looks(stayed)
        self.audio.play(f"{newcomer.animal}-hello")
        self.save(seating, words.TWINS if has_a_twin else "")
        self._greet()

    def _get_up(self, player: Player) -> None:
        self.audio.play("slide")
        self.save(lineup.without_player(self.seating, player.id))

    def _remove(self, index: int) -> None:
        self.audio.play("slide")
        self.save(lineup.without_seat(self.seating, index))

    def _bring_back(self, table: Seating) -> None:
        self.save(table, house_words.TABLES[table_of(table) or "own"])
        self._greet()

    def _edit(self, index: int) -> None:
        self.router.push(routes.SeatEditor(index))

    def _greet(self) -> None:
        self._greeted = self.timeline.cue()
        self.refresh()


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
            corner = (
                Layout(viewport)
                .box(face, 30, 30, at="topright")
                .move(viewport.px(5), -viewport.px(2))
            )
            Picture(corner, "icons/plus").draw(surface, viewport)


@dataclass(eq=False)
class _RecentTable(Button):
    """The picture of its rules, and the faces of all who sat at it."""

    seating: Seating

    def draw_face(self, surface: pygame.Surface, area: pygame.Rect, viewport: Viewport) -> None:
        layout, members = Layout(viewport), self.seating.members
        rules, faces = layout.columns(area, 32, FILL, gap=2)
        Picture(rules, self.icon).draw(surface, viewport)
        for member, place in zip(members, layout.tiles(faces, len(members), gap=-12), strict=True):
            Picture(place, face(costume_of(member))).draw(surface, viewport)


@dataclass(eq=False)
class _TableButton(Button):
    """The game that Play would deal, and how long it would take."""

    seating: Seating

    @property
    def value(self) -> str:
        return str(house_words.TABLES[table_of(self.seating) or "own"])

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        layout, mode = Layout(viewport), self.seating.mode
        picture, text, duration = layout.columns(face, 60, FILL, 160, gap=SMALL_GAP)
        table, kind = layout.rows(text, Share(1.3), FILL, gap=0)
        icon, name = layout.columns(kind, 26, FILL, gap=4)
        for part in (
            Picture(picture, self.icon),
            Label(table, self.value, 26, heavy=True, align="left"),
            Picture(icon, f"icons/mode-{mode}"),
            Label(name, names.MODES[mode], 20, align="left"),
            Duration(layout.inset(duration, 2), self.seating),
        ):
            part.draw(surface, viewport)
