"""A child's album."""

from supertrash.model.progress import Who
from supertrash.stage.router import Route


class Album(Route, frozen=True):
    scene = "supertrash.scenes.album.screen:AlbumScreen"
    new: tuple[tuple[Who, tuple[str, ...]], ...] = ()
    """Each person who has just earned stickers, with their ids. Their albums are shown in turn.

    With nobody, it is the current child's.
    """
