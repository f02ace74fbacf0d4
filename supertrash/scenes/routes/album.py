"""A child's album."""

from collections.abc import Sequence
from typing import NamedTuple

from supertrash.stage.router import Route


class Gift(NamedTuple):
    """The ids of the rewards that one person has newly earned."""

    who: int | None
    rewards: Sequence[str]


class Album(Route, frozen=True):
    scene = "supertrash.scenes.album.screen:Album"
    new: tuple[str, ...] = ()
    """The ids of stickers that were just earned. It opens at the first."""


class DressUp(Route, frozen=True):
    scene = "supertrash.scenes.album.dress_up:DressUp"


class Presents(Route, frozen=True):
    scene = "supertrash.scenes.album.presents:Presents"
    gifts: Sequence[Gift]
