"""A child's album."""

from supertrash.stage.router import Route


class Album(Route, frozen=True):
    scene = "supertrash.scenes.album.screen:Album"
    new: tuple[str, ...] = ()
    """The ids of stickers that were just earned. It opens at the first."""
