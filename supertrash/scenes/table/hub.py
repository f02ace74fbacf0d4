"""The middle of the table: the piles' stands, the chain's count, lucky draws and the door."""

from collections.abc import Iterable

import pygame

from supertrash.scenes.cast.costume import costume_of
from supertrash.scenes.table.board import Board
from supertrash.scenes.table.effect_art import prop_art
from supertrash.scenes.table.effects import COUNTED_FROM, smoke_points
from supertrash.scenes.table.layers import Layer
from supertrash.scenes.table.layout import TableLayout
from supertrash.scenes.widgets.cardart import CORNER
from supertrash.scenes.widgets.rules_strip import rules_strip
from supertrash.scenes.widgets.speech_bubble import SpeechBubble
from supertrash.stage import shapes
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.cache import PendingPicture, cached
from supertrash.stage.easing import between, hump, overshoot
from supertrash.stage.geometry import Size, from_middle, rays
from supertrash.stage.layout import Layout
from supertrash.stage.sketching import polygons
from supertrash.stage.sprites import FOOT, Placing, Section
from supertrash.stage.theme import CREAM, INK, WHITE, Viewport, mix
from supertrash.stage.widgets import Widget

_LID_HINGE = (17 / 300, 33 / 50)
_CARDS_PER_LAYER, _MOST_LAYERS = 22, 3
"""The draw pile's thickness is drawn as layers under its top card."""
_ABLAZE_FROM = 6
"""The link from which a chain's count is on fire."""
_ENTRANCE_SECONDS = 0.28
_RAYS = 18
_LARGEST_MARK = 72


def entrance(board: Board) -> float:
    """The size of whoever or whatever has just been announced, which springs up."""
    if board.viewport.look.reduced_motion or not board.busy:
        return 1
    return overshoot(between(board.announced.elapsed, 0, _ENTRANCE_SECONDS))


def state_of(board: Board) -> object:
    """It changes whenever the hub may look different."""
    return board.revision, board.fan.value, board.smoke.value, _chain_jump(board)


def _chain_jump(board: Board) -> float:
    """How much larger the chain's count is for a moment, as each step begins."""
    playing = board.playing
    if not playing or board.viewport.look.reduced_motion or len(board.memory.chain) < COUNTED_FROM:
        return 0
    return 0.12 * hump(playing.time / 0.3)


def show_hub(section: Section, board: Board) -> None:
    view, layout, viewport = board.view, board.layout, board.viewport
    if not view.is_puzzle:
        beneath = max(0, view.draw_count - 1)
        layers = min(beneath, 1 + view.draw_count // _CARDS_PER_LAYER, _MOST_LAYERS)
        deck = _deck(layout.draw.size, layers, viewport)
        section.sprite("deck", Layer.FURNITURE).show(deck, layout.draw.center)
    elif view.discard[1:] or board.next_view.discard[1:]:
        whole = layout.inside_bin.union((layout.bin.midtop, (1, 1)))
        section.sprite("inside", Layer.FURNITURE).show(_bubble(layout, viewport), whole.center)
    _show_bin(section, layout, board.fan.value)
    if board.fan.value == 1:
        top = layout.fan[0]
        flag = section.sprite("top", Layer.ON_CARDS)
        flag.show(prop_art("mark-top", layout), (top.left, top.centery + top.width / 3))
    elif not board.fan.value and len(board.memory.chain) >= COUNTED_FROM:
        _show_chain(section, board)
    elif not board.fan.value:
        _show_lucky_draws(section, board)
    if board.smoke.value:
        for point in smoke_points(layout, board.smoked_seat):
            puff = section.sprite(("smoke", point), Layer.ON_CARDS)
            puff.place(prop_art("smoke", layout), Placing(*point, overshoot(board.smoke.value)))


def rules_in_force(board: Board) -> Iterable[Widget]:
    return rules_strip(Layout(board.viewport), board.layout.rules, board.dealt, _LARGEST_MARK)


def show_shout_button(section: Section, board: Board, lift: float) -> None:
    x, y = board.layout.shout.center
    placing = Placing(x, y - lift * board.viewport.px(5), entrance(board))
    section.sprite("shout", Layer.GLOW).place(prop_art("shout", board.layout), placing)


def show_door(section: Section, board: Board) -> None:
    """Hides the piles behind the colours of the person who is to take over."""
    door = _door(board.layout.door.size, costume_of(board.mover).tint, board.viewport)
    section.sprite("door", Layer.DOOR).show(door, board.layout.door.center)


def load_ahead(board: Board) -> list[PendingPicture]:
    """The glyphs of a chain's count, and each person's door if there is anyone to hand over to."""
    layout, people = board.layout, board.seating.people
    glyphs = "times", *(f"digit-{digit}" for digit in range(10))
    tints = [costume_of(each).tint for each in people] if len(people) > 1 else []
    return [
        *(picture.ahead(f"shout/{name}", _digit_box(layout)) for name in glyphs),
        *(_door.ahead(layout.door.size, tint, board.viewport) for tint in tints),
    ]


def _show_bin(section: Section, layout: TableLayout, opened: float) -> None:
    """The bin behind the discard pile, which gives way to a Dumpster as `opened` goes to 1."""
    x, floor, grown = layout.discard.centerx, layout.discard.bottom, between(opened, 0, 0.4)
    if grown < 1:
        bin_ = section.sprite("bin", Layer.FURNITURE)
        bin_.place(
            prop_art("bin", layout), Placing(x, floor - layout.hub_unit * 0.16, 1 - grown), FOOT
        )
    if grown:
        dumpster, lid = prop_art("dumpster", layout), prop_art("dumpster-lid", layout)
        section.sprite("dumpster", Layer.CARDS - 1).place(dumpster, Placing(x, floor, grown), FOOT)
        hinge = x - dumpster.width * 0.44 * grown, floor - dumpster.height * grown
        swing = 24 * overshoot(between(opened, 0.4, 1))
        section.sprite("lid", Layer.FURNITURE).place(lid, Placing(*hinge, grown, swing), _LID_HINGE)


def _show_chain(section: Section, board: Board) -> None:
    """The count grows with each link, jumps as it changes, and in the end catches fire."""
    links, layout = len(board.memory.chain), board.layout
    x, y = layout.chain.center
    size = (0.68 + 0.05 * min(links - COUNTED_FROM, 7)) * (1 + _chain_jump(board))
    backing = prop_art("fire-ring" if links >= _ABLAZE_FROM else "burst", layout)
    section.sprite("burst", Layer.FURNITURE + 1).place(backing, Placing(x, y, size))
    count = _count(links, _digit_box(layout))
    section.sprite("count", Layer.FURNITURE + 2).place(count, Placing(x, y, size))


def _show_lucky_draws(section: Section, board: Board) -> None:
    view, layout = board.next_view, board.layout
    allowed = view.rules.lucky_draws(view.to_move)
    for index in range(allowed):
        clover = prop_art("lucky" if index < view.lucky else "lucky-used", layout)
        x = layout.lucky.centerx + from_middle(index, allowed) * clover.width * 0.9
        section.sprite(("clover", index), Layer.FURNITURE).show(clover, (x, layout.lucky.centery))


def _digit_box(layout: TableLayout) -> Size:
    return layout.chain.height, layout.chain.height


@cached
def _count(links: int, box: Size) -> pygame.Surface:
    names = "times", *(f"digit-{digit}" for digit in str(links))
    glyphs = [picture(f"shout/{name}", box) for name in names]
    pitch = glyphs[0].width * 0.72
    whole = pygame.Surface((pitch * (len(glyphs) + 0.5), box[1]), pygame.SRCALPHA)
    for index, glyph in enumerate(glyphs):
        x = whole.width / 2 + from_middle(index, len(glyphs)) * pitch
        draw_centred(whole, glyph, (x, box[1] / 2))
    return whole


@cached
def _deck(size: Size, layers: int, viewport: Viewport) -> pygame.Surface:
    """The draw pile's place, and its thickness under the top card."""
    pile = pygame.Rect((0, 0), size)
    whole = pygame.Surface(pile.scale_by(1.3).size, pygame.SRCALPHA)
    pile.center, radius = whole.get_rect().center, pile.width * CORNER
    well = pile.inflate(pile.width * 0.1, pile.width * 0.1).move(0, pile.width * 0.06)
    whole.blit(shapes.halo(well.size, INK, round(radius), pile.width // 14, 0.3), well)
    edge = shapes.slab(pile.size, CREAM, viewport, radius / viewport.unit)
    for layer in range(layers, 0, -1):
        whole.blit(edge, pile.move(0, layer * viewport.line * 1.6))
    return whole


@cached
def _bubble(layout: TableLayout, viewport: Viewport) -> pygame.Surface:
    """The speech bubble in which a puzzle's bin shows the cards beneath its top one."""
    area, tip = layout.inside_bin, layout.bin
    whole = pygame.Surface((area.width, tip.top + 1 - area.top), pygame.SRCALPHA)
    speaker = tip.centerx - area.left, whole.height
    SpeechBubble(area.move_to(topleft=(0, 0)), speaker).draw(whole, viewport)
    return whole


@cached
def _door(size: Size, tint: str, viewport: Viewport) -> pygame.Surface:
    """Rays from the middle, in a rounded frame."""
    width, height = size
    burst = rays((width / 2, height / 2), (width * 0.46, height * 0.45), _RAYS)
    door = shapes.slab(size, tint, viewport, height * 0.12 / viewport.unit, 6)
    pale = mix(tint, WHITE, 0.6)
    paint = f'fill="{pale}" stroke="{pale}" stroke-width="{viewport.line}"'
    door.blit(shapes.from_svg(size, polygons(burst, f'{paint} stroke-linejoin="round"')))
    return door
