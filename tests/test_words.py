"""All that a player reads is in the catalogue, and all of the catalogue is read."""

import ast
import re
from collections import Counter
from pathlib import Path

import supertrash
from supertrash.stage.draw.fonts import in_own_font
from supertrash.words import message
from supertrash.words.catalogue import messages
from supertrash.words.speech import clip_name, spoken_lines

PACKAGE = Path(supertrash.__file__).parent
TREES = {path: ast.parse(path.read_text("utf-8")) for path in sorted(PACKAGE.rglob("*.py"))}
CATALOGUE = {
    name: TREES[PACKAGE / "words" / f"{name}.py"]
    for name in {place.partition(".")[0] for place, _ in messages()}
}
NAMING_OTHER_THINGS = re.compile(r"^(import|from) (accesskit|pygame\.freetype)\b", re.MULTILINE)
"""What speaks to these libraries names scripts, fonts and services of the system."""
FOR_PLAYERS = {
    path: tree
    for path, tree in TREES.items()
    if path.relative_to(PACKAGE).parts[0] in ("scenes", "stage", "play", "bots", "cli.py")
    and not NAMING_OTHER_THINGS.search(path.read_text("utf-8"))
}
WORDING = re.compile(r"\b[A-Z][a-z]+\b|[a-z]{2,} [a-z]{2,}|^[a-z]{2,} $|^ [a-z]{2,}")
"""A capitalised word, two words, or a word that is joined to something else."""
NOTATION = re.compile(
    r"^((trash|compost|recycle|dumpster|landfill|incinerator|place|[RYGB]?\d+|-) ?)+$"
    r"|^supertrash[\w.]+:\w+$"  # Where a route leads.
)


def strings_in(node):
    """Its string literals, but for docstrings, annotations and errors meant for programmers."""
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    is_type = isinstance(node, ast.Call) and ast.unparse(node.func) in ("TypeVar", "ParamSpec")
    is_bug = isinstance(node, ast.Raise) and re.match(
        r"raise (Value|Type|Runtime)", ast.unparse(node)
    )
    if is_docstring or is_type or is_bug:
        return
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node
    if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == "__all__":
        return
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from strings_in(child)


def wording_in(tree):
    return [
        node
        for node in strings_in(tree)
        if WORDING.search(node.value) and not NOTATION.match(node.value)
    ]


def test_the_scan_knows_wording_when_it_sees_it():
    source = 'Label(rect, "Hello"); say(f"{n} wins"); tell("try again"); draw("icons/play", "#fff")'
    assert [node.value for node in wording_in(ast.parse(source))] == ["Hello", " wins", "try again"]


def test_no_wording_is_outside_the_catalogue():
    stray = [
        f"{path.relative_to(PACKAGE)}:{node.lineno}: {node.value!r}"
        for path, tree in FOR_PLAYERS.items()
        for node in wording_in(tree)
        if not node.value.endswith((".ttf", ".txt")) and '="' not in node.value  # Files, and SVG.
    ]
    assert not stray, "\n".join(stray)


def lines_used_by(path, tree):
    """Each as the name of its module in the catalogue, and its own."""
    modules = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.module == "supertrash.words":
            modules |= {alias.asname or alias.name: alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("supertrash.words."):
            yield from ((node.module.split(".")[-1], alias.name) for alias in node.names)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in modules:
            yield modules[node.value.id], node.attr
        elif (
            path.parent.name == "words"
            and isinstance(node, ast.Name)
            and isinstance(node.ctx, ast.Load)
        ):
            yield path.stem, node.id


def test_no_line_of_the_catalogue_is_unused():
    used = {line for path, tree in TREES.items() for line in lines_used_by(path, tree)}
    lines = {
        (module, node.id)
        for module, tree in CATALOGUE.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id.isupper()
    }
    assert len(lines) > 200
    assert sorted(lines - used) == []


def test_the_font_can_draw_the_whole_catalogue():
    text = "".join(node.value for tree in CATALOGUE.values() for node in strings_in(tree))
    assert {each for each in text if not in_own_font(each)} <= {"\n"}


def test_no_spoken_line_is_written_twice():
    """A line with two senses, which another language may tell apart, needs a `context`."""
    written = Counter(
        (node.args[0].value, *(each.value.value for each in node.keywords if each.arg == "context"))
        for tree in CATALOGUE.values()
        for node in ast.walk(tree)
        if isinstance(node, ast.Call)
        and ast.unparse(node.func) == "Spoken"
        and isinstance(node.args[0], ast.Constant)
    )
    assert [line for line, count in written.items() if count > 1] == []


def test_each_spoken_line_has_a_clip_of_its_own():
    """If two differ only in their punctuation, give one a `context`."""
    names = Counter(map(clip_name, spoken_lines()))
    assert [name for name, count in names.items() if count > 1] == []


def test_a_counted_noun_has_a_real_plural():
    counted = re.compile(r"\{(count|number|total|\w+s)\} (good )?(?!(is|has|wins|fits)\b)\w+s\b")
    assert counted.search("{moves} moves made")
    fake = {place for place, line in messages() if counted.search(line.id) and not line.plural}
    assert fake == set()


def test_a_plural_names_the_argument_that_it_goes_by():
    for place, line in messages():
        if line.plural:
            assert line.by in {"shown", *message.placeholders(line.plural)}, place
