"""What every screen is given: the store, the settings, sound, and the ways to other screens."""

from collections import Counter
from collections.abc import Hashable
from pathlib import Path

from msgspec.structs import replace

from supertrash.model.seating import Seating, to_remember
from supertrash.model.settings import Bedtime, Settings
from supertrash.play.match import first_game, table_after, winner_of
from supertrash.scenes import routes
from supertrash.stage.audio import Audio
from supertrash.stage.draw import DisplayOptions
from supertrash.stage.input import Input, remapped
from supertrash.stage.system import system_locales
from supertrash.stage.ui import Renderer, Route, Router
from supertrash.stage.window import Window
from supertrash.storage.gamefile import GameFileError, read_game
from supertrash.storage.gamelog import GameLog
from supertrash.storage.store import Store
from supertrash.words import Text, language, message_of, storage
from supertrash.words.languages import LanguageError, closest_language, set_language
from supertrash.words.message import ENGLISH

_SLOWEST_SCAN = 10


class Services:
    def __init__(self, store: Store, audio: Audio, window: Window, language: str | None) -> None:
        """`language` is one that was asked for at launch."""
        self.store = store
        self.audio = audio
        self.input = Input(window)
        self.renderer = Renderer(window, DisplayOptions())
        self.router = Router(self.renderer, self)
        self.running = True
        self.narrated: Counter[Hashable] = Counter()
        """What the table's narrator remembers from one game to the next."""
        self._window = window
        self._notices: list[Text] = [*store.take_notices()]
        if store.unreadable and store.repair_progress is None and not self._notices:
            self._notices.append(storage.UNREADABLE)  # Or it would look as if all were lost.
        self._asked_for = language
        self._apply_settings()

    def quit(self) -> None:
        self.running = False

    # Settings

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def change_settings(self, **changes: object) -> None:
        """Saves the given fields of `Settings`, puts them into effect and rebuilds the screen."""
        self.save_settings(**changes)
        self._apply_settings()
        self.router.top.refresh()

    def save_settings(self, **changes: object) -> None:
        """Saves fields of `Settings` that change nothing on the screen."""
        self.store.save_settings(replace(self.settings, **changes))

    def _apply_settings(self) -> None:
        now = self.settings
        self.audio.set_levels(now.effects, now.music, now.voice, now.muted)
        self.audio.announcer.keeps_voice = now.voice_with_reader
        self.renderer.look = DisplayOptions(now.reduced_motion, now.high_contrast, now.large_text)
        self.input.bindings = remapped(now.keys, now.buttons)
        self.input.scan_pace = min(max(now.scan_seconds, 1), _SLOWEST_SCAN) if now.scanning else 0
        self._window.set_fullscreen(now.fullscreen)

    def start_language(self) -> None:
        """Takes the one asked for, else the saved choice, else the system's."""
        chosen = self._asked_for or self.settings.language
        self._use_language(chosen or closest_language(system_locales()) or ENGLISH)

    def choose_language(self, code: str) -> None:
        self._asked_for = None
        self._use_language(code)
        self.change_settings(language=language())

    def _use_language(self, code: str) -> None:
        try:
            set_language(code)
        except LanguageError as error:
            self._notices.append(message_of(error))

    def take_notices(self) -> list[Text]:
        """Returns and forgets the notices that are waiting to be shown, the store's included."""
        notices, self._notices = self._notices, []
        return [*notices, *self.store.take_notices()]

    def toggle_mute(self) -> None:
        self.change_settings(muted=not self.settings.muted)

    def toggle_fullscreen(self) -> None:
        self.change_settings(fullscreen=not self.settings.fullscreen)

    # Bedtime

    @property
    def is_night(self) -> bool:
        return self.settings.bedtime is Bedtime.ASLEEP

    def finished_playing(self) -> None:
        """A game, a puzzle or a lesson has just ended, which may have been the last of the day."""
        if self.settings.bedtime is Bedtime.ONE_MORE:
            self.save_settings(bedtime=Bedtime.ASLEEP)

    # Ways to other screens that take more than one route

    def tell(self, message: Text) -> None:
        self.router.push(routes.Dialog(message))

    def go_home(self, *above: Route) -> None:
        """Closes every screen and opens the title, with any others on top of it."""
        self.router.reset(routes.Title(), *above)

    def start_game(self, seating: Seating, seed: int | None = None) -> None:
        self.open_game(first_game(self.store, seating, seed))

    def change_table(self, log: GameLog) -> None:
        """Opens set-up with the players and the rules of the game in `log`."""
        self.save_settings(seating=to_remember(table_after(self.store, log)))
        self.go_home(routes.WhoPlays())

    def open_game(self, log: GameLog) -> None:
        """Shows a game where it stands: at the table, or if won, at its results or on the map."""
        stop, is_won = log.seating.stop, winner_of(log) is not None
        if stop:
            self.go_home(routes.Journey(stop) if is_won else routes.PlayStop(log))
        else:
            self.go_home(routes.Results(log) if is_won else routes.PlayGame(log))

    def open_file(self, path: Path) -> None:
        try:
            self.router.push(routes.WatchReplay(read_game(path)))
        except GameFileError as error:
            self.tell(message_of(error))
