"""The card for one person or bot: their name, animal, help and team."""
