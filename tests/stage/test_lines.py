"""Names in other scripts are shaped, run the right way, and leave their sentence in order."""

import pygame
import pytest

from supertrash.printable import kept_in_order
from supertrash.stage.draw import fonts, lettering

SIZE = 40


def needs_a_font(text):
    if fonts.undrawable(text):
        pytest.skip(f"this system has no font for {text!a}")


def ink(text):
    return pygame.mask.from_surface(lettering(text, (2000, 60), SIZE))


def left_edge(part, whole):
    """Where in the picture of `whole` the picture of `part` is."""
    part, whole = ink(part), ink(whole)
    x = max(range(whole.get_size()[0]), key=lambda x: whole.overlap_area(part, (x, 0)))
    assert whole.overlap_area(part, (x, 0)) > 0.85 * part.count()
    return x


@pytest.mark.parametrize("name", ["Σοφία", "נועה", "مريم", "प्रिया", "小明", "さくら"])
def test_a_name_is_drawn_in_its_own_letters_where_the_sentence_has_it(director, name):
    needs_a_font(name)
    assert ink(name).count() != ink("?" * len(name)).count()
    places = [left_edge(part, f"Go {name} 12 Win") for part in ("Go", name, "12", "Win")]
    assert places == sorted(places)


@pytest.mark.parametrize(("first", "last"), [("נועה", "לוי"), ("محمد", "صلاح")])
def test_a_right_to_left_name_starts_on_the_right(director, first, last):
    needs_a_font(first + last)
    assert left_edge(first, f"{first} {last}") > left_edge(last, f"{first} {last}")
    assert fonts.caret(first, SIZE) == 0


def test_an_apostrophe_that_ends_a_hebrew_name_is_on_its_left(director):
    needs_a_font("ג׳ורג׳")
    assert left_edge("ור", "ג'ורג'!") == left_edge("ור", "ג׳ורג׳!")
    assert kept_in_order("ג'ורג''s turn") == "\u200eג׳ורג׳\u200e's turn"
    assert kept_in_order("דן's turn") == "\u200eדן\u200e's turn"


@pytest.mark.parametrize(("joined", "apart"), [("ببب", "ب\u200cب\u200cب"), ("क्ष", "क्\u200cष")])
def test_letters_are_joined(director, joined, apart):
    needs_a_font(joined)
    assert fonts.width(joined, SIZE) < 0.8 * fonts.width(apart, SIZE)


def test_a_joiner_among_the_games_own_letters_is_not_drawn(director):
    assert fonts.width("Ben\u200d\u200cji", SIZE) == fonts.width("Benji", SIZE)


@pytest.mark.usefixtures("no_system_fonts")
@pytest.mark.parametrize(
    ("name", "missing", "readable"),
    [
        ("Zoë O'Neil", "", True),
        ("Zoe\u0308 Маша", "", True),
        ("Sam😀", "😀", True),
        ("Ben\u200cji", "", True),
        ("😀", "😀", False),
        ("Sam 花子", "花子", False),
    ],
)
def test_it_knows_what_no_font_has(name, missing, readable):
    assert ("".join(fonts.undrawable(name)), fonts.can_write(name)) == (missing, readable)


def test_a_missing_or_damaged_font_is_passed_over(tmp_path, monkeypatch):
    (tmp_path / "bad.ttf").write_text("Not a font")
    files = [tmp_path / "gone.ttf", tmp_path / "bad.ttf", fonts._FONT_FILE]
    monkeypatch.setattr(fonts, "_candidates", lambda letters: files)
    monkeypatch.setattr(fonts, "_found", {})
    assert fonts.font_for.__wrapped__(frozenset("a"))
    assert not fonts.font_for.__wrapped__(frozenset("花"))


def test_a_title_bar_is_told_where_a_right_to_left_name_ends():
    assert kept_in_order("Zoë - 12") == "Zoë - 12"
    assert kept_in_order("Go נועה לוי - 12") == "\u200eGo נועה לוי\u200e - 12"
