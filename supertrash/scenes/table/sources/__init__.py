"""Where the table's steps come from: a game, a lesson, a puzzle or a replay.

Only these modules touch a log or the store. What they pass on is public.
"""
