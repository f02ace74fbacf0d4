"""The game has one English, the box's, which is American."""

import re

import pytest

from supertrash.words import Message
from supertrash.words.catalogue import messages

BRITISH = re.compile(
    r"""
      (arm|behavi|col|fav|flav|harb|hon|hum|neighb)our
    | (cent|met|lit|theat)res?\b
    | (def|lic|off)ence
    | (apolog|custom|maxim|memor|minim|organ|personal|pract|random|real|recogn|summar)is(e|ing|at)
    | (cancel|label|level|marvel|model|signal|travel)l(ed|er|ing|ous)
    | \b(advert|analyse|bin|binned|bobble|catalogue|cosy|grey|jewellery|learnt|maths|mould|mum|mummy
        |programme|pyjama|rubbish|spelt|tyre|whilst)s?\b
    | \b(any\ more|carry\ on|green\ fingers|it\ round|round\ the|rub\ out)\b
    """,
    re.IGNORECASE | re.VERBOSE,
)


def british(lines):
    texts = {text for line in lines for text in (line.id, line.plural)}
    return {text for text in texts if BRITISH.search(re.sub(r"\{.*?\}", "", text))}


def test_no_line_is_british():
    assert british(line for _, line in messages()) == set()


@pytest.mark.parametrize("text", ["A new colour", "Organise them", "Grey", "Put it in the bin."])
def test_a_british_line_is_noticed(text):
    assert british([Message(text), Message("Your four {colour} cards")]) == {text}
