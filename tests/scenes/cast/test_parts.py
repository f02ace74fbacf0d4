"""The kits match their sources, and hold nothing that the rasteriser would drop."""

import pytest

from assets import make_cast
from supertrash.model.seats import Animal, Coat
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.cast.drawing import THINGS, kit
from tests.assets.test_art import faults, sample


def test_the_kits_are_up_to_date_with_their_sources():
    on_disk = {path: path.read_text(encoding="utf-8") for path in make_cast.OUTPUT.glob("*.json")}
    assert dict(make_cast.kits()) == on_disk


@pytest.mark.parametrize("name", [*Animal, THINGS])
def test_parts_use_only_what_the_rasteriser_draws(name):
    for coat in Coat:
        palette = Costume(Animal.RAT if name == THINGS else name, coat).palette
        drawn = "".join(part.coloured(palette) for part in kit(name).parts.values())
        assert list(faults(sample(drawn))) == []


@pytest.mark.parametrize("part", ["head", "body", "eyes", "brows", "mouth"])
@pytest.mark.parametrize("animal", Animal)
def test_every_variant_of_a_part_is_drawn_differently(animal, part):
    variants = make_cast.PARTS[part]
    assert len({kit(animal).parts[f"{part}.{each}"].svg for each in variants}) == len(variants)
