"""Plain values that the store, the host and the scenes share. Internal.

Field names and enum values are stored, so they never change; a new field needs a default.
"""
