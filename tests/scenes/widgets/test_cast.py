import pygame
import pytest

from assets import make_cast
from supertrash.model.seats import Animal
from supertrash.stage.art import rasterise


def test_the_cast_is_up_to_date_with_its_sources():
    on_disk = {path: path.read_text(encoding="utf-8") for path in make_cast.OUTPUT.glob("*.svg")}
    assert dict(make_cast.drawings()) == on_disk


@pytest.mark.parametrize("animal", Animal)
def test_an_animal_has_four_different_faces(animal):
    faces = (rasterise(f"cast/{animal}-{mood}", (44, 44)) for mood in make_cast.MOODS)
    assert len({pygame.image.tobytes(face, "RGB") for face in faces}) == 4


@pytest.mark.parametrize("pose", [*make_cast.MOODS, "body"])
@pytest.mark.parametrize("animal", Animal)
def test_no_ear_or_hat_is_cut_off(animal, pose):
    drawing = rasterise(f"cast/{animal}-{pose}", (400, 400))
    assert drawing.get_rect().inflate(-2, -2).contains(drawing.get_bounding_rect())
