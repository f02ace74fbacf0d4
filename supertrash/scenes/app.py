"""The running game: its window, store and sound, the main loop, and the ways between screens."""

from collections.abc import Iterable
from pathlib import Path

import pygame
from msgspec.structs import replace

from supertrash.model.records import Record
from supertrash.model.seating import Seating
from supertrash.model.settings import Settings
from supertrash.play.match import first_game, winner_of
from supertrash.scenes.oops import Oops
from supertrash.scenes.widgets.dialog import Dialog
from supertrash.stage.audio import Audio
from supertrash.stage.director import Director
from supertrash.stage.heap import stop_scanning_modules
from supertrash.stage.scene import Scene
from supertrash.stage.theme import Look
from supertrash.stage.window import Window
from supertrash.storage.crashlog import write_crash
from supertrash.storage.gamefile import GameFileError, read_game
from supertrash.storage.gamelog import GameLog
from supertrash.storage.store import Store
from supertrash.words import Text, common, names

FRAME_RATE = 60
_DOZE_AFTER, _DOZING_RATE = 3.0, 30
"""After these seconds with no input and nothing drawn, the loop wakes less often."""


class App:
    """Screens are imported when first opened, which keeps the launch quick."""

    def __init__(self, folder: Path, audio: Audio) -> None:
        self.folder = folder
        self.audio = audio
        self.store = Store(folder)
        self.running = True
        self.window = Window(names.GAME, self.settings.window, maximised=self.settings.maximised)
        self.director = Director(self.window, Look())
        self._apply_settings()

    # Settings

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def change_settings(self, **changes: object) -> None:
        """Saves the given fields of `Settings`, puts them into effect and rebuilds the screen."""
        self._save_settings(**changes)
        self._apply_settings()
        self.director.scene.refresh()

    def _save_settings(self, **changes: object) -> None:
        self.store.save_settings(replace(self.settings, **changes))

    def _apply_settings(self) -> None:
        now = self.settings
        self.audio.set_levels(now.effects, now.music, now.voice, now.muted)
        self.director.look = Look(now.reduced_motion, now.high_contrast, now.large_text)
        self.window.set_fullscreen(now.fullscreen)

    def toggle_mute(self) -> None:
        self.change_settings(muted=not self.settings.muted)

    def toggle_fullscreen(self) -> None:
        self.change_settings(fullscreen=not self.settings.fullscreen)

    def stop_offering_tutorial(self) -> None:
        self._save_settings(tutorial_offered=True)

    # Ways between screens

    def push(self, scene: Scene) -> None:
        self.director.push(scene)

    def tell(self, message: Text) -> None:
        self.push(Dialog(self, message))

    def go_home(self, *above: Scene) -> None:
        """Closes every screen and opens the title, with any others on top of it."""
        from supertrash.scenes.title import Title

        self.director.restack(Title(self), *above)

    def start_game(self, seating: Seating, seed: int | None = None) -> None:
        self.open_game(first_game(self.store, seating, seed))

    def open_game(self, log: GameLog) -> None:
        """Shows a game where it stands: at the table, or at its results if it is won."""
        from supertrash.scenes.results import Results
        from supertrash.scenes.table.playing import GameTable

        stop_scanning_modules()
        self.stop_offering_tutorial()
        self.go_home(GameTable(self, log) if winner_of(log) is None else Results(self, log))

    def open_replay(self, record: Record) -> None:
        from supertrash.scenes.table.replaying import ReplayTable

        self.push(ReplayTable(self, record))

    def open_file(self, path: Path) -> None:
        try:
            self.open_replay(read_game(path))
        except GameFileError as error:
            self.tell(str(error))

    def quit(self) -> None:
        self.running = False

    # The loop

    def run(self) -> None:
        """Runs until the player quits. A screen must be open already."""
        clock = pygame.Clock()
        self.step_safely([], 0)
        # The first picture does not wait for these.
        self.window.set_icon("app-icon")
        self.audio.open()
        clock.tick()
        quiet = 0.0
        while self.running:
            dt = clock.tick(FRAME_RATE if quiet < _DOZE_AFTER else _DOZING_RATE) / 1000
            events = self.window.events()
            drew = self.step_safely(events, dt)
            quiet = 0 if events or drew else quiet + dt

    def step_safely(self, events: Iterable[pygame.Event], dt: float) -> bool:
        try:
            return self.step(events, dt)
        except Exception as error:
            if isinstance(self.director.scene, Oops):
                raise
            self.director.restack(Oops(self, write_crash(self.folder, error)))
            return False

    def step(self, events: Iterable[pygame.Event], dt: float) -> bool:
        """One frame: input, then time, then the picture. Returns whether there was one to draw."""
        self.director.follow_window()
        for event in events:
            self.audio.handle(event)
            self._handle(event)
        self.audio.set_silenced(self.window.minimised)
        self.director.update(dt)
        self.audio.update(dt)
        self.store.update()
        for notice in self.store.take_notices():
            self.tell(notice)
        self.director.banner = "" if self.store.saving else common.NOT_SAVED
        drew = self.director.draw()
        if drew:
            self.window.set_title(
                str(common.WINDOW_TITLE.format(caption=self.director.scene.caption))
            )
        return drew

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.DROPFILE:
            self.open_file(Path(event.file))
        elif event.type == pygame.KEYDOWN and _is_fullscreen_key(event):
            self.toggle_fullscreen()
        else:
            self.director.handle(event)

    def close(self) -> None:
        window = self.window
        self._save_settings(window=window.restored_size, maximised=window.maximised)
        self.store.close()
        self.audio.close()
        self.window.close()


def _is_fullscreen_key(event: pygame.Event) -> bool:
    alt_enter = event.key == pygame.K_RETURN and event.mod & pygame.KMOD_ALT
    return bool(event.key == pygame.K_F11 or alt_enter)
