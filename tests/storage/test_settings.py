import pytest
from msgspec.structs import replace

from supertrash.model.seating import Seating
from supertrash.model.settings import Settings, Speed
from tests.storage.playing import BOT, GUEST

CHOSEN = Settings(
    seating=Seating((GUEST, BOT, BOT), first=2, wins=3),
    bot_speed=Speed.FAST,
    music=0,
    window=(1280, 720),
    lessons_done=("chains", "bin"),
)


def test_settings_are_remembered(store, launch):
    store.save_settings(CHOSEN)
    assert store.settings == launch().settings == CHOSEN
    store.save_settings(Settings())
    assert launch().settings == Settings()


def test_two_copies_keep_each_others_changes(launch):
    one, other = launch(), launch()
    one.save_settings(replace(one.settings, muted=True))
    other.save_settings(replace(other.settings, window=(800, 600)))
    one.save_settings(replace(one.settings, voice=0.5))
    assert launch().settings == Settings(muted=True, window=(800, 600), voice=0.5)


@pytest.mark.parametrize(
    ("name", "stored"),
    [
        ("music", "7"),
        ("music", "-0.1"),
        ("music", "NaN"),
        ("music", b'"loud"'),
        ("music", b"\xff{"),
        ("music", 0.5),
        ("bot_speed", '"warp"'),
        ("window", "[0, 720]"),
        ("window", "[1280, 99999999]"),
        ("window", "[1280]"),
        ("seating", '{"seats": []}'),
        ("seating", '{"first": 2}'),
        ("seating", '{"wins": 11}'),
        pytest.param("lessons_done", "[" * 100_000, id="nested"),
    ],
)
def test_a_bad_value_falls_back_alone(store, launch, sql, name, stored):
    store.save_settings(CHOSEN)
    sql("UPDATE settings SET value = ? WHERE name = ?", stored, name)
    later = launch()
    assert later.settings == replace(CHOSEN, **{name: getattr(Settings(), name)})
    assert later.take_notices() == []


def test_an_unknown_setting_is_kept(store, launch, sql):
    store.save_settings(CHOSEN)
    sql("INSERT INTO settings VALUES ('confetti', 'true')")
    launch().save_settings(Settings())
    assert sql("SELECT value FROM settings WHERE name = 'confetti'") == [("true",)]
