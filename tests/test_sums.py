import pytest

from supertrash.words.speech import clip_paths, parts_of, spoken_lines
from supertrash.words.sums import reading


@pytest.mark.parametrize(
    ("question", "sentence"),
    [
        ("3 + 4", "3 plus 4"),
        ("9 - 0", "9 minus 0"),
        ("3 + ? = 10", "3 plus what makes 10"),
        ("17 - ? = 10", "17 minus what makes 10"),
    ],
)
def test_a_question_is_read_from_lines_that_are_recorded(question, sentence):
    line = reading(question)
    assert str(line) == " ".join(map(str, parts_of(line))) == sentence
    assert set(parts_of(line)) <= set(spoken_lines())


def test_the_clips_of_a_reading_are_in_its_order():
    names = "9--counting", "minus", "2--counting"
    assert clip_paths(reading("9 - 2")) == [f"voice/en/{name}" for name in names]


@pytest.mark.parametrize("question", ["? x 6 = 42", "7", "3 x 4", "23 - 20", ""])
def test_a_question_that_has_no_clips_is_refused(question):
    with pytest.raises(ValueError, match="cannot read"):
        reading(question)
