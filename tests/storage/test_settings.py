import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from supertrash.model.seating import Seating
from supertrash.model.settings import Settings, Speed
from supertrash.storage.codec import checksum_of
from supertrash.storage.sqlite import records
from tests.storage.playing import BOT, GUEST

CHOSEN = Settings(
    seating=Seating((GUEST, BOT, BOT), first=2, wins=3),
    bot_speed=Speed.FAST,
    music=0,
    window=(1280, 720),
    keys=(("hint", 104),),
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
        pytest.param("keys", "[" * 100_000, id="nested"),
    ],
)
def test_a_bad_value_falls_back_alone(store, launch, sql, name, stored):
    store.save_settings(CHOSEN)
    sql(
        "UPDATE records SET body = ?, checksum = ? WHERE key = ?",
        *(stored, checksum_of("setting", name, stored), name),
    )
    later = launch()
    assert later.settings == replace(CHOSEN, **{name: getattr(Settings(), name)})
    assert later.take_notices() == []


def test_an_unknown_setting_is_kept(store, launch, sql):
    store.save_settings(CHOSEN)
    row = "setting", "confetti", b"true"
    sql("INSERT INTO records (kind, key, body, checksum) VALUES (?,?,?,?)", *row, checksum_of(*row))
    launch().save_settings(Settings())
    assert sql("SELECT body FROM records WHERE key = 'confetti'") == [(b"true",)]


def test_any_kind_of_record_is_kept_deleted_and_recovered(store, database, sql):
    store.save_settings(CHOSEN)
    with closing(sqlite3.connect(database)) as connection, connection:
        records.write(connection, "stickers", {"b": b"1", "a": b"2", "c": b"3"})
        records.write(connection, "stickers", {"b": b"4", "c": None})
    sql("DROP TABLE results")
    store.scoreboard()
    assert len(store.take_notices()) == 1
    with closing(sqlite3.connect(database)) as connection:
        assert list(records.read(connection, "stickers").items()) == [("b", b"4"), ("a", b"2")]
