"""The card for one person or bot: their name, animal, skill, help and team."""
