"""Two children can share an animal and be told apart, and there is plenty to wear."""

import itertools

import msgspec
import pytest
from PIL import Image, ImageStat

from supertrash.model.seats import WEARABLES, Animal, Coat, Glasses, Hat, Level, Outfit, Rival, Seat
from supertrash.play.album import PRIZES
from supertrash.scenes.cast.acting import Mood
from supertrash.scenes.cast.costume import RIVALS, Costume, costume_of
from supertrash.scenes.cast.drawing import portrait
from supertrash.stage.draw import INK
from tests.assets.test_art import luminance
from tests.review.cast import on
from tests.review.sheets import VISIONS, as_seen_with


def lightness(image, vision):
    """The CIE L* (0 to 100) of the average colour of `image`, as it is seen."""
    average = ImageStat.Stat(as_seen_with(vision, image)).mean
    return 116 * luminance([round(part) for part in average]) ** (1 / 3) - 16


def least_step(images, vision):
    steps = itertools.pairwise(sorted(lightness(image, vision) for image in images))
    return min(lighter - darker for darker, lighter in steps)


def swatches(animal, colour):
    return [Image.new("RGB", (1, 1), getattr(Costume(animal, c).palette, colour)) for c in Coat]


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("animal", Animal)
def test_an_animals_coats_differ_in_lightness(animal, vision):
    heads = [on("gray", portrait(Costume(animal, coat), Mood.CALM, 60)) for coat in Coat]
    assert least_step(swatches(animal, "fur"), vision) >= 10
    assert least_step([head.crop((12, 16, 48, 52)) for head in heads], vision) >= 4


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("animal", Animal)
def test_an_animals_mats_differ_in_lightness(animal, vision):
    assert least_step(swatches(animal, "tint"), vision) >= 5


def test_ink_can_be_read_on_every_tint():
    darkest = min(luminance(Costume(*look).tint) for look in itertools.product(Animal, Coat))
    assert (darkest + 0.05) / (luminance(INK) + 0.05) >= 4.5


def test_a_thing_replaces_only_one_of_its_own_kind():
    dressed = Costume(Animal.RAT).wearing(Hat.CROWN, Glasses.HERO_MASK, Hat.NIGHTCAP)
    assert dressed.outfit == Outfit(Hat.NIGHTCAP, Glasses.HERO_MASK)
    assert msgspec.json.encode(dressed.outfit) == b'{"hat":"nightcap","glasses":"hero_mask"}'


def test_each_rival_wears_something_that_no_other_does_and_no_child_can_earn():
    for rival in RIVALS.values():
        wearers = {
            thing: [each for each in RIVALS.values() if each.wearing(thing) == each]
            for thing in WEARABLES
            if thing not in PRIZES
        }
        assert [rival] in wearers.values()


def test_no_two_things_to_wear_share_a_name():
    assert len(set(map(str, WEARABLES))) == len(WEARABLES)


def test_a_seat_wears_its_own_things_unless_it_is_a_rival():
    seat = Seat(Animal.RAT, coat=Coat.STARRY, outfit=Outfit(Hat.CROWN))
    assert costume_of(seat) == Costume(Animal.RAT, Coat.STARRY).wearing(Hat.CROWN)
    looks = {costume_of(Seat(Animal.RAT, Level.EASY, rival=rival)) for rival in Rival}
    assert looks == set(RIVALS.values())
    assert len(looks) == len(Rival)
