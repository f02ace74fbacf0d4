"""What question cards cost a frame, against ordinary ones: `python -m tests.bench.questions`.

Two people play the start of the same deals in each skill, at 1080p in SDL's dummy window, and know
every answer. A frame's cost is the main thread's CPU time. The skills take turns in one run.
"""

import tempfile
import time
from pathlib import Path

import pygame

from supertrash.bots import make_bot
from supertrash.game import Game
from supertrash.model.skills import Skill
from supertrash.scenes.table.layout import slot
from supertrash.stage.draw.cache import painter
from tests.driver import FRAME, Driver
from tests.scenes.table.aim import spots_for
from tests.scenes.table.sitting import saved, seating

SIZE = 1920, 1080
SKILLS = Skill.MATCH, Skill.DOTS, Skill.ORDER, Skill.DOT_SUMS, Skill.TIMES
DEALS, MOVES = 3, 30
FRAMES_TO_THINK = 40


def frames(driver):
    """The cost of each frame that draws, until the cards have been at rest for a moment."""
    table, resting = driver.scene, 0
    while resting < FRAMES_TO_THINK:
        began = time.thread_time()
        if driver.app.step(pygame.event.get(), FRAME):
            yield (time.thread_time() - began) * 1000
        painter.submit(int).result()  # As the rest of a real frame would.
        resting = 0 if table.board.busy or driver.app.renderer.is_opening else resting + 1


def play(driver, skill, seed):
    game, table = Game.new("standard", seed=seed), seating(seat={"skill": skill})
    driver.services.open_game(saved(driver.app.store, game, table))
    list(frames(driver))  # The deal has no question.
    host, bot = driver.scene.source.host, make_bot("medium", seed)
    while host.moves_made < MOVES:
        seat, asked = host.view.to_move, host.question
        spots = [slot(seat, asked.answer)] if asked else spots_for(bot.choose(host.view), seat)
        for spot in spots:
            point = driver.scene.board.layout.rect(spot).center
            driver.post(pygame.MOUSEBUTTONDOWN, pos=point, button=1)
            driver.post(pygame.MOUSEBUTTONUP, pos=point, button=1)
            yield from frames(driver)


def main():
    costs = {skill: [] for skill in SKILLS}
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), SIZE, real_time=True)
        for seed in range(DEALS):
            for skill in SKILLS:
                costs[skill] += play(driver, skill, seed)
        driver.close()
    print(f"{'ms':>10} frames  median     p99   worst")
    for skill, each in costs.items():
        each.sort()
        median, p99 = each[len(each) // 2], each[len(each) * 99 // 100]
        print(f"{skill:>10} {len(each):6} {median:7.2f} {p99:7.2f} {each[-1]:7.2f}")


if __name__ == "__main__":
    main()
