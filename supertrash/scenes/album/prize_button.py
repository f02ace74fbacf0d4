"""The button for a prize, whether it is earned or still locked."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

import pygame

from supertrash.model.places import Place
from supertrash.model.seats import Seat
from supertrash.play.album import PRIZES, Prize, has_chosen
from supertrash.scenes.widgets.reward_art import deed_art, deed_line, prize_art, prize_picture
from supertrash.stage import shapes
from supertrash.stage.animation import AT_REST, Tween
from supertrash.stage.art import draw_centred, picture
from supertrash.stage.controls import Button
from supertrash.stage.easing import lerp, overshoot, pop
from supertrash.stage.geometry import square
from supertrash.stage.theme import PAPER, Viewport
from supertrash.words import album as words


@dataclass(eq=False)
class PrizeButton(Button):
    """A locked prize is `faded`, with a picture of how to earn it in its corner."""

    prize: Prize
    _: KW_ONLY
    moment: Tween = AT_REST
    """Over this, an earned prize springs up, or a locked one's picture of how to earn it grows."""

    def draw_face(self, surface: pygame.Surface, face: pygame.Rect, viewport: Viewport) -> None:
        side = min(face.size)
        if not self.faded:
            image = prize_picture(self.prize, round(side * 0.9))
            draw_centred(surface, image, face.center, scale=overshoot(self.moment.value))
            return
        small = square(round(side * 0.62), face.center).move_to(topleft=face.topleft)
        draw_centred(surface, prize_picture(self.prize, small.width), small.center, opacity=0.55)
        lock = square(side // 4, face.center).move_to(bottomleft=face.bottomleft)
        draw_centred(surface, picture("icons/lock", lock.size), lock.center)
        forward = 0 if self.moment.done else pop(self.moment.value, 0.12)
        is_table = isinstance(self.prize, Place)
        art = "icons/journey" if is_table else deed_art(PRIZES[self.prize])
        deed = square(round(side * (0.56 if is_table else 0.76)), face.center)
        deed.bottomright = self.rect.bottomright
        if is_table:
            draw_centred(surface, shapes.disc(deed.width, PAPER, viewport), deed.center)
            deed.scale_by_ip(0.72)
        if forward > 0:
            centre = pygame.Vector2(deed.center).lerp(face.center, min(forward, 1))
            large = picture(art, self.rect.scale_by(1.2).size)
            draw_centred(surface, large, centre, scale=lerp(deed.width / large.width, 1, forward))
        else:
            draw_centred(surface, picture(art, deed.size), deed.center)


def prize_button(
    rect: pygame.Rect,
    prize: Prize,
    seat: Seat,
    on_press: Callable[[], object],
    moment: Tween,
    *,
    is_owned: bool = True,
) -> PrizeButton:
    return PrizeButton(
        rect,
        words.PRIZES[prize],
        prize_art(prize),
        on_press,
        prize,
        id=("prize", prize),
        says=words.PUT_ON if is_owned else deed_line(PRIZES[prize]),
        fill=PAPER,
        icon_only=True,
        selected=has_chosen(seat, prize),
        faded=not is_owned,
        moment=moment,
    )
