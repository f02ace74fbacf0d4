"""The journey: its map, meeting a rival, and the party at its end."""
