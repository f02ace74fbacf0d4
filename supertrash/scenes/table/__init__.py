"""The card table. Internal.

Where things lie: arrangements, layout, places, resting.
How events look: board, memory, choreography, shot, paths, effects, truck.
Drawing: painter, mats, hub, sprites, effect_art.
What clicks mean, and help with them: targets, hotspots, cues, prompts.
The screens: screen, choosing, hosted, playing, teaching, replaying, pause.
"""
