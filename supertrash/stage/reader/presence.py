"""Asks the system whether a screen reader is running.

Its accessibility service being on says too little: touch keyboards and magnifiers turn that on
too, and a child who has one of those still needs the game's voice.
"""

import ctypes
import subprocess
import sys

from supertrash.stage.programs import output_of

_SPI_GETSCREENREADER = 0x46
_SYNCHRONIZE = 0x00100000
_ASK_MAC = ("defaults", "read", "com.apple.universalaccess", "voiceOverOnOffKey")
_ASK_LINUX = (
    *("dbus-send", "--session", "--print-reply=literal", "--dest=org.a11y.Bus", "/org/a11y/bus"),
    *("org.freedesktop.DBus.Properties.Get", "string:org.a11y.Status"),
    "string:ScreenReaderEnabled",
)


def is_reader_running() -> bool:
    """It may take a while. If the system cannot be asked, the answer is yes."""
    if sys.platform == "win32":
        running, ask = ctypes.c_int(1), ctypes.windll.user32.SystemParametersInfoW
        ask(_SPI_GETSCREENREADER, 0, ctypes.byref(running), 0)
        # Narrator does not set that flag. It holds a mutex while it runs.
        kernel = ctypes.windll.kernel32
        if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            kernel.CloseHandle(narrator)
        return bool(running.value or narrator)
    is_mac = sys.platform == "darwin"
    try:
        return output_of(_ASK_MAC if is_mac else _ASK_LINUX).split()[-1:] in ([b"1"], [b"true"])
    except subprocess.CalledProcessError:
        return not is_mac  # A Mac has no such setting until VoiceOver is first used.
    except (OSError, subprocess.SubprocessError):
        return True
