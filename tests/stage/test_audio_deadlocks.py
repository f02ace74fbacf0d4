"""A deadlock holds the GIL, so only a child process with a time limit can show one."""

import subprocess
import sys

import pytest

from tests.shipped import ROOT
from tests.waiting import PATIENCE

# The disk driver mixes a buffer every millisecond, so blips keep ending. The GIL is held before
# each call of the mixer, so the audio thread is then waiting for it with the audio lock taken.
STRESS = """
import os, sys, threading, time
os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=sys.argv[1], SDL_DISKAUDIODELAY="1")
from pygame import mixer
from supertrash.stage import audio as module

def hold_the_gil(frame, event, called):
    if event == "c_call" and "supertrash" in frame.f_globals["__name__"]:
        if "mixer" in repr(getattr(called, "__self__", None)):
            until = time.perf_counter() + 0.003
            while time.perf_counter() < until:
                pass

sys.setswitchinterval(1)
sys.setprofile(hold_the_gil)
threading.setprofile(hold_the_gil)
module._PATIENCE = {patience}
audio = module.Audio()
audio.open()
for _ in range({rounds}):
    for buffers in range(1, 12):
        mixer.Sound(buffer=bytes(4096 * buffers)).play()
    {calls}
audio.close()
"""


@pytest.mark.parametrize(
    "calls",
    [
        "audio.set_levels(1, 1, 1, muted=True); audio.set_levels(1, 1, 1, muted=False)",
        "audio.close(); audio.open()",
        "audio.set_tune(('yard', 'title')[_ % 2]); audio.update(0.2); audio.update(0.3)",
        "audio.update(30); audio.play('click'); audio.open()",
        "audio.say('Your turn!'); audio.play('click'); time.sleep(0.01); audio.update(0.05)",
    ],
)
def test_no_call_deadlocks_with_a_sound_that_ends(calls, tmp_path):
    command = [
        sys.executable,
        "-c",
        STRESS.format(rounds=8, calls=calls, patience=PATIENCE),
        tmp_path / "mix",
    ]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == 0, done.stderr
