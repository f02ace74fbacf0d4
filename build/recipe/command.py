"""Picks a toolchain, runs the spec in it, checks the result and moves it to dist/."""

import argparse
import json
import shutil
import sys
import tempfile
from pathlib import Path

from recipe import BuildError, glibc, toolchain
from recipe.project import BUILD, DIST, NAME

MAX_BYTES = 30_000_000
MAX_GLIBC = (2, 28)


def main() -> int:
    parser = argparse.ArgumentParser(description=f"Builds dist/{NAME} (.exe, .app).")
    parser.add_argument("--wine", action="store_true", help="on Linux, build the Windows .exe")
    parser.add_argument(
        "--release",
        action="store_true",
        help="fail on any warning; on Linux, use conda-forge's Python to run on older systems",
    )
    options = parser.parse_args()
    if options.wine and sys.platform != "linux":
        parser.error("--wine works only on Linux")
    try:
        _build(_toolchain(options.wine, options.release), options.release)
    except (BuildError, OSError) as error:
        print(f"The build stopped: {error}", file=sys.stderr)
        return 1
    return 0


def _toolchain(wine: bool, release: bool) -> toolchain.Toolchain:
    if wine:
        return toolchain.wine()
    if release and sys.platform == "linux":
        return toolchain.portable_linux()
    return toolchain.native()


def _build(tools: toolchain.Toolchain, release: bool) -> None:
    print("Freezing the game", flush=True)
    with tempfile.TemporaryDirectory(prefix="supertrash-build-") as work:
        made = tools.freeze(BUILD / f"{NAME}.spec", Path(work))
        report = json.loads(Path(work, "report.json").read_text(encoding="utf-8"))
        problems = [f"{name} is bundled with no licence." for name in report["unlicensed"]]
        if tools.platform == "darwin":
            shutil.rmtree(made / NAME)  # The folder that the .app was assembled from.
        else:
            problems += check_size(made / (f"{NAME}.exe" if tools.platform == "win32" else NAME))
        if tools.platform == "linux":
            too_new = check_glibc([made / NAME, *map(Path, report["binaries"])])
            problems += too_new if release else []
        if problems and release:
            raise BuildError(" ".join(problems))
        for problem in problems:
            print(f"Warning: {problem}", file=sys.stderr)
        _deliver(made)


def check_size(executable: Path) -> list[str]:
    size = executable.stat().st_size
    print(f"Size: {size / 1e6:.1f} MB")
    return [f"{executable.name} is over {MAX_BYTES / 1e6:.0f} MB."] if size > MAX_BYTES else []


def check_glibc(binaries: list[Path]) -> list[str]:
    version, neediest = glibc.floor(binaries)
    needs = f"glibc {version[0]}.{version[1]}"
    print(f"Needs {needs} or newer (the most that any of its {len(binaries)} binaries asks for)")
    return [f"{neediest.name} needs {needs}."] if version > MAX_GLIBC else []


def _deliver(made: Path) -> None:
    DIST.mkdir(exist_ok=True)
    for result in sorted(made.iterdir()):
        target = DIST / result.name
        if target.is_dir():
            shutil.rmtree(target)
        target.unlink(missing_ok=True)  # A copy that is running cannot be overwritten.
        shutil.move(result, target)
        print(f"Made {target}")
