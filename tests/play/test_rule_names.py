from supertrash.game.cards import Card, Mode
from supertrash.game.rules import Ending, Rules
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal, Seat
from supertrash.scenes.naming import rules_in_full, rules_in_words

TEAM = Seat(Animal.GOAT, name="Dad").joined_by(Seat(Animal.RAT, name="Lily", lucky=2))


def test_only_what_differs_from_the_rulebook_is_named_and_a_teams_luck_is_the_teams():
    rules = Rules((Card.LANDFILL,), 5, (0, 2), Ending.EVERYONE)
    seating = Seating((Seat(Animal.WORM), TEAM), rules=rules)
    shared = ["Left out: Landfill", "Numbers 1 to 5", "Everyone finishes"]
    assert [*map(str, rules_in_full(seating))] == [*shared, "Dad and Lily: 2 lucky draws"]
    assert str(rules_in_words(seating)) == " · ".join([*shared, "Lucky draws"])
    assert rules_in_words(Seating()) == ""


def test_a_card_that_the_mode_never_has_is_not_named_as_left_out():
    assert rules_in_full(Seating(mode=Mode.LEARNER, rules=Rules((Card.LANDFILL,)))) == []
