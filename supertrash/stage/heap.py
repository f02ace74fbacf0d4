"""Tunes the allocator and the collector, for flat memory and even frames."""

import contextlib
import functools
import gc
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE = 1024 * 1024
"""More than a moving card takes, since each frame makes those afresh."""


def return_large_blocks() -> None:
    """Asks glibc to map large blocks singly, so that freeing one gives its memory back.

    Left alone, it raises that threshold as window-sized surfaces come and go, and then keeps
    their space in a heap that it cannot shrink. Other systems' allocators need no asking.
    """
    if sys.platform == "linux":
        with contextlib.suppress(ImportError, OSError, AttributeError):
            import ctypes

            libc = ctypes.CDLL(None)
            libc.mallopt(_M_MMAP_THRESHOLD, _LARGE)
            libc.mallopt(_M_TRIM_THRESHOLD, 2 * _LARGE)


@functools.cache
def stop_scanning_modules() -> None:
    """Hides what exists so far from the collector, which would take a whole frame to walk it.

    Only the first call counts, since whatever is hidden is never collected.
    """
    gc.freeze()
