"""What one tableau would gain or lose at once if one of its cards were changed."""

from supertrash.bots.counting import COLOURS, open_colours
from supertrash.game.cards import Card, Colour, Mode
from supertrash.game.tableau import fills
from supertrash.game.view import View

STEP = 1000
"""The gain from one more slot that counts towards a win. Smaller amounts only break ties."""
WIN = 100 * STEP

# Slots are tallied by what fills them: one of the colours, a Compost, or nothing.
_WILD, _NOTHING = len(Colour), len(Colour) + 1
_KIND: dict[Colour | None, int] = {None: _WILD} | {each: kind for kind, each in enumerate(Colour)}


def steps(gain: int) -> int:
    """`gain` in whole slots, leaving out the tie-breaking part."""
    return (gain + STEP // 2) // STEP


class Standing:
    """A seat's slots, counted by what fills them, so that a move is rated without playing it.

    In advanced, only the colours that the seat can still finish count.
    """

    def __init__(self, view: View, seat: int) -> None:
        faces, colours = view.tableaux[seat], open_colours(view, seat)
        self._kind = _KIND | {each: _NOTHING for each in COLOURS if each not in colours}
        self.faces = faces
        self._one_colour = view.mode is Mode.ADVANCED
        self._kinds = [
            self._kind[face.colour] if face and fills(face, slot) else _NOTHING
            for slot, face in enumerate(faces, 1)
        ]
        self._tally = [self._kinds.count(kind) for kind in range(_NOTHING + 1)]
        self.worth = self._worth_of(self._tally)
        self._gains: dict[tuple[int, int], int] = {}
        self.slots_left = 0 if self.worth > WIN else len(faces) - steps(self.worth)

    def gain(self, slot: int, face: Card | None, *, shifts: bool = False) -> int:
        """The gain from showing `face` in `slot`; `shifts` if it then trades with a Compost."""
        new = self._kind[face.colour] if face and (shifts or fills(face, slot)) else _NOTHING
        change = (self._kinds[slot - 1], new)
        if change not in self._gains:
            tally = self._tally.copy()
            tally[change[0]] -= 1
            tally[new] += 1
            self._gains[change] = self._worth_of(tally) - self.worth
        return self._gains[change]

    def _worth_of(self, tally: list[int]) -> int:
        """A `STEP` for each slot that counts. A tie goes to the tableau with fewer colours."""
        red, yellow, green, blue, wild, _ = tally
        if self._one_colour:
            counting = wild + max(red, yellow, green, blue)
            bunching = red * red + yellow * yellow + green * green + blue * blue
        else:
            counting, bunching = wild + red + yellow + green + blue, 0
        return counting * STEP + bunching + (WIN if counting == len(self.faces) else 0)
