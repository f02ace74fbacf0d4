"""Which languages the player's system is set to."""

import os
import sys


def system_locales() -> list[str]:
    """Codes such as "es_MX", the favourite first. `LANGUAGE` counts on every system."""
    listed = os.environ.get("LANGUAGE", "").split(":")
    if sys.platform == "linux":  # SDL would ignore LC_ALL, and rank LANG above LANGUAGE.
        settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
        return [*listed, next(filter(None, settings), "")]
    import pygame.system

    preferred = pygame.system.get_pref_locales()
    return [*listed, *(f"{each['language']}_{each['country'] or ''}" for each in preferred)]
