"""Measures the sound as its server comes and goes: `python -m tests.bench.sound_server`.

Needs PulseAudio, of which it starts its own.
"""

import os
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pygame

from supertrash.stage.audio import REST_AFTER, Audio
from tests.stage.test_sound_server import Server

IDLE_SECONDS = 12
TOUCH = pygame.Event(pygame.KEYDOWN)


def run_frames(audio, what, until):
    """Runs the sound's share of a dozing game's loop."""
    clock, longest = pygame.Clock(), 0
    start, work = time.monotonic(), time.process_time()
    clock.tick()
    while not until(time.monotonic() - start):
        milliseconds = clock.tick(30)
        longest = max(longest, milliseconds)
        for event in pygame.event.get():
            audio.handle(event)
        audio.update(milliseconds / 1000)
    taken = time.monotonic() - start
    share = (time.process_time() - work) / taken
    print(f"{what:24} {taken:4.1f} s, {share:.2%} of a core, longest frame {longest} ms")


def main():
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor() as pool:
        server = Server(Path(folder))
        os.environ.update(server.env, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="pulseaudio,alsa")
        pygame.display.init()
        audio = Audio()
        run_frames(audio, "never opened", lambda seconds: seconds > IDLE_SECONDS)
        audio.open()
        run_frames(audio, "no server", lambda seconds: seconds > IDLE_SECONDS)
        try:
            for what in "late start", "restart":
                server.stop()
                heard = pool.submit(lambda: server.start() or server.plays_sound())
                run_frames(audio, f"{what}, until heard", lambda _, heard=heard: heard.done())
                assert heard.result()
            audio.handle(TOUCH)
            run_frames(audio, "playing music", lambda seconds: seconds > IDLE_SECONDS)
            audio.update(REST_AFTER)
            run_frames(audio, "resting", lambda seconds: seconds > IDLE_SECONDS)
            audio.handle(TOUCH)
            run_frames(audio, "touched, until playing", lambda _: audio._is_open)
            audio.close()
        finally:
            server.stop()


if __name__ == "__main__":
    main()
