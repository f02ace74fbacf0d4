"""Runs pytest, with any arguments given, in Python for Windows under Wine. See docs/building.md."""

import os
import subprocess
import sys


def main() -> int:
    from recipe import BuildError, toolchain
    from recipe.project import ROOT, TEST_REQUIREMENTS

    try:
        wine = toolchain.wine(TEST_REQUIREMENTS)
        command = [*wine.python, "-um", "pytest", "-p", "no:cacheprovider", *sys.argv[1:]]
        # Python under Wine cannot start unless all three of its streams are pipes.
        pipe, env = subprocess.PIPE, wine.environment | {"PYTHONIOENCODING": "utf-8"}
        with subprocess.Popen(
            command, cwd=ROOT, env=env, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
        ) as tests:
            assert tests.stdout
            while output := os.read(tests.stdout.fileno(), 4096):
                sys.stdout.buffer.write(output)
                sys.stdout.flush()
    except (BuildError, OSError) as error:
        print(f"The tests could not start: {error}", file=sys.stderr)
        return 1
    return tests.returncode


if __name__ == "__main__":
    sys.dont_write_bytecode = True  # Leaves no __pycache__ in this folder.
    sys.exit(main())
