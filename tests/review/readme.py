"""Makes the README's pictures from real play: `python -m tests.review.readme`."""

from pathlib import Path

from PIL import Image

from supertrash.game.cards import Mode
from supertrash.model.progress import Progress
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Help, Level, Seat
from supertrash.model.settings import Speed
from supertrash.play.album import take_new
from supertrash.play.journey import STOPS
from supertrash.play.match import first_game
from supertrash.play.progress import choose_child
from supertrash.scenes import routes
from supertrash.scenes.table.board import Phase
from tests.review.moments import three_hands
from tests.review.sheets import fresh_app, grab
from tests.scenes import tour

OUT = Path("docs/pictures")
SEED = 518
SECONDS, FRAME_RATE = 17, 12.5
FILM_SIZE = 768, 432
THINKING = 0.55


def film():
    """A person, who clicks the sensible target, against a bot."""
    seats = Seat(Animal.RACCOON, help=Help.AT_ONCE), Seat(Animal.SEAGULL, Level.MEDIUM)
    frames = []
    with fresh_app((1280, 720), bot_speed=Speed.NORMAL) as driver:
        driver.services.start_game(Seating(seats), SEED)
        table, waited = driver.scene, 0
        driver.step(0.2)
        while len(frames) < SECONDS * FRAME_RATE:
            waited = waited + 1 / FRAME_RATE if table.phase is Phase.CHOOSING else 0
            if waited > THINKING:
                driver.click_at(driver.centre_of(table.input.choice.pointed), pause=0)
                waited = 0
            driver.step(1 / FRAME_RATE)
            frames.append(grab(driver).resize(FILM_SIZE, Image.LANCZOS))
    samples = frames[:: len(frames) // 12]
    strip = Image.new("RGB", (FILM_SIZE[0], FILM_SIZE[1] * len(samples)))
    for row, frame in enumerate(samples):
        strip.paste(frame, (0, FILM_SIZE[1] * row))
    palette = strip.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in frames)
    first.save(OUT / "play.gif", append_images=rest, duration=1000 / FRAME_RATE, loop=0)


def stills():
    with fresh_app((1280, 720)) as driver:
        app = driver.app

        def save(name):
            driver.wait(3.15)
            grab(driver).save(OUT / f"{name}.jpg", quality=88, subsampling=0)

        save("title")
        log = first_game(app.store, tour.family(app, 5, Mode.STANDARD), seed=3)
        app.services.open_game(tour.played(log, 58))
        save("table")
        app.store.credit(None, Progress(frozenset(stop.id for stop in STOPS[:11])))
        take_new(app.store, None)
        choose_child(app.store, None)
        app.services.go_home(routes.Journey())
        save("journey")


if __name__ == "__main__":
    OUT.mkdir(exist_ok=True)
    three_hands().save(OUT / "hands.jpg", quality=88, subsampling=0)
    stills()
    film()
