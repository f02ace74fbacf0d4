"""Any string can be drawn in any box."""

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from supertrash.stage.draw import fit, lettering
from supertrash.words import Message, menus, table

SENTENCE = "Swap one of your cards with another player's."


@settings(suppress_health_check=list(HealthCheck))
@given(st.text(max_size=80), st.integers(60, 400), st.integers(20, 150), st.booleans())
@example("\0\ud800\u200b", 100, 40, False)
@example("W" * 500, 100, 40, True)
@example("", 100, 40, True)
def test_text_never_leaves_its_box(director, text, width, height, outlined):
    letters = lettering(text, (width, height), 24, outline="#ffffff" if outlined else None)
    assert letters.width <= width
    assert letters.height <= height


def test_text_wraps_then_shrinks_then_is_cut_short():
    assert fit(SENTENCE, (900, 40), 30) == ([SENTENCE], 30)
    lines, size = fit(SENTENCE, (400, 80), 30)
    assert (len(lines), " ".join(lines), size) == (2, SENTENCE, 30)
    lines, size = fit(SENTENCE, (560, 40), 30)
    assert lines == [SENTENCE]
    assert size < 30
    (_, line), _ = fit(SENTENCE, (100, 36), 30)
    assert line.endswith("…")


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("Maria Fernanda de Souza", ["Maria Fernanda", "de Souza"]),
        ("Alexandrina-Wilhelmina", ["Alexandrina-", "Wilhelmina"]),
        ("Oluwafunmilayo", ["Oluwafunmilayo"]),
    ],
)
def test_a_long_name_is_shrunk_and_wrapped_whole(name, rows):
    assert fit(name, (125, 36), 30)[0] == rows


def test_a_word_is_split_before_it_is_cut():
    name = "Keihanaikukauakahihulihe"
    rows, _ = fit(name, (125, 36), 30)
    assert (len(rows), "".join(rows)) == (2, name)


def test_a_name_that_must_be_cut_keeps_its_words_whole():
    name = "Maria Eduarda dos Santos Albuquerque de Oliveira"
    assert fit(name, (172, 36), 30)[0] == ["Maria Eduarda dos", "Santos Albuquerque…"]


def missed_by(name):
    missed = Message("{name} misses a turn!").format(name=name)
    return menus.SENTENCES.format(first=missed, second=table.DRAW)


def test_a_long_name_in_a_sentence_is_whole_where_it_fits():
    line = missed_by("Maria Eduarda dos Santos Albuquerque de Oliveira")
    assert " ".join(fit(line, (700, 40), 30)[0]) == str(line)


@pytest.mark.parametrize("width", [200, 700])
@pytest.mark.parametrize("name", ["W" * 500, "Wm " * 166])
def test_a_name_is_cut_before_its_sentence_is(name, width):
    drawn = " ".join(fit(missed_by(name), (width, 40), 30)[0])
    assert drawn.startswith(name[:4])
    assert drawn.endswith("… misses a turn! Draw a card.")


def test_a_mark_stays_with_its_word_after_a_no_break_space():
    assert fit("Bravo Raton\u202f!", (175, 80), 30) == (["Bravo", "Raton\u00a0!"], 30)
