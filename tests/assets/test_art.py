"""Every SVG is one that the rasteriser draws in full, and the cards can be read."""

import itertools
import math
import re
from xml.etree import ElementTree

import make_cards
import make_shout
import make_stickers
import pygame
import pytest
import sketch

from supertrash.game.cards import Card
from supertrash.locate import asset
from supertrash.model.seats import Back
from supertrash.scenes.table.shout import LETTERS
from supertrash.scenes.widgets import cards, faces
from supertrash.scenes.widgets.cards import CardStyle, fresh_card, unnamed_card
from tests.review.sheets import VISIONS

ART = asset("art")
DRAWINGS = sorted(path.relative_to(ART).as_posix() for path in ART.rglob("*.svg"))
ACTION_CARDS = [card for card in Card if not card.number]
STYLES = [CardStyle(bold, back) for bold in (False, True) for back in Back]

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polygon", "polyline"}
DRAWN_TAGS = SHAPES | {"svg", "g", "defs", "linearGradient", "radialGradient", "stop", "title"}
DROPPED_ATTRIBUTES = {"class", "clip-path", "filter", "mask", "style"}
PAINT_ATTRIBUTES = {"fill", "stroke", "stop-color"}
GRADIENT_COORDINATES = {"x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy"}


def faults(svg):
    """Whatever in this SVG text the rasteriser would drop or get wrong."""
    root = ElementTree.fromstring(svg)
    tagged = [(node.tag.rpartition("}")[2], node) for node in root.iter()]
    gradients = {f"url(#{node.get('id')})" for tag, node in tagged if tag.endswith("Gradient")}
    if root.get("viewBox", "").split()[2:] != [root.get("width"), root.get("height")]:
        yield "size"
    for tag, node in tagged:
        if tag not in DRAWN_TAGS:
            yield f"<{tag}>"
        fractional = tag.endswith("Gradient") and node.get("gradientUnits") != "userSpaceOnUse"
        for name, value in node.items():
            if name in DROPPED_ATTRIBUTES:
                yield name
            elif name in PAINT_ATTRIBUTES:
                if value not in gradients and not re.fullmatch("none|#[0-9A-Fa-f]{6}", value):
                    yield value
            elif fractional and name in GRADIENT_COORDINATES and not re.fullmatch("0|.+%", value):
                yield name


def sample(body):
    return sketch.document(10, 10, body)


def linear(colour):
    return [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in pygame.Color(colour).normalize()[:3]
    ]


def times(matrix, vector):
    rows = matrix[:3], matrix[3:6], matrix[6:]
    return [min(1, max(0, sum(a * b for a, b in zip(row, vector, strict=True)))) for row in rows]


def lab(colour, vision):
    """CIELAB, as seen with one of `VISIONS`, or with any other name as it is."""
    seen = times(VISIONS[vision], linear(colour)) if vision in VISIONS else linear(colour)
    over_white = (0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728)
    x, y, z = (
        part ** (1 / 3) if part > 0.008856 else 7.787 * part + 16 / 116
        for part in times(over_white, seen)
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def luminance(colour):
    red, green, blue = linear(colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def brightness(picture):
    return luminance(pygame.transform.average_color(picture))


def patch(picture, colour):
    return pygame.mask.from_threshold(picture, colour, (12, 12, 12))


@pytest.mark.parametrize("name", DRAWINGS)
def test_art_uses_only_what_the_rasteriser_draws(name):
    assert list(faults((ART / name).read_text("utf-8"))) == []


@pytest.mark.parametrize("name", DRAWINGS)
def test_art_draws_something(name):
    picture = pygame.image.load_sized_svg(ART / name, (96, 96))
    assert pygame.mask.from_surface(picture, threshold=16).count() > 20


@pytest.mark.parametrize("tag", ["text", "use", "style", "pattern", "clipPath", "mask", "filter"])
def test_a_dropped_element_is_rejected(tag):
    assert list(faults(sample(f"<g><{tag}/></g>"))) == [f"<{tag}>"]


@pytest.mark.parametrize("attribute", ["class", "clip-path", "filter", "mask", "style"])
def test_a_dropped_attribute_is_rejected(attribute):
    assert list(faults(sample(f'<rect {attribute}="a"/>'))) == [attribute]


@pytest.mark.parametrize("attribute", ["fill", "stroke", "stop-color"])
@pytest.mark.parametrize(
    "paint", ["#11223344", "rgba(1,2,3,0.5)", "hsl(9,50%,50%)", "tomato", "url(#missing)"]
)
def test_a_misread_colour_is_rejected(attribute, paint):
    assert list(faults(sample(f'<rect {attribute}="{paint}"/>'))) == [paint]


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [('x2="1"', ["x2"]), ('x2="100%"', []), ('x2="1" gradientUnits="userSpaceOnUse"', [])],
)
def test_a_gradient_is_measured_in_percentages_or_user_space(attributes, expected):
    body = f'<linearGradient id="sky" {attributes}/><rect fill="url(#sky)"/>'
    assert list(faults(sample(body))) == expected


@pytest.mark.parametrize("size", ['width="9" height="9"', 'width="9" height="9" viewBox="0 0 9 5"'])
def test_a_missing_or_mismatched_view_box_is_rejected(size):
    assert list(faults(f"<svg {size}/>")) == ["size"]


def test_generated_art_is_what_the_script_writes():
    written = make_cards.drawings()
    assert len(written) == 2 * 6 + 6 + 4 + 4  # two sets of backs; emblems, icons, suits
    assert [name for name, text in written.items() if (ART / name).read_text("utf-8") != text] == []


@pytest.mark.parametrize(
    "name", [name for name in DRAWINGS if re.match("cards/(?!emblems/)", name)]
)
def test_a_card_fills_its_box_but_for_round_corners(name):
    card = pygame.image.load(ART / name)
    assert card.get_bounding_rect(min_alpha=250) == card.get_rect() == (0, 0, 200, 280)
    assert card.get_at((2, 2)).a == 0


@pytest.mark.parametrize("name", ACTION_CARDS)
def test_an_action_card_leaves_room_for_its_name(name):
    ribbon = pygame.image.load(ART / f"cards/{name}.svg").subsurface((14, 226, 172, 40))
    cream = pygame.mask.from_threshold(ribbon, "#FFF6E0", (8, 8, 8))
    assert cream.count() == 172 * 40


@pytest.mark.parametrize("suit", faces.SUITS.values(), ids=faces.SUITS)
def test_numerals_stand_out_from_the_paper(suit):
    assert contrast(sketch.PAPER, suit.numeral) >= 4.5


@pytest.mark.parametrize(
    ("letter", "least", "most"), [("R", -10, 5), ("Y", 45, 60), ("G", 100, 155), ("B", 205, 235)]
)
def test_a_suit_has_the_hue_of_its_name(letter, least, most):
    hue, saturation, _, _ = pygame.Color(faces.SUITS[Card(f"{letter}1").colour].colour).hsva
    assert (hue - least) % 360 <= most - least
    assert saturation > 75


@pytest.mark.parametrize("vision", ["typical", *VISIONS])
def test_the_suits_stay_apart_in_every_kind_of_vision(vision):
    seen = [lab(suit.colour, vision) for suit in faces.SUITS.values()]
    nearest = min(itertools.starmap(math.dist, itertools.combinations(seen, 2)))
    assert nearest >= (12 if vision == "greyscale" else 30)


@pytest.mark.parametrize("bold", [False, True])
def test_a_face_down_card_is_far_darker_than_any_face(bold):
    fronts = [unnamed_card(card, 50, style=CardStyle(bold)) for card in Card]
    backs = [
        unnamed_card(None, 50, slot, CardStyle(bold, back))
        for back in Back
        for slot in range(1, 11)
    ]
    assert min(map(brightness, fronts)) > 2 * max(map(brightness, backs))


@pytest.mark.parametrize("style", STYLES, ids=str)
def test_a_slots_numeral_is_big_solid_and_clear_on_every_back(style):
    for slot in range(1, 11):
        card = unnamed_card(None, 100, slot, style)
        palest = max((card.get_at((50, y)) for y in range(35, 105)), key=luminance)
        numeral = patch(card, palest)
        first, *rest = numeral.get_bounding_rects()
        box = first.unionall(rest)
        assert box.height >= (0.5 if style.bold else 0.33) * card.height
        assert numeral.count() >= 0.4 * box.width * box.height
        assert contrast(palest, make_cards.BACKS[style.back].well) >= 7


@pytest.mark.parametrize("card", [card for card in Card if card.number])
def test_a_bold_face_has_a_numeral_half_as_tall_as_the_card(card):
    paper = unnamed_card(card, 100, style=CardStyle(bold=True)).subsurface((11, 11, 78, 82))
    assert max(rect.height for rect in patch(paper, faces.BOLD_INK).get_bounding_rects()) >= 70


def test_every_back_and_slot_has_a_picture_of_its_own():
    cards = [
        unnamed_card(None, 30, slot, style) for style in STYLES for slot in (None, *range(1, 11))
    ]
    assert len({pygame.image.tobytes(card, "RGBA") for card in cards}) == 12 * 11


def test_only_an_action_cards_name_needs_a_font(monkeypatch):
    written = []
    monkeypatch.setattr(
        cards, "lettering", lambda text, *_, **__: written.append(text) or pygame.Surface((1, 1))
    )
    for card in (None, *Card):
        unnamed_card(card, 20)
    assert written == []
    for card in (None, *Card):
        fresh_card(card, 20)
    assert len(set(written)) == len(written) == len(ACTION_CARDS)


def test_the_shout_is_what_its_script_writes():
    written = make_shout.drawings()
    assert len(written) == len("SUPERTRASH!") + 1  # and the button
    assert [name for name, text in written.items() if (ART / name).read_text("utf-8") != text] == []


def test_the_shouts_letters_read_in_order_on_two_lines():
    for line in (LETTERS[:5], LETTERS[5:]):
        assert all(left.x + 0.1 < right.x for left, right in itertools.pairwise(line))
    assert max(letter.y for letter in LETTERS[:5]) + 0.3 < min(letter.y for letter in LETTERS[5:])


def test_the_stickers_are_what_their_script_writes():
    """But for the border, which is traced from pixels that can differ between machines."""
    pictures = make_stickers.pictures()
    assert sorted(pictures) == [name for name in DRAWINGS if name.startswith("stickers/")]
    stale = [name for name, text in pictures.items() if text not in (ART / name).read_text("utf-8")]
    assert stale == []


@pytest.mark.parametrize("name", [name for name in DRAWINGS if re.match("stickers/|shout/", name)])
def test_a_sticker_or_letter_is_one_piece_with_a_pale_border_all_round(name):
    picture = pygame.image.load(ART / name)
    solid = pygame.mask.from_surface(picture)
    assert len(solid.connected_components(4)) == 1
    assert picture.get_rect().inflate(-2, -2).contains(picture.get_bounding_rect(min_alpha=128))
    assert min(luminance(picture.get_at(point)) for point in solid.outline()) > 0.5
