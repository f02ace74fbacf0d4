"""The log of unexpected exceptions."""

import sys
import time
from pathlib import Path

from supertrash import __version__
from supertrash.storage.disk import write_whole
from supertrash.storage.home import make_folder

MAX_LOG_BYTES = 256_000
_MAX_REPORT_BYTES = 32_000


def write_crash(folder: Path, error: BaseException) -> Path | None:
    """Adds `error` to the log in `folder` and returns the log, or None if it can't be written."""
    path = folder / "crash.log"
    try:
        make_folder(folder)
        earlier = path.read_bytes() if path.is_file() else b""
        write_whole(path, (earlier + _report(error))[-MAX_LOG_BYTES:])
    except OSError:
        return None
    return path


def _report(error: BaseException) -> bytes:
    import traceback  # Only a crash pays for this import.

    heading = (
        f"--- {time.strftime('%Y-%m-%d %H:%M:%S')}, supertrash {__version__}, "
        f"Python {sys.version.split()[0]}, {sys.platform}\n"
    )
    report = "".join([heading, *traceback.format_exception(error), "\n"])
    data = report.encode(errors="backslashreplace")
    if len(data) <= _MAX_REPORT_BYTES:
        return data
    half = _MAX_REPORT_BYTES // 2
    return data[:half] + b"\n[...]\n" + data[-half:]
