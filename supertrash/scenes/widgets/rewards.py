"""The earlier name of `NewStickers`."""

from supertrash.scenes.widgets.stickers import PILE_HEIGHT, PILE_WIDTH, NewStickers

__all__ = ["PILE_HEIGHT", "PILE_WIDTH", "NewRewards"]


class NewRewards(NewStickers):
    @property
    def gifts(self) -> bool:
        return bool(self.new)
