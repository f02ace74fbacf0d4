"""Brings assets/translations up to date with the game's lines, and compiles it for the game.

`uv run assets/make_languages.py` needs GNU gettext. Given a new language's code, such as `de`, it
first starts that catalogue.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

from supertrash.words.catalogue import as_pot

SOURCES = Path(__file__).parent / "translations"
COMPILED = Path(__file__).parent / "languages"
_LAYOUT = "--no-wrap", "--no-location"


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("new", nargs="?", metavar="CODE", help="a language to start")
    new = parser.parse_args().new
    if new and (SOURCES / f"{new}.po").exists():
        parser.error(f"{new} has a catalogue already")
    with tempfile.TemporaryDirectory() as scratch:
        template = Path(scratch, "game.pot")
        template.write_text(as_pot(), encoding="utf-8")
        if new:
            start = SOURCES / f"{new}.po"
            run("msginit", "--no-translator", f"--locale={new}.UTF-8", "-i", template, "-o", start)
        for source in sorted(SOURCES.glob("*.po")):
            run("msgmerge", "--quiet", *_LAYOUT, source, template, "-o", source)
            run("msgattrib", "--no-obsolete", *_LAYOUT, source, "-o", source)
            run("msgfmt", "--statistics", "--no-hash", source, "-o", COMPILED / f"{source.stem}.mo")


if __name__ == "__main__":
    main()
