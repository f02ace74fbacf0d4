"""Who sits where and what they play, before the deal and from the pause menu. Internal."""
