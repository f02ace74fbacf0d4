"""Saves a game as a file where a grown-up will find it."""

import itertools
import os
import time
from contextlib import suppress
from pathlib import Path

import platformdirs

from supertrash.model.history import Record
from supertrash.storage.folder import data_folder, make_folder
from supertrash.storage.gamefile import write_game
from supertrash.words import family as words


def export(record: Record) -> Path:
    """Writes a new file, never over another, and returns its path. Raises GameFileError."""
    folder = _folder()
    name = words.FILE_NAME.format(
        date=time.strftime("%Y-%m-%d %H.%M", time.localtime(record.started))
    )
    copies = (words.FILE_NAME_AGAIN.format(name=name, copy=copy) for copy in itertools.count(2))
    paths = (folder / f"{each}.json" for each in itertools.chain([name], copies))
    path = next(each for each in paths if not os.path.lexists(each))
    write_game(path, record)
    return path


def _folder() -> Path:
    if os.environ.get("SUPERTRASH_HOME"):
        folder = data_folder() / "exports"
        with suppress(OSError):  # Writing the file will fail too, and say why.
            make_folder(data_folder())
            make_folder(folder)
        return folder
    usual = platformdirs.user_downloads_path(), platformdirs.user_documents_path()
    return next(filter(os.path.isdir, usual), Path.home())
