"""SUPER TRASH!, a card game for two to five players.

The public interface is `supertrash.game.Game`, `supertrash.game.IllegalMove`,
`supertrash.bots.make_bot` and the command line. Everything else is internal.
"""

__version__ = "1.2.0"
