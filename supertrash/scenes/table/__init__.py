"""The card table. Internal.

`scene` joins the parts. A source (`sources/`) hosts the game, `input/` turns presses into its
moves, and the `board` plays each step back with `motion/`. `view/` draws the board, `voice/` words
it, and `cards/` has each action card's look. `layout` says where everything is.
"""
