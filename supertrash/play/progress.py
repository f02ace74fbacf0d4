"""Player profiles: the selected player, naming the guest, and credit for lessons and puzzles.

A finished game needs no call: the store credits it, and its stop, with its last move.
"""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from supertrash.game.events import Event
from supertrash.model.history import Deletion
from supertrash.model.learning import Learner
from supertrash.model.progress import Progress, Who, deeds_of_moves
from supertrash.model.seating import Seating
from supertrash.model.seats import Player, Rival, Seat
from supertrash.model.settings import Settings
from supertrash.play.puzzles.puzzle import Puzzle
from supertrash.storage.store import Store


def seat_of(store: Store, who: Who) -> Seat:
    """That player as they look now. If there is no such player, the guest."""
    found = (player.seat for player in store.players() if player.id == who)
    return next(found, store.settings.guest)


def as_dressed_now(store: Store, seat: Seat) -> Seat:
    """`seat` with its players, and the guest, in what they have chosen since they sat down."""
    people = {player.id: player.seat for player in store.players()}
    guest = seat_of(store, None)

    def dressed(member: Seat) -> Seat:
        is_guest = not member.is_bot and member.look == guest.look
        now = people.get(member.player) if member.player else guest if is_guest else None
        return member.dressed_like(now) if now else member

    return seat.with_members(dressed)


def dress(store: Store, chosen: Seat) -> None:
    """The person in `chosen` has its clothes, card backs and table from now on."""
    settings, who = store.settings, chosen.player
    if who is None:
        settings = replace(settings, guest=settings.guest.dressed_like(chosen))
    else:
        store.update_player(Player.seated_as(who, seat_of(store, who).dressed_like(chosen)))
    seating = _changing(settings.seating, who, lambda seat: seat.dressed_like(chosen))
    store.save_settings(replace(settings, seating=seating))


def current_child(store: Store) -> Seat:
    """The selected player, whose journey, puzzles, lessons and album are shown."""
    return seat_of(store, store.settings.child)


def child_progress(store: Store) -> Progress:
    return store.progress(current_child(store).player)


def choose_child(store: Store, who: Who) -> None:
    store.save_settings(replace(store.settings, child=who))


def rivals_met(store: Store) -> frozenset[Rival]:
    """The rivals that any player has met. Only these can be seated."""
    everybody = None, *(player.id for player in store.players())
    return frozenset(rival for who in everybody for rival in store.progress(who).rivals)


def credit_stop(store: Store, who: Who, stop_id: str) -> None:
    """For a lesson or a puzzle of the journey. A game's stop is its `Seating.stop`."""
    stops = frozenset({stop_id})
    store.credit(who, Progress(stops=stops, stops_won=stops))


def credit_lesson(store: Store, who: Who, lesson_id: str, events: Sequence[Event] = ()) -> None:
    store.credit(who, _moves(events) + Progress(lessons=frozenset({lesson_id})))


def credit_puzzle(store: Store, who: Who, puzzle: Puzzle, events: Sequence[Event]) -> None:
    """`events` are those of the solution."""
    store.credit(who, _moves(events) + Progress(puzzles={puzzle.id: puzzle.grade}))


def new_player(store: Store, seat: Seat) -> Player:
    """A new player with the name and looks of `seat`, who has done nothing yet and is growing."""
    player = Player.seated_as(store.add_player(seat.name, seat.animal).id, seat)
    store.update_player(player)
    store.change_learner(player.id, Learner.growing)
    return player


def guest_has_progress(store: Store) -> bool:
    """Whether the guest has anything that a new player could take over."""
    return replace(store.progress(None), uncounted=0) != Progress()


def name_the_guest(store: Store, seat: Seat) -> Player:
    """A new player with the name and looks of `seat`, who takes over all that is the guest's."""
    guest, games = seat_of(store, None), store.games_to_reseat()
    removed = {each.player.id for each in store.deletions() if each.player}
    player = (
        store.add_player_from_guest(seat) if guest_has_progress(store) else new_player(store, seat)
    )
    store.change_learner(player.id, lambda each: each if each.pinned else each.growing())
    store.save_settings(replace(store.settings, child=player.id, guest=Settings().guest))
    for log in games:
        for each in removed:
            log.give_back(each, None)  # Their seats are not the guest's.
        named = _with_guest_named(log.without_stand_ins, guest, player.seat)
        pairs = zip(named, log.seating.seats, strict=True)
        log.reseat(tuple(replace(new, level=old.level) for new, old in pairs), imposed=True)
    return player


def put_back(store: Store, deletion: Deletion) -> None:
    """Undoes a deletion. A player or the guest gets their unfinished games back too."""
    heir, guest = deletion.heir, deletion.guest
    if player := deletion.player or heir:  # An heir may have been removed since.
        for log in store.games_to_reseat():
            log.give_back(player.id, None)
            if heir:
                log.give_back(None, heir.id)
    if heir and guest:
        now = seat_of(store, heir.id)
        if now.player and now == now.dressed_like(guest):
            dress(store, now.dressed_like(Seat(now.animal)))
        child = None if store.settings.child == heir.id else store.settings.child
        store.save_settings(replace(store.settings, child=child, guest=guest))
    store.undo_deletion(deletion.id)


def _with_guest_named(seating: Seating, guest: Seat, named: Seat) -> tuple[Seat, ...]:
    """The seats with `named` in the guest's place, in the guest's looks if theirs are taken."""
    was = seating.members[0] if seating.stop else guest
    found = (each for each in _seated(seating, None) if each.look == was.look)
    if (meant := next(found, None)) is None:
        return seating.seats
    if any(each.look == named.look for each in seating.members if each != meant and not each.rival):
        named = replace(named, animal=meant.animal, coat=meant.coat)
    return tuple(
        seat.with_members(lambda each: named if each == meant else each) for seat in seating.seats
    )


def seat_instead_of_guest(store: Store, player: Player) -> None:
    seating = _changing(store.settings.seating, None, lambda _: player.seat)
    store.save_settings(replace(store.settings, seating=seating))


def _seated(seating: Seating, who: Who) -> Iterator[Seat]:
    return (member for member in seating.members if member.player == who and not member.is_bot)


def _changing(seating: Seating, who: Who, change: Callable[[Seat], Seat]) -> Seating:
    """`seating` with a change to one person. Of several guests, the first is meant."""
    meant = next(_seated(seating, who), None)

    def changed(member: Seat) -> Seat:
        return change(member) if member == meant else member

    return replace(seating, seats=tuple(seat.with_members(changed) for seat in seating.seats))


def _moves(events: Sequence[Event]) -> Progress:
    return Progress(deeds=dict.fromkeys(map(str, deeds_of_moves(events, 0)), 1))
