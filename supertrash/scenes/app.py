"""The running game: its window, store and sound, the first screen, and the main loop."""

import gc
import os
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

import pygame

from supertrash.model.history import Record
from supertrash.model.seating import Seating
from supertrash.play.commands.options import CommandError
from supertrash.scenes import routes
from supertrash.scenes.services import Services
from supertrash.scenes.single_window import SingleWindow
from supertrash.scenes.widgets.quitting import Leaving
from supertrash.scenes.widgets.screen import Screen
from supertrash.stage.audio import REST_AFTER, Audio
from supertrash.stage.draw import return_large_blocks, stop_scanning_modules
from supertrash.stage.reader.screen_reader import CONNECTS_UNSEEN, ScreenReader
from supertrash.stage.ui import Director, Route, Scene
from supertrash.stage.window import Window
from supertrash.storage.folder import write_crash
from supertrash.storage.store import Store
from supertrash.words import commands, menus, names
from supertrash.worker import Worker

FRAME_RATE = 60
_DOZE_AFTER, _DOZING_RATE = 1.3, 15
"""After these seconds with no input and no tween running, the loop wakes less often."""
_SLOW_BEAT = 0.5
"""Seconds between checks of the desktop, and between frames while nothing moves."""


def import_screens() -> None:
    """Imports every screen, the table first, so that none drops a frame when it opens."""
    routes.PlayGame.scene_class()
    for route in Route.__subclasses__():
        route.scene_class()
    stop_scanning_modules()


class App:
    """Opens everything that the game needs, runs its frames, and closes it all."""

    def __init__(self, folder: Path, audio: Audio, language: str | None = None) -> None:
        return_large_blocks()
        self.folder = folder
        self.audio = audio
        self.store = Store(folder, wait_for_repairs=False)
        settings = self.store.settings
        self.reader = ScreenReader(audio.announcer)
        self.window = Window(
            str(names.GAME),
            settings.window,
            settings.window_at,
            maximised=settings.maximised,
            before_showing=self.reader.connect if CONNECTS_UNSEEN else None,
        )
        self.services = Services(self.store, audio, self.window, language)
        self.services.start_language()
        self.router, self.renderer = self.services.router, self.services.renderer
        self.director = Director(self.window, self.router, self.services.input)
        self._leaving = Leaving(self.services)
        self._repair_screen: Scene | None = None

    def run(self, is_wanted: Callable[[], bool] = lambda: False) -> None:
        """Runs until the player quits. A screen must be open already.

        The window comes to the front whenever `is_wanted` says so.
        """
        clock = pygame.Clock()
        self.step_safely([], 0)
        # The first picture does not wait for these.
        gc.enable()
        if not CONNECTS_UNSEEN:
            self.window.set_icon()
            self.reader.connect(self.window.handle)
        self.audio.open()
        self.services.input.controllers.open()
        Worker("importer").submit(import_screens)
        clock.tick()
        quiet, dt, drew, unwatched = 0.0, 0.0, True, _SLOW_BEAT
        while self.services.running:
            tick = clock.tick(FRAME_RATE if quiet < _DOZE_AFTER else _DOZING_RATE) / 1000
            events = self.window.events()
            has_input = bool(events or self.reader.inbox)
            dt = tick if has_input else dt + tick  # What a press starts must not jump ahead.
            is_resting = quiet > REST_AFTER and not (drew or self.services.input.scan_pace)
            if is_resting and not has_input and dt < _SLOW_BEAT:
                continue  # pygame's own wait for an event would wake every millisecond.
            if (unwatched := unwatched + dt) >= _SLOW_BEAT:
                unwatched = 0
                self.window.keep_on_screen()
                if is_wanted():
                    self.window.come_forward()
            drew = self.step_safely(events, dt)
            is_moving = self.router.top.timeline.is_moving or self.renderer.is_opening
            quiet = 0 if has_input or (is_moving and not self.window.minimised) else quiet + dt
            dt = 0

    def step_safely(self, events: Iterable[pygame.Event], dt: float) -> bool:
        try:
            return self.step(events, dt)
        except Exception as error:
            if type(self.router.top) is routes.Oops.scene_class():
                raise
            self.router.reset(routes.Oops(write_crash(self.folder, error)))
            return False

    def step(self, events: Iterable[pygame.Event], dt: float) -> bool:
        """One frame: input, then time, then the picture. Returns whether there was one to draw."""
        self.renderer.fit(self.router.top)
        for event in events:
            self.audio.handle(event)
            self._handle(event)
        if self.reader.inbox:
            self.reader.take_requests(self.router)
        if self._leaving.update():
            self.window.come_forward()
        self._keep_bedtime()
        self.audio.set_silenced(self.window.minimised)
        if not (self.store.writing_move or self.renderer.is_preparing):
            self.director.update(dt)
        self.renderer.update(dt)
        self.audio.set_tune(self.router.tune)
        self.audio.update(dt)
        self._follow_store()
        # A move is shown only once it is on the disk, or the banner says that it is not.
        drew = not self.store.writing_move and self.renderer.draw(self.router.scenes)
        if drew:
            self.window.set_title(str(menus.WINDOW_TITLE.format(caption=self.router.top.caption)))
        if self.audio.announcer.is_listening and not self.store.writing_move:
            self.reader.publish(self.router.top, self.window, self.renderer.banner)
        return drew

    def _keep_bedtime(self) -> None:
        top = self.router.top
        if self.services.is_night and isinstance(top, Screen) and top.closes_at_bedtime:
            self.router.reset(routes.Goodnight())

    def _follow_store(self) -> None:
        store = self.store
        repairing = self._repair_screen in self.router.scenes
        if store.repair_progress is not None and not repairing:
            self.router.push(routes.Repairing(lambda: store.repair_progress))
            self._repair_screen = self.router.top
        elif not repairing:
            for notice in self.services.take_notices():
                self.services.tell(notice)
        store.update()
        self.renderer.banner = "" if store.saving or repairing else menus.NOT_SAVED

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.services.quit()
        elif event.type == pygame.DROPFILE:
            self.services.open_file(Path(event.file))
        else:
            self.director.handle(event)
        if event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWENTER):
            self._catch_up_on_bedtime()

    def _catch_up_on_bedtime(self) -> None:
        """Rereads the bedtime setting, which another window on the same data may have changed."""
        bedtime = self.store.stored_settings().bedtime
        if bedtime is not self.store.settings.bedtime:
            was_night = self.services.is_night
            self.services.change_settings(bedtime=bedtime)
            if was_night and type(self.router.top) is routes.Goodnight.scene_class():
                self.services.go_home()

    def close(self) -> None:
        # Only Ctrl-C or a crash gets here with changes that nobody has chosen to lose.
        keep_trying = bool(self.store.unsaved()) and not self._leaving.may_lose
        window = self.window
        self.services.save_settings(
            window=window.restored.size,
            window_at=window.restored.topleft,
            maximised=window.maximised,
        )
        self.store.close(keep_trying=keep_trying)
        self.audio.close()
        self.services.input.controllers.close()
        self.reader.close()
        self.window.close()


def launch(
    folder: Path,
    seating: Seating | None,
    seed: int | None,
    record: Record | None,
    language: str | None,
) -> None:
    """Starts at a new game if given a seating, at a replay if given a record, else at the title.

    Given nothing at all, it leads to the window that is open already, if there is one.
    """
    with closing(SingleWindow(folder)) as single:
        if not (seating or record or language) and single.raise_other():
            return
        try:
            app = App(folder, Audio(), language)
        except pygame.error as error:
            raise CommandError(commands.NO_WINDOW.format(cause=error)) from error
        with closing(app):
            if seating:
                app.services.start_game(seating, seed)
            else:
                app.services.go_home()
            if record:
                app.router.push(routes.WatchReplay(record))
            app.run(single.take_request)
    if app.audio.stuck:
        os._exit(0)  # All is saved, and SDL's own exit would wait for the sound server for ever.
