"""Writes the template for translators: `uv run assets/make_pot.py FILE`."""

import argparse
from pathlib import Path

from supertrash.words.catalogue import as_pot

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.parse_args().file.write_text(as_pot(), encoding="utf-8")
