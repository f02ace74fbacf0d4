import itertools
from functools import partial

import pygame
import pytest

from supertrash.model.seats import WEARABLES, Animal, Coat, Glasses, Hat, Neckwear
from supertrash.scenes.cast import acting, drawing
from supertrash.scenes.cast.acting import DANCE, Mood, Pose, dancing
from supertrash.scenes.cast.costume import Costume
from supertrash.scenes.cast.drawing import BUST, FIGURE, icon, kit, portrait
from supertrash.stage.draw import cache, picture, rasterise
from tests.review.cast import ACTS, poses_of

FRAMES = pytest.mark.parametrize("frame", [FIGURE, BUST], ids=["figure", "bust"])


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def repertoire(animal):
    poses = [pose for act in ACTS.values() for pose in poses_of(act)]
    poses += poses_of(partial(dancing, animal=animal), DANCE)
    return [*dict.fromkeys(poses), acting.holding(Pose(), 0.45), acting.holding(Pose(), 1)]


@FRAMES
@pytest.mark.parametrize("animal", Animal)
def test_nothing_is_cut_off_in_any_pose(animal, frame):
    """The tallest and the widest things stand for the rest."""
    room, surface = frame.rect((80, 130), 60), pygame.Surface((160, 160), pygame.SRCALPHA)
    for hat, pose in itertools.product((Hat.PARTY_HAT, Hat.NIGHTCAP), repertoire(animal)):
        surface.fill(0)
        costume = Costume(animal).wearing(hat, Glasses.DIVING_MASK, Neckwear.NECKTIE)
        frame.draw(surface, (80, 130), costume, pose, 60)
        assert room.contains(surface.get_bounding_rect(16)), pose


@pytest.mark.parametrize("animal", Animal)
def test_feet_stand_on_the_anchor(animal):
    drawn = FIGURE.render(Costume(animal), Pose(), 200).get_bounding_rect(128)
    assert drawn.bottom + FIGURE.rect((0, 0), 200).top == pytest.approx(0, abs=2)


@pytest.mark.parametrize("animal", Animal)
def test_every_mood_coat_and_thing_shows_in_a_small_portrait(animal):
    plain = Costume(animal)
    faces = [portrait(plain, mood, 44) for mood in Mood]
    others = [Costume(animal, coat) for coat in list(Coat)[1:]] + list(
        map(plain.wearing, WEARABLES)
    )
    faces += [portrait(costume, Mood.CALM, 44) for costume in others]
    assert {face.size for face in faces} == {(44, 44)}
    assert len(set(map(pixels, faces))) == len(faces)


@pytest.mark.parametrize("animal", Animal)
def test_no_ear_is_cut_off_a_portrait(animal):
    for mood in Mood:
        head = portrait(Costume(animal), mood, 400)
        assert head.get_rect().inflate(-2, -2).contains(head.get_bounding_rect()), mood


@pytest.mark.parametrize("animal", Animal)
def test_nothing_worn_hides_the_eyes(animal):
    """A blink must change most of the pixels that it changes on a bare face."""

    def blink(costume):
        awake, shut = (BUST.render(costume, Pose(eyes=eyes), 100) for eyes in ("open", "shut"))
        same = pygame.mask.from_threshold(awake, 0, (24, 24, 24, 255), shut)
        return awake.width * awake.height - same.count()

    bare = blink(Costume(animal))
    assert bare > 200
    assert [t for t in WEARABLES if blink(Costume(animal).wearing(t)) < 0.7 * bare] == []


def test_each_thing_has_an_icon_that_fills_its_square():
    icons = [rasterise(icon(thing), (64, 64)) for thing in WEARABLES]
    assert all(max(each.get_bounding_rect().size) >= 58 for each in icons)
    assert len(set(map(pixels, icons))) == len(WEARABLES)


@FRAMES
@pytest.mark.parametrize("share", [0.45, 0.7, 1])
@pytest.mark.parametrize("animal", Animal)
def test_paws_hold_a_card_by_its_edges_below_the_chin(animal, share, frame):
    costume, pose = Costume(animal), acting.holding(acting.idle(2), share)
    room = frame.rect((0, 0), 200)
    card = frame.card((-room.x, -room.y), pose, 200)
    front = frame.with_paws_only().render(costume, pose, 200)
    numeral = card.inflate(-0.38 * card.width, 0)
    assert front.subsurface(card.clip(front.get_rect())).get_bounding_rect(128)
    assert not front.subsurface(numeral.clip(front.get_rect())).get_bounding_rect(128)

    chin = kit(animal).parts["head.plain"].box[3] + pose.nod
    assert chin - frame.floor - room.y <= card.top


@FRAMES
def test_what_an_act_needs_is_exactly_what_it_loads(frame, monkeypatch):
    costume, loaded = Costume(Animal.GOAT).wearing(Hat.CROWN), set()
    monkeypatch.setattr(drawing, "picture", lambda *art: loaded.add(art) or picture(*art))
    cache.reset((1280, 720))
    for tick in range(120):
        frame.render(costume, acting.setback(tick / 60), 90)
    assert loaded == set(frame.needs(costume, poses_of(acting.setback), 90))
    assert all(picture(art, size).size == size for art, size in loaded)
