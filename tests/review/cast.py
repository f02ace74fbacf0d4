"""Contact sheets of the cast: coats, things to wear, rivals, moods, and each act as a strip."""

import math
from functools import partial

import pygame
from PIL import Image

from supertrash.model.seats import WEARABLES, Animal, Coat
from supertrash.scenes.cast import acting
from supertrash.scenes.cast.acting import DANCE, STILLS, Mood, Pose, dancing
from supertrash.scenes.cast.costume import RIVALS, Costume
from supertrash.scenes.cast.drawing import BUST, FIGURE, icon, portrait
from supertrash.stage.draw import picture
from tests.review.sheets import VISIONS, as_seen_with

ACTS = {
    "idle": lambda time: acting.idle(time * 2, gaze=acting.gaze_at((0.9, 0), (time, 0.3))),
    "thinking": lambda time: acting.thinking(time * 2),
    "talking": acting.talking,
    "waving": acting.waving,
    "walking": acting.walking,
    "asleep": lambda time: acting.asleep(time * 2),
    "glad": acting.glad,
    "chain of 2": partial(acting.cheering, chain=2),
    "chain of 7": partial(acting.cheering, chain=7),
    "setback": acting.setback,
    "so close": acting.so_close,
}


def poses_of(act, seconds=acting.REACTION):
    """The different poses in the first `seconds` of an act, in order."""
    ticks = range(math.ceil(seconds * acting.RATE))
    return list(dict.fromkeys(act((tick + 0.5) / acting.RATE) for tick in ticks))


def on(tint, surface):
    backed = pygame.Surface(surface.size)
    backed.fill(tint)
    backed.blit(surface)
    return Image.frombytes("RGB", backed.size, pygame.image.tobytes(backed, "RGB"))


def actor(costume, pose, width, frame=FIGURE):
    surface = frame.render(costume, pose, width)
    if pose.card:
        room = frame.rect((0, 0), width)
        card = frame.card((-room.x, -room.y), pose, width)
        surface.blit(picture("cards/G3", card.size), card)
        surface.blit(frame.with_paws_only().render(costume, pose, width))
    return on(costume.tint, surface)


def grid(rows):
    rows = [list(row) for row in rows]
    heights = [max(cell.height for cell in row) for row in rows]
    width = max(sum(cell.width for cell in row) for row in rows)
    page = Image.new("RGB", (width, sum(heights)), "white")
    for index, row in enumerate(rows):
        for column, cell in enumerate(row):
            page.paste(cell, (sum(other.width for other in row[:column]), sum(heights[:index])))
    return page


def sheets():
    """Each sheet's name and picture. A display must be open."""
    plain = [Costume(animal) for animal in Animal]
    coats = [[Costume(animal, coat) for animal in Animal] for coat in Coat]
    yield "coats", grid([actor(each, Pose(), 130) for each in row] for row in coats)
    pairs = coats[0] + coats[1], coats[2] + coats[3]
    heads = grid([on(each.tint, portrait(each, Mood.CALM, 64)) for each in row] for row in pairs)
    yield "vision", grid([[heads], *([as_seen_with(vision, heads)] for vision in VISIONS)])
    yield "moods", grid([on(c.tint, portrait(c, mood, 160)) for c in plain] for mood in Mood)
    wave = acting.waving(0)
    looks = [actor(rival, wave, 170) for rival in RIVALS.values()]
    yield "rivals", grid([looks[:5], looks[5:]])
    for page, things in enumerate((WEARABLES[:16], WEARABLES[16:]), 1):
        worn = [[actor(each.wearing(t), Pose(), 86, BUST) for t in things] for each in plain]
        icons = [on("white", picture(icon(thing), (worn[0][0].width,) * 2)) for thing in things]
        yield f"wardrobe-{page}", grid([icons, *worn])
    holds = [acting.holding(acting.idle(0, gaze=(0, 2)), card) for card in (0.46, 0.6, 0.9)]
    poses = [*holds, *list(STILLS.values())[1:]]
    yield "poses", grid([actor(each, pose, 110) for pose in poses] for each in plain)
    for name, frame in ("figures", FIGURE), ("busts", BUST):
        strips = (
            [actor(plain[row % 6], act(step * 0.13), 72, frame) for step in range(14)]
            for row, act in enumerate(ACTS.values())
        )
        yield f"acts-{name}", grid(strips)
    times = [DANCE * (step + 0.6) / 16 for step in range(16)]
    yield "dances", grid([actor(c, dancing(t, c.animal), 72) for t in times] for c in plain)
