"""Asks the operating system for its languages, and runs its programs."""

import os
import sys
from collections.abc import Sequence


def system_locales() -> list[str]:
    """Codes such as "es_MX", the favourite first. `LANGUAGE` counts on every system."""
    listed = os.environ.get("LANGUAGE", "").split(":")
    if sys.platform == "linux":  # SDL would ignore LC_ALL, and rank LANG above LANGUAGE.
        settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
        return [*listed, next(filter(None, settings), "")]
    import pygame.system

    preferred = pygame.system.get_pref_locales()
    return [*listed, *(f"{each['language']}_{each['country'] or ''}" for each in preferred)]


def output_of(command: Sequence[str]) -> bytes:
    """Raises `OSError` or `SubprocessError` if it is missing, fails or takes over two seconds."""
    import subprocess  # The first picture does not need it, and it is slow to import.

    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # The system's programs must not load the app's libraries.
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    done = subprocess.run(command, capture_output=True, env=environment, timeout=2, check=True)
    return done.stdout
