"""Renders the review sheets into review/: `python -m tests.review [PART ...]`."""

import itertools
import sys
from pathlib import Path

from tests.review import cast, moments, scenery
from tests.review.sheets import VISIONS, as_seen_with, fresh_app, grab, sheet
from tests.scenes import tour

OUT = Path("review")
SIZES = (1024, 600), (1366, 690), (2560, 1440), (1024, 1500), (2560, 760)
STRIP_FRAMES = 12


def gallery(name, size, **settings):
    """Every screen at full size in a folder, and all of them on a few sheets beside it."""
    (OUT / name).mkdir(parents=True, exist_ok=True)
    pictures = {}
    with fresh_app(size, **settings) as driver:
        for screen in itertools.chain(tour.menus(driver.app), tour.tables(driver.app)):
            driver.wait(3.5)
            pictures[screen] = grab(driver)
            pictures[screen].save(OUT / name / f"{screen}.png", compress_level=1)
    names = list(pictures)
    for page, start in enumerate(range(0, len(names), 9), 1):
        chosen = {screen: pictures[screen] for screen in names[start : start + 9]}
        sheet(chosen, 3, 660).save(OUT / f"{name}-{page}.png")


def sizes():
    for size in SIZES:
        gallery("x".join(map(str, size)), size)


def looks():
    gallery("accessible", (1280, 720), high_contrast=True, large_text=True, reduced_motion=True)
    with fresh_app((1280, 720)) as driver:
        *_, _ = tour.tables(driver.app)
        driver.wait(2)
        seen = {vision: as_seen_with(vision, grab(driver)) for vision in VISIONS}
    sheet(seen, 2, 1024).save(OUT / "colour-vision.png")


def effects():
    for name, seats in itertools.product(moments.NAMES, (2, 5)):
        with fresh_app((1280, 720)) as driver:
            frames = _film(driver, moments.stage(driver, name, seats))
        step = len(frames) / (STRIP_FRAMES + 1)
        chosen = (round(step * (index + 0.5)) for index in range(STRIP_FRAMES))
        strip = {f"{name} {index / 20:.2f} s": frames[index] for index in chosen}
        sheet(strip, 3, 660).save(OUT / f"effect-{name}-{seats}.png")


def _film(driver, moves):
    frames = []

    def on_frame(dt):
        driver.step(dt)
        frames.append(grab(driver))

    if moves:
        driver.wait(0.7)
    moments.perform(driver, moves, on_frame, dt=1 / 20)
    return frames


def places():
    scenery.save_sheets(OUT)


def actors():
    with fresh_app((1280, 720)):
        for name, page in cast.sheets():
            page.save(OUT / f"cast-{name}.png")


PARTS = {"cast": actors, "sizes": sizes, "looks": looks, "effects": effects, "places": places}

if __name__ == "__main__":
    OUT.mkdir(exist_ok=True)
    for part in sys.argv[1:] or PARTS:
        if part not in PARTS:
            sys.exit(f"{part!r} is not one of {', '.join(PARTS)}")
        PARTS[part]()
