"""Where each letter of the shout goes, so that they can pop in one by one."""

from typing import NamedTuple

ASPECT = 0.44
"""The whole shout's height over its width."""


class Letter(NamedTuple):
    """A square picture, already tilted. Its clear margin may reach outside the whole."""

    art: str
    x: float
    """Its centre, as a share of the whole's width."""
    y: float
    """Its centre, as a share of the whole's height."""
    width: float
    """As a share of the whole's width."""


LETTERS = (
    Letter("shout/0", 0.245, 0.285, 0.2),
    Letter("shout/1", 0.373, 0.24, 0.2),
    Letter("shout/2", 0.499, 0.22, 0.2),
    Letter("shout/3", 0.624, 0.235, 0.2),
    Letter("shout/4", 0.748, 0.285, 0.2),
    Letter("shout/5", 0.125, 0.72, 0.36),
    Letter("shout/6", 0.283, 0.715, 0.25),
    Letter("shout/7", 0.443, 0.695, 0.25),
    Letter("shout/8", 0.612, 0.7, 0.25),
    Letter("shout/9", 0.771, 0.72, 0.25),
    Letter("shout/10", 0.915, 0.66, 0.3),
)
"""S U P E R T R A S H !, in the order that they are read and drawn."""
