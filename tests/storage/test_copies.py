"""Two copies at once, and copies that are killed."""

import json

from supertrash.game import Game
from supertrash.model.seating import Seating
from tests.storage.children import child
from tests.storage.hardships import posix_only
from tests.storage.playing import BOT, GUEST, begin, continued, play, rewound, win
from tests.waiting import PATIENCE


def report_of(process):
    output, _ = process.communicate(timeout=4 * PATIENCE)
    assert process.returncode == 0
    return json.loads(output)


def test_a_copy_that_finds_its_game_changed_carries_on_as_a_new_one(store, launch):
    match = Seating((GUEST, BOT), wins=3)
    game, log = begin(store, match, previous=win(store, match, 1))
    play(game, log, moves=4)
    twin, twin_log = Game.replay(game.events), continued(launch())
    for _ in range(3):
        play(game, log, moves=2)
        play(twin, twin_log, moves=1)
    assert store.count_games() == 3
    assert store.load(log.id).events == game.events
    assert store.load(twin_log.id).events == twin.events
    assert store.load(twin_log.id).earlier_winners == (1,)


def test_a_change_is_noticed_even_if_the_game_is_as_long_as_before(store, launch):
    game, log = begin(store)
    play(game, log, moves=4)
    other = continued(launch())
    other.rewind(3, free=False)
    play(rewound(game, 3), other, moves=1)
    log.rewind(0, free=True)
    assert [summary.moves for summary in store.history()] == [0, 4]


def test_both_copies_can_deal_the_next_round(store, launch):
    match = Seating((GUEST, BOT), wins=2)
    win(store, match, 0)
    copies = [(copy, continued(copy)) for copy in (launch(), launch())]
    for copy, between in copies:
        begin(copy, match, previous=between)
    assert [(s.round, s.resumable) for s in store.history()] == [(2, True), (2, True), (1, False)]


def test_processes_racing_on_one_game_each_keep_their_own_line(store, folder, sql):
    begin(store)
    racers = [child("race", folder) for _ in range(3)]
    for racer in racers:
        assert racer.stdout.readline().strip() == b"ready"
    for racer in racers:
        racer.stdin.write(b"go\n")
        racer.stdin.flush()
    ids = [report_of(racer) for racer in racers]
    whole = play(Game.new(seed=1)).events
    assert sorted(ids) == [1, 2, 3]
    assert [store.load(summary.id).events for summary in store.history()] == [whole] * 3
    assert sql("PRAGMA integrity_check") == [("ok",)]


@posix_only
def test_every_move_shown_survives_200_kills(folder, sql):
    kills = report_of(child("kill", folder, 200))
    assert len(kills) == 200
    assert sum(kill["played"] for kill in kills) >= 150
    for kill in kills:
        assert kill["stored"] >= kill["shown"]
        assert kill["resumes"]
        assert kill["notices"] == []
    assert sql("PRAGMA integrity_check") == [("ok",)]
    assert not list(folder.glob("*damaged*"))
