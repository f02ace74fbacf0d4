"""What holds of any legal play, in every mode and seat count, under any mix of house rules."""

import random
from collections import Counter

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from supertrash.game import Game
from supertrash.game import events as ev
from supertrash.game.actions.incinerator import Incinerate
from supertrash.game.decide import decide
from supertrash.game.house import house_of
from supertrash.game.legal import legal_moves
from supertrash.game.moves import Draw, Place, Take
from tests.game.model import Model
from tests.game.playing import MODES, house_game, legal, random_house, random_moves, run_down

MOVE_CAP = 150


def for_random_games(check):
    """Runs `check(game, moves)`, where iterating `moves` plays the game on, a move at a time."""

    @pytest.mark.parametrize("seats", [2, 3, 4, 5])
    @pytest.mark.parametrize("mode", MODES)
    @settings(max_examples=12)
    @given(data=st.data())
    def test(mode, seats, data):
        mix = st.integers(0, 9999).map(lambda seed: random_house(random.Random(seed), seats))
        house = data.draw(st.just({}) | mix, label="house")
        short = st.lists(st.integers(1, house.get("numbers", 10)), min_size=seats, max_size=seats)
        slots = data.draw(st.none() | short, label="slots")
        first = data.draw(st.integers(0, seats - 1), label="first")
        seed = data.draw(st.integers(), label="seed")
        game = Game.new(mode, seats, first, seed, slots=slots, house=house)
        if data.draw(st.booleans(), label="about to reshuffle"):
            run_down(game, leaving=2)
        check(game, random_moves(game, seed, MOVE_CAP))

    return test


@for_random_games
def test_no_card_is_made_or_lost(game, moves):
    deck = Counter(game.events[0].deck)
    for _ in moves:
        now = game.state.to_dict()
        cards = [code.lstrip("?") for row in now["tableaux"] for code in row]
        cards += now["draw"] + now["discard"] + ["incinerator"] * now["aside"]
        assert Counter(cards + ([now["hand"]] if now["hand"] else [])) == deck


@for_random_games
def test_there_is_a_legal_move_until_someone_wins(game, moves):
    for _ in moves:
        assert bool(game.legal_moves()) == (game.state.winner is None)
        assert len(legal(game)) == len(game.legal_moves())


@for_random_games
def test_the_engine_agrees_with_a_second_reading_of_the_rules(game, moves):
    follow_with_the_model(game, moves)


def follow_with_the_model(game, moves):
    model = Model(Game(game.events[:1]).state.to_dict(), house_of(game.state.rules))
    for move in ev.moves_in(game.events):
        model.play(str(move), ())
    known = len(game.events)
    for move in moves:
        event = game.events[known]
        known = len(game.events)
        model.play(str(move), event.order if isinstance(event, ev.Reshuffled) else ())
        now = game.state.to_dict()
        assert now == {key: getattr(model, key) for key in now}
        assert legal(game) == model.legal()


def test_it_agrees_to_the_very_end_under_house_rules():
    """Games that go on after a call are longer than `MOVE_CAP`."""
    endings = Counter()
    for seed in range(90):
        game = house_game(seed)
        follow_with_the_model(game, random_moves(game, seed, 600))
        endings[game.state.rules.ending] += game.state.winner is not None
    assert min(endings.values()) >= 10


@for_random_games
def test_every_turn_ends(game, moves):
    """An endless turn would have to come back to a position, so look down every way to go on."""
    finite = set()

    def explore(state, path):
        assert state not in path
        if state not in finite:
            for move in legal_moves(state):
                if isinstance(move, Draw | Take | Place | Incinerate):
                    explore(decide(state, move).state, {*path, state})
            finite.add(state)

    for _ in moves:
        explore(game.state, set())


@for_random_games
def test_a_replay_of_the_stored_log_equals_the_live_game(game, moves):
    for count, _ in enumerate(moves):
        if count % 25 == 0 or not game.legal_moves():
            stored = msgspec.json.encode(game.events)
            replayed = Game.replay(msgspec.json.decode(stored, type=list[ev.Event]))
            assert replayed == game
            assert (replayed.state, replayed.view()) == (game.state, game.view())


@for_random_games
def test_the_log_gives_back_each_move_and_its_events(game, moves):
    earlier = len(ev.by_move(game.events))
    played = list(moves)
    assert ev.moves_in(game.events)[earlier - 1 :] == played
    again = Game.replay(game.events[:1])
    outcomes = [again.play(str(move)) for move in ev.moves_in(game.events)]
    assert ev.by_move(game.events) == [game.events[:1], *outcomes]


@for_random_games
def test_the_view_is_the_same_whatever_the_hidden_cards_are(game, moves):
    list(moves)
    twin = with_other_hidden_cards(game)
    assert twin.state != game.state
    assert twin.view() == game.view()
    assert msgspec.json.encode(twin.view()) == msgspec.json.encode(game.view())


def with_other_hidden_cards(game):
    """The same play under another seed, with the cards that nobody has seen mixed up."""
    log = game.events
    dealt = log[0]
    # Follow each unseen card by its place in the log: (the shuffle's event, its index there).
    places = iter((0, index) for index in range(len(dealt.deck)))
    slots = {
        (seat, slot + 1): next(places) for seat, n in enumerate(dealt.slots) for slot in range(n)
    }
    pile = list(places)[1:]
    orders = {0: list(dealt.deck)}
    for at, event in enumerate(log):
        match event:
            case ev.Reshuffled():
                orders[at] = list(event.order)
                pile = [(at, index) for index in range(len(event.order))]
            case ev.Drew():
                pile.pop(0)
            case ev.Placed() | ev.Dived():
                slots[event.seat, event.slot] = None
            case ev.Dumped():
                slots[event.rival, event.rival_slot] = pile.pop(0)
            case ev.Swapped():
                one, other = (event.seat, event.slot), (event.rival, event.rival_slot)
                slots[one], slots[other] = slots[other], slots[one]
    unseen = [*filter(None, slots.values()), *pile]
    for at, order in orders.items():
        indices = [index for shuffle, index in unseen if shuffle == at]
        cards = random.Random(at).sample([order[index] for index in indices], len(indices))
        for index, card in zip(indices, cards, strict=True):
            order[index] = card
        log[at] = ev.Reshuffled(tuple(order))
    log[0] = replace(dealt, seed=dealt.seed + 1, deck=tuple(orders[0]))
    return Game(log)
