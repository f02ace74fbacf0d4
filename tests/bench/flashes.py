"""How fast each effect flashes: `uv run --with numpy python -m tests.bench.flashes [NAME...]`.

It follows WCAG 2.2's general and red flash thresholds, on every fourth pixel each way of a 1024x768
window at 60 frames a second. A pixel's transitions are counted from peak to valley, and two make a
flash. Moving things count too, and flashes within one second count as concurrent, so it errs high.
"""

import sys
import tempfile
from collections import deque
from pathlib import Path

import numpy as np
import pygame

from supertrash.model.settings import Speed
from tests.driver import FRAME, Driver
from tests.review import moments

SIZE, STRIDE = (1024, 768), 4
FIELD = 341 // STRIDE, 256 // STRIDE
"""Ten degrees of the visual field. More than three flashes a second over a quarter of it fail."""
SEATS = 2
"""The cards are largest then."""
_LEVELS = np.arange(256, dtype=np.float32) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)
_TO_XYZ = np.float32([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


class Transitions:
    """Follows each pixel's latest peak or valley, and counts its turns in the last second."""

    def __init__(self):
        self.extreme = self._heading = None
        self._second = deque(maxlen=round(1 / FRAME))
        self.rate, self.share = 0.0, 0.0
        """The fastest flashing of a quarter of a field; the most of one that is over the limit."""

    def add(self, state, rise, is_transition):
        """`rise` has the sign of each pixel's change since `extreme`."""
        heading = np.sign(rise)
        if self._heading is None:
            self._heading = np.zeros_like(heading)
        turned = is_transition & (heading != self._heading)
        moved = turned | ((heading == self._heading) & (heading != 0))
        self.extreme = np.where(moved, state, self.extreme)
        self._heading = np.where(turned, heading, self._heading)
        self._second.append(turned)
        if turned.any():
            flashes = np.sum(self._second, axis=0, dtype=np.uint8) / 2
            self.share = max(self.share, _share_of_field(flashes > 3))
            while _share_of_field(flashes > self.rate) >= 0.25:
                self.rate += 0.5


def _share_of_field(pixels):
    sums = np.pad(pixels.cumsum(0).cumsum(1), ((1, 0), (1, 0)))
    w, h = FIELD
    return (sums[w:, h:] - sums[:-w, h:] - sums[w:, :-h] + sums[:-w, :-h]).max() / (w * h)


class Analyser:
    def __init__(self):
        self.general, self.red = Transitions(), Transitions()

    def add(self, surface):
        linear = _LINEAR[pygame.surfarray.pixels3d(surface)[::STRIDE, ::STRIDE]] + 1e-6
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


def measure(name, speed):
    analyser = Analyser()
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), SIZE)
        driver.services.change_settings(people_speed=speed)

        def frame(dt=FRAME):
            driver.step(dt)
            analyser.add(driver.surface)

        def run(seconds):
            for _ in range(round(seconds / FRAME)):
                frame()

        if name == "title":
            run(6)
        else:
            staged = {"door": "trash", "shout": "finale"}.get(name, name)
            moves = moments.stage(driver, staged, SEATS)
            moments.perform(driver, moves, frame)
            if name == "door":
                run(2)
                driver.click("ready", pause=0)
                run(1)
            elif name == "shout":
                run(9)  # On into the results.
        driver.close()
    return analyser


def report(name, *analysers):
    figures = [
        (max(each.rate for each in kind), max(each.share for each in kind))
        for kind in ([each.general for each in analysers], [each.red for each in analysers])
    ]
    print(f"| {name} |", *(f"{rate:g} | {share:.0%} |" for rate, share in figures), flush=True)


if __name__ == "__main__":
    print("| Effect | General flashes | Over the limit | Red flashes | Over the limit |")
    report("a white strobe", strobe(["black", "white"]))
    report("a red strobe", strobe(["red", "blue"]))
    for name in sys.argv[1:] or ("title", "door", *moments.NAMES, "shout"):
        speeds = [Speed.NORMAL] if name == "title" else [Speed.NORMAL, Speed.FAST]
        report(name, *(measure(name, speed) for speed in speeds))
