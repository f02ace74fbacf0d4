"""Teams, and every mix of house rules, through the host, undo, matches, replay and analysis."""

import pytest
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game import events as ev
from supertrash.game.moves import parse_move
from supertrash.game.rules import Ending, Rules, result_of
from supertrash.game.stacking import stacked_game
from supertrash.model.awards import awards, race
from supertrash.model.seating import Seating, UndoRule
from supertrash.model.seats import Animal, Level, Seat
from supertrash.play.host import Host
from supertrash.play.match import first_game, next_game, standings
from supertrash.play.replay import Replay
from tests.game.playing import TEN, house_game, random_house_games
from tests.play.hosting import play, reseated, run_on
from tests.scenes.history.reading import turn_log
from tests.scenes.table.sitting import saved, seating

ADA, BEN, MUM = (Seat(Animal.RAT, name=name) for name in ("Ada", "Ben", "Mum"))
TEAM = replace(ADA, mates=(BEN,))


def team_game(store, draw, **choices):
    game = stacked_game("standard", [TEN, TEN], "trash", draw, lucky=[1, 0])
    return saved(store, game, Seating((TEAM, MUM), rules=game.state.rules, **choices))


def test_members_take_whole_turns_in_rotation_and_a_replay_and_a_resume_agree(store):
    turns = [
        ("Ada", "draw, discard, draw, discard"),
        ("Mum", "draw, discard"),
        ("Ben", "draw, incinerate, draw, discard"),
        ("Ada", "draw, discard, draw, discard"),
        ("Mum", "draw, incinerate, draw, discard"),
        ("Mum", "draw, discard"),
        ("Ben", "draw"),
    ]
    log = team_game(store, "trash " * 3 + "incinerator " + "trash " * 3 + "incinerator")
    host, movers = Host(log), []
    for name, moves in turns:
        for move in moves.split(","):
            assert host.mover.name == Host(log).mover.name == name
            movers.append(name)
            host.play(parse_move(move))
    replay = Replay(log.events)
    assert [log.seating.mover(replay.forward()[0].before).name for _ in movers] == movers


def test_a_team_passes_to_its_next_member_only_when_the_turn_begins(store):
    host = play(Host(team_game(store, "R1")), "draw, place 1, discard; draw")
    steps = host.play(parse_move("discard"))
    assert [host.seating.mover(step.after).name for step in steps] == ["Mum", "Ben"]


def test_an_undo_gives_the_turn_back_to_the_member_who_had_it(store):
    host = Host(team_game(store, "R1", undo=UndoRule.FREE))
    play(host, "draw, place 1, discard; draw, discard")
    movers = []
    for _ in range(4):
        movers.append(host.mover.name)
        host.undo()
    assert movers == ["Ben", "Mum", "Mum", "Ada"]


def test_a_team_against_a_bot_counts_as_several_people_for_undo():
    bot = Seat(Animal.GOAT, Level.EASY)
    assert Seating((TEAM, bot)).undo_rule is UndoRule.FAIR
    assert Seating((ADA, bot)).undo_rule is UndoRule.FREE


def test_a_bot_that_is_given_a_teams_seat_plays_every_turn(store):
    host = Host(team_game(store, "R1"))
    play(host, "draw, place 1, discard; draw, discard")
    host = reseated(host, replace(TEAM, level=Level.EASY))
    assert host.mover.is_bot


@pytest.mark.parametrize("seed", range(9))
def test_any_mix_plays_to_the_end_with_quick_play_hints_and_undo(host_of, seed):
    game = house_game(seed)
    kinds = "human " + "easy " * (len(game.state.tableaux) - 1)
    host = host_of(game, kinds, seat={"quick": True}, rules=game.state.rules)
    for choice in range(2000):
        if run_on(host).is_over:
            break
        before, move = host.view, host.judge(host.open_moves).move
        host.play(move)
        if choice % 20 == 0 and not host.is_over:
            host.undo()
            assert host.view == before
            host.play(move)
    assert host.is_over


def test_a_countdown_match_keeps_its_rules_and_never_runs_out_of_slots(store):
    rules = Rules(numbers=5, lucky=(2, 0), ending=Ending.LAST_CHANCE)
    log = first_game(store, seating("medium easy", wins=7, countdown=True, rules=rules), seed=1)
    while True:
        dealt = log.events[0]
        assert dealt.rules == rules
        assert dealt.slots == tuple(max(1, 5 - won) for won in standings(log).wins)
        assert run_on(Host(log)).view.called[0] == standings(log).winners[-1]
        if standings(log).is_decided:
            break
        log = next_game(store, log)
    assert min(dealt.slots) == 1


def test_the_log_of_any_mix_can_be_replayed_and_read():
    for game in random_house_games(18):
        events, state = game.events, game.state
        seats = len(state.tableaux)
        replay = Replay(events)
        replay.seek(replay.length)
        assert replay.view == replace(game.view(), history=())
        assert Game.replay(events) == game
        assert replay.follows_its_shuffle
        run = race(events)
        assert all(run.progress[seat][-1] == run.slots[seat] for seat in state.called)
        result = result_of(events)
        crowned = [seat for seat, each in enumerate(awards(events)) if each.kind == "win"]
        assert set(crowned) <= set(result.credited if result else ())
        told = [str(line) for turn in turn_log(events, "ABCDE"[:seats]) for line in turn.lines]
        assert sum("SUPER TRASH!" in line for line in told) == len(state.called)
        assert sum(line.endswith("won.") for line in told) == len(result.credited if result else ())
        lucky = sum(isinstance(event, ev.LuckyDraw) for event in events)
        assert sum("lucky" in line for line in told) == lucky
