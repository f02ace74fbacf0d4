"""The screen that selects the current child, or the guest's animal."""

from collections.abc import Iterator
from functools import partial

import pygame
from msgspec.structs import replace

from supertrash.model.seats import Animal, Seat
from supertrash.play.journey import STOPS, next_stop, place_of
from supertrash.play.lessons import LESSONS
from supertrash.play.progress import choose_child, current_child, seat_of
from supertrash.scenes import routes
from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.cast.drawing import face
from supertrash.scenes.naming import seat_name
from supertrash.scenes.scenery.maps import emblem
from supertrash.scenes.services import Services
from supertrash.scenes.setup.seat_cards import ASPECT, CardButton
from supertrash.scenes.widgets.screen import PAGER, PagedScreen
from supertrash.stage.ui import FILL, HEADER, MARGIN, Button, Widget, grouped
from supertrash.words import Text, menus, names, setup
from supertrash.words import journey as words

_PER_PAGE, _WIDEST, _FACES = 6, 250, 120


class TravellersScreen(PagedScreen):
    """Chooses the current child. If it is `setting_out`, their journey follows."""

    name = words.WHO

    def __init__(self, services: Services, setting_out: bool) -> None:
        super().__init__(services)
        self._setting_out, self._child = setting_out, current_child(services.store).player
        self._chosen: Seat | None = None

    def shown(self) -> None:
        child = self._current
        if child.player and child.player != self._child:  # A new player has just been added.
            self._choose(child)
        else:
            self.audio.say(self._question)

    @property
    def closes_at_bedtime(self) -> bool:
        return True

    @property
    def _question(self) -> Text:
        return words.WHO if self._people else setup.PICK_ANIMAL

    def _has_set_out(self, seat: Seat) -> bool:
        return bool(self._progress[seat.player].stops)

    def _read_store(self) -> None:
        store = self.services.store
        people, self._guest = [player.seat for player in store.players()], seat_of(store, None)
        self._progress = {
            each.player: store.progress(each.player) for each in (*people, self._guest)
        }
        self._current = current_child(store)
        self._offers_animals = not (self._current.player and self._has_set_out(self._current))
        """Animals select the guest, so they are hidden from a named child who has a journey."""
        if people and (self._has_set_out(self._guest) or not self._offers_animals):
            people.append(self._guest)
        self._people = sorted(people, key=lambda seat: not self._has_set_out(seat))
        """The players to offer, those with a journey first. A lone or new guest is left out."""

    def build(self) -> Iterator[Widget]:
        self._read_store()
        layout, people = self.layout, self._people
        shown = [people[index] for index in self.paginate(len(people), _PER_PAGE)]
        width = HEADER + (PAGER + MARGIN if self.pages > 1 else 0)
        body, tools = yield from self.frame(self._question, "icons/journey", width)
        above = below = body
        if people and self._offers_animals:
            above, below = layout.rows(body, FILL, _FACES * (1 + layout.upright), gap=MARGIN)
        if people:
            places = layout.tiles(above, len(shown), ASPECT, _WIDEST, MARGIN)
            yield from grouped(words.WHO, map(self._person, shown, places))
        if self._offers_animals:
            places = layout.tiles(below, len(Animal), 1 if people else ASPECT, _WIDEST, MARGIN)
            yield from grouped(setup.PICK_ANIMAL, map(self._animal, Animal, places))
        yield from self.page_buttons(layout.box(tools, PAGER, at="midleft"))
        new = layout.box(tools, HEADER, at="midright")
        yield Button(new, setup.NEW, "icons/plus", self._ask_to_add, id="new", icon_only=True)

    def _ask_to_add(self) -> None:
        """Needs a grown-up: to a child, a player added by accident looks like a lost journey."""
        add = partial(self.router.push, routes.NewPlayer(choose=True))
        self.router.push(routes.GrownUpGate(setup.ASK_NEW, add, menus.OK, "icons/tick"))

    def _person(self, seat: Seat, rect: pygame.Rect) -> Button:
        """A player's card, with the place that they have reached in its corner."""
        reached = emblem(place_of(next_stop(self._progress[seat.player])))
        is_current = seat.player == self._current.player
        return CardButton(
            rect,
            seat_name(seat) if seat.player else setup.GUEST,
            reached if self._has_set_out(seat) else "icons/person",
            partial(self._choose if seat.player else self._choose_guest, seat),
            seat,
            id=("child", seat.player),
            says=names.ANIMALS[seat.animal],
            selected=is_current and self._has_set_out(seat),
            default=is_current,
        )

    def _animal(self, animal: Animal, rect: pygame.Rect) -> Button:
        """A big card, or only a face if there are people to choose among."""
        guest, name = self._guest, names.ANIMALS[animal]
        seat, is_theirs = replace(guest, animal=animal), animal is guest.animal
        choose, costume = partial(self._choose_animal, seat), costume_of(seat)
        if self._people:
            art, tint = face(costume), costume.tint
            return Button(rect, name, art, choose, id=animal, fill=tint, icon_only=True)
        is_chosen = is_theirs and self._has_set_out(guest)
        return CardButton(
            rect, name, "", choose, seat, id=animal, selected=is_chosen, default=is_theirs
        )

    def _choose_guest(self, guest: Seat) -> None:
        """Selects the guest. A new guest is then asked to pick an animal."""
        if self._has_set_out(guest):
            self._choose(guest)
        else:
            choose_child(self.services.store, None)
            self.audio.say(setup.PICK_ANIMAL)
            self.refresh()

    def _choose_animal(self, guest: Seat) -> None:
        self.services.save_settings(
            guest=replace(self.services.settings.guest, animal=guest.animal)
        )
        self._choose(guest)

    def _choose(self, seat: Seat) -> None:
        choose_child(self.services.store, seat.player)
        self._chosen = seat
        self.audio.play(f"{seat.animal}-hello")
        self.audio.say(names.ANIMALS[seat.animal])

    def update(self, dt: float) -> None:
        """Waits for the animal's name to be said, or the next screen would cut it short."""
        super().update(dt)
        if self._chosen and not self.audio.speaking:
            self._go_on(self._chosen)

    def _go_on(self, seat: Seat) -> None:
        if not self._setting_out:
            self.back()
        elif self._has_set_out(seat):
            self.services.go_home(routes.Journey())
        else:
            first = STOPS[0].id
            self.services.go_home(routes.Journey(first), routes.PlayLesson(LESSONS[0].id, first))
