"""Packs each voice into one file, so that a one-file app need not unpack every clip to start."""

from pathlib import Path
from typing import Any
from zipfile import ZipFile


def pack(analysis: Any, work: Path) -> None:
    """Swaps the clips in PyInstaller's `Analysis` for the archives that `locate.unpacked` reads."""
    clips: dict[Path, list[Path]] = {}
    others = []
    for destination, source, kind in analysis.datas:
        folder = Path(destination).parent
        if folder.parent.name == "voice":
            clips.setdefault(folder, []).append(Path(source))
        else:
            others.append((destination, source, kind))
    for folder, files in clips.items():
        archive = work / f"{folder.name}.zip"
        # Left plain, so that PyInstaller compresses it whole, and the clips' like headers shrink.
        with ZipFile(archive, "w", strict_timestamps=False) as packed:
            for file in sorted(files):
                packed.write(file, file.name)
        others.append((str(folder.with_suffix(".zip")), str(archive), "DATA"))
    analysis.datas = others
