import pygame

from supertrash.game.cards import RULEBOOK_ACTIONS, Card, Mode
from supertrash.game.rules import RULEBOOK, Ending, Rules
from supertrash.model.seating import Seating
from supertrash.model.seats import Animal
from supertrash.scenes.widgets import rules_strip as strip
from supertrash.words import names


def labels(rules, mode=Mode.STANDARD):
    return [str(mark.label) for mark in strip.marks(Seating(mode=mode, rules=rules))]


def test_only_what_differs_from_the_rulebook_is_shown():
    assert labels(RULEBOOK) == []
    assert labels(Rules((Card.LANDFILL,), 5, (0, 2), Ending.EVERYONE)) == [
        "Played without the Landfill",
        "Numbers 1 to 5",
        f"{names.ANIMALS[Animal.SEAGULL]}: 2 lucky draws",
        "Everyone finishes",
    ]


def test_a_card_that_the_mode_never_has_is_not_shown_as_left_out():
    assert labels(Rules(without=(Card.LANDFILL,)), Mode.LEARNER) == []


def test_every_rule_has_a_picture_of_its_own(driver):
    def drawn(mark):
        surface = pygame.Surface((40, 40))
        strip.RulePicture(surface.get_rect(), mark).draw(surface, driver.scene.viewport)
        return pygame.image.tobytes(surface, "RGB")

    every = [
        *map(strip.left_out, RULEBOOK_ACTIONS),
        *map(strip.numbers_up_to, range(5, 10)),
        *map(strip.ending, Ending),
        *(strip.lucky(seat, count) for seat in Seating().seats for count in (1, 2)),
    ]
    assert len(set(map(drawn, every))) == len(every)
