"""No British spelling reaches a player who has chosen American English."""

import re

import pytest

from supertrash.words import Message
from supertrash.words.catalogue import messages
from supertrash.words.current import translations
from supertrash.words.languages import set_language

BRITISH = re.compile(
    r"""
      (arm|behavi|col|fav|flav|harb|hon|hum|neighb)our
    | (cent|met|lit|theat)res?\b
    | (def|lic|off)ence
    | (apolog|custom|maxim|memor|minim|organ|personal|pract|random|real|recogn|summar)is(e|ing|at)
    | (cancel|label|level|marvel|model|signal|travel)l(ed|er|ing|ous)
    | \b(advert|analyse|bobble|catalogue|cosy|grey|jewellery|learnt|maths|mould|mum|mummy
        |programme|pyjama|spelt|tyre|whilst)s?\b
    """,
    re.IGNORECASE | re.VERBOSE,
)


def still_british(lines):
    set_language("en_US")
    texts = {line._translated(translations(), count) for line in lines for count in (1, 2)}
    return {text for text in texts if BRITISH.search(re.sub(r"\{.*?\}", "", text))}


def test_every_british_spelling_has_its_american_entry():
    assert still_british(line for _, line in messages()) == set()


@pytest.mark.parametrize("text", ["A new colour", "Organise them", "Grey", "It travelled"])
def test_a_new_line_without_an_entry_is_noticed(text):
    lines = Message(text), Message("Licences"), Message("Your four {colour} cards")
    assert still_british(lines) == {text}
