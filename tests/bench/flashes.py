"""How fast each effect flashes: `uv run --with numpy python -m tests.bench.flashes [NAME...]`.

It follows WCAG 2.2's general and red flash thresholds, on every fourth pixel each way of a 1024x768
window at 60 frames a second. A pixel's transitions are counted from peak to valley, and two make a
flash. The first figure is WCAG's: flashes that cover a quarter of a field concurrently. The second
also counts pixels that take turns, as when cards stream past.
"""

import sys
import tempfile
from collections import deque
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import pygame

from supertrash.model.settings import Speed
from tests.bench.spectacles import SPECTACLES
from tests.driver import FRAME, Driver
from tests.review import moments

SIZE, STRIDE = (1024, 768), 4
FIELD = 341 // STRIDE, 256 // STRIDE
"""Ten degrees of the visual field. More than three flashes a second over a quarter of it fail."""
CONCURRENT = 3
"""Transitions within this many frames count as one."""
_LEVELS = np.arange(256, dtype=np.float32) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)
_TO_XYZ = np.float32([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


class Flashes:
    """Counts opposing transitions in the last second, at each of a grid of places."""

    def __init__(self):
        self.heading, self._count, self._second = 0, 0, deque()

    def add(self, heading):
        """`heading` is 1 or -1 where there is a transition. Returns the flashes at each place."""
        turned = (heading != 0) & (heading != self.heading)
        self.heading = np.where(turned, heading, self.heading)
        self._second.append(turned)
        self._count = self._count + turned.astype(np.int8)
        if len(self._second) > 1 / FRAME:
            self._count -= self._second.popleft()
        return self._count / 2


class Measure:
    """One kind of flash. It follows each pixel's latest peak or valley."""

    def __init__(self):
        self.extreme = None
        self._pixels, self._fields = Flashes(), Flashes()
        self._lately = deque(maxlen=CONCURRENT)
        self.rate = 0.0
        """The most flashes in a second that each cover a quarter of one field."""
        self.swept = 0.0
        """The largest share of a field whose pixels each flash over three times in one second."""

    def add(self, state, rise, is_transition):
        """`rise` has the sign of each pixel's change since `extreme`."""
        heading, before = np.sign(rise).astype(np.int8), self._pixels.heading
        turned = is_transition & (heading != before)
        self.extreme = np.where(
            turned | ((heading == before) & (heading != 0)), state, self.extreme
        )
        flashes = self._pixels.add(heading * turned)
        if flashes.max() > 3:
            self.swept = max(self.swept, _shares_of_fields(flashes > 3).max())
        self._lately.append(heading * turned)
        up, down = (_shares_of_fields(np.any(np.equal(self._lately, way), 0)) for way in (1, -1))
        together = np.sign(up - down) * (np.maximum(up, down) >= 0.25)
        self.rate = max(self.rate, self._fields.add(together).max())


def _shares_of_fields(pixels):
    """For each place that a field can have."""
    sums = np.pad(pixels.cumsum(0, np.int32).cumsum(1), ((1, 0), (1, 0)))
    w, h = FIELD
    return (sums[w:, h:] - sums[:-w, h:] - sums[w:, :-h] + sums[:-w, :-h]) / (w * h)


class Analyser:
    def __init__(self):
        self.general, self.red = Measure(), Measure()

    def add(self, surface):
        linear = _LINEAR[pygame.surfarray.pixels3d(surface)[::STRIDE, ::STRIDE]] + np.float32(1e-6)
        x, y, z = np.moveaxis(linear @ _TO_XYZ.T, 2, 0)
        scale = x + 15 * y + 3 * z
        colour = np.stack([linear[..., 0] / linear.sum(2), 4 * x / scale, 9 * y / scale])
        if self.general.extreme is None:
            self.general.extreme, self.red.extreme = y, colour
        before = self.general.extreme
        self.general.add(y, y - before, (abs(y - before) >= 0.1) & (np.minimum(y, before) < 0.8))
        before = self.red.extreme
        is_red = np.maximum(colour[0], before[0]) >= 0.8
        is_far = np.hypot(*(colour[1:] - before[1:])) > 0.2
        self.red.add(colour, colour[0] - before[0], is_red & is_far)


def strobe(colours):
    """Five flashes a second over the whole window, to show that the measure can fail."""
    analyser, surface = Analyser(), pygame.Surface(SIZE)
    for frame in range(90):
        surface.fill(colours[frame // 6 % 2])
        analyser.add(surface)
    return analyser


@contextmanager
def game():
    with tempfile.TemporaryDirectory() as folder, closing(Driver(Path(folder), SIZE)) as driver:
        yield driver


def watch(driver, analyser, seconds):
    for _ in range(round(seconds / FRAME)):
        driver.step()
        analyser.add(driver.surface)
    return analyser


def spectacle(name):
    with game() as driver:
        return [watch(driver, Analyser(), seconds) for seconds in SPECTACLES[name](driver)]


def at_table(name, speed=Speed.NORMAL, seats=2):
    """The cards are largest with two seats."""
    analyser = Analyser()
    with game() as driver:
        driver.services.change_settings(people_speed=speed)
        staged = {"shout": "finale"}.get(name, name)
        moves = moments.stage(driver, staged, seats)
        moments.perform(driver, moves, lambda dt: watch(driver, analyser, dt))
        if name == "shout":
            watch(driver, analyser, 9)  # On into the results.
    return analyser


def report(name, *analysers):
    figures = [
        (max(each.rate for each in kind), max(each.swept for each in kind))
        for kind in ([each.general for each in analysers], [each.red for each in analysers])
    ]
    print(f"| {name} |", *(f"{rate:g} | {share:.0%} |" for rate, share in figures), flush=True)


if __name__ == "__main__":
    print("| Effect | General flashes | Swept | Red flashes | Swept |")
    report("a white strobe", strobe(["black", "white"]))
    report("a red strobe", strobe(["red", "blue"]))
    for name in sys.argv[1:] or (*moments.NAMES, "shout", *SPECTACLES):
        if name == "deal":  # It has one speed.
            report(name, *(at_table(name, seats=seats) for seats in range(2, 6)))
        elif name in SPECTACLES:  # So have these.
            report(name, *spectacle(name))
        else:
            report(name, at_table(name), at_table(name, Speed.FAST))
