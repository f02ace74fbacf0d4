"""Messages become text at the last moment, in whichever language is in use."""

import json
import pickle
import re

import polib
import pygame
import pytest

from supertrash.game import Game, IllegalMove
from supertrash.stage.draw import fonts, text
from supertrash.words import (
    Message,
    access,
    cards,
    language,
    languages,
    menus,
    message,
    message_of,
    names,
    refusals,
    results,
    table,
)
from supertrash.words.catalogue import as_pot
from supertrash.words.languages import LanguageError, available_languages, set_language
from supertrash.words.results import together
from supertrash.words.speech import clip_path
from tests.scenes import tour
from tests.storage.hardships import ordinary_user, posix_only

HEADER = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=2; plural=(n > 1);\n"
"""
TURNS = Message("{count} turn", "{count} turns")
FRENCH = r"""
msgid "Sunny"
msgstr "Mouette | the=la Mouette | gender=f"

msgid "Nibbles"
msgstr "Rat | the=le Rat | gender=m"

msgid "{name} the {animal}"
msgstr "{name} {animal.the} | gender={animal.gender}"

#. A note.
msgid "{animal} is the champion!"
msgstr ""
"{animal} est "
"{animal.gender:m=le champion/f=la championne} !"

msgid "{count} turn"
msgid_plural "{count} turns"
msgstr[0] "{count} tour"
msgstr[1] "{count} tours"

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Parti"

msgid "Play"
msgstr "\"Jouer\""

msgctxt "replay"
msgid "Play"
msgstr "Lecture"

#, fuzzy
msgid "Undo"
msgstr "Défaire"

msgid "Hint"
msgstr ""

msgid "Spot {number}"
msgstr "Case {nombre}"

msgid "Menu"
msgstr "Menu {"

msgid "Pick a card from a pile first."
msgstr "Pioche d'abord."
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Adds a language, given its code and the text of its .po file."""
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    return lambda code, po: (tmp_path / f"{code}.mo").write_bytes(polib.pofile(po).to_binary())


@pytest.fixture
def french(install):
    install("fr_FR", HEADER + FRENCH)
    set_language("fr_FR")


def test_a_message_is_a_value():
    line = table.HOLDS.format(name="Ana", card=names.CARDS["trash"])
    same = table.HOLDS.format(card=names.CARDS["trash"]).format(name="Ana")
    assert {line, same, pickle.loads(pickle.dumps(line))} == {line}
    assert line != line.format(name="Bo")
    with pytest.raises(AttributeError):
        line.id = "Other"


@pytest.mark.parametrize("name", ["{card}", "{0} %s {", "a | a=b", "m=x/f=y"])
def test_a_name_is_never_read_as_notation(name):
    line = table.DREW.format(name=name, card=names.CARDS["incinerator"])
    assert str(line) == f"{name} drew an Incinerator."


def test_one_move_is_not_moves():
    made = [str(table.CAPTION.format(moves=count, name="Ana")) for count in range(3)]
    assert [each.split(" - ")[1] for each in made] == [
        "0 moves made",
        "1 move made",
        "2 moves made",
    ]


def test_a_message_follows_the_language_and_keeps_its_clips_name(install):
    line = names.ANIMALS["seagull"]
    install("fr_FR", HEADER + FRENCH)
    assert available_languages() == ["en", "fr_FR"]
    assert (str(line), clip_path(line)) == ("Sunny", "voice/en/sunny")
    set_language("fr_FR")
    assert (str(line), clip_path(line)) == ("Mouette", "voice/fr/sunny")


@posix_only
def test_languages_that_cannot_be_reached_leave_english(monkeypatch):
    with ordinary_user() as folder:
        (folder / "closed").mkdir(mode=0)
        monkeypatch.setattr(languages, "FOLDER", folder / "closed" / "languages")
        assert available_languages() == ["en"]


def test_plurals_and_contexts_are_the_languages_own(french):
    assert [str(TURNS.format(count=n)) for n in range(3)] == ["0 tour", "1 tour", "2 tours"]
    assert (str(Message("Play")), str(table.PLAY)) == ('"Jouer"', "Lecture")


def test_a_sentence_agrees_with_its_noun(french):
    seagull = names.ANIMALS["seagull"]
    named = Message("{name} the {animal}").format(name="Zoë", animal=seagull)
    winners = seagull, names.ANIMALS["rat"], named
    assert [str(results.WINS_MATCH.format(animal=each)) for each in (*winners, "Sam")] == [
        "Mouette est la championne !",
        "Rat est le champion !",
        "Zoë la Mouette est la championne !",
        "Sam est le champion !",
    ]


def test_a_missing_fuzzy_empty_or_mistaken_line_is_in_english(french):
    lines = table.SKIP, table.UNDO, table.HINT, table.SPOT.format(number=3), table.MENU
    assert list(map(str, lines)) == ["Skip", "Undo", "Hint", "Spot 3", "Menu"]


def test_an_exception_gives_plain_text_and_keeps_its_message(french):
    with pytest.raises(IllegalMove) as refused:
        Game.new(seed=1).play("discard")
    assert str(refused.value) == "Pioche d'abord."
    assert message_of(refused.value) == refusals.DRAW_FIRST


@pytest.mark.parametrize(
    "damage",
    [
        lambda whole: b"",
        lambda whole: whole[:40],
        lambda whole: whole[:-40],
        lambda whole: FRENCH.encode(),
        lambda whole: whole.replace(b"n > 1", b"n >  "),
        lambda whole: whole.replace(b"UTF-8", b"UTF-9"),
        lambda whole: whole.replace(b"; plural=", b"  plural "),
    ],
)
def test_a_damaged_language_leaves_english(french, tmp_path, damage):
    (tmp_path / "it.mo").write_bytes(damage((tmp_path / "fr_FR.mo").read_bytes()))
    with pytest.raises(LanguageError, match="'it' is damaged"):
        set_language("it")
    assert (language(), str(table.PLAY)) == ("en", "Play")


def test_a_count_that_the_rule_for_plurals_fails_on_is_in_english(install):
    install("fr", HEADER.replace("n > 1", "2 / n") + FRENCH)
    set_language("fr")
    assert [str(TURNS.format(count=n)) for n in (0, 2)] == ["0 turns", "2 tours"]


@pytest.mark.parametrize("code", ["de", "", "../fr_FR"])
def test_an_unknown_language_leaves_english(french, code):
    with pytest.raises(LanguageError, match="There is no language"):
        set_language(code)
    assert language() == "en"


def pseudo_language():
    """The template, filled in with every letter of English turned to ø."""

    def translated(entry):
        def without_letters(quoted):
            line = re.sub(r"(\{.*?\}|\| \w+=)|[A-Za-z]", lambda m: m[1] or "ø", json.loads(quoted))
            return json.dumps(line, ensure_ascii=False)

        ids = map(without_letters, re.findall(r"^msgid\w* (.*)", entry, re.MULTILINE))
        return re.sub(r'""$', lambda _: next(ids), entry, flags=re.MULTILINE)

    header, *entries = as_pot().split("\n\n")
    return "\n\n".join([header, *map(translated, entries)])


class EnglishFinder:
    """Notes each text that has English in it, and draws it as a block of dye."""

    DYE = (255, 0, 255)

    def __init__(self, monkeypatch, untranslated):
        self.found, self._is_english = [], False
        self._untranslated, self._fit, self._font = untranslated, text.fit, fonts._font(True)
        monkeypatch.setattr(text, "fit", self.fit)
        monkeypatch.setattr(fonts, "_font", lambda heavy: self)

    def __getattr__(self, name):
        return getattr(self._font, name)

    def fit(self, line, *args, **options):
        self._is_english = bool(re.search("[A-Za-z]", self._untranslated.sub("", str(line))))
        self.found += [str(line)] * self._is_english
        return self._fit(line, *args, **options)

    def render_to(self, surface, *_, **__):
        if self._is_english:
            surface.fill(self.DYE)

    def is_on(self, surface):
        return pygame.mask.from_threshold(surface, self.DYE, (1, 1, 1)).count() > 0


def test_every_screen_changes_language_while_it_is_open(driver, install, tmp_path, monkeypatch):
    install("xx", pseudo_language())
    tour.bundle_a_licence(tmp_path, monkeypatch)
    kept = [
        *tour.NAMES,
        "Grandpa",
        "Gran",
        *menus.BUNDLED,
        "Example",
        "Anyone may use this.",
        str(tmp_path),
    ]
    kept += ["Grandpa", "Gran", "English"]  # Removed players, and a language in the list.
    keys, files = r"^([A-Za-z]|F\d+)$", r"\S*(\.log|exports)$|^SUPER TRASH .*\.json$"
    untranslated = re.compile("|".join([keys, files, *map(re.escape, kept)]))
    english, app, faults = EnglishFinder(monkeypatch, untranslated), driver.app, []
    driver.resize((1024, 600))
    for name in tour.every_screen(driver):
        driver.wait(0.4, dt=0.4)
        assert english.is_on(driver.surface) or name == "shout", name  # Its letters are art.
        set_language("xx")
        english.found.clear()
        driver.step()
        title = untranslated.sub("", app.window.title)
        faults += [(name, line) for line in english.found + re.findall("[A-Za-z]+", title)]
        faults += [(name, "a picture kept its English")] * english.is_on(driver.surface)
        set_language("en")
    assert faults == []


@pytest.mark.parametrize(
    ("code", "joint"),
    [("en", "and"), ("es", "y"), ("fr", "et"), ("it", "e"), ("pt_BR", "e")],
)
def test_only_the_last_of_several_names_follows_an_and(code, joint):
    set_language(code)
    assert str(together(["Ana", "Bo"])) == f"Ana {joint} Bo"
    assert str(together(["Ana", "Bo", "Cy", "Di"])) == f"Ana, Bo, Cy {joint} Di"


@pytest.mark.parametrize(("last", "joint"), [("Inés", "e"), ("Íñigo", "e"), ("Yago", "y")])
def test_a_word_may_follow_the_first_letter_of_a_name(last, joint):
    set_language("es")
    assert str(together(["Ana", last])) == f"Ana {joint} {last}"


ABOUT_A_TEAM = [
    *(access.REMOVE, access.FILLED, access.CLOSEST, access.FINISHED, access.HOLDS),
    *(access.ASIDE, access.WILL_MISS, cards.SWAPPED, cards.DIVED, cards.DUMPED, cards.REFILLED),
    cards.SET_ASIDE,
    *(table.DREW, table.TOOK, table.PLACED, table.BINNED, table.GOT_LUCKY, table.SKIPPED),
    *(table.COMPLETED, table.CALLED, table.CALLED_AND_PLAY_WENT_ON, table.WON),
]
"""Only the first five have a verb that changes in English."""


@pytest.mark.parametrize("count", [1, 5])
@pytest.mark.parametrize("code", ["en", "es", "fr", "it", "pt_BR"])
def test_a_verb_agrees_with_a_team(code, count):
    def about(line, who):
        blanks = dict.fromkeys(message.placeholders(line.id), count)
        return str(line.format(**blanks).format(name=who, rival=who))

    set_language(code)
    team = together(["Zoë", "Dad"])
    for who in team, access.SAME_NAME.format(name=team, seat=2):
        lines = ABOUT_A_TEAM[:5] if code == "en" else ABOUT_A_TEAM
        assert [line for line in lines if about(line, who) == about(line, str(who))] == []


@pytest.mark.parametrize(
    ("code", "start"), [("fr", "Zoë et Bo ont un "), ("it", "Zoë e Bo hanno ")]
)
def test_a_verb_that_english_lacks_agrees_too(code, start):
    set_language(code)
    line = access.HAND.format(name=together(["Zoë", "Bo"]), card=names.CARDS["compost"])
    assert str(line).startswith(start)


def test_each_verb_of_a_sentence_agrees():
    set_language("fr")
    team = together(["Zoë", "Papa"])
    assert str(table.CALLED.format(name=team)) == "Zoë et Papa ont crié SUPER TRASH! et ont gagné."
    assert str(table.CALLED.format(name="Zoë")) == "Zoë a crié SUPER TRASH! et a gagné."
