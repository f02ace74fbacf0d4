"""When help shows: the glow first, and the pointing hand for someone who is stuck."""

from supertrash.model.seats import Help
from supertrash.stage.animation import Timeline, Tween

STALL = 10.0
"""Seconds of doing nothing after which a person who has help is shown what to do."""
_GLOW_DELAYS = {Help.AT_ONCE: 0.0, Help.AFTER_A_WHILE: 4.0}
"""Seconds before the glow shows, for each kind of help that has one."""
_GLOW_FADE = 0.3
_POINTING = 3.0
"""Seconds that the hand taps for. It is a timer, so that the loop can doze meanwhile."""


class Guide:
    """Times the glow and the hand for one decision."""

    def __init__(self, timeline: Timeline, help: Help, *, leads: bool = False) -> None:
        """One that `leads` points at every step, as in a lesson."""
        self._timeline, self._help, self.leads = timeline, help, leads
        self.glow: Tween | None = None
        self.hand: Tween | None = None
        self.was_needed = False
        """Whether the player missed, stalled or asked for a hint."""
        self.was_ringed = False
        """Whether the focus ring has shown, which starts on a good move."""
        self._idle = timeline.timer(STALL)

    @property
    def will_glow(self) -> bool:
        """Whether it glows, now or after a delay. A screen reader is told without the delay."""
        return self.leads or self._help in _GLOW_DELAYS

    @property
    def has_helped(self) -> bool:
        """Whether anything has been shown, or a wrong try has been answered."""
        return self.was_needed or self.was_ringed or self.glow is not None

    def begin(self) -> None:
        """The board has caught up, so the player can see what there is to choose from."""
        self._idle = self._timeline.timer(STALL)

    def update(self) -> bool:
        """Returns whether the player has just been found to be stuck."""
        if self.leads:
            self._show()
        elif self._help in _GLOW_DELAYS:
            if self._idle.elapsed >= _GLOW_DELAYS[self._help]:
                self._light()
            if self._idle.done and not self.hand:
                self.was_needed = True
                self._show()
                return True
        return False

    def hint(self) -> None:
        """Shows everything, now and for the second of two clicks."""
        self.hand, self.leads, self.was_needed = None, True, True
        self._show()

    def missed(self) -> None:
        """After a wrong click, a person who has help sees the glow at once."""
        self.was_needed = True
        if self._help in _GLOW_DELAYS:
            self._light()

    def picked(self) -> None:
        """The first of two clicks was made or taken back."""
        self.hand = None
        self.begin()

    def _light(self) -> None:
        self.glow = self.glow or self._timeline.tween(_GLOW_FADE)

    def _show(self) -> None:
        self._light()
        self.hand = self.hand or self._timeline.timer(_POINTING)
