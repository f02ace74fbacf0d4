"""The card table. Internal.

`scene` puts it together from a source of steps (`sources/`), the `board` that plays them, the
`view` that draws the board, move `input`, a `guide` and a `prompter`.

Where things lie: arrangements, layout, places, resting.
How events look: choreography, staging, animation, paths, effects, memory, news, and `cards/`.
What the view draws: ground, plates, hub, actors, card_sprite, marks, effect_art, layers.
What clicks mean, and help with them: choice, hotspots, nudges, hot_seat, prompts, narrator.
What a screen reader is told: readings, reader_feed, story.
A screen of its own: shout.
"""
