"""Tunes the allocator and the collector, for flat memory and even frames."""

import contextlib
import functools
import gc
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_LARGE = 448 * 1024
"""More than a moving card takes, since each frame makes those afresh."""


def return_large_blocks() -> None:
    """Asks glibc to map large blocks singly, so that freeing one gives its memory back.

    Left alone, it raises that threshold as window-sized surfaces come and go, and then keeps
    their space in a heap that it cannot shrink, one for each thread. Other systems' allocators
    need no asking. Call it before any thread starts.
    """
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE)
    _ask_glibc("mallopt", _M_TRIM_THRESHOLD, 4 * _LARGE)
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)


def return_free_pages() -> None:
    """Gives back the gaps that small pictures have left in the heap."""
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with contextlib.suppress(ImportError, OSError, AttributeError):
            import ctypes

            getattr(ctypes.CDLL(None), function)(*arguments)


@functools.cache
def stop_scanning_modules() -> None:
    """Hides what exists so far from the collector, which would take a whole frame to walk it.

    Only the first call counts, since whatever is hidden is never collected.
    """
    gc.freeze()
