"""How the cards move: where they rest, and an animation for each event."""
