"""Screen readers, through AccessKit. Internal.

`screen_reader` follows the top scene and carries out requests. `tree` turns a scene into plain
items, and `adapter` hands those to the system.
"""
