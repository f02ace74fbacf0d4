"""Opens the window on its first screen, and runs it."""

import os
from contextlib import closing
from pathlib import Path

import pygame

from supertrash.model.records import Record
from supertrash.model.seating import Seating
from supertrash.play.failure import CommandError
from supertrash.scenes import routes
from supertrash.scenes.app import App
from supertrash.scenes.single_window import SingleWindow
from supertrash.stage.audio import Audio
from supertrash.words import commands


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
