"""Measures what sound costs a frame and an idle game: `python -m tests.bench.audio`."""

import os
import time
from statistics import median

from supertrash.locate import asset
from supertrash.stage.audio import Audio
from supertrash.words.speech import spoken_lines

IDLE_SECONDS = 5
FRAME = 1 / 60


def milliseconds(call, *args):
    """How long a call took, and how much of that was work: a busy machine stretches the first."""
    start, work_start = time.perf_counter(), time.thread_time()
    call(*args)
    return 1000 * (time.perf_counter() - start), 1000 * (time.thread_time() - work_start)


def report(what, times):
    taken, work = zip(*times, strict=True)
    print(f"{what:22} median {median(taken):.2f} ms, worst {max(taken):.2f} ({max(work):.2f} CPU)")


def main():
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    audio = Audio()
    audio.open()
    effects = [path.stem for path in asset("sounds").iterdir()]
    plays = []
    for name in effects:
        plays.append(milliseconds(audio.play, name))
        time.sleep(FRAME)
        audio.update(FRAME)
    report("play", plays)

    says, updates = [], []
    for line in spoken_lines():
        says.append(milliseconds(audio.say, line))
        time.sleep(FRAME)
        updates.append(milliseconds(audio.update, FRAME))
    report("say", says)
    report("update", updates)
    audio.hush()

    for what, muted in (("idle with music", False), ("idle and muted", True)):
        audio.set_levels(1, 1, 1, muted)
        start = time.process_time()
        time.sleep(IDLE_SECONDS)
        print(f"{what:22} {(time.process_time() - start) / IDLE_SECONDS:.2%} of a core")
    audio.close()


if __name__ == "__main__":
    main()
