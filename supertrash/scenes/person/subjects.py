"""Reads and saves the person that a card edits, seated or not."""

from collections.abc import Callable

from msgspec.structs import replace

from supertrash.model.learning import Learner
from supertrash.model.seating import Seating
from supertrash.model.seats import Player, Seat
from supertrash.model.skills import Skill
from supertrash.play import progress
from supertrash.scenes import routes
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.naming import seat_name
from supertrash.scenes.services import Services
from supertrash.scenes.setup import lineup
from supertrash.storage.gamelog import GameLog
from supertrash.words import Text, menus, names, setup

Start = Callable[[Learner], Learner]
"""Sets a new player's skill."""


class Unseated:
    """A stored player, or a new one, away from any table."""

    def __init__(
        self,
        services: Services,
        person: Seat,
        vacancy: routes.Vacancy | None = None,
        *,
        choose: bool = False,
    ) -> None:
        """`vacancy` and `choose` are those of `routes.NewPlayer`."""
        self._services, self.person = services, person
        self._vacancy, self._choose = vacancy, choose

    @property
    def others(self) -> list[Seat]:
        known = self._services.store.players()
        return [each.seat for each in known if each.id != self.person.player]

    def change(self, **changes: object) -> None:
        _remember(self._services, self.person, changes)
        self.person = replace(self.person, **changes)

    @property
    def learner(self) -> Learner:
        return self._services.store.progress(self.person.player).learner

    @property
    def skill(self) -> Skill:
        return self.learner.skill

    @property
    def grows(self) -> bool:
        return self.learner.grows(on_journey=False)

    def pin(self, skill: Skill) -> None:
        self._services.store.change_learner(self.person.player, lambda each: each.pinned_to(skill))

    def grow(self, start: Skill | None = None) -> None:
        self._services.store.change_learner(self.person.player, lambda each: each.growing(start))

    def add_as(self, named: Seat, start: Start, then: Callable[[], object]) -> None:
        """Stores the new player, and calls `then` unless a question about that is cancelled."""
        services, vacancy = self._services, self._vacancy

        def arrive(player: Player, *, was_guest: bool) -> None:
            if was_guest:
                progress.seat_instead_of_guest(services.store, player)
            if self._choose:
                progress.choose_child(services.store, player.id)
            if vacancy:
                seated = lineup.seating_at(services, vacancy.log).members
                if all(each.player != player.id for each in seated):
                    lineup.welcome(services, player.seat, vacancy)
            then()

        may_be_guest = vacancy is None or vacancy.seat is None
        _add_player(services, named, start, arrive, may_be_guest=may_be_guest)


class Seated:
    """One member of a seat, in the game in `log` or else in the game that is being set up."""

    def __init__(self, services: Services, index: int, log: GameLog | None) -> None:
        self._services, self.index, self.log = services, index, log
        self.place = 0
        """The index of this person in the seat's team."""
        self.seating = lineup.seating_at(services, log)

    @property
    def team(self) -> Seat:
        return self.seating.seats[self.index]

    @property
    def person(self) -> Seat:
        return self.team.members[self.place]

    @property
    def others(self) -> list[Seat]:
        table = self.seating.members
        table.remove(self.person)
        return table

    def change(self, **changes: object) -> None:
        _remember(self._services, self.person, changes)
        self.put(replace(self.person, **changes))

    def put(self, person: Seat) -> None:
        self._save(lineup.with_member(self.seating, self.index, self.place, person))

    @property
    def learner(self) -> Learner:
        """The stored learner, with this table's own pin applied."""
        stored, pin = self._services.store.progress(self.person.player).learner, self.person.skill
        return stored.pinned_to(pin) if pin else stored

    @property
    def skill(self) -> Skill:
        return self.learner.skill_at(on_journey=bool(self.seating.stop))

    @property
    def grows(self) -> bool:
        return self.learner.grows(on_journey=bool(self.seating.stop))

    def pin(self, skill: Skill) -> None:
        """Guests share one record, so away from the journey a guest's pin stays with their seat."""
        if self.person.player or self.seating.stop:
            self._change_learner(lambda each: each.pinned_to(skill))
        else:
            self.put(replace(self.person, skill=skill))

    def grow(self, start: Skill | None = None) -> None:
        start = self.learner.growing(start).step
        self._change_learner(lambda each: each.growing(start))

    def _change_learner(self, change: Callable[[Learner], Learner]) -> None:
        self._services.store.change_learner(self.person.player, change)
        if self.person.skill:
            self.put(replace(self.person, skill=None))

    def leave_team(self) -> None:
        """The rest play on. Before the deal, the leaver gets a seat of their own if one is free."""
        after = lineup.with_member(self.seating, self.index, self.place, None)
        if not self.log and lineup.has_room(after):
            after = lineup.with_own_seat(after, self.person)
        self._save(after)

    def add_as(self, named: Seat, start: Start, then: Callable[[], object]) -> None:
        """Stores this guest as a player, and calls `then` unless a question is cancelled."""

        def sit(player: Player, *, was_guest: bool) -> None:
            self.put(player.seat)
            then()

        is_guest = self.person.look == progress.seat_of(self._services.store, None).look
        _add_player(self._services, named, start, sit, may_be_guest=not self.log, is_guest=is_guest)

    def _save(self, seating: Seating) -> None:
        lineup.reseat(self._services, self.log, seating)
        self.seating = lineup.seating_at(self._services, self.log)


def _remember(services: Services, person: Seat, changes: dict[str, object]) -> None:
    """Changes these fields of the person's stored player, if they have one."""
    for player in services.store.players():
        if player.id == person.player:
            services.store.update_player(replace(player, **changes))


def _add_player(
    services: Services,
    named: Seat,
    start: Start,
    then: Callable[..., object],
    *,
    may_be_guest: bool,
    is_guest: bool = False,
) -> None:
    """Stores a player, and calls `then(player, was_guest=...)`.

    Anything that the guest has earned moves only after a question, whose first answer is no.
    """
    store = services.store

    def added(player: Player, *, was_guest: bool) -> None:
        store.change_learner(player.id, start)
        then(player, was_guest=was_guest)

    def as_guest() -> None:
        dressed = named.dressed_like(progress.seat_of(store, None))
        added(progress.name_the_guest(store, dressed), was_guest=True)

    def as_newcomer() -> None:
        added(progress.new_player(store, named.dressed_like(Seat(named.animal))), was_guest=False)

    if not may_be_guest:
        as_newcomer()
    elif not progress.guest_has_progress(store):
        (as_guest if is_guest else as_newcomer)()
    else:
        name, guest = seat_name(named), progress.seat_of(store, None)

        def keeper(
            id: str, label: Text, seat: Seat, keep: Callable[[], None]
        ) -> routes.DialogButton:
            return routes.DialogButton(
                id, label, face(costume_of(seat)), keep, names.ANIMALS[seat.animal]
            )

        answers = (
            keeper("guest", setup.GUEST, guest, as_newcomer),
            keeper("player", name, named, as_guest),
            routes.DialogButton("cancel", menus.CANCEL, "icons/back"),
        )
        details = [setup.WHAT_MOVES.format(name=name)]
        services.router.push(routes.Dialog(setup.WHO_KEEPS, "icons/album", answers, details))
